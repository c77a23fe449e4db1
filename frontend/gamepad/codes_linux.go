package gamepad

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// Event codes, from the kernel's linux/input-event-codes.h and linux/input.h.
const (
	synReport  = 0
	synDropped = 3

	keyEscape, keyKeypadDot = 1, 83 // the keys that type
	btnMisc                 = 0x100
	btnMouse                = 0x110
	btnJoystick             = 0x120
	btnSouth                = 0x130
	btnEast                 = 0x131
	btnNorth                = 0x133
	btnWest                 = 0x134
	btnTL, btnTR            = 0x136, 0x137
	btnTL2, btnTR2          = 0x138, 0x139
	btnSelect               = 0x13a
	btnStart                = 0x13b
	btnMode                 = 0x13c
	btnThumbL, btnThumbR    = 0x13d, 0x13e
	btnDigitiser            = 0x140
	btnGearDown, btnGearUp  = 0x150, 0x151
	btnDPadUp               = 0x220 // then down, left, right
	btnTriggerHappy         = 0x2c0
	keyCount                = 0x300

	absX, absY, absZ    = 0x00, 0x01, 0x02
	absRX, absRY, absRZ = 0x03, 0x04, 0x05
	absThrottle         = 0x06
	absRudder           = 0x07
	absWheel            = 0x08
	absGas, absBrake    = 0x09, 0x0a
	absHat0X, absHat0Y  = 0x10, 0x11
	absHat1X, absHat1Y  = 0x12, 0x13
	absHat2X, absHat2Y  = 0x14, 0x15
	absHat3Y            = 0x17
	absProfile          = 0x21
	absMisc             = 0x28
	absCount            = 0x40

	relHWheel, relDial, relWheel = 0x06, 0x07, 0x08

	switchCount = 0x20
	ffRumble    = 0x50
)

// inputEvent is struct input_event, whose time is two longs.
type inputEvent struct {
	_          [2]uintptr
	kind, code uint16
	value      int32
}

// absInfo is struct input_absinfo.
type absInfo struct {
	value, minimum, maximum int32
	_                       [3]int32 // fuzz, flat and resolution
}

// rumbleEffect is struct ff_effect, holding a struct ff_rumble_effect.
type rumbleEffect struct {
	kind         uint16
	id           int16
	_            [3]uint16 // direction and trigger
	milliseconds uint16
	_            [2]uint16 // delay, and padding before the union
	strong, weak uint16
	// The union is as large as struct ff_periodic_effect, which ends in a pointer.
	_ [20]byte
	_ uintptr
}

// The numbers of evdev's ioctl requests.
const (
	getKeys     = 0x18 // EVIOCGKEY
	getSwitches = 0x1b // EVIOCGSW
	getAbs      = 0x40 // EVIOCGABS, plus the axis
	sendEffect  = 0x80 // EVIOCSFF
)

// The directions of an ioctl.
const toKernel, fromKernel = 1 << 30, 2 << 30

// ioctl makes the evdev request with the given number, whose argument is a T.
func ioctl[T any](fd int, direction, number uintptr, argument *T) error {
	request := direction | unsafe.Sizeof(*argument)<<16 | 'E'<<8 | number
	if _, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(fd), request, uintptr(unsafe.Pointer(argument))); errno != 0 {
		return errno
	}
	return nil
}

// bytesOf gives events as the bytes that the kernel reads and writes.
func bytesOf(events []inputEvent) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(&events[0])), len(events)*eventSize)
}

const eventSize = int(unsafe.Sizeof(inputEvent{}))

//go:build integration

package gamepad

import (
	"encoding/binary"
	"maps"
	"os"
	"slices"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"
)

// The requests of linux/uinput.h, on amd64.
const (
	uiCreate, uiSetup, uiAbsSetup                  = 0x5501, 0x405c5503, 0x401c5504
	uiSetEvent, uiSetKey, uiSetRel, uiSetAbs       = 0x40045564, 0x40045565, 0x40045566, 0x40045567
	uiSetEffect, uiSetSwitch                       = 0x4004556b, 0x4004556d
	uiBeginUpload, uiEndUpload                     = 0xc06855c8, 0x406855c9
	uiBeginErase, uiEndErase                       = 0xc00c55ca, 0x400c55cb
	uinputRequest, uploadRequested, eraseRequested = 0x0101, 1, 2
)

// virtual is a device made through uinput.
type virtual struct {
	t    *testing.T
	file *os.File
	// rumbles has each effect that is played: its milliseconds, and its two magnitudes.
	rumbles chan [3]uint16
}

func plugIn(t *testing.T, m model) *virtual {
	t.Helper()
	file, err := os.OpenFile("/dev/uinput", os.O_RDWR, 0)
	if err != nil {
		t.Fatal(err)
	}
	v := &virtual{t: t, file: file, rumbles: make(chan [3]uint16, 64)}
	t.Cleanup(v.unplug)

	setup := struct {
		bus, vendor, product, version uint16
		name                          [80]byte
		effects                       uint32
	}{bus: unix.BUS_USB, vendor: m.vendor}
	copy(setup.name[:], m.name)
	var effects []uint16
	if m.rumbles {
		effects, setup.effects = []uint16{0x50}, 4
	}
	v.declare(unix.EV_KEY, uiSetKey, m.keys)
	v.declare(unix.EV_REL, uiSetRel, m.relative)
	v.declare(unix.EV_SW, uiSetSwitch, m.switches)
	v.declare(unix.EV_FF, uiSetEffect, effects)
	v.declare(unix.EV_ABS, uiSetAbs, slices.Collect(maps.Keys(m.axes)))
	for code, info := range m.axes {
		v.must(v.call(uiAbsSetup, unsafe.Pointer(&[7]int32{int32(code), info.value, info.minimum, info.maximum})))
	}
	v.must(v.call(uiSetup, unsafe.Pointer(&setup)))
	v.must(v.call(uiCreate, nil))
	go v.serveEffects()
	return v
}

func (v *virtual) must(err error) {
	v.t.Helper()
	if err != nil {
		v.t.Fatal(err)
	}
}

// control lends out the descriptor without making it blocking, which would keep Close from ending a Read.
func (v *virtual) control(use func(fd uintptr) error) (err error) {
	raw, _ := v.file.SyscallConn()
	if closed := raw.Control(func(fd uintptr) { err = use(fd) }); closed != nil {
		return closed
	}
	return err
}

func (v *virtual) call(request uintptr, argument unsafe.Pointer) error {
	return v.control(func(fd uintptr) error {
		if _, _, errno := unix.Syscall(unix.SYS_IOCTL, fd, request, uintptr(argument)); errno != 0 {
			return errno
		}
		return nil
	})
}

func (v *virtual) declare(kind int, request uint, codes []uint16) {
	for _, code := range codes {
		v.must(v.control(func(fd uintptr) error { return unix.IoctlSetInt(int(fd), uiSetEvent, kind) }))
		v.must(v.control(func(fd uintptr) error { return unix.IoctlSetInt(int(fd), request, int(code)) }))
	}
}

// serveEffects plays the driver's part in rumble. It reads the kernel's structs by offset, as a check on the package's.
func (v *virtual) serveEffects() {
	var upload [104]byte
	for event := make([]inputEvent, 1); ; {
		if _, err := v.file.Read(bytesOf(event)); err != nil {
			return
		}
		switch e := event[0]; {
		case e.kind == uinputRequest && e.code == uploadRequested:
			binary.LittleEndian.PutUint32(upload[:], uint32(e.value))
			_ = v.call(uiBeginUpload, unsafe.Pointer(&upload))
			_ = v.call(uiEndUpload, unsafe.Pointer(&upload))
		case e.kind == uinputRequest && e.code == eraseRequested:
			erase := [3]int32{e.value}
			_ = v.call(uiBeginErase, unsafe.Pointer(&erase))
			_ = v.call(uiEndErase, unsafe.Pointer(&erase))
		case e.kind == unix.EV_FF && e.value == 1 && len(v.rumbles) < cap(v.rumbles):
			field := func(offset int) uint16 { return binary.LittleEndian.Uint16(upload[8+offset:]) }
			v.rumbles <- [3]uint16{field(10), field(16), field(18)}
		}
	}
}

// send writes events as one report.
func (v *virtual) send(events ...inputEvent) {
	v.t.Helper()
	_, err := v.file.Write(bytesOf(append(events, inputEvent{kind: unix.EV_SYN})))
	v.must(err)
}

func (v *virtual) unplug() { _ = v.file.Close() }

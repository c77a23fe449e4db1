package gamepad

import (
	"sync"
	"unsafe"

	"golang.org/x/sys/windows"
)

func newBackend() backend { return &xinput{nudge: make(nudge, 1), api: newDLL()} }

func survey(Mappings) (controllers []*Controller, advice string) {
	api := newDLL()
	if err := api.load(); err != nil {
		return nil, "XInput 1.4, which comes with Windows 8 and later, is missing: " + err.Error()
	}
	for slot := range xinputSlots {
		if d := findXInput(api, slot); d != nil {
			controllers = append(controllers, &d.Controller)
		}
	}
	if len(controllers) == 0 {
		advice = "Plug one in at any time. Only XInput (Xbox) controllers are read on Windows."
	}
	return controllers, advice
}

// dll is XInput itself. Its functions return ERROR_SUCCESS, or ERROR_DEVICE_NOT_CONNECTED for an empty slot.
type dll struct {
	load                                func() error
	getCapabilities, getState, setState *windows.LazyProc
}

func newDLL() *dll {
	library := windows.NewLazySystemDLL("xinput1_4.dll")
	return &dll{
		load:            sync.OnceValue(library.Load),
		getCapabilities: library.NewProc("XInputGetCapabilities"),
		getState:        library.NewProc("XInputGetState"),
		setState:        library.NewProc("XInputSetState"),
	}
}

func (d *dll) capabilities(slot int, out *xinputCapabilities) bool {
	const anyDevice = 0
	if d.load() != nil {
		return false
	}
	result, _, _ := d.getCapabilities.Call(uintptr(slot), anyDevice, uintptr(unsafe.Pointer(out)))
	return uint32(result) == uint32(windows.ERROR_SUCCESS)
}

func (d *dll) state(slot int, out *xinputState) bool {
	result, _, _ := d.getState.Call(uintptr(slot), uintptr(unsafe.Pointer(out)))
	return uint32(result) == uint32(windows.ERROR_SUCCESS)
}

func (d *dll) vibrate(slot int, motors xinputVibration) {
	_, _, _ = d.setState.Call(uintptr(slot), uintptr(unsafe.Pointer(&motors))) // the next poll notices an unplugging
}

package gamepad

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"ttyrant/frontend/input"
)

// This file has all of XInput but the calls into its DLL, so that it is tested on every system.

// xinputGamepad is XINPUT_GAMEPAD.
type xinputGamepad struct {
	buttons                      uint16
	leftTrigger, rightTrigger    uint8
	leftX, leftY, rightX, rightY int16
}

// xinputState is XINPUT_STATE.
type xinputState struct {
	_       uint32 // the packet number
	gamepad xinputGamepad
}

// xinputVibration is XINPUT_VIBRATION.
type xinputVibration struct{ heavy, light uint16 }

// xinputCapabilities is XINPUT_CAPABILITIES.
type xinputCapabilities struct {
	_         uint8 // the type, always a gamepad
	subtype   uint8
	_         uint16 // flags
	_         xinputGamepad
	vibration xinputVibration
}

const (
	xinputSlots        = 4
	xinputSubtypeWheel = 0x02

	// The bits of xinputGamepad.buttons. The d-pad has the lowest four: up, down, left, right.
	xinputLeftThumb, xinputRightThumb = 0x0040, 0x0080

	// scanInterval is how often empty slots are asked, which is slow.
	scanInterval = time.Second
)

var xinputButtons = [...]struct {
	bit uint16
	key input.Key
}{
	{0x0010, input.PadStart}, {0x0020, input.PadBack}, {0x0100, input.PadLeftBumper}, {0x0200, input.PadRightBumper},
	{0x1000, input.PadA}, {0x2000, input.PadB}, {0x4000, input.PadX}, {0x8000, input.PadY},
}

// xinputAPI is the DLL. The first two report whether the slot has a controller.
type xinputAPI interface {
	capabilities(slot int, out *xinputCapabilities) bool
	state(slot int, out *xinputState) bool
	vibrate(slot int, motors xinputVibration)
}

// xinputDevice is the controller in one slot.
type xinputDevice struct {
	Controller
	// readers each stage one unit from a state.
	readers    []func(*xinputGamepad)
	state      xinputState
	rumbleEnds time.Time
}

// findXInput returns the controller in a slot, or nil.
func findXInput(api xinputAPI, slot int) *xinputDevice {
	var caps xinputCapabilities
	if !api.capabilities(slot, &caps) {
		return nil
	}
	d := &xinputDevice{Controller: Controller{
		ID: fmt.Sprint("xinput-", slot+1), Name: "XInput pad", Rumbles: caps.vibration != xinputVibration{},
	}}
	type reading = func(*xinputGamepad) float32
	add := func(p *Part, readings ...reading) {
		d.Parts = append(d.Parts, p)
		for i, read := range readings {
			d.readers = append(d.readers, func(g *xinputGamepad) { p.Units[i].staged = read(g) })
		}
	}
	bit := func(mask uint16) reading {
		return func(g *xinputGamepad) float32 { return float32(min(g.buttons&mask, 1)) }
	}
	leftX := func(g *xinputGamepad) float32 { return float32(g.leftX) / math.MaxInt16 }
	leftTrigger := func(g *xinputGamepad) float32 { return float32(g.leftTrigger) / math.MaxUint8 }
	rightTrigger := func(g *xinputGamepad) float32 { return float32(g.rightTrigger) / math.MaxUint8 }

	for _, b := range xinputButtons {
		add(newKeyed(Button, b.key), bit(b.bit))
	}
	add(newDPad(), bit(1<<up), bit(1<<down), bit(1<<left), bit(1<<right))
	if caps.subtype == xinputSubtypeWheel {
		d.Name = "XInput wheel"
		add(newWheel(), leftX)
		add(newKeyed(Pedal, input.PadGas), rightTrigger)
		add(newKeyed(Pedal, input.PadBrake), leftTrigger)
		return d
	}
	// XInput's sticks count upwards.
	add(newStick(input.PadLeftStickClick, true), leftX,
		func(g *xinputGamepad) float32 { return -float32(g.leftY) / math.MaxInt16 }, bit(xinputLeftThumb))
	add(newStick(input.PadRightStickClick, true),
		func(g *xinputGamepad) float32 { return float32(g.rightX) / math.MaxInt16 },
		func(g *xinputGamepad) float32 { return -float32(g.rightY) / math.MaxInt16 }, bit(xinputRightThumb))
	add(newKeyed(Trigger, input.PadLeftTrigger), leftTrigger)
	add(newKeyed(Trigger, input.PadRightTrigger), rightTrigger)
	return d
}

// xinput polls the four slots.
type xinput struct {
	nudge
	api      xinputAPI
	devices  [xinputSlots]*xinputDevice
	nextScan time.Time
}

func (x *xinput) run(h *Hub) {
	timer := time.NewTimer(0)
	defer timer.Stop()
	for {
		o := h.takeOrders()
		if o.stop {
			for slot, d := range x.devices {
				if d != nil && !d.rumbleEnds.IsZero() {
					x.api.vibrate(slot, xinputVibration{})
				}
			}
			return
		}
		timer.Reset(x.poll(h, o, time.Now()))
		select {
		case <-timer.C:
		case <-x.nudge:
		}
	}
}

// poll reads each controller once, and returns how long to wait before the next time.
func (x *xinput) poll(h *Hub, o orders, now time.Time) (wait time.Duration) {
	scan := !now.Before(x.nextScan)
	if scan {
		x.nextScan = now.Add(scanInterval)
	}
	wait = x.nextScan.Sub(now)
	for slot, d := range x.devices {
		if d == nil && scan {
			d = findXInput(x.api, slot)
			if d != nil {
				x.devices[slot] = d
				h.connect(&d.Controller)
			}
		}
		if d == nil {
			continue
		}
		if !x.api.state(slot, &d.state) {
			x.devices[slot] = nil
			h.disconnect(&d.Controller)
			continue
		}
		for _, read := range d.readers {
			read(&d.state.gamepad)
		}
		h.report(&d.Controller)
		wait = time.Second / time.Duration(cmp.Or(o.pollRate, DefaultPollRate))

		// The motors run until they are told to stop.
		if o.rumble.on == &d.Controller {
			heavy, light := o.rumble.motors()
			x.api.vibrate(slot, xinputVibration{heavy, light})
			d.rumbleEnds = now.Add(o.rumble.duration)
		} else if !d.rumbleEnds.IsZero() && now.After(d.rumbleEnds) {
			x.api.vibrate(slot, xinputVibration{})
			d.rumbleEnds = time.Time{}
		}
	}
	return wait
}

package tty

import "ttyrant/frontend/input"

// The bits of a mouse report's button code.
const (
	mouseButtonBits = 3
	mouseModBits    = 4 | 8 | 16
	mouseMotion     = 32
	mouseWheel      = 64
	mouseExtra      = 128
	// kitty says so that the pointer has left, with a position that means nothing.
	mouseLeft = 256

	noButton = 3
)

var (
	buttonKeys = [...]input.Key{input.MouseLeft, input.MouseMiddle, input.MouseRight, input.MouseBack, input.MouseForward}
	wheelKeys  = [...]input.Key{input.WheelUp, input.WheelDown, input.WheelLeft, input.WheelRight}
)

// mouse emits CSI < code ; x ; y M, or m for a release.
func (d *Decoder) mouse(p *params, released bool) {
	code := p.at(0, 0)
	if p.count != 3 || code < 0 || code >= mouseLeft {
		return
	}
	d.mouseAt = d.at
	e := input.Event{X: float32(p.at(1, 0)) - 0.5, Y: float32(p.at(2, 0)) - 0.5, Mods: input.Mods(code & mouseModBits >> 2)}
	if d.Replies.PixelMouse == modeSet && d.CellWidth > 0 && d.CellHeight > 0 {
		e.X, e.Y = float32(p.at(1, 0))/float32(d.CellWidth), float32(p.at(2, 0))/float32(d.CellHeight)
	}
	button := code & mouseButtonBits
	switch class := code & (mouseWheel | mouseExtra); {
	case class == 0 && button == noButton:
		d.releaseButtons(e) // a release outside the window may never be reported
		fallthrough
	case code&mouseMotion != 0:
		e.Kind = input.Pointer
		d.emit(e)
	case class == 0:
		d.button(e, button, released)
	case class == mouseExtra && button < 2:
		d.button(e, noButton+button, released)
	case class == mouseWheel && !released:
		e.Kind, e.Key = input.Press, wheelKeys[button]
		d.emit(e)
	}
}

func (d *Decoder) releaseButtons(e input.Event) {
	for index := range buttonKeys {
		if d.buttons&(1<<index) != 0 {
			d.button(e, index, true)
		}
	}
}

func (d *Decoder) button(e input.Event, index int, released bool) {
	e.Kind, e.Key, e.Tracked = input.Press, buttonKeys[index], true
	d.buttons |= 1 << index
	if released {
		e.Kind = input.Release
		d.buttons &^= 1 << index
	}
	d.emit(e)
}

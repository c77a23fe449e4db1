package tty

import (
	"unicode"
	"unicode/utf8"

	"ttyrant/frontend/input"
)

// win32State follows win32-input-mode, in which Windows Terminal reports keys
// going down and up, also over ssh and in WSL.
type win32State struct {
	// down is the virtual key that went down last, and so is the one that repeats.
	down int
	// inner is what the console passes on as characters without a key: replies, the mouse and pastes.
	inner      stream
	unwrapping bool
}

// scanKeys gives the US character of each scan code. A blank is a key that has none.
const scanKeys = "  1234567890-=  qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./"

const firstFunctionKey = 0x70

// virtualKeys is indexed by Windows's code for a key.
var virtualKeys = [...]input.Key{
	0x08: input.Backspace, input.Tab,
	0x0d: input.Enter,
	0x10: input.Shift, input.Ctrl, input.Alt,
	0x1b: input.Escape,
	0x20: input.Space, input.PageUp, input.PageDown, input.End, input.Home, input.Left, input.Up, input.Right, input.Down,
	0x2d: input.Insert, input.Delete,
}

// The bits of a key's control state.
const (
	winAlt      = 0x01 | 0x02
	winCtrl     = 0x04 | 0x08
	winShift    = 0x10
	winEnhanced = 0x100

	rightShiftScan = 0x36
)

// win32Key emits CSI virtual ; scan ; char ; down ; state ; count _.
func (d *Decoder) win32Key(p *params) {
	virtual, scan, char, down, state := p.at(0, 0), p.at(1, 0), rune(p.at(2, 0)), p.at(3, 0) != 0, p.at(4, 0)
	if virtual == 0 {
		if down && char > 0 {
			d.unwrap(char)
		}
		return
	}
	e := input.Event{Kind: input.Release, Tracked: true, Key: keyAt(virtualKeys[:], virtual)}
	for bit, mask := range [...]int{winShift, winAlt, winCtrl} {
		if state&mask != 0 {
			e.Mods |= 1 << bit
		}
	}
	switch {
	case e.Key.IsModifier():
		e.Mods = 0
		if scan == rightShiftScan || state&winEnhanced != 0 {
			e.Key++ // the right one follows the left
		}
	case e.Key != 0:
	case virtual >= firstFunctionKey && virtual < firstFunctionKey+input.FunctionKeys:
		e.Key = input.F1 + input.Key(virtual-firstFunctionKey)
	default:
		e.Key, e.Physical = win32Char(virtual, scan, char)
	}
	if e.Key == 0 {
		return
	}
	switch {
	case down && d.win32.down == virtual:
		e.Kind = input.Repeat
	case down:
		e.Kind, d.win32.down = input.Press, virtual
	case d.win32.down == virtual:
		d.win32.down = 0
	}
	if altGr := e.Mods&input.ModCtrl != 0; down && printable(char) && (e.Mods&input.ModAlt == 0 || altGr) {
		e.Text = char
	}
	d.emit(e)
}

func win32Char(virtual, scan int, char rune) (key, physical input.Key) {
	if scan > 0 && scan < len(scanKeys) && scanKeys[scan] != ' ' {
		physical = input.Key(scanKeys[scan])
	}
	switch {
	case printable(char):
		return input.Key(unicode.ToLower(char)), physical
	case virtual >= 'A' && virtual <= 'Z':
		return input.Key(unicode.ToLower(rune(virtual))), physical
	}
	return physical, physical
}

// unwrap reads a character that came without a key as a stream of its own.
func (d *Decoder) unwrap(char rune) {
	if d.win32.unwrapping {
		return
	}
	d.win32.unwrapping = true
	d.stream, d.win32.inner = d.win32.inner, d.stream
	var bytes [utf8.UTFMax]byte
	for _, b := range utf8.AppendRune(bytes[:0], char) {
		d.step(b)
	}
	d.stream, d.win32.inner = d.win32.inner, d.stream
	d.win32.unwrapping = false
}

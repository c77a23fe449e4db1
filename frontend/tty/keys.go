package tty

import (
	"unicode"

	"ttyrant/frontend/input"
)

// The flags of the kitty keyboard protocol.
const (
	flagDisambiguate = 1 << iota
	flagEventTypes
	flagAlternateKeys
	flagAllKeys
	flagText

	playFlags = flagDisambiguate | flagEventTypes | flagAlternateKeys | flagAllKeys
)

const (
	allMods     = input.ModShift | input.ModAlt | input.ModCtrl | input.ModSuper
	capsLockBit = 64
)

func (d *Decoder) tracksKeys() bool { return d.Replies.KeyFlags&flagEventTypes != 0 }

func printable(r rune) bool { return r >= ' ' && (r < 0x7f || r >= 0xa0) && r <= unicode.MaxRune }

// controlKey returns the key that has a control character for its code, or 0.
func controlKey(code rune) input.Key {
	switch code {
	case esc:
		return input.Escape
	case '\r', '\n':
		return input.Enter
	case '\t':
		return input.Tab
	case '\b', 0x7f:
		return input.Backspace
	}
	return 0
}

// plainKey emits a key that came as its character.
func (d *Decoder) plainKey(r rune, mods input.Mods) {
	e := input.Event{Kind: input.Press, Key: controlKey(r), Mods: mods}
	switch {
	case e.Key != 0:
	case r == 0:
		e.Key, e.Mods = input.Space, mods|input.ModCtrl
	case r < ' ':
		e.Key, e.Mods = input.Key(unicode.ToLower(r+'@')), mods|input.ModCtrl
	case !printable(r):
		return
	default:
		e.Key = input.Key(unicode.ToLower(r))
		if e.Key != input.Key(r) {
			e.Mods |= input.ModShift
		}
		if mods == 0 {
			e.Text = r
		}
	}
	d.emit(e)
}

// letterKey returns the key that a sequence ending in a letter stands for, or 0.
func letterKey(final byte) input.Key {
	switch final {
	case 'A':
		return input.Up
	case 'B':
		return input.Down
	case 'C':
		return input.Right
	case 'D':
		return input.Left
	case 'H':
		return input.Home
	case 'F':
		return input.End
	case 'P', 'Q', 'R', 'S':
		return input.F1 + input.Key(final-'P')
	}
	return 0
}

// tildeKeys is indexed by the number in CSI n ~.
var tildeKeys = [...]input.Key{
	1: input.Home, input.Insert, input.Delete, input.End, input.PageUp, input.PageDown, input.Home, input.End,
	11: input.F1, input.F1 + 1, input.F1 + 2, input.F1 + 3, input.F1 + 4,
	17: input.F1 + 5, input.F1 + 6, input.F1 + 7, input.F1 + 8, input.F1 + 9,
	23: input.F1 + 10, input.F1 + 11,
}

// kittyKeys is indexed by kitty's code for a key, less firstKittyKey. It begins with the keypad.
var kittyKeys = [...]input.Key{
	'0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '.', '/', '*', '-', '+', input.Enter, '=', ',',
	input.Left, input.Right, input.Up, input.Down, input.PageUp, input.PageDown, input.Home, input.End, input.Insert, input.Delete,
	57441 - firstKittyKey: input.Shift, input.Ctrl, input.Alt,
	57447 - firstKittyKey: input.RightShift, input.RightCtrl, input.RightAlt,
}

const firstKittyKey = 57399

func keyAt(table []input.Key, index int) input.Key {
	if index < 0 || index >= len(table) {
		return 0
	}
	return table[index]
}

// codeKey returns the key for a code of the kitty protocol, or 0 for the lock keys and others of no use.
func codeKey(code rune) input.Key {
	switch {
	case code >= 0xe000 && code <= 0xf8ff:
		return keyAt(kittyKeys[:], int(code-firstKittyKey))
	case printable(code):
		return input.Key(unicode.ToLower(code))
	}
	return controlKey(code)
}

func (d *Decoder) ss3Key(final byte) {
	key := letterKey(final)
	if final == 'M' {
		key = input.Enter
	}
	if key != 0 {
		d.emit(input.Event{Kind: input.Press, Key: key})
	}
}

// csiKey emits CSI code:shifted:base ; modifiers:event ; text u, or one of its older forms.
func (d *Decoder) csiKey(p *params, final byte) {
	bits := max(p.at(1, 0)-1, 0)
	e := input.Event{Kind: input.Press, Mods: input.Mods(bits) & allMods}
	switch code := p.at(0, 0); {
	case final == 'u':
		e.Key = codeKey(rune(code))
		e.Physical = d.placeOf(e, codeKey(rune(p.at(0, 2))))
	case final == '~':
		e.Key = keyAt(tildeKeys[:], code)
	case final == 'Z':
		e.Key, e.Mods = input.Tab, e.Mods|input.ModShift
	case final >= 'a' && final <= 'd' && p.count == 0: // rxvt
		e.Key, e.Mods = letterKey(final-'a'+'A'), input.ModShift
	case code <= 1:
		e.Key = letterKey(final)
	}
	if kind := p.at(1, 1); kind == 2 || kind == 3 {
		e.Kind = input.Press + input.Kind(kind-1)
		d.Replies.KeyFlags |= flagEventTypes // proof, whether or not the query was answered
	}
	if e.Key == 0 {
		return
	}
	e.Tracked = d.tracksKeys()
	if e.Key.IsModifier() {
		e.Mods = 0 // old kitty reverses the key's own bit
	}
	if e.Key.IsChar() && e.Down() {
		e.Text = typed(e, rune(p.at(0, 1)), rune(p.at(2, 0)), bits&capsLockBit != 0)
	}
	if e.Key.IsChar() && d.Replies.named(xtermJS) {
		d.releaseRenamed(e)
	}
	d.emit(e)
}

// placeOf returns the US name of a key of the kitty protocol, or 0 if the terminal does not tell it.
func (d *Decoder) placeOf(e input.Event, base input.Key) input.Key {
	switch {
	case !e.Key.IsChar():
		return 0
	case base.IsChar():
		return base
	case d.Replies.named(xtermJS) && e.Mods&input.ModShift == 0:
		return 0
	case e.Key < unicode.MaxASCII && d.Replies.KeyFlags&flagAlternateKeys != 0:
		return e.Key // the base key is sent only where it differs
	}
	return 0
}

// typed returns the character that a key types: the one reported, or else the likely one.
func typed(e input.Event, shifted, reported rune, capsLock bool) rune {
	shift := e.Mods == input.ModShift
	switch {
	case printable(reported):
		return reported
	case e.Mods != 0 && !shift:
		return 0
	case shift && printable(shifted):
		return shifted
	case shift != capsLock:
		return unicode.ToUpper(rune(e.Key))
	}
	return rune(e.Key)
}

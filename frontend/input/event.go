// Package input is the vocabulary that the terminal, the game controllers, the
// binds and the menus share: an [Event] and the [Key] that it is about.
package input

import (
	"fmt"
	"strings"
	"time"
)

// Kind says what an Event reports, and so which of its fields count.
type Kind uint8

// The kinds of event.
const (
	// Press, Repeat and Release are about Key. A key that is not Tracked sends
	// only Press, also when it repeats.
	Press Kind = iota + 1
	Repeat
	Release
	// Change gives the new Value of a controller's part that is already down.
	Change
	// Pointer says that the mouse is at X, Y.
	Pointer
	// Paste carries one pasted character in Text.
	Paste
	FocusGained
	FocusLost
	// Resize says that the terminal has a new size.
	Resize
	// Probed says that the terminal has answered, and its capabilities are final.
	Probed
	// Resume says that the game is back from Ctrl-Z, on an empty screen.
	Resume
	// StopRefused says that Ctrl-Z was pressed while the process must keep running.
	StopRefused
	// Quit asks the game to end: Ctrl-C, a signal, or a closed terminal.
	Quit
	// Ack is the terminal's answer to a status request, CSI 5n.
	Ack
	// Graphics is the terminal's answer, OK or not, about the picture Image.
	Graphics
)

func (k Kind) String() string {
	return [...]string{
		"none", "press", "repeat", "release", "change", "pointer", "paste", "focus gained", "focus lost",
		"resize", "probed", "resume", "stop refused", "quit", "ack", "graphics",
	}[k]
}

// Mods is the set of modifier keys that were down. Lock keys are never in it.
type Mods uint8

// The modifiers, with the bits that terminals give them.
const (
	ModShift Mods = 1 << iota
	ModAlt
	ModCtrl
	ModSuper
)

// Event is one thing that the player or the terminal did.
type Event struct {
	// At is when the event arrived.
	At   time.Time
	Kind Kind
	Mods Mods
	// Tracked says that this key's Release will be reported.
	Tracked bool
	// OK is the outcome in a Graphics event.
	OK bool
	// Key is the character in lower case, or the name of a key that has none.
	Key Key
	// Physical is the key at the same place on a US keyboard, or 0 if the
	// terminal does not say; see [Layout.Physical].
	Physical Key
	// Text is the character that the key types, if any.
	Text rune
	// Value is how far a controller's part is pushed, up to 1. A button may leave it 0.
	Value float32
	// X and Y are where the mouse is, in cells from the top left corner: the
	// middle of the first cell is 0.5, 0.5. They may lie outside the window.
	X, Y float32
	// Image is the picture's id in a Graphics event.
	Image uint32
}

// Down reports whether e is a Press or a Repeat, which is when a key types.
func (e Event) Down() bool { return e.Kind == Press || e.Kind == Repeat }

// Degree returns how far the key is pushed, from 0 to 1.
func (e Event) Degree() float32 {
	switch {
	case e.Kind == Release:
		return 0
	case e.Value == 0 && e.Kind != Change:
		return 1
	}
	return min(max(e.Value, 0), 1)
}

// String describes the event in one line that is safe to print.
func (e Event) String() string {
	var s strings.Builder
	s.WriteString(e.Kind.String())
	if e.Key != 0 {
		s.WriteByte(' ')
		for bit, name := range [...]string{"shift+", "alt+", "ctrl+", "super+"} {
			if e.Mods&(1<<bit) != 0 {
				s.WriteString(name)
			}
		}
		s.WriteString(e.Key.String())
	}
	if e.Physical != 0 && e.Physical != e.Key {
		fmt.Fprintf(&s, " hw:%v", e.Physical)
	}
	if e.Text != 0 && e.Text != rune(e.Key) {
		fmt.Fprintf(&s, " %q", e.Text)
	}
	switch {
	case e.Kind == Pointer || e.Key.IsMouse():
		fmt.Fprintf(&s, " at %.1f,%.1f", e.X, e.Y)
	case e.Kind == Graphics:
		fmt.Fprintf(&s, " image %d ok=%t", e.Image, e.OK)
	case e.Key.IsPad():
		fmt.Fprintf(&s, " %.2f", e.Degree())
	case e.Kind == Press && !e.Tracked:
		s.WriteString(" (no release)")
	}
	return s.String()
}

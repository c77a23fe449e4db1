package tty

import (
	"slices"

	"ttyrant/frontend/input"
)

// xtermJS is the terminal of VS Code. It never sends a key's base, and under Shift it sends the key's US name in
// place of its character. So on another layout, a key that is down changes its name when Shift goes down or up.
const xtermJS = "xterm.js"

// downKeys holds the presses that have had no release. Its free places are zero.
type downKeys [8]input.Event

// releaseRenamed takes a repeat or release of a key that was never pressed for one
// that Shift has renamed, and releases those that it may have been.
func (d *Decoder) releaseRenamed(e input.Event) {
	known := slices.IndexFunc(d.down[:], func(press input.Event) bool { return press.Key == e.Key })
	if known >= 0 {
		d.down[known] = input.Event{}
	} else if e.Kind != input.Press {
		for i, press := range d.down {
			if press.Key != 0 && (press.Mods^e.Mods)&input.ModShift != 0 {
				d.emit(input.Event{Kind: input.Release, Key: press.Key, Physical: press.Physical, Tracked: true})
				d.down[i] = input.Event{}
			}
		}
	}
	free := slices.Index(d.down[:], input.Event{})
	if e.Down() && free >= 0 {
		d.down[free] = e
	}
}

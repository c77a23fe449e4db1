package paint

import (
	"slices"

	"ttyrant/frontend/cells"
)

// Depth is how many colours a terminal shows.
type Depth uint8

// The colour depths.
const (
	TrueColor Depth = iota
	Colors256
	Colors16
	NoColor
)

var depthNames = [...]string{"truecolor", "256", "16", "none"}

// String returns the depth's name, as users type it.
func (d Depth) String() string { return depthNames[d] }

// ParseDepth finds a depth by its name.
func ParseDepth(name string) (Depth, bool) {
	i := slices.Index(depthNames[:], name)
	return Depth(max(i, 0)), i >= 0
}

// Terminal is what probing found out.
type Terminal struct {
	Depth Depth
	UTF8  bool
	// Sync is synchronized output.
	Sync bool
	// Graphics is the kitty graphics protocol with the image in the stream.
	// SharedMemory and TempFile are its ways for a terminal on this machine.
	Graphics, SharedMemory, TempFile bool
	Cell                             cells.CellSize
}

func (t Terminal) local() bool { return t.SharedMemory || t.TempFile }

// Choose settles the colour and graphics settings, each a name or "auto", for
// a terminal. Pixels that it has not confirmed are never used.
func Choose(term Terminal, color, graphics string) (Depth, cells.Mode) {
	return choose(term, color, graphics, term.local())
}

// ChooseOffscreen is [Choose] where there is no terminal: each setting is taken
// at its word, and "auto" is half blocks in truecolor.
func ChooseOffscreen(color, graphics string) (Depth, cells.Mode) {
	return Choose(Terminal{Depth: TrueColor, UTF8: true, Graphics: true}, color, graphics)
}

// choose lets "auto" take pixels only if the link is fast enough for them.
func choose(term Terminal, color, graphics string, fast bool) (Depth, cells.Mode) {
	depth, named := ParseDepth(color)
	confirmed := term.Graphics || term.local()
	if !named {
		depth = term.Depth
		if confirmed && depth != NoColor {
			depth = TrueColor // whatever ssh did to the environment
		}
	}
	mode, named := cells.ParseMode(graphics)
	switch {
	case named && (mode != cells.Pixels || confirmed && depth != NoColor):
		return depth, mode
	case !term.UTF8 || depth == NoColor:
		return depth, cells.ASCII
	case confirmed && fast && depth == TrueColor:
		return depth, cells.Pixels
	default:
		return depth, cells.Half
	}
}

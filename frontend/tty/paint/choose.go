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
	// Blocks says that it draws block characters, each one cell wide.
	Blocks bool
	// Octants says that it draws those too. FontBlocks says that it takes
	// blocks from the font, so that they may not reach the cell's edges.
	Octants, FontBlocks bool
	// Sync is synchronized output.
	Sync bool
	// Remote is set when the terminal is on another machine.
	Remote bool
	Cell   cells.CellSize
	Kitty  Kitty
	Sixel  Sixel
}

// Kitty is what a terminal has of the kitty graphics protocol.
type Kitty struct {
	// The ways in which it takes an image: in the stream, or on this machine.
	Direct, SharedMemory, TempFile bool
	// Transient says that it knows the hint that keeps an image out of its disk cache.
	Transient bool
	// FreesImages says that it is known to free an image that is replaced. Some keep them all.
	FreesImages bool
}

func (k Kitty) local() bool     { return k.SharedMemory || k.TempFile }
func (k Kitty) supported() bool { return k.Direct || k.local() }

// Sixel is what a terminal has of sixel graphics.
type Sixel struct {
	Supported bool
	// The size of the largest image, in pixels, or zero for no limit.
	MaxWidth, MaxHeight int
}

// hasSixel also asks for the size of a cell, since the terminal does not scale sixels.
func (t Terminal) hasSixel() bool { return t.Sixel.Supported && t.Cell.W > 0 && t.Cell.H > 0 }

// Choose settles the colour and graphics settings, each a name or "auto", for
// a terminal. Images that it has not confirmed are never used.
func Choose(term Terminal, color, graphics string) (Depth, cells.Mode) {
	return choose(term, color, graphics, limits{})
}

// ChooseOffscreen is [Choose] where there is no terminal: each setting is taken
// at its word, and "auto" is blocks in truecolor.
func ChooseOffscreen(color, graphics string) (Depth, cells.Mode) {
	term := Terminal{Blocks: true, Cell: cells.CellSize{W: 1, H: 1}, Kitty: Kitty{Direct: true}, Sixel: Sixel{Supported: true}}
	return choose(term, color, graphics, limits{noImages: true})
}

// limits is what play has shown of the link and the machines. It binds only "auto".
type limits struct{ fastLink, noImages, noBlocks bool }

func choose(term Terminal, color, graphics string, limits limits) (Depth, cells.Mode) {
	depth, named := ParseDepth(color)
	if !named {
		depth = term.Depth
		if term.Kitty.supported() && depth != NoColor {
			depth = TrueColor // whatever ssh did to the environment
		}
	}
	if named && depth != TrueColor {
		limits.noImages = true // an image would ignore the player's choice
	}
	mode, named := cells.ParseMode(graphics)
	if !named || !term.shows(mode, depth) {
		mode = autoMode(term, depth, limits)
	}
	if mode == cells.Blocks && term.Octants {
		mode = cells.Octant
	}
	return depth, mode
}

// shows rules out the images that the terminal cannot take. No query tells which characters it has.
func (t Terminal) shows(mode cells.Mode, depth Depth) bool {
	switch mode {
	case cells.Pixels:
		return depth != NoColor && t.Kitty.supported()
	case cells.Sixel:
		return depth != NoColor && t.hasSixel()
	default:
		return true
	}
}

func autoMode(term Terminal, depth Depth, limits limits) cells.Mode {
	pixels := term.Kitty.FreesImages && (term.Kitty.local() || term.Kitty.Direct && limits.fastLink)
	sixel := term.hasSixel() && (!term.Remote || limits.fastLink)
	switch {
	case !term.Blocks || depth == NoColor:
		return cells.ASCII
	case pixels && !limits.noImages:
		return cells.Pixels
	case sixel && !limits.noImages:
		return cells.Sixel
	case depth == Colors16, limits.noBlocks:
		// The usual terminal with 16 colours is the Linux console, whose fonts lack the finer blocks.
		return cells.Half
	default:
		return cells.Blocks
	}
}

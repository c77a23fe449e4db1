package cells

import "slices"

// Mode is a way to show pixels in a terminal.
type Mode uint8

// The graphics modes.
const (
	Half     Mode = iota // 1x2 pixels a cell, each in its own colour
	Quadrant             // 2x2 pixels a cell, in two colours
	Sextant              // 2x3 pixels a cell, in two colours
	Blocks               // up to 4x8 pixels a cell, as the quadrant or eighth bar that fits them best
	Octant               // as Blocks, with the octants too
	ASCII                // 1x2 pixels a cell, as a character of like weight
	Sixel                // a real image, as sixel graphics
	Pixels               // a real image, by the kitty graphics protocol
)

var modeNames = [...]string{"half", "quadrant", "sextant", "blocks", "octant", "ascii", "sixel", "pixels"}

// String returns the mode's name, as users type it.
func (m Mode) String() string { return modeNames[m] }

// ParseMode finds a mode by its name.
func ParseMode(name string) (Mode, bool) {
	i := slices.Index(modeNames[:], name)
	return Mode(max(i, 0)), i >= 0
}

// IsImage reports whether the mode shows a real image rather than characters.
func (m Mode) IsImage() bool { return m == Sixel || m == Pixels }

// IsFitted reports whether the mode takes more samples than its characters can show.
func (m Mode) IsFitted() bool { return m == Blocks || m == Octant }

// CellSize is the size of one cell in pixels, or zero if unknown.
type CellSize struct{ W, H int }

const (
	// The least resolution of Pixels mode, where the window has that many.
	pixelsWide, pixelsHigh = 640, 400
	// maxSixelPixels bounds the time of a frame. It is enough for 80x22 cells of 10x20.
	maxSixelPixels = 360_000
)

// pixelsPerCell returns how many image pixels cover one cell of the screen.
func (m Mode) pixelsPerCell(cols, rows int, screen CellSize) CellSize {
	switch m {
	case Quadrant:
		return CellSize{2, 2}
	case Sextant:
		return CellSize{2, 3}
	case Blocks, Octant:
		return fittedPixelsPerCell(cols * rows)
	case Sixel:
		return sixelPixelsPerCell(cols*rows, screen)
	case Pixels:
		w := (pixelsWide + cols - 1) / max(cols, 1)
		h := (pixelsHigh + rows - 1) / max(rows, 1)
		return CellSize{min(w, screen.W), min(h, screen.H)}
	default:
		return CellSize{1, 2}
	}
}

// fittedPixelsPerCell is finest in a small window, which needs it most and pays least for it.
func fittedPixelsPerCell(cellCount int) CellSize {
	// At each limit a frame takes about as long as one of 200x50 cells does at 2x2.
	switch {
	case cellCount <= 2000:
		return CellSize{4, 8}
	case cellCount <= 3200:
		return CellSize{4, 4}
	case cellCount <= 4400:
		return CellSize{2, 4}
	default:
		return CellSize{2, 2}
	}
}

// sixelPixelsPerCell divides the screen's resolution by a whole number. The
// terminal does not scale sixels, and evenly repeated pixels make long runs.
func sixelPixelsPerCell(cellCount int, screen CellSize) CellSize {
	for scale := 1; ; scale++ {
		size := CellSize{max(screen.W/scale, 1), max(screen.H/scale, 1)}
		likeHalfBlocks := size.W == 1 && size.H <= 2
		if cellCount*size.W*size.H <= maxSixelPixels || likeHalfBlocks {
			return size
		}
	}
}

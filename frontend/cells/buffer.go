package cells

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/clipperhouse/displaywidth"

	"ttyrant/internal/plain"
)

// Kind tells text, which reaches the terminal exactly, from picture, which may
// be approximated while it moves.
type Kind uint8

// The kinds of cell.
const (
	Text     Kind = iota // a character
	Tail                 // the right half of the wide character before it
	Picture              // a block character that stands for pixels
	Shading              // any other character that stands for pixels
	Backdrop             // a character, often a space, with the real image behind it
)

// Cell is one position on the screen.
type Cell struct {
	Rune   rune
	FG, BG Color
	Shape  Shape // of a Picture cell
	Kind   Kind
	Bold   bool
}

// Mean returns the average colour of a Picture cell.
func (c *Cell) Mean() Color { return Mix(c.BG, c.FG, c.Shape.Coverage()) }

// Style is how text looks.
type Style struct {
	FG, BG Color
	Bold   bool
}

// Rect is an area of cells.
type Rect struct{ X, Y, W, H int }

// Intersect returns the cells that are in both areas, or the zero Rect if there are none.
func (r Rect) Intersect(other Rect) Rect {
	x, y := max(r.X, other.X), max(r.Y, other.Y)
	w, h := min(r.X+r.W, other.X+other.W)-x, min(r.Y+r.H, other.Y+other.H)-y
	if w <= 0 || h <= 0 {
		return Rect{}
	}
	return Rect{x, y, w, h}
}

// The size of the largest frame, on a terminal or in a screenshot.
const (
	MaxCols = 1000
	MaxRows = 300
)

// Buffer is one frame. Everything drawn into it is clipped to it.
type Buffer struct {
	Cols, Rows int
	// Cells holds the cell x, y at y*Cols + x.
	Cells []Cell
	// ASCIIOnly makes text use stand-ins for all other characters.
	ASCIIOnly bool
	// Image is what shows through Backdrop cells, in ImageArea; or nil.
	Image     *Image
	ImageArea Rect
}

// Reset begins a frame of blank, black cells. It reuses the buffer's memory.
func (b *Buffer) Reset(cols, rows int, mode Mode) {
	b.Cols, b.Rows = max(cols, 0), max(rows, 0)
	b.ASCIIOnly, b.Image = mode == ASCII, nil
	b.Cells = slices.Grow(b.Cells[:0], b.Cols*b.Rows)[:b.Cols*b.Rows]
	if len(b.Cells) == 0 {
		return
	}
	// Doubling copies are several times faster than a loop over the cells.
	b.Cells[0] = Cell{Rune: ' '}
	for done := 1; done < len(b.Cells); done *= 2 {
		copy(b.Cells[done:], b.Cells[:done])
	}
}

// Row returns the cells of row y.
func (b *Buffer) Row(y int) []Cell { return b.Cells[y*b.Cols : (y+1)*b.Cols] }

// At returns a cell, which must lie inside the buffer.
func (b *Buffer) At(x, y int) Cell { return b.Row(y)[x] }

// Text writes s from x, y and returns the column after it.
func (b *Buffer) Text(x, y int, s string, style Style) int {
	for _, r := range s {
		x = b.Put(x, y, r, style)
	}
	return x
}

// Bytes is [Buffer.Text] for text that was built in a byte slice.
func (b *Buffer) Bytes(x, y int, s []byte, style Style) int {
	for len(s) > 0 {
		r, size := utf8.DecodeRune(s)
		x, s = b.Put(x, y, r, style), s[size:]
	}
	return x
}

// Put writes one character and returns the column after it. Control characters
// and combining marks are left out.
func (b *Buffer) Put(x, y int, r rune, style Style) int {
	width := runeWidth(r)
	if width == 0 || uint(y) >= uint(b.Rows) {
		return x + width
	}
	if b.ASCIIOnly {
		r = standIn(r)
	}
	row := b.Row(y)
	if width == 2 && (b.ASCIIOnly || x < 0 || x+1 >= b.Cols) {
		put(row, x, '?', style)
		put(row, x+1, '?', style)
		return x + width
	}
	put(row, x, r, style)
	if width == 2 {
		breakWide(row, x+1)
		row[x+1] = Cell{FG: row[x].FG, BG: row[x].BG, Kind: Tail}
	}
	return x + width
}

func put(row []Cell, x int, r rune, style Style) {
	if uint(x) >= uint(len(row)) {
		return
	}
	breakWide(row, x)
	cell := Cell{Rune: r, FG: style.FG & rgbMask, BG: style.BG & rgbMask, Bold: style.Bold}
	if under := row[x]; style.BG == Clear {
		cell.BG = under.BG
		switch under.Kind {
		case Picture:
			cell.BG = under.Mean()
		case Backdrop:
			cell.Kind = Backdrop
		default:
		}
	}
	row[x] = cell
}

// breakWide blanks the wide character, if any, of which cell x is one half.
func breakWide(row []Cell, x int) {
	if row[x].Kind == Tail {
		row[x-1].Rune = ' '
		row[x].Rune, row[x].Kind = ' ', Text
	} else if x+1 < len(row) && row[x+1].Kind == Tail {
		row[x+1].Rune, row[x+1].Kind = ' ', Text
	}
}

// Fill covers an area with one character.
func (b *Buffer) Fill(area Rect, r rune, style Style) {
	area = b.clip(area)
	width, last := runeWidth(r), area.X+area.W-1
	for y := area.Y; y < area.Y+area.H && width > 0 && area.W > 0; y++ {
		if width > 1 || style.BG == Clear {
			for x := area.X; x+width-1 <= last; x += width {
				b.Put(x, y, r, style)
			}
			continue
		}
		// Only the ends can cut a wide character in two.
		b.Put(area.X, y, r, style)
		b.Put(last, y, r, style)
		row := b.Row(y)[area.X:last]
		for x := range row {
			row[x] = row[0]
		}
	}
}

func (b *Buffer) clip(area Rect) Rect { return area.Intersect(Rect{W: b.Cols, H: b.Rows}) }

// Line returns the characters of row y.
func (b *Buffer) Line(y int) string {
	var line strings.Builder
	for _, c := range b.Row(y) {
		if c.Kind != Tail {
			line.WriteRune(c.Rune)
		}
	}
	return line.String()
}

// String returns the characters of every row, without trailing spaces.
func (b *Buffer) String() string {
	var text strings.Builder
	for y := range b.Rows {
		text.WriteString(strings.TrimRight(b.Line(y), " "))
		text.WriteByte('\n')
	}
	return text.String()
}

// Width returns how many columns s takes.
func Width(s string) int {
	width := 0
	for _, r := range s {
		width += runeWidth(r)
	}
	return width
}

// Truncate returns as much of the start of s as fits in cols columns.
func Truncate(s string, cols int) string {
	for i, r := range s {
		cols -= runeWidth(r)
		if cols < 0 {
			return s[:i]
		}
	}
	return s
}

func runeWidth(r rune) int {
	switch {
	case r >= ' ' && r <= '~', r >= '─' && r <= '▟':
		return 1
	case plain.Control(r) || !utf8.ValidRune(r):
		return 0
	default:
		return displaywidth.Rune(r)
	}
}

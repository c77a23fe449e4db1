package paint

import (
	"slices"

	"ttyrant/frontend/cells"
)

// Quality trades a frame's exactness for its size. Text is always exact.
type Quality struct {
	// Tolerance is the most that any channel of a picture cell may be wrong by,
	// of 255. Few come near it: the root mean square error is a seventh of it.
	Tolerance int
	// Refine is how many picture cells that have stopped changing may be made
	// exact in this frame.
	Refine int
}

// BestTolerance is the tolerance of a link that is no limit: too small to see
// in a moving picture.
const BestTolerance = 18

// Best is the quality for a link that is no limit. It makes a still picture
// exact in about half a second.
func Best(frame *cells.Buffer) Quality { return Quality{BestTolerance, len(frame.Cells)/32 + 1} }

// stillAfter is for how many frames a cell must not change to count as still.
const stillAfter = 8

// Encoder turns frames into the bytes that update a terminal. It remembers what
// the terminal really shows, so that errors never add up. It expects a terminal
// with autowrap off.
type Encoder struct {
	// FontBlocks is as in [Terminal].
	FontBlocks bool

	depth   Depth
	output  output
	cols    int
	screen  []shownCell
	saved   []shownCell
	row     []cells.Cell // in the palette's colours
	settled bool

	exact, moving costModel
	refine        int // how many more cells this frame may refine
}

// shownCell is what the terminal has in one cell.
type shownCell struct {
	colors colorPair
	glyph  glyphID
	// wantedHash is a hash of the colours last wanted here, and age counts the
	// frames since it changed. A collision only refines a cell early.
	wantedHash uint16
	age        uint8
}

// glyphID is all of a cell but its colours. Zero is a cell of unknown content.
type glyphID uint32

const (
	blockGlyph glyphID = 1 << 31
	boldGlyph  glyphID = 1 << 30
	// flatGlyph is for a cell of one colour. Any shape would do, so it takes the commonest.
	flatGlyph = blockGlyph | glyphID(cells.UpperHalf)
)

func glyphOf(c *cells.Cell) glyphID {
	if c.Kind == cells.Picture {
		if c.Shape == cells.Empty {
			return flatGlyph
		}
		return blockGlyph | glyphID(c.Shape)
	}
	id := glyphID(c.Rune) | glyphID(c.Kind+1)<<24
	if c.Bold {
		id |= boldGlyph
	}
	return id
}

// NewEncoder returns an encoder for a terminal whose content is unknown.
func NewEncoder(depth Depth) *Encoder {
	return &Encoder{depth: depth, output: newOutput(depth), exact: newCostModel(0)}
}

// Invalidate makes the next frame repaint every cell.
func (e *Encoder) Invalidate() {
	clear(e.screen)
	e.settled = false
}

// invalidateCell makes the next frame repaint one cell of the last.
func (e *Encoder) invalidateCell(x, y int) { e.screen[y*e.cols+x] = shownCell{} }

// Settled reports whether the terminal shows the last frame exactly.
func (e *Encoder) Settled() bool { return e.settled }

// Encode appends to out what makes the terminal show frame, which is nothing
// if it already does.
func (e *Encoder) Encode(out []byte, frame *cells.Buffer, quality Quality) []byte {
	e.resize(frame)
	e.output.begin(out)
	e.output.noSwaps = e.FontBlocks || e.depth == Colors16
	empty := len(e.output.bytes)
	e.settled, e.moving, e.refine = true, newCostModel(quality.Tolerance), quality.Refine
	for y := range frame.Rows {
		row := frame.Row(y)
		if e.output.palette != nil {
			e.row = e.output.palette.convert(e.row[:0], row)
			row = e.row
		}
		e.encodeRow(row, y)
	}
	if len(e.output.bytes) == empty {
		return e.output.bytes[:len(out)]
	}
	return e.output.bytes
}

func (e *Encoder) resize(frame *cells.Buffer) {
	if frame.Cols != e.cols || len(frame.Cells) != len(e.screen) {
		e.cols = frame.Cols
		e.screen = slices.Grow(e.screen[:0], len(frame.Cells))[:len(frame.Cells)]
		e.Invalidate()
	}
}

func (e *Encoder) encodeRow(row []cells.Cell, y int) {
	out, screen := &e.output, e.screen[y*e.cols:][:len(row)]
	for x := range row {
		c, shown := &row[x], &screen[x]
		want, glyph := colorPair{c.FG, c.BG}, glyphOf(c)
		if want == shown.colors && glyph == shown.glyph {
			continue
		}
		if c.Kind != cells.Picture && c.Kind != cells.Shading {
			shown.colors, shown.glyph = want, glyph
			if c.Kind != cells.Tail {
				out.moveTo(x, y)
				out.character(c, 0)
			}
			continue
		}

		blend, blended := blendOf(c)
		if blended {
			want, glyph = colorPair{blend, blend}, flatGlyph
		}
		fg, bg := want.fg.Vector(), want.bg.Vector()
		staleError := shown.errorFor(fg, bg, glyph)
		if staleError == 0 {
			continue
		}
		costs := &e.moving
		shown.noteWanted(want)
		if shown.age == stillAfter && e.refine > 0 {
			costs = &e.exact
			e.refine--
		} else {
			e.settled = false
		}
		elsewhere := x != out.x || y != out.y
		switch {
		case elsewhere && costs.negligible(staleError):
		case c.Kind == cells.Picture:
			how := costs.cheapest(out, fg, bg, c.Shape, staleError, elsewhere)
			if how != skip {
				out.moveTo(x, y)
				out.setBold(false)
				shown.colors, shown.glyph = out.block(how, row[x:], costs.near), glyph
			}
		case staleError <= costs.near:
		case blended:
			out.moveTo(x, y)
			shown.colors, shown.glyph = out.shade(c, blend, costs.near/3), glyph
		default:
			out.moveTo(x, y)
			shown.colors, shown.glyph = out.character(c, costs.near), glyph
		}
	}
}

// noteWanted ages the cell if the same colours are wanted of it as before.
func (s *shownCell) noteWanted(want colorPair) {
	const goldenRatio = 0x9e3779b97f4a7c15 // Fibonacci hashing
	hash := uint16((uint64(want.fg)<<32 | uint64(want.bg)) * goldenRatio >> 48)
	age := min(s.age+1, stillAfter)
	if hash != s.wantedHash {
		age = 0
	}
	s.wantedHash, s.age = hash, age
}

// errorFor is the squared error of leaving the cell as it is.
func (s *shownCell) errorFor(fg, bg cells.Vector, glyph glyphID) int {
	shownFG, shownBG := s.colors.fg.Vector(), s.colors.bg.Vector()
	switch {
	case glyph == s.glyph:
		return fg.To(shownFG) + bg.To(shownBG)
	case glyph&s.glyph&blockGlyph != 0:
		// Under another shape, either colour may meet either.
		return max(fg.To(shownFG), fg.To(shownBG)) + max(bg.To(shownFG), bg.To(shownBG))
	default:
		return unusable
	}
}

// save notes the screen, so that restore can take back a frame that is not sent.
func (e *Encoder) save(frame *cells.Buffer) {
	e.resize(frame)
	e.saved = append(e.saved[:0], e.screen...)
}

func (e *Encoder) restore() { copy(e.screen, e.saved) }

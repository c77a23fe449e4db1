package paint

import (
	"encoding/binary"
	"strconv"
	"unicode/utf8"

	"ttyrant/frontend/cells"
)

// output collects a frame's bytes. It tracks the terminal's colours and cursor,
// and leaves out the escape sequences that would change nothing.
type output struct {
	bytes   []byte
	palette *palette // nil in truecolor
	// A background that is unknown is the terminal's default.
	fg, bg currentColor
	bold   bool
	x, y   int

	// flatShift scales the distance between two colours to the error of showing
	// them as one. That is half as much where their average can be sent.
	flatShift uint8
	// noSwaps is set where a foreground and a background cannot stand in for each other.
	noSwaps bool
}

// currentColor is the terminal's foreground or background.
type currentColor struct {
	color   cells.Color
	vector  cells.Vector
	unknown int // unusable, or zero
}

// errorFor is the squared error of using the current colour for another.
func (c *currentColor) errorFor(want cells.Vector) int { return want.To(c.vector) | c.unknown }

// fragment is up to four bytes of output, which take one store to write.
type fragment struct{ bytes, size uint32 }

func newFragment(s string) fragment {
	var padded [4]byte
	size := copy(padded[:], s)
	return fragment{binary.LittleEndian.Uint32(padded[:]), uint32(size)}
}

func (f fragment) appendTo(out []byte) []byte {
	return binary.LittleEndian.AppendUint32(out, f.bytes)[:len(out)+int(f.size)]
}

// parameters holds "0;" to "255;".
var parameters = func() (table [256]fragment) {
	for i := range table {
		table[i] = newFragment(strconv.Itoa(i) + ";")
	}
	return table
}()

// blockCharacters holds each shape in UTF-8.
var blockCharacters = func() (table [cells.ShapeLimit]fragment) {
	for shape := range cells.ShapeLimit {
		table[shape] = newFragment(string(shape.Rune()))
	}
	return table
}()

func newOutput(depth Depth) output {
	o := output{palette: newPalette(depth), flatShift: errorShift}
	if depth == TrueColor {
		o.flatShift--
	}
	return o
}

// unknownRow is the cursor's row when it is not known.
const unknownRow = -1

func (o *output) begin(out []byte) {
	o.bytes = out
	o.bytes = append(o.bytes, "\x1b[m"...)
	o.fg.unknown, o.bg.unknown, o.bold, o.y = unusable, unusable, false, unknownRow
}

func csi(out []byte) []byte { return append(out, "\x1b["...) }

// moveTo is small enough to be inlined, as the cursor is usually in place already.
func (o *output) moveTo(x, y int) {
	if x != o.x || y != o.y {
		o.jumpTo(x, y)
	}
}

func (o *output) jumpTo(x, y int) {
	switch {
	case y != o.y:
		o.bytes = appendCursorTo(o.bytes, x, y)
	case x == o.x+1:
		o.bytes = append(csi(o.bytes), 'C')
	default:
		o.bytes = append(appendNumber(csi(o.bytes), x-o.x), 'C')
	}
	o.x, o.y = x, y
}

func appendCursorTo(out []byte, x, y int) []byte {
	out = append(appendNumber(csi(out), y+1), ';')
	return append(appendNumber(out, x+1), 'H')
}

func appendNumber(out []byte, n int) []byte {
	if n >= len(parameters) {
		return strconv.AppendInt(out, int64(n), 10)
	}
	out = parameters[n].appendTo(out)
	return out[:len(out)-1]
}

// The first digit of the SGR parameter for each of the two colours.
const fgDigit, bgDigit = '3', '4'

func (o *output) setFG(c cells.Color) { o.endSGR(o.appendColor(csi(o.bytes), &o.fg, c, fgDigit)) }

func (o *output) setBG(c cells.Color) { o.endSGR(o.appendColor(csi(o.bytes), &o.bg, c, bgDigit)) }

func (o *output) setBoth(fg, bg cells.Color) {
	out := o.appendColor(csi(o.bytes), &o.fg, fg, fgDigit)
	o.endSGR(o.appendColor(out, &o.bg, bg, bgDigit))
}

// endSGR ends a sequence of colours in place of its last semicolon.
func (o *output) endSGR(out []byte) {
	out[len(out)-1] = 'm'
	o.bytes = out
}

// appendColor makes c current, and appends the parameters that say so.
func (o *output) appendColor(out []byte, current *currentColor, c cells.Color, digit byte) []byte {
	*current = currentColor{color: c, vector: c.Vector()}
	if o.palette != nil {
		return appendIndexed(out, o.palette.depth, o.palette.index(c), digit)
	}
	r, g, b := c.RGB()
	out = append(out, digit, '8', ';', '2', ';')
	return parameters[b].appendTo(parameters[g].appendTo(parameters[r].appendTo(out)))
}

func appendIndexed(out []byte, depth Depth, index uint8, digit byte) []byte {
	switch {
	case depth == Colors256:
		return parameters[index].appendTo(append(out, digit, '8', ';', '5', ';'))
	case depth == NoColor && (index == black) == (digit == fgDigit):
		return append(out, "7;"...) // reverse video stands for a white background
	case depth == NoColor:
		return append(out, "27;"...)
	case digit == bgDigit:
		return append(out, bgDigit, '0'+index%firstBright, ';')
	case index >= firstBright:
		return append(out, '9', '0'+index-firstBright, ';')
	default:
		// On the Linux console a bright colour sets bold, and a dark one does not clear it.
		return append(out, '2', '2', ';', fgDigit, '0'+index, ';')
	}
}

// block draws the first of the cells ahead, and returns the colours that it now has.
func (o *output) block(how method, ahead []cells.Cell, near int) colorPair {
	c := &ahead[0]
	switch how {
	case newFlat:
		color := c.BG
		if o.palette == nil {
			color = cells.Average(c.FG, c.BG)
		}
		o.setBG(o.towardNext(color, ahead, near))
		how = onlyBG
	case newFG:
		o.setFG(o.towardNext(c.FG, ahead, near))
	case newBG:
		o.setBG(o.towardNext(c.BG, ahead, near))
	case swappedNewFG:
		o.setFG(o.towardNext(c.BG, ahead, near))
		how = swappedColors
	case swappedNewBG:
		o.setBG(o.towardNext(c.FG, ahead, near))
		how = swappedColors
	case newBoth:
		o.setBoth(o.towardNext(c.FG, ahead, near), o.towardNext(c.BG, ahead, near))
	default:
	}
	shape, has := c.Shape, colorPair{o.fg.color, o.bg.color}
	switch how {
	case onlyBG:
		shape, has.fg = cells.Empty, has.bg
	case onlyFG:
		shape, has.bg = cells.Full, has.fg
	case swappedColors:
		shape, has = shape.Inverse(), colorPair{has.bg, has.fg}
	default:
	}
	o.bytes = blockCharacters[shape].appendTo(o.bytes)
	o.x++
	return has
}

// towardNext moves a colour that is about to be sent halfway to a near one in
// the next cell, so that it is likely to serve there too.
func (o *output) towardNext(c cells.Color, ahead []cells.Cell, near int) cells.Color {
	if len(ahead) < 2 || o.palette != nil {
		return c
	}
	from, next := c.Vector(), &ahead[1]
	// Each candidate is a distance above a colour. Average ignores the distance.
	nearest := min(near<<24|int(c), from.To(next.FG.Vector())<<24|int(next.FG), from.To(next.BG.Vector())<<24|int(next.BG))
	return cells.Average(c, cells.Color(nearest))
}

// character draws a cell that is not a block of pixels, keeping each current
// colour that is near enough. It returns the cell's colours.
func (o *output) character(c *cells.Cell, near int) colorPair {
	o.setBold(c.Bold)
	needsFG := c.Rune != ' ' && o.fg.errorFor(c.FG.Vector()) > near
	needsBG := c.Kind != cells.Backdrop && o.bg.errorFor(c.BG.Vector()) > near
	switch {
	case needsFG && needsBG:
		o.setBoth(c.FG, c.BG)
	case needsFG:
		o.setFG(c.FG)
	case needsBG:
		o.setBG(c.BG)
	}
	has := colorPair{o.fg.color, o.bg.color}
	if c.Rune == ' ' {
		has.fg = c.FG
	}
	if c.Kind == cells.Backdrop {
		has.bg = c.BG
		o.setDefaultBG()
	}
	o.bytes = utf8.AppendRune(o.bytes, c.Rune)
	o.x++
	if c.Rune >= utf8.RuneSelf && !narrowEverywhere(c.Rune) {
		o.y = unknownRow
	}
	return has
}

func (o *output) setDefaultBG() {
	if o.bg.unknown == 0 {
		o.bytes = append(o.bytes, "\x1b[49m"...)
		o.bg.unknown = unusable
	}
}

// narrowEverywhere is true of the box and block characters. Terminals disagree
// on the width of much else, so after that the cursor is placed afresh.
func narrowEverywhere(r rune) bool { return r >= '─' && r <= '▟' }

func (o *output) setBold(bold bool) {
	if bold == o.bold {
		return
	}
	o.bold = bold
	if bold {
		o.bytes = append(o.bytes, "\x1b[1m"...)
	} else {
		o.bytes = append(o.bytes, "\x1b[22m"...)
	}
}

package paint

import (
	"encoding/binary"
	"math/bits"
	"strconv"
	"sync/atomic"

	"ttyrant/frontend/cells"
)

const (
	// A sixel is a column of bandHeight pixels, each a bit, added to emptySixel.
	bandHeight = 6
	emptySixel = '?'
	// beginSixel asks for square pixels, and leaves alone those that are not drawn.
	beginSixel = "\x1bP9;1q\"1;1;"
	endSixel   = "\x1b\\"
)

// sixelEncoder writes images as DEC sixel graphics, scaled to the terminal's cells.
type sixelEncoder struct {
	palette sixelPalette
	// registers holds the image's pixels, in the image's order.
	registers []uint8
	// lefts holds where each column of the tile begins on the screen, and then where the last ends.
	lefts []int
	// passes holds the band that is being encoded, by register, and order the registers that it has.
	passes [SixelRegisters]colorPass
	order  []uint8
	shown  atomic.Bool
}

// colorPass is the sixels of one colour in one band.
type colorPass struct {
	bytes []byte
	// The last sixel is repeated count times, up to end, and is not in bytes yet.
	sixel      byte
	count, end int
}

// show appends the commands that put img on the screen.
func (e *sixelEncoder) show(out []byte, img *screenImage, term Terminal) []byte {
	if len(img.Pix) == 0 {
		return out
	}
	e.registers = e.palette.quantize(e.registers, img.Pix)
	size := img.PerCell()
	for _, hole := range img.holes {
		for x := range size.W {
			clear(e.registers[(hole.col*size.W+x)*img.H+hole.row*size.H:][:size.H])
		}
	}
	// An image that is too large for the terminal goes in tiles. A tile's rows
	// are a multiple of six, so that it ends with a whole band.
	tileCols, tileRows := img.Cols, img.Rows
	if term.Sixel.MaxWidth > 0 {
		tileCols = max(term.Sixel.MaxWidth/term.Cell.W, 1)
	}
	if term.Sixel.MaxHeight > 0 && img.Rows*term.Cell.H > term.Sixel.MaxHeight {
		tileRows = max(term.Sixel.MaxHeight/term.Cell.H/bandHeight, 1) * bandHeight
	}
	for y := 0; y < img.Rows; y += tileRows {
		for x := 0; x < img.Cols; x += tileCols {
			tile := cells.Rect{X: x, Y: y, W: min(tileCols, img.Cols-x), H: min(tileRows, img.Rows-y)}
			out = e.appendTile(out, img, tile, term.Cell)
		}
	}
	e.shown.Store(true)
	return out
}

// remove appends the command that erases the image, if there is one.
func (e *sixelEncoder) remove(out []byte) []byte {
	if !e.shown.Swap(false) {
		return out
	}
	return append(out, clearScreen...)
}

func (e *sixelEncoder) appendTile(out []byte, img *screenImage, tile cells.Rect, cell cells.CellSize) []byte {
	// Some terminals take a part of a band for a whole one, which would reach into the next row of text.
	bands := tile.H * cell.H / bandHeight
	out = appendCursorTo(out, img.area.X+tile.X, img.area.Y+tile.Y)
	out = appendKey(out, beginSixel, tile.W*cell.W)
	out = appendKey(out, ";", bands*bandHeight)
	out = e.appendPalette(out)

	size := img.PerCell()
	e.lefts = e.lefts[:0]
	for x := range tile.W*size.W + 1 {
		e.lefts = append(e.lefts, (x*cell.W+size.W-1)/size.W)
	}
	columns := e.registers[tile.X*size.W*img.H:]
	for band := range bands {
		var rows [bandHeight]int
		for i := range rows {
			rows[i] = tile.Y*size.H + (band*bandHeight+i)*size.H/cell.H
		}
		if band > 0 {
			out = append(out, '-')
		}
		e.scanBand(columns, img.H, &rows)
		out = e.appendBand(out)
	}
	return append(out, endSixel...)
}

func (e *sixelEncoder) appendPalette(out []byte) []byte {
	for register, used := range &e.palette.used {
		if used {
			r, g, b := e.palette.colors[register].RGB()
			out = appendKey(out, "#", register)
			out = appendKey(out, ";2;", toPercent(r))
			out = appendKey(out, ";", toPercent(g))
			out = appendKey(out, ";", toPercent(b))
		}
	}
	return out
}

// scanBand fills e.passes from the given rows of columns that lie stride apart.
func (e *sixelEncoder) scanBand(columns []uint8, stride int, rows *[bandHeight]int) {
	for x := range len(e.lefts) - 1 {
		column := columns[x*stride:]
		pixels := uint64(column[rows[0]]) | uint64(column[rows[1]])<<8 | uint64(column[rows[2]])<<16 |
			uint64(column[rows[3]])<<24 | uint64(column[rows[4]])<<32 | uint64(column[rows[5]])<<40
		left, right := e.lefts[x], e.lefts[x+1]
		for todo := ^matching(pixels, noRegister) & (1<<bandHeight - 1); todo != 0; {
			register := uint8(pixels >> (8 * bits.TrailingZeros8(todo) & 63))
			mask := matching(pixels, register)
			todo &^= mask
			pass := &e.passes[register]
			if pass.end == 0 {
				e.order = append(e.order, register)
			}
			pass.add(emptySixel+mask, left, right)
		}
	}
}

// matching has a bit for each of the six low bytes of pixels that equals register.
func matching(pixels uint64, register uint8) uint8 {
	const ones, low7, gather = 0x010101010101, 0x7f7f7f7f7f7f, 0x0102040810204080
	differ := pixels ^ uint64(register)*ones
	// Adding 0x7f carries into the top bit of each byte that is not zero.
	equal := ^(differ&low7 + low7 | differ) >> 7 & ones
	// The multiplication moves the bit of each byte into the top byte.
	return uint8(equal * gather >> 56)
}

func (p *colorPass) add(sixel byte, left, right int) {
	if sixel != p.sixel || left != p.end {
		p.bytes = appendRun(appendRun(p.bytes, p.sixel, p.count), emptySixel, left-p.end)
		p.sixel, p.count = sixel, 0
	}
	p.count += right - left
	p.end = right
}

// appendBand appends e.passes, and empties them.
func (e *sixelEncoder) appendBand(out []byte) []byte {
	for i, register := range e.order {
		pass := &e.passes[register]
		if i > 0 {
			out = append(out, '$')
		}
		out = appendKey(out, "#", int(register))
		out = appendRun(append(out, pass.bytes...), pass.sixel, pass.count)
		*pass = colorPass{bytes: pass.bytes[:0]}
	}
	e.order = e.order[:0]
	return out
}

// runForm is the shortest way to write a sixel so many times, in up to eight
// bytes: fixed, plus the sixel wherever places has a one.
type runForm struct {
	fixed, places uint64
	size          int
}

var runForms = func() (forms [256]runForm) {
	for count := range forms {
		var fixed, places [8]byte
		size := count
		if count <= 3 {
			copy(places[:count], "\x01\x01\x01")
		} else {
			size = copy(fixed[:], "!"+strconv.Itoa(count)) + 1
			places[size-1] = 1
		}
		forms[count] = runForm{binary.LittleEndian.Uint64(fixed[:]), binary.LittleEndian.Uint64(places[:]), size}
	}
	return forms
}()

// appendRun repeats a sixel. It goes by a table, as the short runs are too varied for branches to predict.
func appendRun(out []byte, sixel byte, count int) []byte {
	if count >= len(runForms) {
		return append(appendKey(out, "!", count), sixel)
	}
	form := &runForms[count]
	return binary.LittleEndian.AppendUint64(out, form.fixed|form.places*uint64(sixel))[:len(out)+form.size]
}

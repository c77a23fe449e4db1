package export

import (
	"bytes"
	"cmp"
	"compress/lzw"
	"encoding/binary"
	"io"
	"slices"

	c "ttyrant/components"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/tty/paint"
)

// The parts of a GIF89a file that never vary.
const (
	gifSignature = "GIF89a"
	// gifScreen follows the size: no global palette, and square pixels.
	gifScreen  = "\x70\x00\x00"
	gifForever = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	// gifControl comes before a frame's delay: the frame stays, and has a clear colour.
	gifControl = "\x21\xf9\x04\x05"
	// gifImage comes before a frame's size, and puts it at the top left.
	gifImage = "\x2c\x00\x00\x00\x00"
	// gifPalette follows that size: the frame has 256 colours of its own.
	gifPalette = "\x87"
	gifTrailer = "\x3b"

	gifIndexBits, gifBlockBytes = 8, 255
)

// gifEncoder writes a GIF frame by frame, which image/gif cannot: it needs them all in memory.
type gifEncoder struct {
	file  io.Writer
	depth paint.Depth

	font         cells.Font
	quantizer    paint.Quantizer
	pixels, last []cells.Color
	indices      []uint8
	packer       lzw.Writer
	packed       bytes.Buffer
	bytes        []byte
}

func (e *gifEncoder) add(picture *cells.Buffer, from, to int) error {
	e.depth.Reduce(picture)
	e.pixels, e.last = e.font.Pixels(e.last, picture), e.pixels
	indices, colors := e.quantizer.Quantize(e.indices, e.pixels)
	e.indices = indices
	e.clearUnchanged()
	e.packed.Reset()
	e.packer.Reset(&e.packed, lzw.LSB, gifIndexBits)
	_, err := e.packer.Write(e.indices)
	if err := cmp.Or(err, e.packer.Close()); err != nil {
		return err
	}

	size, out := picture.PixelBounds().Size(), e.bytes[:0]
	if from == 0 {
		out = appendNumbers(append(out, gifSignature...), size.X, size.Y)
		out = append(out, gifScreen+gifForever...)
	}
	const shortestDelay = 2 // browsers slow a shorter one down
	out = appendNumbers(append(out, gifControl...), max(hundredths(to)-hundredths(from), shortestDelay))
	out = append(out, paint.Hole, 0)
	out = appendNumbers(append(out, gifImage...), size.X, size.Y)
	out = append(out, gifPalette...)
	for _, color := range colors {
		r, g, b := color.RGB()
		out = append(out, r, g, b)
	}
	out = append(out, gifIndexBits)
	for block := range slices.Chunk(e.packed.Bytes(), gifBlockBytes) {
		out = append(append(out, byte(len(block))), block...)
	}
	out = append(out, 0)
	e.bytes = out
	_, err = e.file.Write(e.bytes)
	return err
}

// clearUnchanged lets the last frame show through. It goes by a cell's width, since single holes would pack worse than none.
func (e *gifEncoder) clearUnchanged() {
	const run = 8
	for at := 0; at < len(e.last); at += run {
		if slices.Equal(e.pixels[at:at+run], e.last[at:at+run]) {
			for i := range run {
				e.indices[at+i] = paint.Hole
			}
		}
	}
}

func (e *gifEncoder) finish(int) error {
	_, err := io.WriteString(e.file, gifTrailer)
	return err
}

func appendNumbers(out []byte, numbers ...int) []byte {
	for _, n := range numbers {
		out = binary.LittleEndian.AppendUint16(out, uint16(n))
	}
	return out
}

func hundredths(ticks int) int { return ticks * 100 / c.TicksPerSecond }

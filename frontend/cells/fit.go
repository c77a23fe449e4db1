package cells

import "math/bits"

// fitter finds the block character and the two colours that show a cell's
// pixels with the least squared error.
//
// Every character splits the cell into equal pieces, some foreground and the
// rest background: the parts of a mosaic, or the rows or columns of a bar. Each
// group is shown as its mean, so only the pieces' means matter.
type fitter struct {
	pixels CellSize
	// mosaic is the family of mosaics, whose parts are each partHeight pixels high.
	mosaic     Shape
	partHeight int
	// usual is the shape that a cell has unless another is clearly better, and usualParts its parts.
	usual      Shape
	usualParts uint8
	bars       bool
	// parts belongs to the cell that is being fitted.
	parts mosaicParts
}

// maxPieces is the most parts, rows or columns that a cell has.
const maxPieces = 8

// gainScale makes every weight of a gain a whole number.
const gainScale = 5040

// leastGain is how much squared error a pixel another shape must save over the
// usual one. It keeps faint textures calm, and cheap to send.
const leastGain = 64

// favoured is the gain of the shape that a cell had in the last frame. It stays
// until another is well ahead, or fine patterns would sparkle as they move.
func favoured(gain int) int { return gain + gain/3 }

func newFitter(mode Mode, pixels CellSize) fitter {
	f := fitter{pixels: pixels, mosaic: quadrants, usual: UpperHalf, usualParts: 0b11, bars: pixels.H >= 4}
	switch {
	case mode == Sextant:
		f.mosaic, f.usual = sextants, sextants|0b11
	case mode == Octant && pixels.H >= 4:
		f.mosaic, f.usualParts = octants, 0b1111
	}
	f.partHeight = pixels.H / f.mosaic.mosaicRows()
	f.parts.count = 2 * f.mosaic.mosaicRows()
	return f
}

// split is a way to show a cell in two colours.
type split struct {
	shape Shape
	// gain is the squared error a pixel that it saves over one colour, times gainScale.
	gain int
	// The foreground is the mean of fgCount pieces, of count in all.
	fg, total      colorSum
	fgCount, count int
}

// gainOf rates a split in which k of n pieces are foreground, given the sum of their offsets from the cell's mean.
func gainOf(offset Vector, k, n int) int { return offset.square() * gainWeights[k*(n-k)&31] }

var gainWeights = func() (weights [32]int) {
	for i := 1; i < len(weights); i++ {
		weights[i] = gainScale / i
	}
	return weights
}()

// fit sets c from the pixels at the start of pix, whose columns lie stride apart.
// last is the shape that the cell had in the frame before.
func (f *fitter) fit(c *Cell, pix []Color, stride int, last Shape) {
	if f.pixels.H == 2 && fitsHalfBlock(pix[0], pix[stride], pix[1], pix[stride+1]) {
		halfBlock(c, Average(pix[0], pix[stride]), Average(pix[1], pix[stride+1]))
		return
	}
	parts := &f.parts
	var best split
	if f.bars {
		var rows, columns [maxPieces]colorSum
		f.measure(pix, stride, &parts.means, &rows, &columns)
		f.fitMosaic(&best, parts, last)
		fitBars(&best, lowerBars, rows[:f.pixels.H], last)
		if f.pixels.W > 2 {
			fitBars(&best, leftBars, columns[:f.pixels.W], last)
		}
	} else {
		for y := range f.pixels.H {
			parts.means[2*y&7] = sumOf(pix[y])
			parts.means[(2*y+1)&7] = sumOf(pix[stride+y])
		}
		f.fitMosaic(&best, parts, last)
	}
	fg := best.fg.mean(best.fgCount).color()
	bg := (best.total - best.fg).mean(best.count - best.fgCount).color()
	if fg == bg {
		best.shape = Empty
	}
	c.Rune, c.Shape, c.FG, c.BG, c.Kind, c.Bold = best.shape.Rune(), best.shape, fg, bg, Picture, false
}

// fitsHalfBlock reports whether a half block shows four pixels so well that no
// shape could save leastGain. That spares most cells of a large window the search.
func fitsHalfBlock(topLeft, topRight, bottomLeft, bottomRight Color) bool {
	differences := topLeft.Vector().To(topRight.Vector()) + bottomLeft.Vector().To(bottomRight.Vector())
	return differences/8 <= leastGain
}

// measure finds the mean of each part of the mosaic, of each row from the bottom, and of each column.
func (f *fitter) measure(pix []Color, stride int, parts, rows, columns *[maxPieces]colorSum) {
	w, h := f.pixels.W, f.pixels.H
	var left, right [maxPieces]colorSum
	for x := range w / 2 {
		leftColumn, rightColumn := pix[x*stride:][:h], pix[(x+w/2)*stride:][:h]
		var leftSum, rightSum colorSum
		for y := range leftColumn {
			l, r := sumOf(leftColumn[y]), sumOf(rightColumn[y])
			left[y&7] += l
			right[y&7] += r
			leftSum += l
			rightSum += r
		}
		columns[x&7], columns[(x+w/2)&7] = leftSum.mean(h), rightSum.mean(h)
	}
	partPixels := f.partHeight * w / 2
	for y, part := 0, 0; y < h; part += 2 {
		var leftSum, rightSum colorSum
		for end := y + f.partHeight; y < end; y++ {
			leftSum += left[y&7]
			rightSum += right[y&7]
			rows[(h-1-y)&7] = (left[y&7] + right[y&7]).mean(w)
		}
		parts[part&7], parts[(part+1)&7] = leftSum.mean(partPixels), rightSum.mean(partPixels)
	}
}

// fitMosaic sets best to the usual shape, the last one, or a better mosaic.
func (f *fitter) fitMosaic(best *split, m *mosaicParts, last Shape) {
	farthest := m.centre()
	*best = m.split(f.usualParts)
	best.shape = f.usual
	best.gain += leastGain * gainScale
	if m.offsets[farthest].square()*gainScale <= best.gain {
		return // no split gains more than the largest squared offset
	}
	switch {
	case last == f.usual:
		best.gain = favoured(best.gain)
	case last&familyMask == f.mosaic:
		kept := m.split(uint8(last))
		kept.shape, kept.gain = last, favoured(kept.gain)
		if kept.gain > best.gain {
			*best = kept
		}
	}
	chosen := m.cut(m.offsets[farthest])
	if chosen == f.usualParts || f.mosaic|Shape(chosen) == last {
		return
	}
	other := m.split(chosen)
	if other.gain > best.gain {
		*best = other
		best.shape = f.mosaic | Shape(chosen)
	}
}

// mosaicParts is the mean colour of each part of a cell.
type mosaicParts struct {
	count int
	means [maxPieces]colorSum
	total colorSum
	// offsets are from the cell's mean.
	offsets [maxPieces]Vector
}

// centre sets the total and the offsets, and returns the part with the largest.
func (m *mosaicParts) centre() (farthest int) {
	means := m.means[:m.count]
	var total colorSum
	for _, part := range means {
		total += part
	}
	mean := total.mean(m.count).vector()
	top := 0 // a squared distance, above the part's index
	for i, part := range means {
		offset := part.vector().minus(mean)
		m.offsets[i&7] = offset
		top = max(top, offset.square()<<3|i)
	}
	m.total = total
	return top & 7
}

// cut chooses a mosaic without trying them all: it parts the colours halfway
// along their spread in the direction of axis. The last part is always
// background, since a shape and its inverse are the same split.
func (m *mosaicParts) cut(axis Vector) uint8 {
	var along [maxPieces]int
	lowest := 0
	for i, offset := range m.offsets[:m.count] {
		along[i&7] = offset.dot(axis)
		lowest = min(lowest, along[i&7])
	}
	halfway := (lowest + axis.square()) / 2
	chosen := 0
	for i, position := range along[:m.count] {
		beyond := (halfway - position) >> 63 & 1 // a branch would be mispredicted half the time
		chosen |= beyond << (i & 7)
	}
	if chosen>>(m.count-1) != 0 {
		chosen ^= 1<<m.count - 1
	}
	return uint8(chosen)
}

// split rates the mosaic whose foreground is the chosen parts. It leaves the shape unset.
func (m *mosaicParts) split(chosen uint8) split {
	s := split{total: m.total, count: m.count, fgCount: bits.OnesCount8(chosen)}
	var offset Vector
	for ; chosen != 0; chosen &= chosen - 1 {
		i := bits.TrailingZeros8(chosen) & 7
		s.fg += m.means[i]
		offset = offset.plus(m.offsets[i])
	}
	s.gain = gainOf(offset, s.fgCount, m.count)
	return s
}

// fitBars replaces best if a bar beats it. The strips run from the edge at which the bars begin.
func fitBars(best *split, family Shape, strips []colorSum, last Shape) {
	n := len(strips)
	var total colorSum
	for _, strip := range strips {
		total += strip
	}
	mean := total.mean(n).vector()
	var offset Vector
	top := 0 // a gain, above the bar's length
	lastLength := 0
	if last&familyMask == family {
		lastLength = int(uint8(last)) * n / 8
	}
	for i, strip := range strips[:n-1] {
		offset = offset.plus(strip.vector().minus(mean))
		gain := gainOf(offset, i+1, n)
		if i+1 == lastLength {
			gain = favoured(gain)
		}
		top = max(top, gain<<3|(i+1))
	}
	length := top & 7
	// A bar of half the cell is also a mosaic, which is cheaper to send as it has an inverse.
	if top>>3 <= best.gain || 2*length == n && best.gain >= top>>3*15/16 {
		return
	}
	*best = split{shape: family | Shape(length*8/n), gain: top >> 3, total: total, fgCount: length, count: n}
	for _, strip := range strips[:length] {
		best.fg += strip
	}
}

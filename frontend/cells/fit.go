package cells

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
}

// maxPieces is the most parts, rows or columns that a cell has.
const maxPieces = 8

// gainScale makes every weight of a gain a whole number.
const gainScale = 5040

// leastGain is how much squared error a pixel another shape must save over the
// usual one. Without it, shapes that fit a texture about equally well would
// take turns from frame to frame, and walls would shimmer.
const leastGain = 120

func newFitter(mode Mode, pixels CellSize) fitter {
	f := fitter{pixels: pixels, mosaic: quadrants, usual: UpperHalf, usualParts: 0b11, bars: pixels.H >= 4}
	switch {
	case mode == Sextant:
		f.mosaic, f.usual = sextants, sextants|0b11
	case mode == Octant && pixels.H >= 4:
		f.mosaic, f.usualParts = octants, 0b1111
	}
	f.partHeight = pixels.H / f.mosaic.mosaicRows()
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
func (f *fitter) fit(c *Cell, pix []Color, stride int) {
	var parts [maxPieces]colorSum
	var best split
	if f.bars {
		var rows, columns [maxPieces]colorSum
		f.measure(pix, stride, &parts, &rows, &columns)
		f.fitMosaic(&best, &parts)
		fitBars(&best, lowerBars, rows[:f.pixels.H])
		if f.pixels.W > 2 {
			fitBars(&best, leftBars, columns[:f.pixels.W])
		}
	} else {
		for y := range f.pixels.H {
			parts[2*y&7] = sumOf(pix[y])
			parts[(2*y+1)&7] = sumOf(pix[stride+y])
		}
		f.fitMosaic(&best, &parts)
	}
	fg := best.fg.mean(best.fgCount).color()
	bg := (best.total - best.fg).mean(best.count - best.fgCount).color()
	if fg == bg {
		best.shape = Empty
	}
	c.Rune, c.Shape, c.FG, c.BG, c.Kind, c.Bold = best.shape.Rune(), best.shape, fg, bg, Picture, false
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

// fitMosaic sets best to the usual shape, or to a better mosaic. Rather than
// try them all, it finds the part that differs most from the cell's mean, and
// cuts halfway along the spread of the colours in that direction.
func (f *fitter) fitMosaic(best *split, parts *[maxPieces]colorSum) {
	n := 2 * f.mosaic.mosaicRows()
	var total, usualSum colorSum
	usualCount := 0
	for i, part := range parts[:n] {
		total += part
		if f.usualParts>>i&1 != 0 {
			usualSum = total
			usualCount++
		}
	}
	mean := total.mean(n).vector()
	var offsets [maxPieces]Vector
	farthest := 0 // a squared distance, above the part's index
	for i, part := range parts[:n] {
		offsets[i] = part.vector().minus(mean)
		farthest = max(farthest, offsets[i].square()<<3|i)
	}
	var usualOffset Vector
	for _, offset := range offsets[:usualCount] {
		usualOffset = usualOffset.plus(offset)
	}
	best.shape, best.gain = f.usual, gainOf(usualOffset, usualCount, n)+leastGain*gainScale
	best.fg, best.total, best.fgCount, best.count = usualSum, total, usualCount, n
	if farthest>>3*gainScale <= best.gain {
		return // no split gains more than the largest squared offset
	}

	axis, lowest := offsets[farthest&7], 0
	var along [maxPieces]int
	for i, offset := range offsets[:n] {
		along[i] = offset.dot(axis)
		lowest = min(lowest, along[i])
	}
	cut := (lowest + farthest>>3) / 2
	// The last part is always background, since a shape and its inverse are the same split.
	lastSide := (cut - along[(n-1)&7]) >> 63
	var fg colorSum
	var fgOffset Vector
	chosen, fgCount := 0, 0
	for i := range n - 1 {
		// All ones for a foreground part. A branch here would be mispredicted half the time.
		mask := (cut-along[i&7])>>63 ^ lastSide
		fg += parts[i&7] & colorSum(mask)
		fgOffset = fgOffset.plus(Vector{offsets[i&7].rgb & int64(mask), offsets[i&7].bgr & int64(mask)})
		chosen |= 1 << (i & 7) & mask
		fgCount -= mask
	}
	if gain := gainOf(fgOffset, fgCount, n); gain > best.gain {
		best.shape, best.gain, best.fg, best.fgCount = f.mosaic|Shape(chosen), gain, fg, fgCount
	}
}

// fitBars replaces best if a bar beats it. The strips run from the edge at which the bars begin.
func fitBars(best *split, family Shape, strips []colorSum) {
	n := len(strips)
	var total colorSum
	for _, strip := range strips {
		total += strip
	}
	mean := total.mean(n).vector()
	var offset Vector
	top := 0 // a gain, above the bar's length
	for i, strip := range strips[:n-1] {
		offset = offset.plus(strip.vector().minus(mean))
		top = max(top, gainOf(offset, i+1, n)<<3|(i+1))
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

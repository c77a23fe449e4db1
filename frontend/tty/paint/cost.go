package paint

import "ttyrant/frontend/cells"

// colorPair is the two colours of a cell.
type colorPair struct{ fg, bg cells.Color }

// method is a way to bring a block of two colours to the screen.
type method uint8

const (
	skip method = iota // leave what is there
	// With the terminal's current colours.
	onlyBG
	onlyFG
	sameColors
	swappedColors
	// With one new colour. A swapped method draws the inverse shape.
	newFlat
	newFG
	newBG
	swappedNewFG
	swappedNewBG
	// With two, which is always exact.
	newBoth
)

// methodBytes is about what each costs. A skip costs the cursor move after it.
var methodBytes = [...]int{
	skip: 3, onlyBG: 1, onlyFG: 3, sameColors: 3, swappedColors: 3,
	newFlat: 18, newFG: 20, newBG: 20, swappedNewFG: 20, swappedNewBG: 20, newBoth: 36,
}

// A cost is one integer with three fields: from the top, squared error, bytes
// to break ties, and the method. So min finds the cheapest method with no branch.
const (
	errorShift = 14
	bytesShift = 4
	methodMask = 1<<bytesShift - 1
	// unusable is the error of what is unknown or not allowed.
	unusable = 1 << 24
)

// costModel converts bytes to squared error, so that the two can be added. Its
// rate makes an error as large as the tolerance cost more than being exact,
// which is what bounds the error.
type costModel struct {
	// base is the cost of each method's bytes.
	base [newBoth + 1]int
	// near is the squared distance within which one colour may stand for another.
	near int
}

func newCostModel(tolerance int) costModel {
	// This is six more than an exact cell's bytes, for the error that [output.towardNext] adds.
	const bytesAtTolerance = 42
	square := tolerance * tolerance
	model := costModel{near: square / 2}
	for m, bytes := range methodBytes {
		sixteenths := 16 * square * bytes / bytesAtTolerance
		model.base[m] = sixteenths<<(errorShift-4) | bytes<<bytesShift | m
	}
	return model
}

// negligible reports whether an error is not worth moving the cursor for.
func (m *costModel) negligible(staleError int) bool { return staleError<<errorShift < m.base[skip] }

// cheapest picks the method for a cell whose colours on the screen are wrong by
// staleError. Skipping is free when the cursor is elsewhere anyway.
func (m *costModel) cheapest(o *output, fg, bg cells.Vector, shape cells.Shape, staleError int, elsewhere bool) method {
	fgAsFG, bgAsFG := o.fg.errorFor(fg), o.fg.errorFor(bg)
	fgAsBG, bgAsBG := o.bg.errorFor(fg), o.bg.errorFor(bg)
	best := staleError << errorShift
	if !elsewhere {
		best += m.base[skip]
	}
	best = min(best,
		(fgAsBG+bgAsBG)<<errorShift+m.base[onlyBG],
		(fgAsFG+bgAsBG)<<errorShift+m.base[sameColors],
		fg.To(bg)<<o.flatShift+m.base[newFlat],
		bgAsBG<<errorShift+m.base[newFG],
		fgAsFG<<errorShift+m.base[newBG],
		m.base[newBoth],
	)
	if o.noSwaps {
		return method(best & methodMask)
	}
	best = min(best, (fgAsFG+bgAsFG)<<errorShift+m.base[onlyFG])
	if shape.HasInverse() {
		best = min(best,
			(fgAsBG+bgAsFG)<<errorShift+m.base[swappedColors],
			fgAsBG<<errorShift+m.base[swappedNewFG],
			bgAsFG<<errorShift+m.base[swappedNewBG],
		)
	}
	return method(best & methodMask)
}

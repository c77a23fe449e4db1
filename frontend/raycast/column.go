package raycast

const maxGrates = 4

// column is what one ray met, as far as the sprites drawn later must know.
type column struct {
	// depth is where the ray ended.
	depth float32
	// firstOpening up to endOpening are its entries in Renderer.openings, nearest first. There is at least one.
	firstOpening, endOpening int
	// coverTop up to coverBottom is hidden by the figures cut so far.
	coverTop, coverBottom int
	// grates are those not yet drawn, nearest first.
	grates  [maxGrates]grate
	nGrates int
}

// opening is what the ledges and ceilings up to a depth leave of a column.
type opening struct {
	depth       float32
	top, bottom int32
	// gap is that of the tiles from this depth on.
	gap
}

// grate is a see-through face, of which rows top up to bottom show.
type grate struct {
	face
	top, bottom int
}

// visibleRows returns the rows of column x in which ledges and ceilings leave a thing in view.
// A floor or a ceiling at the thing's own depth cuts it only if the height z is
// beyond it, so that a blast on the ground stays round.
func (r *Renderer) visibleRows(x int, depth, z float32) (top, bottom int) {
	col := &r.columns[x]
	last := col.firstOpening
	for last+1 < col.endOpening && r.openings[last+1].depth < depth {
		last++
	}
	o := &r.openings[last]
	top, bottom = int(o.top), int(o.bottom)
	if z < o.floor {
		bottom = min(bottom, r.view.rowAt(o.floor, r.view.focalY/depth))
	}
	if z > o.ceiling {
		top = max(top, r.view.rowAt(o.ceiling, r.view.focalY/depth))
	}
	return top, bottom
}

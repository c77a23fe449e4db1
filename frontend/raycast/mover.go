package raycast

import (
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// relightStep is how far a mover travels before the light on it is baked again.
const relightStep = fixed.One / 8

// mover is a set of tiles that move together.
type mover struct {
	// kinds are its tiles, and cells their places in level.Cells.
	kinds []*tile
	cells []int
	// litAt is the offset for which its light is baked.
	litAt grid.Offset
}

func newMovers(st *stage) []mover {
	movers := make([]mover, len(st.level.Movers))
	if len(movers) == 0 {
		return nil
	}
	for i := range st.tiles {
		if t := &st.tiles[i]; t.mover != 0 {
			m := &movers[t.mover-1]
			m.kinds = append(m.kinds, t)
		}
	}
	for cell, kind := range st.level.Cells {
		if t := &st.tiles[kind]; t.mover != 0 {
			m := &movers[t.mover-1]
			m.cells = append(m.cells, cell)
		}
	}
	return movers
}

// placeMovers puts floors and ceilings where a scene has them.
func (st *stage) placeMovers(offsets []grid.Offset) {
	for i, offset := range offsets[:min(len(offsets), len(st.movers))] {
		m := &st.movers[i]
		for _, t := range m.kinds {
			t.gap = t.rest.moved(offset)
		}
		rounded := grid.Offset{Floor: offset.Floor / relightStep * relightStep, Ceiling: offset.Ceiling / relightStep * relightStep}
		if rounded != m.litAt {
			m.litAt = rounded
			for _, cell := range m.cells {
				st.lightmap.outdate(cell)
			}
		}
	}
}

// litGap returns the gap for which a tile's light is baked.
func (st *stage) litGap(t *tile) gap {
	if t.mover == 0 {
		return t.rest
	}
	return t.rest.moved(st.movers[t.mover-1].litAt)
}

package shared

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// Rewind finds bodies where a distant player saw them, so that what they saw is what they hit.
type Rewind struct {
	ecs.Helper
	bodies   ecs.Filter2[c.Position, c.Body]
	altitude ecs.Read[c.Altitude]
	body     ecs.Read[c.Body]
	past     ecs.Read[c.Past]
	position ecs.Read[c.Position]
	clock    *c.Clock
	crowd    *grid.Crowd
	terrain  *grid.Terrain

	then      *grid.Crowd `ecs:"own"`
	positions []c.Position
	// filledAt and filledFor are the tick and the lag that then was filled for.
	filledAt  c.Ticks
	filledFor uint8
}

// Crowd returns the bodies as they stood some ticks before the last.
func (r *Rewind) Crowd(lag uint8) *grid.Crowd {
	if lag == 0 {
		return r.crowd
	}
	if r.then == nil {
		r.then = grid.NewCrowd(r.terrain.Level)
	}
	if r.filledAt != r.clock.Now || r.filledFor != lag {
		r.filledAt, r.filledFor = r.clock.Now, lag
		r.fill(r.clock.Now - 1 - c.Ticks(lag))
	}
	return r.then
}

// Risen returns how far a body has risen since some ticks before the last.
func (r *Rewind) Risen(e ecs.Entity, lag uint8) fixed.Num {
	past, tick := r.past.Of(e), r.clock.Now-1-c.Ticks(lag)
	if lag == 0 || past == nil || past.At(tick).IsZero() {
		return 0
	}
	return r.altitude.Of(e).Z - *past.Z(tick)
}

func (r *Rewind) fill(tick c.Ticks) {
	r.then.Clear()
	for b := r.bodies.Blocks(); b.Next(); {
		entities := b.Entities()
		r.positions = append(r.positions[:0], r.position.All(&b)...)
		for i, e := range entities {
			if past := r.past.Of(e); past != nil && r.terrain.Inside(*past.At(tick)) {
				r.positions[i].Vec = *past.At(tick)
			}
		}
		r.then.Add(entities, r.positions, r.body.All(&b))
	}
}

package shared

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
	"ttyrant/world/scene"
)

// Muster puts a party's players down around one place.
type Muster struct {
	ecs.Helper
	player     ecs.Read[c.Player]
	checkpoint *c.Checkpoint
	terrain    *grid.Terrain
	footing    *Footing
	placer     *Placer
}

// Checkpoint returns the place and the direction of the last checkpoint, or else of the level's start.
func (m *Muster) Checkpoint() (fixed.Vec, fixed.Angle) {
	if m.checkpoint.Number == 0 {
		return m.terrain.Start, m.terrain.Facing
	}
	return m.checkpoint.At, m.checkpoint.Facing
}

// ToCheckpoint moves a player there.
func (m *Muster) ToCheckpoint(player ecs.Entity) {
	at, facing := m.Checkpoint()
	m.To(player, at, facing)
}

// To moves a player to a spot of their own near a place, so that a party does not stand in a heap.
func (m *Muster) To(player ecs.Entity, at fixed.Vec, facing fixed.Angle) {
	m.placer.Place(player, m.beside(at, facing, int(m.player.Of(player).Seat)), facing)
}

// OpenView returns a facing as it is, unless a wall is close ahead. Then it returns the longest view,
// and of those that are long enough, the nearest to straight back.
func (m *Muster) OpenView(at fixed.Vec, facing fixed.Angle) fixed.Angle {
	const tooClose, longEnough, turn = 2 * fixed.One, 8 * fixed.One, fixed.QuarterTurn / 4
	eye := m.terrain.Above(at, scene.EyeHeight)
	view := func(angle fixed.Angle) fixed.Num {
		far := grid.Point{Vec: at.Add(angle.Unit().Scale(longEnough)), Z: eye.Z}
		impact := m.terrain.Trace(eye, far, grid.Solid|grid.Opaque)
		if !impact.Blocked {
			return longEnough
		}
		return impact.End(at, far.Vec).Sub(at).Len()
	}
	if view(facing) > tooClose {
		return facing
	}
	best, back := facing, facing+fixed.HalfTurn
	for aside := fixed.Angle(0); aside < fixed.HalfTurn; aside += turn {
		for _, angle := range [...]fixed.Angle{back + aside, back - aside} {
			if view(angle) > view(best) {
				best = angle
			}
		}
	}
	return best
}

func (m *Muster) beside(at fixed.Vec, facing fixed.Angle, seat int) fixed.Vec {
	const inARing, gap = 6, fixed.One * 3 / 4
	if seat == 0 {
		return at
	}
	ring, place := 1+(seat-1)/inARing, (seat-1)%inARing
	angle := facing + fixed.QuarterTurn + fixed.HalfTurn*fixed.Angle(place%2) + fixed.HalfTurn/3*fixed.Angle(place/2)
	to, _ := m.terrain.Slide(at, angle.Unit().Scale(gap*fixed.Num(ring)), fixed.One/4)
	rise := m.terrain.SpanAt(to).Floor - m.terrain.SpanAt(at).Floor
	sameGround := rise.Abs() <= grid.StepHeight && m.terrain.At(to.Tile()).Mover == m.terrain.At(at.Tile()).Mover
	if !sameGround || !m.footing.Harmless(to) || m.terrain.Under(to, grid.Cluttered) {
		return at
	}
	return to
}

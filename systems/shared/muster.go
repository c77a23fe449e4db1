package shared

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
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

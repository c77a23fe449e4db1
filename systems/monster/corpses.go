package monster

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// corpseFinder finds the corpses that can be raised.
type corpseFinder struct {
	ecs.Helper
	corpses  ecs.Filter[c.Corpse]
	corpse   ecs.Read[c.Corpse]
	kind     ecs.Read[c.Kind]
	position ecs.Read[c.Position]
	clock    *c.Clock
	rules    *rules.Rules
	terrain  *grid.Terrain

	// index holds the corpses by tile. The first search after reset fills it.
	index  *grid.Crowd `ecs:"own"`
	filled bool
	found  []shared.Target
}

// reset begins a system's searches. Corpses may have come and gone since the last one's.
func (f *corpseFinder) reset() { f.filled = false }

// fill indexes the corpses of monsters. A boss stays dead, and so does one who raises.
func (f *corpseFinder) fill() {
	if f.index == nil {
		f.index = grid.NewCrowd(f.terrain.Level)
	}
	f.index.Clear()
	for q := f.corpses.Query(); q.Next(); {
		position, id := *f.position.At(q), f.kind.At(q).Monster
		if id != 0 && f.rules.Monsters[id].Boss == nil && !f.rules.Raises(id) && f.terrain.Inside(position.Vec) {
			f.index.Add([]ecs.Entity{q.Entity()}, []c.Position{position}, []c.Body{{}})
		}
	}
	f.filled = true
}

// raisable returns the corpses that a raising would reach, nearest first.
func (f *corpseFinder) raisable(from fixed.Vec, raise *c.Raise) []shared.Target {
	const fallTime = c.TicksPerSecond
	if !f.filled {
		f.fill()
	}
	f.found = f.found[:0]
	for corpse := range f.index.Near(from, raise.Radius) {
		if from.Within(corpse.At, raise.Radius) && !f.clock.Before(f.corpse.Of(corpse.Entity).DiedAt+fallTime) {
			distance := corpse.At.Sub(from).LenSquared()
			f.found = append(f.found, shared.Target{Entity: corpse.Entity, At: corpse.At, Distance: distance, Serial: uint32(len(f.found))})
		}
	}
	// Sight costs most, so it is tested last, and only until there are enough.
	reached := f.found[:0]
	for _, corpse := range shared.Nearest(f.found, len(f.found)) {
		if len(reached) == int(raise.Count) {
			break
		}
		if !f.terrain.Under(corpse.At, grid.Solid) && f.terrain.Clear(from, corpse.At) {
			reached = append(reached, corpse)
		}
	}
	return reached
}

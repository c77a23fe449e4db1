package monster

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// Raise brings corpses back to life where they lie.
type Raise struct {
	shots    ecs.Filter2[c.Shot, c.Raise]
	position ecs.Read[c.Position]
	raise    ecs.Read[c.Raise]
	shot     ecs.Read[c.Shot]
	corpses  *corpseFinder
	reviver  *reviver
}

// Update implements ecs.System.
func (s *Raise) Update() {
	for q := s.shots.Query(); q.Next(); {
		if !s.shot.At(q).Ended {
			continue
		}
		for _, corpse := range s.corpses.raisable(s.position.At(q).Vec, s.raise.At(q)) {
			s.reviver.revive(corpse.Entity, corpse.At, true)
		}
	}
}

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

	found []shared.Target
}

// raisable returns the corpses that a raising would reach. A boss stays dead, and so does one who raises.
func (f *corpseFinder) raisable(from fixed.Vec, raise *c.Raise) []shared.Target {
	const fallTime = c.TicksPerSecond
	f.found = f.found[:0]
	for q := f.corpses.Query(); q.Next(); {
		at, id := f.position.At(q).Vec, f.kind.At(q).Monster
		if id == 0 || !from.Within(at, raise.Radius) || f.clock.Before(f.corpse.At(q).DiedAt+fallTime) {
			continue
		}
		if f.rules.Monsters[id].Boss != nil || f.rules.Raises(id) {
			continue
		}
		if !f.terrain.Under(at, grid.Solid) && f.terrain.Clear(from, at) {
			f.found = append(f.found, shared.Target{Entity: q.Entity(), At: at, Distance: at.Sub(from).LenSquared(), Serial: uint32(len(f.found))})
		}
	}
	return shared.Nearest(f.found, int(raise.Count))
}

// reviver turns corpses back into monsters.
type reviver struct {
	ecs.Helper
	commands ecs.Commands
	kind     ecs.Read[c.Kind]
	origin   ecs.Read[c.Origin]
	brain    ecs.Write[c.Brain]
	corpse   ecs.Write[c.Corpse]
	notices  ecs.Send[event.Notice]
	spawner  *shared.Spawner
}

func (r *reviver) revive(corpse ecs.Entity, at fixed.Vec, awake bool) {
	monster := r.spawner.Monster(r.kind.Of(corpse).Monster, at, *r.origin.Of(corpse), awake)
	r.brain.In(monster).Deaf = !awake
	// Until it is gone, nothing else must raise it too.
	*r.corpse.Of(corpse) = c.Corpse{DiedAt: c.Forever}
	r.commands.Despawn(corpse)
	r.notices.Push(event.Notice{Kind: event.Appeared, At: at})
}

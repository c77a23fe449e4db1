package systems

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// raise brings corpses back to life where they lie.
type raise struct {
	*World
	shots ecs.Filter
}

func newRaise(w *World) raise { return raise{w, w.Filter(w.Shot, w.Raise)} }

func (s raise) Update() {
	for q := s.shots.Query(); q.Next(); {
		if s.Shot.At(q).Ended {
			for _, corpse := range s.raisable(s.Position.At(q).Vec, s.Raise.At(q)) {
				s.revive(corpse.entity, corpse.at)
			}
		}
	}
}

// raisable returns the corpses that a raising would reach. A boss stays dead, and so does one who raises.
func (w *World) raisable(from fixed.Vec, raise *c.Raise) []target {
	const settles = c.TicksPerSecond
	w.found = w.found[:0]
	for q := w.Corpses.Query(); q.Next(); {
		at, id := w.Position.At(q).Vec, w.Kind.At(q).Monster
		if id != 0 && from.Within(at, raise.Radius) && !w.before(w.Corpse.At(q).DiedAt+settles) &&
			w.Rules.Monsters[id].Boss == nil && !w.Raises(id) &&
			!w.Terrain.Under(at, grid.Solid) && w.Terrain.Clear(from, at) {
			w.found = append(w.found, target{q.Entity(), at, at.Sub(from).LenSquared(), uint32(len(w.found))})
		}
	}
	return w.nearest(int(raise.Count))
}

// Raises reports whether a kind of monster has an attack that raises corpses.
func (w *World) Raises(id c.MonsterID) bool {
	attacks := w.Rules.Monsters[id].Attacks
	return attacks != nil && slices.ContainsFunc(attacks[:], func(option c.AttackOption) bool {
		return w.Rules.Weapons[option.Weapon].Raise != nil
	})
}

// revive turns a corpse back into its monster, at some place.
func (w *World) revive(corpse ecs.Entity, at fixed.Vec) {
	w.spawnMonster(w.Kind.Of(corpse).Monster, at, *w.Origin.Of(corpse), true)
	// Until it is gone, nothing else must raise it too.
	*w.Corpse.Of(corpse) = c.Corpse{DiedAt: c.Forever}
	w.Despawn(corpse)
	w.Arrivals.Push(Arrival{at})
}

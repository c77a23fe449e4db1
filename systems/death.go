package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
)

// death replaces what was killed with its corpse, sets off what its death sets off, and ends a level that nobody survives.
type death struct {
	*World
	groups ecs.Filter
}

func newDeath(w *World) death { return death{w, w.Filter(w.Group)} }

func (s death) Update() {
	for _, death := range s.Deaths.All() {
		e := death.Victim
		if death.Kind.Player != 0 {
			if survivor, _ := s.nearestPlayer(death.At); survivor.IsZero() && s.Clock.Outcome == c.Playing && !s.hasLives(e) {
				s.Clock.Outcome = c.Dead
			}
			continue
		}
		if signal := s.Signal.Of(e); signal != nil {
			s.Signals.Push(Signal{Word: signal.Send})
		}
		if origin := s.Origin.Of(e); origin != nil && origin.Group != 0 {
			s.leave(origin.Group)
		}
		if s.Boss.Of(e) != nil {
			s.Clock.Respawning = false
		}
		if death.Kind.Prop != 0 {
			s.unclutter(s.Position.Of(e).Vec)
		}
		s.bury(e, death.Kind)
		s.Despawn(e)
	}
}

// unclutter frees a destroyed prop's tile, unless another still stands on it.
func (s death) unclutter(at fixed.Vec) {
	for other := range s.Crowd.Near(at, 0) {
		if e := other.Entity; s.Kind.Of(e).Prop != 0 && (s.Life.Of(e) == nil || s.Living(e)) {
			return
		}
	}
	s.clutter(at, false)
}

// leave takes one monster from a group, whose last sends its signal.
func (s death) leave(signal c.Word) {
	for q := s.groups.Query(); q.Next(); {
		if group := s.Group.At(q); group.Signal == signal {
			if group.Left--; group.Left == 0 {
				s.Signals.Push(Signal{Word: signal})
				s.Despawn(q.Entity())
			}
		}
	}
}

func (s death) bury(e ecs.Entity, kind c.Kind) {
	// Where waves or summons never stop, corpses cannot last.
	const lastsAmongWaves = 20 * c.TicksPerSecond
	corpse := s.spawnAt(asCorpse, kind, s.Position.Of(e).Vec)
	s.Corpse.In(corpse).DiedAt = s.Clock.Now
	summoned := kind.Monster != 0 && s.Origin.Of(e).Home.IsZero()
	if s.Terrain.Waves != nil || summoned {
		s.Expiry.In(corpse).At = s.after(lastsAmongWaves)
	}
	if kind.Monster == 0 {
		return
	}
	*s.Facing.In(corpse) = *s.Facing.Of(e)
	*s.Origin.In(corpse) = c.Origin{Home: s.Origin.Of(e).Home, Risen: true}
	if s.Clock.Respawning && s.Boss.Of(e) == nil && !summoned {
		spread := int(max(s.Tuning.RespawnMax-s.Tuning.RespawnMin, 0))
		s.Corpse.In(corpse).RespawnAt = s.after(s.Tuning.RespawnMin + c.Ticks(s.Clock.Rand.Below(spread+1)))
	}
}

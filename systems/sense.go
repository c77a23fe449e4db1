package systems

import (
	"math"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

const (
	// thinkEvery is the ticks between a monster's thoughts.
	thinkEvery = 6
	// longestPause bounds the longer wait of one that is too far from its target to see it.
	longestPause = 30
)

// sense moves each monster whose turn it is between its states, and queues a
// Thought for steer and attack. For the others it costs one comparison.
type sense struct {
	*World
	chasers ecs.Filter
}

func newSense(w *World) sense { return sense{w, w.Filter(w.Brain, w.Chase)} }

func (s sense) Update() {
	now := s.Clock.Now
	for b := s.chasers.Blocks(); b.Next(); {
		entities, brains, positions := b.Entities(), s.Brain.All(&b), s.Position.All(&b)
		chases, conditions, bodies := s.Chase.All(&b), s.Condition.All(&b), s.Body.All(&b)
		for i := range brains {
			if brains[i].Next <= now {
				speed := chases[i].Speed.Mul(conditions[i].Speed).Mul(s.Difficulty.Speed)
				thought := Thought{Monster: entities[i], Target: brains[i].Target, At: positions[i].Vec, Radius: bodies[i].Radius, Speed: speed}
				s.think(&thought, &brains[i], &chases[i], conditions[i].Stunned)
			}
		}
	}
}

func (s sense) think(thought *Thought, brain *c.Brain, chase *c.Chase, stunned bool) {
	brain.Next = s.after(thinkEvery)
	switch {
	case stunned:
		brain.State = c.InPain
		return
	case brain.State == c.InPain || brain.State == c.Attacking:
		brain.State = c.Aware
	}
	if s.Clock.Frozen {
		return
	}

	awake := !asleep(brain)
	if awake && s.Living(brain.Target) {
		thought.TargetAt = s.Position.Of(brain.Target).Vec
	} else {
		thought.Target, thought.TargetAt = s.nearestPlayer(thought.At)
	}

	sees := false
	if !thought.Target.IsZero() && thought.At.Within(thought.TargetAt, chase.Sight) {
		sees, thought.Straight = s.sight(thought.At, thought.TargetAt)
	} else {
		// Once a tile is often enough to follow a path.
		ticksATile := c.Ticks(c.TicksPerSecond * fixed.One / max(thought.Speed, fixed.One))
		brain.Next = s.after(min(max(ticksATile, thinkEvery), longestPause))
	}
	switch {
	case sees:
		if !awake {
			s.wake(thought.Monster, thought.Target)
		}
		brain.State, brain.Target, brain.Alerted = c.Aware, thought.Target, s.Clock.Now
		s.spot(thought.Target)
	case awake:
		brain.Target = thought.Target
		brain.State = s.lost(brain, chase)
	}
	if thought.State = brain.State; thought.State != c.Dormant {
		s.Thoughts.Push(*thought)
	}
}

// sight reports whether one point is seen from another, and whether it can be walked to in a line.
func (s sense) sight(from, to fixed.Vec) (sees, straight bool) {
	stop := s.Terrain.Cast(from, to, grid.Opaque|grid.Barred|grid.Cluttered)
	if !stop.Blocked {
		return true, true
	}
	return !s.Terrain.Is(stop.X, stop.Y, grid.Opaque) && s.Terrain.Clear(from, to), false
}

// lost returns the state of a monster that cannot see its target.
func (s sense) lost(brain *c.Brain, chase *c.Chase) c.BrainState {
	trail := s.Trail.Of(brain.Target)
	if trail == nil {
		// A grudge against another monster lasts only while it is in sight.
		brain.Target = ecs.Entity{}
		return c.Hunting
	}
	if s.before(max(brain.Alerted, trail.At) + chase.Patience) {
		return c.Hunting
	}
	return c.Wandering
}

// nearestPlayer returns the living player nearest to a point, or the zero Entity.
func (w *World) nearestPlayer(to fixed.Vec) (nearest ecs.Entity, at fixed.Vec) {
	least := int64(math.MaxInt64)
	for player := range w.livingPlayers {
		if there := w.Position.Of(player).Vec; there.Sub(to).LenSquared() < least {
			nearest, at, least = player, there, there.Sub(to).LenSquared()
		}
	}
	return nearest, at
}

// spot tells all the monsters where a player is now.
func (w *World) spot(e ecs.Entity) {
	if trail := w.Trail.Of(e); trail != nil {
		*trail = c.Trail{Known: w.Position.Of(e).Vec, At: w.Clock.Now}
	}
}

// asleep reports whether a monster is after nobody.
func asleep(brain *c.Brain) bool { return brain.State == c.Dormant || brain.State == c.Wandering }

// wake sets a dormant or wandering monster after a target, with a cry. It does nothing to any other.
func (w *World) wake(monster, target ecs.Entity) {
	brain := w.Brain.Of(monster)
	if brain != nil && asleep(brain) && w.Chase.Of(monster) != nil {
		w.rouse(brain, target)
		w.playFrom(w.Sound.Of(monster).Wake, monster)
	}
}

// rouse makes a brain hunt. Its first attack comes after a moment of its own, so that a pack does not fire as one.
func (w *World) rouse(brain *c.Brain, target ecs.Entity) {
	const quickest, spread = 15, 45
	brain.State, brain.Target, brain.Alerted = c.Hunting, target, w.Clock.Now
	brain.RestUntil = w.after(quickest + c.Ticks(w.Clock.Rand.Below(spread)))
	w.spot(target)
}

// halt stops a monster in a state that lasts a given time.
func (w *World) halt(monster ecs.Entity, state c.BrainState, lasts c.Ticks) {
	brain := w.Brain.Of(monster)
	brain.State, brain.Next = state, w.after(lasts)
	w.Velocity.Of(monster).Vec = fixed.Vec{}
}

package monster

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// longestPause bounds the wait between the thoughts of a monster that is too far from its target to see it.
const longestPause = 30

// Sense moves each monster whose turn it is between its states, and queues a
// Thought for Steer and Attack. For the others it costs one comparison.
type Sense struct {
	chasers    ecs.Filter2[c.Brain, c.Chase]
	monsters   ecs.Filter[c.Brain]
	allegiance ecs.Read[c.Allegiance]
	altitude   ecs.Read[c.Altitude]
	body       ecs.Read[c.Body]
	chase      ecs.Read[c.Chase]
	condition  ecs.Read[c.Condition]
	life       ecs.Read[c.Life]
	phases     ecs.Read[c.Phases]
	position   ecs.Read[c.Position]
	trail      ecs.Read[c.Trail]
	brain      ecs.Write[c.Brain]
	velocity   ecs.Write[c.Velocity]
	thoughts   ecs.Send[event.Thought]
	clock      *c.Clock
	difficulty *rules.Difficulty
	terrain    *grid.Terrain
	heights    *shared.Heights
	minds      *shared.Minds
	phased     *shared.Phased
	players    *shared.Players
	targets    *shared.Targets

	// quarry is the last target that was looked up in this tick. Most monsters have the same one.
	quarry quarry
}

// quarry is what a monster needs to know of its target.
type quarry struct {
	entity ecs.Entity
	eye    grid.Point
	radius fixed.Num
	alive  bool
	// spotted is set once the others have been told where it is.
	spotted bool
}

// Update implements ecs.System.
func (s *Sense) Update() {
	now := s.clock.Now
	s.quarry = quarry{}
	for b := s.chasers.Blocks(); b.Next(); {
		entities, brains, positions := b.Entities(), s.brain.All(&b), s.position.All(&b)
		conditions, allegiances, altitudes := s.condition.All(&b), s.allegiance.All(&b), s.altitude.All(&b)
		hasPhases := s.phases.All(&b) != nil
		for i := range brains {
			if brains[i].Next > now {
				continue
			}
			prefab := b.Prefab(i)
			body, chase := s.body.For(prefab), s.chase.For(prefab)
			thought := event.Thought{
				Monster: entities[i],
				Target:  brains[i].Target,
				Prefab:  prefab,
				At:      positions[i].Vec,
				Radius:  body.Radius,
				Gait:    grid.GaitOf(body),
				Speed:   chase.Speed,
				Side:    brains[i].Side,
				Ally:    !allegiances[i].WithMonsters(),
			}
			if hasPhases {
				s.notePhase(&thought)
			}
			thought.Speed = thought.Speed.Mul(conditions[i].Speed).Mul(s.difficulty.Speed)
			s.think(&thought, &brains[i], chase, altitudes[i].Z, conditions[i].Stunned)
		}
	}
}

func (s *Sense) notePhase(thought *event.Thought) {
	thought.Phase = s.phased.Phase(thought.Monster)
	if thought.Phase != nil {
		thought.Speed = thought.Phase.Speed
	}
}

func (s *Sense) think(thought *event.Thought, brain *c.Brain, chase *c.Chase, z fixed.Num, stunned bool) {
	brain.Next = s.clock.After(shared.ThinkEvery)
	switch {
	case stunned:
		brain.State = c.InPain
		return
	case brain.State == c.InPain || brain.State == c.Attacking:
		brain.State = c.Aware
	}
	if s.clock.Frozen {
		return
	}
	if thought.Ally {
		s.thinkAsAlly(thought, brain, chase, z)
		return
	}

	awake := !brain.Idle()
	if awake && s.lookUp(brain.Target).alive {
		thought.TargetAt = s.quarry.eye.Vec
	} else {
		thought.Target, thought.TargetAt = s.players.Nearest(thought.At)
	}
	sees := false
	if !thought.Target.IsZero() && thought.At.Within(thought.TargetAt, chase.Sight) {
		sees, thought.Straight = s.sight(thought, z)
	} else {
		// Once a tile is often enough to follow a path.
		ticksATile := c.Ticks(c.TicksPerSecond * fixed.One / max(thought.Speed, fixed.One))
		brain.Next = s.clock.After(min(max(ticksATile, shared.ThinkEvery), longestPause))
	}

	switch {
	case sees:
		if !awake {
			s.minds.Wake(thought.Monster, thought.Target)
		}
		brain.State = c.Aware
		brain.Target = thought.Target
		brain.Alerted = s.clock.Now
		s.spotQuarry()
	case awake:
		brain.Target = thought.Target
		brain.State = s.stateOutOfSight(brain, chase)
	}
	thought.State = brain.State
	if thought.State != c.Dormant {
		s.send(thought, brain)
	}
}

func (s *Sense) send(thought *event.Thought, brain *c.Brain) {
	thought.Rested = !s.clock.Before(brain.RestUntil)
	s.thoughts.Push(*thought)
}

// lookUp makes an entity the quarry.
func (s *Sense) lookUp(e ecs.Entity) *quarry {
	if e != s.quarry.entity {
		s.quarry = s.describe(e)
	}
	return &s.quarry
}

func (s *Sense) describe(e ecs.Entity) quarry {
	if !s.life.Of(e).Alive() {
		return quarry{entity: e}
	}
	return quarry{entity: e, eye: s.heights.Eye(e), radius: s.body.Of(e).Radius, alive: true}
}

func (s *Sense) spotQuarry() {
	if !s.quarry.spotted {
		s.quarry.spotted = true
		s.minds.Spot(s.quarry.entity)
	}
}

// thinkAsAlly goes for the nearest enemy in sight, and with none makes for the nearest player.
func (s *Sense) thinkAsAlly(thought *event.Thought, brain *c.Brain, chase *c.Chase, z fixed.Num) {
	side := c.Source{Owner: thought.Monster, Team: s.allegiance.Of(thought.Monster).Team}
	enemy, found := s.targets.Seek(&side, grid.Point{Vec: thought.At, Z: z + scene.EyeHeight}, shared.Search{Range: chase.Sight})
	thought.State, thought.Target, thought.TargetAt = c.Aware, enemy.Entity, enemy.At
	if !found {
		thought.State = c.Hunting
		thought.Target, thought.TargetAt = s.players.Nearest(thought.At)
	}
	if !thought.Target.IsZero() {
		_, thought.Straight = s.sight(thought, z)
	}
	brain.State = thought.State
	brain.Target = thought.Target
	brain.Alerted = s.clock.Now
	s.send(thought, brain)
}

// sight reports whether a monster that stands at z sees its target, and whether it can walk to it in a line.
func (s *Sense) sight(thought *event.Thought, z fixed.Num) (sees, straight bool) {
	eye := grid.Point{Vec: thought.At, Z: z + scene.EyeHeight}
	target := s.lookUp(thought.Target)
	thought.TargetRadius = target.radius
	line := s.terrain.Trace(eye, grid.Point{Vec: thought.TargetAt, Z: target.eye.Z}, grid.Opaque)
	obstacles := grid.Barred | grid.Cluttered
	if !thought.Gait.Flies {
		obstacles |= grid.Ledge
	}
	return !line.Blocked, !line.Blocked && line.Crossed&obstacles == 0
}

func (s *Sense) stateOutOfSight(brain *c.Brain, chase *c.Chase) c.BrainState {
	trail := s.trail.Of(brain.Target)
	if trail == nil {
		// A fight with another monster lasts only while that one is in sight.
		brain.Target = ecs.Entity{}
		return c.Hunting
	}
	if s.clock.Before(max(brain.Alerted, trail.At) + chase.Patience) {
		return c.Hunting
	}
	return c.Wandering
}

// Restore implements plugin.Restorer. It stops each monster that has lost its Chase.
func (s *Sense) Restore() (err error) {
	for q := s.monsters.Query(); q.Next(); {
		if s.brain.At(q).State > c.InPain {
			err = ecs.ErrDamaged
		}
		if s.chase.At(q) == nil {
			s.brain.At(q).State = c.Dormant
			s.velocity.At(q).Vec = fixed.Vec{}
		}
	}
	return err
}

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
	minds      *shared.Minds
	phased     *shared.Phased
	players    *shared.Players
	targets    *shared.Targets
}

// Update implements ecs.System.
func (s *Sense) Update() {
	now := s.clock.Now
	for b := s.chasers.Blocks(); b.Next(); {
		entities, brains, positions := b.Entities(), s.brain.All(&b), s.position.All(&b)
		chases, conditions, bodies := s.chase.All(&b), s.condition.All(&b), s.body.All(&b)
		allegiances, hasPhases := s.allegiance.All(&b), s.phases.Of(entities[0]) != nil
		altitudes := s.altitude.All(&b)
		for i := range brains {
			if brains[i].Next > now {
				continue
			}
			speed := chases[i].Speed
			if hasPhases {
				speed = s.phasedSpeed(entities[i], speed)
			}
			thought := event.Thought{
				Monster: entities[i],
				Target:  brains[i].Target,
				At:      positions[i].Vec,
				Radius:  bodies[i].Radius,
				Gait:    grid.GaitOf(&bodies[i]),
				Speed:   speed.Mul(conditions[i].Speed).Mul(s.difficulty.Speed),
				Ally:    !allegiances[i].WithMonsters(),
			}
			s.think(&thought, &brains[i], &chases[i], altitudes[i].Z, conditions[i].Stunned)
		}
	}
}

func (s *Sense) phasedSpeed(monster ecs.Entity, own fixed.Num) fixed.Num {
	if phase := s.phased.Phase(monster); phase != nil {
		return phase.Speed
	}
	return own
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
	if awake && s.life.Of(brain.Target).Alive() {
		thought.TargetAt = s.position.Of(brain.Target).Vec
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
		s.minds.Spot(thought.Target)
	case awake:
		brain.Target = thought.Target
		brain.State = s.stateOutOfSight(brain, chase)
	}
	thought.State = brain.State
	if thought.State != c.Dormant {
		s.thoughts.Push(*thought)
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
	s.thoughts.Push(*thought)
}

// sight reports whether a monster that stands at z sees its target, and whether it can walk to it in a line.
func (s *Sense) sight(thought *event.Thought, z fixed.Num) (sees, straight bool) {
	eye := grid.Point{Vec: thought.At, Z: z + scene.EyeHeight}
	target := grid.Point{Vec: thought.TargetAt, Z: s.altitude.Of(thought.Target).Z + scene.EyeHeight}
	line := s.terrain.Trace(eye, target, grid.Opaque)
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

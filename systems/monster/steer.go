package monster

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
)

// Steer gives each thinking monster the velocity that it keeps until its next thought.
type Steer struct {
	flank    ecs.Read[c.Flank]
	keepAway ecs.Read[c.KeepAway]
	player   ecs.Read[c.Player]
	strafe   ecs.Read[c.Strafe]
	brain    ecs.Write[c.Brain]
	facing   ecs.Write[c.Facing]
	velocity ecs.Write[c.Velocity]
	thoughts ecs.Receive[event.Thought]
	clock    *c.Clock
	crowd    *grid.Crowd
	terrain  *grid.Terrain
	paths    *shared.Paths
}

// Update implements ecs.System.
func (s *Steer) Update() {
	thoughts := s.thoughts.All()
	for i := range thoughts {
		thought := &thoughts[i]
		way := s.keepApart(thought, s.way(thought))
		if s.terrain.Under(thought.At, grid.NearLedge) && s.straysOverEdge(thought, way) {
			way = fixed.Vec{}
		}
		s.velocity.Of(thought.Monster).Vec = shared.LimitStep(way.Scale(c.PerTick(thought.Speed)))
	}
}

// straysOverEdge reports whether a way leads a walker off a ledge that its path to its target does not.
func (s *Steer) straysOverEdge(thought *event.Thought, way fixed.Vec) bool {
	ahead := thought.At.Add(way.Unit().Scale(fixed.Half))
	drop := s.terrain.SpanAt(thought.At).Floor - s.terrain.SpanAt(ahead).Floor
	if thought.Gait.Flies || drop <= grid.StepHeight || s.terrain.Under(ahead, grid.Solid) {
		return false
	}
	if thought.State == c.Aware && s.player.Of(thought.Target) == nil {
		// No path leads to a monster. A drop toward it will do, unless that ends in a pit below it.
		climb := s.terrain.SpanAt(thought.TargetAt).Floor - s.terrain.SpanAt(ahead).Floor
		return climb > grid.StepHeight || way.Dot(thought.TargetAt.Sub(thought.At)) <= 0
	}
	onPath := thought.At.Add(s.paths.Toward(thought.Target, thought.At, thought.Gait))
	pathDrops := s.terrain.SpanAt(thought.At).Floor-s.terrain.SpanAt(onPath).Floor > grid.StepHeight
	return thought.State == c.Wandering || !pathDrops
}

// way turns a monster, and returns where it would go if it were alone.
func (s *Steer) way(thought *event.Thought) fixed.Vec {
	facing := s.facing.Of(thought.Monster)
	switch thought.State {
	case c.Aware:
		facing.Angle = thought.TargetAt.Sub(thought.At).Angle()
		return s.engage(thought, facing.Angle)
	case c.Hunting:
		if thought.Ally && thought.Straight {
			return follow(thought, facing)
		}
		if way := s.paths.Toward(thought.Target, thought.At, thought.Gait); !way.IsZero() {
			facing.Angle = way.Angle()
			return way
		}
	}
	return s.wander(thought, facing)
}

// follow brings an ally with nobody to fight to its player's side.
func follow(thought *event.Thought, facing *c.Facing) fixed.Vec {
	const closeEnough = 2 * fixed.One
	if thought.At.Within(thought.TargetAt, closeEnough) {
		return fixed.Vec{}
	}
	facing.Angle = thought.TargetAt.Sub(thought.At).Angle()
	return facing.Angle.Unit()
}

// wander ambles on at half speed, and turns now and then or at a wall.
func (s *Steer) wander(thought *event.Thought, facing *c.Facing) fixed.Vec {
	const turnOneIn = 12
	if s.clock.Rand.Below(turnOneIn) == 0 || s.terrain.Under(thought.At.Add(facing.Angle.Unit()), grid.Solid) {
		facing.Angle = s.clock.Rand.Angle()
		return fixed.Vec{}
	}
	return facing.Angle.Unit().Scale(fixed.Half)
}

// engage returns the way for a monster that sees its target, as its components bend it.
func (s *Steer) engage(thought *event.Thought, toward fixed.Angle) fixed.Vec {
	const armsLength = fixed.One / 8
	within := func(distance fixed.Num) bool { return thought.At.Within(thought.TargetAt, distance) }
	side := fixed.Num(thought.Side)
	gap, flank, strafe := s.keepAway.For(thought.Prefab), s.flank.For(thought.Prefab), s.strafe.For(thought.Prefab)
	if phase := thought.Phase; phase != nil {
		gap, flank, strafe = &phase.KeepAway, &phase.Flank, &phase.Strafe
	}
	way := toward.Unit()
	switch {
	case gap != nil && within(gap.Distance*3/4):
		way = way.Scale(-fixed.One * 2 / 3)
	case gap != nil && within(gap.Distance), within(thought.Radius + thought.TargetRadius + armsLength):
		way = fixed.Vec{}
	case !thought.Straight:
		if detour := s.paths.Toward(thought.Target, thought.At, thought.Gait); !detour.IsZero() {
			return detour
		}
	case flank != nil && !within(flank.Until):
		wide := (toward + fixed.Radians(flank.Angle*side)).Unit()
		if !s.terrain.Under(thought.At.Add(wide), grid.Solid) {
			way = wide
		}
	}
	if strafe == nil || strafe.Share == 0 {
		return way
	}
	if s.clock.Now/strafe.Switch%2 == 1 {
		side = -side
	}
	return way.Scale(fixed.One - strafe.Share/2).Add(toward.Unit().Right().Scale(strafe.Share * side))
}

// keepApart bends a way so that the monster neither overlaps its neighbours nor presses on one ahead.
func (s *Steer) keepApart(thought *event.Thought, way fixed.Vec) fixed.Vec {
	// Looking at only a few keeps the cost of a crush linear.
	const mostNeighbours = 4
	var push fixed.Vec
	seen, blocked := 0, false
	for other := range s.crowd.Near(thought.At, max(2*thought.Radius, fixed.Half)) {
		away, room := thought.At.Sub(other.At), thought.Radius+other.Radius
		if away.LenSquared() >= room.Squared() || other.Entity == thought.Monster {
			continue
		}
		if away.IsZero() {
			away = s.clock.Rand.Angle().Unit().Scale(room)
		}
		push = push.Add(away)
		blocked = blocked || away.Dot(way) < -room/4
		seen++
		if seen == mostNeighbours {
			break
		}
	}
	if blocked {
		// It edges sideways instead. That is slow, so it can think less often.
		brain := s.brain.Of(thought.Monster)
		way = way.Add(way.Right().Scale(fixed.Int(int(thought.Side)))).Scale(fixed.One / 3)
		brain.Next = max(brain.Next, s.clock.After(3*shared.ThinkEvery))
	}
	// Dividing by the longer side is as good as a square root here, and cheaper.
	if longest := max(push.X.Abs(), push.Y.Abs()); longest > 0 {
		way = way.Scale(fixed.One * 3 / 4).Add(push.Scale((fixed.One * 2 / 5).Div(longest)))
	}
	return way
}

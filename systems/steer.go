package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// steer gives each thinking monster the velocity that it keeps until its next thought.
type steer struct{ *World }

func (s steer) Update() {
	thoughts := s.Thoughts.All()
	for i := range thoughts {
		thought := &thoughts[i]
		monster := thought.Monster
		facing := s.Facing.Of(monster)
		var way fixed.Vec
		switch thought.State {
		case c.Aware:
			facing.Angle = thought.TargetAt.Sub(thought.At).Angle()
			way = s.engage(thought, facing.Angle)
		case c.Hunting:
			if way = s.follow(thought); !way.IsZero() {
				facing.Angle = way.Angle()
				break
			}
			fallthrough
		default:
			way = s.wander(thought, facing)
		}
		s.Velocity.Of(monster).Vec = limitStep(s.keepApart(thought, way).Scale(c.PerTick(thought.Speed)))
	}
}

// follow returns the way to where a hunted player was last known to be, or zero.
func (s steer) follow(thought *Thought) fixed.Vec {
	player := s.Player.Of(thought.Target)
	if player == nil {
		return fixed.Vec{}
	}
	trail := s.trails[player.Seat]
	trail.Aim(s.Trail.Of(thought.Target).Known)
	return trail.Toward(thought.At)
}

// wander ambles on at half speed, and turns now and then or at a wall.
func (s steer) wander(thought *Thought, facing *c.Facing) fixed.Vec {
	const turnOneIn = 12
	if s.Clock.Rand.Below(turnOneIn) == 0 || s.Terrain.Under(thought.At.Add(facing.Angle.Unit()), grid.Solid) {
		facing.Angle = s.Clock.Rand.Angle()
		return fixed.Vec{}
	}
	return facing.Angle.Unit().Scale(fixed.Half)
}

// engage returns the way for a monster that sees its target, as its components bend it.
func (s steer) engage(thought *Thought, toward fixed.Angle) fixed.Vec {
	const armsLength = fixed.One / 8
	monster := thought.Monster
	within := func(distance fixed.Num) bool { return thought.At.Within(thought.TargetAt, distance) }
	side := fixed.Num(s.Brain.Of(monster).Side)
	way := toward.Unit()

	switch gap, flank := s.KeepAway.Of(monster), s.Flank.Of(monster); {
	case gap != nil && within(gap.Distance*3/4):
		way = way.Scale(-fixed.One * 2 / 3)
	case gap != nil && within(gap.Distance), within(thought.Radius + s.Body.Of(thought.Target).Radius + armsLength):
		way = fixed.Vec{}
	case !thought.Straight:
		if round := s.follow(thought); !round.IsZero() {
			return round
		}
	case flank != nil && !within(flank.Until):
		if wide := (toward + fixed.Radians(flank.Angle*side)).Unit(); !s.Terrain.Under(thought.At.Add(wide), grid.Solid) {
			way = wide
		}
	}
	if strafe := s.Strafe.Of(monster); strafe != nil {
		if s.Clock.Now/strafe.Switch%2 == 1 {
			side = -side
		}
		way = way.Scale(fixed.One - strafe.Share/2).Add(toward.Unit().Right().Scale(strafe.Share * side))
	}
	return way
}

// keepApart bends a way so that the monster neither overlaps its neighbours nor presses on one ahead.
func (s steer) keepApart(thought *Thought, way fixed.Vec) fixed.Vec {
	// Looking at only a few keeps the cost of a crush linear.
	const mostNeighbours = 4
	var push fixed.Vec
	seen, blocked := 0, false
	for other := range s.Crowd.Near(thought.At, max(2*thought.Radius, fixed.Half)) {
		away, room := thought.At.Sub(other.At), thought.Radius+other.Radius
		if away.LenSquared() >= room.Squared() || other.Entity == thought.Monster {
			continue
		}
		if away.IsZero() {
			away = s.Clock.Rand.Angle().Unit().Scale(room)
		}
		push = push.Add(away)
		blocked = blocked || away.Dot(way) < -room/4
		if seen++; seen == mostNeighbours {
			break
		}
	}
	switch {
	case seen == 0:
		return way
	case blocked:
		// Sidle round it instead. That is slow, so there is less to think about.
		brain := s.Brain.Of(thought.Monster)
		way = way.Add(way.Right().Scale(fixed.Int(int(brain.Side)))).Scale(fixed.One / 3)
		brain.Next = max(brain.Next, s.after(3*thinkEvery))
	}
	// Dividing by the longer side is as good as a square root here, and cheaper.
	if longest := max(push.X.Abs(), push.Y.Abs()); longest > 0 {
		way = way.Scale(fixed.One * 3 / 4).Add(push.Scale((fixed.One * 2 / 5).Div(longest)))
	}
	return way
}

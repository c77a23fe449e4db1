package pilot

import (
	"maps"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/shared"
)

const (
	// noviceReaction is the time from seeing or hearing something to acting on it: 0.4 s.
	noviceReaction c.Ticks = 24
	// noviceMemory is how long it keeps track of something that moves out of its senses.
	noviceMemory c.Ticks = 90
	// screenHalfView is half the width of the picture in a small window: 40°.
	screenHalfView = fixed.HalfTurn / 9 * 2
	// halfView bounds where it keeps track of missiles.
	halfView   = fixed.HalfTurn / 18 * 5
	sightRange = 12 * fixed.One
	// footstepRange is how near a monster that is awake must be to be heard.
	footstepRange = 3 * fixed.One
)

// sighting is a time during which something has been seen or heard.
type sighting struct{ first, last c.Ticks }

// perceive notes what is on the screen or can be heard now, and forgets what has long been neither.
func (n *Novice) perceive() {
	now := n.clock.Now
	maps.DeleteFunc(n.sightings, func(e ecs.Entity, s sighting) bool {
		return !n.commands.Alive(e) || now > s.last+noviceMemory && n.velocity.Of(e) != nil
	})
	for body := range n.crowd.Near(n.at, sightRange) {
		if n.isFoe(body.Entity) && (n.inView(body.At) && n.sees(body.Entity) || n.hears(n.brain.Of(body.Entity), body.At)) {
			n.note(body.Entity)
		}
	}
	for q := n.items.Query(); q.Next(); {
		if n.seesThing(q.Entity()) {
			n.note(q.Entity())
		}
	}
	for q := n.shots.Query(); q.Next(); {
		if n.seesThing(q.Entity()) {
			n.note(q.Entity())
		}
	}
}

func (n *Novice) inView(at fixed.Vec) bool {
	return at.Within(n.at, sightRange) && at.Sub(n.at).Angle().Off(n.view.Angle) <= screenHalfView
}

// seesThing reports whether an item or a missile is on the screen, and not hidden by a wall, a ledge or a lintel.
func (n *Novice) seesThing(e ecs.Entity) bool {
	return n.inView(n.position.Of(e).Vec) && n.terrain.Sees(n.heights.Eye(n.me), n.heights.Above(e, shared.MuzzleHeight))
}

func (n *Novice) hears(brain *c.Brain, at fixed.Vec) bool {
	if brain == nil {
		return at.Within(n.at, footstepRange)
	}
	return brain.State == c.Attacking || !brain.Idle() && at.Within(n.at, footstepRange)
}

func (n *Novice) note(e ecs.Entity) {
	s, known := n.sightings[e]
	if !known {
		s.first = n.clock.Now
	}
	s.last = n.clock.Now
	n.sightings[e] = s
}

func (n *Novice) hasNoticed(e ecs.Entity) bool {
	s, known := n.sightings[e]
	return known && n.clock.Now >= s.first+noviceReaction
}

// estimate is where a novice believes its enemy to be.
type estimate struct {
	of ecs.Entity
	// velocity is per tick.
	at, velocity fixed.Vec
	made         c.Ticks
}

// locateEnemy returns where the enemy seems to be. It looks anew once in each reaction time,
// and is wrong by up to 3° and a quarter of the way that it has yet to turn.
func (n *Novice) locateEnemy() fixed.Vec {
	const leastError = fixed.HalfTurn / 60
	if n.estimate.of != n.enemy || n.clock.Now >= n.estimate.made+noviceReaction {
		offset := n.position.Of(n.enemy).Sub(n.at)
		most := leastError + offset.Angle().Off(n.view.Angle)/4
		angle := offset.Angle() - most + fixed.Angle(n.random.Below(int(2*most)))
		n.estimate = estimate{of: n.enemy, at: n.at.Add(angle.Unit().Scale(offset.Len())), made: n.clock.Now}
		if velocity := n.velocity.Of(n.enemy); velocity != nil {
			n.estimate.velocity = velocity.Vec
		}
	}
	elapsed := fixed.Int(int(n.clock.Now - n.estimate.made))
	return n.estimate.at.Add(n.estimate.velocity.Scale(elapsed))
}

package shared

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/plugin"
)

// ThinkEvery is the ticks between a monster's thoughts.
const ThinkEvery = 6

// Minds wakes and halts monsters.
type Minds struct {
	ecs.Helper
	chase    ecs.Read[c.Chase]
	position ecs.Read[c.Position]
	brain    ecs.Write[c.Brain]
	trail    ecs.Write[c.Trail]
	velocity ecs.Write[c.Velocity]
	notices  ecs.Send[event.Notice]
	clock    *c.Clock
}

// Declare implements plugin.Declarer.
func (*Minds) Declare(d *plugin.Declarations) { plugin.Needs[c.Player, c.Trail](d) }

// Spot tells all the monsters where a player is now.
func (m *Minds) Spot(player ecs.Entity) {
	if trail := m.trail.Of(player); trail != nil {
		*trail = c.Trail{Known: m.position.Of(player).Vec, At: m.clock.Now}
	}
}

// Wake sets a dormant or wandering monster after a target. It does nothing to any other.
func (m *Minds) Wake(monster, target ecs.Entity) {
	brain := m.brain.Of(monster)
	if brain != nil && brain.Idle() && m.chase.Of(monster) != nil {
		m.StartHunt(brain, target)
		m.notices.Push(event.Notice{Kind: event.Woke, Who: monster, At: m.position.Of(monster).Vec})
	}
}

// StartHunt sets a brain after a target. Its first attack comes after a random delay, so that a pack does not fire as one.
func (m *Minds) StartHunt(brain *c.Brain, target ecs.Entity) {
	const quickest, spread = 15, 45
	brain.State = c.Hunting
	brain.Target = target
	brain.Alerted = m.clock.Now
	brain.RestUntil = m.clock.After(quickest + c.Ticks(m.clock.Rand.Below(spread)))
	m.Spot(target)
}

// Halt stops a monster, in a state that lasts a given time.
func (m *Minds) Halt(monster ecs.Entity, state c.BrainState, lasts c.Ticks) {
	brain := m.brain.Of(monster)
	brain.State = state
	brain.Next = m.clock.After(lasts)
	m.velocity.Of(monster).Vec = fixed.Vec{}
}

// AttackHold keeps a monster from thinking through the next tick. Once nothing renews it, the attack is over.
const AttackHold = 2

// KeepAttacking holds a monster in its attack.
func (m *Minds) KeepAttacking(monster ecs.Entity) { m.Halt(monster, c.Attacking, AttackHold) }

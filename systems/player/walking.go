package player

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/shared"
)

// Walking turns each player's Intent into a velocity.
type Walking struct {
	walkers   ecs.Filter[c.Walk]
	breath    ecs.Read[c.Breath]
	condition ecs.Read[c.Condition]
	facing    ecs.Read[c.Facing]
	fires     ecs.Read[c.Fires]
	intent    ecs.Read[c.Intent]
	player    ecs.Read[c.Player]
	stamina   ecs.Read[c.Stamina]
	walk      ecs.Read[c.Walk]
	weapon    ecs.Read[c.Weapon]
	velocity  ecs.Write[c.Velocity]
}

// Update implements ecs.System.
func (s *Walking) Update() {
	for q := s.walkers.Query(); q.Next(); {
		walk, intent := s.walk.At(q), s.intent.At(q)
		push := fixed.Vec{X: share(intent.Forward), Y: share(intent.Strafe)}
		if push.LenSquared() > fixed.One.Squared() {
			push = push.Unit()
		}
		push = push.Scale(s.pace(q))
		ahead := s.facing.At(q).Angle.Unit()
		forward := ahead.Scale(c.PerTick(walk.Speed.Mul(push.X)))
		sideways := ahead.Right().Scale(c.PerTick(walk.Strafe.Mul(push.Y)))
		s.velocity.At(q).Vec = shared.LimitStep(forward.Add(sideways))
	}
}

// pace returns what a player's speed is multiplied by.
func (s *Walking) pace(q *ecs.Query) fixed.Num {
	condition := s.condition.At(q)
	if condition.Stunned {
		return 0
	}
	pace := condition.Speed
	if stamina := s.stamina.At(q); stamina != nil && s.breath.At(q).Sprinting {
		pace = pace.Mul(stamina.Sprint)
	}
	holding := s.player.At(q).Holding
	if weapon := s.weapon.Of(holding); weapon != nil && weapon.Cooldown > 0 {
		pace = pace.Mul(s.fires.Of(holding).InUse(weapon).Trigger.Move)
	}
	return pace
}

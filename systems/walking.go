package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
)

// walking turns each player's Intent into a velocity.
type walking struct{ *World }

func (s walking) Update() {
	for _, player := range s.Players {
		walk, intent := s.Walk.Of(player), s.Intent.Of(player)
		if walk == nil {
			continue
		}
		push := fixed.Vec{X: share(intent.Forward), Y: share(intent.Strafe)}
		if push.LenSquared() > fixed.One.Squared() {
			push = push.Unit()
		}
		push = push.Scale(s.pace(player))
		ahead := s.Facing.Of(player).Angle.Unit()
		step := ahead.Scale(c.PerTick(walk.Speed.Mul(push.X))).Add(ahead.Right().Scale(c.PerTick(walk.Strafe.Mul(push.Y))))
		s.Velocity.Of(player).Vec = limitStep(step)
	}
}

// pace returns what a player's speed is multiplied by.
func (s walking) pace(player ecs.Entity) fixed.Num {
	condition := s.Condition.Of(player)
	if condition.Stunned {
		return 0
	}
	pace := condition.Speed
	if stamina := s.Stamina.Of(player); stamina != nil && s.Breath.Of(player).Sprinting {
		pace = pace.Mul(stamina.Sprint)
	}
	holding := s.Player.Of(player).Holding
	if weapon := s.Weapon.Of(holding); weapon != nil && weapon.Cooldown > 0 {
		pace = pace.Mul(s.triggerOf(holding, weapon.Alt).Move)
	}
	return pace
}

package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs/fixed"
)

// assist draws the aim of a pad player who is moving or firing gently toward a monster near the crosshair.
type assist struct{ *World }

func (s assist) Update() {
	const reach = 12 * fixed.One
	for player := range s.livingPlayers {
		intent := s.Intent.Of(player)
		active := intent.TurnRate != 0 || intent.Turn != 0 || intent.Strafe != 0 || intent.Buttons.Has(c.Attack)
		if !active || !intent.Buttons.Has(c.AimAssist) {
			continue
		}
		at, facing := s.Position.Of(player).Vec, s.Facing.Of(player)
		shot := c.Shot{Source: c.Source{Owner: player, ByPlayer: true}, Angle: facing.Angle}
		for _, near := range s.inCone(&shot, at, &c.Cone{Range: reach, HalfAngle: s.Tuning.AssistAngle, Targets: 1}) {
			if s.Brain.Of(near.entity) != nil {
				facing.Angle = facing.Angle.Toward(near.at.Sub(at).Angle(), fixed.Radians(c.PerTick(s.Tuning.AssistRate)))
			}
		}
	}
}

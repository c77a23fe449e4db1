package player

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/shared"
	"ttyrant/world/rules"
)

// Assist draws the aim of a pad player who is moving or firing gently toward an enemy near the crosshair.
type Assist struct {
	players  ecs.Filter[c.Player]
	intent   ecs.Read[c.Intent]
	position ecs.Read[c.Position]
	facing   ecs.Write[c.Facing]
	tuning   *rules.Tuning
	aim      *shared.Aim
	sight    *sight
	targets  *shared.Targets
}

// Update implements ecs.System.
func (s *Assist) Update() {
	const reach = 12 * fixed.One
	for q := s.players.Query(); q.Next(); {
		intent := s.intent.At(q)
		active := intent.TurnRate != 0 || intent.Turn != 0 || intent.Strafe != 0 || intent.Buttons.Has(c.Attack)
		if !active || !intent.Buttons.Has(c.AimAssist) {
			continue
		}
		at, facing := s.position.At(q).Vec, s.facing.At(q)
		shot := s.aim.ShotFrom(q.Entity())
		shot.Aimed = false
		for _, near := range s.targets.InCone(&shot, at, &c.Cone{Range: reach, HalfAngle: s.tuning.AssistAngle, Targets: 1}) {
			if s.sight.isEnemy(q.Entity(), near.Entity) {
				facing.Angle = facing.Angle.Toward(near.At.Sub(at).Angle(), fixed.Radians(c.PerTick(s.tuning.AssistRate)))
			}
		}
	}
}

package player

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/plugin"
	"ttyrant/world/rules"
)

// Follow keeps the view of a player with KeyAssist on the monster that it is firing at, or that a tap has ended on.
type Follow struct {
	players  ecs.Filter[c.LockOn]
	intent   ecs.Read[c.Intent]
	position ecs.Read[c.Position]
	facing   ecs.Write[c.Facing]
	lock     ecs.Write[c.LockOn]
	turn     ecs.Write[c.TapTurn]
	clock    *c.Clock
	tuning   *rules.Tuning
	sight    *sight
}

// Declare implements plugin.Declarer.
func (*Follow) Declare(d *plugin.Declarations) { plugin.Needs[c.Walk, c.LockOn](d) }

// Update implements ecs.System.
func (s *Follow) Update() {
	for q := s.players.Query(); q.Next(); {
		intent, lock := s.intent.At(q), s.lock.At(q)
		if !intent.Buttons.Has(c.KeyAssist) || turnsFreely(intent) {
			*lock = c.LockOn{}
			continue
		}
		at, facing, turn := s.position.At(q).Vec, s.facing.At(q), s.turn.At(q)
		if !s.clock.Before(lock.Until) || !s.sight.sees(q.Entity(), lock.Target) {
			*lock = c.LockOn{}
		}
		firing := intent.Buttons.Has(c.Attack | c.AttackPress | c.AltAttack | c.AltPress)
		turningAway := turn.Span != 0 && turn.Age < quickTicks
		if firing && lock.Target.IsZero() && !turningAway {
			lock.Target = s.aimedAt(q.Entity(), at, facing.Angle)
		}
		if lock.Target.IsZero() {
			continue
		}
		if firing {
			lock.Until = s.clock.After(s.tuning.FollowTime)
		}
		*turn = c.TapTurn{}
		bearing := s.position.Of(lock.Target).Sub(at).Angle()
		step := min(facing.Angle.Off(bearing)/2, fixed.Radians(c.PerTick(s.tuning.FollowRate)))
		facing.Angle = facing.Angle.Toward(bearing, step)
	}
}

// aimedAt returns the nearest monster that the crosshair is on or nearly on, or the zero Entity.
func (s *Follow) aimedAt(player ecs.Entity, from fixed.Vec, view fixed.Angle) ecs.Entity {
	var nearest ecs.Entity
	least := fixed.Max.Squared()
	for monster := range s.sight.near(from) {
		offset := monster.At.Sub(from)
		if offset.LenSquared() >= least {
			continue
		}
		aimed := underCrosshair(view, offset, 2*monster.Radius) || offset.Angle().Off(view) <= fixed.Radians(s.tuning.AssistAngle)
		if aimed && s.sight.sees(player, monster.Entity) {
			nearest, least = monster.Entity, offset.LenSquared()
		}
	}
	return nearest
}

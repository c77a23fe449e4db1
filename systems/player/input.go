package player

import (
	"cmp"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/shared"
)

// Input hands each player its Intent and turns its view. During a hit-stop it
// keeps what acts once for the tick after, so that no press is lost.
type Input struct {
	players   ecs.Filter[c.Player]
	condition ecs.Read[c.Condition]
	life      ecs.Read[c.Life]
	walk      ecs.Read[c.Walk]
	facing    ecs.Write[c.Facing]
	intent    ecs.Write[c.Intent]
	player    ecs.Write[c.Player]
	clock     *c.Clock
	intents   *shared.Intents
}

// Update implements ecs.System.
func (s *Input) Update() {
	const actOnce = c.AttackPress | c.AltPress | c.Reload | c.Use | c.NextWeapon | c.PrevWeapon
	for q := s.players.Query(); q.Next(); {
		player, intent := s.player.At(q), s.intent.At(q)
		var asked c.Intent
		if int(player.Seat) < len(*s.intents) && s.life.At(q).Alive() {
			asked = (*s.intents)[player.Seat]
		}
		walk := s.walk.At(q)
		if walk != nil {
			look(s.facing.At(q), walk, slowedByZoom(asked, s.condition.At(q).Zoom))
		}
		if player.Waiting {
			asked.Buttons |= intent.Buttons & actOnce
			asked.Slot = cmp.Or(asked.Slot, intent.Slot)
			asked.Weapon = cmp.Or(asked.Weapon, intent.Weapon)
			asked.Steer = cmp.Or(asked.Steer, intent.Steer)
		}
		*intent = asked
		player.Waiting = s.clock.HitStop > 0
	}
}

func look(facing *c.Facing, walk *c.Walk, asked c.Intent) {
	facing.Angle += fixed.Angle(asked.Turn) << 16
	facing.Angle += fixed.Radians(c.PerTick(walk.Turn.Mul(share(asked.TurnRate)).Mul(turnSpeed(&asked))))
	if asked.Buttons.Has(c.AboutFace) {
		facing.Angle += fixed.HalfTurn
	}
	facing.Pitch += fixed.Ratio(int(asked.Look), c.LookUnits)
	facing.Pitch += c.PerTick(walk.Pitch.Mul(share(asked.LookRate)))
	facing.Pitch = shared.LimitPitch(facing.Pitch)
}

// share converts an Intent's axis to a number from −1 to 1.
func share(axis int8) fixed.Num { return fixed.Ratio(max(int(axis), -c.Full), c.Full) }

// turnSpeed returns what the turn of a key is multiplied by.
func turnSpeed(intent *c.Intent) fixed.Num {
	return fixed.Ratio(int(cmp.Or(intent.TurnSpeed, 100)), 100)
}

// turnsFreely reports whether a player turns by any means but a tap, which ends all help with the turn.
func turnsFreely(intent *c.Intent) bool {
	return intent.TurnRate != 0 || intent.Turn != 0 || intent.Buttons.Has(c.AboutFace)
}

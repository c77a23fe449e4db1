package systems

import (
	"cmp"

	c "ttyrant/components"
	"ttyrant/ecs/fixed"
)

// input hands each player its Intent and turns its view. It also runs during a
// hit-stop, where it keeps what acts once for the tick after, so no press is lost.
type input struct{ *World }

func (s input) Update() {
	const actOnce = c.AttackPress | c.AltPress | c.Reload | c.Use | c.NextWeapon | c.PrevWeapon
	for seat, player := range s.Players {
		var asked c.Intent
		if seat < len(s.intents) && s.Living(player) {
			asked = s.intents[seat]
		}
		s.look(s.Facing.Of(player), s.Walk.Of(player), asked)

		intent, state := s.Intent.Of(player), s.Player.Of(player)
		if state.Waiting {
			asked.Buttons |= intent.Buttons & actOnce
			asked.Slot = cmp.Or(asked.Slot, intent.Slot)
			asked.Weapon = cmp.Or(asked.Weapon, intent.Weapon)
			asked.Steer = cmp.Or(asked.Steer, intent.Steer)
		}
		*intent, state.Waiting = asked, s.Clock.HitStop > 0
	}
}

func (input) look(facing *c.Facing, walk *c.Walk, asked c.Intent) {
	if walk == nil {
		return
	}
	facing.Angle += fixed.Angle(asked.Turn)<<16 + fixed.Radians(c.PerTick(walk.Turn.Mul(share(asked.TurnRate))))
	if asked.Buttons.Has(c.AboutFace) {
		facing.Angle += fixed.HalfTurn
	}
	facing.Pitch += fixed.Ratio(int(asked.Look), c.LookUnits) + c.PerTick(walk.Pitch.Mul(share(asked.LookRate)))
	facing.Pitch = facing.Pitch.Clamp(-fixed.One, fixed.One)
}

// share converts an Intent's axis to a number from −1 to 1.
func share(axis int8) fixed.Num { return fixed.Ratio(max(int(axis), -c.Full), c.Full) }

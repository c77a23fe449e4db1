package host

import (
	"cmp"

	c "ttyrant/components"
)

const (
	// assists are the buttons that stand for a setting, and not for a key.
	assists = c.AutoReload | c.AimAssist | c.KeyAssist
	// heldButtons last until their key is released. The others act once.
	heldButtons = c.Sprint | c.Attack | c.AltAttack | c.Coasting | assists
	// holdTicks is how long the keys of a player who sends nothing stay down.
	holdTicks = c.TicksPerSecond / 4
)

// input turns the Intents that a player sends, at any rate, into one for each tick.
type input struct {
	last c.Intent
	// next is all that has been sent since the last tick, if sent is set.
	next        c.Intent
	sent        bool
	silentTicks int
}

// add notes an Intent. Of several between two ticks, no press and no turn is lost.
func (in *input) add(intent c.Intent) {
	in.last = intent
	if in.sent {
		earlier := in.next
		intent.Forward = cmp.Or(intent.Forward, earlier.Forward)
		intent.Strafe = cmp.Or(intent.Strafe, earlier.Strafe)
		intent.TurnRate = cmp.Or(intent.TurnRate, earlier.TurnRate)
		intent.LookRate = cmp.Or(intent.LookRate, earlier.LookRate)
		intent.Weapon = cmp.Or(intent.Weapon, earlier.Weapon)
		intent.Slot = cmp.Or(intent.Slot, earlier.Slot)
		intent.Steer = cmp.Or(intent.Steer, earlier.Steer)
		intent.TurnSpeed = cmp.Or(intent.TurnSpeed, earlier.TurnSpeed)
		intent.Turn += earlier.Turn
		intent.Tap += earlier.Tap
		intent.Look += earlier.Look
		intent.Buttons |= earlier.Buttons
		if earlier.Buttons.Has(c.AttackPress) {
			intent.Lag = earlier.Lag
		}
	}
	in.next, in.sent = intent, true
}

// take returns the Intent for a tick. A player who is late keeps holding the same keys for a moment.
func (in *input) take() c.Intent {
	if in.sent {
		in.sent, in.silentTicks = false, 0
		return in.next
	}
	in.silentTicks++
	if in.silentTicks > holdTicks {
		return c.Intent{}
	}
	return c.Intent{
		Forward: in.last.Forward, Strafe: in.last.Strafe,
		TurnRate: in.last.TurnRate, LookRate: in.last.LookRate, TurnSpeed: in.last.TurnSpeed,
		Buttons: in.last.Buttons & heldButtons, Lag: in.last.Lag,
	}
}

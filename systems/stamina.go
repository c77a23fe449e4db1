package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs/fixed"
)

// stamina decides who is sprinting, and drains or restores their breath.
type stamina struct{ *World }

func (s stamina) Update() {
	for player := range s.livingPlayers {
		stamina, breath, intent := s.Stamina.Of(player), s.Breath.Of(player), s.Intent.Of(player)
		if stamina == nil {
			continue
		}
		moving := intent.Forward != 0 || intent.Strafe != 0
		breath.Sprinting = moving && intent.Buttons.Has(c.Sprint) && !breath.Winded
		switch {
		case breath.Sprinting:
			breath.Left = max(breath.Left-int64(stamina.Drain), 0)
			breath.Winded = breath.Left == 0
			breath.RestedAt = s.after(stamina.Delay + 1)
		case !s.before(breath.RestedAt):
			breath.Left = min(breath.Left+int64(stamina.Regain), sixtieths(stamina.Max))
			breath.Winded = breath.Winded && breath.Left < sixtieths(min(stamina.Unlock, stamina.Max))
		}
	}
}

// sixtieths converts to the unit of Breath.Left, in which a rate per second is the change per tick.
func sixtieths(n fixed.Num) int64 { return int64(n) * c.TicksPerSecond }

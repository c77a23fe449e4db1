package player

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/plugin"
)

// Stamina decides who is sprinting, and drains or restores their breath.
type Stamina struct {
	sprinters ecs.Filter[c.Stamina]
	intent    ecs.Read[c.Intent]
	life      ecs.Read[c.Life]
	stamina   ecs.Read[c.Stamina]
	breath    ecs.Write[c.Breath]
	clock     *c.Clock
}

// Declare implements plugin.Declarer.
func (*Stamina) Declare(d *plugin.Declarations) { plugin.Needs[c.Stamina, c.Breath](d) }

// Update implements ecs.System.
func (s *Stamina) Update() {
	for q := s.sprinters.Query(); q.Next(); {
		if !s.life.At(q).Alive() {
			continue
		}
		stamina, breath, intent := s.stamina.At(q), s.breath.At(q), s.intent.At(q)
		moving := intent.Forward != 0 || intent.Strafe != 0
		breath.Sprinting = moving && intent.Buttons.Has(c.Sprint) && !breath.Winded
		switch {
		case breath.Sprinting:
			breath.Left = max(breath.Left-int64(stamina.Drain), 0)
			breath.Winded = breath.Left == 0
			breath.RestedAt = s.clock.After(stamina.Delay + 1)
		case !s.clock.Before(breath.RestedAt):
			breath.Left = min(breath.Left+int64(stamina.Regain), c.Sixtieths(stamina.Max))
			breath.Winded = breath.Winded && breath.Left < c.Sixtieths(min(stamina.Unlock, stamina.Max))
		}
	}
}

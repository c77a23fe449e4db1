package combat

import (
	"cmp"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
)

// Heal gives health to the living bodies that healing shots have hit.
type Heal struct {
	heal   ecs.Read[c.Heal]
	life   ecs.Write[c.Life]
	wounds ecs.Receive[event.Wound]
}

// Update implements ecs.System.
func (s *Heal) Update() {
	for _, wound := range s.wounds.All() {
		heal, life := s.heal.Of(wound.Shot), s.life.Of(wound.Victim)
		if heal != nil && life.Alive() && !wound.Stopped {
			life.Health = max(life.Health, min(life.Health+heal.Amount, cmp.Or(heal.Cap, life.Full)))
		}
	}
}

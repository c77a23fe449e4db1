package monster

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
)

// Retaliation wakes each monster that was hit, and turns it on whoever did it, be that another monster.
type Retaliation struct {
	boss    ecs.Read[c.Boss]
	chase   ecs.Read[c.Chase]
	life    ecs.Read[c.Life]
	brain   ecs.Write[c.Brain]
	wounds  ecs.Receive[event.Wound]
	clock   *c.Clock
	minds   *shared.Minds
	players *shared.Players
}

// Update implements ecs.System.
func (s *Retaliation) Update() {
	for _, wound := range s.wounds.All() {
		brain := s.brain.Of(wound.Victim)
		if brain == nil || wound.Killed || wound.Friendly || s.chase.Of(wound.Victim) == nil {
			continue
		}
		attacker := wound.Owner
		// A boss neither fights other monsters nor is fought by them.
		bossInvolved := s.brain.Of(attacker) != nil && (s.boss.Of(wound.Victim) != nil || s.boss.Of(attacker) != nil)
		if !s.life.Of(attacker).Alive() || attacker == wound.Victim || bossInvolved {
			attacker, _ = s.players.Nearest(wound.At)
		}
		s.minds.Wake(wound.Victim, attacker)
		if brain.State != c.Attacking {
			brain.Target = attacker
		}
		brain.Alerted = s.clock.Now
	}
}

package combat

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
)

// Damage is the one place where health is lost. It turns each Hit that lands into a Wound.
type Damage struct {
	altitude  ecs.Read[c.Altitude]
	condition ecs.Read[c.Condition]
	kind      ecs.Read[c.Kind]
	recovery  ecs.Read[c.Recovery]
	shot      ecs.Read[c.Shot]
	life      ecs.Write[c.Life]
	player    ecs.Write[c.Player]
	hits      ecs.Receive[event.Hit]
	wounds    ecs.Send[event.Wound]
	deaths    ecs.Send[event.Death]
	clock     *c.Clock
	vitals    *shared.Vitals
	defences  *shared.Defences
	phased    *shared.Phased
}

// Update implements ecs.System.
func (s *Damage) Update() {
	for _, hit := range s.hits.All() {
		life := s.life.Of(hit.Victim)
		if !life.Alive() {
			continue
		}
		wound := event.Wound{Hit: hit, Kind: *s.kind.Of(hit.Victim), Stopped: s.defences.Stops(&hit)}
		wound.Z = s.altitude.Of(hit.Victim).Z
		amount := min(s.factor(&hit).Scale(hit.Damage.Amount), s.phased.MostLost(hit.Victim, life))
		if hit.Fatal {
			amount, wound.Stopped = life.Health, false
		}
		// What protects a player does not keep out a friend's help.
		helps := hit.Friendly && hit.Damage.Amount == 0
		wound.Stopped = wound.Stopped && !helps
		if player := s.player.Of(hit.Victim); player != nil && !helps {
			if wound.Stopped || player.God || s.clock.Before(max(life.ImmuneUntil, s.clock.TruceUntil)) || s.clock.Outcome == c.Won {
				continue
			}
			if amount > 0 {
				life.ImmuneUntil = s.clock.After(s.recovery.Of(hit.Victim).Immunity)
				wound.Stopped = player.Armor > 0
				player.Armor = max(player.Armor-1, 0)
			}
		}
		if !wound.Stopped {
			wound.Dealt = amount
			life.Health -= wound.Dealt
			wound.Killed = life.Health == 0
			leech(s.life.Of(hit.Owner), hit.Damage.Leech, wound.Dealt)
		}
		s.wounds.Push(wound)
		if wound.Killed {
			s.deaths.Push(event.Death{Wound: wound, Full: life.Full})
		}
	}
}

// factor returns what the statuses of the owner and the victim multiply a hit by.
func (s *Damage) factor(hit *event.Hit) fixed.Num {
	factor := s.condition.Of(hit.Victim).Vulnerability
	owner, shot := s.condition.Of(hit.Owner), s.shot.Of(hit.Shot)
	switch {
	case owner == nil || shot != nil && shot.Wild:
		return factor
	case owner.BoostType != 0 && owner.BoostType == hit.Damage.Type:
		return factor.Mul(owner.Boost)
	}
	return factor.Mul(owner.Damage)
}

// leech heals a living owner by a share of the damage dealt.
func leech(owner *c.Life, share fixed.Num, dealt int32) {
	if share == 0 || !owner.Alive() {
		return
	}
	// The share is rounded up, so that three thirds make a whole.
	gain := int64(owner.Leeched) + int64(share+1)*int64(dealt)
	owner.Leeched = fixed.Num(gain % int64(fixed.One))
	healed := min(int64(owner.Health)+gain>>fixed.Shift, int64(owner.Full))
	owner.Health = max(owner.Health, int32(healed))
}

// Restore implements plugin.Restorer. A body whose full health was edited keeps its share of it.
func (s *Damage) Restore() error {
	s.vitals.Rescale()
	return nil
}

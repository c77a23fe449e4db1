package systems

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
)

// damage is the one place where health is lost. It turns each Hit that lands into a Wound.
type damage struct{ *World }

func (s damage) Update() {
	for _, hit := range s.Hits.All() {
		life := s.Life.Of(hit.Victim)
		if life == nil || life.Health <= 0 {
			continue
		}
		wound := Wound{Hit: hit, Kind: *s.Kind.Of(hit.Victim), Stopped: s.turnsAside(hit.Victim, hit.Damage.Type)}
		amount := s.factor(&hit).Scale(hit.Damage.Amount)
		if player := s.Player.Of(hit.Victim); player != nil {
			if wound.Stopped || player.God || s.before(life.ImmuneUntil) || s.Clock.Outcome == c.Won {
				continue
			}
			if amount > 0 {
				life.ImmuneUntil = s.after(s.Recovery.Of(hit.Victim).Immunity)
				wound.Stopped = player.Armor > 0
				player.Armor = max(player.Armor-1, 0)
			}
		}
		if !wound.Stopped {
			wound.Dealt = min(amount, life.Health)
			life.Health -= wound.Dealt
			wound.Killed = life.Health == 0
			s.leech(hit.Owner, hit.Damage.Leech, wound.Dealt)
		}
		s.Wounds.Push(wound)
		if wound.Killed {
			s.Deaths.Push(Death{wound, life.Full})
		}
	}
}

// turnsAside reports whether a body resists a type of damage, or is shielded or invulnerable.
func (w *World) turnsAside(e ecs.Entity, damageType c.Word) bool {
	resist := w.Resist.Of(e)
	return resist != nil && damageType != 0 && slices.Contains(resist[:], damageType) ||
		w.Shielded(e) || w.Condition.Of(e).Vulnerability == 0
}

// Shielded reports whether a body has a shield, and it is up.
func (w *World) Shielded(e ecs.Entity) bool {
	return w.Shield.Of(e) != nil && !w.before(w.Life.Of(e).OpenUntil)
}

// factor returns what the statuses of the owner and the victim multiply a hit by.
func (s damage) factor(hit *Hit) fixed.Num {
	factor, owner := s.Condition.Of(hit.Victim).Vulnerability, s.Condition.Of(hit.Owner)
	switch shot := s.Shot.Of(hit.Shot); {
	case owner == nil || shot != nil && shot.Wild:
		return factor
	case owner.BoostType != 0 && owner.BoostType == hit.Damage.Type:
		return factor.Mul(owner.Boost)
	}
	return factor.Mul(owner.Damage)
}

func (s damage) leech(owner ecs.Entity, share fixed.Num, dealt int32) {
	if share == 0 || !s.Living(owner) {
		return
	}
	life := s.Life.Of(owner)
	// One more in the last bit, so that three thirds make a whole.
	gain := int64(life.Leeched) + int64(share+1)*int64(dealt)
	life.Leeched = fixed.Num(gain % int64(fixed.One))
	life.Health = max(life.Health, int32(min(int64(life.Health)+gain>>fixed.Shift, int64(life.Full))))
}

package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/world/grid"
)

// loot rolls once for each kill by a weapon that drops things.
type loot struct{ *World }

func (s loot) Update() {
	for _, death := range s.Deaths.All() {
		if !death.Damage.Loot || death.Kind.Monster == 0 || s.Player.Of(death.Owner) == nil {
			continue
		}
		roll, life := s.Clock.Rand.Fraction(), s.Life.Of(death.Owner)
		for _, row := range s.Tuning.Loot {
			if roll >= row.Below {
				continue
			}
			if !row.WhenHurt || life.Health < life.Full {
				drop := grid.Kind{Pickup: row.Pickup}
				if s.Rules.Pickups[row.Pickup].AmmoBox != nil {
					drop.Weapon = s.hungry(death.Owner)
				}
				s.place(grid.Thing{Kind: drop, At: death.At}, false)
			}
			break
		}
	}
}

// hungry picks one of a player's weapons that use ammo: the starting one only if there is no other.
func (s loot) hungry(player ecs.Entity) (chosen c.WeaponID) {
	starting, choices := s.startingWeapon(player), 0
	if kind := s.Kind.Of(starting); kind != nil {
		chosen = kind.Weapon
	}
	for q := s.CarriedWeapons.Query(); q.Next(); {
		if s.Weapon.At(q).Owner == player && s.Ammo.At(q) != nil && q.Entity() != starting {
			if choices++; s.Clock.Rand.Below(choices) == 0 {
				chosen = s.Kind.At(q).Weapon
			}
		}
	}
	return chosen
}

package combat

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// Loot rolls once for each kill by a weapon that drops things.
type Loot struct {
	carried   ecs.Filter[c.Carried]
	ammo      ecs.Read[c.Ammo]
	ammoBox   ecs.Read[c.AmmoBox]
	kind      ecs.Read[c.Kind]
	life      ecs.Read[c.Life]
	player    ecs.Read[c.Player]
	weapon    ecs.Read[c.Weapon]
	deaths    ecs.Receive[event.Death]
	clock     *c.Clock
	tuning    *rules.Tuning
	inventory *shared.Inventory
	prefabs   *shared.Prefabs
	spawner   *shared.Spawner
}

// Update implements ecs.System.
func (s *Loot) Update() {
	for _, death := range s.deaths.All() {
		if !death.Damage.Loot || death.Kind.Monster == 0 || s.player.Of(death.Owner) == nil {
			continue
		}
		roll := s.clock.Rand.Fraction()
		row := slices.IndexFunc(s.tuning.Loot, func(row rules.Loot) bool { return roll < row.Below })
		if row >= 0 {
			s.drop(s.tuning.Loot[row], &death)
		}
	}
}

func (s *Loot) drop(loot rules.Loot, death *event.Death) {
	if life := s.life.Of(death.Owner); loot.WhenHurt && life.Health >= life.Full {
		return
	}
	drop := grid.Kind{Pickup: loot.Pickup}
	if s.ammoBox.For(s.prefabs.Item(c.Kind{Pickup: loot.Pickup})) != nil {
		drop.Weapon = s.weaponToFeed(death.Owner)
	}
	s.spawner.Place(grid.Thing{Kind: drop, At: death.At}, false)
}

// weaponToFeed picks one of a player's weapons that use ammo: the starting one only if there is no other.
func (s *Loot) weaponToFeed(player ecs.Entity) (chosen c.WeaponID) {
	starting := s.inventory.StartingWeapon(player)
	if kind := s.kind.Of(starting); kind != nil {
		chosen = kind.Weapon
	}
	choices := 0
	for q := s.carried.Query(); q.Next(); {
		if s.weapon.At(q).Owner != player || s.ammo.At(q) == nil || q.Entity() == starting {
			continue
		}
		choices++
		if s.clock.Rand.Below(choices) == 0 {
			chosen = s.kind.At(q).Weapon
		}
	}
	return chosen
}

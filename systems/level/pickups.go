package level

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/shared"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// Pickups gives each player the items in reach that would do something.
type Pickups struct {
	commands  ecs.Commands
	items     ecs.Filter[c.Item]
	kind      ecs.Read[c.Kind]
	position  ecs.Read[c.Position]
	mode      *scene.Mode
	setup     *shared.Setup
	tuning    *rules.Tuning
	inventory *shared.Inventory
	heights   *shared.Heights
	players   *shared.Players
	taker     *shared.Taker

	inReach []ecs.Entity
}

// Update implements ecs.System.
func (s *Pickups) Update() {
	for player := range s.players.Living {
		at := s.position.Of(player).Vec
		s.inReach = s.inReach[:0]
		for q := s.items.Query(); q.Next(); {
			if s.position.At(q).Within(at, s.tuning.Reach) && s.heights.Gap(player, s.heights.Z(q.Entity())) <= s.tuning.Reach {
				s.inReach = append(s.inReach, q.Entity())
			}
		}
		// Taking a weapon spawns one, which must wait until the query is over.
		for _, item := range s.inReach {
			s.take(player, item)
		}
		s.commands.Flush()
	}
}

// take leaves a weapon on the floor in co-op, so that there is one for each.
func (s *Pickups) take(player, item ecs.Entity) {
	weapon := s.kind.Of(item).Weapon
	stays := weapon != 0 && s.setup.Shared && !s.mode.Versus
	if stays && !s.inventory.Owned(player, weapon).IsZero() {
		return
	}
	taken := s.taker.Take(player, item)
	if taken && !stays {
		s.commands.Despawn(item)
	}
}

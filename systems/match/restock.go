package match

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/systems/plugin"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

const restockPrefab = "restock"

// restocking lays each of a deathmatch's weapons and pickups again, a while after it was taken.
type restocking struct {
	commands ecs.Commands
	waiting  ecs.Filter[Restock]
	restock  ecs.Write[Restock]
	pickups  ecs.Receive[event.Pickup]
	notices  ecs.Send[event.Notice]
	clock    *c.Clock
	mode     *scene.Mode
	terrain  *grid.Terrain
	tuning   *rules.Tuning
	prefabs  *shared.Prefabs
	spawner  *shared.Spawner
}

// Declare implements plugin.Declarer.
func (*restocking) Declare(d *plugin.Declarations) { d.Prefab(restockPrefab, ecs.With(Restock{})) }

// Update implements ecs.System.
func (s *restocking) Update() {
	if !s.mode.Versus {
		return
	}
	for _, pickup := range s.pickups.All() {
		wasTaken := func(thing grid.Thing) bool {
			return thing.At == pickup.At && thing.Pickup == pickup.Kind.Pickup && (thing.Pickup != 0 || thing.Weapon == pickup.Kind.Weapon)
		}
		if thing := slices.IndexFunc(s.terrain.Things, wasTaken); thing >= 0 {
			due := s.clock.After(deathmatchOf(s.tuning).ItemsReturn)
			*s.restock.In(s.commands.Spawn(s.prefabs.Named(restockPrefab))) = Restock{Thing: int32(thing), At: due}
		}
	}
	for q := s.waiting.Query(); q.Next(); {
		if restock := s.restock.At(q); !s.clock.Before(restock.At) {
			thing := s.terrain.Things[restock.Thing]
			s.spawner.Place(thing, false)
			s.notices.Push(event.Notice{Kind: event.Appeared, At: thing.At})
			s.commands.Despawn(q.Entity())
		}
	}
}

// Restore implements plugin.Restorer.
func (s *restocking) Restore() (err error) {
	for q := s.waiting.Query(); q.Next(); {
		if uint(s.restock.At(q).Thing) >= uint(len(s.terrain.Things)) {
			err = ecs.ErrDamaged
		}
	}
	return err
}

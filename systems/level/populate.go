package level

import (
	"maps"
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/plugin"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// The prefabs of the level's own entities.
const (
	doorPrefab     = "door"
	switchPrefab   = "switch"
	tripwirePrefab = "tripwire"
	ambushPrefab   = "ambush"
	groupPrefab    = "group"
	moverPrefab    = "mover"
	trapPrefab     = "trap"
	circuitPrefab  = "circuit"
	narratorPrefab = "narrator"
)

// Populate spawns a level's doors, switches, movers, traps and things.
type Populate struct {
	commands    ecs.Commands
	ambushes    ecs.Filter[c.Ambush]
	circuits    ecs.Filter[c.Circuit]
	doors       ecs.Filter[c.Door]
	movers      ecs.Filter[c.Travel]
	ambush      ecs.Write[c.Ambush]
	circuit     ecs.Write[c.Circuit]
	countdown   ecs.Write[c.Countdown]
	door        ecs.Write[c.Door]
	emplacement ecs.Write[c.Emplacement]
	group       ecs.Write[c.Group]
	lever       ecs.Write[c.Switch]
	travel      ecs.Write[c.Travel]
	tripwire    ecs.Write[c.Tripwire]
	notices     ecs.Send[event.Notice]
	difficulty  *rules.Difficulty
	terrain     *grid.Terrain
	fixtures    *shared.Fixtures
	prefabs     *shared.Prefabs
	spawner     *shared.Spawner
}

// Declare implements plugin.Declarer.
func (*Populate) Declare(d *plugin.Declarations) {
	plugin.Resource[c.Clock](d)
	d.Prefab(doorPrefab, ecs.With(c.Door{}))
	d.Prefab(switchPrefab, ecs.With(c.Switch{}))
	d.Prefab(tripwirePrefab, ecs.With(c.Tripwire{}))
	d.Prefab(ambushPrefab, ecs.With(c.Ambush{}))
	d.Prefab(groupPrefab, ecs.With(c.Group{}))
	d.Prefab(moverPrefab, ecs.With(c.Travel{}))
	d.Prefab(trapPrefab, ecs.With(c.Emplacement{}))
	d.Prefab(circuitPrefab, ecs.With(c.Circuit{}))
	d.Prefab(narratorPrefab, ecs.With(c.Narration{}))
}

// Update implements ecs.System.
func (s *Populate) Update() {
	for i, plan := range s.terrain.Doors {
		door := s.door.In(s.spawn(doorPrefab))
		door.Index = int32(i)
		if plan.ShutOn != 0 {
			door.Open, door.OpenUntil, door.Freed = fixed.One, c.Forever, true
		}
		markDoor(s.terrain, door)
	}
	for i := range s.terrain.Switches {
		s.lever.In(s.spawn(switchPrefab)).Index = int32(i)
	}
	s.placeMachines()
	s.spawn(narratorPrefab)
	wired := map[c.Word]bool{}
	for _, tile := range s.terrain.Tiles {
		if tile.Send != 0 && !wired[tile.Send] {
			wired[tile.Send] = true
			s.tripwire.In(s.spawn(tripwirePrefab)).Signal = tile.Send
		}
	}
	s.commands.Flush()
	s.fixtures.Reindex()
	s.placeThings()
	s.notices.Push(event.Notice{Kind: event.LevelBegan})
}

func (s *Populate) spawn(prefab string) ecs.Draft { return s.commands.Spawn(s.prefabs.Named(prefab)) }

func (s *Populate) placeMachines() {
	for i := range s.terrain.Movers {
		s.travel.In(s.spawn(moverPrefab)).Index = int32(i)
	}
	for i := range s.terrain.Traps {
		s.emplacement.In(s.spawn(trapPrefab)).Index = int32(i)
	}
	for i := range s.terrain.Timers {
		s.countdown.In(s.spawn(timerPrefab)).Index = int32(i)
	}
	for _, plan := range s.terrain.Circuits {
		*s.circuit.In(s.spawn(circuitPrefab)) = c.Circuit{Signal: plan.OnSignal, Lit: plan.Lit}
	}
}

func (s *Populate) placeThings() {
	groupSizes := map[c.Word]int32{}
	for i, thing := range s.terrain.Things {
		if !thing.InTier(s.difficulty.Tier) {
			continue
		}
		if thing.Monster != 0 {
			s.spawner.CountMonsters(1)
		}
		if thing.Monster != 0 && thing.Group != 0 {
			groupSizes[thing.Group]++
		}
		if thing.OnSignal != 0 {
			s.ambush.In(s.spawn(ambushPrefab)).Thing = int32(i)
		} else {
			s.spawner.Furnish(thing, false)
		}
	}
	for _, signal := range slices.Sorted(maps.Keys(groupSizes)) {
		*s.group.In(s.spawn(groupPrefab)) = c.Group{Signal: signal, Left: groupSizes[signal]}
	}
}

// Restore implements plugin.Restorer. It opens the terrain where doors stand open.
func (s *Populate) Restore() (err error) {
	if !s.fixtures.Reindex() || s.movers.Count() != len(s.terrain.Movers) || s.circuits.Count() != len(s.terrain.Circuits) {
		return ecs.ErrDamaged
	}
	for q := s.doors.Query(); q.Next(); {
		markDoor(s.terrain, s.door.At(q))
	}
	for q := s.ambushes.Query(); q.Next(); {
		if uint(s.ambush.At(q).Thing) >= uint(len(s.terrain.Things)) {
			err = ecs.ErrDamaged
		}
	}
	return err
}

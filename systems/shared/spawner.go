package shared

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// Spawner puts monsters, items and props on the map.
type Spawner struct {
	ecs.Helper
	commands   ecs.Commands
	body       ecs.Read[c.Body]
	chase      ecs.Read[c.Chase]
	health     ecs.Read[c.Health]
	kind       ecs.Read[c.Kind]
	altitude   ecs.Write[c.Altitude]
	brain      ecs.Write[c.Brain]
	facing     ecs.Write[c.Facing]
	item       ecs.Write[c.Item]
	life       ecs.Write[c.Life]
	origin     ecs.Write[c.Origin]
	position   ecs.Write[c.Position]
	tally      ecs.Write[c.Tally]
	clock      *c.Clock
	difficulty *rules.Difficulty
	setup      *Setup
	terrain    *grid.Terrain
	minds      *Minds
	players    *Players
	prefabs    *Prefabs
}

// Place spawns one of a level's things. An awake monster goes for the nearest player.
func (s *Spawner) Place(thing grid.Thing, awake bool) {
	switch {
	case thing.Monster != 0:
		monster := s.Monster(thing.Monster, thing.At, c.Origin{Home: thing.At, Group: thing.Group}, awake)
		s.facing.In(monster).Angle = thing.Facing
		brain := s.brain.In(monster)
		brain.Deaf = thing.Deaf
		if thing.Wander && !awake && s.chase.For(s.prefabs.Of(c.Kind{Monster: thing.Monster})) != nil {
			brain.State = c.Wandering
		}
	case thing.Pickup != 0:
		item := s.At(s.prefabs.Item(c.Kind{Pickup: thing.Pickup}), thing.At)
		s.item.In(item).Feeds = thing.Weapon
	case thing.Weapon != 0:
		s.At(s.prefabs.Item(c.Kind{Weapon: thing.Weapon}), thing.At)
	case thing.Prop != 0:
		prop := s.prefabs.Of(c.Kind{Prop: thing.Prop})
		s.At(prop, thing.At)
		if s.body.For(prop) != nil {
			s.terrain.SetCluttered(thing.At, true)
		}
	}
}

// Furnish places one of the level's own things, and as many again beside a supply as the difficulty asks for.
func (s *Spawner) Furnish(thing grid.Thing, awake bool) {
	const apart = fixed.One / 4
	s.Place(thing, awake)
	if !s.setup.Rules.Pickups[thing.Pickup].IsSupply() {
		return
	}
	for i := range s.setup.Rules.Difficulties[s.setup.Difficulty].Supplies - 1 {
		extra := thing
		extra.At = thing.At.Add((fixed.QuarterTurn * fixed.Angle(i)).Unit().Scale(apart))
		s.Place(extra, awake)
	}
}

// PlaceNow lays a pickup or a weapon down at once. No query may be open.
func (s *Spawner) PlaceNow(kind grid.Kind, at fixed.Vec) ecs.Entity {
	s.Place(grid.Thing{Kind: kind, At: at}, false)
	return s.commands.Flush()
}

// At spawns something on the floor, clear of the walls. If it can be hurt, it has full health.
func (s *Spawner) At(prefab *ecs.Prefab, at fixed.Vec) ecs.Draft {
	draft := s.commands.Spawn(prefab)
	place := s.terrain.Above(at, 0)
	if body := s.body.For(prefab); body != nil {
		place = s.terrain.Stand(body, at).Point
	}
	s.position.In(draft).Vec = place.Vec
	s.altitude.In(draft).Z = place.Z
	if life := s.life.In(draft); life != nil {
		s.clock.Serial++
		full := s.difficulty.FullHealth(*s.kind.For(prefab), s.health.For(prefab))
		*life = c.Life{Health: full, Full: full, Serial: s.clock.Serial}
	}
	return draft
}

// Monster spawns a monster.
func (s *Spawner) Monster(id c.MonsterID, at fixed.Vec, origin c.Origin, awake bool) ecs.Draft {
	prefab := s.prefabs.Of(c.Kind{Monster: id})
	monster := s.At(prefab, at)
	*s.origin.In(monster) = origin
	brain := s.brain.In(monster)
	// Spread the thinking over the ticks.
	brain.Next = s.clock.After(1 + c.Ticks(s.clock.Serial%ThinkEvery))
	brain.Side = int8(1 - 2*s.clock.Rand.Below(2))
	if !awake || s.chase.For(prefab) == nil {
		return monster
	}
	if player, _ := s.players.Nearest(at); !player.IsZero() {
		s.minds.StartHunt(brain, player)
	}
	return monster
}

// CountMonsters adds to the number that each player's kills are out of.
func (s *Spawner) CountMonsters(count int32) {
	for _, player := range s.players.All() {
		s.tally.Of(player).Monsters += count
	}
}

package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// place spawns one of a level's things. An awake monster goes for the nearest player.
func (w *World) place(thing grid.Thing, awake bool) {
	switch {
	case thing.Monster != 0:
		monster := w.spawnMonster(thing.Monster, thing.At, c.Origin{Home: thing.At, Group: thing.Group}, awake)
		w.Facing.In(monster).Angle = thing.Facing
		brain := w.Brain.In(monster)
		brain.Deaf = thing.Deaf
		if thing.Wander && !awake && w.Chase.In(monster) != nil {
			brain.State = c.Wandering
		}
	case thing.Pickup != 0:
		item := w.spawnAt(itself, c.Kind{Pickup: thing.Pickup}, thing.At)
		w.Item.In(item).Feeds = thing.Weapon
	case thing.Weapon != 0:
		w.spawnAt(asItem, c.Kind{Weapon: thing.Weapon}, thing.At)
	case thing.Prop != 0:
		if prop := w.spawnAt(itself, c.Kind{Prop: thing.Prop}, thing.At); w.Solid.In(prop) != nil {
			w.clutter(thing.At, true)
		}
	}
}

// spawnAt spawns something on the floor. If it can be hurt, it has full health.
func (w *World) spawnAt(form form, kind c.Kind, at fixed.Vec) ecs.Draft {
	draft := w.Spawn(w.prefab(form, kind))
	if body := w.Body.In(draft); body != nil {
		at = w.Terrain.PushOut(at, body.Radius)
	}
	w.Position.In(draft).Vec = at
	if life := w.Life.In(draft); life != nil {
		w.Clock.Serial++
		full := w.fullHealth(kind, w.Health.In(draft))
		*life = c.Life{Health: full, Full: full, Serial: w.Clock.Serial}
	}
	return draft
}

func (w *World) fullHealth(kind c.Kind, health *c.Health) int32 {
	if kind.Monster == 0 || health.Unscaled {
		return health.Max
	}
	return max(w.Difficulty.Health.Scale(health.Max), 1)
}

func (w *World) spawnMonster(id c.MonsterID, at fixed.Vec, origin c.Origin, awake bool) ecs.Draft {
	monster := w.spawnAt(itself, c.Kind{Monster: id}, at)
	*w.Origin.In(monster) = origin
	brain := w.Brain.In(monster)
	// Spread the thinking over the ticks.
	brain.Next = w.after(1 + c.Ticks(w.Clock.Serial%thinkEvery))
	brain.Side = int8(1 - 2*w.Clock.Rand.Below(2))
	if player, _ := w.nearestPlayer(at); awake && w.Chase.In(monster) != nil && !player.IsZero() {
		w.rouse(brain, player)
	}
	return monster
}

// countMonsters adds to the number that each player's kills are out of.
func (w *World) countMonsters(count int32) {
	for _, player := range w.Players {
		w.Tally.Of(player).Monsters += count
	}
}

// clutter marks or clears a solid prop's tile, so that paths go round it.
func (w *World) clutter(at fixed.Vec, on bool) {
	x, y := at.Tile()
	w.Terrain.Set(x, y, grid.Cluttered, on)
}

// populate fills an empty world with a level's entities.
func (w *World) populate(setup Setup) {
	level := setup.Level
	*w.LevelClock.In(w.Spawn(w.prefabs.level)) = c.Clock{
		Rand:       fixed.Rand(setup.Seed),
		Respawning: level.Respawn || w.Difficulty.Respawn,
	}
	w.adoptLevel(w.Flush())
	for seat := range max(setup.Players, 1) {
		w.addPlayer(seat, setup)
	}
	for i := range level.Doors {
		w.Door.In(w.Spawn(w.prefabs.door)).Index = int32(i)
		w.adoptDoor(w.Flush())
	}
	for i := range level.Switches {
		w.Switch.In(w.Spawn(w.prefabs.lever)).Index = int32(i)
		w.adoptSwitch(w.Flush())
	}
	wired := map[c.Word]bool{0: true}
	for _, tile := range level.Tiles {
		if !wired[tile.Send] {
			wired[tile.Send] = true
			w.Tripwire.In(w.Spawn(w.prefabs.tripwire)).Signal = tile.Send
		}
	}
	w.placeThings()
	w.Flush()
	w.beginRound(setup)
}

func (w *World) placeThings() {
	groups := make([]int32, len(w.Rules.Words))
	for i, thing := range w.Terrain.Things {
		if !thing.InTier(w.Difficulty.Tier) {
			continue
		}
		if thing.Monster != 0 {
			w.countMonsters(1)
			if thing.Group != 0 {
				groups[thing.Group]++
			}
		}
		if thing.OnSignal != 0 {
			w.Ambush.In(w.Spawn(w.prefabs.ambush)).Thing = int32(i)
		} else {
			w.place(thing, false)
		}
	}
	for signal, size := range groups {
		if size > 0 {
			*w.Group.In(w.Spawn(w.prefabs.group)) = c.Group{Signal: c.Word(signal), Left: size}
		}
	}
}

func (w *World) addPlayer(seat int, setup Setup) {
	level := setup.Level
	kind := c.Kind{Player: max(level.Player, 1)}
	draft := w.spawnAt(itself, kind, level.Start)
	w.Player.In(draft).Seat = uint8(seat)
	w.Facing.In(draft).Angle = level.Facing
	w.Trail.In(draft).Known = level.Start
	w.Tally.In(draft).AllSecrets = int32(level.Secrets)
	if stamina := w.Stamina.In(draft); stamina != nil {
		w.Breath.In(draft).Left = sixtieths(stamina.Max)
	}
	player := w.Flush()
	w.adoptPlayer(player)

	if seat < len(setup.Loadouts) {
		w.equip(player, setup.Loadouts[seat])
		return
	}
	for i, id := range w.Rules.Players[kind.Player].Weapons {
		if weapon := w.grant(player, id); i == 0 {
			w.hold(player, weapon)
		}
	}
	for _, gear := range level.Gear {
		w.collect(player, w.spawnItem(gear, level.Start))
	}
}

// spawnItem lays a pickup or a weapon down at once. No query may be open.
func (w *World) spawnItem(kind grid.Kind, at fixed.Vec) ecs.Entity {
	w.place(grid.Thing{Kind: kind, At: at}, false)
	return w.Flush()
}

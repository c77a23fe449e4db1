package systems

import (
	"errors"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/motion"
	"ttyrant/systems/plugin"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
)

// ErrNoRoom is returned for a place that is off the map or inside a wall.
var ErrNoRoom = errors.New("that place is inside a wall or off the map")

// Console changes the world between ticks, for cheats and for tests. Each change takes effect at once.
type Console struct {
	commands   ecs.Commands
	monsters   ecs.Filter[c.Brain]
	ammo       ecs.Read[c.Ammo]
	body       ecs.Read[c.Body]
	life       ecs.Write[c.Life]
	brain      ecs.Write[c.Brain]
	facing     ecs.Write[c.Facing]
	gaze       ecs.Write[c.Gaze]
	player     ecs.Write[c.Player]
	position   ecs.Read[c.Position]
	velocity   ecs.Write[c.Velocity]
	weapon     ecs.Write[c.Weapon]
	tally      ecs.Write[c.Tally]
	joined     ecs.Send[event.Joined]
	hits       ecs.Send[event.Hit]
	checkpoint *c.Checkpoint
	clock      *c.Clock
	crowd      *grid.Crowd
	setup      *Setup
	terrain    *grid.Terrain
	equipper   *shared.Equipper
	inventory  *shared.Inventory
	muster     *shared.Muster
	outfitter  *shared.Outfitter
	placer     *shared.Placer
	spawner    *shared.Spawner
	taker      *shared.Taker

	sim   *Sim          `ecs:"own"`
	index *motion.Index `ecs:"own"`
	// unindexed is set while the Crowd holds bodies in another order than the index system would give.
	unindexed bool
}

// change makes a change with the last tick's events out of the way, and lets its own take effect.
func (k *Console) change(apply func()) {
	k.sim.world.ClearEvents()
	apply()
	k.sim.schedules[plugin.AfterCommand].Run()
}

func (k *Console) reindex() {
	if k.unindexed {
		k.unindexed = false
		k.index.Update()
	}
}

func (k *Console) hasRoom(at fixed.Vec) bool {
	return k.terrain.Inside(at) && !k.terrain.Under(at, grid.Solid)
}

// Give hands a seat pickups, or weapons: loaded, in hand and ready. The dead take nothing.
func (k *Console) Give(seat int, kinds ...grid.Kind) {
	player := k.sim.Player(seat)
	if !k.life.Of(player).Alive() {
		return
	}
	k.change(func() {
		for _, kind := range kinds {
			if kind.Pickup != 0 {
				k.taker.Consume(player, k.spawner.PlaceNow(kind, k.position.Of(player).Vec))
			} else {
				k.giveWeapon(player, kind.Weapon)
			}
		}
	})
}

func (k *Console) giveWeapon(player ecs.Entity, id c.WeaponID) {
	granted := k.equipper.Grant(player, id)
	weapon := k.weapon.Of(granted)
	*weapon = c.Weapon{Owner: player, Reserve: k.inventory.Reserve(granted)}
	if ammo := k.ammo.Of(granted); ammo != nil {
		weapon.Magazine = ammo.Magazine
		k.equipper.SetReserve(granted, max(weapon.Reserve, ammo.Reserve))
	}
	k.equipper.Hold(player, granted)
}

// Place puts a thing on the map. A monster starts dormant.
func (k *Console) Place(thing grid.Thing) error {
	if !k.hasRoom(thing.At) {
		return ErrNoRoom
	}
	if thing.Monster != 0 {
		k.spawner.CountMonsters(1)
	}
	k.spawner.Place(thing, false)
	e := k.commands.Flush()
	// Adding one body, rather than indexing all again, keeps a script of many spawns linear.
	if body := k.body.Of(e); body != nil {
		k.crowd.Add([]ecs.Entity{e}, []c.Position{*k.position.Of(e)}, []c.Body{*body})
		k.unindexed = true
	}
	return nil
}

// Pose returns where a seat stands and looks.
func (k *Console) Pose(seat int) (fixed.Vec, c.Facing) {
	player := k.sim.Player(seat)
	return k.position.Of(player).Vec, *k.facing.Of(player)
}

// Teleport moves a seat.
func (k *Console) Teleport(seat int, to fixed.Vec) error {
	if !k.hasRoom(to) {
		return ErrNoRoom
	}
	player := k.sim.Player(seat)
	k.change(func() { k.placer.Stand(player, to) })
	return nil
}

// Face turns a seat.
func (k *Console) Face(seat int, facing c.Facing) {
	player := k.sim.Player(seat)
	facing.Pitch = shared.LimitPitch(facing.Pitch)
	if facing.Pitch != k.facing.Of(player).Pitch {
		*k.gaze.Of(player) = c.Gaze{HeldUntil: k.clock.After(c.GazeHold)}
	}
	*k.facing.Of(player) = facing
}

// Hurt hits a seat as lava would: armour, immunity and invulnerability all apply.
func (k *Console) Hurt(seat int, amount int32) {
	player := k.sim.Player(seat)
	k.change(func() {
		k.hits.Push(event.Hit{Victim: player, Damage: c.Damage{Amount: amount}, At: k.position.Of(player).Vec, Way: event.Undirected})
	})
}

// God reports whether a seat is invulnerable.
func (k *Console) God(seat int) bool { return k.player.Of(k.sim.Player(seat)).God }

// SetGod makes a seat invulnerable, or mortal again.
func (k *Console) SetGod(seat int, on bool) { k.player.Of(k.sim.Player(seat)).God = on }

// SetFrozen stops or starts the monsters' thinking and attacking.
func (k *Console) SetFrozen(on bool) {
	k.clock.Frozen = on
	for q := k.monsters.Query(); q.Next(); {
		k.velocity.At(q).Vec = fixed.Vec{}
		if brain := k.brain.At(q); on && brain.State == c.Attacking {
			brain.State = c.Aware
		}
	}
}

// SetUpgrades changes the upgrades of each seat.
func (k *Console) SetUpgrades(upgrades [][]c.PickupID) { k.setup.Upgrades = upgrades }

// SetSeats changes the names that frames show.
func (k *Console) SetSeats(seats []shared.Seat) { k.setup.Seats = seats }

// Reseat brings the players in line with who has each seat now, after a change to one. That may be a
// new seat, at the end. Whoever takes a seat starts afresh, unless they are returning to it.
func (k *Console) Reseat(seats []shared.Seat, seat int, returning bool) {
	k.SetSeats(seats)
	k.change(func() {
		if seat == k.sim.Seats() {
			k.outfitter.Spawn()
		}
		player := k.sim.Player(seat)
		switch {
		case seats[seat].Absent:
			k.outfitter.Leave(player)
			return
		case returning:
			k.outfitter.Return(player)
		default:
			k.outfitter.StartAfresh(player)
			tally := k.tally.Of(player)
			tally.OwnKills, tally.Frags, tally.Deaths = 0, 0, 0
		}
		k.joined.Push(event.Joined{Player: player, Returning: returning})
	})
}

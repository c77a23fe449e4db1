package shared

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/world/grid"
)

// Outfitter brings players into a level. No query may be open.
type Outfitter struct {
	ecs.Helper
	commands    ecs.Commands
	afflictions ecs.Filter[c.Affliction]
	carried     ecs.Filter[c.Carried]
	recovery    ecs.Read[c.Recovery]
	stamina     ecs.Read[c.Stamina]
	affliction  ecs.Write[c.Affliction]
	breath      ecs.Write[c.Breath]
	facing      ecs.Write[c.Facing]
	life        ecs.Write[c.Life]
	player      ecs.Write[c.Player]
	score       ecs.Write[c.Score]
	tally       ecs.Write[c.Tally]
	trail       ecs.Write[c.Trail]
	weapon      ecs.Write[c.Weapon]
	setup       *Setup
	arsenals    *Arsenals
	equipper    *Equipper
	players     *Players
	prefabs     *Prefabs
	spawner     *Spawner
	taker       *Taker
}

func (o *Outfitter) kind() c.Kind { return c.Kind{Player: max(o.setup.Level.Player, 1)} }

// Spawn adds a player at the level's start, in the next seat, with nothing in hand.
func (o *Outfitter) Spawn() ecs.Entity {
	level, others := o.setup.Level, o.players.All()
	draft := o.spawner.At(o.prefabs.Of(o.kind()), level.Start)
	o.player.In(draft).Seat = uint8(len(others))
	o.facing.In(draft).Angle = level.Facing
	o.trail.In(draft).Known = level.Start
	tally := o.tally.In(draft)
	tally.AllSecrets = int32(level.Secrets)
	if len(others) > 0 {
		first := o.tally.Of(others[0])
		tally.Kills, tally.Monsters = first.Kills, first.Monsters
	}
	player := o.commands.Flush()
	o.players.Reindex()
	o.rest(player)
	return player
}

func (o *Outfitter) rest(player ecs.Entity) {
	if stamina := o.stamina.Of(player); stamina != nil {
		*o.breath.Of(player) = c.Breath{Left: c.Sixtieths(stamina.Max)}
	}
}

// StartAfresh leaves a player with full health, the starting weapons and the level's gear, and nothing else.
func (o *Outfitter) StartAfresh(e ecs.Entity) {
	for q := o.carried.Query(); q.Next(); {
		if o.weapon.At(q).Owner == e {
			o.commands.Despawn(q.Entity())
		}
	}
	for q := o.afflictions.Query(); q.Next(); {
		if affliction := o.affliction.At(q); affliction.Target == e {
			affliction.Until = 0
		}
	}
	o.commands.Flush()
	o.arsenals.forget(e)

	player, life := o.player.Of(e), o.life.Of(e)
	*player = c.Player{Seat: player.Seat, God: player.God, Credited: player.Credited}
	life.Health = life.Full
	o.rest(e)

	for i, id := range o.setup.Rules.Players[o.kind().Player].Weapons {
		weapon := o.equipper.Grant(e, id)
		if i == 0 {
			o.equipper.Hold(e, weapon)
		}
	}
	for _, gear := range o.setup.Level.Gear {
		o.taker.Consume(e, o.spawner.PlaceNow(gear, o.setup.Level.Start))
	}
}

// Equip gives a new player what they carried out of the level before. One who was dead comes back whole.
func (o *Outfitter) Equip(e ecs.Entity, loadout Loadout) {
	for _, carried := range loadout.Weapons {
		if carried.Weapon == 0 {
			continue
		}
		granted := o.equipper.Grant(e, carried.Weapon)
		weapon := o.weapon.Of(granted)
		weapon.Magazine = min(carried.Magazine, weapon.Magazine)
		o.equipper.SetReserve(granted, carried.Reserve)
		if carried.Weapon == loadout.Holding || o.player.Of(e).Holding.IsZero() {
			o.equipper.Hold(e, granted)
		}
	}
	player := o.player.Of(e)
	player.Armor = loadout.Armor
	player.Backpacks = loadout.Backpacks
	player.FadeAt = o.recovery.Of(e).Fade
	if loadout.Health > 0 {
		o.life.Of(e).Health = loadout.Health
	}
	if score := o.score.Of(e); score != nil {
		score.Points, score.Lives = loadout.Points, loadout.Lives
	}
}

// TakeUpgrades has a seat's player take the pickup of each of their upgrades.
func (o *Outfitter) TakeUpgrades(e ecs.Entity, seat int) {
	for _, id := range o.setup.UpgradesOf(seat) {
		o.taker.Consume(e, o.spawner.PlaceNow(grid.Kind{Pickup: id}, o.setup.Level.Start))
	}
}

// Leave takes a player out of play, and keeps all that they have. To every rule they are then as good as dead.
func (o *Outfitter) Leave(e ecs.Entity) {
	player, life := o.player.Of(e), o.life.Of(e)
	if !player.Absent {
		player.Absent = true
		player.KeptHealth, life.Health = life.Health, 0
	}
}

// Return undoes Leave.
func (o *Outfitter) Return(e ecs.Entity) {
	player, life := o.player.Of(e), o.life.Of(e)
	if player.Absent {
		player.Absent = false
		life.Health, player.KeptHealth = player.KeptHealth, 0
	}
}

package systems

import (
	"errors"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// These change the world between ticks, for the console and for tests. Each takes effect at once.

// ErrNoRoom is returned for a place that is off the map or inside a wall.
var ErrNoRoom = errors.New("that place is inside a wall or off the map")

func (s *Sim) hasRoom(at fixed.Vec) bool {
	return s.Terrain.Inside(at) && !s.Terrain.Under(at, grid.Solid)
}

// Give hands a seat a pickup, or a weapon: loaded, in hand and ready. The dead take nothing.
func (s *Sim) Give(seat int, kind grid.Kind) {
	player := s.Players[seat]
	if !s.Living(player) {
		return
	}
	if kind.Pickup != 0 {
		s.collect(player, s.spawnItem(kind, s.Position.Of(player).Vec))
	} else {
		granted := s.grant(player, kind.Weapon)
		weapon := s.Weapon.Of(granted)
		*weapon = c.Weapon{Owner: player, Reserve: weapon.Reserve}
		if ammo := s.Ammo.Of(granted); ammo != nil {
			weapon.Magazine, weapon.Reserve = ammo.Magazine, max(weapon.Reserve, ammo.Reserve)
		}
		s.hold(player, granted)
	}
	s.settle.Run()
}

// Place puts a thing on the map. A monster starts dormant.
func (s *Sim) Place(thing grid.Thing) error {
	if !s.hasRoom(thing.At) {
		return ErrNoRoom
	}
	if thing.Monster != 0 {
		s.countMonsters(1)
	}
	s.place(thing, false)
	// Adding one body, rather than indexing all again, keeps a script of many spawns linear.
	if e := s.Flush(); s.Solid.Of(e) != nil {
		s.Crowd.Add([]ecs.Entity{e}, []c.Position{*s.Position.Of(e)}, []c.Body{*s.Body.Of(e)})
		s.unindexed = true
	}
	return nil
}

// Teleport moves a seat.
func (s *Sim) Teleport(seat int, to fixed.Vec) error {
	if !s.hasRoom(to) {
		return ErrNoRoom
	}
	player := s.Players[seat]
	s.Position.Of(player).Vec = s.Terrain.PushOut(to, s.Body.Of(player).Radius)
	s.settle.Run()
	return nil
}

// Face turns a seat.
func (s *Sim) Face(seat int, facing c.Facing) {
	facing.Pitch = facing.Pitch.Clamp(-fixed.One, fixed.One)
	*s.Facing.Of(s.Players[seat]) = facing
}

// Hurt hits a seat as lava would: armour, immunity and invulnerability all apply.
func (s *Sim) Hurt(seat int, amount int32) {
	player := s.Players[seat]
	s.Hits.Push(Hit{Victim: player, Damage: c.Damage{Amount: amount}, At: s.Position.Of(player).Vec, Way: FromWithin})
	s.settle.Run()
}

// SetGod makes a seat invulnerable, or mortal again.
func (s *Sim) SetGod(seat int, on bool) { s.Player.Of(s.Players[seat]).God = on }

// SetFrozen stops or starts the monsters' thinking and attacking.
func (s *Sim) SetFrozen(on bool) {
	s.Clock.Frozen = on
	for q := s.Monsters.Query(); q.Next(); {
		s.Velocity.At(q).Vec = fixed.Vec{}
		if brain := s.Brain.At(q); on && brain.State == c.Attacking {
			brain.State = c.Aware
		}
	}
}

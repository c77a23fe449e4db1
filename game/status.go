package game

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs/fixed"
)

// Status is what the status command prints. Positions are in tiles and angles in radians.
type Status struct {
	Tick    c.Ticks `json:"tick"`
	Hash    string  `json:"hash"`
	Level   string  `json:"level"`
	Outcome string  `json:"outcome"`
	Kills   int32   `json:"kills"`

	Player PlayerStatus `json:"player"`
	// Monsters are the living ones, in the order they appeared.
	Monsters []MonsterStatus `json:"monsters"`

	Pickups     []PickupStatus `json:"pickups"`
	Projectiles int            `json:"projectiles"`
	Secrets     int32          `json:"secrets"`
	Shots       int32          `json:"shots"`
	Hits        int32          `json:"hits"`
	Streak      int32          `json:"streak"`
	Blows       int32          `json:"blows"`
	DamageTaken int32          `json:"damage_taken"`
	Wave        int32          `json:"wave,omitempty"`

	Round *RoundStatus `json:"round,omitempty"`
}

// PlayerStatus is the player's part of a Status.
type PlayerStatus struct {
	X        float64 `json:"x"`
	Y        float64 `json:"y"`
	Angle    float64 `json:"angle"`
	Pitch    float64 `json:"pitch"`
	Health   int32   `json:"health"`
	Armor    int32   `json:"armor"`
	Stamina  float64 `json:"stamina"`
	Weapon   string  `json:"weapon"`
	Magazine int32   `json:"magazine"`
	Reserve  int32   `json:"reserve"`
	Heat     float64 `json:"heat"`
}

// MonsterStatus is one monster of a Status.
type MonsterStatus struct {
	Kind   string  `json:"kind"`
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Health int32   `json:"health"`
	State  string  `json:"state"`
	serial uint32
}

// PickupStatus is one pickup or weapon lying on the floor.
type PickupStatus struct {
	Kind string  `json:"kind"`
	X    float64 `json:"x"`
	Y    float64 `json:"y"`
}

// decimal rounds away the digits that are only the grain of fixed point.
func decimal(f float64) float64 { return math.Round(f*1e4)/1e4 + 0 }

// Status describes the world.
func (g *Game) Status() Status {
	sim, content := g.sim, g.pack.Rules
	tally := sim.Tally.Of(sim.Players[seat])
	status := Status{
		Tick: sim.Clock.Tick, Hash: fmt.Sprintf("%016x", g.Hash()), Level: g.Level().ID, Outcome: g.Outcome().Choices()[g.Outcome()],
		Kills: tally.Kills, Player: g.playerStatus(), Monsters: []MonsterStatus{}, Pickups: []PickupStatus{},
		Secrets: tally.Secrets, Shots: tally.Shots, Hits: tally.Hits, Streak: sim.Player.Of(sim.Players[seat]).Streak,
		Blows: tally.Blows, DamageTaken: tally.DamageTaken, Wave: sim.Wave.Number, Round: g.roundStatus(),
	}
	for q := sim.Monsters.Query(); q.Next(); {
		at, life, state := sim.Position.At(q), sim.Life.At(q), sim.Brain.At(q).State
		status.Monsters = append(status.Monsters, MonsterStatus{
			Kind: content.Monsters[sim.Kind.At(q).Monster].ID, X: decimal(at.X.Float()), Y: decimal(at.Y.Float()),
			Health: life.Health, State: state.Choices()[state], serial: life.Serial,
		})
		if hunt := sim.Hunt.At(q); hunt != nil {
			status.Monsters[len(status.Monsters)-1].State = g.huntState(hunt)
		}
	}
	slices.SortFunc(status.Monsters, func(a, b MonsterStatus) int { return cmp.Compare(a.serial, b.serial) })
	for q := sim.Items.Query(); q.Next(); {
		at, kind := sim.Position.At(q), sim.Kind.At(q)
		name := cmp.Or(content.Pickups[kind.Pickup].ID, content.Weapons[kind.Weapon].ID)
		status.Pickups = append(status.Pickups, PickupStatus{name, decimal(at.X.Float()), decimal(at.Y.Float())})
	}
	for q := sim.Shots.Query(); q.Next(); {
		if sim.Flight.At(q) != nil {
			status.Projectiles++
		}
	}
	return status
}

func (g *Game) playerStatus() PlayerStatus {
	sim := g.sim
	e := sim.Players[seat]
	at, facing, player := sim.Position.Of(e), sim.Facing.Of(e), sim.Player.Of(e)
	status := PlayerStatus{
		X: decimal(at.X.Float()), Y: decimal(at.Y.Float()), Angle: decimal(facing.Angle.Float()), Pitch: decimal(facing.Pitch.Float()),
		Health: sim.Life.Of(e).Health, Armor: player.Armor, Weapon: g.pack.Rules.Weapons[sim.InHand(e)].ID,
		Stamina: decimal(float64(sim.Breath.Of(e).Left) / c.TicksPerSecond / float64(fixed.One)),
	}
	if weapon := sim.Weapon.Of(player.Holding); weapon != nil {
		status.Magazine, status.Reserve, status.Heat = weapon.Magazine, weapon.Reserve, decimal(weapon.Heat.Float())
	}
	return status
}

package game

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	c "ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/internal/command"
	"ttyrant/systems"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

var errNoGame = errors.New("no game is running")

// action is a command that acts on a game, for a seat.
type action func(g *Game, seat int, call command.Call) error

// AddCommands adds the commands that change the world. current returns the game that they act on, or nil, and the seat.
func AddCommands(table *command.Table, current func() (*Game, int)) {
	add := func(name, usage, help string, run action, complete func(*rules.Rules) []string) {
		added := command.Command{Name: name, Usage: usage, Help: help, Gameplay: true, Run: func(call command.Call) error {
			if g, seat := current(); g != nil {
				return run(g, seat, call)
			}
			return errNoGame
		}}
		if complete != nil {
			added.Complete = func(before []string) []string {
				if g, _ := current(); g != nil && len(before) == 0 {
					return complete(g.pack.Rules)
				}
				return nil
			}
		}
		table.Add(added)
	}
	add("give", "WEAPON|PICKUP|all", "take a weapon, loaded and in hand, or a pickup, or every weapon and key", cheat((*Game).give), giveable)
	add("spawn", "KIND AHEAD [RIGHT]", "place a monster, pickup, weapon or prop, in tiles from the player", cheat((*Game).spawn), spawnable)
	add("god", "", "turn invulnerability on or off", cheat((*Game).god), nil)
	add("freeze", "", "stop or start the monsters thinking and attacking", cheat((*Game).freeze), nil)
	add("face", "ANGLE [PITCH]", "look along an angle in radians, at a pitch from -2.5 to 2.5", cheat((*Game).face), nil)
	add("teleport", "X Y", "move to a place on the map", cheat((*Game).teleport), nil)
	add("hurt", "N", "take a hit of N half hearts", cheat((*Game).hurt), nil)
	add("upgrade", "[N|NAME]", "list your upgrades and those on offer after a won level, or choose one", (*Game).upgrade, nil)
	add("next", "", "go on to the next level", func(g *Game, _ int, _ command.Call) error { return g.Next() }, nil)
	add("restart", "[checkpoint]", "begin the level again, or go back to its last checkpoint", (*Game).restart, restartable)
}

func restartable(*rules.Rules) []string { return []string{"checkpoint"} }

func (g *Game) restart(_ int, call command.Call) error {
	fromCheckpoint := len(call.Args) > 0
	if fromCheckpoint {
		if _, err := command.Choose("word", call.Args[0], restartable(g.pack.Rules)); err != nil {
			return err
		}
	}
	switch {
	case g.run.Options.Daily != "":
		return g.restartDaily()
	case fromCheckpoint:
		return g.Restart()
	}
	return g.RestartLevel()
}

// cheat wraps a command that bends the world, so that it marks the run and is journalled.
func cheat(run action) action {
	return func(g *Game, seat int, call command.Call) error {
		if err := run(g, seat, call); err != nil {
			return err
		}
		g.run.cheat()
		if g.journal != nil {
			g.journal.Ran(seat, command.Statement{Words: append([]string{call.Name}, call.Args...)}.String())
		}
		return nil
	}
}

// FindWeapon returns the weapon of that name that a player can hold.
func FindWeapon(content *rules.Rules, name string) (c.WeaponID, error) {
	if id, ok := rules.Find[c.WeaponID](content, name); ok && content.Weapons[id].Slot > 0 {
		return id, nil
	}
	if _, ok := rules.Find[c.MonsterID](content, name); ok {
		return 0, fmt.Errorf("%q is a monster, not a weapon; to meet one, type spawn %[1]s in the console of any game", name)
	}
	return 0, command.Unknown("weapon", name, WeaponNames(content))
}

// CheckName reports the first argument of a command, if it should name something in the content and does not.
func CheckName(content *rules.Rules, verb, name string) (err error) {
	switch _, notNumber := strconv.Atoi(name); {
	case verb == "weapon" && notNumber != nil:
		_, err = FindWeapon(content, name)
	case verb == "give":
		_, err = command.Choose("weapon or pickup", name, giveable(content))
	case verb == "spawn":
		_, err = command.Choose("kind", name, spawnable(content))
	}
	return err
}

// WeaponNames lists the weapons that a player can hold.
func WeaponNames(content *rules.Rules) (names []string) {
	for i := range content.Weapons {
		if weapon := &content.Weapons[i]; weapon.Slot > 0 {
			names = append(names, weapon.ID)
		}
	}
	return names
}

func giveable(content *rules.Rules) []string {
	return slices.Concat(WeaponNames(content), names[c.PickupID](content), []string{"all"})
}

func spawnable(content *rules.Rules) []string {
	return slices.Concat(names[c.MonsterID](content), names[c.PickupID](content), WeaponNames(content), names[c.PropID](content))
}

// item returns the weapon or pickup of that name, or the zero Kind.
func item(content *rules.Rules, name string) (kind grid.Kind) {
	if id, ok := rules.Find[c.WeaponID](content, name); ok && content.Weapons[id].Slot > 0 {
		return grid.Kind{Weapon: id}
	}
	kind.Pickup, _ = rules.Find[c.PickupID](content, name)
	return kind
}

func (g *Game) give(seat int, call command.Call) error {
	content, name := g.pack.Rules, call.Args[0]
	if strings.EqualFold(name, "all") {
		giveWeapons(g.sim, content, seat)
		for id := range content.Pickups {
			if content.Pickups[id].Key != nil {
				g.sim.Console().Give(seat, grid.Kind{Pickup: c.PickupID(id)})
			}
		}
		return nil
	}
	kind := item(content, name)
	if kind == (grid.Kind{}) {
		return command.Unknown("weapon or pickup", name, giveable(content))
	}
	g.sim.Console().Give(seat, kind)
	if content.Pickups[kind.Pickup].Upgrade != nil {
		g.run.addUpgrade(seat, kind.Pickup)
		g.sim.Console().SetUpgrades(g.run.Upgrades)
	}
	return nil
}

// giveWeapons gives every weapon that has a slot, and leaves the one in hand there.
func giveWeapons(sim *systems.Sim, content *rules.Rules, seat int) {
	var weapons []grid.Kind
	for id := range content.Weapons {
		if content.Weapons[id].Slot > 0 {
			weapons = append(weapons, grid.Kind{Weapon: c.WeaponID(id)})
		}
	}
	if holding := sim.InHand(seat); holding != 0 {
		weapons = append(weapons, grid.Kind{Weapon: holding})
	}
	sim.Console().Give(seat, weapons...)
}

// numbers returns the arguments from the first given on, each within ±limit; 0 for one left out.
func numbers(call command.Call, first int, limit float64) (a, b fixed.Num, err error) {
	var values [2]float64
	for i := first; i < len(call.Args) && err == nil; i++ {
		values[i-first], err = call.Float(i, -limit, limit)
	}
	return fixed.FromFloat(values[0]), fixed.FromFloat(values[1]), err
}

func (g *Game) spawn(seat int, call command.Call) error {
	content, name := g.pack.Rules, call.Args[0]
	monster, _ := rules.Find[c.MonsterID](content, name)
	prop, _ := rules.Find[c.PropID](content, name)
	kind := cmp.Or(grid.Kind{Monster: monster}, item(content, name), grid.Kind{Prop: prop})
	if kind == (grid.Kind{}) {
		return command.Unknown("kind", name, spawnable(content))
	}
	ahead, right, err := numbers(call, 1, grid.MaxSide)
	if err != nil {
		return err
	}
	at, facing := g.sim.Console().Pose(seat)
	view := facing.Angle.Unit()
	offset := view.Scale(ahead).Add(view.Right().Scale(right))
	return g.sim.Console().Place(grid.Thing{Kind: kind, At: at.Add(offset), Facing: offset.Angle() + fixed.HalfTurn})
}

func (g *Game) god(seat int, _ command.Call) error {
	on := !g.sim.Console().God(seat)
	g.sim.Console().SetGod(seat, on)
	// The option gives it to every seat, in every later level.
	if !g.Shared() || !on {
		g.run.Options.God = on
	}
	return nil
}

func (g *Game) freeze(int, command.Call) error {
	g.sim.Console().SetFrozen(!g.sim.Clock().Frozen)
	return nil
}

func (g *Game) face(seat int, call command.Call) error {
	angle, err := call.Float(0, -1000, 1000)
	if err != nil {
		return err
	}
	_, facing := g.sim.Console().Pose(seat)
	facing.Angle = fixed.Angle(int64(math.Round(angle * (1 << 31 / math.Pi))))
	if len(call.Args) > 1 {
		facing.Pitch, _, err = numbers(call, 1, scene.MaxPitch.Float())
		if err != nil {
			return err
		}
	}
	g.sim.Console().Face(seat, facing)
	return nil
}

func (g *Game) teleport(seat int, call command.Call) error {
	x, y, err := numbers(call, 0, grid.MaxSide)
	if err != nil {
		return err
	}
	return g.sim.Console().Teleport(seat, fixed.Vec{X: x, Y: y})
}

func (g *Game) hurt(seat int, call command.Call) error {
	amount, err := call.Int(0, 0, 100_000)
	if err == nil {
		g.sim.Console().Hurt(seat, int32(amount))
	}
	return err
}

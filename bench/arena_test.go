package bench

import (
	"math"
	"testing"

	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/ecs/fixed"
	"ttyrant/systems"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// arenaMod keeps the numbers steady: monsters take long to die, the chaingun
// never runs dry, and the hail lasts and harms nobody much.
const arenaMod = `
[difficulty.normal]
health = 100

[weapon.chaingun]
without = ["ammo"]

[weapon.hail]
trigger = { mode = "hold", cooldown = 0.1 }
emit = { count = 56, pattern = "ring" }
projectile = { speed = 6, bounces = 100, rebound = 1, pierce = true, life = 10 }
damage = { amount = 1 }
`

// arena builds a square level around a player who stands in the middle.
type arena struct {
	rules   *rules.Rules
	level   *grid.Level
	players int
}

func newArena(b *testing.B, side int) *arena {
	b.Helper()
	pack, err := content.LoadText(arenaMod)
	if err != nil {
		b.Fatal(err)
	}
	// The floor sends a signal, on which every monster appears already awake.
	const floor, wall, signal = 0, 1, 1
	level := &grid.Level{
		Width: side, Height: side, Cells: make([]uint16, side*side), Start: fixed.Centre(side/2, side/2),
		Tiles: []grid.Tile{floor: {Send: signal}, wall: {Shape: grid.Wall}},
	}
	for i := range side {
		for _, edge := range [...]int{level.Index(i, 0), level.Index(i, side-1), level.Index(0, i), level.Index(side-1, i)} {
			level.Cells[edge] = wall
		}
	}
	return &arena{rules: pack.Rules, level: level, players: 1}
}

// sideFor gives each body two tiles.
func sideFor(bodies int) int { return int(math.Sqrt(float64(2*bodies))) + 8 }

// newPlain is an arena with a tile for each monster, on ground that rolls in steps, where each sees as far as there is to see.
func newPlain(b *testing.B, monsters int) *arena {
	b.Helper()
	const terrace, steps = 6, 3
	a := newArena(b, int(math.Sqrt(float64(monsters)))+8)
	for _, monster := range a.rules.Monsters {
		if monster.Chase != nil {
			monster.Chase.Sight = fixed.Int(2 * a.level.Width)
		}
	}
	first := len(a.level.Tiles)
	for step := range steps {
		raised := a.level.Tiles[0]
		raised.Elevation = fixed.Ratio(step, 4)
		a.level.Tiles = append(a.level.Tiles, raised)
	}
	for i, cell := range a.level.Cells {
		if cell == 0 {
			wave := (i%a.level.Width/terrace + i/a.level.Width/terrace) % (2*steps - 2)
			a.level.Cells[i] = uint16(first + min(wave, 2*steps-2-wave))
		}
	}
	return a
}

// divide cuts the arena into rooms of 9 tiles a side, with a gap in each wall.
func (a *arena) divide() {
	const pitch = 10
	for y := range a.level.Height {
		for x := range a.level.Width {
			if (x%pitch == 0 && y%pitch/3 != 1 || y%pitch == 0 && x%pitch/3 != 1) && !a.level.Start.Within(fixed.Centre(x, y), 2*fixed.One) {
				a.level.Cells[a.level.Index(x, y)] = 1
			}
		}
	}
}

// terrace makes the arena a bowl of terraces round the start, each three tiles wide and a step above the last.
func (a *arena) terrace() {
	const width, wall = 3, 1
	middle, floor := a.level.Width/2, a.level.Tiles[0]
	first := len(a.level.Tiles)
	for step := range middle/width + 1 {
		floor.Elevation = fixed.Ratio(step, 4)
		a.level.Tiles = append(a.level.Tiles, floor)
	}
	for i, cell := range a.level.Cells {
		if x, y := i%a.level.Width-middle, i/a.level.Width-middle; cell != wall {
			a.level.Cells[i] = uint16(first + max(x, -x, y, -y)/width)
		}
	}
}

// fill scatters monsters, an equal share of each of the nine ordinary kinds.
func (a *arena) fill(count int) {
	var kinds []c.MonsterID
	for _, name := range []string{"imp", "hound", "spectre", "charger", "revenant", "gazer", "warlock", "glutton", "baron"} {
		kind, _ := rules.Find[c.MonsterID](a.rules, name)
		kinds = append(kinds, kind)
	}
	dice := fixed.Rand(1)
	for len(a.level.Things) < count {
		x, y := dice.Below(a.level.Width), dice.Below(a.level.Height)
		if a.level.At(x, y).Shape == grid.Open && !a.level.Start.Within(fixed.Centre(x, y), 2*fixed.One) {
			kind := grid.Kind{Monster: kinds[len(a.level.Things)%len(kinds)]}
			a.level.Things = append(a.level.Things, grid.Thing{Kind: kind, At: fixed.Centre(x, y), OnSignal: 1})
		}
	}
}

// start returns a new world, with invulnerable players who hold the given weapon. All but the first stand in a wide ring.
func (a *arena) start(weapon string) *systems.Sim {
	normal, _ := rules.Find[c.DifficultyID](a.rules, "normal")
	id, _ := rules.Find[c.WeaponID](a.rules, weapon)
	setup := systems.Setup{Rules: a.rules, Level: a.level, Difficulty: normal, Seed: 1, Players: a.players, Shared: a.players > 1}
	sim := systems.New(systems.Standard(), setup)
	for seat := range a.players {
		sim.Console().SetGod(seat, true)
		sim.Console().Give(seat, grid.Kind{Weapon: id})
	}
	for seat := 1; seat < a.players; seat++ {
		bearing := fixed.Angle(seat * math.MaxUint32 / (a.players - 1))
		if err := sim.Console().Teleport(seat, a.level.Start.Add(bearing.Unit().Scale(fixed.Int(a.level.Width/3)))); err != nil {
			panic(err)
		}
	}
	return sim
}

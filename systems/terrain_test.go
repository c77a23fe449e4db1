package systems_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"strings"
	"sync"
	"testing"

	"ttyrant/app/gametest"
	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/game"
	"ttyrant/internal/must"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/scene"
)

var terrains = flag.Int("terrains", 12, "how many random terrains the properties of height are tried on")

const terrainLegend = `
[theme.odd]
extends = "foundry"
[theme.odd.legend]
L = { mover = { floor = 1.5, wait = 0.3, speed = 3 } }
F = { mover = { floor = -1, loop = true, wait = 0.1, speed = 9 } }
C = { mover = { ceiling = -16, loop = true, wait = 0.2, speed = 6 } }
Q = { launch = 3 }
W = { like = ".", height = 0.9 }
"@" = { teleport = "there" }
0 = { arrival = "there" }
"(" = { cut = "nw" }
")" = { cut = "ne" }
"[" = { cut = "sw" }
"]" = { cut = "se" }
[weapon.pistol]
knockback = { force = 4, constant = true }
`

// randomTerrain is a level of steps, ledges, low ceilings and some odd symbols, with no plan to it.
func randomTerrain(name string, seed int, odd string) string {
	const side = 16
	dice := fixed.Rand(seed)
	var drawing, elevation strings.Builder
	for y := range side {
		for x := range side {
			symbol, floor := "::_,"[(x/5+y/5+seed)%4], (x/2+y/3)%6
			if dice.Below(5) == 0 {
				symbol = odd[dice.Below(len(odd))]
			}
			if dice.Below(6) == 0 {
				floor = dice.Below(10)
			}
			switch {
			case x%(side-1) == 0 || y%(side-1) == 0:
				symbol = '#'
			case x == 3 && y == 3:
				symbol = '>'
			case x == 9 && y == 9:
				symbol = '0'
			}
			drawing.WriteByte(symbol)
			fmt.Fprint(&elevation, floor)
		}
		drawing.WriteByte('\n')
		elevation.WriteByte('\n')
	}
	return fmt.Sprintf("[level.%s%d]\ntheme = 'odd'\nno_exit = true\nmap = '''\n%s'''\nelevation = '''\n%s'''\n", name, seed, &drawing, &elevation)
}

var terrainPack = sync.OnceValues(func() (*content.Pack, error) {
	mod := terrainLegend
	for seed := range *terrains {
		mod += randomTerrain("moving", seed, "#LLFCQW@()[]-") + randomTerrain("still", seed, "#W()[]-")
	}
	return content.LoadText(mod)
})

// onEachTerrain plays each random terrain, with monsters scattered over it.
func onEachTerrain(t *testing.T, name string, monsters int, try func(g trial, seed uint64)) {
	t.Helper()
	pack, err := terrainPack()
	must.Do(t, err)
	for seed := range uint64(*terrains) {
		options := game.Options{Level: fmt.Sprint(name, seed), Seed: 1 + seed, God: true, Armory: true}
		g := trial{t, gametest.Play(t, pack, options, "")}
		scatter(g, seed, monsters)
		try(g, seed)
	}
}

// surveyor reads how high things are.
type surveyor struct {
	bodies  ecs.Filter[c.Velocity]
	travels ecs.Filter[c.Travel]
	travel  ecs.Read[c.Travel]
	heights *shared.Heights
}

// intrusion names what a figure reaches into, going by the level's tiles and a frame's movers alone.
func intrusion(view *scene.Scene, figure grid.Figure, placedUnder fixed.Num) string {
	const slack = fixed.One / 50
	for step := range 17 {
		at := figure.Vec
		if step < 16 {
			at = at.Add((fixed.QuarterTurn / 4 * fixed.Angle(step)).Unit().Scale(figure.Radius - slack))
		}
		x, y := at.Tile()
		tile := view.Level.At(x, y)
		var moved grid.Offset
		if tile.Mover != 0 {
			moved = view.Movers[tile.Mover-1]
		}
		switch {
		case tile.Shape != grid.Open || tile.Cut.Depth(x, y, at) > 0:
			return "wall"
		case figure.Z < tile.Elevation+moved.Floor:
			return "floor"
		case tile.Ceiling != 0 && figure.Z+min(figure.Headroom, placedUnder) > tile.Height+moved.Ceiling:
			return "ceiling"
		}
	}
	return ""
}

func TestNoBodyEndsATickInAWallAFloorOrACeiling(t *testing.T) {
	airborne := 0
	onEachTerrain(t, "moving", 25, func(g trial, seed uint64) {
		sim, view := g.sim(), &scene.Scene{}
		survey := ecs.Bind[surveyor](sim.World())
		// One that is put where it does not fit, by the test or by a teleporter, has only the room that it finds there.
		room, was := map[ecs.Entity]fixed.Num{}, map[ecs.Entity]fixed.Vec{}
		check := func() {
			sim.Render(0, view)
			for q := survey.bodies.Query(); q.Next(); {
				e, figure := q.Entity(), survey.heights.Figure(q.Entity())
				span := sim.Terrain.Room(figure.Vec, figure.Radius)
				if from, known := was[e]; !known || figure.Vec == view.Level.Arrivals[0].At && from != figure.Vec {
					room[e] = span.Gap()
				}
				room[e], was[e] = max(room[e], span.Gap()), figure.Vec
				if what := intrusion(view, figure, room[e]); what != "" {
					t.Fatalf("seed %d, tick %d: a body at %.3f, %.3f, %.3f is in a %s", seed, sim.Clock().Tick, figure.X.Float(), figure.Y.Float(), figure.Z.Float(), what)
				}
				if figure.Z > span.Floor {
					airborne++
				}
			}
		}
		check()
		romp(g, seed, 500, check)
	})
	if airborne < 100**terrains {
		t.Errorf("bodies were in the air for only %d ticks", airborne)
	}
}

// seenAlong reports whether the line through the crosshair is in open air up to some depth, by sampling it.
func seenAlong(view *scene.Scene, terrain *grid.Terrain, depth fixed.Num) bool {
	const stride, slack = fixed.One / 64, fixed.One / 64
	eye := view.Camera
	for gone := stride; gone < depth-stride; gone += stride {
		at, z := eye.Add(eye.Angle.Unit().Scale(gone)), eye.Z+eye.Pitch.Mul(scene.PitchSlope).Mul(gone)
		x, y := at.Tile()
		span := terrain.SpanAt(at)
		if terrain.Under(at, grid.Opaque) || terrain.At(x, y).Cut.Depth(x, y, at) > slack || z < span.Floor-slack || z > span.Ceiling+slack {
			return false
		}
	}
	return true
}

func TestOnAnyTerrainAShotConnectsExactlyWhenTheCrosshairIsRed(t *testing.T) {
	const triesEach = 40
	red := 0
	onEachTerrain(t, "still", 30, func(g trial, seed uint64) {
		dice := fixed.Rand(seed)
		g.do("freeze; wait 30")
		for range triesEach {
			scatter(g, uint64(dice.Uint32()), 1)
			weapon := []string{"pistol", "shotgun", "chaingun", "chainsaw", "incinerator"}[dice.Below(5)]
			g.do("wait 30; give " + weapon)
			sim := g.sim()
			monsters := g.status().Monsters
			me, target := g.player(), monsters[dice.Below(len(monsters))]
			eye := grid.Point{Vec: fixed.Vec{X: fixed.FromFloat(me.X), Y: fixed.FromFloat(me.Y)}, Z: fixed.FromFloat(me.Z) + scene.EyeHeight}
			point := grid.Point{Vec: fixed.Vec{X: fixed.FromFloat(target.X), Y: fixed.FromFloat(target.Y)}, Z: fixed.FromFloat(target.Z) + fixed.Half + dice.Spread(fixed.One)}
			sim.Console().Face(0, c.Facing{Angle: point.Sub(eye.Vec).Angle(), Pitch: shared.PitchTo(eye, point)})

			before, view := g.status(), g.scene()
			onTarget := view.HUD.Crosshair == scene.OnTarget
			drawn := underCrosshair(view, sim.Terrain)
			after := g.do("fire").status()
			if after.Shots == before.Shots || after.Player.Z != before.Player.Z {
				continue
			}
			if connected := after.Hits > before.Hits; connected != onTarget || onTarget && weapon != "shotgun" && !drawn {
				t.Fatalf("seed %d, %s from %+v: on target: %v, connected: %v, drawn there: %v", seed, weapon, me, onTarget, connected, drawn)
			}
			if onTarget {
				red++
			}
		}
	})
	if tries := triesEach * *terrains; red < tries/20 || red > tries*19/20 {
		t.Errorf("%d of %d tries were on target", red, tries)
	}
}

// underCrosshair reports whether a frame has a monster's picture, unhidden, at the height of the crosshair and near it.
func underCrosshair(view *scene.Scene, terrain *grid.Terrain) bool {
	eye := view.Camera
	for _, board := range view.Billboards {
		offset := board.Sub(eye.Vec)
		depth := offset.Dot(eye.Angle.Unit())
		z := eye.Z + eye.Pitch.Mul(scene.PitchSlope).Mul(depth)
		inLine := board.Role == scene.Monster && depth > 0 && offset.Dot(eye.Angle.Unit().Right()).Abs() <= fixed.Half
		if inLine && z >= board.Z && z <= board.Z+board.Height && seenAlong(view, terrain, depth) {
			return true
		}
	}
	return false
}

// resumed returns a copy of a game, made as a save file is.
func resumed(g trial) *game.Game {
	g.Helper()
	var state game.State
	must.Do(g, json.Unmarshal(must.Get(json.Marshal(g.runner.Game().Snapshot())), &state))
	loaded, err := game.Resume(g.runner.Game().Pack(), &state)
	must.Do(g, err)
	return loaded
}

func TestASaveAmongMovingFloorsPlaysOnIdentically(t *testing.T) {
	midway := 0
	onEachTerrain(t, "moving", 20, func(g trial, seed uint64) {
		dice := fixed.Rand(seed)
		for turn := range 4 {
			romp(g, seed+uint64(turn), 20+dice.Below(60), func() {})
			survey := ecs.Bind[surveyor](g.sim().World())
			for q := survey.travels.Query(); q.Next(); {
				if done := survey.travel.At(q).Done; done > 0 && done < fixed.One {
					midway++
				}
			}
			played, loaded := g.runner.Game(), resumed(g)
			intent := flail(&dice)
			for range 60 {
				played.Step(intent)
				loaded.Step(intent)
			}
			if played.Hash() != loaded.Hash() {
				t.Fatalf("seed %d, turn %d: the loaded game went another way", seed, turn)
			}
		}
	})
	if midway < *terrains {
		t.Errorf("only %d movers were saved on their way", midway)
	}
}

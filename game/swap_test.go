package game_test

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"ttyrant/app/gametest"
	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/ecs/fixed"
	"ttyrant/game"
	"ttyrant/world/grid"
	"ttyrant/world/scene"
)

var swapRuns = flag.Int("swaps", 25, "the number of seeds that TestSwappingMods plays")

// crampedLevel has a door, a grate, a tunnel and a prop within a few steps of each other.
const crampedLevel = `
[level.cramped]
no_exit = true
legend = { M = { monster = "mix" }, o = { prop = "keg" }, W = { like = "#", wrap = true } }
map = """
##########
#>.+..-.M#
#..#.o#..#
W..-..+..W
#.###.#M.#
#....M#..#
##########
"""
`

// randomMod changes the size and the way of moving of the player, a monster and a prop, and what a weapon does.
func (k *chaos) randomMod() string {
	body := func() string { return "body = { radius = " + k.pick("0.05", "0.25", "0.49") + " }" }
	return crampedLevel + strings.Join([]string{
		"[player.marine]", body(),
		k.pick("", "walk = { speed = 30, strafe = 30 }", "without = ['walk']\nlane = { corner = 0.45 }", "without = ['walk']\nlane = {}\nwrap = {}\nlives = {}"),
		"[prop.keg]", "extends = 'barrel'", body(), // a change to the barrel itself has every level checked again
		"[monster.mix]", body(), "health = { max = " + k.pick("1", "500") + " }",
		k.pick("", "chase = { speed = 15 }", "chase = {}\nattacks = [{ weapon = 'mix' }]", "lane = { speed = 27 }\nwrap = {}", "lane = {}\npen = {}\npursue = {}"),
		"[weapon.mix]", "slot = 8", "trigger = { mode = 'hold', cooldown = 0.1 }", "damage = {}",
		k.pick("hitscan = {}", "rush = { speed = 60 }", "projectile = { stick = true }\nfuse = { after = 2 }", "splash = { radius = 4 }"),
		k.pick("", "knockback = { force = 3, constant = true }", "knockback = { on = 'owner' }", "status = { speed = 4, duration = 9 }", "status = { stun = true }"),
		k.pick("", "", "summon = { monster = 'mix', most = 6 }"),
	}, "\n")
}

// inWall returns a description of a body that is in a wall, or "".
func inWall(g *game.Game) string {
	// Rounding leaves a body this far inside a corner.
	const slack = fixed.One / 100
	sim := gametest.Inspect(g.Sim())
	for body := range sim.Crowd.Near(fixed.Vec{}, 20*fixed.One) {
		at := sim.Position.Of(body.Entity).Vec
		inside := sim.Terrain.At(at.Tile()).Shape == grid.Wall
		if sim.Guided.Of(body.Entity) == nil { // lanes lead through grates and cut corners
			inside = sim.Terrain.Under(at, grid.Solid) || !sim.Terrain.PushOut(at, body.Radius).Within(at, slack)
		}
		if inside {
			return fmt.Sprintf("%+v is in a wall at %.3f, %.3f", *sim.Kind.Of(body.Entity), at.X.Float(), at.Y.Float())
		}
	}
	return ""
}

// TestSwappingMods puts random mods under a running game and under its saves.
func TestSwappingMods(t *testing.T) {
	var dealer chaos
	var packs []*content.Pack
	for range max(*swapRuns/4, 24) {
		packs = append(packs, load(t, dealer.randomMod()))
	}
	var view scene.Scene
	for seed := range uint64(*swapRuns) {
		dice := fixed.Rand(seed)
		g := gametest.Play(t, packs[dice.Below(len(packs))], game.Options{Level: "cramped", Seed: seed, God: true}, "give mix").Game()
		for turn := range 24 {
			intent := c.Intent{Forward: c.Full, Strafe: int8(dice.Uint32()), TurnRate: int8(dice.Uint32()), Steer: c.Heading(dice.Below(5))}
			intent.Buttons = c.Buttons(dice.Below(2)) * c.Attack
			for range dice.Below(80) {
				g.Step(intent)
				if fault := inWall(g); fault != "" {
					t.Fatalf("seed %d, turn %d: %s", seed, turn, fault)
				}
			}
			g.Render(0, &view)
			next := packs[dice.Below(len(packs))]
			var err error
			if turn%2 == 0 {
				g, err = throughJSON(t, g, next)
			} else {
				err = g.Reload(next)
			}
			if err != nil {
				t.Fatalf("seed %d, turn %d: %v", seed, turn, err)
			}
			if fault := inWall(g); fault != "" {
				t.Fatalf("seed %d, after swap %d: %s", seed, turn, fault)
			}
		}
	}
}

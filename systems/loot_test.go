package systems_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"ttyrant/app/gametest"
	c "ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/internal/must"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// rollLoot kills monsters, a heap at a time, with the chainsaw, and returns the share of kills that dropped each thing.
func rollLoot(g trial, kills int) map[string]float64 {
	sim, shares := g.sim(), map[string]float64{}
	post, _ := rules.Find[c.MonsterID](sim.Rules, "post1")
	at := sim.Position.Of(sim.Player(0)).Add(fixed.Vec{X: fixed.One})
	const heap = 50
	for range kills / heap {
		for range heap {
			must.Do(g, sim.Console().Place(grid.Thing{Kind: grid.Kind{Monster: post}, At: at}))
		}
		sim.Step(c.Intent{Buttons: c.Attack})
		for q := sim.Items.Query(); q.Next(); {
			name := sim.Rules.Pickups[sim.Kind.At(q).Pickup].ID + " " + sim.Rules.Weapons[sim.Item.At(q).Feeds].ID
			shares[strings.TrimSpace(name)] += 1 / float64(kills)
			sim.Commands.Despawn(q.Entity())
		}
		clearCorpses(sim)
	}
	is(g, "kills", int(g.status().Kills), kills)
	return shares
}

func clearCorpses(sim *gametest.Probe) {
	for q := sim.Corpses.Query(); q.Next(); {
		sim.Commands.Despawn(q.Entity())
	}
	sim.Commands.Flush()
}

func TestLootShares(t *testing.T) {
	const quickSaw = "[weapon.chainsaw]\ntrigger = { cooldown = 0 }\nhitscan = { pierce = true }\n"
	for _, row := range []struct {
		script string
		kills  int
		want   map[string]float64
	}{
		{"hurt 1; give shotgun; give rocket", 100_000, map[string]float64{"ammo shotgun": 0.11, "ammo rocket": 0.11, "armor": 0.08, "heart": 0.05}},
		{"", 4000, map[string]float64{"ammo pistol": 0.22, "armor": 0.08}},
	} {
		g := modded(t, quickSaw, row.script+"; give chainsaw")
		got := rollLoot(g, row.kills)
		is(g, fmt.Sprint("sorts of loot in ", got), len(got), len(row.want))
		for name, share := range row.want {
			fourSigma := 4 * math.Sqrt(share*(1-share)/float64(row.kills))
			within(g, name, got[name], share-fourSigma, share+fourSigma)
		}
	}
}

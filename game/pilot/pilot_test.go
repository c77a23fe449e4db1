package pilot_test

import (
	"flag"
	"strconv"
	"testing"

	"ttyrant/app/gametest"
	c "ttyrant/components"
	"ttyrant/game"
	"ttyrant/game/pilot"
	"ttyrant/systems/plugin"
)

const (
	campaignLength = 10
	timeLimit      = 10 * 60 * c.TicksPerSecond
)

var endlessSeeds = flag.Int("seeds", 50, "how many seeds of endless the pilot must win")

// fly lets a pilot play until the level ends, or for some ticks.
func fly(g *game.Game, pilot plugin.Pilot, ticks int) {
	for tick := 0; tick < ticks && g.Outcome() == game.Playing; tick++ {
		intent, _ := pilot.Next(g.Sim().Player(0))
		g.Step(intent)
	}
}

// expect lets a pilot play a level out, and checks how it ends.
func expect(t *testing.T, g *game.Game, pilot *pilot.Pilot, want game.Outcome) {
	t.Helper()
	fly(g, pilot, timeLimit)
	if status := g.Status(0); g.Outcome() != want {
		t.Fatalf("%s is %q at tick %d, with the player at %+v", status.Level, status.Outcome, status.Tick, status.Player)
	}
}

func win(t *testing.T, g *game.Game) {
	t.Helper()
	expect(t, g, game.Bind[pilot.Pilot](g), game.Won)
}

// each runs a parallel subtest for every number from first to last.
func each(t *testing.T, first, last int, test func(t *testing.T, n int)) {
	t.Helper()
	for n := first; n <= last; n++ {
		t.Run(strconv.Itoa(n), func(t *testing.T) {
			t.Parallel()
			test(t, n)
		})
	}
}

func TestWinsEachLevelOnNormal(t *testing.T) {
	each(t, 1, campaignLength, func(t *testing.T, n int) {
		win(t, gametest.New(t, game.Options{Level: strconv.Itoa(n), Seed: 1}))
	})
}

func TestWinsTheGantry(t *testing.T) {
	win(t, gametest.New(t, game.Options{Level: "gantry", Seed: 1}))
}

func TestWinsTheCampaignInOneRun(t *testing.T) {
	g := gametest.New(t, game.Options{Level: "1", Seed: 1})
	for win(t, g); !g.Last(); win(t, g) {
		if err := g.Next(); err != nil {
			t.Fatal(err)
		}
	}
	if g.Cheated() || g.Level().ID != "throne" {
		t.Errorf("the run ends in %s; cheated: %v", g.Level().ID, g.Cheated())
	}
}

func TestWinsSeedAfterSeedOfEndless(t *testing.T) {
	each(t, 1, *endlessSeeds, func(t *testing.T, seed int) {
		win(t, gametest.New(t, game.Options{Level: "endless", Seed: uint64(seed), God: true}))
	})
}

func TestWinsRoundAfterRoundOfEndless(t *testing.T) {
	g := gametest.New(t, game.Options{Campaign: "endless", Seed: 1, God: true})
	for range 5 {
		win(t, g)
		if err := g.Next(); err != nil {
			t.Fatal(err)
		}
	}
}

func TestDiesWhenItOnlyRunsForTheExit(t *testing.T) {
	each(t, 3, campaignLength, func(t *testing.T, n int) {
		g := gametest.New(t, game.Options{Level: strconv.Itoa(n), Seed: 1})
		pilot := game.Bind[pilot.Pilot](g)
		pilot.Reckless = true
		expect(t, g, pilot, game.Dead)
	})
}

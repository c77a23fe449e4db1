package level_test

import (
	"slices"
	"strconv"
	"testing"

	"ttyrant/app/gametest"
	c "ttyrant/components"
	"ttyrant/game"
	"ttyrant/world/status"
)

const campaignLength = 10

// play runs a level until it ends or the seconds run out.
func play(t *testing.T, options game.Options, seconds int, player func(*game.Game) c.Intent) *game.Game {
	t.Helper()
	g := gametest.New(t, options)
	for tick := 0; tick < seconds*c.TicksPerSecond && g.Outcome() == game.Playing; tick++ {
		g.Step(player(g))
	}
	return g
}

func standStill(*game.Game) c.Intent { return c.Intent{} }

func TestAPlayerCanStandAndLookAtEachStart(t *testing.T) {
	for n := 1; n <= campaignLength; n++ {
		g := play(t, game.Options{Level: strconv.Itoa(n), Difficulty: "nightmare", Seed: 1}, 30, standStill)
		if now := g.Status(0); slices.ContainsFunc(now.Monsters, func(m status.Monster) bool { return m.State != "dormant" }) {
			t.Errorf("%s: a monster wakes before the player has moved", now.Level)
		}
	}
}

func TestTheFirstLevelOpensWithAFight(t *testing.T) {
	g := play(t, game.Options{Level: "1", Seed: 1}, 2, func(*game.Game) c.Intent { return c.Intent{Forward: c.Full} })
	if !slices.ContainsFunc(g.Status(0).Monsters, func(m status.Monster) bool { return m.State != "dormant" }) {
		t.Error("no monster has seen a player who walks straight ahead")
	}
}

func TestTheHordePassesAThousand(t *testing.T) {
	g := play(t, game.Options{Level: "horde", Seed: 1, God: true}, 200, standStill)
	if now := g.Status(0); len(now.Monsters) <= 1000 {
		t.Errorf("%d monsters in wave %d", len(now.Monsters), now.Wave)
	}
}

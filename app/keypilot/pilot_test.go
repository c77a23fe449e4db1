package keypilot

import (
	"testing"

	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/game/pilot"
	"ttyrant/internal/must"
)

// playLevel returns the wins and the damage taken on normal, over some seeds.
func playLevel(pack *content.Pack, level string, seeds uint64, fly func(*game.Game, int)) (wins, damage int32) {
	const timeLimit = 10 * 60 * c.TicksPerSecond
	for seed := range seeds {
		g := must.Get(game.New(pack, game.Options{Level: level, Seed: seed + 1}))
		fly(g, 0)
		for tick := 0; tick < timeLimit && g.Outcome() == game.Playing; tick++ {
			g.Step()
		}
		if g.Outcome() == game.Won {
			wins++
		}
		damage += g.Status(0).DamageTaken
	}
	return wins, damage
}

func TestBothNovicesCanWinLevelOne(t *testing.T) {
	for name, fly := range map[string]func(*game.Game, int){"novice": game.Fly[pilot.Novice], "keyboard": game.Fly[Pilot]} {
		if wins, _ := playLevel(must.Get(content.Load()), "1", 3, fly); wins == 0 {
			t.Errorf("the %s pilot wins none of three games", name)
		}
	}
}

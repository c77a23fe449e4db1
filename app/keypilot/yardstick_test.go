//go:build integration

package keypilot

import (
	"testing"

	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/game/pilot"
	"ttyrant/internal/must"
)

// This needs only Go, but plays for an hour and a half of the game's time.
func TestTheKeyboardIsNoGreatHandicap(t *testing.T) {
	pack := must.Get(content.Load("testdata/flat_yard.toml"))
	noviceWins, noviceDamage := playLevel(pack, "flat_yard", 20, game.Fly[pilot.Novice])
	wins, damage := playLevel(pack, "flat_yard", 20, game.Fly[Pilot])
	t.Logf("the novice wins %d of 20 and takes %d in all; by keyboard it wins %d and takes %d", noviceWins, noviceDamage, wins, damage)
	if wins < 16 || 2*damage > 3*noviceDamage {
		t.Error("the keyboard should win 16, and take at most 1.5 times the damage")
	}
}

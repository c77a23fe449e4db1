package game_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/internal/must"
	"ttyrant/world/rules"
)

const par = 180 * c.TicksPerSecond

func rankWith(mod string) *rules.Rank { return &must.Get(content.LoadText(mod)).Rules.Tunings[1].Rank }

func TestRanks(t *testing.T) {
	rank := rankWith("")
	for _, test := range []struct {
		name  string
		tally c.Tally
		par   c.Ticks
		want  string
	}{
		{"flawless, with no secret found", c.Tally{Time: par, Kills: 18, Monsters: 20, Shots: 100, Hits: 60, AllSecrets: 3}, par, "S"},
		{"quick, with a few blows", c.Tally{Time: par, Kills: 20, Monsters: 20, Shots: 100, Hits: 70, AllSecrets: 3, Blows: 2}, par, "A"},
		{"a novice early on", c.Tally{Time: par * 3 / 2, Kills: 18, Monsters: 20, Shots: 100, Hits: 50, AllSecrets: 3, Blows: 5}, par, "B"},
		{"a novice late on", c.Tally{Time: par * 3 / 2, Kills: 18, Monsters: 20, Shots: 100, Hits: 50, AllSecrets: 3, Blows: 21}, par, "C"},
		{"slow, battered and unarmed", c.Tally{Time: 3 * par, Monsters: 20, AllSecrets: 3, Blows: 20}, par, "D"},
		{"slow, where there is no par", c.Tally{Time: 9 * par, Kills: 20, Monsters: 20, Shots: 10, Hits: 5}, 0, "S"},
	} {
		if got := game.Grade(rank, test.tally, test.par); got.Rank != test.want {
			t.Errorf("%s: want %s, got %+v", test.name, test.want, got)
		}
	}
}

func TestAModsAccuracyIsItsShareOfTheScore(t *testing.T) {
	tally := c.Tally{Time: par, Kills: 20, Monsters: 20, Shots: 100, Hits: 50}
	for weight, want := range map[string]int32{"0": 100, "0.7": 65, "1": 50} {
		if got := game.Grade(rankWith("[tuning.standard.rank]\naccuracy = "+weight), tally, par).Points; got != want {
			t.Errorf("accuracy = %s: %d points, want %d", weight, got, want)
		}
	}
}

func TestEveryLevelIsWorthAHundredPointsAndABlowNeverHelps(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	rank := rankWith("")
	for range 2000 {
		rank.Damage, rank.Time, rank.Kills, rank.Secrets = random.Int32N(4), random.Int32N(50), random.Int32N(3), random.Int32N(9)
		tally := c.Tally{
			Time: c.Ticks(random.Int32N(1e6)), Kills: random.Int32N(5), Monsters: random.Int32N(5), Shots: random.Int32N(9), Hits: random.Int32N(9),
			Secrets: random.Int32N(2), AllSecrets: random.Int32N(3), Blows: random.Int32N(40),
		}
		levelPar := par * c.Ticks(random.IntN(2))
		result := game.Grade(rank, tally, levelPar)
		m := result.Marks
		tally.Blows++
		most := m.Damage.Most + m.Time.Most + m.Kills.Most + m.Secrets.Most + m.Accuracy.Most
		if most != game.MostPoints || result.Points > most || game.Grade(rank, tally, levelPar).Points > result.Points {
			t.Fatalf("%+v gave %+v", rank, result)
		}
	}
}

func TestMedals(t *testing.T) {
	tally := c.Tally{Time: par + 1, Kills: 3, Monsters: 3, Secrets: 1, AllSecrets: 2}
	if got := game.Grade(rankWith(""), tally, par).Medals; !slices.Equal(got, []game.Medal{game.AllKills, game.Unhurt}) {
		t.Errorf("got %v", got)
	}
}

func TestTheDailyRunFollowsTheDateInUTC(t *testing.T) {
	evening := time.Date(2027, 1, 2, 23, 30, 0, 0, time.UTC)
	today := game.DailyOptions(evening)
	if east := game.DailyOptions(evening.In(time.FixedZone("", 9*3600))); east != today || today.Daily != "2027-01-02" {
		t.Errorf("one moment gave %+v and %+v", today, east)
	}
	if game.DailyOptions(evening.Add(time.Hour)).Seed == today.Seed {
		t.Error("the next day has the same seed")
	}
}

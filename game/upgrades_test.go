package game_test

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"ttyrant/app/gametest"
	"ttyrant/app/script"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/internal/must"
)

const laps = `
[campaign.laps]
levels = ["lap"]
repeat = true
upgrades = 3
[level.lap]
map = '''
#####
#>.X#
#####
'''
`

const winLap = "+forward; wait 60; -forward;"

func TestOffersFollowTheSeedAndNeverRepeatAnUpgrade(t *testing.T) {
	pack := must.Get(content.LoadText(laps + "[pickup.mine]\nupgrade = {}"))
	play := func(seed uint64) (names []string) {
		g := gametest.Play(t, pack, game.Options{Seed: seed}, strings.Repeat(winLap+"next;", 20)).Game()
		for _, id := range g.Upgrades(0) {
			names = append(names, pack.Rules.Pickups[id].ID)
		}
		return names
	}
	first := play(1)
	if !slices.Equal(first, play(1)) || slices.Equal(first, play(2)) {
		t.Errorf("seed 1 gave %v, and seed 2 %v", first, play(2))
	}
	if distinct := slices.Compact(slices.Sorted(slices.Values(first))); len(distinct) != len(first) || len(first) < 9 || !slices.Contains(first, "mine") {
		t.Errorf("a long run took %v", first)
	}
}

func TestEachSeatsPickOutlastsASave(t *testing.T) {
	pack := must.Get(content.LoadText(laps))
	runner := gametest.Play(t, pack, game.Options{Players: 3}, winLap)
	offers := runner.Game().Offers(0)
	must.Do(t, runner.Run("", "upgrade 3; seat 1; upgrade "+pack.Rules.Pickups[offers[1]].ID+"; save; load; next; save; load"))
	for seat, offer := range []int{2, 1, 0} {
		if got := runner.Game().Upgrades(seat); !slices.Equal(got, offers[offer:offer+1]) {
			t.Errorf("seat %d has %v, of the offers %v", seat, got, offers)
		}
	}
}

func TestAnUpgradeThatIsNotOnOfferIsRefused(t *testing.T) {
	pack := must.Get(content.LoadText(laps))
	for line, want := range map[string]string{"upgrade 1": "no upgrade is on offer", winLap + "upgrade 4": "3", winLap + "upgrade heart": "unknown offer"} {
		err := must.Get(script.New(pack, game.Options{}, io.Discard)).Run("", line)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", line, err)
		}
	}
}

func TestEachUpgradeDoesWhatItSays(t *testing.T) {
	pack := must.Get(content.LoadText(`
[monster.post]
health = { max = 30 }
[monster.pin]
health = { max = 1 }
[level.hall]
map = '''
################
#..............#
#..............#
#>............X#
#..............#
#..............#
################
'''`))
	const fire = "+attack; wait 1; -attack; wait 20;"
	kills := strings.Repeat("spawn pin 3;"+fire, 10)
	harm := func(s game.Status) (sum float64) {
		for _, monster := range s.Monsters {
			sum -= float64(monster.Health)
		}
		return sum
	}
	health := func(s game.Status) float64 { return float64(s.Player.Health) }
	for id, test := range map[string]struct {
		script string
		gain   func(game.Status) float64
	}{
		"vampire_teeth":  {"hurt 6;" + kills, health},
		"chain_reaction": {"spawn pin 3; spawn post 3 1.5;" + fire, harm},
		"live_wire":      {"spawn pin 3; spawn post 3 2;" + fire, harm},
		"cold_rounds":    {"spawn baron 11;" + fire + "wait 150", func(s game.Status) float64 { return s.Monsters[0].X }},
		"last_straw":     {"spawn spectre 3; freeze;" + fire + fire, harm},
		"silver_tongue":  {"give chaingun; spawn baron 4; spawn post 9; +attack; wait 55; -attack; wait 280", health},
		"short_temper":   {"spawn post 2; hurt 1; wait 9; spawn imp 2 1; freeze; wait 70; spawn glutton 0.5; freeze; wait 20", harm},
		"bloodlust":      {"spawn pin 3;" + fire + "+forward; wait 60", func(s game.Status) float64 { return s.Player.X }},
		"glass_cannon":   {"spawn post 3; wait 400;" + fire, harm},
		"heavy_plate":    {"hurt 3", health},
		"scavenger":      {kills, func(s game.Status) float64 { return float64(len(s.Pickups)) }},
		"shoulder_gun":   {"spawn post 4 2; wait 300", harm},
		"flak_field":     {"spawn imp 7; wait 200", health},
	} {
		total := func(give string) (sum float64) {
			for seed := range uint64(4) {
				sum += test.gain(gametest.Play(t, pack, game.Options{Level: "hall", Seed: seed}, give+test.script).Game().Status(0))
			}
			return sum
		}
		if with, without := total(fmt.Sprint("give ", id, ";")), total(""); with <= without {
			t.Errorf("%s: %v with it, and %v without", id, with, without)
		}
	}
}

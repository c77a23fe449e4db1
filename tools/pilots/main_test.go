package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"ttyrant/internal/must"
)

func usual() settings {
	return settings{pilots: "expert", difficulty: "normal", seeds: 1, firstSeed: 1, players: 1, deaths: 10, cores: 1}
}

func TestTheTableTellsOfLullsAndFailures(t *testing.T) {
	const door = "legend.J = { like = '+', on_signal = 'open' }\n"
	for name, test := range map[string]struct{ keys, row, want string }{
		"a wait is a lull": {door + "timers = [{ after = 25, send = 'open' }]", ">..JX", "| 1/1 | 1/1 | 0:25 | 0.0 | 0.0 | 0.0 | none | 25 s, from 1, 1 to 5, 1 |"},
		"a find ends one":  {door + "timers = [{ after = 25, send = 'open' }, { after = 10, send = 'gift' }]\nlegend.A = { like = 'A', on_signal = 'gift' }", ">.AJX", "| 15 s, from 2, 1"},
		"stuck":            {door + "timers = [{ after = 900, send = 'open' }]", ">..JX", "seed 1: stuck at 1.5, 1.5"},
		"dead":             {"legend.'~' = { like = '~', hazard = 99 }", ">.~.X", "seed 1: dead 11 times, last by The lava at 3."},
	} {
		s, wall := usual(), strings.Repeat("#", len(test.row)+2)
		s.levels = filepath.Join(t.TempDir(), "l.toml")
		must.Do(t, os.WriteFile(s.levels, []byte("[level.l]\nmap = '''\n"+wall+"\n#"+test.row+"#\n"+wall+"\n'''\n"+test.keys), 0o600))
		var out strings.Builder
		must.Do(t, s.report(&out))
		if !strings.Contains(out.String(), test.want) {
			t.Errorf("%s: want %q in\n%s", name, test.want, &out)
		}
	}
}

// wantCampaignFinished plays the campaign through, going on from checkpoints.
func wantCampaignFinished(t *testing.T, s settings, fly newPilot) {
	t.Helper()
	s.campaign = true
	runs := must.Get(s.playSeeds("1", fly))
	for _, r := range runs {
		if r.failure != "" {
			t.Errorf("%s, seed %d: %s", r.level, r.seed, r.failure)
		}
	}
	if len(runs) != 10*s.seeds {
		t.Errorf("%d levels were played in %d campaigns", len(runs), s.seeds)
	}
}

// wins counts the runs of some levels that are won with no death.
func wins(s settings, fly newPilot, levels ...string) (won int) {
	s.deaths = 0
	for _, level := range levels {
		won += average(must.Get(s.playSeeds(level, fly))).wins
	}
	return won
}

func TestTheNoviceFinishesTheCampaign(t *testing.T) {
	t.Parallel()
	s := usual()
	s.deaths = 30
	wantCampaignFinished(t, s, novice)
}

func TestTwoPilotsFinishTheCampaignTogether(t *testing.T) {
	t.Parallel()
	s := usual()
	s.players = 2
	wantCampaignFinished(t, s, expert)
}

func TestNightmareCanBeWon(t *testing.T) {
	t.Parallel()
	s := usual()
	s.difficulty = "nightmare"
	if wins(s, expert, "1", "4") == 0 {
		t.Error("the expert wins neither level")
	}
}

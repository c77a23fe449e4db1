package session

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	c "ttyrant/components"
	"ttyrant/frontend/input"
	"ttyrant/game"
	"ttyrant/internal/must"
)

// end decides the level on the spot, as play would have.
func (p *player) end(outcome game.Outcome) {
	p.hold('w', 50*time.Millisecond)
	game.Bind[struct{ Clock *c.Clock }](p.game()).Clock.Outcome = outcome
	p.pass(2 * time.Second)
}

func TestLevelsOpenAsTheyAreReachedAndShowMedalsForEachDifficulty(t *testing.T) {
	h := newHome(t)
	p := h.title()
	p.choose("NEW GAME", "Level select")
	p.doesNotSee("Second wind")
	p.choose("First steps")
	p.hold('w', 2*time.Second)
	p.sees("FIRST STEPS CLEARED", "★ unhurt", "90/100")
	p.terminate()

	p = h.title()
	p.choose("NEW GAME", "Level select")
	p.sees("Second wind", "Normal", "★ unhurt")
	p.choose("Difficulty")
	p.doesNotSee("★")
	p.choose("Second wind")
	if g := p.game(); g.Level().ID != "second" || g.Options().Difficulty != "hard" {
		t.Errorf("it began %s with %+v", g.Level().ID, g.Options())
	}
}

func TestASecretLevelIsListedOnceItIsFound(t *testing.T) {
	h := newHome(t)
	mod := strings.Replace(shortCampaign, "ending =", "secret_levels = ['attic']\nending =", 1)
	mod = strings.Replace(mod, "map = '''\n#######\n#>...X#", "legend.Z = { exit_to = 'attic' }\nmap = '''\n#######\n#X.>.Z#", 1)
	mod += "[level.attic]\nmap = '''\n#######\n#>...X#\n#######\n'''\n"
	mods := []string{h.write("short.toml", mod)}
	p := h.start(launch{Mods: mods}, game.Options{})
	p.choose("NEW GAME", "Level select")
	p.doesNotSee("Attic")
	p.terminate()

	p = h.start(launch{Mods: mods, Play: true}, game.Options{Level: "attic"})
	p.tap('w')
	p.terminate()
	p = h.start(launch{Mods: mods}, game.Options{})
	p.choose("NEW GAME", "Level select")
	p.sees("Attic")
}

func TestTheSavesAndBestsOfTheFirstReleaseOpenLevels(t *testing.T) {
	h := newHome(t)
	h.write("bests.json", `{"Version": 1, "Levels": [{"ID": "smelter", "Level": "Smelter", "Difficulty": "normal", "Time": 4411, "Rank": "B"}]}`)
	p := h.start(launch{}, game.Options{})
	levels := p.host.Pack().Rules
	name := func(stage int) string { return levels.Levels[levels.Campaigns[1].Levels[stage]].Name }
	p.choose("NEW GAME", "Level select")
	p.tap(input.Down)
	p.sees(name(2), "on the earlier map: 1:13, rank B")
	p.doesNotSee(name(3))
	p.tap(input.Escape, input.Escape)
	p.choose("TROPHIES", "Personal bests")
	p.sees("Smelter, normal, earlier map")

	must.Do(t, os.CopyFS(h.path("saves"), os.DirFS("../../testdata/0.1.0/saves")))
	p.tap(input.Escape, input.Escape)
	p.choose("NEW GAME", "Level select")
	p.doesNotSee(name(3)) // each of those saves is of a cheated run

	header, packed, _ := strings.Cut(h.read("saves/boss.sav"), "\n")
	contents := must.Get(io.ReadAll(must.Get(gzip.NewReader(strings.NewReader(packed)))))
	honest := bytes.NewBufferString(header + "\n")
	packer := gzip.NewWriter(honest)
	must.Get(packer.Write(bytes.Replace(contents, []byte(`"Cheated":true`), []byte(`"Cheated":false`), 1)))
	must.Do(t, packer.Close())
	h.write("saves/honest.sav", honest.String())
	p.tap(input.Escape)
	p.choose("Level select")
	p.sees(name(9))
}

func TestACheatedRunOpensNoLevel(t *testing.T) {
	for _, cheat := range []string{"next", "god; wait 1; next", "bot 600; wait 200; next"} {
		t.Run(cheat, func(t *testing.T) {
			h := newHome(t)
			p := h.title()
			p.choose("NEW GAME", "Short walk", "Normal")
			p.run(cheat)
			p.tap('w')
			p.run("save")
			if level := p.game().Level().ID; level != "second" {
				t.Fatalf("the run is in %s", level)
			}
			p.terminate()

			p = h.title()
			p.choose("NEW GAME", "Level select")
			p.sees("First steps")
			p.doesNotSee("Second wind")
		})
	}
}

func TestTheDailyRunIgnoresModsAndKeepsTheDaysBest(t *testing.T) {
	h := newHome(t)
	p := h.title()
	p.choose("NEW GAME", "Daily run", "Play")
	if g := p.game(); len(g.Pack().Mods) > 0 || g.Options().Seed != 20010909 {
		t.Fatalf("it has the mods %v and %+v", g.Pack().Mods, g.Options())
	}
	first := p.hash()
	for range 2 {
		p.end(game.Won)
		p.choose("Choose an upgrade")
		p.tap(input.Enter)
	}
	p.end(game.Won)
	best := p.Parting()
	p.sees(best, "personal best")
	if !strings.HasPrefix(best, "ttyrant daily 2001-09-09 [B B B] ") || len(p.game().Upgrades(0)) != 2 {
		t.Errorf("the line is %q, with the upgrades %v", best, p.game().Upgrades(0))
	}

	p.choose("Try again")
	if p.hash() != first {
		t.Error("another try began differently")
	}
	p.end(game.Dead)
	p.sees("2001-09-09 [x - -] 0 points")
	p.choose("Title screen", "NEW GAME", "Daily run")
	p.sees(best)
	p.doesNotSee("[x - -]")
}

func TestADailyRunThatWasLoadedSaysSo(t *testing.T) {
	p := newHome(t).title()
	p.choose("NEW GAME", "Daily run", "Play")
	p.run("save; load")
	p.end(game.Dead)
	p.sees("0:00, resumed")
}

func TestTheBestiaryHasAModsMonsterOnceItIsMet(t *testing.T) {
	h := newHome(t)
	mods := []string{h.write("zoo.toml", `
[monster.ogre]
about = "Slow. Walk round it."
health = { max = 77 }
[level.zoo]
legend.O = { monster = "ogre" }
legend.I = { monster = "imp" }
map = '''
##########
#>..O.X#I#
##########
'''`)}
	p := h.start(launch{Mods: mods, Play: true}, game.Options{Level: "zoo"})
	p.tap('w')
	p.pass(time.Second)
	p.terminate()
	p = h.start(launch{Mods: mods}, game.Options{})
	p.choose("TROPHIES", "Bestiary")
	p.sees("Slow. Walk round it.", "77", "1 of 1")
}

func TestTheMazeIsUnderNewGameAndContinues(t *testing.T) {
	h := newHome(t)
	p := h.title()
	p.choose("NEW GAME", "Maze", "Normal")
	p.sees("GET READY")
	p.tap(input.Right)
	p.terminate()
	p = h.start(launch{}, game.Options{})
	p.choose("CONTINUE")
	if !p.game().Mode().Arcade {
		t.Error("it is not the maze")
	}
}

func TestTheTitlesHintsEndWithTheFirstGame(t *testing.T) {
	h := newHome(t)
	p := h.title()
	p.sees("sharper picture")
	p.choose("NEW GAME", "Short walk", "Normal")
	p.tap('w')
	p.terminate()
	p = h.title()
	p.doesNotSee("sharper picture")
}

func TestAVisitorHasTheMazeAndAnUnmoddedDailyRunInTheirOwnFolder(t *testing.T) {
	h := newHome(t)
	var hidden []error
	p := h.visitor(&hidden, h.write("mod.toml", "[weapon.pistol]\ndamage = { amount = 9 }\n"))
	for _, test := range []struct {
		choices []string
		mods    int
	}{{[]string{"Maze", "Normal"}, 1}, {[]string{"Daily run", "Play"}, 0}} {
		p.toTitle()
		p.choose("NEW GAME")
		p.choose(test.choices...)
		level := p.game().Level().ID
		p.tap('w')
		p.run("save; load")
		p.sees("Loaded")
		if g := p.game(); g.Level().ID != level || len(g.Pack().Mods) != test.mods {
			t.Errorf("%s loaded as %s, with the mods %v", level, g.Level().ID, g.Pack().Mods)
		}
	}
	p.end(game.Dead)
	p.terminate()
	if len(hidden) > 0 || !strings.Contains(h.read("visitor/bests.json"), "ttyrant daily") || !strings.Contains(h.read("visitor/progress.json"), "daily_run") {
		t.Errorf("errors %v, and the bests %s", hidden, h.read("visitor/bests.json"))
	}
}

func TestDamagedProgressIsReportedAndKept(t *testing.T) {
	h := newHome(t)
	h.write("progress.json", "{")
	p := h.title()
	p.choose("NEW GAME", "Level select")
	p.sees("cannot read")
	p.choose("First steps")
	p.tap('w')
	p.terminate()
	if got := h.read("progress.json"); got != "{" {
		t.Errorf("it is now %q", got)
	}
}

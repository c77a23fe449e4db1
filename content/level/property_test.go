package level_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/content/level"
	"ttyrant/game"
	"ttyrant/internal/must"
	"ttyrant/world/rules"
)

var randomLevels = flag.Int("levels", 300, "how many random levels to play against the checker")

// parts are what random levels are made of: every way to come by a key or a signal.
const parts = `
[weapon.remote]
extends = "pistol"
found = 0
damage = { amount = 3 }
signal = { send = "one" }
[weapon.caller]
slot = 0
trigger = {}
signal = { send = "two" }
[weapon.charger]
found = 0
trigger = { mode = "release", stages = [{ after = 0.1, shot = "parting" }] }
hitscan = {}
damage = { amount = 3 }
[shot.parting]
signal = { send = "one" }
[monster.keeper]
extends = "imp"
summon = { pickup = "blue_key" }
[monster.herald]
extends = "imp"
signal = { send = "two" }
[monster.host]
extends = "imp"
summon = { monster = "herald" }
[monster.crier]
extends = "imp"
attacks = [{ weapon = "caller" }]
[monster.martyr]
extends = "imp"
on_death = [{ shot = "parting" }]
[monster.warded]
extends = "keeper"
shield = { on_signal = "one", opens = 60 }
[prop.chest]
extends = "barrel"
summon = { pickup = "red_key" }
[theme.foundry.legend]
J = { like = "+", on_signal = "one" }
L = { like = "+", on_signal = "two" }
M = { like = "B", on_signal = "two" }
Q = { like = "R", secret = true }
S = { like = "/", send = "one" }
U = { send = "two" }
K = { monster = "keeper" }
C = { monster = "herald" }
F = { monster = "host" }
G = { monster = "crier" }
V = { monster = "martyr" }
W = { monster = "warded" }
8 = { weapon = "remote" }
7 = { weapon = "charger" }
9 = { prop = "chest" }
0 = { monster = "imp", group = "one" }
"(" = { monster = "dummy", group = "two" }
")" = { pickup = "red_key", on_signal = "one" }
"[" = { monster = "keeper", on_signal = "two" }
"]" = { pickup = "blue_key", min_tier = 3 }
`

// randomLevel is six rooms of 3 by 3 tiles, joined at random. Its `no_exit` lets it load, whatever the checker thinks.
func randomLevel(dice *rand.Rand, name string) string {
	const across, down, pitch = 3, 2, 4
	pick := func(symbols string) byte { return symbols[dice.IntN(len(symbols))] }
	tiles := make([][]byte, down*pitch+1)
	for y := range tiles {
		tiles[y] = []byte(strings.Repeat("#", across*pitch+1))
	}
	for room := range across * down {
		x, y := room%across*pitch+2, room/across*pitch+2
		for spot := range 9 {
			tiles[y+spot/3-1][x+spot%3-1] = '.'
		}
		for range dice.IntN(4) {
			tiles[y+dice.IntN(3)-1][x+dice.IntN(3)-1] = pick("brUKCFGVW7890()[]po")
		}
		const joins = "..++BBRJJLLMQ$--S#pt"
		if room%across < across-1 {
			tiles[y][x+2] = pick(joins)
		}
		if room/across < down-1 {
			tiles[y+2][x] = pick(joins)
		}
	}
	tiles[2][2] = '>'
	text := fmt.Sprintf("[level.%s]\ntheme = 'foundry'\nno_exit = true\n", name)
	if dice.IntN(5) == 0 {
		text += "exit_on = 'two'\n"
	} else {
		tiles[2+pitch*dice.IntN(down)][2+pitch*(1+dice.IntN(across-1))] = 'X'
	}
	gear := []string{"", "", "", "pickups = ['blue_key']", "weapons = ['remote']", "weapons = ['charger']"}
	text += fmt.Sprintf("gear = { %s }\nmap = '''\n", gear[dice.IntN(len(gear))])
	for _, line := range tiles {
		text += string(line) + "\n"
	}
	return text + "'''\n"
}

// fumble plays as a child would, and so tries what the autopilot never does.
func fumble(dice *rand.Rand) func() c.Intent {
	var intent c.Intent
	return func() c.Intent {
		if dice.IntN(12) == 0 {
			buttons := []c.Buttons{0, c.Attack | c.AttackPress, c.Use, c.Sprint}
			intent = c.Intent{Forward: c.Full, Turn: int16(dice.IntN(1600) - 800), Buttons: c.AutoReload | buttons[dice.IntN(len(buttons))]}
		}
		return intent
	}
}

// worst returns the severity of a level's worst problem, as if it had no `no_exit`.
func worst(r *rules.Rules, name string) (level.Severity, level.Problems) {
	id, _ := rules.Find[c.LevelID](r, name)
	strict := *r
	strict.Levels = slices.Clone(r.Levels)
	strict.Levels[id].NoExit = false
	problems := level.Check(&strict, id)
	if len(problems) == 0 {
		return level.Unfair, nil
	}
	return problems[0].Severity, problems
}

func TestNoLevelThatIsWonIsRefused(t *testing.T) {
	const campaignsInAMod = 25
	var played, won, refused int
	for seed := uint64(0); played < *randomLevels; seed++ {
		dice := rand.New(rand.NewPCG(seed, 0))
		mod, texts := parts, map[string]string{}
		for n := range campaignsInAMod {
			first, second := fmt.Sprint("first", n), fmt.Sprint("second", n)
			texts[first], texts[second] = randomLevel(dice, first), randomLevel(dice, second)
			mod += fmt.Sprintf("[campaign.c%d]\nlevels = [%q, %q]\n%s%s", n, first, second, texts[first], texts[second])
		}
		pack, err := content.LoadText(mod)
		must.Do(t, err)

		// try plays on in a game's level, and reports whether it was won.
		try := func(g *game.Game) bool {
			name := g.Level().ID
			severity, problems := worst(pack.Rules, name)
			played++
			isWon := autopilotWins(g, 10)
			if severity == level.Fatal {
				refused++
				isWon = isWon || wins(g, 8, fumble(dice)) || autopilotWins(g, 3)
			}
			if isWon {
				won++
			}
			if isWon && severity == level.Fatal {
				t.Errorf("seed %d: this was won:\n%s\nbut is refused:\n%v", seed, texts[name], problems)
			}
			return isWon
		}
		for n := range campaignsInAMod {
			difficulty := pack.Rules.Difficulties[1+dice.IntN(len(pack.Rules.Difficulties)-1)].ID
			options := game.Options{Campaign: fmt.Sprint("c", n), Difficulty: difficulty, Seed: seed, God: true}
			g := must.Get(game.New(pack, options))
			if try(g) {
				must.Do(t, g.Next())
			} else {
				options.Level = "2"
				g = must.Get(game.New(pack, options))
			}
			try(g)
		}
	}
	t.Logf("of %d levels, %d were won and %d refused", played, won, refused)
	if won < played/6 || refused < played/6 {
		t.Error("too few levels are won or refused for the test to mean much")
	}
}

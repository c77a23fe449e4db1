package level_test

import (
	"fmt"
	"strings"
	"testing"

	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/game/pilot"
	"ttyrant/internal/must"
)

// row is the level "l": one row between walls, with more of its keys, and then other tables.
func row(tiles, rest string) string {
	wall := strings.Repeat("#", len([]rune(tiles)))
	return fmt.Sprintf("[level.l]\nmap = '''\n%s\n%s\n%s\n'''\n%s\n", wall, tiles, wall, rest)
}

// manyKeys is a level with a row of keys, and then a door that needs the last.
func manyKeys(count int) string {
	var keys, legend, pickups strings.Builder
	for n := range count {
		symbol := 'Ā' + rune(n)
		keys.WriteRune(symbol)
		fmt.Fprintf(&legend, "legend.'%c' = { pickup = 'k%d' }\n", symbol, n)
		fmt.Fprintf(&pickups, "[pickup.k%d]\nextends = 'blue_key'\n", n)
	}
	fmt.Fprintf(&legend, "legend.W = { like = 'B', lock = 'k%d' }\n", count-1)
	return row("#>"+keys.String()+"WX#", legend.String()+pickups.String())
}

// autopilotWins lets the autopilot play a level for up to some seconds.
func autopilotWins(g *game.Game, seconds int) bool {
	return wins(g, seconds, autopilot(g))
}

func autopilot(g *game.Game) func() c.Intent {
	flier := game.Bind[pilot.Pilot](g)
	return func() c.Intent {
		intent, _ := flier.Next(g.Sim().Player(0))
		return intent
	}
}

func wins(g *game.Game, seconds int, next func() c.Intent) bool {
	for tick := 0; tick < seconds*c.TicksPerSecond && g.Outcome() == game.Playing; tick++ {
		g.Step(next())
	}
	return g.Outcome() == game.Won
}

const (
	signalDoor = "legend.J = { like = '+', on_signal = 'open' }\n"
	keeper     = "legend.K = { monster = 'keeper' }\n"
	remote     = "[weapon.remote]\nfound = 0\ntrigger = {}\nsignal = { send = 'open' }\n"
	staged     = "{ mode = 'release', stages = [{ after = 0.1, shot = 'ping' }] }"
	ping       = "[shot.ping]\nsignal = { send = 'open' }\n"
	firstLevel = "[campaign.c]\nlevels = ['first', 'l']\n[level.first]\nmap = '''\n#####\n#>CX#\n#####\n'''\n"
)

func TestLevelsThatAreWonInPlayLoadWithoutDoubt(t *testing.T) {
	// Each presses some buttons, over and over, as it walks east. With none, the autopilot plays.
	for name, test := range map[string]struct {
		mod     string
		buttons c.Buttons
	}{
		"second phase of a boss": {mod: row("#>.....K#", "exit_on = 'done'\n"+keeper+
			"[monster.keeper]\nextends = 'imp'\nsummon = { monster = 'two' }\n[monster.two]\nextends = 'imp'\nsignal = { send = 'done' }")},
		"key from a monster": {mod: row("#>.....KBX#", keeper+"[monster.keeper]\nextends = 'imp'\nsummon = { pickup = 'blue_key' }")},
		"key from a prop": {row("#>....KBX#", "legend.K = { prop = 'chest' }\n"+
			"[prop.chest]\nextends = 'barrel'\nwithout = ['on_death']\nsummon = { pickup = 'blue_key' }"), c.AttackPress},
		"key from a shot":                   {row("#>...BX#", "[weapon.pistol]\nsummon = { pickup = 'blue_key' }"), c.AttackPress},
		"signal from a weapon":              {row("#>.8...JX#", signalDoor+"legend.8 = { weapon = 'remote' }\n"+remote), c.AttackPress},
		"signal from a second fire":         {row("#>...JX#", signalDoor+"[weapon.pistol]\nalt = { signal = { send = 'open' } }"), c.AltPress},
		"signal from a stage":               {row("#>...JX#", signalDoor+"[weapon.pistol]\ntrigger = "+staged+"\n"+ping), c.Attack},
		"signal from a second fire's stage": {row("#>...JX#", signalDoor+"[weapon.pistol]\nalt = { hitscan = {}, trigger = "+staged+" }\n"+ping), c.AltAttack},
		"signal from a shot's end": {row("#>...JX#", signalDoor+
			"[weapon.pistol]\non_end = [{ shot = 'ping' }]\n[shot.ping]\nsignal = { send = 'open' }"), c.AttackPress},
		"signal from a monster's attack": {row("#>.....i..JX#", signalDoor+"legend.i = { monster = 'keeper' }\n"+remote+
			"[monster.keeper]\nextends = 'imp'\nbody = { radius = 0.05 }\nattacks = [{ weapon = 'remote' }]"), c.Use},
		"signal from a death's shot": {mod: row("#>.....KJX#", signalDoor+keeper+
			"[monster.keeper]\nextends = 'imp'\non_death = [{ shot = 'ping' }]\n[shot.ping]\nsignal = { send = 'open' }")},
		"signal from a wave": {mod: row("#>.....G#", "exit_on = 'done'\nlegend.G = { gate = true }\nwaves = { monsters = ['keeper'], first = 1 }\n"+
			"[monster.keeper]\nextends = 'imp'\nsignal = { send = 'done' }")},
		"signal opens a locked door": {mod: row("/>..JX#", "legend.J = { like = 'B', on_signal = 'switch' }")},
		"secret door with a lock":    {row("#>.JX#", "legend.J = { like = 'B', secret = true }"), c.Use},
		"long reach":                 {mod: row("#b#>.BX#", "[tuning.standard]\nreach = 3")},
		"ninth key":                  {mod: manyKeys(9)},
		"last key that fits":         {mod: manyKeys(c.MostKeys)},
	} {
		t.Run(name, func(t *testing.T) {
			pack, err := content.LoadText(test.mod)
			must.Do(t, err)
			if len(pack.Warnings) > 0 {
				t.Error(pack.Warnings)
			}
			g := must.Get(game.New(pack, game.Options{Level: "l", Seed: 1, God: true}))
			next := autopilot(g)
			if test.buttons != 0 {
				next = func() c.Intent {
					return c.Intent{Forward: c.Full, Buttons: test.buttons * c.Buttons(g.Sim().Clock().Tick/10%2)}
				}
			}
			if !wins(g, 60, next) {
				t.Errorf("it was not won: the player is at %+v", g.Status(0).Player)
			}
		})
	}
}

// verdict says what loading a mod comes to: "refused", "mistake", "warning" or "good", and then why.
func verdict(mod string) string {
	pack, err := content.LoadText(mod)
	switch {
	case err != nil:
		return "refused: " + err.Error()
	case len(pack.Unwinnable) > 0:
		return "mistake: " + pack.Unwinnable.Error()
	case len(pack.Warnings) > 0:
		return "warning: " + pack.Warnings.Error()
	}
	return "good"
}

func TestOnlyWhatNobodyCanWinIsRefused(t *testing.T) {
	const guarded = signalDoor + "legend.K = { monster = 'dummy', group = 'open' }\n"
	const maze = "player = 'runner'\nlegend.C = { pickup = 'dot' }\n[pickup.dot]\nextends = 'shard'\npellet = {}\n" +
		"[player.runner]\nlane = {}\n"
	for name, test := range map[string]struct{ mod, verdict, why string }{
		"key behind its door":    {row("#>.B.bX#", ""), "refused", "needs blue_key"},
		"lock that is no key":    {row("#>eJX#", "legend.J = { like = 'B', lock = 'heart' }"), "refused", "heart, which is not a key"},
		"too many keys":          {manyKeys(c.MostKeys + 1), "refused", "at most 64 different keys"},
		"guard behind its door":  {row("#>.JKX#", guarded), "refused", `waits for the signal "open"`},
		"remote behind its door": {row("#>.J8X#", signalDoor+"legend.8 = { weapon = 'remote' }\n"+remote), "refused", "waits for the signal"},

		"key only in gear": {row("#>.BX#", "gear = { pickups = ['blue_key'] }\n"+firstLevel+"legend.C = {}"),
			"mistake", "arrives from the level \"first\", and so has no `gear`, this door needs blue_key"},
		"key only in gear, in round two": {row("#>.BX#", "gear = { pickups = ['blue_key'] }\n[campaign.c]\nlevels = ['l']\nrepeat = true"),
			"mistake", "needs blue_key"},
		"remote only in gear": {row("#>.JX#", signalDoor+"gear = { weapons = ['remote'] }\n"+remote+firstLevel+"legend.C = {}"),
			"mistake", "has no `gear`, this door waits"},
		"key only on easy": {row("#>b.B.X#", "legend.b = { like = 'b', max_tier = 1 }"), "mistake", "on normal, this door needs"},
		"boss with no signal": {row("#>.....KJX#", signalDoor+keeper+
			"[monster.keeper]\nextends = 'tyrant'\nsignal = { send = 'open' }\nshield = { on_signal = 'never' }"), "refused", "waits for the signal"},

		"guard round a corner": {"[level.l]\n" + guarded + "map = '''\n#########\n#>....JX#\n###-#####\n###.#####\n###....K#\n#########\n'''",
			"warning", "no weapon at hand can reach and hurt this dummy"},
		"guard out of range": {row("#K"+strings.Repeat(".", 30)+"->JX#", guarded), "warning", "no weapon at hand"},
		"guard that resists": {row("#>..KJX#", guarded+"[monster.dummy]\nresist = ['ballistic']"),
			"warning", "no weapon at hand"},
		"key dropped behind a grate": {row("#K...->BX#", keeper+"[monster.keeper]\nextends = 'dummy'\nsummon = { pickup = 'blue_key' }"),
			"warning", "it seems that this door needs"},
		"signal from a monster's stage": {row("#>.....KJX#", signalDoor+keeper+ping+"[weapon.charger]\nslot = 0\nhitscan = {}\ntrigger = "+staged+
			"\n[monster.keeper]\nextends = 'imp'\nattacks = [{ weapon = 'charger' }]"), "warning", "it seems"},
		"key by luck": {row("#>....iBX#", "[tuning.standard]\nloot = [{ pickup = 'blue_key', below = 0.5 }]"), "warning", "it seems"},
		"pillar":      {row("#>.pX#", ""), "warning", "it seems that the exit"},
		"side door":   {row("#eB.>.X#", ""), "warning", "needs blue_key"},
		"remote from the level before": {row("#>.JX#", signalDoor+remote+firstLevel+"legend.C = { weapon = 'remote' }"),
			"warning", "for a player who starts here"},
		"monster at the start": {row("#>i..X#", ""), "warning", "too near the start"},

		"key in gear, with no campaign": {row("#>.BX#", "gear = { pickups = ['blue_key'] }"), "good", ""},
		"guard in sight":                {row("#K...->JX#", guarded), "good", ""},
		"maze with a signal door":       {row("#>LJC#", signalDoor+"legend.L = { send = 'open' }\n"+maze), "good", ""},
		"maze with a way out":           {row("#C#>.X#", maze), "good", ""},
	} {
		if got := verdict(test.mod); !strings.HasPrefix(got, test.verdict) || !strings.Contains(got, test.why) {
			t.Errorf("%s: got %q, want %s: %q", name, got, test.verdict, test.why)
		}
	}
}

package game_test

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/internal/command"
	"ttyrant/internal/must"
)

const story = `
[campaign.tale]
levels = ["fork", "road"]
secret_levels = ["nook"]

[level.fork]
legend = { S = { exit_to = "nook" } }
map = '''
########
#S.>..X#
########
'''

[level.nook]
map = '''
#####
#>.X#
#####
'''

[level.road]
checkpoints = ["ford", "late"]
timers = [{ on_signal = "bell", after = 2, send = "rung" }, { on_signal = "rung", send = "late" }]
messages = [{ on_signal = "halt", effect = "crash", seconds = 2 }]
map = '''
############################
#>..b..(..F~~...)..i......X#
############################
'''
[level.road.legend]
"(" = { send = "bell" }
")" = { send = "halt" }
F = { like = "~", send = "ford" }

[level.shaft]
checkpoints = ["mark"]
map = '''
############################
#>................(.L.....X#
############################
'''
elevation = '''
############################
#00000000000000000000cccccc#
############################
'''
[level.shaft.legend]
"(" = { send = "mark" }
L = { like = ";", mover = { floor = 3, speed = 0.5, stay = true } }

[level.office]
messages = [
  { speaker = "Tyrant", text = "One." },
  { speaker = "Tyrant", text = "Two.", music = "boss" },
  { on_signal = "halt", effect = "crash", seconds = 1, text = "Far too long to read in one second." },
]
map = '''
#L########
#>...c.)X#
##########
'''
[level.office.legend]
")" = { send = "halt" }
L = { like = "#", log = "On the wall." }
c = { like = "p", log = "On a prop." }

[level.gate]
checkpoints = ["fight"]
map = '''
##############
#>..G.(.....X#
##############
'''
[level.gate.legend]
"(" = { send = "fight" }
G = { like = ".", mover = { ceiling = -3, speed = 2, stay = true, on_signal = "fight" } }

[level.slow_gate]
extends = "gate"
legend.G = { like = ".", mover = { ceiling = -3, speed = 2, stay = true, delay = 5, on_signal = "fight" } }

[level.airlock]
extends = "gate"
checkpoints = ["fight"]
map = '''
##############
#>G.G.(.....X#
##############
'''

[level.two_gates]
extends = "gate"
checkpoints = []
map = '''
##############
#>G.G.(.....X#
##############
'''

[level.stray]
legend = { S = { exit_to = "nook" } }
map = '''
######
#S>.X#
######
'''

[level.chasm]
map = '''
############
#>.FFF(...X#
############
'''
[level.chasm.legend]
"(" = { send = "fall" }
F = { like = ";", mover = { floor = -3, speed = 8, stay = true, on_signal = "fall" } }
`

// telling is a game of the levels above.
type telling struct {
	*game.Game
	t *testing.T
}

func tell(t *testing.T, options game.Options) telling {
	t.Helper()
	return telling{must.Get(game.New(must.Get(content.LoadText(story)), options)), t}
}

// do runs commands for a seat, and then some ticks.
func (g telling) do(seat int, commands string, ticks int) game.Status {
	g.t.Helper()
	table := command.NewTable(nil)
	game.AddCommands(table, func() (*game.Game, int) { return g.Game, seat })
	must.Do(g.t, table.Exec("", commands))
	for range ticks {
		g.Step()
	}
	return g.Status(seat)
}

func (g telling) wantAt(seat int, x float64, when string) {
	g.t.Helper()
	if player := g.Status(seat).Player; math.Abs(player.X-x) > 1 || player.Health <= 0 {
		g.t.Errorf("%s, seat %d is not alive at %v: %+v", when, seat, x, player)
	}
}

// savedAndLoaded takes the game through JSON, into content whose numbering differs.
func (g telling) savedAndLoaded() telling {
	var state game.State
	must.Do(g.t, json.Unmarshal(must.Get(json.Marshal(g.Snapshot())), &state))
	state.Mods = nil
	const before = "[level.first]\nexit_on = 'other'\nlegend = { o = { send = 'other' } }\nmap = '''\n####\n#>o#\n####\n'''\n"
	return telling{must.Get(game.Resume(must.Get(content.LoadText(before+story)), &state)), g.t}
}

func TestADeathGoesBackToTheKeyAndGoesOnCounting(t *testing.T) {
	for name, between := range map[string]func(telling) telling{
		"at once":      func(g telling) telling { return g },
		"after a save": telling.savedAndLoaded,
		"after a reload": func(g telling) telling {
			must.Do(t, g.Reload(must.Get(content.LoadText(story+"[weapon.pistol.ammo]\nmagazine = 11\n"))))
			return g
		},
	} {
		g := tell(t, game.Options{Level: "road"})
		g.do(0, "freeze; hurt 9; teleport 4.5 1.5", 100)
		g = between(g)
		dead := g.do(0, "teleport 2.5 1.5; hurt 9", 0)
		back := g.do(0, "restart checkpoint; hurt 5", 0)
		if dead.Outcome != "dead" || back.Outcome != "playing" || back.Checkpoint != 1 || back.Player.X != 4.5 || back.Player.Health != 7 {
			t.Errorf("%s: got %+v", name, back)
		}
		if back.Tick != 100 || back.Deaths != 1 || back.DamageTaken != 10 || len(back.Pickups) != 0 {
			t.Errorf("%s: the attempt is forgotten, or the key is back: %+v", name, back)
		}
		g.do(0, "", 2*c.TicksPerSecond)
		if hurt := g.do(0, "hurt 1", 0); hurt.Player.Health != 6 {
			t.Errorf("%s: the protection does not end", name)
		}
		if start := g.do(0, "restart", 0); start.Checkpoint != 0 || start.Player.X != 1.5 || g.Totals().Deaths != 1 {
			t.Errorf("%s: at the level's start: %+v, %+v", name, start, g.Totals())
		}
	}
}

func TestAnEditedLevelTakesANewCheckpoint(t *testing.T) {
	g := tell(t, game.Options{Level: "road"})
	g.do(0, "teleport 4.5 1.5", 2)
	g.do(0, "teleport 5.5 1.5", 2)
	must.Do(t, g.Reload(must.Get(content.LoadText(strings.Replace(story, "..i..", "..e..", 1)))))
	g.do(0, "", 2)
	if back := g.do(0, "hurt 99; restart checkpoint", 0); back.Player.X != 5.5 || len(back.Monsters) != 0 {
		t.Errorf("got %+v", back)
	}
}

func TestACheckpointTurnsThePlayerFromAWall(t *testing.T) {
	returnFacing := func(angle string) float64 {
		g := tell(t, game.Options{Level: "road"})
		g.do(0, "freeze; face "+angle+"; teleport 4.5 1.5", 2)
		g.wantAt(0, 4.5, "at the key")
		g.do(0, "teleport 6.5 1.5; restart checkpoint", 0)
		g.wantAt(0, 4.5, "after the return")
		return g.do(0, "", 0).Player.Angle
	}
	if angle := returnFacing("0.1"); math.Abs(angle-0.1) > 0.01 {
		t.Errorf("one who faced down the road was turned to %v", angle)
	}
	if angle := returnFacing("1.5708"); math.Cos(angle) < 0.99 {
		t.Errorf("one who faced the wall came back facing %v, not down the road", angle)
	}
}

func TestACheckpointWaitsForSafeGround(t *testing.T) {
	g := tell(t, game.Options{Level: "road"})
	if g.do(0, "freeze; teleport 10.5 1.5", 30).Checkpoint != 0 {
		t.Error("one was taken in lava")
	}
	g.do(0, "teleport 13.5 1.5", 1)
	g.do(0, "teleport 11.5 1.5", 20*c.TicksPerSecond)
	g.do(0, "restart checkpoint", 0)
	g.wantAt(0, 13.5, "after the ford")
}

func TestTimersRelaySignalsThroughASave(t *testing.T) {
	g := tell(t, game.Options{Level: "road"})
	g.do(0, "freeze; teleport 7.5 1.5", c.TicksPerSecond)
	g = g.savedAndLoaded()
	if g.do(0, "", c.TicksPerSecond).Checkpoint != 0 || g.do(0, "", 2).Checkpoint != 1 || g.do(0, "", 300).Checkpoint != 1 {
		t.Error("the signal did not come once, two seconds later")
	}
}

func TestNothingHurtsDuringACrash(t *testing.T) {
	g := tell(t, game.Options{Level: "road"})
	g.do(0, "teleport 16.5 1.5", 1)
	if during := g.do(0, "teleport 11.5 1.5; hurt 99", 2*c.TicksPerSecond); during.Blows != 0 {
		t.Errorf("got %+v", during)
	}
	if g.do(0, "", 2*c.TicksPerSecond).Blows == 0 {
		t.Error("the truce does not end")
	}
}

func TestASecretLevelTakesNoNumber(t *testing.T) {
	for _, players := range []int{1, 2} {
		g := tell(t, game.Options{Campaign: "tale", Players: players})
		g.do(0, "hurt 8; teleport 1.5 1.5", 5)
		g = g.savedAndLoaded()
		if g.do(0, "next", 0).Level != "nook" || g.Stage() != 0 || !g.InSecretLevel() {
			t.Fatalf("the secret exit led to %s", g.Level().ID)
		}
		if health := g.do(0, "restart checkpoint", 0).Player.Health; health != 7 {
			t.Errorf("a restart has %d health", health)
		}
		g.do(0, "teleport 3.5 1.5", 5)
		g = g.savedAndLoaded()
		if g.do(0, "next", 0).Level != "road" || g.Stage() != 1 {
			t.Fatalf("the secret level led to %s", g.Level().ID)
		}
		if totals := g.Totals(); totals.Levels != 2 || len(totals.Ranks) != 3 || totals.Damage != 8 || totals.Time != 2 {
			t.Errorf("got %+v", totals)
		}
	}
	g := tell(t, game.Options{Level: "nook", Campaign: "main"})
	if g.do(0, "next", 0).Level != "road" {
		t.Errorf("a run from the secret level led to %s", g.Level().ID)
	}
}

func TestACheckpointGathersTheParty(t *testing.T) {
	g := tell(t, game.Options{Level: "shaft", Players: 3})
	g.do(2, "teleport 12.5 1.5", 0)
	g.do(0, "teleport 18.5 1.5", 1)
	g.wantAt(1, 18.5, "far from a checkpoint")
	g.wantAt(2, 12.5, "near a checkpoint")
	g.wantAt(must.Get(g.Join("Late", nil)), 18.5, "on joining")

	g.Leave(2)
	g.do(0, "", 3*c.TicksPerSecond)
	for _, seat := range []int{0, 1, 3} {
		g.do(seat, "teleport 5.5 1.5; hurt 99", 0)
	}
	if back := g.do(0, "restart checkpoint", 0); !back.Players[2].Absent || back.Checkpoint != 1 {
		t.Errorf("got %+v", back)
	}
	for _, seat := range []int{0, 1, 3} {
		g.wantAt(seat, 18.5, "after all have died")
	}
}

func TestNobodyIsLeftBehind(t *testing.T) {
	g := tell(t, game.Options{Level: "shaft", Players: 2})
	g.do(0, "teleport 20.5 1.5", 4*c.TicksPerSecond)
	if rider, other := g.Status(0).Player, g.Status(1).Player; rider.Z < 1 || rider.Z > 2.5 || other.Z != rider.Z {
		t.Errorf("a one-way lift took %+v without %+v", rider, other)
	}

	g = tell(t, game.Options{Level: "chasm", Players: 2})
	g.do(0, "teleport 6.5 1.5", 1)
	g.do(0, "teleport 8.5 1.5", 4*c.TicksPerSecond)
	g.wantAt(1, 8.5, "behind a fallen floor")
	g.do(1, "teleport 1.5 1.5", 0)
	g.do(1, "", 3*c.TicksPerSecond)
	g.wantAt(1, 8.5, "behind it again")
}

func TestAGateThatShutsBehindOnePlayerKeepsNobodyOut(t *testing.T) {
	g := tell(t, game.Options{Level: "gate", Players: 2})
	g.do(1, "teleport 1.5 1.5", 0)
	g.do(0, "teleport 6.5 1.5", 6*c.TicksPerSecond)
	g.wantAt(0, 6.5, "inside the gate")
	g.wantAt(1, 6.5, "outside the gate")
}

func TestOneWhoWasAwayAtTheCheckpointLosesNothingToAWipe(t *testing.T) {
	g := tell(t, game.Options{Level: "shaft", Players: 2})
	g.SetKey(1, "ann")
	g.do(1, "give armor", 1)
	g.Leave(1)
	g.do(0, "teleport 18.5 1.5", 2)
	g.Return(1)
	if back := g.do(1, "restart checkpoint", 0); back.Checkpoint != 1 || back.Player.Armor != 1 {
		t.Errorf("got %+v", back)
	}
	g.wantAt(1, 18.5, "back at the checkpoint")
}

func TestASecretExitWorksOutsideACampaign(t *testing.T) {
	g := tell(t, game.Options{Level: "stray"})
	g.do(0, "teleport 1.5 1.5", 5)
	if level := g.do(0, "next", 0).Level; level != "nook" {
		t.Errorf("it led to %s", level)
	}
}

func TestAPartyThatGetsOutBeforeAGateShutsStaysOut(t *testing.T) {
	g := tell(t, game.Options{Level: "gate", Players: 2})
	g.do(1, "teleport 1.5 1.5", 0)
	g.do(0, "teleport 6.5 1.5", 2)
	g.do(0, "teleport 2.5 1.5", 6*c.TicksPerSecond)
	g.wantAt(0, 2.5, "having got out")
	g.wantAt(1, 1.5, "having stayed out")
}

func TestOneWhoIsCutOffNeverPullsAFreeFriendBack(t *testing.T) {
	for level, x := range map[string]string{"slow_gate": "1.5", "airlock": "3.5"} {
		g := tell(t, game.Options{Level: level, Players: 2})
		g.do(1, "teleport "+x+" 1.5", 0)
		g.do(0, "teleport 6.5 1.5", 12*c.TicksPerSecond)
		g.wantAt(0, 6.5, level)
		g.wantAt(1, 6.5, level)
	}
}

func TestOneWhoIsShutBetweenTwoGatesIsBroughtOnWithoutACheckpoint(t *testing.T) {
	for ahead := range 2 {
		g := tell(t, game.Options{Level: "two_gates", Players: 2})
		g.do(1-ahead, "teleport 3.5 1.5", 0)
		g.do(ahead, "teleport 6.5 1.5", 6*c.TicksPerSecond)
		g.wantAt(0, 6.5, "the first seat")
		g.wantAt(1, 6.5, "the second seat")
	}
}

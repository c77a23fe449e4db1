package systems_test

import (
	"fmt"
	"io"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ttyrant/app/gametest"
	"ttyrant/app/script"
	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/game"
	"ttyrant/systems/maze"
	"ttyrant/world/grid"
	"ttyrant/world/status"
)

// withMaze starts a run with the maze and one more mod loaded.
func withMaze(t *testing.T, mod string, options game.Options) trial {
	t.Helper()
	pack, err := loadOnce(mod, "maze")
	if err != nil {
		t.Fatal(err)
	}
	options.Seed = max(options.Seed, 1)
	runner, err := script.New(pack, options, io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	return trial{t, runner}
}

// inMaze starts in a map drawn in the maze's legend, with no pause before a life and no scattering.
// Keys of the round, and then more tables, may follow.
func inMaze(t *testing.T, drawing, more string) trial {
	t.Helper()
	const mod = `
[campaign.test]
levels = ["test"]
repeat = true
[level.test]
extends = "hearth"
no_exit = true
tuning = "test"
legend.">" = { like = "<", facing = "east" }
map = '''%s
'''
[tuning.test]
extends = "ember_run"
[tuning.test.round]
ready = 0
%s`
	if !strings.Contains(more, "spells") {
		more = "spells = []\n" + more
	}
	return withMaze(t, fmt.Sprintf(mod, drawing, more), game.Options{}).do("step; step")
}

func (g trial) round() status.Round { return *g.status().Round }
func (g trial) place() string       { return fmt.Sprintf("%.2f %.2f", g.player().X, g.player().Y) }

const fork = `
###########
#>________#
#####_###_#
#####_____#
###########`

func TestPlayerKeepsMovingAndHaltsAtTheCentreBeforeAWall(t *testing.T) {
	g := inMaze(t, fork, "")
	near(g, "after a second", g.do("wait 60").player().X, 6.5)
	is(g, "at the wall", g.do("wait 120").place(), "9.50 1.50")
	is(g, "steering into a wall", g.do("steer north; wait 30").place(), "9.50 1.50")
}

func TestADirectionIsRememberedUntilTheFirstOpening(t *testing.T) {
	g := inMaze(t, fork, "")
	is(g, "south", g.do("steer south; wait 200").place(), "5.50 3.50")
	g = inMaze(t, fork, "")
	is(g, "the tick's last key", g.do("steer south; steer north; wait 200").place(), "9.50 1.50")
	g = inMaze(t, fork, "")
	is(g, "a right turn, then a left", g.do("steer right; wait 100; steer left; wait 100").place(), "9.50 3.50")
	g = inMaze(t, fork, "")
	is(g, "ahead forgets a turn", g.do("steer right; step; steer ahead; wait 200").place(), "9.50 1.50")
}

func TestReversingIsInstant(t *testing.T) {
	for _, back := range []string{"west", "back"} {
		g := inMaze(t, fork, "").do("wait 16")
		was := g.player().X
		near(g, back, g.do("steer "+back+"; step").player().X, was-5.0/60)
	}
}

func offCentre(x float64) bool { return math.Abs(x-math.Floor(x)-0.5) > 0.001 }

func TestOnlyThePlayerCutsCorners(t *testing.T) {
	ticks := func(more string) int {
		g := inMaze(t, fork, more).do("steer south")
		return g.until("the bottom", 200, func() bool { return g.player().Y >= 3.5 })
	}
	if cut, square := ticks(""), ticks("[player.cinder]\nlane.corner = 0"); square != 73 || cut > square-4 {
		t.Errorf("six tiles round a corner take %d ticks, and %d with the corner cut", square, cut)
	}
	g := withMaze(t, "", game.Options{God: true})
	for range 1500 {
		for _, m := range g.do("bot 1").status().Monsters {
			if offCentre(m.X) && offCentre(m.Y) {
				t.Fatalf("%+v is off its lane", m)
			}
		}
	}
}

func TestTunnelsWrapBothWaysAndSlowTheChasers(t *testing.T) {
	const across = `
#########
~__>____~
#########`
	g := inMaze(t, across, "")
	near(g, "east", g.do("wait 60").player().X, 1.5)
	near(g, "west", g.do("steer west; wait 12").player().X, 7.5)
	g = inMaze(t, "\n#~#\n#_#\n#>#\n#_#\n#~#", "")
	near(g, "north", g.do("steer north; wait 24").player().Y, 3.5)
	g = inMaze(t, across, "[player.cinder]\nwithout = ['wrap']")
	is(g, "without wrap", g.do("wait 90").place(), "7.50 1.50")

	g = inMaze(t, "\n##############\n~a___________~\n##############\n#>############\n##############", "")
	stride := func(from float64) float64 {
		g.until("the place", 400, func() bool { return g.monster(0).X > from })
		was := g.monster(0).X
		return (g.do("wait 6").monster(0).X - was) * 10
	}
	near(g, "speed in the tunnel", stride(2), 2.25)
	near(g, "speed in the open", stride(6), 4.5)
}

const penned = `
#########
#>_____o#
####=####
####c####
#########`

func TestOnlyChasersPassThePensDoor(t *testing.T) {
	g := inMaze(t, penned, "").do("god; freeze; steer south; wait 80")
	is(g, "the player", g.player().Y, 1.5)

	g = inMaze(t, strings.Replace(penned, "o", "_", 1), "").do("god; wait 80")
	is(g, "before its wait is over", g.monster(0).State, "penned")
	g.until("leaving", 60, func() bool { return g.monster(0).State == "chasing" })
	for range 400 {
		within(g, "once out", g.do("step").monster(0).Y, 1.5, 2)
	}
}

func TestEachChaserHasItsOwnTarget(t *testing.T) {
	g := inMaze(t, `
###############
#a___________d#
#_###########_#
#_####>######_#
#b___________c#
###############`, "").do("freeze; step")
	targets := func() string {
		var list []string
		chase := game.Bind[chase](g.runner.Game())
		for q := chase.hunters.Query(); q.Next(); {
			at := chase.hunt.At(q).Target
			list = append(list, fmt.Sprint(g.sim().Rules.Monsters[g.sim().Kind.At(q).Monster].ID, " ", at.X.Float(), " ", at.Y.Float()))
		}
		return strings.Join(list, ", ")
	}
	is(g, "targets", targets(), "snap 6.5 3.5, skulk 3.5 3.5, pinch 13.5 5.5, wile 11.5 3.5")
	g.do("teleport 13.5 3.5; step")
	is(g, "skulk loses its nerve", strings.Contains(targets(), "skulk 0 6"), true)
}

func TestAChaserTakesTheTurnNearestItsTargetAndNeverTurnsBack(t *testing.T) {
	g := inMaze(t, `
#########
#a______#
###_###_#
###____>#
#########`, "").do("god")
	g.until("snap takes the first turn", 60, func() bool { return g.monster(0).Y > 2 || g.monster(0).X > 4 })
	is(g, "east is nearer than south", g.monster(0).Y, 1.5)
	g.do("teleport 1.5 1.5; steer west")
	g.until("it goes on round the loop", 200, func() bool { return g.monster(0).Y == 3.5 })
}

func TestChasersScatterAndChaseByTurns(t *testing.T) {
	g := inMaze(t, `
#####################
#___a_______________#
#####################
#>###################
#####################`, "spells = [1, 1, 1]")
	for _, state := range []string{"scattering", "chasing", "scattering", "chasing"} {
		g.do("wait 30")
		is(g, "state", g.monster(0).State, state)
		within(g, "it turns round at each change", g.monster(0).X, 6.3, 7.2)
		g.do("wait 30")
	}
	is(g, "the last spell lasts", g.do("wait 600").monster(0).State, "chasing")
}

func TestScaredChasersAreEatenForADoublingScoreAndGoBackToThePen(t *testing.T) {
	g := inMaze(t, `
###############
#>o_______aaa_#
#=###########.#
#c#############
###############`, "[monster.wile]\npen.wait = 100")
	g.until("the flare", 30, func() bool { return g.round().Score == 50 })
	is(g, "state", g.do("step").monster(0).State, "scared")
	var scores []int32
	g.until("three meals", 600, func() bool {
		if score := g.round().Score; score > 60 && (scores == nil || score != scores[len(scores)-1]) {
			scores = append(scores, score)
		}
		return len(scores) == 3
	})
	is(g, "scores", fmt.Sprint(scores), "[250 650 1450]")
	is(g, "the prize on show", g.hud().Arcade.Prize, 800)
	g.until("home", 400, func() bool { return g.monster(0).State == "penned" })
	is(g, "it revives in the pen", fmt.Sprint(g.monster(0).X, g.monster(0).Y), "1.5 3.5")
	is(g, "the eaten do no harm", g.round().Lives, 3)
	g.until("out again, and bold", 200, func() bool { return g.monster(0).State == "chasing" })
}

func TestAScareEndsAndEachRoundShortensItAndIsFaster(t *testing.T) {
	const corridor = `
################
#>o___________##
#_##############
#.#a_###########
################`
	measure := func(commands string) (scare int, speed float64) {
		g := inMaze(t, corridor, "").do(commands)
		g.until("scared", 30, func() bool { return g.monster(0).State == "scared" })
		from := g.player().X
		speed = g.do("wait 60").player().X - from
		return 60 + g.until("bold", 600, func() bool { return g.monster(0).State != "scared" }), speed
	}
	for _, want := range []struct {
		rounds, scare int
		speed         float64
	}{{0, 420, 5}, {2, 348, 5.5}, {20, 90, 7.5}} {
		scare, speed := measure(strings.Repeat("next;", want.rounds))
		if scare != want.scare || math.Abs(speed-want.speed) > 0.01 {
			t.Errorf("after %d rounds: a scare of %d ticks and a speed of %v, want %+v", want.rounds, scare, speed, want)
		}
	}
}

const headOn = `
###########
#>._____a_#
#.#########
###########`

func TestThreeLives(t *testing.T) {
	g := inMaze(t, headOn, "")
	for lives := int32(2); lives >= 0; lives-- {
		g.until("caught", 300, func() bool { return g.round().Phase == "caught" })
		is(g, "lives", g.round().Lives, lives)
		is(g, "outcome", g.status().Outcome, "playing")
		is(g, "the pause", g.until("the pause", 200, func() bool { return g.round().Phase != "caught" || g.status().Outcome == "dead" }), 96)
		if lives > 0 {
			is(g, "back at the start", fmt.Sprint(g.place(), g.monster(0).X), "1.50 1.508.5")
			is(g, "eaten pellets stay eaten", g.round().Pellets, 1)
		}
	}
	is(g, "outcome", g.status().Outcome, "dead")
	is(g, "god", inMaze(t, headOn, "").do("god; wait 300").round().Lives, 3)
}

func TestBodiesThatSwapTilesInOneTickMeet(t *testing.T) {
	// They pass at 0.9 tiles a tick, and have no reach at all.
	const fast = "[player.cinder]\nlane = { speed = 27, corner = 0 }\n[monster.snap]\nlane.speed = 27\nwrap.pace = 1\ntouch.range = 0"
	for name, drawing := range map[string]string{
		"in the open":     "\n######\n#>__a#\n######",
		"across a tunnel": "\n#######\n~_<#a_~\n#######",
	} {
		g := inMaze(t, drawing, fast)
		is(g, name, g.do("wait 5").round().Lives, 2)
	}
}

func TestLastPelletWinsAndTheScoreAndLivesCarryOn(t *testing.T) {
	g := inMaze(t, "\n######\n#>..o#\n######", "[player.cinder]\nlives.every = 60")
	g.until("cleared", 60, func() bool { return g.round().Phase == "cleared" })
	is(g, "the pause", g.until("won", 200, func() bool { return g.status().Outcome == "won" }), 120)
	is(g, "the next round", g.do("next").round(), status.Round{Number: 2, Phase: "ready", Score: 70, Lives: 4, Pellets: 3})
}

func TestFruitComesAfterSomePelletsAndGoes(t *testing.T) {
	const drawing, plan = "\n########\n#%>..._#\n#.######\n########", "bonus = { after = [2], lasts = 3 }"
	fruit := func(g trial) string {
		for _, pickup := range g.status().Pickups {
			if pickup.Kind != "ember" {
				return fmt.Sprint(pickup)
			}
		}
		return ""
	}
	g := inMaze(t, drawing, plan)
	g.until("fruit", 60, func() bool { return fruit(g) != "" })
	is(g, "pellets eaten", g.round().Score, 20)
	is(g, "the fruit", fruit(g), "{chilli 1.5 1.5 0}")
	is(g, "it lasts", g.until("gone", 300, func() bool { return fruit(g) == "" }), 180)
	is(g, "the second round's", fruit(g.do("next; wait 40")), "{plum 1.5 1.5 0}")
	is(g, "eaten", g.do("steer west; wait 60").round().Score, 60+300)
}

func TestASavedMazePlaysOnTheSame(t *testing.T) {
	g := withMaze(t, "", game.Options{Level: "2"})
	for range 12 {
		want := g.do("bot 130; save; bot 130").status()
		got := g.do("load; bot 130").status()
		is(g, "hash", got.Hash, want.Hash)
		is(g, "round", *got.Round, *want.Round)
	}
}

func TestAutopilotClearsEveryMaze(t *testing.T) {
	g := withMaze(t, "", game.Options{God: true})
	for range 15 {
		is(g, fmt.Sprint("round ", g.round().Number), g.do("bot").status().Outcome, "won")
		g.do("next")
	}
}

func TestLivesServeAPlayerWhoWalks(t *testing.T) {
	g := modded(t, "[player.marine]\nlives = { count = 2 }", "+forward; wait 30; -forward; hurt 10; wait 100")
	is(g, "the second life", fmt.Sprint(g.player().Health, g.player().X, g.round().Lives), "10 24.5 1")
	is(g, "the last", g.do("hurt 10; wait 100").status().Outcome, "dead")
}

func TestAnySteeringKeepsEveryoneInTheLanesAndTheChasersMoving(t *testing.T) {
	pack, err := content.Load("maze")
	if err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		g, err := game.New(pack, game.Options{
			Level: fmt.Sprint(rapid.IntRange(1, 30).Draw(t, "round")), Difficulty: "nightmare", Seed: rapid.Uint64().Draw(t, "seed"), God: true,
		})
		if err != nil {
			t.Fatal(err)
		}
		sim, dice := gametest.Inspect(g.Sim()), fixed.Rand(g.Options().Seed)
		chase, still := ecs.Bind[chase](sim.World()), map[c.Entity]int{}
		for range 1500 {
			var intent c.Intent
			if dice.Below(8) == 0 {
				intent.Steer = c.Heading(dice.Below(len(c.NoHeading.Choices())))
			}
			g.Step(intent)
			if at := sim.Position.Of(sim.Player(0)).Vec; sim.Terrain.Under(at, grid.Solid) {
				t.Fatalf("the player is in a wall at %v", at)
			}
			for q := chase.hunters.Query(); q.Next(); {
				still[q.Entity()]++
				if chase.course.At(q).Moving || chase.hunt.At(q).State == maze.Penned || chase.round.Phase != maze.Running {
					still[q.Entity()] = 0
				}
				if at := sim.Position.At(q).Vec; sim.Terrain.Under(at, grid.Opaque) || offCentre(at.X.Float()) && offCentre(at.Y.Float()) || still[q.Entity()] > 1 {
					t.Fatalf("a chaser is astray or stuck at %v: %+v", at, *chase.hunt.At(q))
				}
			}
		}
	})
}

// chase is what these tests read of the maze's own state.
type chase struct {
	hunters ecs.Filter[maze.Hunt]
	course  ecs.Read[maze.Course]
	hunt    ecs.Read[maze.Hunt]
	round   *maze.Round
}

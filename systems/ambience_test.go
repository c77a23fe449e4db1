package systems_test

import (
	"slices"
	"strings"
	"testing"

	c "ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// sounded runs some ticks, and returns each cue of a sound.
func (g trial) sounded(name string, ticks int) (cues []scene.Cue) {
	sound, _ := rules.Find[c.SoundID](g.runner.Game().Pack().Rules, name)
	for range ticks {
		if cue, heard := g.do("step").heard(sound); heard {
			cues = append(cues, cue)
		}
	}
	return cues
}

func (g trial) looping(name string) []scene.Cue {
	sound, _ := rules.Find[c.SoundID](g.runner.Game().Pack().Rules, name)
	all := g.scene().Ambience
	return slices.DeleteFunc(all[:], func(cue scene.Cue) bool { return cue.Sound != sound })
}

func TestFootstepsFollowThePaceAndTheGround(t *testing.T) {
	is(onRange(t, ""), "steps at rest", len(onRange(t, "").sounded("footstep", 60)), 0)
	walk := onRange(t, "+forward").sounded("footstep", 120)
	sprint := onRange(t, "+forward; +sprint").sounded("footstep", 120)
	if len(walk) < 5 || len(sprint) <= len(walk) || sprint[2].Volume <= walk[2].Volume || walk[2].Placed {
		t.Errorf("a walk sounds as %v, and a sprint as %v", walk, sprint)
	}

	g := onMap(t, `
############
#>WWWWWWWWW#
############`, `legend.W = { floor = "slime", ambience = "water" }`).do("+forward; wait 15")
	is(g, "splashes", len(g.sounded("splash", 40)), 2)
	is(g, "dry steps in water", len(g.sounded("footstep", 40)), 0)
}

func TestOnlyAFallEndsInAThud(t *testing.T) {
	const ledge = `
########
#UU....#
########`
	for elevation, thuds := range map[string]int{"0.25": 0, "2": 1} {
		g := onMap(t, strings.Replace(ledge, "U", "S", 1), `legend.U = { like = ".", elevation = `+elevation+` }
legend.S = { like = "U", start = true, facing = "east" }`)
		is(g, "thuds from "+elevation, len(g.do("+forward").sounded("landing", 120)), thuds)
	}
}

func TestALakeIsHeardFromItsNearestPartOnEachSide(t *testing.T) {
	lake := strings.Repeat("#"+strings.Repeat("~", 25)+strings.Repeat(".", 15)+"#\n", 10)
	wall := strings.Repeat("#", 42) + "\n"
	g := onMap(t, wall+lake+"#>"+strings.Repeat(".", 39)+"#\n"+lake+wall, "").do("teleport 10.5 11.5; step")
	banks := g.looping("lava")
	is(g, "sources on the bridge", len(banks), 2)
	for _, bank := range banks {
		is(g, "a bank is at hand", bank.At.Within(fixed.Centre(10, 11), fixed.One), true)
	}
	far := g.do("teleport 32.5 5.5; step").looping("lava")
	if len(far) == 0 || far[0].Volume >= banks[0].Volume || far[0].At.X.Floor() != 26 {
		t.Errorf("from the shore the lake is %v", far)
	}
	is(g, "sources out of reach", len(g.do("teleport 39.5 5.5; step").looping("lava")), 0)
}

func TestAWallMufflesAMachineButNotItsOwn(t *testing.T) {
	g := onMap(t, `
#####M#####
#>........#
#.#########
#.........#
###########`, `legend.M = { like = "#", ambience = "machine" }`)
	open := g.do("teleport 8.5 1.5; step").looping("machine")[0]
	hidden := g.do("teleport 5.5 3.5; step").looping("machine")[0]
	if hidden.Volume > open.Volume/2 {
		t.Errorf("in sight it is at %v, and behind a wall at %v", open.Volume, hidden.Volume)
	}
}

func TestAMoverIsHeardOnlyWhileItMoves(t *testing.T) {
	g := onMap(t, `
#######
#>..L.#
#######`, `legend.L = { mover = { floor = 0.5, speed = 1, loop = true, delay = 0.5, wait = 1 } }`)
	is(g, "before it sets off", len(g.do("wait 10").looping("winch")), 0)
	is(g, "on its way", len(g.do("wait 35").looping("winch")), 1)
	is(g, "at rest", len(g.do("wait 35").looping("winch")), 0)
}

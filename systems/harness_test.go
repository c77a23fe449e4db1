package systems_test

import (
	"fmt"
	"math"
	"os"
	"runtime/debug"
	"strings"
	"sync"
	"testing"

	"ttyrant/app/gametest"
	"ttyrant/app/script"
	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/content/level"
	"ttyrant/game"
	"ttyrant/systems"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
	"ttyrant/world/status"
)

// The range is 48 tiles square inside its wall, and the player starts at its middle facing east.
const middle, westWall, eastWall = 24.5, 1, 49

// testMod adds targets that stand still: a post can be shoved, and post1 to post10 have that much health.
var testMod = func() string {
	mod := "[monster.post]\nhealth = { max = 100 }\npain = { chance = 1 }\nchase = { speed = 0 }\n"
	for _, health := range []int{1, 2, 3, 9, 10} {
		mod += fmt.Sprintf("[monster.post%d]\nhealth = { max = %[1]d }\n", health)
	}
	return mod
}()

// The tests make and drop thousands of small worlds, which the collector would chase at its usual pace.
func TestMain(m *testing.M) {
	debug.SetGCPercent(400)
	os.Exit(m.Run())
}

func testPack() (*content.Pack, error) { return loadOnce(testMod) }

// packs holds what loadOnce has loaded. Games can share a Pack, and loading one costs more than most tests.
var packs sync.Map

func loadOnce(toml string, mods ...string) (*content.Pack, error) {
	load := sync.OnceValues(func() (*content.Pack, error) { return content.LoadText(toml, mods...) })
	first, _ := packs.LoadOrStore(fmt.Sprint(mods, toml), load)
	return first.(func() (*content.Pack, error))()
}

// trial is a game driven by scripts, as `ttyrant sim` drives one.
type trial struct {
	*testing.T
	runner *script.Runner
}

func begin(t *testing.T, mod string, options game.Options) trial {
	t.Helper()
	pack, err := loadOnce(testMod + mod)
	if err != nil {
		t.Fatal(err)
	}
	options.Seed = max(options.Seed, 1)
	return trial{t, gametest.Play(t, pack, options, "")}
}

// onRange starts on the range and runs a script.
func onRange(t *testing.T, commands string) trial {
	t.Helper()
	return begin(t, "", game.Options{}).do(commands)
}

// modded starts on the range with a mod, and runs a script.
func modded(t *testing.T, mod, commands string) trial {
	t.Helper()
	return begin(t, mod, game.Options{}).do(commands)
}

// onMap starts in a level drawn in the standard legend. More keys and tables may follow the map.
func onMap(t *testing.T, drawing, more string) trial {
	t.Helper()
	return begin(t, fmt.Sprintf("[level.test]\nno_exit = true\nmap = '''\n%s\n'''\n%s", strings.TrimSpace(drawing), more), game.Options{Level: "test"})
}

// do runs commands. "fire" stands for one press of the trigger and one tick.
func (g trial) do(commands string) trial {
	g.Helper()
	if err := g.runner.Run("", strings.ReplaceAll(commands, "fire", "+attack; -attack; wait 1")); err != nil {
		g.Fatal(err)
	}
	return g
}

// until runs ticks until a condition holds, and returns how many that took.
func (g trial) until(what string, most int, holds func() bool) int {
	g.Helper()
	for ticks := 0; ticks <= most; ticks++ {
		if holds() {
			return ticks
		}
		g.do("step")
	}
	g.Fatalf("%s: not within %d ticks", what, most)
	return 0
}

func (g trial) status() game.Status          { return g.runner.Game().Status(0) }
func (g trial) player() status.Player        { return g.status().Player }
func (g trial) monster(n int) status.Monster { return g.status().Monsters[n] }
func (g trial) scene() *scene.Scene          { return g.runner.Scene() }
func (g trial) hud() scene.HUD               { return g.scene().HUD }
func (g trial) sim() *gametest.Probe         { return gametest.Inspect(g.runner.Game().Sim()) }

// healths lists the monsters' health, as text that is easy to compare.
func (g trial) healths() string {
	var healths []string
	for _, monster := range g.status().Monsters {
		healths = append(healths, fmt.Sprint(monster.Health))
	}
	return strings.Join(healths, " ")
}

func (g trial) ammo() string { return fmt.Sprintf("%d/%d", g.player().Magazine, g.player().Reserve) }

// distance returns how far the first monster is from the player.
func (g trial) distance() float64 {
	return math.Hypot(g.monster(0).X-g.player().X, g.monster(0).Y-g.player().Y)
}

// heard returns the last tick's cue of a sound.
func (g trial) heard(sound c.SoundID) (scene.Cue, bool) {
	for _, cue := range g.runner.Game().Cues(0) {
		if cue.Sound == sound {
			return cue, true
		}
	}
	return scene.Cue{}, false
}

// billboard returns the first billboard with a role.
func (g trial) billboard(role scene.Role) (scene.Billboard, bool) {
	for _, board := range g.scene().Billboards {
		if board.Role == role {
			return board, true
		}
	}
	return scene.Billboard{}, false
}

func is[T comparable](g trial, what string, got, want T) {
	g.Helper()
	if got != want {
		g.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func near(g trial, what string, got, want float64) {
	g.Helper()
	within(g, what, got, want-0.011, want+0.011)
}

func within[T int | int32 | float64](g trial, what string, got, least, most T) {
	g.Helper()
	if got < least || got > most {
		g.Errorf("%s: got %v, want %v to %v", what, got, least, most)
	}
}

func gameAt(level string) game.Options { return game.Options{Level: level} }

// newSim starts a level of the trial's content directly, with some number of players.
func newSim(g trial, name string, players int) *gametest.Probe {
	g.Helper()
	content := g.sim().Rules
	id, _ := rules.Find[c.LevelID](content, name)
	normal, _ := rules.Find[c.DifficultyID](content, "normal")
	compiled, err := level.Compile(content, id, 1, 0)
	if err != nil {
		g.Fatal(err)
	}
	return gametest.Inspect(systems.New(systems.Standard(), systems.Setup{Rules: content, Level: compiled, Difficulty: normal, Seed: 1, Players: players}))
}

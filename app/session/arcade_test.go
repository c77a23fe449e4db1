package session

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"ttyrant/frontend/cells"
	"ttyrant/frontend/frame"
	"ttyrant/frontend/input"
	"ttyrant/game"
)

// tinyMaze is won by going east, and lost by waiting for the gremlin.
const tinyMaze = `
[campaign.tiny]
name = "Tiny"
levels = ["tiny"]
repeat = true
[level.tiny]
extends = "hearth"
map = '''
###########
#<%..o____#
#######=###
#######c###
###########
'''
`

func (h home) maze(mods ...string) *player {
	h.t.Helper()
	return h.start(launch{Play: true, Mods: append([]string{"maze"}, mods...)}, game.Options{})
}

func (p *player) place() string {
	return fmt.Sprint(p.game().Status(0).Player.X, p.game().Status(0).Player.Y)
}

func TestMazeInASCII(t *testing.T) {
	p := newHome(t).maze()
	p.Resize(frame.Screen{Cols: 60, Rows: 16, Mode: cells.ASCII})
	const want = `    #####################################################
    # . . . . . # . . . . . . . . . . . . . # . . . . . #
    # o ##### . # . ######### . ######### . # . ##### o #
    # . . . . . . . . . . . . . . . . . . . . . . . . . #
    # . ##### . ##### . ############# . ##### . ##### . #
    # . . . . . # . .         M         . . # . . . . . #
    ######### . # . #   #####---#####   # . # . #########
              . . . #   # M   M   M #   # . . .
    ######### . # . #   #############   # . # . #########
    # . . . . . # . .     GET READY     . . # . . . . . #
    # . ##### . ##### . ############# . ##### . ##### . #
    # . # . . . # . . . . . . > . . . . . . # . . . # . #
    # o # . ##### . ##### . ##### . ##### . ##### . # o #
    # . . . . . . . . . . . . . . . . . . . . . . . . . #
    #####################################################
 SCORE 0                                     O O O  ROUND 1
`
	if got := p.text(); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestMazeKeysSteerByTheScreenFromAboveAndByTheViewInFirstPerson(t *testing.T) {
	h := newHome(t)
	const own = "version 1\nbind hw:g use\n"
	h.write("binds.cfg", own)
	p := h.maze()
	p.sees("GET READY", "162 left")
	p.enter("freeze")
	// A terminal that reports no releases sends one byte, well before the turn.
	p.send(input.Event{Kind: input.Press, Key: input.Down})
	p.pass(4 * time.Second)
	p.doesNotSee("GET READY")
	if got := p.place(); got != "11.5 13.5" {
		t.Errorf("down led to %s", got)
	}

	p.tap(input.Tab, 'a')
	p.pass(4 * time.Second)
	if got := p.place(); p.view.shown() != frame.FirstPerson || got != "25.5 13.5" {
		t.Errorf("in view %d, a left turn from south led to %s", p.view.shown(), got)
	}
	p.tap('v')
	if p.view.shown() != frame.Arcade {
		t.Errorf("the view is %d", p.view.shown())
	}
	p.tap('h')
	p.choose("Help")
	p.sees("Steer", "↑ ← ↓ →")
	p.terminate()
	if got := h.read("binds.cfg"); got != own {
		t.Errorf("the user's binds are now %q", got)
	}
}

func TestTheShooterKeepsItsKeysWhileTheMazeIsLoaded(t *testing.T) {
	p := newHome(t).start(launch{Play: true, Mods: []string{"maze"}}, game.Options{Level: "range"})
	p.hold('w', time.Second)
	if x := p.game().Status(0).Player.X; x < 28 || p.view.shown() != frame.FirstPerson {
		t.Errorf("W led to %v, in view %d", x, p.view.shown())
	}
}

func TestRoundsFollowByThemselvesAndTheBestScoreIsKept(t *testing.T) {
	h := newHome(t)
	tiny := h.write("tiny.toml", tinyMaze)
	p := h.maze(tiny)
	p.tap(input.Right)
	p.pass(3 * time.Second)
	p.sees("ALL CLEAR", "SCORE 70")
	p.pass(3 * time.Second)
	p.sees("ROUND 2", "GET READY", "SCORE 70", "● ● ●")
	p.pass(40 * time.Second)
	p.sees("A new best score", "Play again")
	p.choose("Play again")
	p.sees("ROUND 1", "SCORE 0", "BEST  70")
	p.terminate()

	p = h.maze(tiny)
	p.sees("BEST  70")
	p.pass(40 * time.Second)
	p.sees("Play again")
	p.doesNotSee("A new best score")
	p.choose("Title screen", "TROPHIES", "Personal bests")
	p.sees("Tiny, normal", "70 points")
}

func TestMazeReplaysFromAbove(t *testing.T) {
	h := newHome(t)
	p := h.start(launch{Play: true, Mods: []string{"maze"}, Record: h.path("maze.rec")}, game.Options{})
	for _, key := range []input.Key{input.Down, input.Left, input.Up, input.Right, input.Up, input.Left} {
		p.hold(key, 3*time.Second)
	}
	want, picture := p.hash(), p.text()
	p.terminate()

	p = h.start(launch{Replay: h.path("maze.rec")}, game.Options{})
	p.pass(20 * time.Second)
	if got := p.hash(); got != want || p.view.shown() != frame.Arcade {
		t.Errorf("the replay ends at %s in view %d, and the game ended at %s", got, p.view.shown(), want)
	}
	p.sees(strings.Join(strings.Fields(strings.Split(picture, "\n")[22])[:2], " "))
}

package keypilot

import (
	"fmt"
	"io"
	"math"
	"strings"
	"testing"
	"time"

	"ttyrant/app/gametest"
	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/frontend/binds"
	"ttyrant/frontend/tty"
	"ttyrant/game"
	"ttyrant/internal/command"
	"ttyrant/internal/must"
)

// hall has a door, a corridor's mouth and a secret wall in its east side, each with room beyond.
var hall = must.Get(content.LoadText(fmt.Sprintf(`
[monster.post]
health = { max = 1000 }
body = { radius = 0.28, height = 0.95, weight = 1 }

[monster.sentry]
extends = "imp"
without = ["attacks", "touch", "keep_away"]
chase = { speed = 0.01 }
%s%s%s%s%s`, hallLevel("door", "+"), hallLevel("mouth", "."), hallLevel("secret", "$"),
	brinkLevel("lava", "{ hazard = 1 }"), brinkLevel("ledge", "{ elevation = -1 }"))))

// brinkLevel has three tiles of floor before the player, and then a strip of something else, from X = 5 on.
func brinkLevel(name, strip string) string {
	side := strings.Repeat("#....zzzzzzz#\n", 4)
	return fmt.Sprintf("[level.%s]\nno_exit = true\nlegend.z = %s\nmap = '''\n#############\n%s#>...zzzzzzz#\n%[3]s#############\n'''\n", name, strip, side)
}

func hallLevel(name, gap string) string {
	side := strings.Repeat("#.......#...#\n", 4)
	return fmt.Sprintf("[level.%s]\nno_exit = true\nmap = '''\n#############\n%s#>......%s...#\n%[2]s#############\n'''\n", name, side, gap)
}

// player plays a game with a keyboard that has no releases, on a fake clock.
type player struct {
	keyboard
	decoder  tty.Decoder
	controls *binds.Controls
	game     *game.Game
}

func newPlayer(t *testing.T, level, commands string) *player {
	table := command.NewTable(io.Discard)
	actions := binds.NewActions(table, nil)
	p := &player{controls: binds.NewControls(binds.NewMap(table), actions)}
	p.game = gametest.Play(t, hall, game.Options{Level: level, Seed: 1}, commands).Game()
	p.now = time.Unix(0, 0)
	return p
}

func (p *player) wait(ticks int) {
	for range ticks {
		for _, e := range p.decoder.Feed(nil, p.sent, p.now) {
			p.controls.Handle(e)
		}
		p.game.Step(p.controls.Intent(p.now))
		p.advance(time.Second / c.TicksPerSecond)
	}
}

func (p *player) taps(k key, times int) {
	for range times {
		p.tap(k)
		p.wait(12)
	}
}

// degrees returns how far it has turned to the right.
func (p *player) degrees() float64 {
	return math.Remainder(p.game.Status(0).Player.Angle*180/math.Pi, 360)
}

// offTarget returns how many tiles to the side of the crosshair the first monster is.
func (p *player) offTarget() float64 {
	s := p.game.Status(0)
	sine, cosine := math.Sincos(s.Player.Angle)
	return math.Abs((s.Monsters[0].Y-s.Player.Y)*cosine - (s.Monsters[0].X-s.Player.X)*sine)
}

func spawnAt(distance, degrees float64) string {
	sine, cosine := math.Sincos(degrees * math.Pi / 180)
	return fmt.Sprintf("spawn post %.3f %.3f; wait 1;", distance*cosine, distance*sine)
}

func TestAMonsterInViewIsUnderTheCrosshairWithinTwoTaps(t *testing.T) {
	const radius = 0.28
	for _, distance := range []float64{1.5, 5, 12, 19} {
		for degrees := -50.0; degrees <= 50; degrees += 4 {
			for _, pause := range []int{12, 60} {
				p := newPlayer(t, "range", spawnAt(distance, degrees))
				toward := right
				if degrees < 0 {
					toward = left
				}
				for taps := 0; taps < 2 && p.offTarget() > radius; taps++ {
					p.tap(toward)
					p.wait(pause)
				}
				p.wait(60)
				if p.offTarget() > radius {
					t.Errorf("a monster %v tiles off at %v° is missed: the view is at %.1f°", distance, degrees, p.degrees())
				}
			}
		}
	}
}

func TestTapsTurnAsSet(t *testing.T) {
	for _, c := range []struct {
		name, commands string
		assist         binds.Assist
		speed, taps    int
		want           float64
	}{
		{"one tap", "", binds.AssistAuto, 100, 1, 20},
		{"five pass a quarter turn", "", binds.AssistAuto, 100, 5, 100},
		{"at half speed", "", binds.AssistAuto, 50, 1, 10},
		{"it stops early on a monster", spawnAt(8, 9), binds.AssistAuto, 100, 1, 9},
		{"and the next tap goes on", spawnAt(8, 9), binds.AssistAuto, 100, 2, 29},
		{"unassisted", spawnAt(8, 9), binds.AssistOff, 100, 1, 20},
	} {
		p := newPlayer(t, "range", c.commands)
		p.controls.Options.Assist, p.controls.Options.TurnSpeed = c.assist, c.speed
		p.taps(right, c.taps)
		p.wait(60)
		if math.Abs(p.degrees()-c.want) > 0.5 || p.game.Cheated() != (c.commands != "") {
			t.Errorf("%s: turned %.1f°, want %v°; cheated: %v", c.name, p.degrees(), c.want, p.game.Cheated())
		}
	}
}

func TestAHeldTurnKeyNeverStandsStill(t *testing.T) {
	p := newPlayer(t, "range", "")
	p.press(right)
	for tick := range 120 {
		before := p.degrees()
		p.wait(1)
		if turned := math.Remainder(p.degrees()-before, 360); turned < 0.1 || turned > 4 {
			t.Fatalf("it turned %.2f° in tick %d", turned, tick)
		}
	}
}

func TestTheViewFollowsItsTargetRoundAStrafe(t *testing.T) {
	p := newPlayer(t, "range", spawnAt(3, 0))
	p.press("a")
	p.wait(3)
	p.taps(" ", 8)
	status := p.game.Status(0)
	if p.degrees() < 60 || p.offTarget() > 0.2 || status.Shots < 4 || status.Hits != status.Shots {
		t.Errorf("it went %.0f° round, ends %.2f tiles off, and hit with %d of %d", p.degrees(), p.offTarget(), status.Hits, status.Shots)
	}
}

// walkEast holds W from some tiles before the hall's east wall, facing some degrees off the gap.
// It reports whether the player is beyond the wall in the time that a straight walk would take.
func walkEast(t *testing.T, level string, assist binds.Assist, tiles int, degrees float64) (through bool, aside float64) {
	p := newPlayer(t, level, "")
	p.controls.Options.Assist = assist
	for p.game.Status(0).Player.X < float64(8-tiles)-0.05 {
		p.game.Step(c.Intent{Forward: c.Full})
	}
	p.game.Step(c.Intent{Turn: int16(degrees / 360 * 65536)})
	p.press("w")
	p.wait(45 + 15*(tiles+1))
	at := p.game.Status(0).Player
	return at.X > 9, math.Abs(at.Y - 5.5)
}

func TestADoorIsEnteredAtTheFirstTryFromTwentyDegreesOff(t *testing.T) {
	for _, level := range []string{"door", "mouth"} {
		for tiles := 1; tiles <= 5; tiles++ {
			for _, degrees := range []float64{-20, -10, 0, 10, 20} {
				if through, _ := walkEast(t, level, binds.AssistAuto, tiles, degrees); !through {
					t.Errorf("the %s is missed from %d tiles and %v° off", level, tiles, degrees)
				}
			}
		}
	}
	if through, _ := walkEast(t, "door", binds.AssistOff, 3, 20); through {
		t.Error("an unassisted player is drawn in")
	}
	_, assisted := walkEast(t, "secret", binds.AssistAuto, 3, 20)
	if _, unassisted := walkEast(t, "secret", binds.AssistOff, 3, 20); assisted != unassisted {
		t.Error("a secret wall draws the player")
	}
}

func TestATapSwingsRoundToAnAttackerUnlessThePlayerIsRunning(t *testing.T) {
	const beside = "spawn sentry 0 5; +attack; wait 1; -attack; wait 60;"
	for _, c := range []struct {
		name, commands string
		first, turn    key
		least, most    float64
	}{
		{"toward an attacker", beside, "", right, 85, 95},
		{"away from it", beside, "", left, -21, -19},
		{"toward a monster that is after nobody", spawnAt(5, 90), "", right, 19, 21},
		{"at a run", beside, "w", right, 19, 21},
	} {
		p := newPlayer(t, "range", c.commands)
		p.tap(c.first)
		p.wait(1)
		p.tap(c.turn)
		p.wait(60)
		if p.degrees() < c.least || p.degrees() > c.most {
			t.Errorf("a tap %s turns %.1f°", c.name, p.degrees())
		}
	}
}

func TestOnlyAKeyThatIsKnownToBeDownCrossesABrink(t *testing.T) {
	const brink = 5
	for _, level := range []string{"lava", "ledge"} {
		// Each shot ends the repeats of W, so from the first one on the walk is a guess.
		coast := func(assist binds.Assist) *player {
			p := newPlayer(t, level, "")
			p.controls.Options.Assist = assist
			p.press("w")
			p.wait(50)
			p.taps(" ", 8)
			p.wait(90)
			return p
		}
		if x := coast(binds.AssistOff).game.Status(0).Player.X; x < brink {
			t.Errorf("%s: unassisted, the player stops at %.2f", level, x)
		}
		p := coast(binds.AssistAuto)
		if x := p.game.Status(0).Player.X; x >= brink || x < brink-0.5 {
			t.Errorf("%s: the player coasts to %.2f", level, x)
		}
		p.press("w")
		p.wait(60)
		if x := p.game.Status(0).Player.X; x < brink+1 {
			t.Errorf("%s: W held anew gets only to %.2f", level, x)
		}
	}
}

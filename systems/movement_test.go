package systems_test

import (
	"math"
	"testing"
)

func TestSpeeds(t *testing.T) {
	g := onRange(t, "+forward; wait 60")
	near(g, "walk", g.player().X-middle, 4.5)
	near(g, "back", onRange(t, "+back; wait 60").player().X-middle, -4.5)
	near(g, "strafe", onRange(t, "+right; wait 60").player().Y-middle, 3)
	near(g, "turn", onRange(t, "+turnright; wait 60").player().Angle, 2)
	near(g, "pitch", onRange(t, "+lookup; wait 30").player().Pitch, 0.6)
	near(g, "highest pitch", onRange(t, "+lookup; wait 150").player().Pitch, 2.5)
	near(g, "lowest pitch", onRange(t, "+lookdown; wait 150").player().Pitch, -2.5)
	near(g, "about-face", onRange(t, "aboutface; wait 5").player().Angle, math.Pi)

	diagonal := onRange(t, "+forward; +right; wait 60").player()
	within(g, "diagonal", math.Hypot(diagonal.X-middle, diagonal.Y-middle), 3, 4.5)
}

func TestBodiesSlideAlongWalls(t *testing.T) {
	g := onRange(t, "teleport 48 10; face 0.7854; +forward; wait 60")
	near(g, "kept off the wall by its radius", g.player().X, eastWall-0.25)
	near(g, "along the wall", g.player().Y, 10+4.5*math.Sqrt2/2)
}

func TestMonstersAndPropsBlockThePlayer(t *testing.T) {
	g := onRange(t, "spawn dummy 2; +forward; wait 60")
	near(g, "gap to a monster", g.distance(), 0.55)
	near(g, "gap to a prop", onRange(t, "spawn pillar 2; +forward; wait 60").player().X, middle+2-0.57)
}

func TestSprint(t *testing.T) {
	g := onRange(t, "+sprint; +forward; wait 60")
	near(g, "distance", g.player().X-middle, 4.5*1.6)
	near(g, "stamina after a second", g.player().Stamina, 70)
	near(g, "stamina while resting", g.do("-forward; wait 30").player().Stamina, 70)
	near(g, "stamina a second on", g.do("wait 60").player().Stamina, 90)
	near(g, "stamina's cap", g.do("wait 600").player().Stamina, 100)
	near(g, "turning", onRange(t, "+sprint; +forward; +turnright; wait 60").player().Angle, 2)
}

func TestAnEmptyBarLocksSprintUntil20(t *testing.T) {
	g := onRange(t, "teleport 2 24.5; +sprint; +forward; wait 200")
	near(g, "stamina", g.player().Stamina, 0)
	from := g.player().X
	near(g, "locked", g.do("wait 90").player().X-from, 4.5*1.5)
	near(g, "stamina at the unlock", g.player().Stamina, 20)
	from = g.player().X
	near(g, "unlocked", g.do("wait 10").player().X-from, 4.5*1.6/6)
}

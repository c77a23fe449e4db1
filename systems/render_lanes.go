package systems

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
	"ttyrant/world/scene"
)

// inLane poses the billboard of a body in a lane, and leaves any other alone.
func (s *render) inLane(q *ecs.Query, board *scene.Billboard) {
	// A scare blinks as it runs out, slowly enough to be safe to look at.
	const warning, blink = 2 * c.TicksPerSecond, 12
	course := s.Course.At(q)
	if course == nil {
		return
	}
	if course.Heading != c.NoHeading {
		board.Facing = grid.Angle(course.Heading)
	}
	if course.Moving {
		board.Pose = scene.Walk
	}
	switch hunt, flee := s.Hunt.At(q), s.Flee.At(q); {
	case hunt == nil && s.Life.At(q).Health <= 0:
		board.Pose, board.Once, board.Progress = scene.Die, true, s.dying(q.Entity())
	case hunt == nil:
	case hunt.State == c.Returning:
		board.Pose, board.Once, board.Progress = scene.Die, true, fixed.One
	case hunt.Scared && flee != nil:
		board.Pose, board.Tint = scene.Pain, flee.Tint
		if left := s.Round.ScaredUntil - s.Clock.Now; left < warning && left/blink%2 == 1 {
			board.Flash = fixed.One * 3 / 4
		}
	}
}

// dying returns how far a caught player's end has come: it starts after a beat, and leaves one.
func (s *render) dying(player ecs.Entity) fixed.Num {
	lives := s.Lives.Of(player)
	if lives == nil || s.Round.Phase != c.Caught {
		return fixed.One
	}
	return progress(s.shown()-s.Round.Until+lives.Pause*3/4, lives.Pause*5/8)
}

// arcade fills in the facts about a viewer who is in a lane.
func (s *render) arcade() {
	score, state, hud := s.Score.Of(s.viewer), s.Round, &s.out.HUD
	if s.Course.Of(s.viewer) == nil {
		return
	}
	hud.Arcade = scene.Arcade{
		Round: max(state.Number, 1), Score: score.Points, Lives: score.Lives, Phase: state.Phase, Over: s.Clock.Outcome == c.Dead,
		Pellets: int32(s.Pellets.Count()), Color: s.Look.Of(s.viewer).Tint,
	}
	if s.before(score.PrizeUntil) {
		hud.Arcade.Prize, hud.Arcade.PrizeAt = score.Prize, score.PrizeAt
	}
	if state.Phase == c.Running && s.before(state.ScaredUntil) {
		hud.Arcade.Scare, hud.Danger = s.left(state.ScaredUntil, state.ScaredUntil-state.ScaredFrom), fixed.One
	}
	if s.out.Debug {
		return
	}
	// The eye trails the body, so that a wall ahead does not fill the view.
	const trail, clearance = fixed.One * 4 / 10, fixed.One / 10
	camera := &s.out.Camera
	camera.Vec, _ = s.Terrain.Slide(s.Terrain.PushOut(camera.Vec, clearance), camera.Angle.Unit().Scale(-trail), clearance)
	fallen := fixed.Num(0)
	if !s.Living(s.viewer) {
		fallen = s.dying(s.viewer)
		s.out.Screen.Death, camera.Z = fallen, scene.EyeHeight-(scene.EyeHeight*3/4).Mul(fallen.Mul(fallen))
	}
	// The chasers leave the stage to a death or a win.
	if fallen > 0 || state.Phase == c.Cleared {
		s.out.Billboards = slices.DeleteFunc(s.out.Billboards, func(b scene.Billboard) bool { return b.Role == scene.Monster })
	}
}

// debugLanes adds a ray from each chaser to its target, and a step of path along each heading.
func (s *render) debugLanes() {
	for q := s.Hunters.Query(); q.Next(); {
		at, hunt, course := s.Position.At(q).Vec, s.Hunt.At(q), s.Course.At(q)
		s.out.Paths = append(s.out.Paths, scene.Segment{From: at, To: at.Add(grid.Unit(course.Heading))})
		if hunt.State == c.Returning || hunt.State == c.Roaming && !hunt.Scared && s.Pursue.At(q) != nil {
			s.out.Rays = append(s.out.Rays, scene.Segment{From: at, To: hunt.Target})
		}
	}
}

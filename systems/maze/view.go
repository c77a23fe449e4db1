package maze

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/render"
	"ttyrant/world/grid"
	"ttyrant/world/scene"
)

// view poses the bodies in lanes, and adds the facts of the round for a viewer who is in one.
type view struct {
	hunters  ecs.Filter[Hunt]
	course   ecs.Read[Course]
	flee     ecs.Read[Flee]
	hunt     ecs.Read[Hunt]
	life     ecs.Read[c.Life]
	lives    ecs.Read[Lives]
	look     ecs.Read[c.Look]
	position ecs.Read[c.Position]
	pursue   ecs.Read[Pursue]
	score    ecs.Read[c.Score]
	clock    *c.Clock
	round    *Round
	terrain  *grid.Terrain
	frame    *render.Frame
	pellets  *pellets
}

// Update implements ecs.System.
func (s *view) Update() {
	out := s.frame.Scene
	for _, body := range s.frame.Guided {
		if course := s.course.Of(body.Entity); course != nil {
			s.pose(&out.Billboards[body.Billboard], body.Entity, course)
		}
	}
	if out.Debug {
		s.addTargets()
	}
	if s.course.Of(s.frame.Viewer) == nil {
		return
	}
	s.addFacts()
	if !out.Debug {
		s.moveCamera()
	}
}

func (s *view) pose(board *scene.Billboard, body ecs.Entity, course *Course) {
	// A scare blinks as it runs out, slowly enough to be safe to look at.
	const warning, blink = 2 * c.TicksPerSecond, 12
	if course.Heading != c.NoHeading {
		board.Facing = grid.Angle(course.Heading)
	}
	if course.Moving {
		board.Pose = scene.Walk
	}
	hunt, flee := s.hunt.Of(body), s.flee.Of(body)
	switch {
	case hunt == nil && !s.life.Of(body).Alive():
		board.PlayOnce(scene.Die, s.dying(body))
	case hunt == nil:
	case hunt.State == Returning:
		board.PlayOnce(scene.Die, fixed.One)
	case hunt.Scared && flee != nil:
		board.Pose = scene.Pain
		board.Tint = flee.Tint
		if left := s.round.ScaredUntil - s.clock.Now; left < warning && left/blink%2 == 1 {
			board.Flash = fixed.One * 3 / 4
		}
	}
}

// dying returns how far a caught player's fall has come. It starts a moment into the pause, and ends a moment before its end.
func (s *view) dying(player ecs.Entity) fixed.Num {
	lives := s.lives.Of(player)
	if lives == nil || s.round.Phase != Caught {
		return fixed.One
	}
	return render.Progress(s.frame.Now()-s.round.Until+lives.Pause*3/4, lives.Pause*5/8)
}

func (s *view) addFacts() {
	round, score, hud := s.round, s.score.Of(s.frame.Viewer), &s.frame.Scene.HUD
	hud.Arcade = scene.Arcade{
		Round:   max(round.Number, 1),
		Score:   score.Points,
		Lives:   score.Lives,
		Banner:  s.banner(),
		Cleared: round.Phase == Cleared,
		Pellets: int32(s.pellets.left()),
		Color:   s.look.Of(s.frame.Viewer).Tint,
	}
	if s.clock.Before(score.PrizeUntil) {
		hud.Arcade.Prize, hud.Arcade.PrizeAt = score.Prize, score.PrizeAt
	}
	if round.Phase == Running && s.clock.Before(round.ScaredUntil) {
		hud.Arcade.Scare = s.frame.Left(round.ScaredUntil, round.ScaredUntil-round.ScaredFrom)
		hud.Danger = fixed.One
	}
}

func (s *view) banner() string {
	switch {
	case s.clock.Outcome == c.Dead:
		return "GAME OVER"
	case s.round.Phase == Ready:
		return "GET READY"
	case s.round.Phase == Cleared:
		return "ALL CLEAR"
	}
	return ""
}

func (s *view) moveCamera() {
	// The eye trails the body, so that a wall ahead does not fill the view.
	const trail, clearance = fixed.One * 4 / 10, fixed.One / 10
	out := s.frame.Scene
	camera := &out.Camera
	camera.Vec, _ = s.terrain.Slide(s.terrain.PushOut(camera.Vec, clearance), camera.Angle.Unit().Scale(-trail), clearance)
	if !s.life.Of(s.frame.Viewer).Alive() {
		s.frame.Fall(s.dying(s.frame.Viewer))
	}
	// The chasers vanish for a death or a win.
	if out.Screen.Death > 0 || s.round.Phase == Cleared {
		out.Billboards = slices.DeleteFunc(out.Billboards, func(b scene.Billboard) bool { return b.Role == scene.Monster })
		s.frame.Guided = s.frame.Guided[:0]
	}
}

// addTargets adds a ray from each chaser to its target, and a step of path along each heading.
func (s *view) addTargets() {
	out := s.frame.Scene
	for q := s.hunters.Query(); q.Next(); {
		at, hunt := s.position.At(q).Vec, s.hunt.At(q)
		out.Paths = append(out.Paths, scene.Segment{From: at, To: at.Add(grid.Unit(s.course.At(q).Heading))})
		if hunt.State == Returning || hunt.State == Roaming && !hunt.Scared && s.pursue.At(q) != nil {
			out.Rays = append(out.Rays, scene.Segment{From: at, To: hunt.Target})
		}
	}
}

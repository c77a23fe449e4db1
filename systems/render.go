package systems

import (
	"cmp"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
	"ttyrant/world/scene"
)

// drawRange is how far off a monster or a missile is still put in the Scene.
const drawRange = 64 * fixed.One

// drawing is a request for a frame.
type drawing struct {
	seat  int
	scene *scene.Scene
	// afterwards counts the steps since the level was won or lost.
	afterwards c.Ticks
}

// render fills a Scene for one viewer. Frames can be skipped, so in a tick that
// nobody has asked to see it does nothing; see [Sim.Render].
type render struct {
	*World
	props, drawn, missiles, particles, tracers, bursts ecs.Filter

	// The frame in hand.
	out    *scene.Scene
	viewer ecs.Entity
	eye    fixed.Vec
}

func newRender(w *World) *render {
	return &render{
		World: w, props: w.FilterWithout([]ecs.Component{w.Brain, w.Item, w.Shot}, w.Position, w.Look), drawn: w.Filter(w.Drawn),
		missiles: w.Filter(w.Shot, w.Look), particles: w.Filter(w.Particle), tracers: w.Filter(w.Tracer), bursts: w.Filter(w.Burst),
	}
}

func (s *render) Update() {
	out := s.drawing.scene
	if out == nil {
		return
	}
	s.out, s.viewer = out, s.Players[s.drawing.seat]
	s.eye = s.Position.Of(s.viewer).Vec
	*out = scene.Scene{
		Tick: s.Clock.Tick + s.drawing.afterwards, Level: s.Terrain.Level, Debug: out.Debug,
		Doors: out.Doors[:0], Switches: out.Switches[:0], Billboards: out.Billboards[:0], Particles: out.Particles[:0],
		Beams: out.Beams[:0], Lights: out.Lights[:0], Bodies: out.Bodies[:0], Paths: out.Paths[:0], Rays: out.Rays[:0],
		HUD: scene.HUD{Keys: out.HUD.Keys[:0], Powers: out.HUD.Powers[:0], Wounds: out.HUD.Wounds[:0]},
	}
	s.level()
	s.camera()
	s.scenery()
	s.monsters()
	s.shots()
	s.transients()
	s.hud()
	s.arcade()
	if out.Debug {
		s.debug()
		s.debugLanes()
	}
}

// level adds the doors, the switches and the viewer's map.
func (s *render) level() {
	for i, e := range s.Doors {
		s.out.Doors = append(s.out.Doors, scene.Door{Open: s.Door.Of(e).Open, Key: s.keyMark(s.Terrain.Doors[i].Lock)})
	}
	for _, e := range s.Switches {
		s.out.Switches = append(s.out.Switches, s.before(s.Switch.Of(e).OnUntil))
	}
	s.out.Seen = s.viewerOf(s.viewer).seen
}

// keyMark returns the symbol of a key, or the zero Key for anything else.
func (w *World) keyMark(id c.PickupID) scene.Key {
	const white = 0xffffffff
	pickup := &w.Rules.Pickups[id]
	if pickup.Key == nil {
		return scene.Key{}
	}
	return scene.Key{Shape: pickup.Key.Shape, Color: cmp.Or(pickup.Look.Light, pickup.Look.Tint, white)}
}

func (s *render) camera() {
	const fallTicks, fullShake = 40, 15
	facing, signs, times := s.Facing.Of(s.viewer), s.Feedback.Of(s.viewer), &s.Tuning.Feedback
	camera, screen := &s.out.Camera, &s.out.Screen
	// Shoves add up, so the eye could trail into a wall.
	eye := s.eye.Add(s.lag(s.Appearance.Of(s.viewer)))
	eye = s.Terrain.Cast(s.eye, eye, grid.Opaque).End(s.eye, eye)
	*camera = scene.Camera{
		Point: scene.Point{Vec: eye, Z: scene.EyeHeight},
		Angle: facing.Angle, Pitch: facing.Pitch, Stride: signs.Stride, Shake: s.left(signs.Shake, fullShake),
	}
	if walk := s.Walk.Of(s.viewer); walk != nil && c.PerTick(walk.Speed) > 0 && s.Clock.Outcome == c.Playing {
		camera.Pace = s.Velocity.Of(s.viewer).Len().Div(c.PerTick(walk.Speed))
	}
	*screen = scene.Screen{
		Hurt: s.left(signs.HurtFlash, times.HurtFlash), Pickup: s.left(signs.Pickup, glintTicks),
		Blood: s.left(signs.HurtArc, times.HurtArc), BloodSide: sideOf(signs.HurtFrom), Tint: s.Appearance.Of(s.viewer).Tint,
	}
	if !s.Living(s.viewer) {
		screen.Death = progress(s.drawing.afterwards+1, fallTicks)
		camera.Z -= (scene.EyeHeight * 3 / 4).Mul(screen.Death.Mul(screen.Death))
	}
}

// sideOf returns the side that a bearing is on: front or back within 30°, or else left or right.
func sideOf(bearing fixed.Angle) scene.Side {
	const within = fixed.HalfTurn / 6
	switch {
	case bearing.Off(0) <= within:
		return scene.Front
	case bearing.Off(fixed.HalfTurn) <= within:
		return scene.Back
	case bearing < fixed.HalfTurn:
		return scene.Right
	}
	return scene.Left
}

// shown is the time that the picture goes by, which runs on when the world stands still.
func (w *World) shown() c.Ticks { return w.Clock.Now + w.drawing.afterwards }

// left returns how much is left, from 1 down to 0, of a span that ends at a moment.
func (w *World) left(until, span c.Ticks) fixed.Num { return progress(until-w.shown(), span) }

// progress returns done/whole, from 0 to 1.
func progress[N ~int32](done, whole N) fixed.Num {
	if done <= 0 {
		return 0
	}
	return fixed.Ratio(int(min(done, max(whole, 1))), int(max(whole, 1)))
}

// lag returns how far a shoved body's picture is still behind it.
func (w *World) lag(appearance *c.Appearance) fixed.Vec {
	left := w.left(appearance.EasedAt+easeTicks, easeTicks)
	return appearance.Ease.Scale(left.Mul(left))
}

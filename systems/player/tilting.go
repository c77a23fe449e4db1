package player

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/plugin"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// Tilting eases the view of a player without a mouse toward a target above or below, and along stairs.
type Tilting struct {
	players  ecs.Filter[c.Gaze]
	intent   ecs.Read[c.Intent]
	velocity ecs.Read[c.Velocity]
	facing   ecs.Write[c.Facing]
	gaze     ecs.Write[c.Gaze]
	clock    *c.Clock
	terrain  *grid.Terrain
	tuning   *rules.Tuning
	aim      *shared.Aim
	heights  *shared.Heights
	targets  *shared.Targets
}

// Declare implements plugin.Declarer.
func (*Tilting) Declare(d *plugin.Declarations) { plugin.Needs[c.Player, c.Gaze](d) }

// Update implements ecs.System.
func (s *Tilting) Update() {
	const nearEnough = fixed.One / 256
	if s.terrain.Flat() {
		return
	}
	for q := s.players.Query(); q.Next(); {
		gaze, facing := s.gaze.At(q), s.facing.At(q)
		s.yield(gaze, s.intent.At(q))
		if s.clock.Before(gaze.HeldUntil) {
			continue
		}
		wanted, aiming := s.towardTarget(q.Entity(), gaze)
		if !aiming {
			wanted = facing.Pitch - gaze.Tilt + s.alongStairs(q.Entity())
		}
		change := shared.LimitPitch(wanted) - facing.Pitch
		if change.Abs() > nearEnough {
			change = change.Mul(c.PerTick(s.tuning.TiltRate))
		}
		facing.Pitch += change
		gaze.Tilt += change
	}
}

// yield leaves the pitch to a player who sets it: for a moment after a key or a stick, and after a mouse until a key turns the view.
func (s *Tilting) yield(gaze *c.Gaze, intent *c.Intent) {
	byStick := intent.Buttons.Has(c.AimAssist)
	switch {
	case intent.Look != 0 && !byStick:
		gaze.HeldUntil = c.Forever
	case intent.Look != 0 || intent.LookRate != 0:
		gaze.HeldUntil = s.clock.After(c.GazeHold)
	case gaze.HeldUntil == c.Forever && (intent.TurnRate != 0 || intent.Tap != 0 || byStick && intent.Turn != 0):
		gaze.HeldUntil = 0
	}
}

// towardTarget returns the pitch that puts the crosshair on the nearest enemy in line, if there is one.
func (s *Tilting) towardTarget(player ecs.Entity, gaze *c.Gaze) (pitch fixed.Num, found bool) {
	eye, shot := s.heights.Eye(player), s.aim.ShotFrom(player)
	shot.Aimed = false
	inLine, _, _ := s.targets.InLine(&shot, eye.Vec, &c.Hitscan{Range: 16 * fixed.One, Width: fixed.One * 3 / 4, Pierce: true})
	for _, target := range inLine {
		point, inSight := s.heights.AimPoint(eye, target.Entity)
		if !inSight || s.velocity.Of(target.Entity) == nil {
			continue
		}
		// A level view is left alone for one on the same floor, if it is not behind cover.
		level := grid.Point{Vec: point.Vec, Z: eye.Z}
		if s.heights.Z(target.Entity) == s.heights.Z(player) && gaze.Tilt == 0 && s.terrain.Sees(eye, level) {
			return shot.Pitch, true
		}
		return shared.PitchTo(eye, point), true
	}
	return 0, false
}

// alongStairs returns the pitch of the ground ahead, where that can be walked.
func (s *Tilting) alongStairs(player ecs.Entity) fixed.Num {
	const ahead = 3 * fixed.One
	eye := s.heights.Eye(player)
	far := eye.Add(s.facing.Of(player).Angle.Unit().Scale(ahead))
	end := s.terrain.Cast(eye.Vec, far, grid.Solid|grid.Ledge).End(eye.Vec, far)
	rise := s.terrain.SpanAt(end).Floor - s.terrain.SpanAt(eye.Vec).Floor
	return rise.Div(ahead.Mul(scene.PitchSlope))
}

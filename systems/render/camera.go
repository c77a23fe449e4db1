package render

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// Camera begins a frame: it empties the Scene, and adds the viewer's eye and the level's doors, switches, movers and lamps.
type Camera struct {
	circuits   ecs.Filter[c.Circuit]
	doors      ecs.Filter[c.Door]
	movers     ecs.Filter[c.Travel]
	switches   ecs.Filter[c.Switch]
	appearance ecs.Read[c.Appearance]
	condition  ecs.Read[c.Condition]
	circuit    ecs.Read[c.Circuit]
	door       ecs.Read[c.Door]
	facing     ecs.Read[c.Facing]
	feedback   ecs.Read[c.Feedback]
	lever      ecs.Read[c.Switch]
	life       ecs.Read[c.Life]
	travel     ecs.Read[c.Travel]
	velocity   ecs.Read[c.Velocity]
	walk       ecs.Read[c.Walk]
	clock      *c.Clock
	rules      *rules.Rules
	terrain    *grid.Terrain
	tuning     *rules.Tuning
	frame      *Frame
	heights    *shared.Heights
	screens    *Screens
}

// Update implements ecs.System.
func (s *Camera) Update() {
	frame, out := s.frame, s.frame.Scene
	frame.Eye = s.heights.Eye(frame.Viewer)
	frame.Players, frame.Guided = frame.Players[:0], frame.Guided[:0]
	out.Reset()
	out.Tick = s.clock.Tick + frame.Afterwards
	out.Level = s.terrain.Level
	out.Seen = s.screens.Seen(frame.Viewer)
	for q := s.doors.Query(); q.Next(); {
		door := s.door.At(q)
		out.Doors = append(out.Doors, scene.Door{Open: door.Open, Key: shared.KeyMark(s.rules, s.terrain.Doors[door.Index].Lock)})
	}
	for q := s.switches.Query(); q.Next(); {
		out.Switches = append(out.Switches, s.clock.Before(s.lever.At(q).OnUntil))
	}
	for q := s.movers.Query(); q.Next(); {
		travel := s.travel.At(q)
		out.Movers = append(out.Movers, grid.OffsetOf(&s.terrain.Movers[travel.Index], travel.Done))
	}
	for q := s.circuits.Query(); q.Next(); {
		out.Lit = append(out.Lit, s.circuit.At(q).Lit)
	}
	out.Camera = s.camera()
	out.Screen = s.screen()
	if !s.life.Of(frame.Viewer).Alive() {
		frame.Fall(Progress(frame.Now()-s.appearance.Of(frame.Viewer).WoundedAt+1, fallTicks))
	}
}

func (s *Camera) camera() scene.Camera {
	const fullShake, underCeiling = 15, fixed.One / 16
	frame, viewer := s.frame, s.frame.Viewer
	facing, signs := s.facing.Of(viewer), s.feedback.Of(viewer)
	// Shoves add up, so the eye could trail into a wall.
	eye := grid.Point{Vec: frame.Eye.Add(lag(s.appearance.Of(viewer), frame.Now())), Z: frame.Eye.Z + signs.Dip}
	eye = s.terrain.EndOf(s.terrain.Trace(frame.Eye, eye, grid.Opaque), frame.Eye, eye)
	eye.Z = min(eye.Z, s.terrain.DrawnCeiling(eye.Vec)-underCeiling)
	camera := scene.Camera{
		Point:  eye,
		Angle:  facing.Angle,
		Pitch:  facing.Pitch,
		Stride: signs.Stride,
		Zoom:   s.condition.Of(viewer).Zoom,
		Shake:  frame.Left(signs.Shake, fullShake),
	}
	if walk := s.walk.Of(viewer); walk != nil && c.PerTick(walk.Speed) > 0 && s.clock.Outcome == c.Playing {
		camera.Pace = s.velocity.Of(viewer).Len().Div(c.PerTick(walk.Speed))
	}
	return camera
}

func (s *Camera) screen() scene.Screen {
	frame, times := s.frame, &s.tuning.Feedback
	signs := s.feedback.Of(frame.Viewer)
	return scene.Screen{
		Hurt:      frame.Left(signs.HurtFlash, times.HurtFlash),
		Pickup:    frame.Left(signs.Pickup, glintTicks),
		Blood:     frame.Left(signs.HurtArc, times.HurtArc),
		BloodSide: sideOf(signs.HurtFrom),
		Tint:      s.appearance.Of(frame.Viewer).Tint,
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

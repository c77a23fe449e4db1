package render

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/scene"
)

// Debug adds, to a frame that asks for them, each body and projectile, the monsters' paths and lines of sight, and the viewer's aim.
type Debug struct {
	missiles   ecs.Filter[c.Projectile]
	body       ecs.Read[c.Body]
	brain      ecs.Read[c.Brain]
	player     ecs.Read[c.Player]
	position   ecs.Read[c.Position]
	projectile ecs.Read[c.Projectile]
	crowd      *grid.Crowd
	aim        *shared.Aim
	frame      *Frame
	paths      *shared.Paths
	targets    *shared.Targets
}

// Update implements ecs.System.
func (s *Debug) Update() {
	const reach = 20 * fixed.One
	out, eye := s.frame.Scene, s.frame.Eye.Vec
	if !out.Debug {
		return
	}
	for body := range s.crowd.Near(eye, reach) {
		role := scene.Prop
		if brain := s.brain.Of(body.Entity); brain != nil {
			role = scene.Monster
			s.addIntention(brain, body.At, grid.GaitOf(s.body.Of(body.Entity)))
		} else if s.player.Of(body.Entity) != nil {
			role = scene.Player
		}
		out.Bodies = append(out.Bodies, scene.Disc{Centre: body.At, Radius: body.Radius, Role: role})
	}
	for q := s.missiles.Query(); q.Next(); {
		out.Bodies = append(out.Bodies, scene.Disc{Centre: s.position.At(q).Vec, Radius: s.projectile.At(q).Radius, Role: scene.Missile})
	}
	shot := s.aim.ShotFrom(s.frame.Viewer)
	_, end, _ := s.targets.InLine(&shot, eye, &c.Hitscan{Range: reach})
	out.Rays = append(out.Rays, scene.Segment{From: eye, To: end.Vec})
}

// addIntention adds the line to a target that a monster sees, or the path to one that it hunts.
func (s *Debug) addIntention(brain *c.Brain, at fixed.Vec, gait grid.Gait) {
	const pathSteps = 12
	out, target := s.frame.Scene, s.position.Of(brain.Target)
	switch {
	case brain.Idle() || target == nil:
	case brain.State != c.Hunting:
		out.Rays = append(out.Rays, scene.Segment{From: at, To: target.Vec})
	default:
		for range pathSteps {
			next := fixed.Centre(fixed.Centre(at.Tile()).Add(s.paths.Toward(brain.Target, at, gait)).Tile())
			out.Paths = append(out.Paths, scene.Segment{From: at, To: next})
			at = next
		}
	}
}

package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/world/scene"
)

// debug adds each body and projectile, the monsters' paths and lines of sight, and the viewer's aim.
func (s *render) debug() {
	const reach, pathSteps = 20 * fixed.One, 12
	out := s.out
	for body := range s.Crowd.Near(s.eye, reach) {
		role, brain := scene.Prop, s.Brain.Of(body.Entity)
		if brain != nil {
			role = scene.Monster
		} else if s.Player.Of(body.Entity) != nil {
			role = scene.Player
		}
		out.Bodies = append(out.Bodies, scene.Disc{Centre: body.At, Radius: body.Radius, Role: role})
		if brain == nil || asleep(brain) || !s.Alive(brain.Target) {
			continue
		}
		if brain.State != c.Hunting {
			out.Rays = append(out.Rays, scene.Segment{From: body.At, To: s.Position.Of(brain.Target).Vec})
			continue
		}
		for at, n := body.At, 0; n < pathSteps; n++ {
			way := steer{s.World}.follow(&Thought{Target: brain.Target, At: at})
			next := fixed.Centre(fixed.Centre(at.Tile()).Add(way).Tile())
			out.Paths = append(out.Paths, scene.Segment{From: at, To: next})
			at = next
		}
	}
	for q := s.missiles.Query(); q.Next(); {
		if plan := s.Projectile.At(q); plan != nil {
			out.Bodies = append(out.Bodies, scene.Disc{Centre: s.Position.At(q).Vec, Radius: plan.Radius, Role: scene.Missile})
		}
	}
	shot := s.shotFrom(s.viewer)
	_, end, _ := s.inLine(&shot, s.eye, &c.Hitscan{Range: reach})
	out.Rays = append(out.Rays, scene.Segment{From: s.eye, To: end})
}

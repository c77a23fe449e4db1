package render

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/world/scene"
)

// Players adds the players' bodies to a frame.
type Players struct {
	players    ecs.Filter[c.Player]
	altitude   ecs.Read[c.Altitude]
	appearance ecs.Read[c.Appearance]
	body       ecs.Read[c.Body]
	facing     ecs.Read[c.Facing]
	guided     ecs.Read[c.Guided]
	life       ecs.Read[c.Life]
	look       ecs.Read[c.Look]
	player     ecs.Read[c.Player]
	position   ecs.Read[c.Position]
	velocity   ecs.Read[c.Velocity]
	frame      *Frame
}

// Update implements ecs.System.
func (s *Players) Update() {
	for q := s.players.Query(); q.Next(); {
		look, now := s.look.At(q), s.frame.Now()
		board := scene.Billboard{
			Point:   scene.Point{Vec: s.position.At(q).Vec, Z: s.altitude.At(q).Z + look.Lift},
			Picture: picture(look.Sprite, look, now),
			Role:    scene.Player,
			Height:  s.body.At(q).Height,
			Facing:  s.facing.At(q).Angle,
			Viewer:  q.Entity() == s.frame.Viewer,
		}
		guided := s.guided.At(q) != nil
		if !guided {
			s.pose(&board, q)
		}
		if s.player.At(q).Absent || !s.frame.Add(&board) {
			continue
		}
		s.frame.Players = append(s.frame.Players, s.frame.last(q.Entity()))
		if guided {
			s.frame.Guided = append(s.frame.Guided, s.frame.last(q.Entity()))
		}
	}
}

func (s *Players) pose(board *scene.Billboard, q *ecs.Query) {
	const painTicks, fireTicks = 12, 12
	appearance, now := s.appearance.At(q), s.frame.Now()
	wounded := appearance.WoundedAt > 0
	switch {
	case !s.life.At(q).Alive():
		board.PlayOnce(scene.Die, Progress(now-appearance.WoundedAt, fallTicks))
		return
	case appearance.StruckAt > 0 && now < appearance.StruckAt+fireTicks:
		board.PlayOnce(scene.Attack, Progress(now-appearance.StruckAt, fireTicks))
	case wounded && now < appearance.WoundedAt+painTicks:
		board.Pose = scene.Pain
	case !s.velocity.At(q).IsZero():
		board.Pose = scene.Walk
	}
	if wounded {
		board.Flash = s.frame.flash(appearance)
	}
}

package systems

import (
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
)

// splash bursts each shot that has ended, on the bodies around it.
type splash struct {
	*World
	shots ecs.Filter
}

func newSplash(w *World) splash { return splash{w, w.Filter(w.Shot, w.Splash)} }

func (s splash) Update() {
	direct := len(s.Hits.All())
	for q := s.shots.Query(); q.Next(); {
		shot, splash, centre := s.Shot.At(q), s.Splash.At(q), s.Position.At(q).Vec
		if !shot.Ended || s.hitsSpent() {
			continue
		}
		for body := range s.Crowd.Near(centre, splash.Radius) {
			if !centre.Within(body.At, splash.Radius) ||
				!s.exposed(&shot.Source, body.Entity) || !s.Terrain.Clear(centre, body.At) {
				continue
			}
			offset, amount := body.At.Sub(centre), splash.Amount
			if splash.Falloff > 0 && splash.Radius > 0 {
				amount = (fixed.One - splash.Falloff.Mul(offset.Len().Div(splash.Radius))).Scale(amount)
			}
			s.strike(q.Entity(), target{entity: body.Entity, at: body.At}, offset.Angle(), amount, Splashed)
		}
	}
	s.remember(s.Hits.All()[direct:])
}

package weapon

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
)

// Splash bursts each shot that has ended, on the bodies around it.
type Splash struct {
	shots    ecs.Filter2[c.Shot, c.Splash]
	position ecs.Read[c.Position]
	shot     ecs.Read[c.Shot]
	splash   ecs.Read[c.Splash]
	terrain  *grid.Terrain
	heights  *shared.Heights
	striker  *striker
	targets  *shared.Targets
}

// Update implements ecs.System.
func (s *Splash) Update() {
	firstHit := s.striker.count()
	for q := s.shots.Query(); q.Next(); {
		shot, splash, centre := s.shot.At(q), s.splash.At(q), s.position.At(q).Vec
		if !shot.Ended || s.striker.overBudget() {
			continue
		}
		for body := range s.targets.Candidates(&shot.Source, centre, centre, splash.Radius) {
			if !centre.Within(body.At, splash.Radius) || !s.targets.CanStrike(&shot.Source, body.Entity) {
				continue
			}
			// A blast reaches from where it is down to the floor.
			_, head := s.heights.Drawn(body.Entity)
			blast := grid.Point{Vec: centre, Z: s.terrain.SpanAt(centre).Hold(min(shot.Height, head))}
			if _, exposed := s.targets.Within(blast, body.Entity, body.At, splash.Radius); !exposed {
				continue
			}
			offset := body.At.Sub(centre)
			amount := fallOff(splash.Amount, splash.Falloff, max(offset.Len(), s.heights.Gap(body.Entity, blast.Z)), splash.Radius)
			s.striker.strike(q.Entity(), shared.Target{Entity: body.Entity, At: body.At}, offset.Angle(), amount, event.Splashed)
		}
	}
	s.striker.rememberSince(firstHit)
}

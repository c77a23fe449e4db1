package render

import (
	"cmp"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

const (
	sparkColor c.Color = 0xffffd080
	chipColor  c.Color = 0xffb0c8ff
)

// Effects moves the particles and the players' eyes, and adds blood and the glow of arrivals.
type Effects struct {
	particles ecs.Filter[c.Particle]
	players   ecs.Filter[c.Feedback]
	altitude  ecs.Read[c.Altitude]
	body      ecs.Read[c.Body]
	look      ecs.Read[c.Look]
	feedback  ecs.Write[c.Feedback]
	particle  ecs.Write[c.Particle]
	notices   ecs.Receive[event.Notice]
	wounds    ecs.Receive[event.Wound]
	terrain   *grid.Terrain
	clock     *c.Clock
	tuning    *rules.Tuning
	prefabs   *shared.Prefabs
	sprayer   *sprayer
}

// Update implements ecs.System.
func (s *Effects) Update() {
	s.drift()
	for q := s.players.Query(); q.Next(); {
		s.trailSteps(s.feedback.At(q), s.altitude.At(q))
	}
	s.sprayer.renewBudget()
	for _, wound := range s.wounds.All() {
		s.bleed(&wound)
	}
	for _, notice := range s.notices.All() {
		switch notice.Kind {
		case event.LevelBegan:
			s.sprayer.reserve()
		case event.Appeared:
			s.sprayer.addBurst(c.Burst{At: c.Spot{Vec: notice.At, Height: s.terrain.Above(notice.At, fixed.Half).Z}, Sprite: s.tuning.Arrival, Size: fixed.One * 5 / 4, Light: chipColor})
		}
	}
}

// Restore implements plugin.Restorer.
func (s *Effects) Restore() error {
	s.sprayer.reserve()
	return nil
}

func (s *Effects) drift() {
	for q := s.particles.Query(); q.Next(); {
		particle := s.particle.At(q)
		if !s.terrain.Inside(particle.At.Vec) {
			continue
		}
		span := s.terrain.SpanAt(particle.At.Vec)
		if particle.At.Height > span.Floor {
			particle.Drift.Height -= particle.Gravity
			next := particle.At.Add(particle.Drift.Vec)
			if ahead := s.terrain.SpanAt(next); ahead.Hold(particle.At.Height) == particle.At.Height {
				particle.At.Vec, span = next, ahead
			}
			particle.At.Height += particle.Drift.Height
		}
		particle.At.Height = span.Hold(particle.At.Height)
	}
}

// trailSteps lets the eye catch up with a step over a few ticks. It keeps pace with a fall or a lift.
func (s *Effects) trailSteps(signs *c.Feedback, altitude *c.Altitude) {
	const smallestStep = fixed.One / 8
	step := altitude.Z - signs.Footing
	if step.Abs() >= smallestStep && step.Abs() <= grid.StepHeight && !altitude.Airborne && s.clock.Now > 0 {
		signs.Dip = (signs.Dip - step).Clamp(-grid.StepHeight, grid.StepHeight)
	}
	signs.Footing, signs.Dip = altitude.Z, signs.Dip*4/5
}

func (s *Effects) bleed(wound *event.Wound) {
	ownView := wound.Kind.Player != 0 && s.feedback.Of(wound.Owner) == nil // only another player would see it
	if ownView || wound.Damage.Amount == 0 || wound.Way == event.Grazing && !wound.Killed {
		return
	}
	prefab := s.prefabs.Of(wound.Kind)
	body, blood := s.body.For(prefab), cmp.Or(s.look.For(prefab).Blood, s.tuning.Look.Blood)
	at := c.Spot{Vec: wound.At.Sub(wound.Along.Unit().Scale(body.Radius)), Height: wound.Z + body.Hover + body.Height*6/10}
	switch {
	case wound.Stopped:
		s.sprayer.spray(at, 5, chipColor, true)
	case wound.Killed:
		s.sprayer.spray(at, 14, blood, false)
	default:
		s.sprayer.spray(at, 5, blood, false)
	}
}

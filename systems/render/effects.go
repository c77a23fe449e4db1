package render

import (
	"cmp"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/rules"
)

const (
	sparkColor c.Color = 0xffffd080
	chipColor  c.Color = 0xffb0c8ff
)

// Effects moves the particles and the players' strides, and adds blood and the glow of arrivals.
type Effects struct {
	particles ecs.Filter[c.Particle]
	players   ecs.Filter[c.Feedback]
	body      ecs.Read[c.Body]
	life      ecs.Read[c.Life]
	look      ecs.Read[c.Look]
	velocity  ecs.Read[c.Velocity]
	feedback  ecs.Write[c.Feedback]
	particle  ecs.Write[c.Particle]
	notices   ecs.Receive[event.Notice]
	wounds    ecs.Receive[event.Wound]
	tuning    *rules.Tuning
	prefabs   *shared.Prefabs
	sprayer   *sprayer
}

// Update implements ecs.System.
func (s *Effects) Update() {
	s.drift()
	s.stride()
	s.sprayer.renewBudget()
	for _, wound := range s.wounds.All() {
		s.bleed(&wound)
	}
	for _, notice := range s.notices.All() {
		switch notice.Kind {
		case event.LevelBegan:
			s.sprayer.reserve()
		case event.Appeared:
			s.sprayer.addBurst(c.Burst{At: c.Spot{Vec: notice.At, Height: fixed.Half}, Sprite: s.tuning.Arrival, Size: fixed.One * 5 / 4, Light: chipColor})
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
		if particle := s.particle.At(q); particle.At.Height > 0 {
			particle.Drift.Height -= particle.Gravity
			particle.At.Vec = particle.At.Add(particle.Drift.Vec)
			particle.At.Height = max(particle.At.Height+particle.Drift.Height, 0)
		}
	}
}

func (s *Effects) stride() {
	const radiansATile = fixed.One * 22 / 10
	for q := s.players.Query(); q.Next(); {
		if s.life.At(q).Alive() {
			s.feedback.At(q).Stride += fixed.Radians(s.velocity.At(q).Len().Mul(radiansATile))
		}
	}
}

func (s *Effects) bleed(wound *event.Wound) {
	ownView := wound.Kind.Player != 0 && s.feedback.Of(wound.Owner) == nil // only another player would see it
	if ownView || wound.Damage.Amount == 0 || wound.Way == event.Grazing && !wound.Killed {
		return
	}
	prefab := s.prefabs.Of(wound.Kind)
	body, blood := s.body.For(prefab), cmp.Or(s.look.For(prefab).Blood, s.tuning.Look.Blood)
	at := c.Spot{Vec: wound.At.Sub(wound.Along.Unit().Scale(body.Radius)), Height: body.Hover + body.Height*6/10}
	switch {
	case wound.Stopped:
		s.sprayer.spray(at, 5, chipColor, true)
	case wound.Killed:
		s.sprayer.spray(at, 14, blood, false)
	default:
		s.sprayer.spray(at, 5, blood, false)
	}
}

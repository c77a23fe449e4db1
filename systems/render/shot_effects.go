package render

import (
	"cmp"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// ShotEffects gives shots their tracers, sparks, trails and bursts, and the sounds of those.
type ShotEffects struct {
	shots    ecs.Filter[c.Shot]
	flight   ecs.Read[c.Flight]
	look     ecs.Read[c.Look]
	position ecs.Read[c.Position]
	shot     ecs.Read[c.Shot]
	sound    ecs.Read[c.Sound]
	splash   ecs.Read[c.Splash]
	feedback ecs.Write[c.Feedback]
	impacts  ecs.Receive[event.Impact]
	sounds   ecs.Send[event.Sound]
	clock    *c.Clock
	tuning   *rules.Tuning
	sprayer  *sprayer
}

// Update implements ecs.System.
func (s *ShotEffects) Update() {
	for _, impact := range s.impacts.All() {
		shot := s.shot.Of(impact.Shot)
		switch impact.Kind {
		case event.Traced:
			s.trace(impact, shot)
		case event.MetWall:
			s.meetWall(impact, shot)
		case event.Missed:
			s.miss(impact, shot)
		}
	}
	for q := s.shots.Query(); q.Next(); {
		shot, flight := s.shot.At(q), s.flight.At(q)
		at := c.Spot{Vec: s.position.At(q).Vec, Height: shot.Height}
		if shot.JustFired() && shot.Generation > 0 {
			s.sounds.Push(event.Sound{ID: s.sound.At(q).Fire, At: at.Vec})
		}
		if trail := s.look.At(q).Trail; trail != 0 && flight != nil && !flight.Resting && shot.Age%3 == 2 {
			s.sprayer.trail(at, trail)
		}
		if shot.Ended {
			s.end(q, shot, at)
		}
	}
}

func (s *ShotEffects) trace(impact event.Impact, shot *c.Shot) {
	look := s.look.Of(impact.Shot)
	lasts := [...]c.Ticks{
		c.BulletTracer: 4, c.BeamTracer: 16, c.LightningTracer: 12, c.FlameTracer: 16,
		c.MissileTracer: s.tuning.Feedback.Tracer,
	}[look.Tracer]
	from, to := spot(impact.From), spot(impact.At)
	if shot.Aimed {
		// The muzzle is just ahead of and below the eye.
		from.Vec = from.Add(shot.Angle.Unit().Scale(fixed.Half))
		from.Height += shot.Pitch.Mul(scene.PitchSlope)/2 - fixed.One/8
	}
	s.sprayer.addTracer(c.Tracer{From: from, To: to, Look: *look}, lasts)
}

func (s *ShotEffects) meetWall(impact event.Impact, shot *c.Shot) {
	flight := s.flight.Of(impact.Shot)
	switch {
	case flight == nil:
		s.sprayer.spray(spot(impact.At), 4, sparkColor, true)
	case !shot.Ended && flight.Speed > 0:
		s.sounds.Push(event.Sound{ID: cmp.Or(s.sound.Of(impact.Shot).Bounce, s.tuning.Sound.Bounce), At: impact.At.Vec})
	}
}

// miss lets a player hear how far off the wall was.
func (s *ShotEffects) miss(impact event.Impact, shot *c.Shot) {
	const silentAt, quietest = 16, fixed.One / 10
	if s.feedback.Of(shot.Owner) != nil && s.splash.Of(impact.Shot) == nil {
		muffle := min(impact.At.Sub(impact.From.Vec).Len()/silentAt, fixed.One-quietest)
		s.sounds.Push(event.Sound{ID: s.tuning.Cues.HitWall, Source: shot.Owner, Private: true, Muffle: muffle})
	}
}

func spot(at scene.Point) c.Spot { return c.Spot{Vec: at.Vec, Height: at.Z} }

func (s *ShotEffects) end(q *ecs.Query, shot *c.Shot, at c.Spot) {
	look, splash, flies := s.look.At(q), s.splash.At(q), s.flight.At(q) != nil
	size := fixed.One * 6 / 10
	if splash != nil {
		size = splash.Radius * 3 / 4
		if !flies {
			size = cmp.Or(look.Size, size)
		}
	}
	// A splash with no burst is a cloud or a field, and no blast.
	if look.Burst != 0 {
		if splash != nil {
			s.shake(shot, splash)
		}
		// Drawn a little short of where it ended, it is not swallowed by the wall or the victim.
		at.Vec = at.Sub(shot.Angle.Unit().Scale(fixed.One / 4))
		s.sprayer.addBurst(c.Burst{At: at, Sprite: look.Burst, Size: size, Tint: look.Tint, Light: look.Light})
	}
	if size > fixed.One {
		s.sprayer.spray(at, 16, cmp.Or(look.Tint, look.Light, sparkColor), true)
	}
	s.sounds.Push(event.Sound{ID: s.sound.At(q).End, At: at.Vec})
}

// shake shakes the view of the player whose harmful splash it is.
func (s *ShotEffects) shake(shot *c.Shot, splash *c.Splash) {
	signs, lasts := s.feedback.Of(shot.Owner), s.tuning.Feedback.BlastMiss
	if signs == nil || splash.Amount == 0 {
		return
	}
	if !shot.Struck[0].IsZero() {
		lasts = s.tuning.Feedback.BlastHit
	}
	signs.Shake = max(signs.Shake, s.clock.After(c.Ticks((splash.Radius / 2).Scale(int32(lasts)))))
}

package systems

import (
	"cmp"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
)

const (
	mostParticles = 400
	mostEffects   = 200
	// effectRange is how far from the first player effects are worth making.
	effectRange = 28 * fixed.One

	burstTicks c.Ticks = 28
	sparkColor c.Color = 0xffffd080
	chipColor  c.Color = 0xffb0c8ff
)

// effects spawns and moves the entities that are only for show: blood, sparks, tracers and bursts.
type effects struct {
	*World
	particles, transients ecs.Filter
	// These are how many more particles, and how many more tracers and bursts, may be made in this tick.
	particleRoom, effectRoom int
}

func newEffects(w *World) *effects {
	return &effects{World: w, particles: w.Filter(w.Particle), transients: w.Filter(w.Born)}
}

// reserveEffects grows their tables now, rather than in the middle of the first big fight.
func (w *World) reserveEffects() {
	w.Reserve(w.prefabs.particle, mostParticles)
	w.Reserve(w.prefabs.tracer, mostEffects/4)
	w.Reserve(w.prefabs.burst, mostEffects)
}

func (s *effects) Update() {
	particles := s.drift()
	s.particleRoom, s.effectRoom = mostParticles-particles, mostEffects-(s.transients.Count()-particles)
	for _, wound := range s.Wounds.All() {
		s.bleed(&wound)
	}
	for _, impact := range s.Impacts.All() {
		s.impact(impact)
	}
	for _, arrival := range s.Arrivals.All() {
		s.burst(c.Burst{At: c.Spot{Vec: arrival.At, Height: fixed.Half}, Sprite: s.Tuning.Arrival, Size: fixed.One * 5 / 4, Light: chipColor})
		s.playAt(s.Tuning.Cues.Teleport, arrival.At)
	}
	for q := s.Shots.Query(); q.Next(); {
		s.shot(q)
	}
	for player := range s.livingPlayers {
		const stridesATile = fixed.One * 22 / 10
		s.Feedback.Of(player).Stride += fixed.Radians(s.Velocity.Of(player).Len().Mul(stridesATile))
	}
}

// drift moves the particles, and counts them.
func (s *effects) drift() (count int) {
	for q := s.particles.Query(); q.Next(); count++ {
		particle := s.Particle.At(q)
		if particle.At.Height > 0 {
			particle.Drift.Height -= particle.Gravity
			particle.At = c.Spot{Vec: particle.At.Add(particle.Drift.Vec), Height: max(particle.At.Height+particle.Drift.Height, 0)}
		}
	}
	return count
}

func (s *effects) bleed(wound *Wound) {
	if wound.Kind.Player != 0 || wound.Damage.Amount == 0 || wound.Way == Grazed && !wound.Killed {
		return
	}
	look, _ := s.cosmeticsOf(wound.Kind)
	body := s.bodyOf(wound.Kind)
	at := c.Spot{Vec: wound.At.Sub(wound.Along.Unit().Scale(body.Radius)), Height: body.Hover + body.Height*6/10}
	switch blood := cmp.Or(look.Blood, s.Tuning.Look.Blood); {
	case wound.Stopped:
		s.spray(at, 5, chipColor, true)
	case wound.Killed:
		s.spray(at, 14, blood, false)
	default:
		s.spray(at, 5, blood, false)
	}
}

func (s *effects) impact(impact Impact) {
	shot, look := s.Shot.Of(impact.Shot), s.Look.Of(impact.Shot)
	switch impact.Kind {
	case Traced:
		s.trace(impact, shot, look)
	case MetWall:
		if flight := s.Flight.Of(impact.Shot); flight == nil {
			s.spray(c.Spot{Vec: impact.At, Height: s.endHeight(shot, impact.At)}, 4, sparkColor, true)
		} else if !shot.Ended && flight.Speed > 0 {
			s.playAt(cmp.Or(s.Sound.Of(impact.Shot).Bounce, s.Tuning.Sound.Bounce), impact.At)
		}
	}
}

// endHeight returns the height at which an instant shot is seen to end: under the crosshair, if it was aimed.
func (s *effects) endHeight(shot *c.Shot, end fixed.Vec) fixed.Num {
	if owner := s.Position.Of(shot.Owner); shot.Aimed && owner != nil {
		return sightHeight(shot.Pitch, end.Sub(owner.Vec).Len()).Clamp(fixed.One/20, 3*fixed.Half)
	}
	return shot.Height
}

func (s *effects) trace(impact Impact, shot *c.Shot, look *c.Look) {
	lasts := [...]c.Ticks{
		c.BulletTracer: 4, c.BeamTracer: 16, c.LightningTracer: 12, c.FlameTracer: 16,
		c.MissileTracer: s.Tuning.Feedback.Tracer,
	}[look.Tracer]
	if lasts == 0 || !s.afford(&s.effectRoom, impact.From) {
		return
	}
	from := c.Spot{Vec: impact.From, Height: shot.Height}
	if shot.Aimed {
		// From the muzzle, just ahead of and below the eye.
		from = c.Spot{Vec: impact.From.Add(shot.Angle.Unit().Scale(fixed.Half)), Height: sightHeight(shot.Pitch, fixed.Half) - fixed.One/8}
	}
	to := c.Spot{Vec: impact.At, Height: s.endHeight(shot, impact.At)}
	*s.Tracer.In(s.transient(s.prefabs.tracer, lasts)) = c.Tracer{From: from, To: to, Look: *look}
}

// shot gives a shot its launching sound, its trail and its burst.
func (s *effects) shot(q *ecs.Query) {
	shot, look := s.Shot.At(q), s.Look.At(q)
	at, flight := c.Spot{Vec: s.Position.At(q).Vec, Height: shot.Height}, s.Flight.At(q)
	if fresh(shot) && shot.Generation > 0 {
		s.playAt(s.Sound.At(q).Fire, at.Vec)
	}
	trailing := look.Trail != 0 && flight != nil && !flight.Resting && shot.Age%3 == 2
	// Trails leave half of the particles for blood and sparks.
	if trailing && s.particleRoom > mostParticles/2 && s.afford(&s.particleRoom, at.Vec) {
		*s.Particle.In(s.transient(s.prefabs.particle, 14)) = c.Particle{At: at, Size: fixed.One / 16, Color: look.Trail, Glows: true}
	}
	if !shot.Ended {
		return
	}
	size := fixed.One * 6 / 10
	if splash := s.Splash.At(q); splash != nil {
		size = splash.Radius * 3 / 4
		if flight == nil {
			size = cmp.Or(look.Size, size)
		}
		if look.Burst != 0 { // a cloud's or a field's pulses are no blast
			s.quake(shot, splash)
		}
	}
	if look.Burst != 0 {
		if flight == nil {
			at.Height = s.endHeight(shot, at.Vec)
		}
		// Drawn a little short of where it ended, it is not swallowed by the wall or the victim.
		at.Vec = at.Sub(shot.Angle.Unit().Scale(fixed.One / 4))
		s.burst(c.Burst{At: at, Sprite: look.Burst, Size: size, Tint: look.Tint, Light: look.Light})
	}
	if size > fixed.One {
		s.spray(at, 16, cmp.Or(look.Tint, look.Light, sparkColor), true)
	}
	s.playAt(s.Sound.At(q).End, at.Vec)
}

// quake shakes the view of the player whose harmful splash it is.
func (s *effects) quake(shot *c.Shot, splash *c.Splash) {
	signs, lasts := s.Feedback.Of(shot.Owner), s.Tuning.Feedback.BlastMiss
	if signs == nil || splash.Amount == 0 {
		return
	}
	if !shot.Struck[0].IsZero() {
		lasts = s.Tuning.Feedback.BlastHit
	}
	signs.Shake = max(signs.Shake, s.after(c.Ticks((splash.Radius / 2).Scale(int32(lasts)))))
}

func (s *effects) burst(burst c.Burst) {
	if burst.Sprite != 0 && s.afford(&s.effectRoom, burst.At.Vec) {
		*s.Burst.In(s.transient(s.prefabs.burst, burstTicks)) = burst
	}
}

// spray throws specks every way from a spot.
func (s *effects) spray(at c.Spot, count int, color c.Color, glows bool) {
	const speed, gravity = fixed.One / 30, fixed.One / 400
	for ; count > 0 && s.afford(&s.particleRoom, at.Vec); count-- {
		dice := &s.sparkle
		drift := c.Spot{Vec: fixed.Vec{X: dice.Spread(speed), Y: dice.Spread(speed)}, Height: speed/2 + dice.Spread(speed)}
		*s.Particle.In(s.transient(s.prefabs.particle, c.Ticks(16+dice.Below(20)))) = c.Particle{
			At: at, Drift: drift, Size: fixed.One/24 + dice.Spread(fixed.One/60), Gravity: gravity, Color: color, Glows: glows,
		}
	}
}

// afford takes one from a budget, for an effect that is near enough to be seen.
func (s *effects) afford(room *int, at fixed.Vec) bool {
	if *room <= 0 || !at.Within(s.Position.Of(s.Players[0]).Vec, effectRange) {
		return false
	}
	*room--
	return true
}

func (s *effects) transient(prefab *ecs.Prefab, lasts c.Ticks) ecs.Draft {
	draft := s.Spawn(prefab)
	s.Born.In(draft).At, s.Expiry.In(draft).At = s.Clock.Now, s.after(lasts)
	return draft
}

// bodyOf returns the body of a kind of monster or solid prop.
func (w *World) bodyOf(kind c.Kind) *c.Body {
	return cmp.Or(w.Rules.Props[kind.Prop].Body, &w.Rules.Monsters[kind.Monster].Body)
}

package render

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/plugin"
	"ttyrant/systems/shared"
)

const (
	mostParticles = 400
	mostEffects   = 200
	// effectRange is how far from a player effects are worth making.
	effectRange = 28 * fixed.One

	particlePrefab = "particle"
	tracerPrefab   = "tracer"
	burstPrefab    = "burst"
)

// sprayer spawns the entities that are only for show, within a budget.
type sprayer struct {
	ecs.Helper
	commands   ecs.Commands
	particles  ecs.Filter[c.Particle]
	transients ecs.Filter[c.Born]
	position   ecs.Read[c.Position]
	born       ecs.Write[c.Born]
	burst      ecs.Write[c.Burst]
	expiry     ecs.Write[c.Expiry]
	particle   ecs.Write[c.Particle]
	tracer     ecs.Write[c.Tracer]
	clock      *c.Clock
	players    *shared.Players
	prefabs    *shared.Prefabs

	// particleRoom and effectRoom are how many more particles, and tracers and bursts, may be made in this tick.
	particleRoom, effectRoom int
	// dice is apart from the rules' generator, so that effects cannot change play.
	dice fixed.Rand
}

// Declare implements plugin.Declarer.
func (*sprayer) Declare(d *plugin.Declarations) {
	born, expiry := ecs.With(c.Born{}), ecs.With(c.Expiry{})
	d.TransientPrefab(particlePrefab, ecs.With(c.Particle{}), born, expiry)
	d.TransientPrefab(tracerPrefab, ecs.With(c.Tracer{}), born, expiry)
	d.TransientPrefab(burstPrefab, ecs.With(c.Burst{}), born, expiry)
}

// reserve grows their tables now, rather than in the middle of the first big fight.
func (s *sprayer) reserve() {
	s.commands.Reserve(s.prefabs.Named(particlePrefab), mostParticles)
	s.commands.Reserve(s.prefabs.Named(tracerPrefab), mostEffects/4)
	s.commands.Reserve(s.prefabs.Named(burstPrefab), mostEffects)
}

func (s *sprayer) renewBudget() {
	particles := s.particles.Count()
	s.particleRoom = mostParticles - particles
	s.effectRoom = mostEffects - (s.transients.Count() - particles)
}

// spray throws specks every way from a spot.
func (s *sprayer) spray(at c.Spot, count int, color c.Color, glows bool) {
	const speed, gravity = fixed.One / 30, fixed.One / 400
	for ; count > 0 && s.afford(&s.particleRoom, at.Vec); count-- {
		across := fixed.Vec{X: s.dice.Spread(speed), Y: s.dice.Spread(speed)}
		drift := c.Spot{Vec: across, Height: speed/2 + s.dice.Spread(speed)}
		draft := s.spawn(particlePrefab, c.Ticks(16+s.dice.Below(20)))
		size := fixed.One/24 + s.dice.Spread(fixed.One/60)
		*s.particle.In(draft) = c.Particle{At: at, Drift: drift, Size: size, Gravity: gravity, Color: color, Glows: glows}
	}
}

// trail leaves one speck. Trails leave half of the particles for blood and sparks.
func (s *sprayer) trail(at c.Spot, color c.Color) {
	const lasts = 14
	if s.particleRoom > mostParticles/2 && s.afford(&s.particleRoom, at.Vec) {
		*s.particle.In(s.spawn(particlePrefab, lasts)) = c.Particle{At: at, Size: fixed.One / 16, Color: color, Glows: true}
	}
}

func (s *sprayer) addBurst(burst c.Burst) {
	const lasts = 28
	if burst.Sprite != 0 && s.afford(&s.effectRoom, burst.At.Vec) {
		*s.burst.In(s.spawn(burstPrefab, lasts)) = burst
	}
}

func (s *sprayer) addTracer(tracer c.Tracer, lasts c.Ticks) {
	if lasts > 0 && s.afford(&s.effectRoom, tracer.From.Vec) {
		*s.tracer.In(s.spawn(tracerPrefab, lasts)) = tracer
	}
}

// afford takes one from a budget, for an effect that is near enough to be seen.
func (s *sprayer) afford(room *int, at fixed.Vec) bool {
	near := func(player ecs.Entity) bool { return at.Within(s.position.Of(player).Vec, effectRange) }
	if *room <= 0 || !slices.ContainsFunc(s.players.All(), near) {
		return false
	}
	*room--
	return true
}

func (s *sprayer) spawn(prefab string, lasts c.Ticks) ecs.Draft {
	draft := s.commands.Spawn(s.prefabs.Named(prefab))
	s.born.In(draft).At = s.clock.Now
	s.expiry.In(draft).At = s.clock.After(lasts)
	return draft
}

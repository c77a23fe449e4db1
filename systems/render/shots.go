package render

import (
	"cmp"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// missileSize is the height of a missile whose look gives none.
const missileSize = fixed.One * 3 / 10

// Shots adds the missiles, bursts, tracers and particles to a frame.
type Shots struct {
	bursts    ecs.Filter[c.Burst]
	missiles  ecs.Filter[c.Shot]
	particles ecs.Filter[c.Particle]
	tracers   ecs.Filter[c.Tracer]
	born      ecs.Read[c.Born]
	burst     ecs.Read[c.Burst]
	expiry    ecs.Read[c.Expiry]
	flight    ecs.Read[c.Flight]
	fuse      ecs.Read[c.Fuse]
	look      ecs.Read[c.Look]
	particle  ecs.Read[c.Particle]
	position  ecs.Read[c.Position]
	shot      ecs.Read[c.Shot]
	tracer    ecs.Read[c.Tracer]
	terrain   *grid.Terrain
	tuning    *rules.Tuning
	frame     *Frame
}

// Update implements ecs.System.
func (s *Shots) Update() {
	for q := s.missiles.Query(); q.Next(); {
		s.addMissile(q)
	}
	for q := s.bursts.Query(); q.Next(); {
		if burst, done := s.burst.At(q), s.done(q); done < fixed.One {
			shown := scene.Picture{Sprite: burst.Sprite, Once: true, Progress: done, Tint: burst.Tint}
			s.frame.Add(&scene.Billboard{Point: point(burst.At), Role: scene.Effect, Height: burst.Size, Picture: shown})
			s.frame.Shine(point(burst.At), burst.Light, fixed.One-done, 2*burst.Size+fixed.One)
		}
	}
	for q := s.tracers.Query(); q.Next(); {
		if done := s.done(q); done < fixed.One {
			s.addTracer(s.tracer.At(q), done, s.frame.Now()-s.born.At(q).At)
		}
	}
	out := s.frame.Scene
	for q := s.particles.Query(); q.Next(); {
		particle, done := s.particle.At(q), s.done(q)
		alpha := c.Color((fixed.One - done.Mul(done)).Scale(255))
		color := particle.Color&0xffffff | alpha<<24
		out.Particles = append(out.Particles, scene.Particle{Point: point(particle.At), Size: particle.Size, Color: color, Glows: particle.Glows})
	}
}

// done returns how much of an effect's life has passed.
func (s *Shots) done(q *ecs.Query) fixed.Num {
	born := s.born.At(q).At
	return Progress(s.frame.Now()-born, s.expiry.At(q).At-born)
}

func (s *Shots) addMissile(q *ecs.Query) {
	shot, look := s.shot.At(q), s.look.At(q)
	if look.Missile == 0 || s.flight.At(q) == nil && s.fuse.At(q) == nil {
		return
	}
	size := cmp.Or(look.Size, missileSize)
	at := s.terrain.Above(s.position.At(q).Vec, size/2)
	at.Z = max(at.Z, shot.Height)
	s.frame.Shine(at, look.Light, fixed.One*3/4, 5*fixed.Half)
	own := shot.Owner == s.frame.Viewer
	// The viewer's own would fill the screen as it leaves.
	if !own || !at.Within(s.frame.Eye.Vec, fixed.One*2/3) {
		s.frame.Add(&scene.Billboard{Point: at, Role: scene.Missile, Height: size, Facing: shot.Angle, Harmless: own, Picture: picture(look.Missile, look, shot.Age)})
	}
}

func (s *Shots) addTracer(tracer *c.Tracer, done fixed.Num, age c.Ticks) {
	out, look := s.frame.Scene, &tracer.Look
	from, to := point(tracer.From), point(tracer.To)
	if look.Tracer != c.MissileTracer && look.Tracer != c.FlameTracer {
		color := cmp.Or(look.Tint, look.Light, sparkColor)
		out.Beams = append(out.Beams, scene.Beam{From: from, To: to, Style: look.Tracer, Color: color, Progress: done})
		return
	}
	size := missileSize
	if look.Tracer == c.FlameTracer {
		size = fixed.One/8 + done/2
	}
	done = max(done, fixed.One/16)
	way := to.Sub(from.Vec)
	at := scene.Point{Vec: from.Add(way.Scale(done)), Z: from.Z + (to.Z - from.Z).Mul(done)}
	shown := picture(cmp.Or(look.Missile, s.tuning.Look.Missile), look, age)
	s.frame.Add(&scene.Billboard{Point: at, Role: scene.Missile, Harmless: true, Height: size, Facing: way.Angle(), Picture: shown})
	s.frame.Shine(at, look.Light, fixed.Half, 2*fixed.One)
}

func point(spot c.Spot) scene.Point { return scene.Point{Vec: spot.Vec, Z: spot.Height} }

package main

import "math"

// The one lighting rig, which gives every sprite the same style.
var (
	keyDirection = vec{-.5, .68, .62}.unit()
	keyColor     = vec{1.8, 1.64, 1.42}
	fillColor    = vec{.5, .48, .48}
	flareColor   = vec{1, .8, .5}
	rimDirection = vec{.85, .35, -.4}.unit()
	rimColor     = vec{.6, .75, 1}
	skyColor     = vec{.25, .25, .38}
	floorColor   = vec{.22, .1, .11}
)

// sample is what one ray sees.
type sample struct {
	color vec
	cover float64 // opacity
	glow  float64
	depth float64
	// untinted is the share that a tint leaves alone.
	untinted float64
}

// tracer shades the rays of one frame. Its spare fields are reused from ray to ray.
type tracer struct {
	*model
	all, tile, onRay, onShadow field
}

func (t *tracer) trace(r ray) sample {
	t.onRay = t.tile.near(r, .005, t.onRay[:0])
	s := sample{depth: t.onRay.hit(r)}
	if t.floor != nil && t.floor.local(r.from.step(r.dir, s.depth)).y < 0 {
		s.depth = horizon
	}
	if s.depth < horizon {
		at := r.from.step(r.dir, s.depth)
		owner := t.onRay.owner(at)
		s.color, s.glow = t.shade(owner, at, r.dir)
		s.cover = 1
		if owner.material.untinted {
			s.untinted = 1
		}
	}
	return t.burn(t.burn(s, r, true), r, false)
}

// burn lays the hottest of the sheer or of the solid flames on a ray over a sample.
func (t *tracer) burn(s sample, r ray, sheer bool) sample {
	var hottest *flame
	heat := 0.0
	for i := range t.flames {
		if f := &t.flames[i]; (f.sheer > 0) == sheer {
			if h := f.heat(r, s.depth); h > heat {
				hottest, heat = f, h
			}
		}
	}
	if hottest == nil {
		return s
	}
	alpha := 1.0
	if sheer {
		alpha = (1 - hottest.sheer) * ease(-.1, .4, heat)
	}
	s.cover = lerp(s.cover, 1, alpha)
	s.color = s.color.mix(hottest.color(heat), alpha/s.cover)
	s.glow = lerp(s.glow, 1, alpha)
	return s
}

func (t *tracer) shade(p *part, at, view vec) (color vec, glow float64) {
	m, spot := p.material, p.local(at)
	normal := slope(t.onRay.distance, at, .002).unit()
	open := t.tile.openness(at, normal)
	toKey := ray{at.step(normal, .008), keyDirection}
	t.onShadow = t.all.near(toKey, .03, t.onShadow[:0])
	lit := lerp(.14, 1, t.onShadow.unshaded(toKey))

	// Dirt gathers in patches and crevices, and metal wears bright along its edges.
	dirt := saturate(m.grain*ease(.35, -.6, blotch(spot))*.7 + (1-open)*.6)
	base := m.color.mix(m.color.mul(m.color.unit()).times(.38), dirt)
	if m.metal > 0 {
		base = base.mix(m.color.times(1.4).add(vec{.1, .1, .1}), t.tile.sharpness(at)*.7)
	}
	if m.glow > 0 {
		base = base.times(.1)
	}
	normal = normal.step(p.direction(slope(blotch, spot, .004)), -.014*m.grain*(1-m.metal)).unit()
	facing := saturate(-normal.dot(view))

	key := math.Pow(saturate(normal.dot(keyDirection)*.92+.08), 1.7) * lit
	lamps := floorColor.mix(skyColor, normal.y*.5+.5).times(open).step(keyColor, key*lerp(.35, 1, open))
	// The fill keeps a figure bright enough to hold its hue in 256 colours.
	color = base.mul(lamps.step(fillColor, facing*open*open).add(t.firelight(at, normal)))

	mirror := view.step(normal, 2*facing)
	color = color.mix(base.times(surroundings(mirror)*open), m.metal*.7)
	highlight := m.gloss * lit * (1 - dirt) * math.Pow(saturate(mirror.dot(keyDirection)), 24)
	color = color.step(base.mix(vec{1, 1, 1}, .35), highlight)
	rim := ease(.4, .9, normal.dot(rimDirection)) * open
	color = color.step(rimColor.mul(base.add(vec{.06, .06, .06})), rim)

	color = color.times(lerp(.4, 1, saturate(t.ember)) * (1 + .8*t.flare))
	color = color.step(base.times(.22+4*math.Pow(1-facing, 2.5)), t.flare*open)
	color = color.step(flareColor, math.Pow(1-facing, 1.8)*ease(.5, .8, t.flare)*open)

	crack := 0.0
	if m.veins != (vec{}) {
		crack = vein(spot)
	}
	color = color.step(m.color.times(.55+.65*facing), m.glow*t.ember).mix(m.veins.times(t.ember), crack)
	return color, max((m.glow+crack)*saturate(t.ember), ease(.4, .5, t.flare))
}

// surroundings is the brightness that metal mirrors from a direction: a dark room with two strips of light.
func surroundings(d vec) float64 {
	return .2 + .55*ease(-.2, .8, d.y) + 1.5*ease(.4, .1, math.Abs(d.x+.55))*ease(-.5, .2, d.y) + .45*ease(.25, .05, math.Abs(d.x-.7))
}

// firelight is the light that the model's own flames and glowing parts shed on a point.
func (t *tracer) firelight(at, normal vec) vec {
	var sum vec
	shed := func(from, color vec, size float64) {
		to := from.sub(at)
		reach := size * size * 5
		sum = sum.step(color, saturate(normal.dot(to.unit())*.8+.2)*reach/(to.dot(to)+reach*.6))
	}
	for i := range t.flames {
		if f := &t.flames[i]; f.sheer == 0 {
			shed(f.a, f.ramp[1].mix(f.ramp[2], .5), f.ra)
		}
	}
	for _, p := range t.tile {
		if p.material.glow > 0 {
			shed(p.centre, p.material.color.times(t.ember*.6), min(p.radius*.6, .05))
		}
	}
	return sum.times(1 / max(1, sum.length()/2))
}

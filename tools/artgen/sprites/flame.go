package main

import "math"

// fuel is the colours of a flame from its edge to its core.
type fuel struct {
	ramp [4]vec
	// sheer is how much shows through it. Anything sheer gives no light.
	sheer float64
}

func burning(edge, outer, inner, core uint32) fuel {
	return fuel{ramp: [4]vec{hex(edge), hex(outer), hex(inner), hex(core)}}
}

func (f fuel) thinned(sheer float64) fuel { f.sheer = sheer; return f }

func (f fuel) color(heat float64) vec {
	t := clamp(heat*3.4, 0, 2.999)
	return f.ramp[int(t)].mix(f.ramp[int(t)+1], t-math.Floor(t))
}

var (
	fire     = burning(0xd0200a, 0xff7010, 0xffd030, 0xfffbe0)
	tallow   = burning(0x986038, 0xd0a068, 0xe8d0a0, 0xf8f0d8)
	plasma   = burning(0x0a9030, 0x30e830, 0xb0ff60, 0xf8ffe8)
	frost    = burning(0x2878ff, 0x50c8ff, 0xb0f8ff, 0xffffff)
	hexfire  = burning(0x6010d0, 0xb838ff, 0xf0a0ff, 0xffffff)
	hellfire = burning(0x900020, 0xff1838, 0xff8060, 0xfff0d0)
	jade     = burning(0x008868, 0x10f0a0, 0xa0ffd8, 0xffffff)
	pale     = burning(0x909098, 0xc8c8d0, 0xf0f0f4, 0xffffff)
	smoke    = burning(0x38343a, 0x585258, 0x847c7c, 0xb0a8a0).thinned(.25)
)

// flame is a ragged, self-lit tongue that tapers from a to b.
type flame struct {
	fuel
	a, b   vec
	ra, rb float64
	ragged float64
	phase  float64 // 0 to 1, round a loop
}

// flame draws a tongue of fire. Its flicker repeats as phase goes from 0 to 1.
func (p pen) flame(f fuel, a, b vec, r, phase float64) {
	p.model.flames = append(p.model.flames, flame{f, p.world(a), p.world(b), r * p.size, r * p.size * .2, .5, phase})
}

// blaze draws a ball of fire, which is smooth if ragged is 0.
func (p pen) blaze(f fuel, centre vec, r, ragged, phase float64) {
	c := p.world(centre)
	p.model.flames = append(p.model.flames, flame{f, c, c, r * p.size, r * p.size, ragged, phase})
}

// heat is how deep a ray passes through the flame before it has gone so far: 1 at the core, 0 or less for a miss.
func (f *flame) heat(r ray, far float64) float64 {
	across := func(v vec) vec { return v.step(r.dir, -v.dot(r.dir)) }
	from, axis := across(r.from.sub(f.a)), across(f.b.sub(f.a))
	t := saturate(from.dot(axis) / (axis.dot(axis) + 1e-9))
	offset, radius := from.step(axis, -t), lerp(f.ra, f.rb, t)
	spine := f.a.mix(f.b, t)
	if offset.length() > radius+f.ra*f.ragged || spine.sub(r.from).dot(r.dir)-radius*.6 > far {
		return 0
	}
	sin, cos := math.Sincos(f.phase * turn)
	q := spine.add(offset).times(1.9 / f.ra).add(vec{0, sin, cos})
	flicker := noise(q)*.7 + noise(q.times(2.3))*.3
	return (radius - offset.length() + flicker*f.ra*f.ragged) / f.ra
}

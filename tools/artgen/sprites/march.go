package main

import "math"

type ray struct{ from, dir vec }

// field is the distance field of some of a model's parts.
type field []*part

// near appends to into the parts that come within margin of a ray's line.
func (f field) near(r ray, margin float64, into field) field {
	for _, p := range f {
		to := p.centre.sub(r.from)
		along, reach := to.dot(r.dir), p.radius+p.blend+margin
		if to.dot(to)-along*along < reach*reach {
			into = append(into, p)
		}
	}
	return into
}

// melt is a minimum with its crease rounded over a width.
func melt(a, b, width float64) float64 {
	if b < a {
		a, b = b, a
	}
	if h := width - (b - a); h > 0 {
		return a - h*h/(4*width)
	}
	return a
}

func (p *part) combine(before, own float64) float64 {
	switch p.effect {
	case joins:
		return melt(before, own, p.blend)
	case carves:
		return -melt(-before, own, p.blend)
	default:
		return before
	}
}

const horizon = 20

func (f field) distance(at vec) float64 {
	d := float64(horizon)
	for _, p := range f {
		to, reach := at.sub(p.centre), p.radius+p.blend+math.Abs(d)
		if p.effect != paints && to.dot(to) < reach*reach {
			d = p.combine(d, p.distance(at))
		}
	}
	return d
}

// owner is the part whose material shows at a point of the surface.
func (f field) owner(at vec) *part {
	d, owner := float64(horizon), f[0]
	for _, p := range f {
		own := p.distance(at)
		if p.effect == joins && own < d || p.effect == carves && -own > d || p.effect == paints && own < 0 {
			owner = p
		}
		d = p.combine(d, own)
	}
	return owner
}

// hit is how far along a ray the surface lies, or horizon.
func (f field) hit(r ray) float64 {
	t, end := float64(horizon), 0.0
	for _, p := range f {
		along := p.centre.sub(r.from).dot(r.dir)
		t, end = min(t, along-p.radius-p.blend), max(end, along+p.radius+p.blend)
	}
	for t = max(t, 0); t < end; {
		d := f.distance(r.from.step(r.dir, t))
		if d < .0012 {
			return t
		}
		t += d * .9
	}
	return horizon
}

// slope is the gradient of a function, from four samples a small step apart.
func slope(f func(vec) float64, at vec, step float64) vec {
	var g vec
	for _, k := range [4]vec{{1, -1, -1}, {-1, -1, 1}, {-1, 1, -1}, {1, 1, 1}} {
		g = g.step(k, f(at.step(k, step)))
	}
	return g.times(1 / (4 * step))
}

// openness is 1 on an exposed surface and falls toward 0 in a crevice.
func (f field) openness(at, normal vec) float64 {
	open := 1.0
	for _, h := range [3]float64{.015, .04, .08} {
		open -= saturate(1-f.distance(at.step(normal, h))/h) * .42
	}
	return saturate(open)
}

// sharpness is 1 on a convex edge and 0 on a flat face.
func (f field) sharpness(at vec) float64 {
	const step = .009
	sum := 0.0
	for _, d := range [3]vec{{step, 0, 0}, {0, step, 0}, {0, 0, step}} {
		sum += f.distance(at.add(d)) + f.distance(at.sub(d)) - 2*f.distance(at)
	}
	return ease(.25, .7, sum/step)
}

// unshaded is 1 where a ray reaches its light and falls softly to 0 in shadow.
func (f field) unshaded(r ray) float64 {
	lit := 1.0
	for t := .02; t < .6 && lit > .02; {
		d := f.distance(r.from.step(r.dir, t))
		lit = min(lit, 7*d/t)
		t += max(d, .02)
	}
	return saturate(lit)
}

package main

import "math"

func (p pen) ball(centre vec, r float64) {
	p.add(centre, r, func(q vec) float64 { return q.sub(centre).length() - r })
}

// egg is an ellipsoid.
func (p pen) egg(centre, radii vec) {
	inverse := vec{1 / radii.x, 1 / radii.y, 1 / radii.z}
	p.add(centre, max(radii.x, radii.y, radii.z), func(q vec) float64 {
		q = q.sub(centre).mul(inverse)
		k := q.length()
		return (k - 1) * (k + 1e-9) / (q.mul(inverse).length() + 1e-8)
	})
}

// limb is a tapered capsule.
func (p pen) limb(a, b vec, ra, rb float64) {
	axis := b.sub(a)
	inverse := 1 / (axis.dot(axis) + 1e-12)
	p.add(a.mix(b, .5), axis.length()/2+max(ra, rb), func(q vec) float64 {
		q = q.sub(a)
		t := saturate(q.dot(axis) * inverse)
		return q.step(axis, -t).length() - lerp(ra, rb, t)
	})
}

// horn is a limb that bends toward a middle point.
func (p pen) horn(a, bend, b vec, ra, rb float64) {
	const joints = 4
	from := a
	for i := 1.0; i <= joints; i++ {
		t := i / joints
		next := a.mix(bend, t).mix(bend.mix(b, t), t)
		p.limb(from, next, lerp(ra, rb, t-1.0/joints), lerp(ra, rb, t))
		from, p = next, p.soft(0)
	}
}

// corner is the distance to a solid that lies behind two faces at right angles, given the distance to each.
func corner(a, b float64) float64 {
	if a > 0 && b > 0 {
		return math.Sqrt(a*a + b*b)
	}
	return max(a, b)
}

// rod is a cylinder or cone with flat, slightly bevelled ends.
func (p pen) rod(a, b vec, ra, rb float64) {
	half, axis, centre := b.sub(a).length()/2, b.sub(a).unit(), a.mix(b, .5)
	bevel := min(max(ra, rb)*.15, half*.6, .015)
	slope := 1 / math.Hypot(1, (rb-ra)/(2*half))
	p.add(centre, math.Hypot(half, max(ra, rb)), func(q vec) float64 {
		q = q.sub(centre)
		along := q.dot(axis)
		side := q.step(axis, -along).length() - lerp(ra, rb, saturate(along/half/2+.5))
		return corner(side*slope+bevel, math.Abs(along)-half+bevel) - bevel
	})
}

// drum is an upright rod between two heights.
func (p pen) drum(y0, y1, r0, r1 float64) { p.rod(vec{0, y0, 0}, vec{0, y1, 0}, r0, r1) }

// tube is a rod along the z axis.
func (p pen) tube(z0, z1, r0, r1 float64) { p.rod(vec{0, 0, z0}, vec{0, 0, z1}, r0, r1) }

// box takes its half sizes and the radius of its edges.
func (p pen) box(centre, half vec, bevel float64) {
	p.add(centre, half.length(), func(q vec) float64 {
		q = q.sub(centre)
		return corner(corner(math.Abs(q.x)-half.x+bevel, math.Abs(q.y)-half.y+bevel), math.Abs(q.z)-half.z+bevel) - bevel
	})
}

// ring is a torus round the z axis.
func (p pen) ring(centre vec, r, thickness float64) {
	p.add(centre, r+thickness, func(q vec) float64 {
		q = q.sub(centre)
		out := math.Sqrt(q.x*q.x+q.y*q.y) - r
		return math.Sqrt(out*out+q.z*q.z) - thickness
	})
}

// hoop is a level ring at a height.
func (p pen) hoop(y, r, thickness float64) { p.at(0, y, 0).pitch(turn/4).ring(vec{}, r, thickness) }

// plate is an outline in the xy plane, with a half thickness and chamfered edges.
func (p pen) plate(half float64, outline ...xy) {
	var centre vec
	for _, c := range outline {
		centre = centre.step(vec{c.x, c.y, 0}, 1/float64(len(outline)))
	}
	radius := 0.0
	for _, c := range outline {
		radius = max(radius, vec{c.x, c.y, half}.sub(centre).length())
	}
	chamfer := min(half*.7, .02)
	p.add(centre, radius, func(q vec) float64 {
		edge, face := outlineDistance(outline, q.x, q.y), math.Abs(q.z)-half
		return max(corner(edge, face), (edge+face+chamfer)*math.Sqrt2/2)
	})
}

func outlineDistance(outline []xy, x, y float64) float64 {
	nearest, sign := math.MaxFloat64, 1.0
	a := outline[len(outline)-1]
	for _, b := range outline {
		ex, ey, px, py := b.x-a.x, b.y-a.y, x-a.x, y-a.y
		t := saturate((px*ex + py*ey) / (ex*ex + ey*ey))
		if d := (px-ex*t)*(px-ex*t) + (py-ey*t)*(py-ey*t); d < nearest {
			nearest = d
		}
		if (a.y > y) != (b.y > y) && px < ex*py/ey {
			sign = -sign
		}
		a = b
	}
	return sign * math.Sqrt(nearest)
}

// robe is a hanging cone of cloth with folds that deepen toward its hem. Sway moves the folds.
func (p pen) robe(top, hem, rTop, rHem, sway float64) {
	p.add(vec{0, (top + hem) / 2, 0}, math.Hypot((top-hem)/2+.04, max(rTop, rHem)*1.15), func(q vec) float64 {
		t := saturate((top - q.y) / (top - hem))
		fold := math.Sin(math.Atan2(q.x, q.z)*9 + sway + t*2)
		side := math.Sqrt(q.x*q.x+q.z*q.z) - lerp(rTop, rHem, t)*(1+.1*t*fold)
		return corner(side*.7, max(q.y-top, hem-q.y+.015*fold))
	})
}

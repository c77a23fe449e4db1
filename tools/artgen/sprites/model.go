package main

import "math"

// model is one pose of one figure: solids combined in order, and flames laid over them.
type model struct {
	parts  []part
	flames []flame
	// ember scales everything that glows: 1 in life, 0 in a corpse.
	ember float64
	// flare is light given off by the whole body, as in a wind-up.
	flare float64
	// lift holds the figure above the floor, on which it otherwise rests.
	lift float64
	// slump flattens the figure, from 0 to 1.
	slump float64
	// floor, if set, hides what sinks below its origin.
	floor *pen
}

// effect is what a part does to the parts before it.
type effect int

const (
	joins effect = iota
	carves
	paints
)

// part is a signed-distance shape in the space of the pen that drew it.
type part struct {
	pen
	shape  func(vec) float64
	centre vec // of the bounding sphere, in the model's space
	radius float64
}

func (p *part) distance(at vec) float64 { return p.shape(p.local(at)) * p.size }

// pen draws parts into a model. Its methods return changed copies, so a pen also serves as a bone.
type pen struct {
	model      *model
	origin     vec
	ax, ay, az vec // orthonormal axes
	size       float64
	material   *material
	blend      float64
	effect     effect
}

func newPen() pen {
	return pen{model: &model{ember: 1}, ax: vec{1, 0, 0}, ay: vec{0, 1, 0}, az: vec{0, 0, 1}, size: 1}
}

func (p *pen) direction(v vec) vec { return p.ax.times(v.x).step(p.ay, v.y).step(p.az, v.z) }
func (p *pen) world(v vec) vec     { return p.origin.step(p.direction(v), p.size) }
func (p *pen) local(v vec) vec {
	x, y, z, k := v.x-p.origin.x, v.y-p.origin.y, v.z-p.origin.z, 1/p.size
	return vec{
		(x*p.ax.x + y*p.ax.y + z*p.ax.z) * k,
		(x*p.ay.x + y*p.ay.y + z*p.ay.z) * k,
		(x*p.az.x + y*p.az.y + z*p.az.z) * k,
	}
}

func (p pen) to(v vec) pen           { p.origin = p.world(v); return p }
func (p pen) at(x, y, z float64) pen { return p.to(vec{x, y, z}) }
func (p pen) scale(k float64) pen    { p.size *= k; return p }

// in chooses the material.
func (p pen) in(m material) pen { p.material = &m; return p }

// soft melts what is drawn into what is there, over the given width.
func (p pen) soft(width float64) pen { p.blend = width; return p }

// carve cuts shapes out, and lines the cut with the material.
func (p pen) carve(m material) pen { p.effect = carves; return p.in(m) }

// paint recolours the surfaces that lie inside shapes.
func (p pen) paint(m material) pen { p.effect = paints; return p.in(m) }

func rotate(a, b vec, angle float64) (ra, rb vec) {
	sin, cos := math.Sincos(angle)
	return a.times(cos).step(b, sin), b.times(cos).step(a, -sin)
}

// pitch tips the top forward, yaw turns the front to the right, and roll tips the top to the left.
func (p pen) pitch(angle float64) pen { p.ay, p.az = rotate(p.ay, p.az, angle); return p }
func (p pen) yaw(angle float64) pen   { p.az, p.ax = rotate(p.az, p.ax, angle); return p }
func (p pen) roll(angle float64) pen  { p.ax, p.ay = rotate(p.ax, p.ay, angle); return p }

// toward points the pen's z axis along a direction that is not its x axis.
func (p pen) toward(d vec) pen {
	z := p.direction(d).unit()
	x := p.ax.step(z, -p.ax.dot(z)).unit()
	y := z.cross(x)
	if p.az.cross(p.ax).dot(p.ay) < 0 { // a mirrored pen stays mirrored
		y = y.times(-1)
	}
	p.ax, p.ay, p.az = x, y, z
	return p
}

// sides is the pen and its mirror image.
func (p pen) sides() [2]pen {
	mirror := p
	mirror.ax = p.ax.times(-1)
	return [2]pen{p, mirror}
}

// spokes is n copies of the pen, rolled evenly round its z axis.
func (p pen) spokes(n int) []pen {
	pens := make([]pen, n)
	for i := range pens {
		pens[i] = p.roll(turn * float64(i) / float64(n))
	}
	return pens
}

// round is n copies of the pen, turned evenly round its y axis.
func (p pen) round(n int) []pen {
	pens := make([]pen, n)
	for i := range pens {
		pens[i] = p.yaw(turn * float64(i) / float64(n))
	}
	return pens
}

func (p pen) add(centre vec, radius float64, shape func(vec) float64) {
	p.blend *= p.size
	p.model.parts = append(p.model.parts, part{p, shape, p.world(centre), radius * p.size})
}

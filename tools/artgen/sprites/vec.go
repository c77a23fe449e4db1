package main

import "math"

// vec is a point or direction in tiles: x to the picture's right, y up, z toward the viewer.
// It also holds colours, as linear red, green and blue.
type vec struct{ x, y, z float64 }

func (a vec) add(b vec) vec             { return vec{a.x + b.x, a.y + b.y, a.z + b.z} }
func (a vec) sub(b vec) vec             { return vec{a.x - b.x, a.y - b.y, a.z - b.z} }
func (a vec) mul(b vec) vec             { return vec{a.x * b.x, a.y * b.y, a.z * b.z} }
func (a vec) times(k float64) vec       { return vec{a.x * k, a.y * k, a.z * k} }
func (a vec) dot(b vec) float64         { return a.x*b.x + a.y*b.y + a.z*b.z }
func (a vec) length() float64           { return math.Sqrt(a.dot(a)) }
func (a vec) unit() vec                 { return a.times(1 / (a.length() + 1e-12)) }
func (a vec) step(d vec, t float64) vec { return a.add(d.times(t)) }
func (a vec) mix(b vec, t float64) vec  { return a.step(b.sub(a), t) }
func (a vec) cross(b vec) vec {
	return vec{a.y*b.z - a.z*b.y, a.z*b.x - a.x*b.z, a.x*b.y - a.y*b.x}
}

// xy is a corner of a flat outline.
type xy struct{ x, y float64 }

const turn = 2 * math.Pi

func lerp(a, b, t float64) float64 { return a + (b-a)*t }

func saturate(t float64) float64 { return clamp(t, 0, 1) }

func clamp(t, lo, hi float64) float64 {
	if t < lo {
		return lo
	}
	if t > hi {
		return hi
	}
	return t
}

// ease rises smoothly from 0 at lo to 1 at hi.
func ease(lo, hi, t float64) float64 {
	t = saturate((t - lo) / (hi - lo))
	return t * t * (3 - 2*t)
}

// hex turns an sRGB colour such as 0xff8800 into linear light.
func hex(c uint32) vec {
	return vec{toLinear(uint8(c >> 16)), toLinear(uint8(c >> 8)), toLinear(uint8(c))}
}

const gamma = 2.2

func toLinear(c uint8) float64  { return math.Pow(float64(c)/255, gamma) }
func toDisplay(c float64) uint8 { return uint8(math.Pow(saturate(c), 1/gamma)*255 + 0.5) }

// chance is a repeatable number in [0, 1) for a point of a lattice.
func chance(x, y, z int) float64 {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca77 ^ uint32(z)*0xc2b2ae3d + 0x27d4eb2f
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	return float64(h>>8) / (1 << 24)
}

// scatter is the i-th of a repeatable series of points in the cube from -1 to 1.
func scatter(i int) vec {
	return vec{chance(i, 1, 7)*2 - 1, chance(i, 2, 11)*2 - 1, chance(i, 3, 13)*2 - 1}
}

// noise varies smoothly between -1 and 1, about once a unit.
func noise(p vec) float64 {
	fx, fy, fz := math.Floor(p.x), math.Floor(p.y), math.Floor(p.z)
	x, y, z := int(fx), int(fy), int(fz)
	u, v, w := ease(0, 1, p.x-fx), ease(0, 1, p.y-fy), ease(0, 1, p.z-fz)
	row := func(y, z int) float64 { return lerp(chance(x, y, z), chance(x+1, y, z), u) }
	return 2*lerp(lerp(row(y, z), row(y+1, z), v), lerp(row(y, z+1), row(y+1, z+1), v), w) - 1
}

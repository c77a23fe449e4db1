package main

import "math"

// shape gives the distance from a point to an outline, in pixels, negative inside.
type shape func(x, y float64) float64

func everywhere(_, _ float64) float64 { return -1e3 }

func box(x0, y0, x1, y1 float64) shape {
	return func(x, y float64) float64 { return max(x0-x, x-x1, y0-y, y-y1) }
}

// band runs across the whole width, and post down the whole height.
func band(y0, y1 float64) shape { return box(-1e3, y0, 1e3, y1) }
func post(x0, x1 float64) shape { return box(x0, -1e3, x1, 1e3) }

func disc(cx, cy, r float64) shape { return oval(cx, cy, r, r) }

func oval(cx, cy, rx, ry float64) shape {
	return func(x, y float64) float64 { return (math.Hypot((x-cx)/rx, (y-cy)/ry) - 1) * min(rx, ry) }
}

// arch is an opening with a round head.
func arch(x0, y0, x1, y1 float64) shape {
	r := (x1 - x0) / 2
	return line(r, x0+r, y0+r, x0+r, 1e3).and(band(-1e3, y1))
}

// lancet is an opening with a pointed head.
func lancet(x0, y0, x1, y1 float64) shape {
	w := x1 - x0
	spring := y0 + w*math.Sqrt(3)/2
	return line(w, x0, spring, x0, 1e3).and(line(w, x1, spring, x1, 1e3)).and(band(-1e3, y1))
}

// line joins points, given as x and y in turn, with a stroke of radius r.
func line(r float64, xy ...float64) shape { return taper(r, r, xy...) }

// taper is a line whose radius changes from end to end.
func taper(r0, r1 float64, xy ...float64) shape {
	return func(x, y float64) float64 {
		d := math.Inf(1)
		for i := 0; i+3 < len(xy); i += 2 {
			px, py, dx, dy := x-xy[i], y-xy[i+1], xy[i+2]-xy[i], xy[i+3]-xy[i+1]
			t := unit((px*dx + py*dy) / (dx*dx + dy*dy))
			d = min(d, math.Hypot(px-dx*t, py-dy*t)-lerp(r0, r1, (float64(i)+2*t)/float64(len(xy)-2)))
		}
		return d
	}
}

// polygon is convex, with its corners in clockwise order.
func polygon(xy ...float64) shape {
	return func(x, y float64) float64 {
		d := math.Inf(-1)
		for i := 0; i < len(xy); i += 2 {
			dx, dy := xy[(i+2)%len(xy)]-xy[i], xy[(i+3)%len(xy)]-xy[i+1]
			d = max(d, ((x-xy[i])*dy-(y-xy[i+1])*dx)/math.Hypot(dx, dy))
		}
		return d
	}
}

// stripes run diagonally, repeating every period pixels.
func stripes(period float64) shape {
	return func(x, y float64) float64 { return (math.Abs(wrap(x+y, period)-period/2) - period/4) / math.Sqrt2 }
}

func (s shape) or(t shape) shape  { return func(x, y float64) float64 { return min(s(x, y), t(x, y)) } }
func (s shape) and(t shape) shape { return func(x, y float64) float64 { return max(s(x, y), t(x, y)) } }

func (s shape) minus(t shape) shape {
	return func(x, y float64) float64 { return max(s(x, y), -t(x, y)) }
}

func (s shape) grow(by float64) shape { return func(x, y float64) float64 { return s(x, y) - by } }

// rim is a stroke of radius r along the outline.
func (s shape) rim(r float64) shape {
	return func(x, y float64) float64 { return math.Abs(s(x, y)) - r }
}

// mirror copies the left half of a tile to its right.
func (s shape) mirror() shape {
	return func(x, y float64) float64 { return s(middle-math.Abs(x-middle), y) }
}

// flip copies the top half of a floor tile to its bottom.
func (s shape) flip() shape {
	return func(x, y float64) float64 { return s(x, middle-math.Abs(y-middle)) }
}

// across repeats what lies between x = 0 and period, and down does so in y.
func (s shape) across(period float64) shape {
	return func(x, y float64) float64 { return s(wrap(x, period), y) }
}

func (s shape) down(period float64) shape {
	return func(x, y float64) float64 { return s(x, wrap(y, period)) }
}

// at scales a shape about the origin, and moves it.
func (s shape) at(cx, cy, scale float64) shape {
	return func(x, y float64) float64 { return s((x-cx)/scale, (y-cy)/scale) * scale }
}

// around repeats n times about the origin what lies along the x axis, turned by a share of one repeat.
func (s shape) around(n, turn float64) shape {
	return func(x, y float64) float64 {
		sector := 2 * math.Pi / n
		sin, cos := math.Sincos(wrap(math.Atan2(y, x)-turn*sector+sector/2, sector) - sector/2)
		r := math.Hypot(x, y)
		return s(r*cos, r*sin)
	}
}

// rough makes an outline wander by some pixels.
func (s shape) rough(by float64) shape {
	return func(x, y float64) float64 { return s(x, y) + by*2*(noise(x/8, y/8, 8, 4, 91)-0.5) }
}

func wrap(v, period float64) float64 { return v - period*math.Floor(v/period) }
func unit(v float64) float64         { return min(max(v, 0), 1) }
func lerp(a, b, t float64) float64   { return a + (b-a)*t }

// ease rises smoothly from 0 to 1 as v goes from one value to another.
func ease(from, to, v float64) float64 {
	t := unit((v - from) / (to - from))
	return t * t * (3 - 2*t)
}

// chance is a repeatable number from 0 to 1.
func chance(i, j, seed int) float64 {
	h := uint32(i)*0x9e3779b1 ^ uint32(j)*0x85ebca77 ^ uint32(seed+1)*0xc2b2ae3d
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float64(h^h>>15) / (1 << 32)
}

// noise is smooth, runs from 0 to 1, and repeats every nx in x and ny in y.
func noise(x, y float64, nx, ny, seed int) float64 {
	x, y = wrap(x, float64(nx)), wrap(y, float64(ny))
	i, j := int(x), int(y)
	u, v := ease(0, 1, x-float64(i)), ease(0, 1, y-float64(j))
	at := func(i, j int) float64 { return chance(i%nx, j%ny, seed) }
	return lerp(lerp(at(i, j), at(i+1, j), u), lerp(at(i, j+1), at(i+1, j+1), u), v)
}

// billows is noise in octaves over a unit square that tiles, with nx by ny of the largest features.
func billows(u, v float64, nx, ny, octaves, seed int) float64 {
	sum, total, weight := 0.0, 0.0, 1.0
	for i := range octaves {
		sum += weight * noise(u*float64(nx)+0.37*float64(i), v*float64(ny)+0.61*float64(i), nx, ny, seed+i*17)
		total += weight
		nx, ny, weight = nx*2, ny*2, weight/2
	}
	return sum / total
}

package raycast

import (
	"ttyrant/frontend/cells"
	"ttyrant/world/grid"
)

const (
	// maxLights is how many moving lights a frame has. Those that change the picture most are kept.
	maxLights = 8
	// mostMoving leaves room in a lane for fixed light and fog.
	mostMoving = 260
	movingGain = 1.2

	muzzleRadius = 6.5
	muzzleGain   = 0.55
)

// movingLight is a light of this frame. It casts no shadows.
type movingLight struct {
	point
	color rgb
	// falloff is one over the squared radius.
	falloff float32
	// weight is how much of the picture it changes.
	weight float32
}

// gatherLights picks the frame's moving lights.
func (r *Renderer) gatherLights() {
	const faintest = 0.004
	r.lights = r.lights[:0]
	eye := r.view.eye
	if glow := r.feedback.muzzle.level; glow > 0 {
		color := rgbOf(r.feedback.muzzleColor).scale(glow * muzzleGain)
		r.lights = append(r.lights, movingLight{eye, color, 1 / (muzzleRadius * muzzleRadius), unbounded})
	}
	for i := range r.scene.Lights {
		l := &r.scene.Lights[i]
		at, radius, strength := pointOf(l.Point), float(l.Radius), share(l.Strength)
		to := at.sub(eye.vec)
		weight := strength * radius * radius / (to.dot(to) + 4)
		behind := to.dot(r.view.forward) < -radius
		if weight < faintest || behind {
			continue
		}
		weakest, full := r.weakestLight(), len(r.lights) == maxLights
		if full && weight <= weakest.weight {
			continue
		}
		strength *= r.stage.exposure(at, eye)
		if strength == 0 {
			continue
		}
		m := movingLight{at, rgbOf(l.Color).scale(strength * movingGain), 1 / (radius * radius), weight}
		if full {
			*weakest = m
		} else {
			r.lights = append(r.lights, m)
		}
	}
}

func (r *Renderer) weakestLight() (weakest *movingLight) {
	for i := range r.lights {
		if weakest == nil || r.lights[i].weight < weakest.weight {
			weakest = &r.lights[i]
		}
	}
	return weakest
}

// exposure stands in for a moving light's shadows: it is 1 in plain sight, less
// just round a corner or under a ledge, and 0 in another room.
func (st *stage) exposure(source, eye point) (exposed float32) {
	const aside, perGlimpse = 1.2, 0.35
	source.z = st.at(source.tile()).clearance.keepInside(source.z, inset)
	if st.inSight(source, eye) {
		return 1
	}
	for _, offset := range [...]point{{vec{aside, 0}, 0}, {vec{-aside, 0}, 0}, {vec{0, aside}, 0}, {vec{0, -aside}, 0}, {z: aside}} {
		near := source.add(offset.vec).at(source.z + offset.z)
		t := st.at(near.tile())
		if t.shape != grid.Wall && t.clearance.holds(near.z) && st.lightReaches(source, near) && st.inSight(near, eye) {
			exposed += perGlimpse
		}
	}
	return min(exposed, 1)
}

// movingLightAt returns the moving light at a point. A surface with a normal gets none from behind.
func (r *Renderer) movingLightAt(p, normal point) light {
	// A blast on a wall may be a little way inside it.
	const sunk = 0.3
	var sum rgb
	for i := range r.lights {
		l := &r.lights[i]
		to, up := l.sub(p.vec), l.z-p.z
		nearness := 1 - (to.dot(to)+up*up)*l.falloff
		if nearness > 0 && to.dot(normal.vec)+up*normal.z > -sunk {
			sum = sum.add(l.color.scale(nearness * nearness * nearness))
		}
	}
	return sum.pack(mostMoving)
}

// lightAt returns all the light on a thing at a point. Its fixed light is that of the floor below.
func (r *Renderer) lightAt(p point) light {
	l := r.stage.planeLight(p.vec, floorSurface)
	if len(r.lights) > 0 {
		l += r.movingLightAt(p, point{})
	}
	return l
}

// lightOnPlane returns the light with which to draw a point on a floor or a ceiling.
func (r *Renderer) lightOnPlane(p point, s surface) light {
	l := r.stage.planeLight(p.vec, s)
	if len(r.lights) > 0 {
		l += r.movingLightAt(p, s.normal(nil))
	}
	return r.ground(l)
}

// scenery is the light on the level itself, which high contrast flattens and dims.
func (r *Renderer) scenery(l light) light {
	if r.lettered() {
		return l.scale(75) + 45*grey
	}
	if r.options.HighContrast {
		return l.scale(70) + 85*grey
	}
	return l
}

// ground is scenery for floors and ceilings.
func (r *Renderer) ground(l light) light {
	if r.lettered() {
		return l.scale(40) + 15*grey
	}
	return r.scenery(l)
}

// lettered reports whether the picture will be shown as ASCII. There a
// character's weight may be all that tells things apart, so floors get the
// lightest, walls the middle ones, and the heavy ones are kept for figures.
func (r *Renderer) lettered() bool { return r.img.Mode == cells.ASCII }

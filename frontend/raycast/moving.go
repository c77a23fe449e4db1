package raycast

import (
	"ttyrant/frontend/cells"
	"ttyrant/world/grid"
)

const (
	// maxLights is how many moving lights a frame has. The most telling win.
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

func (r *Renderer) gatherLights() {
	r.lights = r.lights[:0]
	eye := r.view.eye
	if glow := r.feedback.muzzle.level; glow > 0 {
		color := rgbOf(r.feedback.muzzleColor).scale(glow * muzzleGain)
		r.lights = append(r.lights, movingLight{eye, color, 1 / (muzzleRadius * muzzleRadius), 1e9})
	}
	for i := range r.scene.Lights {
		l := &r.scene.Lights[i]
		at, radius, strength := pointOf(l.Point), float(l.Radius), share(l.Strength)
		to := at.sub(eye.vec)
		weight := strength * radius * radius / (to.dot(to) + 4)
		weakest := 0
		for j := range r.lights {
			if r.lights[j].weight < r.lights[weakest].weight {
				weakest = j
			}
		}
		full := len(r.lights) == maxLights
		if weight < 0.004 || to.dot(r.view.forward) < -radius || full && weight <= r.lights[weakest].weight {
			continue
		}
		strength *= r.stage.exposure(at.vec, eye.vec)
		m := movingLight{at, rgbOf(l.Color).scale(strength * movingGain), 1 / (radius * radius), weight}
		switch {
		case strength == 0:
		case full:
			r.lights[weakest] = m
		default:
			r.lights = append(r.lights, m)
		}
	}
}

// exposure stands in for a moving light's shadows: it is 1 in plain sight, less
// just round a corner, and 0 in another room.
func (st *stage) exposure(source, eye vec) (exposed float32) {
	if st.inSight(source, eye) {
		return 1
	}
	for _, offset := range [...]vec{{1.2, 0}, {-1.2, 0}, {0, 1.2}, {0, -1.2}} {
		if near := source.add(offset); st.at(near.tile()).shape != grid.Wall && st.clear(source, near) && st.inSight(near, eye) {
			exposed += 0.35
		}
	}
	return min(exposed, 1)
}

// movingLightAt returns the moving light at a point. A surface that faces
// somewhere gets none from behind.
func (r *Renderer) movingLightAt(p point, facing vec) light {
	var sum rgb
	for i := range r.lights {
		l := &r.lights[i]
		to, up := l.sub(p.vec), l.z-p.z
		if nearness := 1 - (to.dot(to)+up*up)*l.falloff; nearness > 0 && to.dot(facing) > -0.3 {
			sum = sum.add(l.color.scale(nearness * nearness * nearness))
		}
	}
	return sum.pack(mostMoving)
}

// lightAt returns all the light at a point on a floor or ceiling, or on a thing above the floor.
func (r *Renderer) lightAt(p point, s surface) light {
	l := r.stage.planeLight(p.vec, s)
	if len(r.lights) > 0 {
		l += r.movingLightAt(p, vec{})
	}
	return l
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

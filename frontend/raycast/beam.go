package raycast

import (
	c "ttyrant/components"
	"ttyrant/frontend/cells"
	"ttyrant/world/scene"
)

const (
	// maxBeads bounds the blobs of one straight piece of a beam.
	maxBeads = 160
	// maxBlobs is where beams stop being added to a frame.
	maxBlobs = 4096
	// bulletStreak is the share of its path that a bullet's streak covers.
	bulletStreak = 0.35
)

// stroke is how a beam is drawn.
type stroke struct {
	// radius is in tiles.
	radius, opacity float32
	color           cells.Color
}

func (p point) toward(q point, t float32) point {
	return point{vec{lerp(p.x, q.x, t), lerp(p.y, q.y, t)}, lerp(p.z, q.z, t)}
}

func (r *Renderer) listBeam(b *scene.Beam) {
	from, to, age := pointOf(b.From), pointOf(b.To), share(b.Progress)
	color := spread(uint32(b.Color))
	if b.Color == 0 {
		color = spread(0xffe0a0)
	}
	sheath := stroke{0.045, 110 * (1 - age), r.grade.apply(color)}
	core := stroke{0.014, 256 * (1 - age*age), r.grade.apply(color + 150*grey)}
	switch b.Style {
	case c.BulletTracer:
		head := lerp(bulletStreak, 1, age)
		r.listLine(from.toward(to, head-bulletStreak), from.toward(to, head), stroke{0.008, 200, r.grade.apply(color + 50*grey)})
	case c.LightningTracer:
		r.listLightning(from, to, sheath, core)
	case c.BeamTracer, c.FlameTracer:
		r.listLine(from, to, sheath)
		r.listLine(from, to, core)
	case c.NoTracer, c.MissileTracer:
	}
}

// listLightning draws a line with kinks, which jump every few ticks.
func (r *Renderer) listLightning(from, to point, sheath, core stroke) {
	span := to.sub(from.vec)
	kinks := int(clamp(span.length()*2, 3, 16))
	side := span.right().scale(1 / (span.length() + 1e-3))
	noise := uint32(r.scene.Tick/3)*2654435761 + uint32(to.x*97+to.y*57)
	jitter := func() float32 {
		noise = noise*1664525 + 1013904223
		return (float32(noise>>16)/(1<<16) - 0.5) * 0.3
	}
	last := from
	for i := 1; i <= kinks; i++ {
		next := from.toward(to, float32(i)/float32(kinks))
		if i < kinks {
			next = next.add(side.scale(jitter())).at(next.z + jitter())
		}
		r.listLine(last, next, sheath)
		r.listLine(last, next, core)
		last = next
	}
}

// listLine strings blobs along a line, so that it passes before and behind things as it should.
func (r *Renderer) listLine(from, to point, s stroke) {
	const near = 0.45
	_, _, d0 := r.view.project(from)
	_, _, d1 := r.view.project(to)
	if d0 > d1 {
		from, to, d0, d1 = to, from, d1, d0
	}
	if d1 <= near || len(r.overlay.blobs) > maxBlobs {
		return
	}
	if d0 < near {
		from = from.toward(to, (near-d0)/(d1-d0))
	}
	x0, y0, d0 := r.view.project(from)
	x1, y1, d1 := r.view.project(to)
	length := vec{(x1 - x0) * r.img.Aspect, y1 - y0}.length() + 1e-3
	for t := float32(0); t <= 1; {
		// Nearness, unlike depth, is linear across the image.
		nearness := lerp(1/d0, 1/d1, t)
		radius := s.radius * r.view.focalY * nearness
		r.listBlob(blob{
			x: lerp(x0, x1, t), y: lerp(y0, y1, t), rx: radius / r.img.Aspect, ry: radius,
			depth: 1/nearness - 0.1 + s.radius, z: lerp(from.z/d0, to.z/d1, t) / nearness,
			color: s.color, opacity: s.opacity, edge: 1.3,
		})
		t += max(max(radius*0.7, 0.8)/length, 1.0/maxBeads)
	}
}

package raycast

import (
	"ttyrant/frontend/cells"
	"ttyrant/world/scene"
)

// blob is a soft ellipse: a particle, a piece of a beam, a shadow or a shield.
type blob struct {
	x, y, rx, ry, depth float32
	// z is its height in the level.
	z     float32
	color cells.Color
	// opacity is out of 256, and edge is 1 for a fade from the centre and more for a harder rim.
	opacity, edge float32
	form          blobForm
}

// blobForm is how a blob's density runs from its centre to its rim.
type blobForm uint8

const (
	disc   blobForm = iota
	bubble          // densest at the rim
	halo            // fades far sooner than a disc
)

// listBlob adds a blob, to be sorted with the rest.
func (r *Renderer) listBlob(b blob) {
	if item, shows := r.keepBlob(b); shows {
		r.overlay.list(b.depth, item)
	}
}

// cutBlob adds a blob just behind all that has been cut.
func (r *Renderer) cutBlob(b blob) {
	if item, shows := r.keepBlob(b); shows {
		r.overlay.strips = append(r.overlay.strips, strip{item: uint32(item)})
	}
}

func (r *Renderer) keepBlob(b blob) (item int, shows bool) {
	// A speck too small to show is drawn larger and fainter, so that it does not twinkle.
	least := max(0.4*r.legibility.dot, 0.75)
	if b.rx < least {
		b.opacity, b.rx = b.opacity*(0.4+0.6*b.rx/least), least
	}
	if b.ry < least {
		b.ry = least
	}
	if b.depth < nearest/2 || !r.inView(b.x-b.rx, b.x+b.rx, b.depth) {
		return 0, false
	}
	r.overlay.blobs = append(r.overlay.blobs, b)
	return isBlob | (len(r.overlay.blobs) - 1), true
}

func (r *Renderer) drawBlob(b *blob) {
	perRow := 1 / b.ry
	for x, end := firstPixel(b.x-b.rx, r.img.W), firstPixel(b.x+b.rx, r.img.W); x < end; x++ {
		col := &r.columns[x]
		across := (float32(x) + 0.5 - b.x) / b.rx
		room := 1 - across*across
		if b.depth >= col.depth || room <= 0 {
			continue
		}
		r.drawGratesBehind(x, b.depth)
		column, half := r.img.Column(x), b.ry*sqrt(room)
		top, bottom := r.visibleRows(x, b.depth, b.z)
		for y, end := max(firstPixel(b.y-half, r.img.H), top), firstPixel(b.y+half, bottom); y < end; y++ {
			down := (float32(y) + 0.5 - b.y) * perRow
			inside := room - down*down
			density := clamp(inside*b.edge, 0, 1)
			switch b.form {
			case bubble:
				// The rim is a whole dot wide however small the bubble, and leaves the rest clear.
				density = clamp(2-inside/max(1.6*perRow*r.legibility.dot, 0.06), 0.04, 1)
			case halo:
				density *= inside * inside
			case disc:
			}
			column[y] = cells.Mix(column[y], b.color, int(density*b.opacity))
		}
	}
}

// listHalo makes the air glow round a moving light.
func (r *Renderer) listHalo(l *movingLight) {
	const size, opacity = 0.24, 105
	x, y, depth := r.view.project(l.point)
	if depth < 1 {
		return
	}
	radius := min(size/sqrt(l.falloff)*r.view.focalY/depth, r.view.h/4)
	strength := max(l.color.r, l.color.g, l.color.b, 0.01)
	r.listBlob(blob{
		x: x, y: y, depth: depth + 0.03, z: l.z, rx: radius / r.img.Aspect, ry: radius, form: halo, edge: 1,
		color: r.grade.apply(l.color.scale(1.2 / strength).pack(laneMax)), opacity: opacity * min(strength, depth-1, 1),
	})
}

func (r *Renderer) listParticle(p *scene.Particle) {
	at := pointOf(p.Point)
	x, y, depth := r.view.project(at)
	if depth < 2*nearest {
		return
	}
	// A speck that flies into the camera must not blot out the fight.
	radius := clamp(float(p.Size)/2*r.view.focalY/depth, 0, r.view.h/12)
	b := blob{x: x, y: y, depth: depth - 0.1, z: at.z, rx: radius / r.img.Aspect, ry: radius, opacity: float32(p.Color >> 24), edge: 2.5}
	if !r.inView(x-b.rx-1, x+b.rx+1, b.depth) {
		return
	}
	color := spread(uint32(p.Color))
	if p.Glows {
		b.color = r.grade.apply(color.scale(selfLit + 40))
	} else {
		lit := r.lightAt(at).atLeast(170)
		b.color = r.grade.apply(color.scale(int(lit>>greenLane&laneMax+lit>>redLane) / 2))
	}
	r.listBlob(b)
}

package raycast

import (
	"math"

	"ttyrant/world/scene"
)

const (
	// smallestMissile is the least height, in pixels, of what must be dodged.
	smallestMissile = 3
	shieldColor     = 0x58c8ff
	// Only the nearest figures, and those of some height in pixels, have shadows.
	mostShadowed, smallestShadowed = 24, 7
	// widestFigure is the most, in its own heights, that a figure is taken to span.
	widestFigure = 8
)

// leastLight is how well lit, of 256, each role is in the darkest corner.
func leastLight(role scene.Role) light {
	return [...]light{
		scene.Prop: 130, scene.Corpse: 110, scene.Pickup: 250, scene.Monster: 235, scene.Player: 235,
		scene.Missile: selfLit, scene.Effect: selfLit,
	}[role]
}

func airborne(role scene.Role) bool { return role == scene.Missile || role == scene.Effect }

// sortingDepth is the depth at which a billboard hides and is hidden.
func sortingDepth(role scene.Role, depth float32) float32 {
	if airborne(role) {
		// A burst on a wall or a body would otherwise be half inside it.
		return max(depth-0.35, nearest)
	}
	return depth
}

func (r *Renderer) listBillboard(i int) {
	b := &r.scene.Billboards[i]
	depth := vecOf(b.Vec).sub(r.view.eye.vec).dot(r.view.forward)
	if !b.Viewer && depth >= nearest && depth <= farthest && b.Height > 0 {
		r.overlay.list(sortingDepth(b.Role, depth), i)
	}
}

// cutBillboard lists what shows of a billboard. Those nearer must be cut first.
func (r *Renderer) cutBillboard(b *scene.Billboard) {
	at := pointOf(b.Point)
	x, y, depth := r.view.project(at)
	tall := float(b.Height) * r.view.focalY / depth
	// Bounded first by its height, so that a sprite behind a wall need not be decoded.
	reach := widestFigure / 2 * tall / r.img.Aspect
	f := figure{depth: sortingDepth(b.Role, depth), z: at.z, tint: b.Tint, shimmer: int(share(b.Shimmer) * 256)}
	if !r.inView(x-reach-1, x+reach+1, f.depth) {
		return
	}
	sprite := r.art.Sprite(b.Sprite)
	if sprite == nil {
		return
	}
	if b.Role == scene.Missile {
		tall = max(tall, smallestMissile)
	}
	if airborne(b.Role) {
		y += tall / 2
	}
	h := tall * float32(sprite.H) / float32(sprite.Stands)
	w := h * float32(sprite.W) / float32(sprite.H) / r.img.Aspect
	frame, mirrored := sprite.Frame(b.Picture, r.turned(b, at.vec))
	f.mirrored = mirrored
	f.place(r.img, frame, x-w/2, y-h, w, h)
	if r.hidden(&f) {
		return
	}

	f.shrink(&r.sizer)
	// A figure that fills the view whitens less, or automatic fire would strobe it.
	f.flash = int(share(b.Flash) * 190 * clamp(1.6-2*tall/r.view.h, 0.15, 1))
	r.lightFigure(&f, b.Role, at)
	if b.Shield > 0 {
		r.cutShield(&f, blob{x: x, y: y - tall/2, z: at.z}, tall, share(b.Shield))
	}
	r.cut(&f)
	grounded := b.Role == scene.Monster || b.Role == scene.Player || b.Role == scene.Pickup
	if grounded && tall >= smallestShadowed && f.shimmer == 0 && len(r.overlay.figures) <= mostShadowed {
		r.cutShadow(at.vec, min(float32(len(f.cutout.Posts))*f.texelW*0.45, tall*0.6/r.img.Aspect))
	}
}

// inView reports whether any column between two edges is open to a depth.
func (r *Renderer) inView(left, right, depth float32) bool {
	for x, end := firstPixel(left, r.img.W), firstPixel(right, r.img.W); x < end; x++ {
		if r.columns[x].depth > depth {
			return true
		}
	}
	return false
}

// turned is how far a billboard faces away from the camera, toward the picture's right.
func (r *Renderer) turned(b *scene.Billboard, at vec) float32 {
	facing, toCamera := vecOf(b.Facing.Unit()), r.view.eye.sub(at)
	return float32(math.Atan2(float64(-facing.dot(toCamera.right())), float64(facing.dot(toCamera))))
}

func (r *Renderer) lightFigure(f *figure, role scene.Role, at point) {
	scenery := role == scene.Prop || role == scene.Corpse
	switch {
	case role == scene.Prop && r.lettered():
		f.light, f.fog = 200*grey, r.stage.hazeAt(f.depth)
	case scenery:
		f.light, f.fog = r.scenery(r.lightAt(at.at(at.z+0.5), floorSurface).atLeast(leastLight(role))), r.stage.hazeAt(f.depth)
	case airborne(role):
		f.light, f.fog = leastLight(role)*grey, haze{keep: 256}
	case r.options.HighContrast, r.lettered():
		f.light, f.fog = 350*grey, haze{keep: 256}
	default:
		// What matters keeps its own hue under coloured light, and stands out of the fog.
		f.light = r.lightAt(at.at(at.z+0.5), floorSurface).mix(250*grey, 150).atLeast(leastLight(role))
		f.fog = r.stage.hazeAt(f.depth / 2)
		f.fog.near = 0
	}
}

// cutShadow grounds a figure with a dark spot, of a half width in pixels, on the floor beneath it, unless that glows.
func (r *Renderer) cutShadow(at vec, halfWidth float32) {
	under := r.stage.at(at.tile())
	drop := r.view.eye.z - under.floor
	if under.glow != (rgb{}) || drop <= 0 {
		return
	}
	x, y, depth := r.view.project(at.at(under.floor))
	r.cutBlob(blob{
		x: x, y: y, depth: depth + 0.02, z: under.floor, rx: halfWidth, ry: halfWidth * r.img.Aspect * min(drop/depth*1.2, 0.4),
		opacity: 150, edge: 1.6,
	})
}

func (r *Renderer) cutShield(f *figure, b blob, tall, strength float32) {
	b.depth, b.ry, b.rx = f.depth-0.01, tall*0.66, tall*0.6/r.img.Aspect
	b.color, b.form = r.grade.apply(spread(shieldColor)), bubble
	b.opacity = strength * (200 + 25*sin(float32(r.scene.Tick%3600)*0.1))
	r.cutBlob(b)
}

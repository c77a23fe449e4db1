package raycast

import (
	"math"

	"ttyrant/world/scene"
)

const (
	shieldColor = 0x58c8ff
	// Only the nearest figures, and those of some height in dots, have shadows.
	mostShadowed, smallestShadowed = 48, 7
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

func alive(role scene.Role) bool { return role == scene.Monster || role == scene.Player }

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
	trueTall := float(b.Height) * r.view.focalY / depth
	tall := r.legibility.enlarged(b, trueTall)
	// Bounded first by its height, so that a sprite behind a wall need not be decoded.
	reach := widestFigure / 2 * tall / r.img.Aspect
	f := figure{depth: sortingDepth(b.Role, depth), z: at.z, tint: b.Tint, shimmer: int(share(b.Shimmer) * 256)}
	if !r.inView(x-reach-1, x+reach+1, f.depth) {
		return
	}
	sprite := r.art.Sprite(b.Sprite, r.legibility.detail)
	if sprite == nil {
		return
	}
	if airborne(b.Role) {
		y += tall / 2
	} else {
		y += (tall - trueTall) / 2
	}
	h := tall * float32(sprite.H) / float32(sprite.Stands)
	w := h * float32(sprite.W) / float32(sprite.H) / r.img.Aspect
	frame, mirrored := sprite.Frame(b.Picture, r.turned(b, at.vec))
	f.mirrored = mirrored
	if alive(b.Role) && !frame.Bounds.Empty() {
		w *= r.legibility.widening(h*float32(frame.Bounds.Dx())/float32(frame.H), r.view.focalY/depth)
	}
	f.place(r.img, frame, x-w/2, y-h, w, h)
	if r.hidden(&f) {
		return
	}

	smallness := r.legibility.smallness(tall)
	// Limbs finer than half a dot would be lost in their outline.
	f.shrink(&r.sizer, max(smallness*r.legibility.dot/2, 1))
	// A figure that fills the view whitens less, or automatic fire would strobe it.
	f.flash = int(share(b.Flash) * 190 * clamp(1.6-2*tall/r.view.h, 0.15, 1))
	emphasis := r.legibility.emphasisOf(b)
	f.vivid = int(float32(emphasis.vivid) * smallness)
	f.dimmed = emphasis.dimmed
	r.lightFigure(&f, b.Role, at)
	if b.Role == scene.Missile && !b.Harmless {
		r.cutCore(&f, x, y-tall/2, tall)
	}
	if b.Shield > 0 {
		r.cutShield(&f, blob{x: x, y: y - tall/2, z: at.z}, tall, share(b.Shield))
	}
	r.cut(&f)
	r.cutOutline(&f, emphasis.outline, tall)
	grounded := alive(b.Role) || b.Role == scene.Pickup
	if grounded && tall >= smallestShadowed*r.legibility.dot && f.shimmer == 0 && len(r.overlay.figures) <= mostShadowed {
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
	switch {
	case role == scene.Prop && r.lettered():
		f.light, f.fog = 200*grey, r.stage.hazeAt(f.depth)
	case role == scene.Prop, role == scene.Corpse:
		f.light, f.fog = r.scenery(r.lightAt(at.at(at.z+0.5)).atLeast(leastLight(role))), r.stage.hazeAt(f.depth)
	case airborne(role):
		f.light, f.fog = leastLight(role)*grey, haze{keep: 256}
	case r.options.HighContrast, r.lettered():
		f.light, f.fog = 350*grey, haze{keep: 256}
	default:
		// What matters keeps its own hue under coloured light, and stands out of the fog.
		f.light = r.lightAt(at.at(at.z+0.5)).mix(250*grey, 150).atLeast(leastLight(role)).mix(selfLit*grey, f.vivid)
		f.fog = r.stage.hazeAt(f.depth / 2 * float32(256-f.vivid) / 256)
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

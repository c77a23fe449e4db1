package raycast

import (
	"ttyrant/frontend/art"
	"ttyrant/frontend/cells"
)

// storey is the height, in tiles, that a wall texture covers.
const storey = 1.5

// untextured stands in for a texture that a level leaves out.
const untextured art.Texel = 0x606060

// face is where a ray meets something upright.
type face struct {
	// texture covers one storey up from the height base, and upper repeats above and below that.
	texture, upper *art.Texture
	base           float32
	at, normal     vec
	depth          float32
	// gap is that of the tile before the face.
	gap
	// along runs from 0 to 1 across the tile, and from right to left if flipped.
	along   float32
	flipped bool
	// slant is 1 when seen square on, and grows as the ray grazes it.
	slant      float32
	seeThrough bool
	// dim gives it a riser's share of the light.
	dim bool
	// If onPatch is set, the face is lit as this surface of tile x, y. If not, it takes the light of the floor before it.
	onPatch bool
	surface surface
	x, y    int
}

// drawFace draws rows top up to bottom of a face.
func (r *Renderer) drawFace(x int, f *face, top, bottom int) {
	if top >= bottom {
		return
	}
	head, foot := top, bottom
	if f.upper != f.texture {
		scale := r.view.focalY / f.depth
		head = min(max(r.view.rowAt(f.base+storey, scale), top), bottom)
		foot = min(max(r.view.rowAt(f.base, scale), top), bottom)
		r.fetchFace(f, f.upper, top, head)
		r.fetchFace(f, f.upper, foot, bottom)
	}
	r.fetchFace(f, f.texture, head, foot)

	column := r.img.Column(x)
	if !f.seeThrough {
		r.shadeFace(column, f, top, bottom)
		return
	}
	r.shadeFace(r.shaded, f, top, bottom)
	r.legibility.dim(r.shaded[top:bottom])
	for y := top; y < bottom; y++ {
		if t := r.texels[y]; t != art.Invisible {
			column[y] = blend(column[y], r.shaded[y], t)
		}
	}
}

// fetchFace reads the texels of rows top up to bottom into the same rows of r.texels.
func (r *Renderer) fetchFace(f *face, texture *art.Texture, top, bottom int) {
	texels := r.texels[top:bottom]
	if texture == nil || len(texels) == 0 {
		fill(texels, untextured)
		return
	}
	tilesPerRow := f.depth / r.view.focalY
	tilesPerColumn := f.depth / r.view.focalX * f.slant
	// A grazing wall gets a finer mip-map than its slant calls for: it flickers a little, but stays sharp.
	bitmap := texture.At(r.scene.Tick).For(clamp(0.55*tilesPerColumn, tilesPerRow, 1e3) * r.legibility.texelSpan())
	u := min(max(int(f.along*float32(bitmap.W)), 0), bitmap.W-1)
	if f.flipped {
		u = bitmap.W - 1 - u
	}
	source, height := bitmap.Column(u), uint64(bitmap.H)
	z := r.view.eye.z + (r.view.horizon-float32(top)-0.5)*tilesPerRow
	v, step := wrapped((f.base-z)/storey), wrapped(tilesPerRow/storey)
	for i := range texels {
		texels[i] = source[uint64(v)*height>>32]
		v += step
	}
}

// wrapped returns the fraction of v in 32 bits, so that sums wrap as a texture does.
func wrapped(v float32) uint32 { return uint32(int64(v * (1 << 32))) }

func fill[T any](s []T, v T) {
	for i := range s {
		s[i] = v
	}
}

// shadeFace lights rows top up to bottom of r.texels into dst, a stretch at a time from one knot down to the next.
func (r *Renderer) shadeFace(dst []cells.Color, f *face, top, bottom int) {
	baked, heights := r.fixedLightOn(f), knotHeights(f.gap)
	fog, scale := r.stage.hazeAt(f.depth), r.view.focalY/f.depth
	// origin is the row at which z is 0, measured from the centres of pixels.
	origin := r.view.horizon + r.view.eye.z*scale - 0.5
	var moving light
	if len(r.lights) > 0 {
		moving = r.movingLightAt(f.at.at((origin-float32(top))/scale), f.normal.at(0))
	}
	for knot := knots - 1; top < bottom; knot-- {
		above, below := origin-heights[knot]*scale, origin-heights[knot-1]*scale
		end := bottom
		if knot > 1 {
			end = firstPixel(below+0.5, bottom)
		}
		if end <= top {
			continue
		}
		high, low := baked.at(knot), baked.at(knot-1)
		if f.dim {
			high, low = high.scale(riserLight), low.scale(riserLight)
		}
		perRow := 256 / (below - above + 1e-6)
		from := high.mix(low, int(clamp((float32(top)-above)*perRow, 0, 256))) + moving
		if len(r.lights) > 0 {
			moving = r.movingLightAt(f.at.at((origin-float32(end))/scale), f.normal.at(0))
		}
		to := high.mix(low, int(clamp((float32(end)-above)*perRow, 0, 256))) + moving
		r.grade.shade(dst[top:], 1, r.texels[top:end], r.scenery(from), r.scenery(to), fog)
		top = end
	}
}

// fixedLightOn returns the baked light up a face.
func (r *Renderer) fixedLightOn(f *face) upright {
	if f.onPatch {
		return r.stage.patch(f.x, f.y, f.surface).upright(f.along)
	}
	// A door or a grate takes the light of the next tile's floor, a little darker at the head and the foot.
	const least, atEnds = 150, 190
	centre := centreOf(f.at.tile())
	before := centre.add(f.at.sub(centre).scale(0.2)).add(f.normal.scale(0.7))
	l := r.stage.planeLight(before, floorSurface).atLeast(least)
	r.panelLight = [knots]light{l.scale(atEnds), l, l, l, l.scale(atEnds)}
	return upright{left: &r.panelLight, right: &r.panelLight}
}

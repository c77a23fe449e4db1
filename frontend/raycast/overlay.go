package raycast

import (
	"math"
	"slices"
)

// overlay is everything that stands between the camera and the level: figures
// (sprites) and blobs. It is listed front to back, so that a crowd costs only
// what shows of it, and then drawn back to front, so that edges blend.
type overlay struct {
	figures []figure
	blobs   []blob
	// order holds a depth in the high half, and in the low an index into
	// the scene's billboards, or into blobs with isBlob set.
	order  []uint64
	strips []strip
	// shadedPost is the column of a figure that the scratch buffers hold.
	shadedPost struct {
		figure *figure
		post   int
	}
}

const isBlob = 1 << 31

// strip is what shows of a figure in one column, or else a whole blob.
type strip struct {
	item                 uint32
	x, post, top, bottom int32
}

func (o *overlay) reset(width int) {
	const room = 1024
	o.figures, o.blobs = slices.Grow(o.figures[:0], room/4), slices.Grow(o.blobs[:0], room)
	o.order, o.strips = slices.Grow(o.order[:0], room), slices.Grow(o.strips[:0], room+8*width)
	o.shadedPost.figure = nil
}

func (o *overlay) list(depth float32, item int) {
	// Positive floats sort as their bits do.
	o.order = append(o.order, uint64(math.Float32bits(depth))<<32|uint64(item))
}

func (r *Renderer) drawOverlay() {
	o := &r.overlay
	o.reset(r.img.W)
	for i := range r.scene.Billboards {
		r.listBillboard(i)
	}
	for i := range r.scene.Particles {
		r.listParticle(&r.scene.Particles[i])
	}
	for i := range r.scene.Beams {
		r.listBeam(&r.scene.Beams[i])
	}
	for i := range r.lights {
		r.listHalo(&r.lights[i])
	}
	slices.Sort(o.order)
	for _, key := range o.order {
		if item := uint32(key); item&isBlob != 0 {
			o.strips = append(o.strips, strip{item: item})
		} else {
			r.cutBillboard(&r.scene.Billboards[item])
		}
	}
	for _, s := range slices.Backward(o.strips) {
		if s.item&isBlob != 0 {
			r.drawBlob(&o.blobs[s.item&^isBlob])
			continue
		}
		f := &o.figures[s.item]
		r.drawGratesBehind(int(s.x), f.depth)
		r.drawStrip(f, s)
	}
	for x := range r.columns {
		r.drawGratesBehind(x, 0)
	}
}

// hidden reports whether walls and nearer figures hide all of a figure's bounds.
func (r *Renderer) hidden(f *figure) bool {
	for x := f.bounds.Min.X; x < f.bounds.Max.X; x++ {
		if col := &r.columns[x]; f.depth < col.depth && (f.bounds.Min.Y < col.coverTop || f.bounds.Max.Y > col.coverBottom) {
			return false
		}
	}
	return true
}

// cut lists the strips of a figure that no wall or nearer figure hides.
func (r *Renderer) cut(f *figure) {
	item := uint32(len(r.overlay.figures))
	r.overlay.figures = append(r.overlay.figures, *f)
	for x := f.bounds.Min.X; x < f.bounds.Max.X; x++ {
		col := &r.columns[x]
		if f.depth >= col.depth {
			continue
		}
		s, shows := f.stripAt(x)
		top, bottom := r.visibleRows(x, f.depth, f.z)
		top, bottom = max(top, int(s.top)), min(bottom, int(s.bottom))
		if top >= col.coverTop && top < col.coverBottom {
			top = col.coverBottom
		}
		if bottom > col.coverTop && bottom <= col.coverBottom {
			bottom = col.coverTop
		}
		if !shows || top >= bottom {
			continue
		}
		s.item, s.top, s.bottom = item, int32(top), int32(bottom)
		r.overlay.strips = append(r.overlay.strips, s)
		if f.shimmer == 0 && f.flatOpacity == 0 {
			post := &f.cutout.Posts[s.post]
			col.cover(f.rowsOf(post.SolidTop, post.SolidBottom))
		}
	}
}

// cover notes that rows top up to bottom are hidden. Of two runs that do not touch, it keeps the longer.
func (c *column) cover(top, bottom int) {
	switch {
	case top >= bottom:
	case top <= c.coverBottom && bottom >= c.coverTop:
		c.coverTop, c.coverBottom = min(top, c.coverTop), max(bottom, c.coverBottom)
	case bottom-top > c.coverBottom-c.coverTop:
		c.coverTop, c.coverBottom = top, bottom
	}
}

// drawGratesBehind draws the grates of column x that are deeper than depth.
func (r *Renderer) drawGratesBehind(x int, depth float32) {
	for col := &r.columns[x]; col.nGrates > 0 && col.grates[col.nGrates-1].depth > depth; col.nGrates-- {
		g := &col.grates[col.nGrates-1]
		r.drawFace(x, &g.face, g.top, g.bottom)
		r.overlay.shadedPost.figure = nil
	}
}

package raycast

import "slices"

// maxSpan is the most columns that a row waits for before it is drawn, which
// keeps the pixels being written in the processor's nearest cache.
const maxSpan = 64

// rows gathers floors and ceilings. Along a row the depth is constant, and with
// it the fog, the mip-map and the step through the texture, so planes are drawn
// by rows though they are found by columns.
type rows struct {
	// starts holds the column at which each row's open run began.
	starts []int
	// open says whose those runs are, from the top of the image down.
	open []claim
	// fromTop and fromBottom are the claims on the column being cast, each from its end inward.
	fromTop, fromBottom []claim
}

// claim gives a plane the rows of one column from the claim above down to bottom.
type claim struct {
	bottom int
	plane  planeID
}

func (r *rows) reset(height int) {
	r.starts = resized(r.starts, height)
	clear(r.starts)
	r.open = append(slices.Grow(r.open[:0], height), claim{height, noPlane})
	r.fromTop = slices.Grow(r.fromTop[:0], height)
	r.fromBottom = slices.Grow(r.fromBottom[:0], height)
}

// endColumn draws the runs that column x has ended, by giving their rows to another plane.
func (r *Renderer) endColumn(x int) {
	rows := &r.rows
	claims := rows.fromTop
	for _, c := range slices.Backward(rows.fromBottom) {
		claims = append(claims, c)
	}
	y, open := 0, rows.open
	for _, c := range claims {
		for y < c.bottom {
			end := min(c.bottom, open[0].bottom)
			if open[0].plane != c.plane {
				r.drawRows(y, end, x, open[0].plane)
			}
			if end == open[0].bottom {
				open = open[1:]
			}
			y = end
		}
	}
	rows.open, rows.fromTop, rows.fromBottom = claims, rows.open[:0], rows.fromBottom[:0]
}

// drawOpenRuns draws every open run up to column end.
func (r *Renderer) drawOpenRuns(end int) {
	top := 0
	for _, c := range r.rows.open {
		r.drawRows(top, c.bottom, end, c.plane)
		top = c.bottom
	}
}

// drawRows draws the open runs of rows top up to bottom as far as column end, where their next runs start.
func (r *Renderer) drawRows(top, bottom, end int, id planeID) {
	for y := top; y < bottom; y++ {
		if start := r.rows.starts[y]; id != noPlane && start < end {
			r.drawRun(&r.stage.planes[id], y, start, end)
		}
		r.rows.starts[y] = end
	}
}

// drawRun draws columns start up to end of a plane in row y.
func (r *Renderer) drawRun(p *plane, y, start, end int) {
	v, z := &r.view, p.z()
	rise := abs(z-v.eye.z) + 1e-6
	depth := clamp(rise*v.focalY/abs(float32(y)+0.5-v.horizon), 0, farthest)
	tilesPerPixel := depth / v.focalX
	at, step := v.eye.add(v.ray(start).scale(depth)), v.forward.right().scale(tilesPerPixel)

	texels := r.texels[:end-start]
	if p.texture == nil {
		fill(texels, untextured)
	} else {
		// A row is deeper than its pixels are wide; the mip-map is a compromise.
		bitmap := p.texture.At(r.scene.Tick).For(depth / v.focalY * sqrt(0.8+0.6*depth/rise) * r.legibility.texelSpan())
		source, w, h := bitmap.Pix, uint64(bitmap.W), uint64(bitmap.H)
		s, t, ds, dt := wrapped(at.x), wrapped(at.y), wrapped(step.x), wrapped(step.y)
		for i := range texels {
			texels[i] = source[uint64(s)*w>>32*h+uint64(t)*h>>32]
			s, t = s+ds, t+dt
		}
	}

	// Light is looked up two or three times a tile.
	piece, fog := int(clamp(0.4/tilesPerPixel, 8, maxSpan)), r.stage.hazeAt(depth)
	from := r.lightOnPlane(at.at(z), p.surface)
	for done := 0; done < len(texels); done += piece {
		next, to := min(done+piece, len(texels)), from
		if next-done > 2 {
			// The pixel past the run's end may be inside a wall, so the last one stands in for it.
			along := float32(min(next, len(texels)-1))
			to = r.lightOnPlane(at.add(step.scale(along)).at(z), p.surface)
		}
		r.grade.shade(r.img.Pix[(start+done)*r.img.H+y:], r.img.H, texels[done:next], from, to, fog)
		from = to
	}
}

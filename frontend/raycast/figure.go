package raycast

import (
	"image"

	c "ttyrant/components"
	"ttyrant/frontend/art"
	"ttyrant/frontend/cells"
)

// figure is one frame of a sprite, placed and lit.
type figure struct {
	cutout *art.Cutout
	// left and top are the frame's corner in the image; texelW and texelH a texel's size there.
	left, top, texelW, texelH float32
	// bounds holds its pixels. The blur of a mip-map stops there, so that feet and head stay true.
	bounds image.Rectangle
	depth  float32
	// z is the height of the point that it stands on or is centred on.
	z        float32
	mirrored bool

	light light
	fog   haze
	tint  c.Color
	// flash whitens it and shimmer fades it, each out of 256.
	flash, shimmer int
	// vivid and dimmed are as in [emphasis].
	vivid  int
	dimmed bool
	// An outline is drawn in one flat colour, at an opacity out of 256. Other figures have none.
	flat        cells.Color
	flatOpacity int
}

// place shows a frame in a rectangle of an image.
func (f *figure) place(img *cells.Image, frame *art.Cutout, left, top, w, h float32) {
	f.cutout, f.left, f.top, f.texelW, f.texelH = frame, left, top, w/float32(frame.W), h/float32(frame.H)
	from, to := frame.Bounds.Min, frame.Bounds.Max
	if f.mirrored {
		from.X, to.X = frame.W-to.X, frame.W-from.X
	}
	f.bounds.Min = image.Pt(firstPixel(left+float32(from.X)*f.texelW, img.W), f.rowOf(uint16(from.Y), img.H))
	f.bounds.Max = image.Pt(firstPixel(left+float32(to.X)*f.texelW, img.W), f.rowOf(uint16(to.Y), img.H))
}

// shrink swaps the frame for the mip-map that suits its size in the image, with texels of so many pixels.
func (f *figure) shrink(sizer *art.Sizer, texelSpan float32) {
	w, h := f.texelW*float32(f.cutout.W), f.texelH*float32(f.cutout.H)
	f.cutout = sizer.For(f.cutout, h/texelSpan)
	f.texelW, f.texelH = w/float32(f.cutout.W), h/float32(f.cutout.H)
}

// rowOf is the first row of the image at or below a row of texels.
func (f *figure) rowOf(texel uint16, height int) int {
	return firstPixel(f.top+float32(texel)*f.texelH, height)
}

// rowsOf returns the rows of the image that show some rows of texels.
func (f *figure) rowsOf(from, to uint16) (top, bottom int) {
	return max(f.rowOf(from, f.bounds.Max.Y), f.bounds.Min.Y), f.rowOf(to, f.bounds.Max.Y)
}

// stripAt returns the figure's part of column x.
func (f *figure) stripAt(x int) (s strip, shows bool) {
	u := int((float32(x) + 0.5 - f.left) / f.texelW)
	if f.mirrored {
		u = f.cutout.W - 1 - u
	}
	u -= f.cutout.Bounds.Min.X
	if u < 0 || u >= len(f.cutout.Posts) {
		return s, false
	}
	post := &f.cutout.Posts[u]
	top, bottom := f.rowsOf(post.Top, post.Bottom)
	s = strip{x: int32(x), post: int32(u), top: int32(top), bottom: int32(bottom)}
	return s, s.top < s.bottom
}

func (r *Renderer) drawStrip(f *figure, s strip) {
	post := f.cutout.Posts[s.post]
	n := int(post.Bottom - post.Top)
	// A magnified figure shows one post in several columns, and lights it once.
	if last := &r.overlay.shadedPost; last.figure != f || last.post != int(s.post) {
		last.figure, last.post = f, int(s.post)
		r.reserve(n)
		texels := f.cutout.Read(post, r.texels)
		if f.flatOpacity == 0 {
			r.shadePost(f, texels)
		}
	}
	texels, shaded := r.texels[:n], r.shaded[:n]
	column := r.img.Column(int(s.x))[s.top:s.bottom]
	step := (1 << 16) / f.texelH
	at, by := max(int((float32(s.top)+0.5-f.top)*step)-int(post.Top)<<16, 0), int(step)
	if f.flatOpacity > 0 {
		for y := range column {
			if texels[min(at>>16, n-1)] != art.Invisible {
				column[y] = cells.Mix(column[y], f.flat, f.flatOpacity)
			}
			at += by
		}
		return
	}
	if f.shimmer > 0 {
		r.drawShimmer(f, s, n, at, by)
		return
	}
	for y := range column {
		if i := min(at>>16, n-1); texels[i] != art.Invisible {
			column[y] = blend(column[y], shaded[i], texels[i])
		}
		at += by
	}
}

// shadePost lights a column of a figure into r.shaded.
func (r *Renderer) shadePost(f *figure, texels []art.Texel) {
	f.recolour(texels)
	r.grade.shade(r.shaded, 1, texels, f.light, f.light, f.fog)
	if f.dimmed {
		r.legibility.dim(r.shaded[:len(texels)])
	}
}

// drawShimmer draws a strip as ripples in what is behind it. What glows still shows.
func (r *Renderer) drawShimmer(f *figure, s strip, n, at, by int) {
	column := r.img.Column(int(s.x))
	wavelength := max(f.cutout.H/6, 3)
	for y := int(s.top); y < int(s.bottom); y++ {
		i := min(at>>16, n-1)
		at += by
		t := r.texels[i]
		if t == art.Invisible {
			continue
		}
		phase := (i+int(s.post)/2)*256/wavelength + int(r.scene.Tick)*9
		ripple := max(phase&0xff, 255-phase&0xff) - 128
		behind := column[min(y+ripple*(r.img.H/50+1)>>6, len(column)-1)]
		hidden := cells.Mix(behind, r.shaded[i], 20+ripple+7*int(t.Glow()))
		column[y] = blend(column[y], cells.Mix(r.shaded[i], hidden, f.shimmer), t)
	}
}

// recolour applies the figure's tint, emphasis and flash.
func (f *figure) recolour(texels []art.Texel) {
	const white = 0xffffff
	tint, tinting := cells.Color(f.tint)&white, int(f.tint>>24)
	if tinting == 0 && f.vivid == 0 && f.flash == 0 {
		return
	}
	for i, t := range texels {
		if t == art.Invisible {
			continue
		}
		color := t.Color()
		if tinting > 0 && !t.Untinted() {
			// Mid tones take the tint itself, and highlights stay pale.
			luma := color.Luma()
			tinted := cells.Mix(cells.Mix(0, tint, min(luma*3/2, 256)), white, max(luma-180, 0)*2)
			color = cells.Mix(color, tinted, tinting)
		}
		if f.vivid > 0 {
			color = vivid(color, f.vivid)
		} else if f.vivid < 0 {
			color = drained(color, -f.vivid)
		}
		texels[i] = t.WithColor(cells.Mix(color, white, f.flash))
	}
}

package main

import (
	"image"
	"image/color"
	"math"
	"slices"

	"ttyrant/world/assets"
)

// camera maps pixels to rays. Pixel (0, 0) looks at the model's origin.
type camera struct {
	// scale is pixels a tile; in perspective, at a depth of one tile.
	scale float64
	// perspective puts the eye at the origin. Without it, rays are parallel.
	perspective bool
	// squash scales heights.
	squash float64
}

func (c camera) ray(x, y float64) ray {
	if c.perspective {
		return ray{dir: vec{x, -y, -c.scale}.unit()}
	}
	return ray{vec{x / c.scale, -y / c.scale / c.squash, 4}, vec{0, 0, -1}}
}

// bounds is a rectangle of pixels that holds all of a model.
func (c camera) bounds(m *model) image.Rectangle {
	if c.perspective {
		return handFrame
	}
	var all image.Rectangle
	include := func(at vec, r float64) {
		x, y, n := int(at.x*c.scale), int(-at.y*c.scale*c.squash), int(r*c.scale)+2
		all = all.Union(image.Rect(x-n, y-n, x+n, y+n))
	}
	for _, p := range m.parts {
		if p.effect == joins {
			include(p.centre, p.radius+p.blend)
		}
	}
	for _, f := range m.flames {
		include(f.a, f.ra*(1+f.ragged))
		include(f.b, f.ra*(1+f.ragged))
	}
	return all
}

// oversample is the number of rays along each side of a pixel.
const oversample = 2

// render draws a model. Edges are hard unless translucent is set.
func render(m *model, c camera, translucent bool) *image.NRGBA {
	img := image.NewNRGBA(c.bounds(m))
	area := img.Rect
	width := area.Dx() * oversample
	samples := traceAll(m, c, area)
	ink(samples, width)
	for y := range area.Dy() {
		for x := range area.Dx() {
			var sum sample
			for i := range oversample * oversample {
				s := samples[(y*oversample+i/oversample)*width+x*oversample+i%oversample]
				weight := s.cover / (oversample * oversample)
				sum.color = sum.color.step(expose(s.color), weight)
				sum.glow += s.glow * weight
				sum.untinted += s.untinted * weight
				sum.cover += weight
			}
			img.SetNRGBA(area.Min.X+x, area.Min.Y+y, sum.pixel(translucent))
		}
	}
	return img
}

// traceAll works in small tiles, each of which tests only the parts near it.
func traceAll(m *model, c camera, area image.Rectangle) []sample {
	t := tracer{model: m}
	for i := range m.parts {
		t.all = append(t.all, &m.parts[i])
	}
	const tile = 4 * oversample
	width, height := area.Dx()*oversample, area.Dy()*oversample
	rayAt := func(x, y int) ray {
		return c.ray(float64(area.Min.X)+(float64(x)+.5)/oversample, float64(area.Min.Y)+(float64(y)+.5)/oversample)
	}
	samples := make([]sample, width*height)
	for top := 0; top < height; top += tile {
		for left := 0; left < width; left += tile {
			t.tile = t.all.near(rayAt(left+tile/2, top+tile/2), .08+3/c.scale/c.squash, t.tile[:0])
			for y := top; y < min(top+tile, height); y++ {
				for x := left; x < min(left+tile, width); x++ {
					samples[y*width+x] = t.trace(rayAt(x, y))
				}
			}
		}
	}
	return samples
}

// ink darkens a surface where a nearer one crosses it, so that limbs stand out from the body.
func ink(samples []sample, width int) {
	for i := range samples {
		s := &samples[i]
		for _, j := range [4]int{i - 1, i + 1, i - width, i + width} {
			if j >= 0 && j < len(samples) && s.glow < .5 && s.depth-samples[j].depth > .05 {
				s.color = s.color.times(.2)
				break
			}
		}
	}
}

// contour draws a dark line round all that does not glow, so that grey metal shows against a grey floor.
func contour(img *image.NRGBA) {
	const width = 3
	solid := *img
	solid.Pix = slices.Clone(img.Pix)
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			for _, d := range [...]image.Point{{X: width}, {X: -width}, {Y: width}, {Y: -width}, {X: 2, Y: 2}, {X: -2, Y: 2}} {
				beside := solid.NRGBAAt(x+d.X, y+d.Y).A
				if solid.NRGBAAt(x, y).A == 0 && beside != 0 && beside != assets.GlowAlpha {
					img.SetNRGBA(x, y, color.NRGBA{R: 14, G: 10, B: 16, A: 255})
				}
			}
		}
	}
}

// expose brings light that is too bright into range, and keeps most of its hue.
func expose(c vec) vec {
	c = c.times(math.Pow(max(c.x, c.y, c.z, 1), -.25))
	return vec{saturate(c.x), saturate(c.y), saturate(c.z)}
}

// pixel converts a sum of samples that are weighted by their cover.
func (s sample) pixel(translucent bool) color.NRGBA {
	const alphaSteps = 4
	alpha := math.Round(s.cover)
	if translucent {
		alpha = math.Round(s.cover*alphaSteps) / alphaSteps
	}
	if alpha == 0 {
		return color.NRGBA{}
	}
	c := s.color.times(1 / s.cover)
	out := color.NRGBA{R: toDisplay(c.x), G: toDisplay(c.y), B: toDisplay(c.z), A: uint8(alpha * 255)}
	switch {
	case alpha < 1:
	case s.glow >= s.cover*.45:
		out.A = assets.GlowAlpha
	case s.untinted >= s.cover/2:
		out.A = assets.UntintedAlpha
	}
	return out
}

// visible is the smallest rectangle that holds all that is drawn in an image.
func visible(img image.Image) image.Rectangle {
	var box image.Rectangle
	area := img.Bounds()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if _, _, _, a := img.At(x, y).RGBA(); a > 0 {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

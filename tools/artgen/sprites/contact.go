package main

import (
	"image"
	"image/color"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"ttyrant/tools/artgen/contact"
)

const (
	contactGap  = 8
	labelHeight = 16
)

// writeContactSheet shows the chief frames of sprites, each followed by its idle frame at the sizes a terminal gives it.
func writeContactSheet(path, dir string, m manifest, designs []design) error {
	var cards []image.Image
	for _, d := range designs {
		e := m.Sprites[d.name]
		frames, err := e.readFrames(dir)
		if err != nil {
			return err
		}
		cards = append(cards, card(d, e, frames))
	}
	layout := contact.Layout{Width: 1500, Backdrop: color.NRGBA{R: 38, G: 34, B: 42, A: 255}}
	return layout.Write(path, cards)
}

// card is one sprite's labelled strip of pictures.
func card(d design, e entry, frames []*image.Paletted) *image.NRGBA {
	var pictures []image.Image
	for _, i := range chiefFrames(d, e) {
		pictures = append(pictures, enlarge(frames[i], 1))
	}
	// Pixels a tile at 5 tiles away, or pixels a frame in hand, on 200x50 and on 80x24.
	sizes := []float64{17 / d.scale, 10 / d.scale}
	if d.anchor == inHand {
		sizes = []float64{47.0 / 240, 22.0 / 240}
	}
	for _, k := range sizes {
		pictures = append(pictures, enlarge(shrink(frames[0], k), int(.6/k)))
	}
	width, height := contactGap, 0
	for _, p := range pictures {
		width, height = width+p.Bounds().Dx()+contactGap, max(height, p.Bounds().Dy())
	}
	face := basicfont.Face7x13
	c := image.NewNRGBA(image.Rect(0, 0, max(width, len(d.name)*face.Advance+2*contactGap), height+labelHeight+contactGap))
	label := font.Drawer{Dst: c, Src: image.White, Face: face, Dot: fixed.P(contactGap, face.Height)}
	label.DrawString(d.name)
	x := contactGap
	for _, p := range pictures {
		size := p.Bounds().Size()
		draw.Draw(c, image.Rect(x, labelHeight+height-size.Y, x+size.X, labelHeight+height), p, image.Point{}, draw.Over)
		x += size.X + contactGap
	}
	return c
}

// chiefFrames picks the frames that say most about each animation.
func chiefFrames(d design, e entry) []int {
	var picks []int
	for _, c := range d.clips {
		first := e.animation(c.action).First
		middle, last := first+c.frames/2, first+c.frames-1
		switch {
		case c.action == walk:
			picks = append(picks, first+c.frames+1)
		case c.action == windup, c.action == die:
			picks = append(picks, last)
		case c.action == reload:
			picks = append(picks, middle)
		case c.action == pain:
		case d.effect && c.frames > 4:
			picks = append(picks, first+1, middle, last-1)
		default:
			picks = append(picks, first)
		}
	}
	return picks
}

// shrink scales an image down by a factor.
func shrink(img image.Image, k float64) *image.NRGBA {
	size := img.Bounds().Size()
	out := image.NewNRGBA(image.Rect(0, 0, int(float64(size.X)*k+.5), int(float64(size.Y)*k+.5)))
	draw.CatmullRom.Scale(out, out.Rect, img, img.Bounds(), draw.Src, nil)
	return out
}

// enlarge crops an image to what is drawn and scales it up in square pixels.
func enlarge(img image.Image, zoom int) image.Image {
	box := visible(img)
	out := image.NewNRGBA(image.Rectangle{Max: box.Size().Mul(zoom)})
	draw.NearestNeighbor.Scale(out, out.Rect, img, box, draw.Src, nil)
	return out
}

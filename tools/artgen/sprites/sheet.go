package main

import (
	"image"
	"math"
	"runtime"

	"golang.org/x/sync/errgroup"

	"ttyrant/tools/artgen/palette"
)

// action names an animation, as its key in sprites.toml.
type action string

const (
	idle   action = "idle"
	walk   action = "walk"
	windup action = "windup"
	attack action = "attack"
	reload action = "reload"
	pain   action = "pain"
	die    action = "die"
)

// pose is one moment of an action.
type pose struct {
	action        action
	frame, frames int
}

// phase runs from 0 up to, but not including, 1: for loops.
func (p pose) phase() float64 { return float64(p.frame) / float64(p.frames) }

// progress is 1 on the last frame: for actions that play once.
func (p pose) progress() float64 { return float64(p.frame+1) / float64(p.frames) }

// swing is the sine of the phase.
func (p pose) swing() float64 { return math.Sin(p.phase() * turn) }

// during is the progress of the given action, and 0 in any other.
func (p pose) during(a action) float64 {
	if p.action != a {
		return 0
	}
	return p.progress()
}

// clip is an animation to be drawn.
type clip struct {
	action          action
	frames, facings int
}

// anchor says where a figure sits in its frame.
type anchor int

const (
	grounded anchor = iota // resting on the bottom edge
	centred                // missiles and effects
	inHand                 // in perspective, in handFrame
)

// design is everything needed to draw one sprite.
type design struct {
	name   string
	anchor anchor
	scale  float64 // pixels a tile
	clips  []clip
	draw   func(pen, pose)
	// effect makes it translucent and wholly self-lit.
	effect bool
}

const (
	pixelsPerTile = 128
	// lookDown tips grounded figures toward the viewer, so that tops and corpses show.
	lookDown     = .16
	sheetColumns = 5
)

// frame draws one pose, turned to one of the clip's facings. In the result,
// (0, 0) is where a grounded figure meets the floor, or the middle of a centred one.
func (d design) frame(c clip, facing, frame int) *image.NRGBA {
	p := newPen()
	if d.anchor == grounded {
		p = p.pitch(lookDown)
	}
	if c.facings > 1 {
		p = p.yaw(math.Pi * float64(facing) / float64(c.facings-1))
	}
	d.draw(p, pose{c.action, frame, c.frames})
	img := render(p.model, camera{d.scale, d.anchor == inHand, 1 - p.model.slump}, d.effect)
	if d.anchor == inHand {
		contour(img)
	}
	if d.anchor == grounded {
		img.Rect = img.Rect.Sub(image.Pt(0, visible(img).Max.Y+int(p.model.lift*d.scale)))
	}
	return img
}

// frames draws every frame, in the sheet's order.
func (d design) frames() []*image.NRGBA {
	count := 0
	for _, c := range d.clips {
		count += c.frames * c.facings
	}
	frames := make([]*image.NRGBA, count)
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	first := 0
	for _, c := range d.clips {
		for i := range c.frames * c.facings {
			slot := &frames[first+i]
			group.Go(func() error { *slot = d.frame(c, i/c.frames, i%c.frames); return nil })
		}
		first += c.frames * c.facings
	}
	_ = group.Wait() // drawing cannot fail
	return frames
}

// window is the smallest frame that holds every pose with its anchor in place.
func (d design) window(frames []*image.NRGBA) image.Rectangle {
	if d.anchor == inHand {
		return handFrame
	}
	var all image.Rectangle
	for _, f := range frames {
		all = all.Union(visible(f))
	}
	x, y := max(-all.Min.X, all.Max.X), max(-all.Min.Y, all.Max.Y)
	if d.anchor == centred {
		return image.Rect(-x, -y, x, y)
	}
	return image.Rect(-x, -y, x, 0)
}

// sheet draws the sprite and describes it.
func (d design) sheet() (*image.Paletted, entry) {
	frames := d.frames()
	window := d.window(frames)
	w, h := window.Dx(), window.Dy()
	columns := min(len(frames), sheetColumns)
	sheet := image.NewNRGBA(image.Rect(0, 0, w*columns, h*((len(frames)+columns-1)/columns)))
	for i, f := range frames {
		for y := range h {
			for x := range w {
				sheet.SetNRGBA(i%columns*w+x, i/columns*h+y, f.NRGBAAt(window.Min.X+x, window.Min.Y+y))
			}
		}
	}
	e := entry{File: d.name + ".png", Frame: [2]int{w, h}, Bright: d.effect}
	if d.anchor == grounded {
		e.Stands = -visible(frames[0]).Min.Y
	}
	first := 0
	for _, c := range d.clips {
		*e.animation(c.action) = animation{first, c.frames, c.facings}
		first += c.frames * c.facings
	}
	return palette.Compact(sheet, palette.Figure), e
}

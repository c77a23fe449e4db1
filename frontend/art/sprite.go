package art

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"

	c "ttyrant/components"
	"ttyrant/world/assets"
	"ttyrant/world/scene"
)

// Detail is how many of a sheet's pixels are kept.
type Detail uint8

// The details. Coarse halves large frames, which is enough for text, in a quarter of the memory.
const (
	Fine Detail = iota
	Coarse
)

// Sprite is a decoded sheet.
type Sprite struct {
	// W and H are a frame's size in texels, and Stands the figure's height.
	W, H, Stands int
	animations   [scene.Die + 1]assets.Animation
	frames       []Cutout
}

// Frame returns what to show of a figure that has turned this many radians,
// from −π to π, away from the viewer and toward the picture's right.
func (s *Sprite) Frame(p scene.Picture, turned float32) (f *Cutout, mirrored bool) {
	a := s.animations[p.Pose]
	frames := int(a.Frames)
	step := int(max(p.Age, 0)) * int(a.Rate) / c.TicksPerSecond % frames
	if p.Once {
		step = min(max(int(p.Progress.Float()*float64(frames)), 0), frames-1)
	}
	last := int(a.Facings) - 1
	view := min(int(math.Abs(float64(turned))/math.Pi*float64(last)+0.5), last)
	return &s.frames[int(a.First)+view*frames+step], turned < 0 && view > 0 && view < last
}

// animationsOf lists a sprite's animations by pose, with idle for those left out.
func animationsOf(def assets.Sprite) [scene.Die + 1]assets.Animation {
	all := [...]assets.Animation{
		scene.Idle: def.Idle, scene.Walk: def.Walk, scene.Windup: def.Windup, scene.Attack: def.Attack,
		scene.Reload: def.Reload, scene.Pain: def.Pain, scene.Die: def.Die,
	}
	for i := range all {
		a := &all[i]
		if a.Frames == 0 {
			*a = all[scene.Idle]
		}
		a.Frames, a.Facings = max(a.Frames, 1), max(a.Facings, 1)
	}
	return all
}

// framesUsed is how many of the sheet's frames the animations reach.
func framesUsed(def assets.Sprite) (n int) {
	for _, a := range animationsOf(def) {
		n = max(n, int(a.First+a.Frames*a.Facings))
	}
	return n
}

func openSprite(def assets.Sprite) (sheet, error) {
	s, err := openSheet(def.File, def.Bright)
	if err != nil {
		return s, err
	}
	whole := s.Bounds().Size()
	frame := image.Pt(def.FrameSize(whole.X, whole.Y))
	if have, need := (whole.X/frame.X)*(whole.Y/frame.Y), framesUsed(def); have < need {
		return s, fmt.Errorf("%s is %dx%d pixels and so holds %d frames of %dx%d, but the animations need %d",
			def.File.Path, whole.X, whole.Y, have, frame.X, frame.Y, need)
	}
	return s, nil
}

func (s *Store) loadSprite(def assets.Sprite, detail Detail) *Sprite {
	const leastHalved = 112
	picture, err := openSprite(def)
	if err != nil {
		s.report(spriteProblem(def, err))
		picture, def = chequer(), assets.Sprite{}
	}
	size := image.Pt(def.FrameSize(picture.Bounds().Dx(), picture.Bounds().Dy()))
	if detail == Coarse && size.Y >= leastHalved {
		picture.stride = 2
	}
	scaled := func(n int) int { return (n + picture.stride - 1) / picture.stride }
	sprite := &Sprite{
		W: scaled(size.X), H: scaled(size.Y), Stands: scaled(cmp.Or(int(def.Stands), size.Y)),
		animations: animationsOf(def), frames: make([]Cutout, framesUsed(def)),
	}
	skipped := (size.Y - 1) % picture.stride // so that the bottom row, with the feet, is read
	across := picture.Bounds().Dx() / size.X
	scratch := pool{make([]Post, 0, sprite.W), make([]Texel, 0, sprite.W*sprite.H)}
	var bitmap Bitmap
	bitmap.blank(sprite.W, sprite.H)
	for i := range sprite.frames {
		at := image.Pt(i%across*size.X, i/across*size.Y+skipped)
		picture.cut(&bitmap, at)
		scratch.reset()
		sprite.frames[i] = picture.keep(scratch.trim(&bitmap), at)
	}
	return sprite
}

// keep gives memory of its own to a cutout that was cut from the sheet at a point.
func (s sheet) keep(c Cutout, at image.Point) Cutout {
	c.Posts = slices.Clone(c.Posts)
	if s.paletted == nil {
		c.texels = slices.Clone(c.texels)
		return c
	}
	indices := make([]uint8, 0, len(c.texels))
	for i, p := range c.Posts {
		column, step := s.column(at.X+(c.Bounds.Min.X+i)*s.stride, at.Y)
		for y := int(p.Top); y < int(p.Bottom); y++ {
			indices = append(indices, column[y*step])
		}
	}
	c.indices, c.palette, c.texels = indices, s.palette, nil
	return c
}

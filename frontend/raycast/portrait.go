package raycast

import (
	"image"

	"ttyrant/ecs/fixed"
	"ttyrant/frontend/art"
	"ttyrant/frontend/cells"
	"ttyrant/world/scene"
)

// Portrait draws a figure from the front and in its own colours, as large as fits in some pixels of a picture.
func (r *Renderer) Portrait(img *cells.Image, area image.Rectangle, picture scene.Picture) {
	const fill = 0.92
	sprite := r.art.Sprite(picture.Sprite, art.Fine)
	if sprite == nil || area.Empty() {
		return
	}
	// It is sized by the poses that reach farthest, so that it keeps its size from one to the next.
	idle, _ := sprite.Frame(scene.Picture{}, 0)
	raised, _ := sprite.Frame(scene.Picture{Pose: scene.Windup, Once: true, Progress: fixed.One}, 0)
	body := idle.Bounds.Union(raised.Bounds)
	if body.Empty() {
		return
	}
	scale := fill * min(float32(area.Dy())/float32(body.Dy()), float32(area.Dx())*img.Aspect/float32(body.Dx()))
	w, h := scale*float32(idle.W)/img.Aspect, scale*float32(idle.H)
	left := float32(area.Min.X+area.Max.X)/2 - scale*float32(body.Min.X+body.Max.X)/2/img.Aspect
	top := float32(area.Min.Y+area.Max.Y)/2 - scale*float32(body.Min.Y+body.Max.Y)/2

	spotlight(img, area)
	f := figure{tint: picture.Tint}
	frame, _ := sprite.Frame(picture, 0)
	f.place(img, frame, left, top, w, h)
	r.borrowWorkspace()
	defer r.returnWorkspace()
	r.sizer.Begin(len(img.Pix))
	f.shrink(&r.sizer, 1)
	f.drawUnlit(img)
}

// spotlight lays a pool of pale light in an area, for a dark figure to stand out from.
func spotlight(img *cells.Image, area image.Rectangle) {
	const glow cells.Color = 0x6c6470
	for x := area.Min.X; x < area.Max.X; x++ {
		across := 2*float32(x-area.Min.X)/float32(area.Dx()) - 1
		for y := area.Min.Y; y < area.Max.Y; y++ {
			down := 2*float32(y-area.Min.Y)/float32(area.Dy()) - 1
			strength := min(max(1-across*across-down*down, 0)*1.6, 1)
			img.Set(x, y, cells.Mix(img.At(x, y), glow, int(256*strength)))
		}
	}
}

func (f *figure) drawUnlit(img *cells.Image) {
	buffer := make([]art.Texel, f.cutout.H)
	for x := f.bounds.Min.X; x < f.bounds.Max.X; x++ {
		s, shows := f.stripAt(x)
		if !shows {
			continue
		}
		post := f.cutout.Posts[s.post]
		texels := f.cutout.Read(post, buffer)
		f.recolour(texels)
		for y := int(s.top); y < int(s.bottom); y++ {
			row := int((float32(y)+0.5-f.top)/f.texelH) - int(post.Top)
			if t := texels[min(max(row, 0), len(texels)-1)]; t != art.Invisible {
				img.Set(x, y, blend(img.At(x, y), t.Color(), t))
			}
		}
	}
}

package art

import (
	"fmt"
	"image"

	c "ttyrant/components"
	"ttyrant/world/assets"
)

// Texture is a decoded surface.
type Texture struct {
	frames []Mips
	rate   int
}

// Mips is one picture at every size, largest first.
type Mips []Bitmap

// At returns the frame that shows at a tick.
func (t *Texture) At(tick c.Ticks) Mips {
	if len(t.frames) == 1 {
		return t.frames[0] // most do not move, and need not pay for a division
	}
	return t.frames[int(max(tick, 0))*t.rate/c.TicksPerSecond%len(t.frames)]
}

// For returns the size to draw when a pixel spans this share of the picture's width.
func (m Mips) For(share float32) *Bitmap { return &m[textureLevel(share, m[0].W, len(m))] }

// textureLevel errs small, as a thin line that falls between pixels would come and go.
func textureLevel(share float32, width, n int) int { return level(1.22*share*float32(width), n) }

func openTexture(def assets.Texture) (sheet, error) {
	s, err := openSheet(def.File, false)
	if err == nil && s.Bounds().Dx()%int(max(def.Frames, 1)) != 0 {
		err = fmt.Errorf("%s is %d pixels wide, which is not %d equal frames", def.File.Path, s.Bounds().Dx(), def.Frames)
	}
	return s, err
}

// loadTexture decodes a texture, and makes the mip-maps of each frame with sizes.
func (s *Store) loadTexture(def assets.Texture, sizes func(full Bitmap) Mips) *Texture {
	picture, err := openTexture(def)
	if err != nil {
		s.report(textureProblem(def, err))
		picture, def.Frames = chequer(), 1
	}
	t := &Texture{frames: make([]Mips, max(def.Frames, 1)), rate: int(def.Rate)}
	for i := range t.frames {
		var full Bitmap
		full.blank(picture.Bounds().Dx()/len(t.frames), picture.Bounds().Dy())
		picture.cut(&full, image.Pt(i*full.W, 0))
		t.frames[i] = sizes(full)
	}
	return t
}

// backdrop is a texture that is kept at one size.
type backdrop struct {
	id      c.TextureID
	texture *Texture
	// level is that of the size kept, from a picture fullWidth wide.
	level, fullWidth int
}

// Backdrop returns the frame that shows at a tick, sized as [Mips.For] would, or
// nil if id names no texture. It is for a sky, which is large and always at one
// distance, so only the size last asked for is kept, except in commons.
func (s *Store) Backdrop(id c.TextureID, tick c.Ticks, share float32) *Bitmap {
	if id == 0 || int(id) >= len(s.textures) {
		return nil
	}
	if s.common[id] != nil {
		return s.Texture(id).At(tick).For(share)
	}
	b := &s.backdrop
	if b.id != id || b.level != textureLevel(share, b.fullWidth, sizes) {
		b.id, b.texture = id, s.loadTexture(s.lib.Textures[id], func(full Bitmap) Mips {
			b.level, b.fullWidth = textureLevel(share, full.W, sizes), full.W
			if b.level == 0 {
				return Mips{full}
			}
			return Mips{full.shrunk(sideAt(full.W, b.level), sideAt(full.H, b.level))}
		})
	}
	return &b.texture.At(tick)[0]
}

package art

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io/fs"

	"ttyrant/world/assets"
)

// MaxSide is the most pixels that a picture may have on a side.
const MaxSide = 4096

// sheet is a decoded PNG.
type sheet struct {
	image.Image
	bright bool
	// stride is 1, or 2 to read every second pixel.
	stride int
	// paletted and palette are set when the picture has at most 256 colours.
	paletted *image.Paletted
	palette  *[256]Texel
}

func openSheet(file assets.File, bright bool) (sheet, error) {
	if file.FS == nil {
		return sheet{}, fs.ErrNotExist
	}
	data, err := fs.ReadFile(file.FS, file.Path)
	if err != nil {
		return sheet{}, err
	}
	size, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return sheet{}, fmt.Errorf("%s is not a readable PNG: %w", file.Path, err)
	}
	if max(size.Width, size.Height) > MaxSide {
		return sheet{}, fmt.Errorf("%s is %dx%d pixels, and the most is %d a side", file.Path, size.Width, size.Height, MaxSide)
	}
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return sheet{}, fmt.Errorf("%s is not a readable PNG: %w", file.Path, err)
	}
	return newSheet(img, bright), nil
}

func newSheet(img image.Image, bright bool) sheet {
	s := sheet{Image: img, bright: bright, stride: 1}
	if p, ok := img.(*image.Paletted); ok {
		s.paletted, s.palette = p, new([256]Texel)
		for i, c := range p.Palette {
			s.palette[i] = s.texel(c)
		}
	}
	return s
}

func (s sheet) texel(c color.Color) Texel {
	straight, _ := color.NRGBAModel.Convert(c).(color.NRGBA)
	return texelOf(straight, s.bright)
}

// cut fills dst from the part of the sheet whose top left corner is at.
func (s sheet) cut(dst *Bitmap, at image.Point) {
	for x := range dst.W {
		column := dst.Column(x)
		if s.paletted == nil {
			for y := range column {
				column[y] = s.texel(s.At(at.X+x*s.stride, at.Y+y*s.stride))
			}
			continue
		}
		indices, stride, palette := s.paletted.Pix[s.paletted.PixOffset(at.X+x*s.stride, at.Y):], s.paletted.Stride*s.stride, s.palette
		for y := range column {
			column[y] = palette[indices[y*stride]]
		}
	}
}

func (s sheet) index(x, y int) uint8 { return s.paletted.Pix[y*s.paletted.Stride+x] }

// chequer stands in for a picture that cannot be read, and is meant to be noticed.
func chequer() sheet {
	const side = 16
	img := image.NewPaletted(image.Rect(0, 0, side, side), color.Palette{color.NRGBA{R: 255, B: 255, A: 255}, color.Black})
	for i := range img.Pix {
		img.Pix[i] = uint8(i%side/4+i/side/4) & 1
	}
	return newSheet(img, true)
}

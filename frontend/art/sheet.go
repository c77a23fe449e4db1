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
	if max(size.Width, size.Height) > assets.MaxSide {
		return sheet{}, fmt.Errorf("%s is %dx%d pixels, and the most is %d a side", file.Path, size.Width, size.Height, assets.MaxSide)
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
		indices, step := s.column(at.X+x*s.stride, at.Y)
		for y := range column {
			column[y] = s.palette[indices[y*step]]
		}
	}
}

// column returns a paletted sheet's pixels from a point on, and the step from one that is read to the next below it.
func (s sheet) column(x, y int) (indices []uint8, step int) {
	return s.paletted.Pix[s.paletted.PixOffset(x, y):], s.paletted.Stride * s.stride
}

// chequer stands in for a picture that cannot be read, and is meant to be noticed.
func chequer() sheet {
	const side = 16
	img := image.NewPaletted(image.Rect(0, 0, side, side), color.Palette{color.NRGBA{R: 255, B: 255, A: 255}, color.Black})
	for i := range img.Pix {
		img.Pix[i] = uint8(i%side/4+i/side/4) & 1
	}
	return newSheet(img, true)
}

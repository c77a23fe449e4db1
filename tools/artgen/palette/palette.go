// Package palette makes and saves the paletted PNGs of the art generators.
package palette

import (
	"cmp"
	"errors"
	"image"
	"image/color"
	"image/png"
	"os"
	"slices"
)

// swatch is a group of colours, all of one alpha, that will share a palette entry.
type swatch struct {
	colors []color.NRGBA
	mean   color.NRGBA
	widest int     // the channel that varies most
	spread float64 // its summed squared error
}

func channel(c color.NRGBA, i int) uint8 { return [3]uint8{c.R, c.G, c.B}[i] }

func newSwatch(colors []color.NRGBA) swatch {
	s := swatch{colors: colors}
	var mean [3]uint8
	for i := range mean {
		var sum, squares float64
		for _, c := range colors {
			v := float64(channel(c, i))
			sum, squares = sum+v, squares+v*v
		}
		n := float64(len(colors))
		mean[i] = uint8(sum / n)
		if spread := squares - sum*sum/n; spread > s.spread {
			s.widest, s.spread = i, spread
		}
	}
	s.mean = color.NRGBA{R: mean[0], G: mean[1], B: mean[2], A: colors[0].A}
	return s
}

// divide groups colours by a key.
func divide(colors []color.NRGBA, key func(color.NRGBA) uint8) []swatch {
	var groups [256][]color.NRGBA
	for _, c := range colors {
		groups[key(c)] = append(groups[key(c)], c)
	}
	var swatches []swatch
	for _, g := range groups {
		if len(g) > 0 {
			swatches = append(swatches, newSwatch(g))
		}
	}
	return swatches
}

// Quantize reduces an image to at most size colours, without dither. Alpha is kept exactly, because it marks glow.
func Quantize(img *image.NRGBA, size int) *image.Paletted {
	pixels := make([]color.NRGBA, len(img.Pix)/4)
	for i := range pixels {
		pixels[i] = img.NRGBAAt(i%img.Rect.Dx(), i/img.Rect.Dx())
	}
	swatches := divide(pixels, func(c color.NRGBA) uint8 { return c.A })
	for len(swatches) < size {
		slices.SortStableFunc(swatches, func(a, b swatch) int { return cmp.Compare(b.spread, a.spread) })
		worst := swatches[0]
		if worst.spread < 1 {
			break
		}
		swatches = append(swatches[1:], divide(worst.colors, func(c color.NRGBA) uint8 {
			if channel(c, worst.widest) > channel(worst.mean, worst.widest) {
				return 1
			}
			return 0
		})...)
	}
	slices.SortStableFunc(swatches, func(a, b swatch) int { return cmp.Compare(a.mean.A, b.mean.A) })
	out := image.NewPaletted(img.Rect, nil)
	index := map[color.NRGBA]uint8{}
	for i, s := range swatches {
		out.Palette = append(out.Palette, s.mean)
		for _, c := range s.colors {
			index[c] = uint8(i)
		}
	}
	for i, c := range pixels {
		out.Pix[i] = index[c]
	}
	return out
}

// WritePNG saves an image, as small as PNG can make it.
func WritePNG(path string, img image.Image) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	return errors.Join(encoder.Encode(file, img), file.Close())
}

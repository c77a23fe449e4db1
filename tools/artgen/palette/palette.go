// Package palette makes and saves the paletted PNGs of the art generators.
package palette

import (
	"cmp"
	"errors"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"slices"
)

// swatch is a group of colours, all of one alpha, that will share a palette entry.
type swatch struct {
	colors []color.NRGBA
	mean   color.NRGBA
	widest int     // the channel that varies most
	middle float64 // its exact mean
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
		mean[i] = uint8(sum/n + 0.5)
		if spread := squares - sum*sum/n; spread > s.spread {
			s.widest, s.middle, s.spread = i, sum/n, spread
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

// pixelsOf lists an image's pixels, row after row.
func pixelsOf(img *image.NRGBA) []color.NRGBA {
	pixels := make([]color.NRGBA, 0, img.Rect.Dx()*img.Rect.Dy())
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			pixels = append(pixels, img.NRGBAAt(x, y))
		}
	}
	return pixels
}

// distance is the squared error between two colours, weighted as the eye weighs it. No colour is near one of another alpha.
func distance(a, b color.NRGBA) int {
	if a.A != b.A {
		return math.MaxInt32
	}
	red, green, blue := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return (3*red*red + 4*green*green + 2*blue*blue) / 9
}

// split divides pixels among at most size swatches, by halving the most varied again and again.
func split(pixels []color.NRGBA, size int) []swatch {
	swatches := divide(pixels, func(c color.NRGBA) uint8 { return c.A })
	for len(swatches) < size {
		slices.SortStableFunc(swatches, func(a, b swatch) int { return cmp.Compare(b.spread, a.spread) })
		worst := swatches[0]
		if worst.spread < 1 {
			break
		}
		swatches = append(swatches[1:], divide(worst.colors, func(c color.NRGBA) uint8 {
			if float64(channel(c, worst.widest)) > worst.middle {
				return 1
			}
			return 0
		})...)
	}
	return swatches
}

// regroup moves each pixel to the swatch with the nearest mean: one round of k-means.
func regroup(pixels []color.NRGBA, swatches []swatch) []swatch {
	nearest := map[color.NRGBA]uint8{}
	return divide(pixels, func(c color.NRGBA) uint8 {
		best, known := nearest[c]
		if known {
			return best
		}
		for i := range swatches {
			if distance(c, swatches[i].mean) < distance(c, swatches[best].mean) {
				best = uint8(i)
			}
		}
		nearest[c] = best
		return best
	})
}

// Quantize reduces an image to at most size colours, without dither. Alpha is kept exactly, because it marks glow.
func Quantize(img *image.NRGBA, size int) *image.Paletted {
	const rounds = 3
	pixels := pixelsOf(img)
	swatches := split(pixels, size)
	for range rounds {
		swatches = regroup(pixels, swatches)
	}
	// A PNG lists alphas only as far as its last colour that is not opaque.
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

// WritePNG saves an image at the best compression.
func WritePNG(path string, img image.Image) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	return errors.Join(encoder.Encode(file, img), file.Close())
}

package palette

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"ttyrant/internal/must"
	"ttyrant/world/assets"
)

func drawImage(t *rapid.T) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, rapid.IntRange(1, 14).Draw(t, "width"), rapid.IntRange(1, 14).Draw(t, "height")))
	for i := 0; i < len(img.Pix); i += 4 {
		copy(img.Pix[i:], rapid.SliceOfN(rapid.Byte(), 3, 3).Draw(t, "colour"))
		img.Pix[i+3] = rapid.SampledFrom([]uint8{0, 128, assets.GlowAlpha, 255}).Draw(t, "alpha")
	}
	return img
}

func TestQuantizeKeepsAlphaAndFewColours(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		img, size := drawImage(t), rapid.IntRange(4, 40).Draw(t, "size")
		out := Quantize(img, size)
		if len(out.Palette) > size {
			t.Fatalf("%d colours", len(out.Palette))
		}
		for i, want := range pixelsOf(img) {
			got := out.Palette[out.Pix[i]].(color.NRGBA)
			if got.A != want.A || len(out.Pix) <= size && distance(got, want) > 1 {
				t.Fatalf("%v became %v", want, got)
			}
		}
	})
}

func TestCompactKeepsAlpha(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		img := drawImage(t)
		out := Compact(img, Surface)
		for i, want := range pixelsOf(img) {
			if got := out.Palette[out.Pix[i]].(color.NRGBA); got.A != want.A {
				t.Fatalf("%v became %v", want, got)
			}
		}
	})
}

func TestCompactBeatsASmallerPalette(t *testing.T) {
	const side = 128
	grain := rand.New(rand.NewPCG(1, 2))
	img := image.NewNRGBA(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			img.SetNRGBA(x, y, color.NRGBA{R: uint8(x + grain.IntN(20)), G: uint8(y + grain.IntN(20)), B: 90, A: 255})
		}
	}
	measure := func(out *image.Paletted) (size, summedError int) {
		var file bytes.Buffer
		must.Do(t, png.Encode(&file, out))
		for i, want := range pixelsOf(img) {
			summedError += distance(want, out.Palette[out.Pix[i]].(color.NRGBA))
		}
		return file.Len(), summedError
	}
	size, summedError := measure(Compact(img, Surface))
	plainSize, plainError := measure(Quantize(img, artColors/6))
	if size >= plainSize || summedError >= plainError {
		t.Errorf("%d bytes with an error of %d, but a sixth of the colours give %d with %d", size, summedError, plainSize, plainError)
	}
}

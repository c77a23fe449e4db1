package main

import (
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const shipped = "../../../content/base/textures"

func read(t *testing.T, d design) image.Image {
	t.Helper()
	file, err := os.Open(filepath.Join(shipped, d.name+".png"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	img, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return img
}

func luma(img image.Image, x, y int) float64 {
	r, g, b, _ := img.At(x, y).RGBA()
	return (0.3*float64(r) + 0.59*float64(g) + 0.11*float64(b)) / 257
}

// mean averages a measure over a texture's first frame.
func mean(d design, measure func(x, y int) float64) (sum float64) {
	for i := range d.w * d.h {
		sum += measure(i%d.w, i/d.w)
	}
	return sum / float64(d.w*d.h)
}

func TestShippedTexturesAreTheGenerators(t *testing.T) {
	if text, err := os.ReadFile(filepath.Join(shipped, "textures.toml")); err != nil || string(text) != manifest(slices.Concat(families()...)) {
		t.Errorf("textures.toml is stale (%v): run go generate", err)
	}
	for _, d := range slices.Concat(families()...) {
		want := read(t, d)
		if size := want.Bounds().Size(); size != image.Pt(d.w*d.frames, d.h) {
			t.Errorf("%s is %v", d.name, size)
		}
		if d.w > side || d.frames > 1 {
			continue // too slow to redraw in a test
		}
		got := d.draw()
		if off := mean(d, func(x, y int) float64 { return math.Abs(luma(got, x, y) - luma(want, x, y)) }); off > 1.5 {
			t.Errorf("%s is stale: run go generate", d.name)
		}
	}
}

func TestSurfacesAreReadableAndFloorsQuiet(t *testing.T) {
	for _, d := range slices.Concat(families()...) {
		img, floor := read(t, d), strings.Contains(d.name, "_floor")
		if light := mean(d, func(x, y int) float64 { return luma(img, x, y) }); (floor || strings.Contains(d.name, "_wall")) && light < 50 {
			t.Errorf("%s is too dark: %.0f", d.name, light)
		}
		if grain := mean(d, func(x, y int) float64 { return math.Abs(luma(img, x, y) - luma(img, x, (y+1)%d.h)) }); floor && grain > 12 {
			t.Errorf("%s is too busy: %.1f", d.name, grain)
		}
	}
}

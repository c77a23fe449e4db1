package cells_test

import (
	"bytes"
	"image/png"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"ttyrant/frontend/cells"
	"ttyrant/internal/alloctest"
)

var white = cells.Style{FG: 0xffffff}

func TestText(t *testing.T) {
	type write struct {
		x    int
		text string
	}
	for name, c := range map[string]struct {
		mode   cells.Mode
		writes []write
		want   string
	}{
		"clipped":            {cells.Half, []write{{-2, "abcdefghij"}}, "cdefgh"},
		"controls":           {cells.Half, []write{{0, "a\x1b[2J\u009b\n\u202eb"}}, "a[2Jb "},
		"wide":               {cells.Half, []write{{0, "日本x"}}, "日本x "},
		"wide at the edges":  {cells.Half, []write{{-1, "日abcd本"}}, "?abcd?"},
		"wide, half covered": {cells.Half, []write{{0, "日本語"}, {1, "ab"}}, " ab 語"},
		"wide over wide":     {cells.Half, []write{{0, "日本語"}, {1, "月"}}, " 月 語"},
		"stand-ins":          {cells.ASCII, []write{{0, "♥─█é日"}}, "*-#???"},
	} {
		var buf cells.Buffer
		buf.Reset(6, 1, c.mode)
		for _, w := range c.writes {
			buf.Text(w.x, 0, w.text, white)
		}
		if got := buf.Line(0); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestEveryRowStaysAsWideAsTheBuffer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var buf cells.Buffer
		buf.Reset(9, 1, cells.Half)
		for range 6 {
			x := rapid.IntRange(-4, 11).Draw(t, "x")
			if rapid.Bool().Draw(t, "picture") {
				buf.Draw(cells.NewImage(2, 2), x, 0)
			} else {
				buf.Text(x, 0, rapid.StringOfN(rapid.RuneFrom([]rune("a日😀\x1b\u0301")), 0, 4, -1).Draw(t, "text"), white)
			}
		}
		if line := buf.Line(0); cells.Width(line) != 9 {
			t.Fatalf("%q", line)
		}
	})
}

func TestTruncate(t *testing.T) {
	if got := cells.Truncate("a日本", 4); got != "a日" {
		t.Errorf("got %q", got)
	}
}

func TestPixelsKeepTheirAspect(t *testing.T) {
	for mode := cells.Half; mode <= cells.Pixels; mode++ {
		var img cells.Image
		img.Fit(mode, 120, 40, cells.CellSize{W: 9, H: 20})
		if got := float64(img.Aspect) * float64(img.W) / float64(img.H); math.Abs(got-120*9/(40*20.0)) > 1e-5 {
			t.Errorf("%v: the picture's shape is %v", mode, got)
		}
		if mode == cells.Pixels && (img.W < 640 || img.H < 400) {
			t.Errorf("pixels: only %dx%d", img.W, img.H)
		}
	}
}

func TestScreenshotShowsPictureAndText(t *testing.T) {
	const red, blue = 0xc00000, 0x0000c0
	for _, mode := range []cells.Mode{cells.Half, cells.Quadrant, cells.Sextant, cells.Blocks, cells.Octant, cells.Sixel, cells.Pixels} {
		var img cells.Image
		img.Fit(mode, 4, 1, cells.CellSize{})
		img.Fill(red)
		for x := range img.W {
			img.Set(x, img.H-1, blue)
		}
		var buf cells.Buffer
		buf.Reset(4, 1, mode)
		buf.Draw(&img, 0, 0)
		buf.Text(1, 0, "H♥│", cells.Style{FG: 0x00ff00, BG: cells.Clear})
		var file bytes.Buffer
		if err := buf.WritePNG(&file); err != nil {
			t.Fatal(err)
		}
		shot, err := png.Decode(&file)
		if err != nil {
			t.Fatal(err)
		}
		at := func(x, y int) cells.Color {
			r, g, b, _ := shot.At(x, y).RGBA()
			return cells.RGB(uint8(r), uint8(g), uint8(b))
		}
		if at(3, 0) != red || at(3, 15) != blue {
			t.Errorf("%v: the picture runs from %06x to %06x", mode, at(3, 0), at(3, 15))
		}
		for col := 1; col < 4; col++ {
			inked := 0
			for i := range 8 * 16 {
				inked += int(at(col*8+i%8, i/8) >> 15 & 1)
			}
			if inked < 12 || inked > 64 {
				t.Errorf("%v: %q has %d pixels of ink", mode, buf.At(col, 0).Rune, inked)
			}
		}
	}
}

func TestDrawingAllocatesNothing(t *testing.T) {
	var img cells.Image
	var buf cells.Buffer
	for mode := cells.Half; mode <= cells.Pixels; mode++ {
		draw := func() {
			img.Fit(mode, 40, 12, cells.CellSize{})
			buf.Reset(40, 12, mode)
			buf.Draw(&img, 0, 0)
			buf.Text(0, 0, "♥ 10 日本", white)
			buf.Bytes(0, 1, []byte("♥ 10"), white)
		}
		draw()
		t.Run(mode.String(), func(t *testing.T) { alloctest.None(t, 100, draw) })
	}
}

func TestFillIsAPutInEveryCell(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var filled, put cells.Buffer
		under := rapid.StringOfN(rapid.RuneFrom([]rune("a世")), 8, 8, -1).Draw(t, "under")
		for _, buf := range []*cells.Buffer{&filled, &put} {
			buf.Reset(8, 1, cells.Half)
			buf.Text(0, 0, under, cells.Style{BG: 1})
		}
		area := cells.Rect{X: rapid.IntRange(-2, 9).Draw(t, "x"), W: rapid.IntRange(0, 10).Draw(t, "width"), H: 1}
		style := cells.Style{FG: 2, BG: rapid.SampledFrom([]cells.Color{3, cells.Clear}).Draw(t, "paper")}
		filled.Fill(area, '─', style)
		for x := range area.W {
			put.Put(area.X+x, 0, '─', style)
		}
		if !slices.Equal(filled.Cells, put.Cells) {
			t.Fatalf("filled %v, want %v", filled.Cells, put.Cells)
		}
	})
}

func TestNoShapeOfCellMakesASixelImageHuge(t *testing.T) {
	var img cells.Image
	for _, cell := range []cells.CellSize{{W: 1, H: 81}, {W: 25, H: 1}, {W: 25, H: 81}} {
		img.Fit(cells.Sixel, 320, 100, cell)
		if len(img.Pix) > 640*600 {
			t.Errorf("cells of %v give an image of %dx%d", cell, img.W, img.H)
		}
	}
}

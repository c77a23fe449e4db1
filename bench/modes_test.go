package bench

import (
	"image"
	"image/png"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"ttyrant/content"
	"ttyrant/ecs/fixed"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/frame"
	"ttyrant/frontend/tty/paint"
	"ttyrant/game"
	"ttyrant/internal/must"
	"ttyrant/world/scene"
)

// At 8x16 pixels a cell, these are 640x352.
const pictureCols, pictureRows = 80, 22

// filmPictures returns the pictures of each fight of [forEachFightFrame], at 640x352.
func filmPictures(b *testing.B, clip int) (pictures []cells.Image) {
	forEachFightFrame(b, clip, func(renderer *frame.Renderer, s *scene.Scene) {
		picture := *renderer.Render(s, frame.Screen{Cols: pictureCols, Rows: pictureRows, Mode: cells.Sixel})
		picture.Pix = slices.Clone(picture.Pix)
		pictures = append(pictures, picture)
	})
	return pictures
}

func asFrame(picture *cells.Image) *cells.Buffer {
	var buf cells.Buffer
	buf.Reset(picture.Cols, picture.Rows+1, picture.Mode)
	buf.Draw(picture, 0, 0)
	return &buf
}

func decibels(squares, samples float64) float64 { return 10 * math.Log10(255*255*samples/squares) }

// screenshotError is the squared error of a screenshot against a picture of 8x16 pixels a cell.
func screenshotError(shot *image.RGBA, truth *cells.Image) (squares float64) {
	for i, want := range truth.Pix {
		got := fromColor(shot.RGBAAt(i/truth.H, i%truth.H))
		squares += float64(got.Vector().To(want.Vector()))
	}
	return squares
}

// BenchmarkFit turns pictures of fights at 640x352 into 80x22 cells, and dB is
// the PSNR of the result. exact-dB is that of the best character and colours
// for each cell, found by trying every quadrant and bar on all its pixels.
func BenchmarkFit(b *testing.B) {
	const clip = 10
	truths := filmPictures(b, clip)
	for _, mode := range []cells.Mode{cells.Half, cells.Quadrant, cells.Sextant, cells.Blocks, cells.Octant} {
		b.Run(mode.String(), func(b *testing.B) {
			var pictures []cells.Image
			for i := range truths {
				pictures = append(pictures, shrink(&truths[i], mode))
			}
			buf := asFrame(&pictures[0])
			for i := 0; b.Loop(); i++ {
				buf.Draw(&pictures[i%len(pictures)], 0, 0)
			}
			b.ReportMetric(filmDecibels(pictures, truths), "dB")
			if mode == cells.Blocks {
				var exact float64
				for i := range truths {
					exact += exactFitError(&truths[i])
				}
				b.ReportMetric(decibels(exact, channelCount(truths)), "exact-dB")
			}
		})
	}
}

func channelCount(pictures []cells.Image) float64 {
	return float64(3 * len(pictures) * len(pictures[0].Pix))
}

// filmDecibels shows the pictures through one image, as play does, since a fit depends on the frame before.
func filmDecibels(pictures, truths []cells.Image) float64 {
	var shown cells.Image
	shown.Fit(pictures[0].Mode, pictureCols, pictureRows, cells.CellSize{})
	var squares float64
	for i := range pictures {
		copy(shown.Pix, pictures[i].Pix)
		squares += screenshotError(asFrame(&shown).Render(), &truths[i])
	}
	return decibels(squares, channelCount(truths))
}

// shrink averages a picture down to the pixels that a mode takes.
func shrink(truth *cells.Image, mode cells.Mode) (small cells.Image) {
	small.Fit(mode, truth.Cols, truth.Rows, cells.CellSize{})
	sums := make([]struct{ r, g, b, count int }, len(small.Pix))
	for i, c := range truth.Pix {
		x, y := i/truth.H*small.W/truth.W, i%truth.H*small.H/truth.H
		sum := &sums[x*small.H+y]
		r, g, b := c.RGB()
		sum.r, sum.g, sum.b = sum.r+int(r), sum.g+int(g), sum.b+int(b)
		sum.count++
	}
	for i, sum := range sums {
		small.Pix[i] = cells.RGB(uint8(sum.r/sum.count), uint8(sum.g/sum.count), uint8(sum.b/sum.count))
	}
	return small
}

func exactFitError(truth *cells.Image) (squares float64) {
	for cell := range truth.Cols * truth.Rows {
		least := math.Inf(1)
		for _, r := range "▘▝▀▖▌▞▗▁▂▃▅▆▇▏▎▍▋▊▉" {
			shape, _ := cells.ShapeOf(r)
			least = min(least, shapeError(truth, cell%truth.Cols, cell/truth.Cols, shape))
		}
		squares += least
	}
	return squares
}

// shapeError is the squared error of one cell, if each side of a shape is shown as its mean.
func shapeError(truth *cells.Image, col, row int, shape cells.Shape) (squares float64) {
	var sums [2][3]float64
	var counts [2]float64
	for i := range 8 * 16 {
		side := 0
		if shape.Covers(i%8, i/8, 8, 16) {
			side = 1
		}
		counts[side]++
		for channel := range 3 {
			level := float64(uint8(truth.At(col*8+i%8, row*16+i/8) >> (8 * channel)))
			sums[side][channel] += level
			squares += level * level
		}
	}
	for side, channels := range sums {
		for _, sum := range channels {
			squares -= sum * sum / counts[side]
		}
	}
	return squares
}

// BenchmarkShimmer turns slowly on the spot at 80x22, by about an eighth of a
// cell a frame. flicker is the share of pixels, in percent, that go brighter
// and then darker, or the reverse, by over 16 levels in successive frames.
func BenchmarkShimmer(b *testing.B) {
	pack, err := content.Load()
	must.Do(b, err)
	for _, depth := range []paint.Depth{paint.TrueColor, paint.Colors256} {
		for _, mode := range []cells.Mode{cells.Half, cells.Blocks, cells.Octant, cells.Sixel} {
			b.Run(mode.String()+"/"+depth.String(), func(b *testing.B) {
				var flicker float64
				for b.Loop() {
					flicker = 0
					for _, level := range fightLevels {
						flicker += flickerInTurn(b, pack, level, mode, depth) / float64(len(fightLevels))
					}
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(100*flicker, "flicker-%")
			})
		}
	}
}

func flickerInTurn(b *testing.B, pack *content.Pack, level string, mode cells.Mode, depth paint.Depth) float64 {
	const frames, visible = 12, 16
	const step = fixed.Angle(1 << 32 / 2400)
	g, err := game.New(pack, game.Options{Level: level, Seed: 1})
	must.Do(b, err)
	var s scene.Scene
	g.Render(0, &s)
	renderer := frame.New(pack.Rules)
	var lumas [frames][]int
	for i := range lumas {
		s.Camera.Angle += step
		buf := asFrame(renderer.Render(&s, frame.Screen{Cols: pictureCols, Rows: pictureRows, Mode: mode}))
		depth.Reduce(buf)
		shot := buf.Render()
		for at := range 640 * 352 {
			lumas[i] = append(lumas[i], fromColor(shot.RGBAAt(at%640, at/640)).Luma())
		}
	}
	reversals := 0
	for i := range frames - 2 {
		for at, middle := range lumas[i+1] {
			before, after := lumas[i][at], lumas[i+2][at]
			if middle > max(before, after)+visible || middle < min(before, after)-visible {
				reversals++
			}
		}
	}
	return float64(reversals) / float64((frames-2)*len(lumas[0]))
}

// BenchmarkSixel goes from fights at 640x352 to their bytes. Where img2sixel is
// installed, it gets every fifteenth picture, to encode without dither. Bytes and dB are of those.
func BenchmarkSixel(b *testing.B) {
	const clip, every = 45, 15
	pictures := filmPictures(b, clip)
	var frames []*cells.Buffer
	for i := range pictures {
		frames = append(frames, asFrame(&pictures[i]))
	}
	b.Run("ttyrant", func(b *testing.B) {
		send, size := frameSender(b, cells.Sixel), 0
		for i := 0; b.Loop(); i++ {
			send(frames[i%len(frames)])
		}
		for i, picture := range frames {
			if sent := send(picture); i%every == 0 {
				size += sent
			}
		}
		var squares float64
		for i := 0; i < len(pictures); i += every {
			shown := asFrame(&pictures[i])
			paint.TrueColor.Reduce(shown)
			squares += screenshotError(shown.Render(), &pictures[i])
		}
		b.ReportMetric(float64(size*every)/float64(len(frames)), "bytes/frame")
		b.ReportMetric(decibels(squares, channelCount(pictures)/every), "dB")
	})
	b.Run("img2sixel", func(b *testing.B) {
		if _, err := exec.LookPath("img2sixel"); err != nil {
			b.Skip(err)
		}
		var paths []string
		for i := 0; i < len(pictures); i += every {
			file := must.Get(os.Create(filepath.Join(b.TempDir(), "frame.png")))
			must.Do(b, png.Encode(file, pictures[i].RGBA()))
			must.Do(b, file.Close())
			paths = append(paths, file.Name())
		}
		size := 0
		for i := 0; b.Loop(); i++ {
			size += len(must.Get(exec.Command("img2sixel", "--diffusion=none", paths[i%len(paths)]).Output()))
		}
		b.ReportMetric(float64(size)/float64(b.N), "bytes/frame")
	})
}

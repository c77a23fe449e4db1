package cells_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"ttyrant/frontend/cells"
)

// The characters that each mode has, but for those of one colour.
var (
	quadrantRunes = []rune("▘▝▀▖▌▞▛▗▚▐▜▄▙▟")
	blockRunes    = append([]rune("▁▂▃▅▆▇▎▊"), quadrantRunes...)
	sextantRunes  = append(runesFrom(0x1fb00, 0x1fb3b), '▌', '▐')
	octantRunes   = append(runesFrom(0x1cd00, 0x1cde5), blockRunes...)
	modeRunes     = map[cells.Mode][]rune{
		cells.Quadrant: quadrantRunes, cells.Sextant: sextantRunes, cells.Blocks: blockRunes, cells.Octant: octantRunes,
	}
)

func runesFrom(first, last rune) (runes []rune) {
	for r := first; r <= last; r++ {
		runes = append(runes, r)
	}
	return runes
}

func TestMosaicsMatchUnicodesNames(t *testing.T) {
	// The names number the parts from 1, in reading order.
	for rows, names := range map[int]map[rune]string{
		3: {0x1fb00: "1", 0x1fb13: "35", 0x1fb14: "235", 0x1fb27: "146", 0x1fb28: "1246", 0x1fb3b: "23456"},
		4: {
			0x1cd00: "3", 0x1cd19: "16", 0x1cde0: "1235678", 0x1cde1: "45678", 0x1cde5: "2345678",
			0x1cea8: "1", 0x1cea0: "8", 0x1fbe6: "35", 0x1fb85: "123456", '▂': "78", '▚': "1368",
		},
	} {
		for r, want := range names {
			shape, _ := cells.ShapeOf(r)
			got := ""
			for part := range 2 * rows {
				if shape.Covers(part%2, part/2, 2, rows) {
					got += string(rune('1' + part))
				}
			}
			if got != want {
				t.Errorf("%U covers %s, want %s", r, got, want)
			}
		}
	}
}

func onlyCell(img *cells.Image) cells.Cell {
	var buf cells.Buffer
	buf.Reset(1, 1, img.Mode)
	buf.Draw(img, 0, 0)
	return buf.At(0, 0)
}

// shownError is the squared error of a cell, against the image that it was fitted to.
func shownError(img *cells.Image, cell cells.Cell) (total float64) {
	shape, _ := cells.ShapeOf(cell.Rune)
	for i, want := range img.Pix {
		shown := cell.BG
		if shape.Covers(i/img.H, i%img.H, img.W, img.H) {
			shown = cell.FG
		}
		total += float64(want.Vector().To(shown.Vector()))
	}
	return total
}

// leastError is the squared error of a shape in its two best colours.
func leastError(img *cells.Image, shape cells.Shape) (total float64) {
	for shift := 0; shift < 24; shift += 8 {
		var sums, counts [2]float64
		for i, c := range img.Pix {
			group, level := 0, float64(uint8(c>>shift))
			if shape.Covers(i/img.H, i%img.H, img.W, img.H) {
				group = 1
			}
			sums[group] += level
			counts[group]++
			total += level * level
		}
		total -= sums[0]*sums[0]/counts[0] + sums[1]*sums[1]/counts[1]
	}
	return total
}

func TestEveryCharacterIsFoundFromItsOwnPicture(t *testing.T) {
	const fg, bg = 0xffe010, 0x203084
	for mode, runes := range modeRunes {
		for _, r := range runes {
			var img cells.Image
			img.Fit(mode, 1, 1, cells.CellSize{})
			shape, _ := cells.ShapeOf(r)
			for i := range img.Pix {
				img.Pix[i] = bg
				if shape.Covers(i/img.H, i%img.H, img.W, img.H) {
					img.Pix[i] = fg
				}
			}
			if cell := onlyCell(&img); shownError(&img, cell) != 0 {
				t.Errorf("%v: %q became %q in %06x on %06x", mode, r, cell.Rune, cell.FG, cell.BG)
			}
		}
	}
}

func TestFitIsNearTheBestOfAllCharacters(t *testing.T) {
	for mode, runes := range modeRunes {
		var shapes []cells.Shape
		for _, r := range runes {
			shape, _ := cells.ShapeOf(r)
			shapes = append(shapes, shape)
		}
		rng := rand.New(rand.NewPCG(1, 1))
		var got, best float64
		for range 200 {
			// A slanting edge between two noisy colours.
			var img cells.Image
			img.Fit(mode, 1, 1, cells.CellSize{})
			sides := [2]cells.Color{cells.Color(rng.Uint32()), cells.Color(rng.Uint32())}
			sin, cos := math.Sincos(rng.Float64() * 2 * math.Pi)
			offset := rng.Float64() / 2
			for i := range img.Pix {
				x, y := (float64(i/img.H)+0.5)/float64(img.W)-0.5, (float64(i%img.H)+0.5)/float64(img.H)-0.5
				side := sides[0]
				if x*cos+y*sin > offset {
					side = sides[1]
				}
				img.Pix[i] = cells.Mix(side, cells.Color(rng.Uint32()), 64)
			}
			least := math.Inf(1)
			for _, shape := range shapes {
				least = min(least, leastError(&img, shape))
			}
			got += shownError(&img, onlyCell(&img))
			best += least
		}
		if lost := 10 * math.Log10(got/best); lost > 0.5 {
			t.Errorf("%v is %.2f dB from the best", mode, lost)
		}
	}
}

// Were it otherwise, a wall's shapes would change with every step.
func TestFaintTextureStaysInHalfBlocks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var img cells.Image
		img.Fit(rapid.SampledFrom([]cells.Mode{cells.Blocks, cells.Octant}).Draw(t, "mode"), 1, 1, cells.CellSize{})
		wall := cells.Color(rapid.Uint32().Draw(t, "wall")) & 0xf0f0f0
		for i := range img.Pix {
			img.Pix[i] = wall + cells.Color(rapid.Uint32().Draw(t, "grain"))&0x070707
		}
		if cell := onlyCell(&img); cell.Rune != '▀' && cell.Rune != ' ' {
			t.Fatalf("got %q", cell.Rune)
		}
	})
}

func TestSmallWindowsGetTheMostSamples(t *testing.T) {
	for cols, want := range map[int]cells.CellSize{80: {W: 4, H: 8}, 100: {W: 4, H: 4}, 120: {W: 2, H: 4}, 200: {W: 2, H: 2}} {
		var img cells.Image
		img.Fit(cells.Blocks, cols, cols*3/10, cells.CellSize{})
		if img.PerCell() != want {
			t.Errorf("%d columns: %v samples a cell, want %v", cols, img.PerCell(), want)
		}
	}
}

func TestAShapeStaysUntilAnotherIsWellAhead(t *testing.T) {
	var img cells.Image
	img.Fit(cells.Blocks, 1, 1, cells.CellSize{})
	// The left column is white and the right half black. The column between them varies.
	for i, step := range []struct {
		between cells.Color
		want    rune
	}{{0x707070, '▎'}, {0x909090, '▎'}, {0xf0f0f0, '▌'}, {0x707070, '▌'}, {0x101010, '▎'}} {
		img.Fill(0)
		for y := range img.H {
			img.Set(0, y, 0xffffff)
			img.Set(1, y, step.between)
		}
		if got := onlyCell(&img).Rune; got != step.want {
			t.Errorf("frame %d: got %q, want %q", i, got, step.want)
		}
	}
}

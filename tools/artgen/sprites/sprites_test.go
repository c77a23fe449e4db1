package main

import (
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ttyrant/world/assets"
)

const shipped = "../../../content/base/sprites"

// load reads a sprite as the game ships it.
func load(t *testing.T, dir, name string) (entry, []*image.Paletted) {
	t.Helper()
	m, err := readManifest(dir)
	if err != nil {
		t.Fatal(err)
	}
	e := m.Sprites[name]
	frames, err := e.readFrames(dir)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return e, frames
}

func pixels(img image.Image, visit func(x, y int, c color.NRGBA)) {
	area := img.Bounds()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			visit(x, y, color.NRGBAModel.Convert(img.At(x, y)).(color.NRGBA))
		}
	}
}

// meanColor is the average of what is drawn, each channel from 0 to 255.
func meanColor(img image.Image) vec {
	var sum vec
	weight := 0.0
	pixels(img, func(_, _ int, c color.NRGBA) {
		sum = sum.step(vec{float64(c.R), float64(c.G), float64(c.B)}, float64(c.A))
		weight += float64(c.A)
	})
	return sum.times(1 / weight)
}

// outlineChange is the share of the pixels in either of two frames that is not in both.
func outlineChange(a, b image.Image) float64 {
	var either, one float64
	pixels(a, func(x, y int, c color.NRGBA) {
		_, _, _, other := b.At(x, y).RGBA()
		if c.A > 0 || other > 0 {
			either++
		}
		if (c.A > 0) != (other > 0) {
			one++
		}
	})
	return one / either
}

// fighters is every monster that attacks, in its first mood.
func fighters() []design {
	return slices.DeleteFunc(monsters(), func(d design) bool {
		return d.name == "dummy" || d.name == "marine" || strings.HasPrefix(d.name, "tyrant_")
	})
}

func TestShippedSheetsMatchTheirModels(t *testing.T) {
	designs, _ := choose(nil)
	matchModels(t, shipped, designs)
	matchModels(t, "../../../content/maze/sprites", mazeSprites())
	matchModels(t, "../../../content/arsenal/sprites", arsenalSprites())
}

func matchModels(t *testing.T, dir string, designs []design) {
	for _, d := range designs {
		t.Run(d.name, func(t *testing.T) {
			t.Parallel()
			e, frames := load(t, dir, d.name)
			count := 0
			for _, c := range d.clips {
				if got, want := *e.animation(c.action), (animation{count, c.frames, c.facings}); got != want {
					t.Errorf("%s is %v, want %v", c.action, got, want)
				}
				count += c.frames * c.facings
			}
			if len(frames) != count {
				t.Errorf("the sheet has %d frames, want %d", len(frames), count)
			}
			// Floating point differs a little between processors, so the match is not exact.
			fresh := d.frame(d.clips[0], 0, 0)
			if visible(fresh).Size().Sub(visible(frames[0]).Size()).In(image.Rect(-1, -1, 2, 2)) &&
				meanColor(fresh).sub(meanColor(frames[0])).length() < 3 {
				return
			}
			t.Error("the first frame is stale: run go generate")
		})
	}
}

func TestSheetsFitTheirBudget(t *testing.T) {
	files, err := filepath.Glob(filepath.Join(shipped, "*.png"))
	if designs, _ := choose(nil); err != nil || len(files) != len(designs) {
		t.Fatalf("%d sheets for %d sprites (%v)", len(files), len(designs), err)
	}
	var total int64
	for _, f := range files {
		info, err := os.Stat(f)
		if err != nil {
			t.Fatal(err)
		}
		total += info.Size()
	}
	if total > 2_200_000 {
		t.Errorf("the sheets take %d bytes", total)
	}
}

// Aiming relies on this.
func TestFiguresStandAsTallAsStated(t *testing.T) {
	for _, d := range slices.Concat(monsters(), props(), pickups()) {
		e, frames := load(t, shipped, d.name)
		if box := visible(frames[0]); box.Max.Y != e.Frame[1] || box.Dy() != e.Stands {
			t.Errorf("%s fills rows %d to %d of %d, but stands %d", d.name, box.Min.Y, box.Max.Y, e.Frame[1], e.Stands)
		}
		for _, c := range frames[0].Palette {
			if _, _, _, a := c.RGBA(); !slices.Contains([]uint32{0, assets.UntintedAlpha, assets.GlowAlpha, 255}, a>>8) {
				t.Errorf("%s has a translucent colour, %v", d.name, c)
			}
		}
	}
}

func TestMonstersShowWhatTheyAreDoing(t *testing.T) {
	for _, d := range fighters() {
		e, frames := load(t, shipped, d.name)
		rest, wound, corpse := frames[0], frames[e.Windup.First+e.Windup.Frames-1], frames[e.Die.First+e.Die.Frames-1]
		if change := outlineChange(rest, wound); change < .25 {
			t.Errorf("%s: the wind-up changes %.2f of the outline", d.name, change)
		}
		if gain := meanColor(wound).length() / meanColor(rest).length(); gain < 1.2 {
			t.Errorf("%s: the wind-up is %.2f times as bright", d.name, gain)
		}
		if height := visible(corpse).Dy(); height*3 > e.Stands*2 {
			t.Errorf("%s: the corpse is %d tall, the living figure %d", d.name, height, e.Stands)
		}
		glowing := func(img image.Image) (n int) {
			pixels(img, func(_, _ int, c color.NRGBA) {
				if c.A == assets.GlowAlpha {
					n++
				}
			})
			return n
		}
		if glowing(rest) < 8 || glowing(corpse) > 0 {
			t.Errorf("%s: %d pixels glow in life and %d in death", d.name, glowing(rest), glowing(corpse))
		}
	}
}

func TestMonstersDifferInColour(t *testing.T) {
	seen := map[string]vec{}
	for _, d := range fighters() {
		_, frames := load(t, shipped, d.name)
		mean := meanColor(frames[0])
		for name, other := range seen {
			if gap := mean.sub(other).length(); gap < 35 {
				t.Errorf("%s and %s are only %.0f apart", d.name, name, gap)
			}
		}
		seen[d.name] = mean
	}
}

func TestWeaponsRestLowAndAreNotCutOff(t *testing.T) {
	const restRows = 112
	for _, d := range weapons() {
		e, frames := load(t, shipped, d.name)
		for i, f := range frames {
			box := visible(f)
			if i < e.Idle.Frames && box.Dy() > restRows {
				t.Errorf("%s rests %d rows high", d.name, box.Dy())
			}
			if box.Min.X == 0 || box.Min.Y == 0 || box.Max.X == e.Frame[0] || box.Max.Y != e.Frame[1] {
				t.Errorf("%s frame %d fills %v: it must touch the bottom edge and no other", d.name, i, box)
			}
		}
	}
}

func TestHandsAndTheMarinesFaceAndGunTakeNoTint(t *testing.T) {
	names := []string{"marine"}
	for _, d := range weapons() {
		names = append(names, d.name)
	}
	for _, name := range names {
		_, frames := load(t, shipped, name)
		byAlpha := map[uint8]int{}
		for _, frame := range frames {
			pixels(frame, func(_, _ int, c color.NRGBA) { byAlpha[c.A]++ })
		}
		if kept, tinted := byAlpha[assets.UntintedAlpha], byAlpha[255]; kept == 0 || tinted < kept/2 {
			t.Errorf("%s: %d pixels keep their colour, and %d take a tint", name, kept, tinted)
		}
	}
}

func TestRedrawingOneSpriteKeepsTheOthers(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"orb", "puff"} {
		if err := generate(dir, dir, []string{name}); err != nil {
			t.Fatal(err)
		}
	}
	if e, frames := load(t, dir, "orb"); len(frames) != e.Idle.Frames || !e.Bright {
		t.Errorf("orb became %+v with %d frames", e, len(frames))
	}
	if err := generate(dir, dir, []string{"impp"}); err == nil || !strings.Contains(err.Error(), `"impp"`) {
		t.Errorf("an unknown name gave %v", err)
	}
}

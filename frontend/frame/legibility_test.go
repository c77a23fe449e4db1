package frame_test

import (
	"bytes"
	"fmt"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"

	"ttyrant/components"
	"ttyrant/content"
	"ttyrant/content/level"
	"ttyrant/ecs/fixed"
	"ttyrant/frontend/art"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/frame"
	"ttyrant/frontend/tty/paint"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// backgrounds are what a far monster may stand against: a wall of the standard legend, over a ground.
var backgrounds = []string{"#.", "=_", "!~", "&*"}

// hall compiles a level in which the player looks down 12 tiles of a ground at a wall.
func hall(t *testing.T, theme, background string) *scene.Scene {
	t.Helper()
	wall, ground := background[:1], background[1:]
	side := strings.Repeat(wall, 15) + "\n"
	row := wall + "........" + strings.Repeat(ground, 5) + wall + "\n"
	plan := side + row + row + row + strings.Replace(row, ".", ">", 1) + row + row + row + side
	pack, err := content.LoadText(fmt.Sprintf("[level.hall]\ntheme = %q\nno_exit = true\nmap = '''\n%s'''", theme, plan))
	if err != nil {
		t.Fatal(err)
	}
	id, _ := rules.Find[components.LevelID](pack.Rules, "hall")
	compiled, err := level.Compile(pack.Rules, id, 1, 0)
	if err != nil {
		t.Fatal(err)
	}
	s := &scene.Scene{Level: compiled, Seen: make([]bool, len(compiled.Cells)), HUD: scene.HUD{Health: 10, MaxHealth: 10}}
	s.Camera.Point = scene.Point{Vec: compiled.Start, Z: scene.EyeHeight}
	return s
}

type oklab [3]float64

func oklabOf(color cells.Color) oklab {
	red, green, blue := color.RGB()
	linear := &art.SRGB().Linear
	r, g, b := float64(linear[red]), float64(linear[green]), float64(linear[blue])
	l := math.Cbrt(0.4122214708*r + 0.5363325363*g + 0.0514459929*b)
	m := math.Cbrt(0.2119034982*r + 0.6806995451*g + 0.1073969566*b)
	s := math.Cbrt(0.0883024619*r + 0.2817188376*g + 0.6299787005*b)
	return oklab{
		0.2104542553*l + 0.7936177850*m - 0.0040720468*s,
		1.9779984951*l - 2.4285922050*m + 0.4505937099*s,
		0.0259040371*l + 0.7827717662*m - 0.8086757660*s,
	}
}

// middle is the cells round the crosshair at 80x24.
var middle = cells.Rect{X: 33, Y: 6, W: 14, H: 8}

// cellColors returns the mean colour of each cell in the middle of each frame, as a terminal of that depth shows it.
func cellColors(t *testing.T, frames []cells.Buffer, depth paint.Depth) [][]oklab {
	t.Helper()
	var strip cells.Buffer
	strip.Reset(middle.W, middle.H*len(frames), cells.Half)
	for y := range strip.Rows {
		copy(strip.Row(y), frames[y/middle.H].Row(middle.Y + y%middle.H)[middle.X:])
	}
	depth.Reduce(&strip)
	var file bytes.Buffer
	if err := strip.WritePNG(&file); err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	w, h := img.Bounds().Dx()/strip.Cols, img.Bounds().Dy()/strip.Rows
	var colors []oklab
	for i := range strip.Cells {
		var red, green, blue int
		for j := range w * h {
			r, g, b, _ := img.At(i%strip.Cols*w+j%w, i/strip.Cols*h+j/w).RGBA()
			red, green, blue = red+int(r>>8), green+int(g>>8), blue+int(b>>8)
		}
		colors = append(colors, oklabOf(cells.RGB(uint8(red/(w*h)), uint8(green/(w*h)), uint8(blue/(w*h)))))
	}
	return slices.Collect(slices.Chunk(colors, middle.W*middle.H))
}

func strongChanges(before, after []oklab) (n int) {
	for i, a := range before {
		if b := after[i]; math.Hypot(a[0]-b[0], math.Hypot(a[1]-b[1], a[2]-b[2])) >= 0.2 {
			n++
		}
	}
	return n
}

// The monster stands under the crosshair, which must not hide it.
func TestMonstersStandOutFromTenTilesAt80x24(t *testing.T) {
	pack, err := content.Load()
	if err != nil {
		t.Fatal(err)
	}
	r := frame.New(pack.Rules)
	t.Cleanup(r.Wait)
	r.Picture.NoFlashLimit = true // these frames do not follow one another
	monsters := slices.DeleteFunc(slices.Clone(pack.Rules.Monsters[1:]), func(m rules.Monster) bool { return m.Cloak != nil })
	counts := map[string][]int{}
	for _, theme := range pack.Rules.Themes[1:] {
		for _, background := range backgrounds {
			s := hall(t, theme.ID, background)
			for _, mode := range []cells.Mode{cells.Half, cells.Blocks} {
				screen, frames := frame.Screen{Cols: 80, Rows: 24, Mode: mode}, make([]cells.Buffer, 1+len(monsters))
				s.Billboards = nil
				r.Draw(&frames[0], s, screen)
				for i, m := range monsters {
					s.Billboards = []scene.Billboard{{
						Point:   scene.Point{Vec: s.Camera.Add(fixed.Vec{X: 10 * fixed.One}), Z: m.Body.Hover},
						Picture: scene.Picture{Sprite: m.Look.Sprite}, Role: scene.Monster, Height: m.Body.Height, Facing: fixed.HalfTurn,
					}}
					r.Draw(&frames[1+i], s, screen)
				}
				for name, depth := range map[string]paint.Depth{"truecolor": paint.TrueColor, "256 colours": paint.Colors256} {
					colors, output := cellColors(t, frames, depth), mode.String()+" in "+name
					for i, m := range monsters {
						n := strongChanges(colors[0], colors[1+i])
						counts[output] = append(counts[output], n)
						if n < 4 {
							t.Errorf("%s: the %s changes %d cells of the %s, against %q", output, m.ID, n, theme.ID, background)
						}
					}
				}
			}
		}
	}
	for output, all := range counts {
		slices.Sort(all)
		t.Logf("%s: the least is %d cells, and the median %d", output, all[0], all[len(all)/2])
	}
}

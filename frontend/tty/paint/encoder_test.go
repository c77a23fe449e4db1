package paint_test

import (
	"fmt"
	"image/color"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"pgregory.net/rapid"

	"ttyrant/frontend/cells"
	"ttyrant/frontend/tty/paint"
	"ttyrant/internal/alloctest"
)

// newScreen returns an emulator in the state that the game puts a terminal in.
func newScreen(cols, rows int) *vt.Emulator {
	screen := vt.NewEmulator(cols, rows)
	_, _ = screen.WriteString("\x1b[?1049h\x1b[?7l")
	return screen
}

func rgb(c color.Color) cells.Color {
	if c == nil {
		return cells.Clear
	}
	if basic, ok := c.(ansi.BasicColor); ok {
		return paint.PaletteColor(uint8(basic)) // the emulator's own are not xterm's
	}
	r, g, b, _ := c.RGBA()
	return cells.RGB(uint8(r>>8), uint8(g>>8), uint8(b>>8))
}

func apart(a, b cells.Color) (most int) {
	for shift := 0; shift < 32; shift += 8 {
		d := int(uint8(a>>shift)) - int(uint8(b>>shift))
		most = max(most, d, -d)
	}
	if (a == cells.Clear) != (b == cells.Clear) {
		return 256
	}
	return most
}

// pixels returns the colours of a block character on a grid that suits all modes.
func pixels(r rune, fg, bg cells.Color) (grid [4 * 24]cells.Color, ok bool) {
	shape, ok := cells.ShapeOf(r)
	for i := range grid {
		grid[i] = bg
		if shape.Covers(i%4, i/4, 4, 24) {
			grid[i] = fg
		}
	}
	return grid, ok
}

func cellOf(c *uv.Cell) cells.Cell {
	r := []rune(c.Content + " ")[0]
	return cells.Cell{Rune: r, FG: rgb(c.Style.Fg), BG: rgb(c.Style.Bg), Bold: c.Style.Attrs&uv.AttrBold != 0}
}

// seen replaces a shade character with the plain colour that it looks like.
func seen(c cells.Cell) cells.Cell {
	if quarters := slices.Index([]rune(" ░▒▓"), c.Rune); quarters > 0 {
		c.Rune, c.BG = ' ', cells.Mix(c.BG, c.FG, 64*quarters)
	}
	return c
}

// cellError is by how many levels the cell got is wrong; 256 for a wrong character.
func cellError(got, want cells.Cell) (most int) {
	if want.Kind == cells.Picture {
		got, want = seen(got), seen(want)
		gotPixels, ok := pixels(got.Rune, got.FG, got.BG)
		wantPixels, _ := pixels(want.Rune, want.FG, want.BG)
		for i := range gotPixels {
			most = max(most, apart(gotPixels[i], wantPixels[i]))
		}
		if !ok {
			return 256
		}
		return most
	}
	if want.Kind == cells.Backdrop {
		want.BG = cells.Clear
	}
	switch {
	case got.Rune != want.Rune:
		return 256
	case want.Rune == ' ':
		return apart(got.BG, want.BG)
	case got.Bold != want.Bold:
		return 256
	default:
		return max(apart(got.FG, want.FG), apart(got.BG, want.BG))
	}
}

func compare(screen *vt.Emulator, frame *cells.Buffer, tolerance int) error {
	for i, want := range frame.Cells {
		x, y := i%frame.Cols, i/frame.Cols
		allowed := 0
		if want.Kind == cells.Picture || want.Kind == cells.Shading {
			allowed = tolerance
		}
		if got := cellOf(screen.CellAt(x, y)); want.Kind != cells.Tail && cellError(got, want) > allowed {
			return fmt.Errorf("cell %d, %d is %+v, want %+v within %d", x, y, got, want, allowed)
		}
	}
	return nil
}

var smallCell = cells.CellSize{W: 2, H: 4}

// film makes frames whose pixels drift, as a moving picture's do, under random text.
type film struct {
	rng   *rand.Rand
	image cells.Image
	frame cells.Buffer
}

func newFilm(seed uint64) *film { return &film{rng: rand.New(rand.NewPCG(seed, 0))} }

func (f *film) next(cols, rows int, mode cells.Mode, drift int) *cells.Buffer {
	f.image.Fit(mode, cols, rows, smallCell)
	for i, c := range f.image.Pix {
		if f.rng.IntN(3) == 0 {
			c = f.image.Pix[max(i-1, 0)]
		}
		f.image.Pix[i] = cells.Mix(c, cells.Color(f.rng.Uint32()), f.rng.IntN(drift+1))
	}
	f.frame.Reset(cols, rows, mode)
	f.frame.Draw(&f.image, 0, 0)
	for range f.rng.IntN(4) {
		words := []string{"ammo 12", "♥♥", "日本", "a語b", " ", "█▀", "+"}
		bgs := []cells.Color{0, 0x000002, 0x203040, cells.Clear}
		style := cells.Style{FG: bgs[f.rng.IntN(3)] ^ 0xffffff, BG: bgs[f.rng.IntN(4)], Bold: f.rng.IntN(2) == 0}
		f.frame.Text(f.rng.IntN(cols+2)-2, f.rng.IntN(rows), words[f.rng.IntN(len(words))], style)
	}
	return &f.frame
}

// settle repeats a frame until the encoder calls it exact.
func settle(e *paint.Encoder, screen *vt.Emulator, frame *cells.Buffer, quality paint.Quality) error {
	for range 16 + len(frame.Cells) {
		_, _ = screen.Write(e.Encode(nil, frame, quality))
		if !e.Settled() {
			continue
		}
		if extra := e.Encode(nil, frame, quality); len(extra) > 0 {
			return fmt.Errorf("a settled frame cost %q", extra)
		}
		return nil
	}
	return fmt.Errorf("a still frame never settled at %+v", quality)
}

func TestScreenStaysWithinToleranceAndSettles(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		between := func(name string, least, most int) int { return rapid.IntRange(least, most).Draw(t, name) }
		f, encoder := newFilm(rapid.Uint64().Draw(t, "seed")), paint.NewEncoder(paint.TrueColor)
		screen := newScreen(1, 1)
		for range between("scenes", 1, 4) {
			cols, rows, mode := between("cols", 1, 24), between("rows", 1, 6), cells.Mode(between("mode", 0, int(cells.Pixels)))
			if rapid.Bool().Draw(t, "keep size") {
				cols, rows = screen.Width(), screen.Height()
			}
			screen.Resize(cols, rows)
			var quality paint.Quality
			for range between("frames", 1, 12) {
				quality = paint.Quality{Tolerance: between("tolerance", 0, paint.WorstTolerance), Refine: between("refine", 1, 30)}
				frame := f.next(cols, rows, mode, between("drift", 0, 256))
				_, _ = screen.Write(encoder.Encode(nil, frame, quality))
				if err := compare(screen, frame, quality.Tolerance); err != nil {
					t.Fatal(err)
				}
			}
			if err := settle(encoder, screen, &f.frame, quality); err != nil {
				t.Fatal(err)
			}
			if err := compare(screen, &f.frame, 0); err != nil {
				t.Fatal(err)
			}
		}
	})
}

// With a palette, exact means the same as a screen that was painted afresh.
func TestPaletteScreenMatchesAFreshOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const cols, rows = 12, 3
		depth := rapid.SampledFrom([]paint.Depth{paint.Colors256, paint.Colors16}).Draw(t, "depth")
		mode := cells.Mode(rapid.IntRange(0, int(cells.ASCII)).Draw(t, "mode"))
		quality := paint.Quality{Tolerance: rapid.IntRange(0, paint.WorstTolerance).Draw(t, "tolerance"), Refine: 9}
		f, encoder, screen := newFilm(rapid.Uint64().Draw(t, "seed")), paint.NewEncoder(depth), newScreen(cols, rows)
		for range 5 {
			_, _ = screen.Write(encoder.Encode(nil, f.next(cols, rows, mode, 128), quality))
		}
		fresh, want := newScreen(cols, rows), cells.Buffer{Cols: cols, Rows: rows}
		_, _ = fresh.Write(paint.NewEncoder(depth).Encode(nil, &f.frame, paint.Quality{}))
		for i, c := range f.frame.Cells {
			shown := cellOf(fresh.CellAt(i%cols, i/cols))
			shown.Kind = c.Kind
			want.Cells = append(want.Cells, shown)
		}
		if err := compare(screen, &want, quality.Tolerance); err != nil {
			t.Fatal(err)
		}
		if err := settle(encoder, screen, &f.frame, quality); err != nil {
			t.Fatal(err)
		}
		if err := compare(screen, &want, 0); err != nil {
			t.Fatal(err)
		}
	})
}

func encodeText(depth paint.Depth, style cells.Style) string {
	var frame cells.Buffer
	frame.Reset(1, 1, cells.Half)
	frame.Text(0, 0, "x", style)
	return strings.TrimPrefix(string(paint.NewEncoder(depth).Encode(nil, &frame, paint.Quality{})), "\x1b[m\x1b[1;1H")
}

func TestEachDepthHasItsOwnSequences(t *testing.T) {
	warning, selected := cells.Style{FG: 0xff0000}, cells.Style{BG: 0xffffff}
	for _, c := range []struct {
		depth paint.Depth
		style cells.Style
		want  string
	}{
		{paint.TrueColor, warning, "\x1b[38;2;255;0;0;48;2;0;0;0mx"},
		{paint.Colors256, warning, "\x1b[38;5;196;48;5;16mx"},
		{paint.Colors16, warning, "\x1b[91;40mx"},
		{paint.Colors16, cells.Style{FG: 0x303030, BG: 0x101010}, "\x1b[90;40mx"},
		{paint.Colors16, cells.Style{FG: 0xcd0000, BG: 0xffff00, Bold: true}, "\x1b[22;31;43mx"},
		{paint.NoColor, warning, "\x1b[27;27mx"},
		{paint.NoColor, selected, "\x1b[7;7mx"},
	} {
		if got := encodeText(c.depth, c.style); got != c.want {
			t.Errorf("%v, %+v: got %q, want %q", c.depth, c.style, got, c.want)
		}
	}
}

// seenIn256 is the colour that a flat patch of picture has in 256 colours.
func seenIn256(c cells.Color) cells.Color {
	img := cells.NewImage(1, 2)
	img.Fill(c)
	var frame cells.Buffer
	frame.Reset(1, 1, cells.Half)
	frame.Draw(img, 0, 0)
	screen := newScreen(1, 1)
	_, _ = screen.Write(paint.NewEncoder(paint.Colors256).Encode(nil, &frame, paint.Quality{}))
	return seen(cellOf(screen.CellAt(0, 0))).BG
}

func TestDimColoursKeepTheirHueIn256(t *testing.T) {
	for dim, strongest := range map[cells.Color]int{0x481410: 16, 0x144018: 8, 0x101850: 0} {
		got := seenIn256(dim)
		if r, g, b := got.RGB(); 2*int(uint8(got>>strongest)) <= int(r)+int(g)+int(b) {
			t.Errorf("%06x became %06x", dim, got)
		}
	}
}

func TestMutedColoursTurnNeitherGreyNorGarishIn256(t *testing.T) {
	spread := func(c cells.Color) int {
		r, g, b := c.RGB()
		return int(max(r, g, b) - min(r, g, b))
	}
	for _, wall := range []cells.Color{0x40543c, 0x203840, 0x584430, 0x442c2c, 0x34344c} {
		if got := seenIn256(wall); spread(got) < spread(wall)/2 || spread(got) > spread(wall)*2 {
			t.Errorf("%06x became %06x", wall, got)
		}
	}
}

func TestEncodingAllocatesNothing(t *testing.T) {
	for depth := paint.TrueColor; depth <= paint.NoColor; depth++ {
		f, encoder, out := newFilm(1), paint.NewEncoder(depth), make([]byte, 0, 1<<16)
		encode := func() {
			encoder.Encode(out, f.next(40, 12, cells.Sextant, 99), paint.Quality{Tolerance: paint.BestTolerance})
		}
		encode()
		alloctest.None(t, 100, encode)
	}
}

// Where blocks come from the font, the gap round one shows its background. So a
// shape must not be drawn now one way round and now the other.
func TestFontBlocksAreNeverInvertedOrFull(t *testing.T) {
	for _, depth := range []paint.Depth{paint.TrueColor, paint.Colors256} {
		for _, fromFont := range []bool{false, true} {
			f, encoder, all := newFilm(1), paint.NewEncoder(depth), ""
			encoder.FontBlocks = fromFont
			for range 20 {
				frame := f.next(40, 12, cells.Half, 60)
				frame.Draw(&f.image, 0, 0)
				all += string(encoder.Encode(nil, frame, paint.Best(frame)))
			}
			if both := strings.Contains(all, "▀") && strings.Contains(all, "▄"); both == fromFont || fromFont && strings.Contains(all, "█") {
				t.Errorf("%v, from the font %v: both halves %v, a full block %v", depth, fromFont, both, strings.Contains(all, "█"))
			}
		}
	}
}

func TestSixteenColoursSuitTheLinuxConsole(t *testing.T) {
	// Bold, a bright background, and a dark foreground that leaves bold as it was.
	unsuitable := regexp.MustCompile(`\[1m|[\[;]10\dm|\[3\d`)
	f, encoder := newFilm(1), paint.NewEncoder(paint.Colors16)
	for range 20 {
		frame := f.next(40, 12, cells.Half, 256)
		if found := unsuitable.Find(encoder.Encode(nil, frame, paint.Best(frame))); found != nil {
			t.Fatalf("sent %q", found)
		}
	}
	white := cells.NewImage(1, 2)
	white.Fill(0xffffff)
	f.frame.Reset(1, 1, cells.Half)
	f.frame.Draw(white, 0, 0)
	if got := string(encoder.Encode(nil, &f.frame, paint.Quality{})); !strings.HasSuffix(got, "[97;47m█") {
		t.Errorf("white is sent as %q", got)
	}
}

package bench

import (
	"bytes"
	"image/color"
	"io"
	"testing"

	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/vt"
	"github.com/gdamore/tcell/v2"

	"ttyrant/components"
	"ttyrant/content"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/frame"
	"ttyrant/frontend/tty/paint"
	"ttyrant/game"
	"ttyrant/world/scene"
)

const encodeCols, encodeRows = 200, 50

// encodeFunc returns the bytes that bring a terminal from the last frame to this one.
type encodeFunc func(*cells.Buffer) []byte

// BenchmarkEncode gives the same frames to each encoder. A library's time
// includes handing it the cells. dB is the PSNR of the picture that a terminal
// emulator shows for the bytes, and 99 stands for exact.
func BenchmarkEncode(b *testing.B) {
	frames := filmFights(b)
	for _, encoder := range []struct {
		name string
		open func(*testing.B) encodeFunc
	}{{"ttyrant", ttyrantEncoder}, {"tcell", tcellEncoder}, {"ultraviolet", ultravioletEncoder}} {
		b.Run(encoder.name, func(b *testing.B) {
			encode := encoder.open(b)
			size, psnr := judgeEncoder(b, encode, frames)
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				encode(&frames[i%len(frames)])
			}
			b.ReportMetric(size, "bytes/frame")
			b.ReportMetric(psnr, "dB")
		})
	}
}

// filmFights keeps three quarters of a second of each fight.
func filmFights(b *testing.B) (frames []cells.Buffer) {
	forEachFightFrame(b, 45, func(renderer *frame.Renderer, s *scene.Scene) {
		var buf cells.Buffer
		renderer.Draw(&buf, s, frame.Screen{Cols: encodeCols, Rows: encodeRows})
		frames = append(frames, buf)
	})
	return frames
}

var fightLevels = []string{"1", "3", "5", "7"}

// forEachFightFrame has the autopilot play several levels, and calls draw for
// clip ticks from the first hit in each.
func forEachFightFrame(b *testing.B, clip int, draw func(*frame.Renderer, *scene.Scene)) {
	const longestWait = 120 * components.TicksPerSecond
	pack, err := content.Load()
	if err != nil {
		b.Fatal(err)
	}
	for _, level := range fightLevels {
		g, err := game.New(pack, game.Options{Level: level, Seed: 1, God: true, Bot: true})
		if err != nil {
			b.Fatal(err)
		}
		var s scene.Scene
		for s.HUD.Crosshair != scene.HitMarker && s.HUD.Crosshair != scene.KillMarker {
			g.Step(components.Intent{})
			g.Render(0, &s)
			if s.Tick > longestWait || g.Outcome() != game.Playing {
				b.Fatalf("no fight in level %s", level)
			}
		}
		renderer := frame.New(pack.Rules)
		for range clip {
			g.Step(components.Intent{})
			g.Render(0, &s)
			draw(renderer, &s)
		}
	}
}

// judgeEncoder returns the mean size of a frame and the PSNR. It fails if any
// text is wrong.
func judgeEncoder(b *testing.B, encode encodeFunc, frames []cells.Buffer) (size, psnr float64) {
	screen := vt.NewEmulator(encodeCols, encodeRows)
	_, _ = screen.WriteString("\x1b[?7l")
	var squares, samples float64
	for i := range frames {
		out := encode(&frames[i])
		size += float64(len(out)) / float64(len(frames))
		_, _ = screen.Write(out)
		for j, want := range frames[i].Cells {
			got := screen.CellAt(j%encodeCols, j/encodeCols)
			r := []rune(got.Content + " ")[0]
			wrong := squaredError(halves(r, fromColor(got.Style.Fg), fromColor(got.Style.Bg)), halves(want.Rune, want.FG, want.BG))
			if want.Kind == cells.Picture {
				squares, samples = squares+wrong, samples+6
			} else if r != want.Rune || wrong > 0 {
				b.Fatalf("frame %d, cell %d: got %+v, want %+v", i, j, got, want)
			}
		}
	}
	return size, min(decibels(squares, samples), 99)
}

// halves returns a block's upper and lower colours, or a letter's ink and paper.
func halves(r rune, ink, paper cells.Color) [2]cells.Color {
	switch r {
	case ' ':
		return [2]cells.Color{paper, paper}
	case '█':
		return [2]cells.Color{ink, ink}
	case '▄':
		return [2]cells.Color{paper, ink}
	default:
		return [2]cells.Color{ink, paper}
	}
}

func squaredError(got, want [2]cells.Color) (sum float64) {
	for i := range 6 {
		d := float64(uint8(got[i/3]>>(i%3*8))) - float64(uint8(want[i/3]>>(i%3*8)))
		sum += d * d
	}
	return sum
}

func fromColor(c color.Color) cells.Color {
	if c == nil {
		return 0
	}
	r, g, b, _ := c.RGBA()
	return cells.RGB(uint8(r>>8), uint8(g>>8), uint8(b>>8))
}

func ttyrantEncoder(*testing.B) encodeFunc {
	encoder := paint.NewEncoder(paint.TrueColor)
	var out []byte
	return func(buf *cells.Buffer) []byte {
		out = encoder.Encode(out[:0], buf, paint.Best(buf))
		return out
	}
}

// memoryTty is a terminal for tcell that keeps what is written and never types.
type memoryTty struct{ out bytes.Buffer }

func (*memoryTty) Start() error                  { return nil }
func (*memoryTty) Stop() error                   { return nil }
func (*memoryTty) Drain() error                  { return nil }
func (*memoryTty) Close() error                  { return nil }
func (*memoryTty) NotifyResize(func())           {}
func (*memoryTty) Read([]byte) (int, error)      { return 0, io.EOF }
func (t *memoryTty) Write(p []byte) (int, error) { return t.out.Write(p) }
func (*memoryTty) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: encodeCols, Height: encodeRows}, nil
}

func tcellEncoder(b *testing.B) encodeFunc {
	b.Setenv("TERM", "xterm-256color")
	b.Setenv("COLORTERM", "truecolor")
	b.Setenv("LC_ALL", "C.UTF-8")
	b.Setenv("NO_COLOR", "")
	var tty memoryTty
	screen, err := tcell.NewTerminfoScreenFromTty(&tty)
	if err == nil {
		err = screen.Init()
	}
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(screen.Fini)
	text := runeStrings{}
	return func(buf *cells.Buffer) []byte {
		tty.out.Reset()
		for i, c := range buf.Cells {
			style := tcell.StyleDefault.Foreground(tcell.NewHexColor(int32(c.FG))).Background(tcell.NewHexColor(int32(c.BG)))
			screen.Put(i%encodeCols, i/encodeCols, text.of(c.Rune), style.Bold(c.Bold))
		}
		screen.Show()
		return tty.out.Bytes()
	}
}

func ultravioletEncoder(b *testing.B) encodeFunc {
	var out bytes.Buffer
	// As "tmux", it does without REP, which is not safe after a block character.
	renderer := uv.NewTerminalRenderer(&out, []string{"TERM=tmux-256color"})
	renderer.SetColorProfile(colorprofile.TrueColor)
	renderer.SetFullscreen(true)
	renderer.Resize(encodeCols, encodeRows)
	screen, text := uv.NewRenderBuffer(encodeCols, encodeRows), runeStrings{}
	toColor := func(c cells.Color) color.RGBA {
		r, g, b := c.RGB()
		return color.RGBA{R: r, G: g, B: b, A: 255}
	}
	return func(buf *cells.Buffer) []byte {
		out.Reset()
		for i, c := range buf.Cells {
			cell := uv.Cell{Content: text.of(c.Rune), Width: 1, Style: uv.Style{Fg: toColor(c.FG), Bg: toColor(c.BG)}}
			if c.Bold {
				cell.Style.Attrs = uv.AttrBold
			}
			screen.SetCell(i%encodeCols, i/encodeCols, &cell)
		}
		renderer.Render(screen)
		if err := renderer.Flush(); err != nil {
			b.Fatal(err)
		}
		return out.Bytes()
	}
}

// runeStrings spares the libraries an allocation for every cell.
type runeStrings map[rune]string

func (m runeStrings) of(r rune) string {
	if m[r] == "" {
		m[r] = string(r)
	}
	return m[r]
}

package paint_test

import (
	"bytes"
	"fmt"
	"image"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"ttyrant/frontend/cells"
	"ttyrant/frontend/tty/paint"
	"ttyrant/internal/must"
)

func sixelTerminal(cell cells.CellSize) paint.Terminal {
	return paint.Terminal{Blocks: true, Cell: cell, Sixel: paint.Sixel{Supported: true}}
}

var (
	sixelImage   = regexp.MustCompile("\x1b\\[(\\d+);(\\d+)H\x1bP9;1q\"1;1;(\\d+);(\\d+)([^\x1b]*)\x1b\\\\")
	sixelCommand = regexp.MustCompile(`^(?:#(\d+)(?:;2;(\d+);(\d+);(\d+))?|(?:!(\d+))?([?-~])|[$-])`)
)

// decodeSixels returns the pixels that out draws on a terminal. It fails on
// whatever the terminal would not take, or would draw outside an image.
func decodeSixels(out string, term paint.Terminal) (map[image.Point]cells.Color, error) {
	number := func(digits string) int { return must.Get(strconv.Atoi(digits)) }
	level := func(percent string) uint8 { return uint8((number(percent)*255 + 50) / 100) }
	screen := map[image.Point]cells.Color{}
	for _, match := range sixelImage.FindAllStringSubmatch(out, -1) {
		origin := image.Pt((number(match[2])-1)*term.Cell.W, (number(match[1])-1)*term.Cell.H)
		w, h := number(match[3]), number(match[4])
		if term.Sixel.MaxWidth > 0 && (w > term.Sixel.MaxWidth || h > term.Sixel.MaxHeight) {
			return nil, fmt.Errorf("an image of %dx%d", w, h)
		}
		registers, current, x, y := map[int]cells.Color{}, 0, 0, 0
		for data := match[5]; data != ""; {
			command := sixelCommand.FindStringSubmatch(data[:min(len(data), 24)])
			switch {
			case command == nil:
				return nil, fmt.Errorf("no command at %.20q", data)
			case command[0] == "$":
				x = 0
			case command[0] == "-":
				x, y = 0, y+6
			case command[2] != "":
				registers[number(command[1])] = cells.RGB(level(command[2]), level(command[3]), level(command[4]))
			case command[1] != "":
				current = number(command[1])
			default:
				color, defined := registers[current]
				for range max(number("0"+command[5]), 1) {
					for bit := range 6 {
						if (command[6][0]-'?')>>bit&1 == 0 {
							continue
						}
						if x >= w || y+bit >= h || !defined || current > 255 {
							return nil, fmt.Errorf("register %d at %d, %d of %dx%d", current, x, y+bit, w, h)
						}
						screen[origin.Add(image.Pt(x, y+bit))] = color
					}
					x++
				}
			}
			data = data[len(command[0]):]
		}
	}
	return screen, nil
}

// send paints a frame, and returns what was written.
func (p *player) send(t *testing.T, frame *cells.Buffer) string {
	t.Helper()
	p.link.written.Reset()
	must.Do(t, p.Paint(frame, time.Now()))
	synctest.Wait()
	return p.link.written.String()
}

// patchwork fills an image with rectangles, in colours that have only the given bits.
func patchwork(img *cells.Image, rng *rand.Rand, bits cells.Color) {
	img.Fill(cells.Color(rng.Uint32()) & bits)
	for range 600 {
		color, left, top := cells.Color(rng.Uint32())&bits, rng.IntN(img.W), rng.IntN(img.H)
		w, h := 1+rng.IntN(6), 1+rng.IntN(6)
		for i := range w * h {
			img.Set(left+i%w, top+i/w, color)
		}
	}
}

func TestSixelsDecodeToThePicture(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 40 {
		synctest.Test(t, func(t *testing.T) {
			cols, rows := 1+rng.IntN(50), 2+rng.IntN(14)
			cell := cells.CellSize{W: 1 + rng.IntN(7), H: 6 + rng.IntN(4)}
			term := sixelTerminal(cell)
			if rng.IntN(2) == 0 {
				term.Sixel.MaxWidth, term.Sixel.MaxHeight = 40, 60
			}
			p := newPlayer(t, localLink(), term)
			var img cells.Image
			img.Fit(cells.Sixel, cols, rows, cells.CellSize{W: 1 + rng.IntN(cell.W), H: 1 + rng.IntN(cell.H)})
			// 64 colours fit the registers. Any number must still come near.
			for _, c := range []struct {
				bits      cells.Color
				tolerance int
			}{{0xc0c0c0, 5}, {0xffffff, 80}} {
				patchwork(&img, rng, c.bits)
				p.frame.Reset(cols+1, rows+1, cells.Sixel)
				p.frame.Draw(&img, 1, 0)
				screen := must.Get(decodeSixels(p.send(t, &p.frame), term))
				if want := cols * cell.W * (rows * cell.H / 6 * 6); len(screen) != want {
					t.Fatalf("%d pixels are drawn, want %d", len(screen), want)
				}
				for at, got := range screen {
					want := img.At((at.X-cell.W)*img.PerCell().W/cell.W, at.Y*img.PerCell().H/cell.H)
					if apart(got, want) > c.tolerance {
						t.Fatalf("pixel %v is %06x, want %06x", at, got, want)
					}
				}
			}
		})
	}
}

// hudFrame is a picture over the whole screen, with a message and a crosshair.
func hudFrame(img *cells.Image, cell cells.CellSize, message string) *cells.Buffer {
	img.Fit(cells.Sixel, 8, 4, cell)
	for i := range img.Pix {
		img.Pix[i] = cells.RGB(uint8(i/img.H*2), uint8(i%img.H*2), 0x40)
	}
	var frame cells.Buffer
	frame.Reset(8, 4, cells.Sixel)
	frame.Draw(img, 0, 0)
	frame.Text(1, 0, message, cells.Style{FG: 0xffffff, BG: 0x202020})
	frame.Put(4, 1, '+', cells.Style{FG: 0x00ff00, BG: cells.Clear})
	return &frame
}

func TestSixelLeavesRoomForTextAndLooksLikeItsScreenshot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		term := sixelTerminal(cells.CellSize{W: 8, H: 16})
		p := newPlayer(t, localLink(), term)
		frame := hudFrame(&p.image, term.Cell, "ok")
		out := p.send(t, frame)
		if _, after, _ := strings.Cut(out, "\x1b\\"); !strings.Contains(after, "ok") || strings.Contains(after, "+") {
			t.Errorf("after the image comes %q", after)
		}
		if again := p.send(t, frame); again != "" {
			t.Errorf("the same frame cost %.40q", again)
		}

		screen, green := must.Get(decodeSixels(out, term)), 0
		paint.TrueColor.Reduce(frame)
		shot := frame.Render()
		for i := range 64 * 64 {
			at := image.Pt(i%64, i/64)
			got, drawn := screen[at]
			underText := at.Y < 16 && at.X >= 8 && at.X < 24
			if lastRow := at.Y >= 48; drawn == (underText || lastRow) {
				t.Fatalf("pixel %v: drawn is %v", at, drawn)
			}
			if want := rgb(shot.At(at.X, at.Y)); drawn && got != want {
				t.Fatalf("pixel %v is %06x, but %06x in the screenshot", at, got, want)
			}
			if got>>8&0xff > 0xc0 {
				green++
			}
		}
		if green < 8 {
			t.Errorf("the crosshair has %d pixels", green)
		}

		// The message goes: its cells are blanked, and then covered.
		out = p.send(t, hudFrame(&p.image, term.Cell, ""))
		before, _, _ := strings.Cut(out, "\x1bP")
		if !strings.Contains(before, "m  ") || len(must.Get(decodeSixels(out, term))) != 64*48 {
			t.Errorf("without the message, the frame begins %.80q", out)
		}
	})
}

func TestSixelIsErasedWhenItEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const erase = "\x1b[2J"
		term := sixelTerminal(smallCell)
		p := newPlayer(t, localLink(), term)
		frame := hudFrame(&p.image, term.Cell, "ok")
		p.send(t, frame)
		var farewell bytes.Buffer
		p.Leave(&farewell)
		if !strings.Contains(farewell.String(), erase) {
			t.Errorf("on leaving, sent %q", &farewell)
		}
		p.Invalidate()
		if out := p.send(t, frame); !sixelImage.MatchString(out) {
			t.Errorf("on coming back, sent %q", out)
		}
		frame.Reset(8, 4, cells.Blocks)
		frame.Text(1, 0, "ok", cells.Style{FG: 0xffffff, BG: 0x202020})
		if _, after, _ := strings.Cut(p.send(t, frame), erase); !strings.Contains(after, "ok") {
			t.Errorf("going to text, sent %q after erasing", after)
		}
	})
}

// A palette that was fitted afresh to each frame would make the walls flicker.
func TestSixelColoursHoldStillWhileSomethingElseChanges(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		term := sixelTerminal(cells.CellSize{W: 8, H: 16})
		p := newPlayer(t, localLink(), term)
		frame := hudFrame(&p.image, term.Cell, "")
		first := must.Get(decodeSixels(p.send(t, frame), term))
		const fireball = 0xffe0a0
		p.image.Set(0, 0, fireball)
		for at, got := range must.Get(decodeSixels(p.send(t, frame), term)) {
			if at == (image.Point{}) && apart(got, fireball) > 5 || at != (image.Point{}) && got != first[at] {
				t.Fatalf("pixel %v went from %06x to %06x", at, first[at], got)
			}
		}
	})
}

package paint_test

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"ttyrant/frontend/cells"
	"ttyrant/frontend/tty/paint"
	"ttyrant/internal/must"
)

var graphicsCommand = regexp.MustCompile("\x1b_G([^;\x1b]*);?([^\x1b]*)\x1b\\\\")

// lastImage returns the keys of the first graphics command in what was last
// written, and the payload of them all.
func (l *link) lastImage(t *testing.T) (keys string, payload []byte) {
	t.Helper()
	for _, command := range graphicsCommand.FindAllStringSubmatch(l.written.String(), -1) {
		chunk, err := base64.StdEncoding.DecodeString(command[2])
		if err != nil || len(command[2]) > 4096 {
			t.Fatalf("a chunk of %d bytes: %v", len(command[2]), err)
		}
		payload = append(payload, chunk...)
		if keys == "" {
			keys = command[1]
		}
	}
	return keys, payload
}

func kittyWith(kitty paint.Kitty) paint.Terminal {
	kitty.FreesImages = true
	return paint.Terminal{Blocks: true, Kitty: kitty}
}

func localLink() *link { return &link{rate: 50e6, roundTrip: time.Millisecond} }

func TestImageArrivesByEachMediumAndIsFreed(t *testing.T) {
	for medium, kitty := range map[string]paint.Kitty{
		"t=d": {Direct: true}, "t=t": {TempFile: true}, "t=s": {SharedMemory: true},
	} {
		if kitty.SharedMemory && runtime.GOOS != "linux" {
			continue
		}
		synctest.Test(t, func(t *testing.T) {
			term := paint.Terminal{Kitty: kitty}
			p, f := newPlayer(t, localLink(), term), newFilm(1)
			p.Configure(term, "auto", "pixels")
			frame := f.next(41, 20, p.Mode(), 256)
			frame.Draw(&f.image, 0, 0)
			_ = p.Paint(frame, time.Now())
			synctest.Wait()
			keys, payload := p.link.lastImage(t)
			if !strings.Contains(keys, medium+",s=82,v=80,c=41,r=20") {
				t.Fatalf("%s: keys %q", medium, keys)
			}
			var got, want []byte
			path := string(payload)
			if kitty.SharedMemory {
				path = filepath.Join("/dev/shm", path)
			}
			if kitty.Direct {
				got = must.Get(io.ReadAll(must.Get(zlib.NewReader(bytes.NewReader(payload)))))
			} else {
				got = must.Get(os.ReadFile(path))
			}
			for i, b := range f.image.RGBA().Pix {
				if i%4 != 3 {
					want = append(want, b)
				}
			}
			if !bytes.Equal(got, want) {
				t.Errorf("%s: the pixels differ", medium)
			}

			var farewell bytes.Buffer
			p.Leave(&farewell)
			if _, err := os.Stat(path); err == nil || !strings.Contains(farewell.String(), "a=d,d=I") {
				t.Errorf("%s: on leaving, sent %q and the file's state is %v", medium, farewell.String(), err)
			}
			p.Invalidate()
			_ = p.Paint(frame, time.Now())
			synctest.Wait()
			if again, _ := p.link.lastImage(t); again != keys {
				t.Errorf("%s: on coming back, keys %q", medium, again)
			}
		})
	}
}

// What the terminal composes must look like the screenshot of the frame.
func TestTextLiesOverAnImageThatHoldsItsBackground(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		term := kittyWith(paint.Kitty{Direct: true})
		p := newPlayer(t, localLink(), term)
		var frame cells.Buffer
		var picture cells.Image
		picture.Fit(cells.Pixels, 5, 2, cells.CellSize{})
		for i := range picture.Pix {
			picture.Pix[i] = cells.Color(i * 997)
		}
		inset := cells.NewImage(1, 2)
		inset.Pix[0] = 0x00ff00
		frame.Reset(8, 4, cells.Pixels)
		frame.Draw(&picture, -1, -1)
		frame.Draw(inset, 1, 0)
		frame.Text(2, 2, "ok", cells.Style{FG: 0x405060, BG: 0x405060})
		_ = p.Paint(&frame, time.Now())
		synctest.Wait()

		keys, payload := p.link.lastImage(t)
		if !strings.Contains(keys, "s=32,v=48,c=4,r=3") {
			t.Fatalf("keys %q", keys)
		}
		got, want := must.Get(io.ReadAll(must.Get(zlib.NewReader(bytes.NewReader(payload))))), frame.Render()
		for i := range 32 * 48 {
			if at := want.PixOffset(i%32, i/32); !bytes.Equal(got[3*i:3*i+3], want.Pix[at:at+3]) {
				t.Fatalf("pixel %d, %d is %v, want %v", i%32, i/32, got[3*i:3*i+3], want.Pix[at:at+3])
			}
		}
		screen := newScreen(8, 4)
		_, _ = screen.Write(bytes.TrimSuffix(p.link.written.Bytes(), []byte("\x1b[5n")))
		if c := cellOf(screen.CellAt(3, 2)); c.Rune != 'k' || c.BG != cells.Clear {
			t.Errorf("the text's cell is %+v", c)
		}
	})
}

func TestAutoTakesPixelsOnlyWhileTheyKeepUp(t *testing.T) {
	remote := kittyWith(paint.Kitty{Direct: true})
	synctest.Test(t, func(t *testing.T) {
		slow := newPlayer(t, &link{rate: 250e3, roundTrip: 100 * time.Millisecond}, remote)
		slow.play(t, 3*time.Second)
		if slow.Mode().IsImage() {
			t.Errorf("a slow link has %v", slow.Mode())
		}

		p := newPlayer(t, localLink(), remote)
		p.play(t, time.Second)
		if p.Mode() != cells.Pixels {
			t.Fatalf("a fast link has %v", p.Mode())
		}
		p.still = true
		if fps, _ := p.play(t, 4*time.Second); fps > 0 || p.Mode() != cells.Pixels {
			t.Errorf("a still image: %v frames a second in %v", fps, p.Mode())
		}
		p.still, p.link.rate = false, 20e3
		p.play(t, 6*time.Second)
		if p.Mode().IsImage() {
			t.Errorf("a link that slowed down has %v", p.Mode())
		}
	})
}

func TestRefusedImageFallsBackToText(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPlayer(t, localLink(), kittyWith(paint.Kitty{TempFile: true}))
		p.play(t, 3*tick)
		p.GraphicsError()
		p.play(t, tick)
		if keys, _ := p.link.lastImage(t); p.Mode().IsImage() || !strings.HasPrefix(keys, "a=d") {
			t.Errorf("mode %v, last command %q", p.Mode(), keys)
		}
	})
}

func TestTerminalThatLeavesItsFilesFallsBackToText(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPlayer(t, localLink(), kittyWith(paint.Kitty{TempFile: true}))
		p.play(t, time.Second)
		if p.Mode().IsImage() {
			t.Errorf("mode %v", p.Mode())
		}
	})
}

func TestTransientHintGoesOnlyToTerminalsThatKnowIt(t *testing.T) {
	for _, known := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			p := newPlayer(t, localLink(), kittyWith(paint.Kitty{TempFile: true, Transient: known}))
			p.play(t, tick)
			if keys, _ := p.link.lastImage(t); keys == "" || strings.Contains(keys, ",N=1") != known {
				t.Errorf("known %v: keys %q", known, keys)
			}
		})
	}
}

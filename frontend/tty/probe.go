package tty

import (
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"ttyrant/frontend/input"
	"ttyrant/frontend/tty/paint"
)

// Every terminal answers askAttributes, and in turn: a query before it that has no answer by then has none.
const (
	askAttributes = "\x1b[c"
	askCellSize   = "\x1b[16t"
	askPixelMouse = "\x1b[?1016$p"
	askBasics     = "\x1b[?u\x1b[>0q\x1b[?2026$p\x1b[?9001$p" + askPixelMouse + askCellSize
	askTrueColor  = "\x1b[48;2;1;2;3m\x1bP$qm\x1b\\\x1b[m"
	// All three bytes of this character, E2 A4 A1, are printable in Latin-1 too.
	askUTF8 = "\x1b[H\u2921\x1b[6n"
	// This one is on the second row, which tells the two position reports apart.
	askBlockWidth = "\x1b[2H▄\x1b[6n"
	// XTSMGRAPHICS: the number of colour registers, and the size of the largest image.
	askSixelLimits = "\x1b[?1;1;0S\x1b[?2;4;0S"
	askBackground  = "\x1b]11;?\x1b\\"
	// Queries leave marks in terminals that do not know them.
	clearScreen = "\x1b[H\x1b[2J"
)

// The ids of the pictures that test each medium.
const (
	directProbe = 0x7474_7901 + iota
	sharedMemoryProbe
	tempFileProbe
	transientProbe
)

// probe is how far the queries have got. The first round asks what the
// terminal knows, and a second tries the local ways of sending it pictures.
type probe struct {
	// asked counts the DA1 queries sent, and endsAt is the one that closes this round.
	asked, endsAt int
	triedMedia    bool
	files         []string
	kitty         paint.Kitty
}

func firstQueries(c Caps) string {
	queries := askBasics
	if c.Multiplexer != "screen" { // it hands the query to the terminal outside, as text
		queries += askTrueColor
	}
	if c.Multiplexer == "" { // tmux would make it the pane's title
		const blackPixelCompressed = "eJxjYGAAAAADAAE="
		queries += askGraphics(directProbe, "t=d,o=z", blackPixelCompressed)
		queries += askGraphics(transientProbe, "t=d,o=z,N=1", blackPixelCompressed)
		queries += askSixelLimits + askBackground
	}
	if c.UTF8 {
		queries += askUTF8 + askBlockWidth
	}
	return queries + clearScreen + askAttributes
}

func askGraphics(id int, medium, payload string) string {
	return fmt.Sprintf("\x1b_Gi=%d,s=1,v=1,a=q,f=24,%s;%s\x1b\\", id, medium, payload)
}

// mediaQueries offers one pixel in shared memory and one in a file.
func (p *probe) mediaQueries() (queries string) {
	offer := func(dir string) (path string) {
		file, err := os.CreateTemp(dir, "ttyrant-tty-graphics-protocol-") // the terminal deletes only files so named
		if err != nil {
			return ""
		}
		p.files = append(p.files, file.Name())
		_, _ = file.Write([]byte{0, 0, 0}) // if this fails, so does the query
		_ = file.Close()
		return file.Name()
	}
	encode := func(name string) string { return base64.StdEncoding.EncodeToString([]byte(name)) }
	if runtime.GOOS == "linux" {
		if path := offer("/dev/shm"); path != "" {
			queries += askGraphics(sharedMemoryProbe, "t=s", encode("/"+filepath.Base(path)))
		}
	}
	if path := offer(""); path != "" {
		queries += askGraphics(tempFileProbe, "t=t", encode(path))
	}
	return queries + askAttributes
}

func (p *probe) removeFiles() {
	for _, path := range p.files {
		_ = os.Remove(path) // the terminal has usually done so
	}
	p.files = nil
}

// noteKitty records the answer to a graphics query, and reports whether e was one.
func (p *probe) noteKitty(e input.Event) bool {
	switch e.Image {
	case directProbe:
		p.kitty.Direct = e.OK
	case sharedMemoryProbe:
		p.kitty.SharedMemory = e.OK
	case tempFileProbe:
		p.kitty.TempFile = e.OK
	case transientProbe:
		p.kitty.Transient = e.OK
	default:
		return false
	}
	return true
}

// advanceProbe acts on the end of a round of queries. t.mu is held.
func (t *Terminal) advanceProbe() {
	p := &t.probe
	if t.caps.Answered || t.decoder.Replies.Attributes < p.endsAt || t.leaving {
		return
	}
	t.measure()
	t.caps.confirm(&t.decoder.Replies, t.size)
	if p.kitty.Direct && !t.caps.Remote && !p.triedMedia {
		p.triedMedia, p.endsAt = true, p.asked+1
		t.due |= dueMedia
	} else {
		p.removeFiles()
		p.kitty.FreesImages = p.kitty.Direct && freesKittyImages(t.caps.Name)
		t.caps.Kitty, t.caps.Answered = p.kitty, true
		t.post(input.Event{Kind: input.Probed})
	}
	t.wakeKeeper()
}

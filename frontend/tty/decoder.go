package tty

import (
	"strings"
	"time"
	"unicode/utf8"

	"ttyrant/frontend/input"
)

const (
	esc = 0x1b
	// maxSequence is what is kept of a sequence. A longer one is read to its end and dropped.
	maxSequence = 128
	pasteEnd    = "\x1b[201~"
	// lateRest is how long after an Esc was given up on its sequence may still arrive.
	lateRest = time.Second
	// escapeWait is how long a lone ESC may yet turn out to begin a sequence. While the mouse
	// is moving it is likely to, as a remote link cuts a stream of reports anywhere.
	escapeWait, escapeWaitAmidReports = 40 * time.Millisecond, 500 * time.Millisecond
	// mouseMovingFor is how long after a report the mouse counts as moving.
	mouseMovingFor = 250 * time.Millisecond
)

type decoderState uint8

const (
	inGround     decoderState = iota
	inEscape                  // after ESC
	inCSI                     // after ESC [
	inSS3                     // after ESC O
	inLinuxKey                // after ESC [ [
	inOldMouse                // after ESC [ M
	inStringHead              // after ESC P, ESC _ or ESC ]
	inString
	inStringEscape
	inPaste
)

// stream is where in a sequence or a character the input has got to.
type stream struct {
	state    decoderState
	sequence [maxSequence]byte
	length   int // may exceed maxSequence by one, to mark an overflow
	opener   byte
	char     [utf8.UTFMax]byte
	charLen  int
	alt      input.Mods
	matched  int // bytes of pasteEnd
}

// Decoder turns a terminal's bytes into events. Input may be cut at any byte,
// memory is bounded, and nothing is allocated. The zero value is ready for use.
type Decoder struct {
	// Replies is what the terminal has answered so far.
	Replies Replies
	// CellWidth and CellHeight, in pixels, turn pixel mouse reports into cells.
	CellWidth, CellHeight int
	// CursorQueries counts the position reports that are due: one looks just like Shift+F3.
	CursorQueries int

	stream
	gaveUp  bool
	buttons uint8
	win32   win32State
	down    downKeys
	// mouseAt is when the last mouse report came.
	mouseAt time.Time

	at     time.Time
	events []input.Event
}

// Feed appends to events those that data completes.
func (d *Decoder) Feed(events []input.Event, data []byte, at time.Time) []input.Event {
	silence := at.Sub(d.at)
	switch {
	case len(data) == 0:
		return events
	case d.gaveUp && silence < lateRest && continuesEscape(data):
		d.state = inEscape // a slow link cut a sequence right after its first byte
	case d.LoneEscape() && silence > escapeWait && data[0] != '[' && !continuesEscape(data):
		events = d.GiveUp(events) // too late for Alt and a key
	case d.state == inPaste && silence > lateRest && data[0] == 'C'-'@':
		d.state = inGround // Ctrl-C is the way out of a paste that never ends
	}
	d.events, d.at, d.gaveUp = events, at, false
	for _, b := range data {
		d.step(b)
	}
	events, d.events = d.events, nil
	return events
}

// continuesEscape reports whether one read begins like the rest of a sequence, as no typing does.
func continuesEscape(data []byte) bool {
	return len(data) >= 2 && strings.IndexByte("[OP_", data[0]) >= 0 && data[1] >= '0' && data[1] <= 'Z' && data[1] != data[0]
}

// LoneEscape reports whether the last byte was an ESC that may be the Esc key.
// If nothing follows within [Decoder.EscapeWait], call [Decoder.GiveUp].
func (d *Decoder) LoneEscape() bool { return d.state == inEscape && !d.tracksKeys() }

// EscapeWait returns how long to wait for what may follow a lone ESC.
func (d *Decoder) EscapeWait(remote bool) time.Duration {
	if remote && d.at.Sub(d.mouseAt) < mouseMovingFor {
		return escapeWaitAmidReports
	}
	return escapeWait
}

// GiveUp takes a lone ESC for the Esc key.
func (d *Decoder) GiveUp(events []input.Event) []input.Event {
	if !d.LoneEscape() {
		return events
	}
	d.state, d.gaveUp = inGround, true
	return append(events, input.Event{At: d.at, Kind: input.Press, Key: input.Escape})
}

func (d *Decoder) emit(e input.Event) {
	e.At = d.at
	d.events = append(d.events, e)
	// Windows Terminal sends no mouse report while Shift is down, not even a button's release.
	shift := e.Key == input.Shift || e.Key == input.RightShift
	if shift && e.Kind == input.Press && d.Replies.Win32.supported() {
		d.releaseButtons(input.Event{})
	}
}

func (d *Decoder) step(b byte) {
	switch d.state {
	case inGround:
		d.ground(b)
	case inEscape:
		d.escape(b)
	case inCSI, inSS3, inLinuxKey:
		d.control(b)
	case inOldMouse:
		d.length++
		if d.length == 3 {
			d.state = inGround
		}
	case inStringHead, inString, inStringEscape:
		d.controlString(b)
	case inPaste:
		d.paste(b)
	}
}

func (d *Decoder) ground(b byte) {
	if b == esc {
		d.state, d.charLen, d.alt = inEscape, 0, 0
		return
	}
	r, whole := d.gather(b)
	if whole {
		d.plainKey(r, d.alt)
		d.alt = 0
	}
}

// gather collects the bytes of a character. Those that are not UTF-8 are dropped.
func (d *Decoder) gather(b byte) (r rune, whole bool) {
	if utf8.RuneStart(b) {
		d.charLen = 0
	}
	d.char[d.charLen] = b
	d.charLen++
	if !utf8.FullRune(d.char[:d.charLen]) {
		return 0, false
	}
	r, _ = utf8.DecodeRune(d.char[:d.charLen])
	d.charLen = 0
	return r, r != utf8.RuneError
}

func (d *Decoder) escape(b byte) {
	d.length, d.opener = 0, b
	switch {
	case b == '[':
		d.state = inCSI
	case b == 'O':
		d.state = inSS3
	case b == 'P' || b == '_' || b == ']':
		d.state = inStringHead
	case b < ' ':
		// tmux holds an Esc back until the next key, which is far likelier than Alt+Enter.
		d.emit(input.Event{Kind: input.Press, Key: input.Escape})
		d.restart(b)
	default:
		d.alt = input.ModAlt
		d.restart(b)
	}
}

// restart drops the current sequence, and reads b as the beginning of something else.
func (d *Decoder) restart(b byte) {
	d.state = inGround
	d.ground(b)
}

func (d *Decoder) keep(b byte) {
	if d.length < maxSequence {
		d.sequence[d.length] = b
	}
	d.length = min(d.length+1, maxSequence+1)
}

// control reads the rest of a CSI or SS3 sequence.
func (d *Decoder) control(b byte) {
	state, bare := d.state, d.length == 0
	switch {
	case b < ' ' || b > '~':
		d.restart(b)
	case b == '$' && state == inCSI && !bare && isDigit(d.sequence[0]) && d.length <= 2:
		d.state = inGround // rxvt ends a shifted key so
	case b < '@':
		d.keep(b)
	case state == inCSI && bare && b == '[':
		d.state = inLinuxKey
	case state == inCSI && bare && b == 'M':
		d.state = inOldMouse
	default:
		d.state = inGround
		if d.length <= maxSequence {
			d.dispatch(state, b)
		}
	}
}

func (d *Decoder) dispatch(state decoderState, final byte) {
	var p params
	if !p.parse(d.sequence[:d.length]) {
		return
	}
	switch {
	case state == inLinuxKey:
		if final >= 'A' && final <= 'E' {
			d.emit(input.Event{Kind: input.Press, Key: input.F1 + input.Key(final-'A')})
		}
	case state == inSS3:
		d.ss3Key(final)
	case p.prefix == '<' && (final == 'M' || final == 'm'):
		d.mouse(&p, final == 'm')
	case d.reply(&p, final), p.prefix != 0, p.intermediate != 0:
	case final == 'I' && p.count == 0:
		d.emit(input.Event{Kind: input.FocusGained})
	case final == 'O' && p.count == 0:
		d.buttons, d.win32.down, d.down = 0, 0, downKeys{}
		d.emit(input.Event{Kind: input.FocusLost})
	case final == '~' && p.at(0, 0) == 200:
		d.state, d.matched = inPaste, 0
	case final == '_':
		d.win32Key(&p)
	default:
		d.csiKey(&p, final)
	}
}

// controlString reads a DCS, APC or OSC string.
func (d *Decoder) controlString(b byte) {
	switch {
	case d.state == inStringHead && !isDigit(b) && b != '>' && b != '!' && b != 'G':
		// No reply begins so. It was Alt and a key, and must not swallow the keys after it.
		d.plainKey(rune(d.opener), input.ModAlt)
		d.restart(b)
	case d.state == inStringEscape && b != '\\':
		d.escape(b)
	case d.state == inStringEscape, b == '\a':
		d.state = inGround
		d.stringReply(d.sequence[:min(d.length, maxSequence)])
	case b == esc:
		d.state = inStringEscape
	case b == 'C'-'@', b == 'X'-'@', b == 'Z'-'@':
		d.restart(b)
	default:
		d.state = inString
		d.keep(b)
	}
}

func (d *Decoder) paste(b byte) {
	if b == pasteEnd[d.matched] {
		d.matched++
		if d.matched == len(pasteEnd) {
			d.state, d.charLen = inGround, 0
		}
		return
	}
	for i := 1; i < d.matched; i++ {
		d.pasted(pasteEnd[i])
	}
	d.matched = 0
	if b == esc {
		d.matched = 1
		return
	}
	d.pasted(b)
}

func (d *Decoder) pasted(b byte) {
	if b == '\r' {
		b = '\n'
	}
	r, whole := d.gather(b)
	if whole && (printable(r) || r == '\n' || r == '\t') {
		d.emit(input.Event{Kind: input.Paste, Text: r})
	}
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

// params is the numbers of a CSI sequence: fields split by ";", each with parts split by ":".
type params struct {
	prefix, intermediate byte
	count                int
	values               [16][3]int
}

// at returns a part of a field, or 0 if it is missing.
func (p *params) at(field, part int) int { return p.values[field][part] }

func (p *params) parse(text []byte) (ok bool) {
	if len(text) > 0 && text[0] >= '<' {
		p.prefix, text = text[0], text[1:]
	}
	field, part, sign := 0, 0, 1
	for _, b := range text {
		switch {
		case b == ';':
			field, part, sign = field+1, 0, 1
		case b == ':':
			part, sign = part+1, 1
		case b == '-':
			sign = -1 // the pointer is left of the window or above it
		case b < '0':
			p.intermediate = b
		case !isDigit(b):
			return false
		case field < len(p.values) && part < len(p.values[0]):
			const limit = 1 << 24
			p.values[field][part] = min(max(p.values[field][part]*10+sign*int(b-'0'), -limit), limit)
		}
		p.count = field + 1
	}
	return true
}

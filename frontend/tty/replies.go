package tty

import (
	"bytes"
	"strconv"
	"strings"

	"ttyrant/frontend/input"
)

// ModeState is a terminal's answer about a mode.
type ModeState uint8

// Any other answer means that the mode cannot be switched.
const (
	modeSet ModeState = 1 + iota
	modeReset
)

func (m ModeState) supported() bool { return m == modeSet || m == modeReset }

// Replies is what a terminal has answered to queries.
type Replies struct {
	// Attributes counts the answers to DA1, which every terminal gives, in turn with all others.
	Attributes int
	// KeyFlags is the flags of the kitty keyboard protocol that are in force.
	KeyFlags                int
	Sync, PixelMouse, Win32 ModeState
	// TrueColor says that the colour 1, 2, 3 was set and read back.
	TrueColor             bool
	CellWidth, CellHeight int
	// CursorColumn is from the last position report, and counts from 1.
	// BlockColumn is the same for a report from the second row.
	CursorColumn, BlockColumn int
	// Sixel is from DA1. The limits are zero if the terminal has not given them.
	Sixel                                bool
	SixelColors, SixelWidth, SixelHeight int
	// Background is the default background as red, green and blue of 16 bits, or else black.
	Background [3]uint16

	name    [48]byte
	nameLen int
}

// Name returns what the terminal calls itself, if it has said.
func (r *Replies) Name() string { return string(r.name[:r.nameLen]) }

// named reports whether the terminal's name begins so.
func (r *Replies) named(prefix string) bool {
	return r.nameLen >= len(prefix) && string(r.name[:len(prefix)]) == prefix
}

// reply notes a CSI sequence that answers a query, and reports whether it was one.
func (d *Decoder) reply(p *params, final byte) bool {
	r := &d.Replies
	switch private := p.prefix == '?'; {
	case private && final == 'c':
		r.Attributes++
		d.CursorQueries = 0
		const sixelAttribute = 4
		for field := 1; field < len(p.values); field++ {
			r.Sixel = r.Sixel || p.at(field, 0) == sixelAttribute
		}
	case private && final == 'S':
		r.noteSixelLimit(p)
	case private && final == 'u':
		r.KeyFlags = p.at(0, 0)
	case private && final == 'y':
		switch state := ModeState(p.at(1, 0)); p.at(0, 0) {
		case 2026:
			r.Sync = state
		case 1016:
			r.PixelMouse = state
		case 9001:
			r.Win32 = state
		}
	case p.prefix == 0 && final == 'n' && p.at(0, 0) == 0:
		d.emit(input.Event{Kind: input.Ack})
	case final == 't' && p.at(0, 0) == 6:
		r.CellHeight, r.CellWidth = max(p.at(1, 0), 0), max(p.at(2, 0), 0)
	case final == 'R' && p.count == 2 && p.at(1, 1) == 0 && d.CursorQueries > 0:
		d.CursorQueries--
		if p.at(0, 0) == 2 {
			r.BlockColumn = p.at(1, 0)
		} else {
			r.CursorColumn = p.at(1, 0)
		}
	default:
		return false
	}
	return true
}

// noteSixelLimit reads an answer to XTSMGRAPHICS: an item, a status and the values.
func (r *Replies) noteSixelLimit(p *params) {
	const colors, geometry, success = 1, 2, 0
	switch item := p.at(0, 0); {
	case p.at(1, 0) != success:
	case item == colors:
		r.SixelColors = p.at(2, 0)
	case item == geometry:
		r.SixelWidth, r.SixelHeight = p.at(2, 0), p.at(3, 0)
	}
}

// parseColor reads "RRRR/GGGG/BBBB", in which each channel has one to four hex digits.
func parseColor(text string) (color [3]uint16) {
	for i, digits := range strings.SplitN(text, "/", len(color)) {
		level, err := strconv.ParseUint(digits, 16, 16)
		if err != nil || len(digits) > 4 {
			return [3]uint16{}
		}
		color[i] = uint16(level * 0xffff / (1<<(4*len(digits)) - 1))
	}
	return color
}

func (d *Decoder) stringReply(text []byte) {
	r := &d.Replies
	if color, ok := bytes.CutPrefix(text, []byte("11;rgb:")); ok && d.opener == ']' {
		r.Background = parseColor(string(color))
	}
	if name, ok := bytes.CutPrefix(text, []byte(">|")); ok && d.opener == 'P' {
		r.nameLen = 0
		for _, b := range name[:min(len(name), len(r.name))] {
			if b >= ' ' && b <= '~' {
				r.name[r.nameLen] = b
				r.nameLen++
			}
		}
	}
	if bytes.HasPrefix(text, []byte("1$r")) && (bytes.HasSuffix(text, []byte(":1:2:3m")) || bytes.HasSuffix(text, []byte(";1;2;3m"))) {
		r.TrueColor = true
	}
	if keys, ok := bytes.CutPrefix(text, []byte("G")); ok && d.opener == '_' {
		keys, message, _ := bytes.Cut(keys, []byte(";"))
		_, id, _ := bytes.Cut(keys, []byte("i="))
		e := input.Event{Kind: input.Graphics, OK: string(message) == "OK"}
		for i := 0; i < len(id) && isDigit(id[i]); i++ {
			e.Image = e.Image*10 + uint32(id[i]-'0')
		}
		d.emit(e)
	}
}

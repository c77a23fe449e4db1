//go:build unix && !darwin

package desktop

import (
	"errors"
	"io"
	"log"
	"slices"
	"strings"
	"unicode"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"golang.org/x/text/encoding/charmap"

	"ttyrant/frontend/input"
)

const systemName = "X11"

// The library's messages would land in the picture. Each failure is also returned as an error.
func init() { xgb.Logger = log.New(io.Discard, "", 0) }

// places is indexed by X11's keycodes, which are the Linux kernel's plus 8.
var places = [...]input.Key{
	9: input.Escape, '1', '2', '3', '4', '5', '6', '7', '8', '9', '0', '-', '=', input.Backspace,
	input.Tab, 'q', 'w', 'e', 'r', 't', 'y', 'u', 'i', 'o', 'p', '[', ']', input.Enter,
	input.Ctrl, 'a', 's', 'd', 'f', 'g', 'h', 'j', 'k', 'l', ';', '\'', '`',
	input.Shift, '\\', 'z', 'x', 'c', 'v', 'b', 'n', 'm', ',', '.', '/', input.RightShift,
	65: input.Space,
	67: input.F1, input.F1 + 1, input.F1 + 2, input.F1 + 3, input.F1 + 4, input.F1 + 5, input.F1 + 6, input.F1 + 7, input.F1 + 8, input.F1 + 9,
	// The keypad, which a terminal reports as these keys while Num Lock is off.
	79: input.Home, input.Up, input.PageUp, 0, input.Left, 0, input.Right, 0, input.End, input.Down, input.PageDown, input.Insert, input.Delete,
	95: input.F1 + 10, input.F1 + 11,
	104: input.Enter,
	110: input.Home, input.Up, input.PageUp, input.Left, input.Right, input.End, input.Down, input.PageDown, input.Insert, input.Delete,
}

const firstKeycode = 8

// locate refuses a display that is reached over a network, such as "localhost:10" from ssh -X.
func locate(display string) (func() (system, error), error) {
	if display == "" {
		return nil, errors.New("DISPLAY is not set")
	}
	number, local := strings.CutPrefix(strings.TrimPrefix(display, "unix"), ":")
	if !local || strings.Trim(number, "0123456789.") != "" {
		return nil, errors.New("DISPLAY is not on this machine")
	}
	return func() (system, error) {
		conn, err := xgb.NewConnDisplay(":" + number)
		if err != nil {
			return nil, err
		}
		return &x11{conn: conn}, nil
	}, nil
}

type x11 struct {
	conn *xgb.Conn
	// layout is nil when it must be asked for.
	layout *xproto.GetKeyboardMappingReply
}

func (x *x11) close() { x.conn.Close() }

func (x *x11) firstDown(wanted []input.Key) (input.Key, error) {
	keymap, err := xproto.QueryKeymap(x.conn).Reply()
	if err != nil || keymap == nil {
		return 0, errors.Join(errNoAnswer, err)
	}
	for _, place := range wanted {
		for code, at := range places {
			if at == place && keymap.Keys[code/8]&(1<<(code%8)) != 0 {
				return place, nil
			}
		}
	}
	return 0, nil
}

func (x *x11) keysFor(char rune) ([]input.Key, error) {
	err := x.updateLayout()
	if err != nil {
		return nil, err
	}
	var found []input.Key
	// A key's keysyms begin with the first layout's unshifted one.
	perKey := int(x.layout.KeysymsPerKeycode)
	for level := range perKey {
		for code := firstKeycode; code < len(places); code++ {
			keysym := x.layout.Keysyms[(code-firstKeycode)*perKey+level]
			if places[code].IsChar() && types(keysym, char) && !slices.Contains(found, places[code]) {
				found = append(found, places[code])
			}
		}
	}
	return found, nil
}

func (x *x11) updateLayout() error {
	// The only event that comes unasked says that the layout has changed.
	for {
		event, _ := x.conn.PollForEvent()
		if event == nil {
			break
		}
		x.layout = nil
	}
	if x.layout != nil {
		return nil
	}
	const keys = len(places) - firstKeycode
	layout, err := xproto.GetKeyboardMapping(x.conn, firstKeycode, byte(keys)).Reply()
	if err != nil || layout == nil || len(layout.Keysyms) < keys*int(layout.KeysymsPerKeycode) {
		return errors.Join(errNoAnswer, err)
	}
	x.layout = layout
	return nil
}

// types reports whether a keysym stands for a character, which is in lower case.
func types(keysym xproto.Keysym, char rune) bool { return unicode.ToLower(keysymChar(keysym)) == char }

// keysymChar returns a keysym's character, or 0. Older keysyms are a byte of an 8-bit character set, below the set's number.
func keysymChar(keysym xproto.Keysym) rune {
	const unicodeFlag, sigma, finalSigma = 0x1000000, 0x7f2, 0x7f3
	set, b := keysym>>8, byte(keysym)
	switch {
	case keysym&unicodeFlag != 0:
		return rune(keysym &^ unicodeFlag)
	case keysym == sigma: // these two are the other way round in ISO 8859-7
		return 'σ'
	case keysym == finalSigma:
		return 'ς'
	case int(set) < len(keysymSets) && keysymSets[set] != nil:
		return keysymSets[set].DecodeByte(b)
	}
	return 0
}

var keysymSets = [...]*charmap.Charmap{
	0x0: charmap.ISO8859_1, 0x1: charmap.ISO8859_2, 0x2: charmap.ISO8859_3, 0x3: charmap.ISO8859_4,
	0x5: charmap.ISO8859_6, 0x6: charmap.KOI8U, 0x7: charmap.ISO8859_7, 0xc: charmap.ISO8859_8, 0xd: charmap.Windows874,
}

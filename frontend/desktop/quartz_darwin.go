package desktop

import (
	"slices"
	"unicode"

	"github.com/ebitengine/purego"

	"ttyrant/frontend/input"
)

const systemName = "macOS"

// places is indexed by the virtual key codes of Carbon's Events.h.
var places = [...]input.Key{
	'a', 's', 'd', 'f', 'h', 'g', 'z', 'x', 'c', 'v', 0, 'b', 'q', 'w', 'e', 'r',
	'y', 't', '1', '2', '3', '4', '6', '5', '=', '9', '7', '-', '8', '0', ']', 'o',
	'u', '[', 'i', 'p', input.Enter, 'l', 'j', '\'', 'k', ';', '\\', ',', '/', 'n', 'm', '.',
	input.Tab, input.Space, '`', input.Backspace, 0, input.Escape,
	0x38: input.Shift,
	0x3c: input.RightShift,
	0x60: input.F1 + 4, input.F1 + 5, input.F1 + 6, input.F1 + 2, input.F1 + 7, input.F1 + 8, 0, input.F1 + 10,
	0x6d: input.F1 + 9, 0, input.F1 + 11,
	0x73: input.Home, input.PageUp, input.Delete, input.F1 + 3, input.End, input.F1 + 1, input.PageDown, input.F1,
	input.Left, input.Right, input.Down, input.Up,
}

// quartz holds the functions of CoreGraphics that are used, by their names there.
type quartz struct {
	eventSourceKeyState           func(state int32, code uint16) bool
	eventCreateKeyboardEvent      func(source uintptr, code uint16, down bool) uintptr
	eventKeyboardGetUnicodeString func(event, room uintptr, length *uintptr, text *uint16)
	release                       func(object uintptr)
}

func locate(string) (func() (system, error), error) { return loadQuartz, nil }

func loadQuartz() (system, error) {
	graphics, err := purego.Dlopen("/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics", purego.RTLD_LAZY)
	if err != nil {
		return nil, err
	}
	foundation, err := purego.Dlopen("/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation", purego.RTLD_LAZY)
	if err != nil {
		return nil, err
	}
	q := &quartz{}
	purego.RegisterLibFunc(&q.eventSourceKeyState, graphics, "CGEventSourceKeyState")
	purego.RegisterLibFunc(&q.eventCreateKeyboardEvent, graphics, "CGEventCreateKeyboardEvent")
	purego.RegisterLibFunc(&q.eventKeyboardGetUnicodeString, graphics, "CGEventKeyboardGetUnicodeString")
	purego.RegisterLibFunc(&q.release, foundation, "CFRelease")
	return q, nil
}

func (*quartz) close() {}

func (q *quartz) firstDown(wanted []input.Key) (input.Key, error) {
	const combinedSessionState = 0
	for _, place := range wanted {
		code := slices.Index(places[:], place)
		if code >= 0 && q.eventSourceKeyState(combinedSessionState, uint16(code)) {
			return place, nil
		}
	}
	return 0, nil
}

func (q *quartz) keysFor(char rune) ([]input.Key, error) {
	var found []input.Key
	for code, place := range places {
		if place.IsChar() && unicode.ToLower(q.typedBy(uint16(code))) == char {
			found = append(found, place)
		}
	}
	return found, nil
}

// typedBy returns a key's character on the present layout, from an event that is made but never posted.
func (q *quartz) typedBy(code uint16) rune {
	event := q.eventCreateKeyboardEvent(0, code, true)
	if event == 0 {
		return 0
	}
	defer q.release(event)
	var length uintptr
	var char uint16
	q.eventKeyboardGetUnicodeString(event, 1, &length, &char)
	return rune(char)
}

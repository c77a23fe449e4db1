package input

import "slices"

// Layout says where the characters lie on the keyboard, for terminals that
// report a key's character and not its place.
type Layout uint8

// The layouts. Cyrillic, Greek, Hebrew and Korean letters are placed under any of them, as they clash with none.
const (
	QWERTY Layout = iota
	AZERTY
	Dvorak
	Colemak
	// Hebrew and Greek also move some punctuation.
	Hebrew
	Greek
)

// Choices lists the words that name each Layout.
func (Layout) Choices() []string {
	return []string{"qwerty", "azerty", "dvorak", "colemak", "hebrew", "greek"}
}

// placing lists the same keys twice: as they type, and by their US names.
type placing struct{ chars, places []rune }

func place(chars, places string) placing { return placing{[]rune(chars), []rune(places)} }

// Shift is often down to sprint, and must not put the move and weapon keys out of reach.
const shiftedDigits, digits = "!@#$%^&*()", "1234567890"

var (
	layouts = [...]placing{
		QWERTY:  place(shiftedDigits+"{}", digits+"[]"),
		AZERTY:  place("²&é\"'(-è_çà)azqmùw,;:!^$", "`1234567890-qwa;'zm,./[]"),
		Dvorak:  place("[]',.pyfgcrl/=oeuidhtns-;qjkxbwvz\"<>"+shiftedDigits, "-=qwertyuiop[]sdfghjkl;'zxcvbn,./qwe"+digits),
		Colemak: place("fpgjluy;rstdneiok"+shiftedDigits, "ertyuiopsdfgjkl;n"+digits),
		Hebrew:  place(";/',.][", "`qw'/[]"),
		Greek:   place(";΅"+shiftedDigits, "qw"+digits),
	}
	scripts = place(
		"ёйцукенгшщзхъфывапролджэячсмитьбюіїє"+"ςερτυθιοπασδφγηξκλζχψωβνμ"+"קראטוןםפשדגכעיחלךףזסבהנמצתץ"+"ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",
		"`qwertyuiop[]asdfghjkl;'zxcvbnm,.s]'"+"wertyuiopasdfghjklzxcvbnm"+"ertyuiopasdfghjkl;zxcvbnm,."+"qwertyuiopasdfghjklzxcvbnm",
	)
)

// Physical returns the US name of the key that e is about.
func (l Layout) Physical(e Event) Key {
	if e.Physical != 0 {
		return e.Physical
	}
	return translate(translate(e.Key, layouts[l].chars, layouts[l].places), scripts.chars, scripts.places)
}

// Char returns what is printed on the key with the given US name. Keyboards for other scripts carry the US letters too.
func (l Layout) Char(physical Key) Key {
	latin := l == AZERTY || l == Dvorak || l == Colemak
	if !latin || physical >= '0' && physical <= '9' {
		return physical
	}
	return translate(physical, layouts[l].places, layouts[l].chars)
}

// translate returns the character of to that stands where k stands in from, or else k.
func translate(k Key, from, to []rune) Key {
	i := slices.Index(from, rune(k))
	if i < 0 {
		return k
	}
	return Key(to[i])
}

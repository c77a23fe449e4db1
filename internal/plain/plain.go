// Package plain makes text from mods, saves, file names and devices safe to
// show in a terminal, by removing every character that could command it.
package plain

import (
	"io"
	"strings"
	"unicode"
)

// Control reports whether r commands a terminal or reorders the text around it.
func Control(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Text returns s as one line without control characters. Line ends and tabs
// become spaces, and bytes that are not UTF-8 become U+FFFD.
func Text(s string) string {
	return strings.Map(func(r rune) rune {
		if r == '\n' || r == '\t' {
			return ' '
		}
		return keep(r)
	}, s)
}

// Lines is like Text, but keeps line ends and tabs.
func Lines(s string) string {
	if isPlainASCII(s) {
		return s
	}
	return strings.Map(func(r rune) rune {
		if r == '\n' || r == '\t' {
			return r
		}
		return keep(r)
	}, s)
}

// isPlainASCII is several times quicker than looking at each rune, and is true of most long texts.
func isPlainASCII(s string) bool {
	for i := range len(s) {
		if (s[i] < ' ' || s[i] > '~') && s[i] != '\n' {
			return false
		}
	}
	return true
}

// NewWriter returns a writer that passes each write to w through [Lines], at once.
func NewWriter(w io.Writer) io.Writer { return writer{w} }

type writer struct{ out io.Writer }

func (w writer) Write(p []byte) (int, error) {
	if _, err := io.WriteString(w.out, Lines(string(p))); err != nil {
		return 0, err
	}
	return len(p), nil
}

func keep(r rune) rune {
	if Control(r) {
		return -1
	}
	return r
}

package settings

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"ttyrant/frontend/cells"
)

// longestName is in characters, and in columns too.
const longestName = 12

// stockNames are for a menu, in which nothing can be typed. The first stands for no name.
var stockNames = []string{"", "Ash", "Blaze", "Cinder", "Ember", "Flint", "Onyx", "Rook", "Slate", "Spark", "Talon", "Wren"}

// playerName is a short line of plain text.
type playerName struct{ text *string }

func (n playerName) String() string          { return *n.text }
func (n playerName) Slider() (at, steps int) { return 0, 0 }
func (n playerName) Choices() []string       { return nil }
func (n playerName) toml() string            { return strconv.Quote(*n.text) }

func (n playerName) Range() string {
	return fmt.Sprintf("up to %d characters of plain text", longestName)
}

func (n playerName) Stepped(steps int) string { return word{n.text, stockNames}.Stepped(steps) }

func (n playerName) Set(text string) error {
	name := strings.Join(strings.Fields(text), " ")
	unprintable := func(r rune) bool { return r == utf8.RuneError || !unicode.IsPrint(r) }
	characters, columns := []rune(name), cells.Width(name)
	invisible := name != "" && columns == 0
	if slices.ContainsFunc(characters, unprintable) || invisible || max(len(characters), columns) > longestName {
		return refuse(n, text)
	}
	*n.text = name
	return nil
}

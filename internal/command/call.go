package command

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Origin says which key runs a command, for the commands that are held.
type Origin struct {
	// Holder tells keys apart. It is 0 for a command that was typed.
	Holder int32
	// Degree is how far the key is pushed, up to 1.
	Degree float32
	// Continued is set when the key was down already, so this is no fresh press.
	Continued bool
}

// Call is one run of a command. The number of Args fits the command's Usage.
type Call struct {
	Name string
	Args []string
	Out  io.Writer
	Origin
}

// Printf prints one line for the user.
func (c Call) Printf(format string, values ...any) {
	_, _ = fmt.Fprintf(c.Out, format+"\n", values...) // there is nowhere else to report to
}

// Int returns argument i as a whole number from least to most.
func (c Call) Int(i, least, most int) (int, error) {
	n, err := strconv.Atoi(c.Args[i])
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("%s needs a whole number from %d to %d, not %.60q", c.Name, least, most, c.Args[i])
	}
	return n, nil
}

// Float returns argument i as a number from least to most.
func (c Call) Float(i int, least, most float64) (float64, error) {
	n, err := strconv.ParseFloat(c.Args[i], 64)
	if err != nil && strings.Contains(c.Args[i], ",") {
		return 0, fmt.Errorf("%s needs a number with a decimal point and no comma, not %.60q", c.Name, c.Args[i])
	}
	if inRange := n >= least && n <= most; err != nil || !inRange {
		return 0, fmt.Errorf("%s needs a number from %g to %g, not %.60q", c.Name, least, most, c.Args[i])
	}
	return n, nil
}

// Choose returns the index of word among the choices, in any letter case. what
// names the kind of thing, for the error.
func Choose(what, word string, choices []string) (int, error) {
	i := slices.IndexFunc(choices, func(choice string) bool { return strings.EqualFold(choice, word) })
	if i < 0 {
		return 0, Unknown(what, word, choices)
	}
	return i, nil
}

// Unknown returns the error for a word that names no thing of its kind. It
// suggests the nearest choice, or lists them all if they are few.
func Unknown(what, word string, choices []string) error {
	if nearest := Nearest(word, choices); nearest != "" {
		return fmt.Errorf("unknown %s %.60q; did you mean %q?", what, word, nearest)
	}
	if len(choices) > 0 && len(choices) <= 8 {
		return fmt.Errorf("unknown %s %.60q; choose from %s", what, word, strings.Join(choices, ", "))
	}
	return fmt.Errorf("unknown %s %.60q", what, word)
}

// Nearest returns the choice that word is most likely a slip for, or "" if none is close.
func Nearest(word string, choices []string) string {
	length := utf8.RuneCountInString(word)
	nearest, limit := "", min(length-1, max(2, length/3))
	for _, choice := range choices {
		if length > len(choice)+limit {
			continue
		}
		if distance := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(choice)); distance <= limit {
			nearest, limit = choice, distance-1
		}
	}
	return nearest
}

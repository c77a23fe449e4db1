package level

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"ttyrant/world/grid"
)

// MaxSide is the most tiles that a map may have across or down.
const MaxSide = grid.MaxSide

// outside is the symbol of everything that a sheet leaves blank.
const outside = ' '

// sheet is one layer of a map, less its blank lines and shared indentation.
type sheet struct {
	key    string
	rows   [][]rune
	lines  []int // each row's line in the text
	indent int
	width  int
}

func readSheet(key, text string, problems *Problems) sheet {
	s := sheet{key: key, indent: len(text)}
	var kept []string
	number := 0
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimRightFunc(line, unicode.IsSpace)
		if line == "" {
			continue
		}
		if len(kept) == MaxSide {
			problems.add(Problem{Key: []string{key}, Line: number, Column: 1,
				Message: fmt.Sprintf("a map may have at most %d rows", MaxSide)})
			return sheet{key: key}
		}
		kept, s.lines = append(kept, line), append(s.lines, number)
		s.indent = min(s.indent, len(line)-len(strings.TrimLeft(line, " \t")))
	}
	for y, line := range kept {
		line = line[s.indent:]
		if utf8.RuneCountInString(line) > MaxSide {
			problems.add(s.problem(MaxSide, y, "a map may have at most %d columns", MaxSide))
			return sheet{key: key}
		}
		row := []rune(strings.ReplaceAll(line, "\t", " "))
		s.rows, s.width = append(s.rows, row), max(s.width, len(row))
	}
	return s
}

func (s *sheet) at(x, y int) rune {
	if uint(y) >= uint(len(s.rows)) || uint(x) >= uint(len(s.rows[y])) {
		return outside
	}
	return s.rows[y][x]
}

func (s *sheet) problem(x, y int, format string, args ...any) Problem {
	return Problem{Key: []string{s.key}, Line: s.lines[y], Column: s.indent + x + 1, Message: fmt.Sprintf(format, args...)}
}

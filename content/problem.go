package content

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"ttyrant/internal/command"
	"ttyrant/internal/plain"
	"ttyrant/internal/tomltree"
)

// Problem is a mistake or a warning. Line and Column count from 1, and are 0
// when it concerns a whole file.
type Problem struct {
	File         string
	Line, Column int
	Message      string
}

// String gives the problem as "file:line:column: message", safe to print.
func (p Problem) String() string {
	if p.Line == 0 {
		return plain.Text(p.File + ": " + p.Message)
	}
	return plain.Text(fmt.Sprintf("%s:%d:%d: %s", p.File, p.Line, p.Column, p.Message))
}

// Problems is every problem of a load, in order of place. Mistakes of syntax and in headers come first.
type Problems []Problem

// Error gives one problem a line.
func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}

// These limits keep a file full of mistakes quick to check.
const (
	maxProblems    = 1000
	maxSuggestions = 200
)

// report collects problems. A mistake that many entries inherit is kept once.
type report struct {
	problems Problems
	seen     map[Problem]bool
	// raised counts repeats too.
	raised int
	// leading counts the problems at the start of the list that sorting keeps ahead of the rest.
	leading int
}

func (r *report) add(p Problem) {
	if r.seen == nil {
		r.seen = map[Problem]bool{}
	}
	if !r.seen[p] && !r.full() {
		r.seen[p] = true
		r.problems = append(r.problems, p)
	}
}

func (r *report) at(place tomltree.Place, format string, args ...any) {
	r.raised++
	if !r.full() {
		line, column := place.Position()
		r.add(Problem{place.File.Name, line, column, fmt.Sprintf(format, args...)})
	}
}

func (r *report) full() bool { return len(r.problems) >= maxProblems }

func (r *report) sorted() Problems {
	byPlace := func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	}
	slices.SortStableFunc(r.problems[:r.leading], byPlace)
	slices.SortStableFunc(r.problems[r.leading:], byPlace)
	if r.full() {
		return append(r.problems, Problem{File: r.problems[maxProblems-1].File, Message: "there may be more; the list stops here"})
	}
	return r.problems
}

// nearest returns the choice that word is probably a typo for, or "". It
// remembers its answers, so that an inherited typo reads the same each time.
func (l *loader) nearest(among, word string, choices []string) string {
	key := [2]string{among, word}
	near, ok := l.suggested[key]
	if !ok && len(l.suggested) < maxSuggestions {
		near = cmp.Or(synonym(word, choices), command.Nearest(word, choices))
		l.suggested[key] = near
	}
	return near
}

// A message lists up to maxListed choices, and only the first shortList of any more.
const maxListed, shortList = 10, 8

// advice ends a message about an unknown word: with the nearest choice, or else with a list.
func advice(near string, choices []string) string {
	switch {
	case near != "":
		return fmt.Sprintf("; did you mean %q?", near)
	case len(choices) == 0:
		return ""
	case len(choices) > maxListed:
		return fmt.Sprintf("%s and %d more", advice("", choices[:shortList]), len(choices)-shortList)
	}
	return "; choose from " + strings.Join(choices, ", ")
}

// where names a place for a message about another.
func where(place tomltree.Place) string {
	line, column := place.Position()
	return fmt.Sprintf("%s:%d:%d", place.File.Name, line, column)
}

// written describes a value as its author wrote it.
func written(n *tomltree.Node) string {
	switch n.Kind {
	case tomltree.Table:
		return "a table"
	case tomltree.List:
		return "a list"
	case tomltree.String:
		return fmt.Sprintf("%.60q", n.Value)
	default:
		return fmt.Sprintf("%.60s", n.Value)
	}
}

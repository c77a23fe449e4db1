package level

import (
	"fmt"
	"slices"
	"strings"
)

// mostProblems bounds the report on a map that is wrong throughout.
const mostProblems = 50

// Problem is a fault in a level, and its place.
type Problem struct {
	// Key is the path inside the level's table, such as {"legend", "x"}.
	Key []string
	// Line and Column count characters from 1 inside that key's text; 0 means the key as a whole.
	Line, Column int
	Message      string
	Severity     Severity
	// aboutExit keeps the end of the way to an exit from hiding a problem of the tile itself.
	aboutExit bool
}

// Severity is how bad a problem is. The game loads a level with any but a Fatal one.
type Severity uint8

// The severities, worst first.
const (
	// Fatal means that the level cannot be built, or that nobody can win it.
	Fatal Severity = iota
	// Unwinnable means that it cannot be won on some difficulty, or by a player who comes from the level before.
	Unwinnable
	// Doubtful means that a door or the exit may be out of reach.
	Doubtful
	// Unfair means that it can be won, but is likely not as its author meant.
	Unfair
)

// Problems is the error that [Compile] returns.
type Problems []Problem

func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		place := strings.Join(p.Key, ".")
		if p.Line > 0 {
			place += fmt.Sprintf(", row %d, column %d", p.Line, p.Column)
		}
		lines[i] = place + ": " + p.Message
	}
	return strings.Join(lines, "\n")
}

func (ps *Problems) add(p Problem) {
	if len(*ps) < mostProblems {
		*ps = append(*ps, p)
	}
}

func (p Problem) samePlace(q Problem) bool {
	return p.Line == q.Line && p.Column == q.Column && p.Severity == q.Severity && p.aboutExit == q.aboutExit && slices.Equal(p.Key, q.Key)
}

func (p Problem) equal(q Problem) bool { return p.samePlace(q) && p.Message == q.Message }

func (ps Problems) has(severity Severity) bool {
	return slices.ContainsFunc(ps, func(p Problem) bool { return p.Severity == severity })
}

// graded gives new problems a severity, and returns them.
func (ps Problems) graded(severity Severity) Problems {
	ps.regrade(Fatal, severity)
	return ps
}

func (ps Problems) regrade(from, to Severity) {
	for i := range ps {
		if ps[i].Severity == from {
			ps[i].Severity = to
		}
	}
}

func keyProblem(message string, key ...string) Problem {
	return Problem{Key: key, Message: message}
}

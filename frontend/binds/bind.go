package binds

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"ttyrant/frontend/input"
	"ttyrant/internal/command"
)

// Trigger is the key of a bind.
type Trigger struct {
	Key input.Key
	// Physical means the key that has this name on a US keyboard, whatever it types.
	Physical bool
}

const physicalPrefix = "hw:"

// String returns the trigger as the bind command takes it.
func (t Trigger) String() string {
	if t.Physical {
		return physicalPrefix + t.Key.String()
	}
	return t.Key.String()
}

func parseTrigger(word string) (Trigger, error) {
	name, physical := strings.CutPrefix(strings.ToLower(word), physicalPrefix)
	key, ok := input.ParseKey(name)
	if !ok {
		return Trigger{}, command.Unknown("key", name, input.KeyNames())
	}
	return Trigger{key, physical}, nil
}

// place is a key under some filters. It holds one bind at most.
type place struct {
	trigger Trigger
	filters []filter // sorted, so that their order as written does not matter
}

func (p place) equal(q place) bool {
	return p.trigger == q.trigger && slices.Equal(p.filters, q.filters)
}

// covers reports whether unbinding p clears q. A bare key takes its hw: twin along.
func (p place) covers(q place) bool {
	return p.trigger.Key == q.trigger.Key && (q.trigger.Physical || !p.trigger.Physical) && slices.Equal(p.filters, q.filters)
}

func (p place) with(more ...filter) place {
	filters := slices.Concat(p.filters, more)
	slices.SortFunc(filters, func(a, b filter) int {
		return cmp.Or(cmp.Compare(a.name, b.name), cmp.Compare(a.String(), b.String()))
	})
	return place{p.trigger, slices.Compact(filters)}
}

func (p place) String() string {
	var s strings.Builder
	for _, f := range p.filters {
		s.WriteString(f.String() + " ")
	}
	return s.String() + p.trigger.String()
}

// parsePlace reads "[[-]name:value]... KEY" and returns the words after it, or after the bad one.
func parsePlace(words []string) (p place, rest []string, err error) {
	var filters []filter
	for i, word := range words {
		if !strings.Contains(word, ":") || word == ":" || strings.HasPrefix(strings.ToLower(word), physicalPrefix) {
			p.trigger, err = parseTrigger(word)
			return p.with(filters...), words[i+1:], err
		}
		f, err := parseFilter(word)
		if err != nil {
			return p, words[i+1:], err
		}
		filters = append(filters, f)
	}
	return p, nil, errors.New("the key is missing")
}

// bind is what a place runs. With no statements, it stands for an unbind.
type bind struct {
	place
	// text is the command in its plainest spelling, by which the menu knows it.
	text       string
	statements []command.Statement
	// releases holds the "-" twin of each "+" statement. Of those, action is the one
	// that sets the timing where the key has no release.
	releases []command.Statement
	action   action
	user     bool
	warned   bool
}

// parseBind reads a bind or an unbind statement.
func parseBind(s command.Statement) (*bind, error) {
	p, rest, err := parsePlace(s.Words[1:])
	b, next := &bind{place: p, action: noAction}, len(s.Words)-len(rest)
	s = s.From(0)
	switch {
	case err != nil:
		return nil, s.BlameWord(next-1, err)
	case s.Words[0] == "unbind" && len(rest) > 0:
		return nil, fmt.Errorf("unbind takes one key, but %.60q follows it", rest[0])
	case s.Words[0] == "unbind":
		return b, nil
	case len(rest) > 1:
		rest[0] = strings.ToLower(rest[0])
		b.statements = []command.Statement{s.From(next)}
	case len(rest) == 1:
		var indent string // keeps the columns true
		if next < len(s.Columns) {
			indent = strings.Repeat(" ", s.Columns[next]-1)
		}
		b.statements, _, err = command.ParseLine("", 0, indent+rest[0])
		if err != nil {
			return nil, err
		}
	}
	if len(b.statements) == 0 {
		return nil, fmt.Errorf("the command for %v is missing", p.trigger)
	}
	texts := make([]string, len(b.statements))
	for i, inner := range b.statements {
		texts[i] = inner.String()
		if name, held := strings.CutPrefix(inner.Words[0], "+"); held {
			b.releases = append(b.releases, command.Statement{Words: append([]string{"-" + name}, inner.Words[1:]...)})
			b.action = min(b.action, actionNamed(inner.Words[0]))
		}
	}
	b.text = strings.Join(texts, "; ")
	return b, nil
}

// heldAction returns the bind's action, and takes a nil bind for one without any.
func (b *bind) heldAction() action {
	if b == nil {
		return noAction
	}
	return b.action
}

func actionNamed(name string) action {
	for a, word := range actionWords {
		if word.name == name {
			return action(a)
		}
	}
	return otherAction
}

// String returns the statement that makes b.
func (b *bind) String() string {
	switch len(b.statements) {
	case 0:
		return "unbind " + b.place.String()
	case 1:
		return "bind " + b.place.String() + " " + b.text
	}
	return "bind " + b.place.String() + " " + command.Quote(b.text)
}

// inForce returns what is left of some binds and unbinds once each has replaced or cleared its place.
func inForce(all []*bind) []*bind {
	var left []*bind
	settled := map[string]bool{}
	for _, b := range slices.Backward(all) {
		where := b.place.String()
		if b.statements == nil {
			twin := place{Trigger{b.trigger.Key, true}, b.filters}
			settled[twin.String()] = true
		} else if !settled[where] {
			left = append(left, b)
		}
		settled[where] = true
	}
	slices.Reverse(left)
	return left
}

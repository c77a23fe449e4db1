package level

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"unicode/utf8"

	"ttyrant/world/rules"
)

// The two symbols that every legend has.
const (
	plainWall   = '#'
	plainGround = '.'
)

// legend gives each symbol's mark, with `like` followed.
type legend map[rune]rules.Mark

func readLegend(theme, own map[string]rules.Mark, problems *Problems) legend {
	all := make(map[string]rules.Mark, len(theme)+len(own))
	maps.Copy(all, theme)
	for symbol, m := range own {
		if inherited, ok := theme[symbol]; ok && m.Like == symbol {
			m.Like = ""
			m = merge(inherited, m)
		}
		all[symbol] = m
	}

	l := make(legend, len(all))
	for _, symbol := range slices.Sorted(maps.Keys(all)) {
		m, fault := follow(all, symbol)
		m.Exit = m.Exit || m.ExitTo != 0
		r, size := utf8.DecodeRuneInString(symbol)
		if size != len(symbol) || size == 0 || r == outside {
			fault = "a symbol is one character, and not a space"
		}
		fault = cmp.Or(fault, contradiction(&m))
		if fault == "" {
			l[r] = m
		} else if _, ok := own[symbol]; ok {
			problems.add(keyProblem(fault, "legend", symbol))
		} else {
			problems.add(keyProblem(fmt.Sprintf("the theme's symbol %q: %s", symbol, fault), "theme"))
		}
	}
	if ground := l[plainGround]; l[plainWall].Wall == 0 || ground.Height == 0 || ground.Floor == 0 {
		problems.add(keyProblem(`the legend needs "#" with a wall, and "." with a floor and a height`, "legend"))
	}
	return l
}

// follow gathers a symbol's keys along its chain of `like`.
func follow(all map[string]rules.Mark, symbol string) (m rules.Mark, fault string) {
	m = all[symbol]
	for range len(all) {
		if m.Like == "" {
			return m, ""
		}
		parent, ok := all[m.Like]
		if !ok {
			return m, fmt.Sprintf("it is like %q, which is not in the legend", m.Like)
		}
		m.Like = ""
		m = merge(parent, m)
	}
	return m, "`like` leads round in a circle"
}

// contradiction describes keys that cannot go together, or would be ignored.
func contradiction(m *rules.Mark) string {
	switch {
	case count(m.Wall != 0, m.Grate != 0, m.Door != 0) > 1:
		return "a symbol has only one of `wall`, `grate` and `door`"
	case count(m.Monster != 0, m.Prop != 0, m.Pickup != 0 || m.Weapon != 0, m.Start) > 1:
		return "a symbol holds only one monster, pickup, weapon, prop or start"
	case built(m) && (holdsThing(m) || m.Start || m.Gate || m.Exit):
		return "a wall, grate or door cannot hold a thing, a start, a gate or an exit"
	case m.Wrap && !solid(m):
		return "only a plain `wall` can have `wrap`"
	case m.Bonus && built(m):
		return "a wall, grate or door cannot hold the bonus"
	case m.Lock != 0 && m.Door == 0:
		return "only a `door` can have a `lock`"
	case m.ShutOn != 0 && m.Door == 0:
		return "only a `door` can have `shut_on`"
	case built(m) && (m.Cut != rules.NoCorner || m.Mover != nil || m.Launch != 0 || m.Teleport != 0 || m.Arrival != 0):
		return "a wall, grate or door cannot have `cut`, `mover`, `launch`, `teleport` or `arrival`"
	case m.Cut != rules.NoCorner && (holdsThing(m) || m.Start || m.Gate || m.Arrival != 0 || m.Trap != nil):
		return "a cut corner has no room for a thing, a start, a gate, an arrival or a trap"
	case m.Teleport != 0 && (m.Arrival != 0 || m.Start):
		return "a teleporter cannot hold an `arrival` or the start: put that beside it"
	case m.Mover != nil && m.Mover.Floor == 0 && m.Mover.Ceiling == 0:
		return "a `mover` needs a `floor` or a `ceiling`, to say how far it goes"
	case m.Mover != nil && m.Mover.Loop && m.Mover.Stay:
		return "a `mover` cannot both `loop` and `stay`"
	case m.Dark && m.SwitchedBy == 0:
		return "a `dark` lamp needs `switched_by`, or it is never lit"
	case m.MaxTier != 0 && m.MinTier > m.MaxTier:
		return "`min_tier` is above `max_tier`, so it is never placed"
	}
	return ""
}

func count(conditions ...bool) (n int) {
	for _, holds := range conditions {
		if holds {
			n++
		}
	}
	return n
}

// built reports whether a mark is a wall, a grate or a door.
func built(m *rules.Mark) bool { return m.Wall != 0 || m.Grate != 0 || m.Door != 0 }

// slides reports whether a mark is a door, or a wall that moves.
func slides(m *rules.Mark) bool { return m.Door != 0 || m.Wall != 0 && (m.Secret || m.OnSignal != 0) }

func solid(m *rules.Mark) bool { return m.Wall != 0 && !slides(m) }

func holdsThing(m *rules.Mark) bool {
	return m.Monster != 0 || m.Pickup != 0 || m.Prop != 0 || m.Weapon != 0
}

// merge lays the keys that over has on those of under.
func merge(under, over rules.Mark) rules.Mark {
	if over.Ceiling != 0 {
		under.Sky = false
	}
	return overwrite(under, over)
}

// overwrite copies every field of over that is not zero.
func overwrite[T rules.Mark | rules.Atmosphere](under, over T) T {
	to, from := reflect.ValueOf(&under).Elem(), reflect.ValueOf(&over).Elem()
	for i := range from.NumField() {
		if field := from.Field(i); !field.IsZero() {
			to.Field(i).Set(field)
		}
	}
	return under
}

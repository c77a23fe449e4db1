package binds

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"

	"ttyrant/frontend/input"
	"ttyrant/internal/command"
)

// Defaults is the text of the default binds.
//
//go:embed binds.cfg
var Defaults string

// Map says which command a key runs. Its binds come in three layers: the
// defaults, the loaded mods', and the user's.
type Map struct {
	// CheckName, if set, refuses a mod's bind whose command names something that the content lacks.
	CheckName func(command, name string) error
	// Warn is told of tied binds, and of bound commands that fail.
	Warn func(error)

	table    *command.Table
	defaults []*bind
	mods     modLayer
	user     userFile
	// active is what the layers add up to, the oldest first.
	active []*bind
	// contending holds what contendersFor has returned.
	contending map[string][]*bind
	masks      masks
	levelMasks map[string]string
	priorities map[mask]int
}

// NewMap returns the default binds, and adds the commands that change them to table.
func NewMap(table *command.Table) *Map {
	m := &Map{table: table, priorities: map[mask]int{}}
	m.Warn = func(err error) { command.Call{Out: table.Out}.Printf("%v", err) }
	m.addCommands()
	// The defaults may name commands that this program lacks, as a script has no menu.
	err := readConfig("default binds.cfg", 1, command.Lines(Defaults), func(s command.Statement) error {
		b, err := parseBind(s)
		m.defaults = append(m.defaults, b)
		return s.Blame(err)
	})
	if err != nil {
		panic(err)
	}
	m.rebuild()
	return m
}

func (m *Map) rebuild() {
	m.active = inForce(slices.Concat(m.defaults, m.mods.binds, m.user.binds))
	m.contending = map[string][]*bind{}
}

// contendersFor returns the active binds of every key that may run a command. The HUD names keys in each frame.
func (m *Map) contendersFor(text string) []*bind {
	contenders, known := m.contending[text]
	if known {
		return contenders
	}
	keys := map[input.Key]bool{}
	for _, b := range m.active {
		keys[b.trigger.Key] = keys[b.trigger.Key] || b.text == text
	}
	m.contending[text] = slices.DeleteFunc(slices.Clone(m.active), func(b *bind) bool { return !keys[b.trigger.Key] })
	return m.contending[text]
}

// applies reports whether b counts under the given masks. A menu and the
// console keep the keys from the game, so a bind there must say that it means them.
func (m *Map) applies(b *bind, under masks) bool {
	namesMode := false
	for _, f := range b.filters {
		if under.has(f.mask) == f.negated {
			return false
		}
		namesMode = namesMode || f.name == modeMask && !f.negated
	}
	if namesMode {
		return true
	}
	if under.has(mask{modeMask, menuMode}) {
		c := m.table.Find(b.statements[0].Words[0])
		return c == nil || !c.Gameplay || c.InMenus
	}
	return !under.has(mask{modeMask, consoleMode})
}

// compare orders two binds that both apply: the greater wins.
func (m *Map) compare(a, b *bind) int {
	rank := func(b *bind) (n int) {
		if b.user {
			n += 2
		}
		if b.trigger.Physical {
			n++
		}
		return n
	}
	return cmp.Or(cmp.Compare(m.weight(a), m.weight(b)), cmp.Compare(rank(a), rank(b)))
}

// winner returns the bind that a key runs, and one that ties with it. Of tied binds the newest wins.
func (m *Map) winner(among []*bind, under masks, char, physical input.Key) (best, rival *bind) {
	for _, b := range among {
		key := char
		if b.trigger.Physical {
			key = physical
		}
		if b.trigger.Key != key || !m.applies(b, under) {
			continue
		}
		switch {
		case best == nil || m.compare(b, best) > 0:
			best, rival = b, nil
		case m.compare(b, best) == 0:
			if b.text != best.text {
				rival = best
			}
			best = b
		}
	}
	return best, rival
}

// lookup returns the bind that a key runs now, or nil.
func (m *Map) lookup(char, physical input.Key) *bind {
	best, rival := m.winner(m.active, m.masks, char, physical)
	if rival != nil && !best.warned {
		best.warned = true
		m.Warn(fmt.Errorf("%q ties with %q and wins as the later one; maskpriority can settle it", best, rival))
	}
	return best
}

// appendKeys appends the triggers that run a command, the user's own first.
func (m *Map) appendKeys(keys []Trigger, among []*bind, under masks, text string) []Trigger {
	for _, user := range [...]bool{true, false} {
		for _, b := range among {
			if b.user != user || b.text != text {
				continue
			}
			if best, _ := m.winner(among, under, b.trigger.Key, b.trigger.Key); best == b {
				keys = append(keys, b.trigger)
			}
		}
	}
	return keys
}

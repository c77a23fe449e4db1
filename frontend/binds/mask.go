package binds

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"ttyrant/internal/command"
)

// The masks that the game sets itself, and the modes that change which binds apply.
const (
	modeMask    = "mode"
	modMask     = "mod"
	playMode    = "play"
	mapMode     = "map"
	menuMode    = "menu"
	consoleMode = "console"
)

type mask struct{ name, value string }

func (m mask) String() string { return m.name + ":" + m.value }

func (m mask) check() error { return command.CheckMask(m.name, m.value) }

// filter asks that a mask has, or has not, a value. It is in lower case.
type filter struct {
	mask
	negated bool
}

func parseFilter(word string) (filter, error) {
	word, negated := strings.CutPrefix(strings.ToLower(word), "-")
	name, value, _ := strings.Cut(word, ":")
	f := filter{mask{name, value}, negated}
	return f, f.check()
}

func (f filter) String() string {
	if f.negated {
		return "-" + f.mask.String()
	}
	return f.mask.String()
}

// masks is the active masks. Only "mod" may be in it more than once.
type masks []mask

func (ms masks) has(m mask) bool {
	named := false
	for _, active := range ms {
		if strings.EqualFold(active.name, m.name) {
			if strings.EqualFold(active.value, m.value) {
				return true
			}
			named = true
		}
	}
	return !named && m.value == ""
}

func (ms masks) names(name string) bool { return !ms.has(mask{name: name}) }

// with changes ms in place. An empty value clears the mask.
func (ms masks) with(m mask) masks {
	ms = slices.DeleteFunc(ms, func(old mask) bool { return strings.EqualFold(old.name, m.name) })
	if m.value == "" {
		return ms
	}
	return append(ms, m)
}

// mostMasks bounds the work of each key press.
const mostMasks = 256

// SetMask gives a mask a value, or clears it if the value is empty.
func (m *Map) SetMask(name, value string) error {
	wanted := mask{name, value}
	err := wanted.check()
	if err != nil || m.masks.has(wanted) {
		return err
	}
	if !m.masks.names(name) && value != "" && len(m.masks) >= mostMasks {
		return fmt.Errorf("at most %d masks can be set at once", mostMasks)
	}
	m.masks = m.masks.with(wanted)
	return nil
}

// ClearMasks clears the masks of a game that has ended. What the loaded mods
// and the user's binds.cfg declare is set again, ready for the next game.
func (m *Map) ClearMasks() {
	m.masks, m.levelMasks = append(m.masks[:0], m.mods.masks...), nil
	for _, declared := range m.user.masks {
		m.masks = m.masks.with(declared)
	}
}

// SetLevelMasks sets the masks that a level declares, and clears those of the
// level before. It does nothing if they are the same as last time.
func (m *Map) SetLevelMasks(declared map[string]string) {
	if maps.Equal(declared, m.levelMasks) {
		return
	}
	for name := range m.levelMasks {
		m.masks = m.masks.with(mask{name: name})
		for _, standing := range slices.Concat(m.mods.masks, m.user.masks) {
			if strings.EqualFold(standing.name, name) {
				m.masks = m.masks.with(standing)
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(declared)) {
		m.masks = m.masks.with(mask{name, declared[name]})
	}
	m.levelMasks = declared
}

// takesKeys reports whether a menu or the console is open.
func (m *Map) takesKeys() bool {
	return m.masks.has(mask{modeMask, menuMode}) || m.masks.has(mask{modeMask, consoleMode})
}

// weight sums the priorities of a bind's masks.
func (m *Map) weight(b *bind) int {
	sum := 0
	for _, f := range b.filters {
		sum += m.priority(f.mask)
	}
	return sum
}

// priority prefers what was declared for a value to what was declared for its
// name, and the user's word to a mod's.
func (m *Map) priority(of mask) int {
	for _, declared := range [...]map[mask]int{m.priorities, m.mods.priorities} {
		for _, key := range [...]mask{of, {name: of.name}} {
			if n, ok := declared[key]; ok {
				return n
			}
		}
	}
	return 1
}

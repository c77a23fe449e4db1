package binds

import (
	"slices"

	"ttyrant/internal/command"
)

// Row is one line of the rebinding menu.
type Row struct{ Command, Title string }

// Rebindable lists the commands that the rebinding menu offers.
func Rebindable() []Row {
	return []Row{
		{"+forward", "Forward"}, {"+back", "Back"}, {"+left", "Strafe left"}, {"+right", "Strafe right"},
		{"+turnleft", "Turn left"}, {"+turnright", "Turn right"}, {"+lookup", "Look up"}, {"+lookdown", "Look down"},
		{"+sprint", "Sprint"}, {"aboutface", "About-face"}, {"+attack", "Fire"}, {"+altattack", "Second fire"},
		{"reload", "Reload"}, {"use", "Use"}, {"nextweapon", "Next weapon"}, {"prevweapon", "Previous weapon"},
		{"weapon 1", "Weapon 1"}, {"weapon 2", "Weapon 2"}, {"weapon 3", "Weapon 3"}, {"weapon 4", "Weapon 4"},
		{"weapon 5", "Weapon 5"}, {"weapon 6", "Weapon 6"}, {"weapon 7", "Weapon 7"}, {"weapon 8", "Weapon 8"},
		{"weapon 9", "Weapon 9"}, {"minimap", "Minimap"}, {"map", "Full map"}, {"mute", "Sound"}, {"pause", "Pause"},
		{"menu", "Help and menu"}, {"save", "Quick save"}, {"load", "Quick load"}, {"debug", "Debug overlay"},
		{"console", "Console"}, {"askquit", "Quit"},
	}
}

// query returns the binds that apply under masks such as "mode:menu", leaving out those that name any other mask.
func (m *Map) query(words []string) (among []*bind, under masks) {
	for _, word := range words {
		if f, err := parseFilter(word); err == nil && !f.negated {
			under = append(under, f.mask)
		}
	}
	for _, b := range m.active {
		if m.applies(b, under) && !slices.ContainsFunc(b.filters, func(f filter) bool { return !under.names(f.name) }) {
			among = append(among, b)
		}
	}
	return among, under
}

// Keys lists the keys that run a command under the given masks.
func (m *Map) Keys(text string, masks ...string) []Trigger {
	among, under := m.query(masks)
	return m.appendKeys(nil, among, under, text)
}

// onKey returns the binds that the menu would replace by setting t.
func (m *Map) onKey(t Trigger, masks []string) []*bind {
	among, _ := m.query(masks)
	return slices.DeleteFunc(among, func(b *bind) bool { return b.trigger.Key != t.Key })
}

// Conflicts lists the commands that would lose t if it were set to this one.
func (m *Map) Conflicts(t Trigger, text string, masks ...string) []string {
	var others []string
	for _, b := range m.onKey(t, masks) {
		if b.text != text && !slices.Contains(others, b.text) {
			others = append(others, b.text)
		}
	}
	return others
}

// Set adds t to a command's keys under the given masks, removes any less specific bind on it, and saves.
func (m *Map) Set(t Trigger, text string, masks ...string) error {
	words := slices.Concat([]string{"bind"}, masks, []string{t.String(), text})
	b, err := checkedBind(command.Statement{Words: words}, m.table.Check)
	if err != nil {
		return err
	}
	replaced := slices.DeleteFunc(m.unbinds(t, masks), func(old *bind) bool { return old.equal(b.place) })
	return m.record(append(replaced, b)...)
}

// Unset frees t under the given masks, and saves.
func (m *Map) Unset(t Trigger, masks ...string) error { return m.record(m.unbinds(t, masks)...) }

func (m *Map) unbinds(t Trigger, masks []string) []*bind {
	var unbinds []*bind
	for _, b := range m.onKey(t, masks) {
		unbinds = append(unbinds, &bind{place: b.place})
	}
	return unbinds
}

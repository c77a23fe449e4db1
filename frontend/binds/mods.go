package binds

import (
	"fmt"
	"slices"

	"ttyrant/internal/command"
)

// modLayer is all that the loaded mods declare.
type modLayer struct {
	binds      []*bind
	masks      masks
	priorities map[mask]int
}

// LoadMod turns on the mask mod:NAME and reads the mod's binds under it. The
// text begins at firstLine of source. The error lists each bad line, and the others apply.
func (m *Map) LoadMod(name, source string, firstLine int, text string) error {
	own := mask{modMask, command.MaskValue(name)}
	if !m.masks.has(own) {
		m.masks = append(m.masks, own)
	}
	if !m.mods.masks.has(own) {
		m.mods.masks = append(m.mods.masks, own)
	}
	if m.mods.priorities == nil {
		m.mods.priorities = map[mask]int{}
	}
	defer m.rebuild()
	if len(text) > maxConfigSize {
		return tooLarge(source)
	}
	return readConfig(source, firstLine, command.Lines(text), func(s command.Statement) error {
		return s.BlameWord(0, m.declareForMod(own, s.From(0)))
	})
}

func (m *Map) declareForMod(own mask, s command.Statement) error {
	switch s.Words[0] {
	case "bind":
		b, err := checkedBind(s, m.checkForMod)
		if err == nil {
			b.place = b.with(filter{mask: own})
			m.mods.binds = append(m.mods.binds, b)
		}
		return err
	case "mask":
		if err := m.checkForMod(s); err != nil {
			return err
		}
		wanted := maskOf(s.Words[1:])
		if err := m.SetMask(wanted.name, wanted.value); err != nil {
			return err
		}
		m.mods.masks = m.mods.masks.with(wanted)
		return nil
	case "maskpriority":
		if err := m.table.Check(s); err != nil {
			return err
		}
		return m.declarePriority(m.mods.priorities, command.Call{Name: s.Words[0], Args: s.Words[1:]})
	}
	return fmt.Errorf("a mod's binds may hold only bind, mask and maskpriority, not %.60q", s.Words[0])
}

func (m *Map) checkForMod(s command.Statement) error {
	if err := m.table.CheckGameplay(s); err != nil {
		return err
	}
	if s.Words[0] == "mask" {
		return s.BlameWord(1, command.CheckOwnMask(s.Words[1], ""))
	}
	if m.CheckName != nil && len(s.Words) > 1 {
		return s.BlameWord(1, m.CheckName(s.Words[0], s.Words[1]))
	}
	return nil
}

// ClearMods takes away all that LoadMod added.
func (m *Map) ClearMods() {
	m.masks = slices.DeleteFunc(m.masks, m.mods.masks.has)
	m.mods = modLayer{}
	m.SetLevelMasks(nil) // so that they are set again, over those of the next mods
	m.rebuild()
}

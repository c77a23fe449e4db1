package session

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"ttyrant/app/host"
	"ttyrant/app/save"
	"ttyrant/frontend/ui"
	"ttyrant/game"
)

const menuSlots = 6

// savePages are the menus of the saves and the personal bests.
type savePages struct {
	host    *host.Host
	menus   *menus
	notices *notices
	load    func(save.Entry) error
}

func (s *savePages) save(name ...string) error {
	err := s.host.Save(name...)
	if err == nil {
		s.notices.report(nil, "Saved")
	}
	return err
}

func (s *savePages) describe(e save.Entry) string {
	if e.Err != nil {
		return s.notices.censor(e.Err).Error()
	}
	parts := []string{levelOf(e), e.Difficulty, fmt.Sprintf("♥ %d", e.Health), e.Time.Local().Format("2 Jan 15:04")}
	return strings.Join(parts, " · ")
}

// levelOf names a save's level, and says if it is co-op.
func levelOf(e save.Entry) string {
	if e.Mode == game.Coop {
		return e.Level + ", co-op"
	}
	return e.Level
}

func (s *savePages) item(e save.Entry, choose func()) ui.Item {
	item := ui.Item{Label: "Slot " + e.Slot, Value: levelOf(e), Help: s.describe(e), Choose: choose}
	switch {
	case e.Auto:
		item.Label = "Autosave"
	case e.Slot == save.QuickSlot:
		item.Label = "Quick save"
	}
	if e.Err != nil {
		item.Value, item.Faint = "damaged", true
	} else {
		item.Value += "  " + e.Time.Local().Format("_2 Jan 15:04")
	}
	return item
}

func (s *savePages) openLoad() { s.openLoadThen(nil) }

// openLoadThen lists the saves. then, if set, follows a load.
func (s *savePages) openLoadThen(then func() error) {
	p := page{Title: "Load", Width: 64}
	for _, entry := range s.host.Saves().List() {
		p.Items = append(p.Items, s.item(entry, func() { s.notices.fail(followed(s.load(entry), then)) }))
	}
	if len(p.Items) == 0 {
		p.Text = "Nothing is saved yet."
	}
	p.Items = append(p.Items, s.menus.backItem())
	s.menus.show(p)
}

// followed goes on to then, if there is such a step and the one before it worked.
func followed(err error, then func() error) error {
	if err != nil || then == nil {
		return err
	}
	return then()
}

func (s *savePages) openSave() {
	p := page{Title: "Save", Width: 64}
	for n := 1; n <= menuSlots; n++ {
		slot := strconv.Itoa(n)
		write := func() {
			err := s.save(slot)
			s.notices.fail(err)
			if err == nil {
				s.menus.closeAll()
			}
		}
		item := ui.Item{Label: "Slot " + slot, Value: "empty", Faint: true, Help: "Save here.", Choose: write}
		if entries := s.host.Saves().List(slot); len(entries) > 0 {
			item = s.item(entries[0], func() {
				s.menus.ask("Slot "+slot, "Replace this save?\n"+s.describe(entries[0]), "Keep it", "Replace it", write)
			})
		}
		p.Items = append(p.Items, item)
	}
	p.Items = append(p.Items, s.menus.backItem())
	s.menus.show(p)
}

func (s *savePages) openBests() {
	bests, err := s.host.Bests()
	if err != nil {
		s.notices.fail(err)
		return
	}
	bests = slices.DeleteFunc(bests, func(best save.Best) bool { return best.Line != "" }) // the daily run's page has those
	p := page{Title: "Personal bests", Width: 64, Items: []ui.Item{s.menus.backItem()}}
	for i, best := range bests {
		fact := ui.Fact{Label: bestLabel(best, bests[i+1:]), Value: game.ClockTime(best.Time) + "  rank " + best.Rank}
		switch {
		case best.Score > 0:
			fact.Value = fmt.Sprint(best.Score, " points")
		case best.Wave > 0:
			fact.Value = fmt.Sprint("wave ", best.Wave)
		case best.Stage > 0:
			fact.Value = fmt.Sprint("level ", best.Stage)
		}
		p.Facts = append(p.Facts, fact)
		if best.Earlier {
			p.Footnote = "A best on an earlier map is from before the level was rebuilt. The new one has its own."
		}
	}
	if len(p.Facts) == 0 {
		p.Text = "Finish a level without cheats to set one."
	}
	s.menus.show(p)
}

// bestLabel tells a record from those of the same level that were set under other data.
func bestLabel(best save.Best, later []save.Best) string {
	label := best.Level + ", " + best.Difficulty
	if best.Mods != "" {
		label += " (" + best.Mods + ")"
	}
	if best.Earlier {
		return label + ", earlier map"
	}
	superseded := slices.ContainsFunc(later, func(other save.Best) bool {
		return other.ID == best.ID && other.Difficulty == best.Difficulty && other.Mods == best.Mods && !other.Earlier
	})
	if superseded {
		label += ", older data"
	}
	return label
}

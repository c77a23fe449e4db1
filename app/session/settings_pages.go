package session

import (
	"fmt"
	"slices"
	"strings"

	"ttyrant/app/settings"
	"ttyrant/frontend/binds"
	"ttyrant/frontend/input"
	"ttyrant/frontend/ui"
)

// settingsPages are the menus of the settings and the keys.
type settingsPages struct {
	prefs   *prefs
	keys    *keys
	menus   *menus
	notices *notices
	visitor bool
}

func (s *settingsPages) main() page {
	p := page{Title: "Settings", Width: 56}
	for _, group := range s.groups() {
		p.Items = append(p.Items, ui.Item{Label: group.Title, Help: group.Help, Choose: func() {
			s.menus.open(func() page { return s.groupPage(group) }).showsPicture = true
		}})
	}
	p.Items = append(p.Items, s.menus.link("Keys", "What each key and mouse button does.", func() page { return s.keysPage("Keys", false) }))
	if !s.visitor {
		p.Items = append(p.Items, s.menus.link("Buttons", "What each part of a controller does.", func() page { return s.keysPage("Buttons", true) }))
	}
	p.Items = append(p.Items, s.menus.backItem())
	return p
}

// groups returns the settings that can do anything for this player.
func (s *settingsPages) groups() (groups []settings.Group) {
	useless := func(option settings.Option) bool { return s.visitor && slices.Contains(localSettings, option.Name) }
	for _, group := range s.prefs.Groups() {
		group.Options = slices.DeleteFunc(group.Options, useless)
		if len(group.Options) > 0 {
			groups = append(groups, group)
		}
	}
	return groups
}

func (s *settingsPages) groupPage(group settings.Group) page {
	p := page{Title: group.Title, Width: 56, Keys: []ui.Hint{
		{Keys: []string{s.keys.controls.Hint("menuleft"), s.keys.controls.Hint("menuright")}, Text: "change"},
		{Keys: []string{s.keys.controls.Hint("back")}, Text: "back"},
	}}
	for _, option := range group.Options {
		item := ui.Item{
			Label: option.Title, Value: option.String(), Help: option.Help,
			Adjust: func(steps int) { s.notices.fail(s.prefs.change(option.Name, option.Stepped(steps))) },
		}
		item.At, item.Steps = option.Slider()
		p.Items = append(p.Items, item)
	}
	p.Items = append(p.Items, s.menus.backItem())
	return p
}

// keysPage lists the keys of the keyboard and mouse, or else those of controllers.
func (s *settingsPages) keysPage(title string, pad bool) page {
	p := page{Title: title, Width: 60}
	if pad {
		p.Items = append(p.Items, ui.Item{
			Label: "Press each button", Help: "Asks for one action after another, for a pad whose buttons are mixed up.",
			Choose: func() { s.askForButton(0) },
		})
	}
	for _, row := range binds.Rebindable() {
		var labels []string
		for _, trigger := range s.keys.binds.Keys(row.Command) {
			if trigger.Key.IsPad() == pad {
				labels = append(labels, strings.TrimPrefix(s.keys.controls.Label(trigger), "Pad "))
			}
		}
		item := ui.Item{
			Label: row.Title, Value: strings.Join(labels, ", "), Help: "Choose it, then press what to add or remove.",
			Choose: func() { s.captureKey(row.Command, row.Title) },
		}
		if len(labels) == 0 {
			item.Value, item.Faint = "none", true
		}
		p.Items = append(p.Items, item)
	}
	p.Items = append(p.Items, ui.Item{Label: "Restore the defaults", Help: "Undo every change to the keys.", Choose: func() {
		s.menus.ask("Restore", "Undo every change to the keys?", "Keep mine", "Restore the defaults", func() {
			s.notices.report(s.keys.binds.RestoreDefaults(), "The default keys are back")
		})
	}}, s.menus.backItem())
	return p
}

func (s *settingsPages) captureKey(command, title string) {
	s.menus.open(func() page {
		return page{
			Title: title, Width: 48, Text: "Press a key or a button to add it,\nor one that it has to remove it.",
			Keys: []ui.Hint{{Keys: []string{input.Escape.Label()}, Text: "cancel"}},
		}
	})
	s.keys.controls.Capture(func(trigger binds.Trigger) {
		s.menus.close()
		if trigger.Key != input.Escape {
			s.rebind(trigger, command)
		}
		s.menus.refresh()
	})
}

func (s *settingsPages) rebind(trigger binds.Trigger, command string) {
	label := s.keys.controls.Label(trigger)
	owned := s.keys.binds.Keys(command)
	if i := slices.IndexFunc(owned, func(t binds.Trigger) bool { return s.keys.controls.Label(t) == label }); i >= 0 {
		s.notices.fail(s.keys.binds.Unset(owned[i]))
		return
	}
	set := func() { s.notices.fail(s.keys.binds.Set(trigger, command)) }
	conflicts := s.keys.binds.Conflicts(trigger, command)
	if len(conflicts) == 0 {
		set()
		return
	}
	for i, conflict := range conflicts {
		conflicts[i] = commandTitle(conflict)
	}
	question := fmt.Sprintf("%s is already used for: %s.", label, strings.Join(conflicts, ", "))
	s.menus.ask("Key in use", question, "Leave it", "Use it for: "+commandTitle(command), set)
}

func commandTitle(command string) string {
	for _, row := range binds.Rebindable() {
		if row.Command == command {
			return row.Title
		}
	}
	return command
}

package app

import (
	"fmt"
	"slices"
	"strings"

	"ttyrant/app/settings"
	"ttyrant/frontend/binds"
	"ttyrant/frontend/input"
	"ttyrant/frontend/ui"
)

// change sets a setting and applies it. It is saved when the menu closes.
func (a *App) change(name, value string) error {
	if err := a.settings.Change(name, value); err != nil {
		return err
	}
	if strings.EqualFold(name, "hints") && a.settings.Hints {
		a.play.tutorial = tutorial{}
	}
	a.settingsChanged = true
	a.applySettings()
	return nil
}

func (a *App) settingsPage() page {
	p := page{Title: "Settings", Width: 56}
	for _, group := range a.settings.Groups() {
		p.Items = append(p.Items, ui.Item{Label: group.Title, Help: group.Help, Choose: func() {
			a.open(func() page { return a.groupPage(group) }).showsPicture = true
		}})
	}
	p.Items = append(p.Items,
		a.link("Keys", "What each key and mouse button does.", func() page { return a.keysPage("Keys", false) }),
		a.link("Buttons", "What each part of a controller does.", func() page { return a.keysPage("Buttons", true) }),
		a.backItem(),
	)
	return p
}

func (a *App) groupPage(group settings.Group) page {
	p := page{Title: group.Title, Width: 56, Keys: []ui.Hint{
		{Keys: []string{a.controls.Hint("menuleft"), a.controls.Hint("menuright")}, Text: "change"},
		{Keys: []string{a.controls.Hint("back")}, Text: "back"},
	}}
	for _, option := range group.Options {
		item := ui.Item{
			Label: option.Title, Value: option.String(), Help: option.Help,
			Adjust: func(steps int) { a.fail(a.change(option.Name, option.Stepped(steps))) },
		}
		item.At, item.Steps = option.Slider()
		p.Items = append(p.Items, item)
	}
	p.Items = append(p.Items, a.backItem())
	return p
}

// keysPage lists the keys of the keyboard and mouse, or else those of controllers.
func (a *App) keysPage(title string, pad bool) page {
	p := page{Title: title, Width: 60}
	for _, row := range binds.Rebindable() {
		var labels []string
		for _, trigger := range a.binds.Keys(row.Command) {
			if trigger.Key.IsPad() == pad {
				labels = append(labels, strings.TrimPrefix(a.controls.Label(trigger), "Pad "))
			}
		}
		item := ui.Item{
			Label: row.Title, Value: strings.Join(labels, ", "), Help: "Choose it, then press what to add or remove.",
			Choose: func() { a.captureKey(row.Command, row.Title) },
		}
		if len(labels) == 0 {
			item.Value, item.Faint = "none", true
		}
		p.Items = append(p.Items, item)
	}
	p.Items = append(p.Items, ui.Item{Label: "Restore the defaults", Help: "Undo every change to the keys.", Choose: func() {
		a.ask("Restore", "Undo every change to the keys?", "Keep mine", "Restore the defaults", func() {
			a.report(a.binds.RestoreDefaults(), "The default keys are back")
		})
	}}, a.backItem())
	return p
}

func (a *App) captureKey(command, title string) {
	a.open(func() page {
		return page{
			Title: title, Width: 48, Text: "Press a key or a button to add it,\nor one that it has to remove it.",
			Keys: []ui.Hint{{Keys: []string{input.Escape.Label()}, Text: "cancel"}},
		}
	})
	a.controls.Capture(func(trigger binds.Trigger) {
		a.close()
		if trigger.Key != input.Escape {
			a.rebind(trigger, command)
		}
		a.refresh()
	})
}

func (a *App) rebind(trigger binds.Trigger, command string) {
	label := a.controls.Label(trigger)
	owned := a.binds.Keys(command)
	if i := slices.IndexFunc(owned, func(t binds.Trigger) bool { return a.controls.Label(t) == label }); i >= 0 {
		a.fail(a.binds.Unset(owned[i]))
		return
	}
	set := func() { a.fail(a.binds.Set(trigger, command)) }
	conflicts := a.binds.Conflicts(trigger, command)
	if len(conflicts) == 0 {
		set()
		return
	}
	for i, conflict := range conflicts {
		conflicts[i] = commandTitle(conflict)
	}
	question := fmt.Sprintf("%s is already used for: %s.", label, strings.Join(conflicts, ", "))
	a.ask("Key in use", question, "Leave it", "Use it for: "+commandTitle(command), set)
}

func commandTitle(command string) string {
	for _, row := range binds.Rebindable() {
		if row.Command == command {
			return row.Title
		}
	}
	return command
}

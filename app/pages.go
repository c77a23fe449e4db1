package app

import (
	"fmt"
	"strings"

	"ttyrant/components"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/ui"
)

func (a *App) pausePage() page {
	items := []ui.Item{{Label: "Resume", Choose: a.close}, a.link("Help", "", a.helpPage), a.link("Settings", "", a.settingsPage)}
	if a.trial == nil {
		items = append(items, ui.Item{Label: "Save", Choose: a.openSave}, ui.Item{Label: "Load", Choose: a.openLoad})
	}
	return page{Title: "Paused", Width: 36, Footnote: a.game.Level().Name, Items: append(items,
		ui.Item{Label: "Restart level", Choose: func() {
			a.ask("Restart", "Start this level again, with what you carried in?", "Go back", "Restart", func() { a.run("restart") })
		}},
		a.titleItem(),
		a.link("Quit", "", a.quitPage),
	)}
}

func (a *App) titleItem() ui.Item {
	return ui.Item{Label: "Title screen", Choose: func() {
		if a.leave() {
			a.toTitle()
		} else {
			a.ask("Not saved", "The game could not be saved. Leave it anyway?", "Stay", "Leave", a.toTitle)
		}
	}}
}

func (a *App) quitPage() page {
	text := "Leave the game?"
	switch {
	case !a.autosaves():
	case a.canAutosave():
		text += "\nYour place is kept under Continue."
	default:
		text += "\nYour place cannot be saved."
	}
	return page{Title: "Quit", Text: text, Width: 44, Items: []ui.Item{
		{Label: "Quit", Choose: func() {
			if a.leave() {
				a.done, a.saved = true, true
			} else {
				a.ask("Not saved", "The game could not be saved. Quit anyway?", "Stay", "Quit", func() { a.done = true })
			}
		}},
		{Label: "Stay", Choose: a.close},
	}}
}

// keysFor names one key for each command, or all the keys of a single command.
func (a *App) keysFor(commands ...string) string {
	var keys []string
	separator := " "
	if len(commands) == 1 {
		keys, separator = a.controls.Hints(commands[0]), ", "
	} else {
		for _, command := range commands {
			keys = append(keys, a.controls.Hint(command))
		}
	}
	const room = 18
	for len(keys) > 1 && cells.Width(strings.Join(keys, separator)) > room {
		keys = keys[:len(keys)-1]
	}
	if text := strings.TrimSpace(strings.Join(keys, separator)); text != "" {
		return text
	}
	return "none"
}

func (a *App) helpPage() page {
	if a.inLanes() {
		return a.lanesHelpPage()
	}
	p := page{
		Title: "Help", Width: 76, Items: []ui.Item{a.backItem()},
		Footnote: "♥ is health, ◆ armour, ★ secrets and the green line stamina. Follow the compass; doors open as you walk into them. " +
			"The mouse aims: its pointer stays visible in most terminals, and is harmless.",
	}
	for _, row := range [][]string{
		{"Move", "+forward", "+left", "+back", "+right"},
		{"Turn", "+turnleft", "+turnright"},
		{"Look up, down", "+lookup", "+lookdown"},
		{"Sprint", "+sprint"},
		{"About-face", "aboutface"},
		{"Fire", "+attack"},
		{"Second fire", "+altattack"},
		{"Reload", "reload"},
		{"Use, push a wall", "use"},
		{"Weapon slots", "weapon 1", "weapon 2", "weapon 3", "weapon 4", "weapon 5", "weapon 6", "weapon 7"},
		{"Cycle weapons", "prevweapon", "nextweapon"},
		{"Map", "map"},
		{"Minimap", "minimap"},
		{"Menu", "menu"},
		{"Pause", "pause"},
		{"Quick save, load", "save", "load"},
		{"Sound", "mute"},
		{"Console", "console"},
		{"Debug overlay", "debug"},
		{"Quit", "askquit"},
	} {
		p.Facts = append(p.Facts, ui.Fact{Label: row[0], Value: a.keysFor(row[1:]...)})
	}
	return p
}

func (a *App) deathPage() page {
	tally := a.game.Result(0).Tally
	p := page{Banner: "You died", Mood: ui.Grim, Width: 48, Facts: []ui.Fact{
		{Label: "Kills", Value: fmt.Sprint(tally.Kills)},
		{Label: "Time", Value: clockTime(tally.Time)},
	}}
	if wave := a.scene.HUD.Wave; wave > 0 {
		p.Facts = append(p.Facts, ui.Fact{Label: "Wave", Value: fmt.Sprint(wave)})
	}
	p.Items = []ui.Item{{Label: "Try again", Choose: func() { a.run("restart") }}}
	if a.trial == nil {
		p.Items = append(p.Items, ui.Item{Label: "Load", Choose: a.openLoad})
	}
	p.Items = append(p.Items, a.titleItem())
	return p
}

func (a *App) intermissionPage() page {
	result := a.game.Result(0)
	tally := result.Tally
	elapsed := clockTime(tally.Time)
	if result.Par > 0 {
		elapsed += "  (par " + clockTime(result.Par) + ")"
	}
	accuracy := fmt.Sprintf("%.0f%%", 100*result.Accuracy.Float())
	if tally.Shots == 0 {
		accuracy = "no shot fired"
	}
	p := page{Title: a.game.Level().Name + " cleared", Banner: "Rank " + result.Rank, Mood: ui.Proud, Width: 52, Facts: []ui.Fact{
		{Label: "Kills", Value: fmt.Sprintf("%d / %d", tally.Kills, tally.Monsters)},
		{Label: "Secrets", Value: fmt.Sprintf("%d / %d", tally.Secrets, tally.AllSecrets)},
		{Label: "Accuracy", Value: accuracy},
		{Label: "Best streak", Value: fmt.Sprint(tally.BestStreak)},
		{Label: "Damage taken", Value: fmt.Sprint(tally.DamageTaken)},
		{Label: "Time", Value: elapsed},
	}}
	switch {
	case !a.game.Last():
		p.Items = []ui.Item{{Label: "Next level", Choose: func() { a.run("next") }}}
	case a.game.Campaign() != nil:
		p.Items = []ui.Item{{Label: "Go on", Choose: func() { a.openVerdict(a.victoryPage) }}}
	}
	p.Items = append(p.Items, ui.Item{Label: "Play it again", Choose: func() { a.run("restart") }}, a.titleItem())
	return p
}

func (a *App) victoryPage() page {
	campaign := a.game.Campaign()
	return page{
		Title: campaign.Name, Banner: "Victory", Mood: ui.Proud, Width: 62, Text: strings.TrimSpace(campaign.Ending),
		Items: []ui.Item{a.titleItem(), {Label: "Personal bests", Choose: a.openBests}},
	}
}

func clockTime(ticks components.Ticks) string {
	seconds := int(ticks / components.TicksPerSecond)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

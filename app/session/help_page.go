package session

import (
	"cmp"
	"slices"

	"ttyrant/frontend/ui"
	"ttyrant/world/scene"
)

const shooterAdvice = "♥ is health, ◆ armour, ★ secrets and the green line stamina. Follow the compass; doors open as you walk into them. " +
	"The mouse aims. Shots go to the crosshair, wherever the mouse pointer is."

func row(title string, commands ...string) scene.Control {
	return scene.Control{Title: title, Commands: commands}
}

// helpRows lists a game's own controls, or else the shooter's, and then those of the program.
func helpRows(mode scene.Mode) []scene.Control {
	own := mode.Controls
	if own == nil {
		own = []scene.Control{
			row("Move", "+forward", "+left", "+back", "+right"),
			row("Turn", "+turnleft", "+turnright"),
			row("Look up, down", "+lookup", "+lookdown"),
			row("Sprint", "+sprint"),
			row("About-face", "aboutface"),
			row("Fire", "+attack"),
			row("Second fire", "+altattack"),
			row("Reload", "reload"),
			row("Use, push a wall", "use"),
			row("Weapon slots", "weapon 1", "weapon 2", "weapon 3", "weapon 4", "weapon 5", "weapon 6", "weapon 7"),
			row("Cycle weapons", "prevweapon", "nextweapon"),
		}
	}
	views := []scene.Control{row("Map", "map"), row("Minimap", "minimap")}
	last := []scene.Control{row("Debug overlay", "debug"), row("Quit", "askquit")}
	if mode.Arcade {
		views = []scene.Control{row("Change the view", "map"), row("Radar", "minimap")}
		last = []scene.Control{row("Quit", "askquit")}
	}
	program := []scene.Control{
		row("Menu", "menu"),
		row("Pause", "pause"),
		row("Quick save, load", "save", "load"),
		row("Sound", "mute"),
		row("Console", "console"),
	}
	return slices.Concat(own, views, program, last)
}

func helpPage(m *menus, mode scene.Mode) page {
	p := page{Title: "Help", Width: 76, Items: []ui.Item{m.backItem()}, Footnote: cmp.Or(mode.Advice, shooterAdvice)}
	for _, control := range helpRows(mode) {
		p.Facts = append(p.Facts, ui.Fact{Label: control.Title, Value: m.keys.describe(control.Commands...)})
	}
	return p
}

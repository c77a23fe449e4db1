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

// situation is what decides the keys that are worth telling of.
type situation struct {
	mode   scene.Mode
	versus bool
	// shared is set for a game that is open to guests, visiting in another's game, and remote over ssh.
	shared, visiting, remote bool
}

// helpRows lists a game's own controls, or else the shooter's, and then those of the program.
func helpRows(in situation) []scene.Control {
	own := in.mode.Controls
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
	switch {
	case in.mode.Arcade:
		views = []scene.Control{row("Change the view", "map"), row("Radar", "minimap")}
	case in.versus:
		views[0].Title = "Scores"
	}
	program := []scene.Control{row("Menu", "menu"), row("Pause", "pause")}
	if in.shared {
		program[1] = row("Chat", "chat")
	}
	if !in.visiting {
		program = append(program, row("Quick save, load", "save", "load"))
	}
	if !in.remote {
		program = append(program, row("Sound", "mute"))
	}
	program = append(program, row("Console", "console"))
	if !in.remote && !in.mode.Arcade {
		program = append(program, row("Debug overlay", "debug"))
	}
	return slices.Concat(own, views, program, []scene.Control{row("Quit", "askquit")})
}

func helpPage(m *menus, in situation) page {
	p := page{Title: "Help", Width: 76, Items: []ui.Item{m.backItem()}, Footnote: cmp.Or(in.mode.Advice, shooterAdvice)}
	for _, control := range helpRows(in) {
		p.Facts = append(p.Facts, ui.Fact{Label: control.Title, Value: m.keys.describe(control.Commands...)})
	}
	return p
}

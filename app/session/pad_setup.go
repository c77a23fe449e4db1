package session

import (
	"fmt"

	"ttyrant/frontend/binds"
	"ttyrant/frontend/input"
	"ttyrant/frontend/ui"
)

// padSteps are the commands that "Press each button" asks for. Some also work the menus.
var padSteps = [...]struct{ command, inMenus string }{
	{"+forward", "menuup"}, {"+back", "menudown"}, {"+left", "menuleft"}, {"+right", "menuright"},
	{"+turnleft", ""}, {"+turnright", ""}, {"+lookup", ""}, {"+lookdown", ""},
	{"+attack", ""}, {"+altattack", ""}, {"use", "confirm"}, {"+sprint", "back"}, {"reload", ""}, {"aboutface", ""},
	{"prevweapon", ""}, {"nextweapon", ""}, {"map", ""}, {"menu", "back"},
}

// askForButton binds the next part of a pad that is pressed to one step's command, and goes on to the next step.
func (s *settingsPages) askForButton(step int) {
	if step == len(padSteps) {
		return
	}
	command, inMenus := padSteps[step].command, padSteps[step].inMenus
	s.menus.show(page{
		Title: fmt.Sprintf("Button %d of %d", step+1, len(padSteps)), Width: 48,
		Text: "Press or push what you want for:\n" + commandTitle(command),
		Keys: []ui.Hint{{Keys: []string{input.Space.Label()}, Text: "skip"}, {Keys: []string{input.Escape.Label()}, Text: "stop"}},
	})
	s.keys.controls.Capture(func(trigger binds.Trigger) {
		if trigger.Key.IsPad() {
			s.notices.fail(s.keys.binds.Set(trigger, command))
		}
		if trigger.Key.IsPad() && inMenus != "" {
			s.notices.fail(s.keys.binds.Set(trigger, inMenus, "mode:menu"))
		}
		s.menus.close()
		if trigger.Key != input.Escape {
			s.askForButton(step + 1)
		}
	})
}

package session

import (
	"ttyrant/app/host"
	"ttyrant/frontend/ui"
)

// leavePages are the ways out of a game, each of which keeps the player's progress first.
type leavePages struct {
	seat          *host.Seat
	menus         *menus
	notices       *notices
	toTitle, quit func()
	// quitMenu is the last question about quitting that was opened.
	quitMenu *menu
}

// autosaveThen leaves at once if the autosave works, and otherwise asks.
func (l *leavePages) autosaveThen(leave func(), question, yes string) {
	err := l.seat.Home().Autosave()
	if err == nil {
		leave()
		return
	}
	l.notices.fail(err)
	l.menus.ask("Not saved", "The game could not be saved. "+question, "Stay", yes, leave)
}

// titleItem leads out of the game.
func (l *leavePages) titleItem() ui.Item {
	leave := func() { l.autosaveThen(l.toTitle, "Leave it anyway?", "Leave") }
	switch {
	case l.seat.Visiting():
		return ui.Item{Label: "Leave the game", Choose: l.toTitle}
	case l.seat.Home().Shared():
		return ui.Item{Label: "End the game", Choose: func() { l.menus.ask("End the game", "It ends for all who are in it.", "Play on", "End it", leave) }}
	}
	return ui.Item{Label: "Title screen", Choose: leave}
}

func (l *leavePages) quitItem(help string) ui.Item {
	return ui.Item{Label: "Quit", Help: help, Choose: func() { l.quitMenu = l.menus.open(l.quitPage) }}
}

// askQuit asks, unless it is asking already.
func (l *leavePages) askQuit() {
	if !l.menus.isOpen() || l.menus.top() != l.quitMenu {
		l.quitMenu = l.menus.interrupt(l.quitPage)
	}
}

func (l *leavePages) quitPage() page {
	text := "Leave the game?"
	if len(l.seat.Home().Guests()) > 0 {
		text += " It ends for your guests too."
	}
	wanted, possible := l.seat.Home().AutosaveOutlook()
	if possible {
		text += "\nYour place is kept under Continue."
	} else if wanted {
		text += "\nYour place cannot be saved."
	}
	return page{Title: "Quit", Text: text, Width: 44, Items: []ui.Item{
		{Label: "Quit", Choose: func() { l.autosaveThen(l.quit, "Quit anyway?", "Quit") }},
		{Label: "Stay", Choose: l.menus.close},
	}}
}

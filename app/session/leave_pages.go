package session

import (
	"ttyrant/app/host"
	"ttyrant/frontend/ui"
)

// leavePages are the ways out of a game, each of which keeps the player's progress first.
type leavePages struct {
	host          *host.Host
	menus         *menus
	notices       *notices
	toTitle, quit func()
	// quitMenu is the last question about quitting that was opened.
	quitMenu *menu
}

// autosaveThen leaves at once if the autosave works, and otherwise asks.
func (l *leavePages) autosaveThen(leave func(), question, yes string) {
	err := l.host.Autosave()
	if err == nil {
		leave()
		return
	}
	l.notices.fail(err)
	l.menus.ask("Not saved", "The game could not be saved. "+question, "Stay", yes, leave)
}

// titleItem leads to the title. A shared host has none, so there it leads out.
func (l *leavePages) titleItem() ui.Item {
	if l.host.Shared() {
		return ui.Item{Label: "Leave", Choose: l.quit}
	}
	return ui.Item{Label: "Title screen", Choose: func() { l.autosaveThen(l.toTitle, "Leave it anyway?", "Leave") }}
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
	wanted, possible := l.host.AutosaveOutlook()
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

package app

import (
	"slices"
	"time"

	"ttyrant/frontend/binds"
	"ttyrant/frontend/ui"
)

type page = ui.Page

// screen is one open menu. Its page is built again after each action, so it
// always shows the present state.
type screen struct {
	build func() page
	menu  ui.Menu
	// fixed marks one that going back does not close.
	fixed bool
	// showsPicture leaves the game undimmed, so that a setting can be judged.
	showsPicture bool
	// deafUntil is when fire keys, which also confirm, begin to count.
	deafUntil time.Time
}

func (a *App) top() *screen {
	if len(a.screens) == 0 {
		return nil
	}
	return a.screens[len(a.screens)-1]
}

func (a *App) open(build func() page) *screen {
	if len(a.screens) == 0 {
		a.controls.ReleaseAll()
	}
	s := &screen{build: build}
	a.screens = append(a.screens, s)
	a.refresh()
	return s
}

// interrupt opens a screen that may come in the middle of a fight.
func (a *App) interrupt(build func() page) *screen {
	s := a.open(build)
	s.deafUntil = a.now.Add(600 * time.Millisecond)
	return s
}

// stillFiring reports whether the last press was meant for the fight that a screen interrupted.
func (a *App) stillFiring(s *screen) bool {
	const tapGap = 300 * time.Millisecond
	pressed := func(t binds.Trigger) bool { return t.Key == a.play.lastPress.Key }
	if !a.now.Before(s.deafUntil) || !slices.ContainsFunc(a.binds.Keys("+attack"), pressed) {
		return false
	}
	if next := a.now.Add(tapGap); next.After(s.deafUntil) {
		s.deafUntil = next
	}
	return true
}

// link is an item that opens a page.
func (a *App) link(label, help string, build func() page) ui.Item {
	return ui.Item{Label: label, Help: help, Choose: func() { a.open(build) }}
}

func (a *App) backItem() ui.Item { return ui.Item{Label: "Back", Choose: a.close} }

func (a *App) refresh() {
	a.stale = true
	top := a.top()
	if top == nil {
		return
	}
	p := top.build()
	if p.Keys == nil {
		p.Keys = []ui.Hint{{Keys: []string{a.controls.Hint("confirm")}, Text: "choose"}}
		if !top.fixed && p.Place != ui.UnderLogo {
			p.Keys = append(p.Keys, ui.Hint{Keys: []string{a.controls.Hint("back")}, Text: "back"})
		}
	}
	top.menu.Show(p)
}

func (a *App) close() {
	a.screens = a.screens[:len(a.screens)-1]
	a.controls.Capture(nil)
	if len(a.screens) == 0 {
		a.controls.ReleaseAll()
	}
	a.saveSettings()
	a.refresh()
}

func (a *App) closeAll() {
	for len(a.screens) > 0 {
		a.close()
	}
}

func (a *App) saveSettings() {
	if a.settingsChanged {
		a.settingsChanged = false
		a.fail(a.settings.Save())
	}
}

// The five menu commands also work the replay viewer, which has no page.

func (a *App) move(step int) {
	if top := a.top(); top != nil {
		top.menu.Move(step)
		a.cue(a.cues().MenuMove)
		a.refresh()
	} else if a.stage == watching {
		a.replay.changeSpeed(-step)
	}
}

func (a *App) adjust(direction int) {
	if top := a.top(); top != nil {
		if top.menu.Adjust(direction, a.now) {
			a.cue(a.cues().MenuMove)
		}
		a.refresh()
	} else if a.stage == watching {
		a.seek(a.replay.Tick() + direction*seekTicks)
	}
}

func (a *App) confirm() {
	switch top := a.top(); {
	case top == nil:
		a.togglePause()
	case !a.stillFiring(top) && !a.tooSmall():
		a.cue(a.cues().MenuConfirm)
		top.menu.Confirm()
		a.refresh()
	}
}

func (a *App) back() {
	switch top := a.top(); {
	case top == nil && a.stage == watching:
		a.done = true
	case top != nil && !top.fixed:
		a.cue(a.cues().MenuBack)
		a.close()
	}
}

// ask opens a question whose first answer is the safe one.
func (a *App) ask(title, question, no, yes string, act func()) {
	a.open(func() page {
		return page{Title: title, Text: question, Width: 48, Items: []ui.Item{
			{Label: no, Choose: a.close},
			{Label: yes, Choose: func() { a.close(); act() }},
		}}
	})
}

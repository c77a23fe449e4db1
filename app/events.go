package app

import (
	"ttyrant/frontend/input"
)

// Handle takes one event from the terminal or a controller.
func (a *App) Handle(e input.Event) {
	if e.At.After(a.now) {
		a.now = e.At
	}
	switch e.Kind {
	case input.Quit:
		a.done = true
	case input.FocusLost, input.Resume:
		a.unfocused, a.dragging = e.Kind == input.FocusLost, false
		a.play.awayEditing = a.trial != nil && a.running()
		a.Pause()
	case input.FocusGained:
		// Coming back from the editor, a modder wants to fire, and nothing here fires back.
		if a.unfocused = false; a.play.awayEditing {
			a.closeAll()
		}
		a.play.awayEditing = false
	case input.Press:
		a.unfocused, a.play.awayEditing = false, false
		a.notePress(e)
	case input.Pointer:
		a.play.aimsByMouse = true
	default:
	}

	a.setMasks()
	typing := a.consoleOpen
	if !a.controls.Handle(e) {
		if typing {
			a.console.Handle(e)
		} else if !a.tooSmall() {
			a.handleMouse(e)
		}
	}
	// While the world runs, its next tick brings the frame.
	if !a.running() && e.Kind != input.Pointer && e.Kind != input.Release {
		a.stale = true
	}
}

// notePress hurries the next tick for a key that is not merely repeating.
func (a *App) notePress(e input.Event) {
	repeats := !e.Tracked && e.Key == a.play.lastPress.Key && e.At.Sub(a.play.lastPress.At) < 7*tickTime
	if a.stage == playing && a.running() && !repeats {
		a.clock.hurried = true
	}
	a.play.lastPress = e
}

// Pause stops a live game. An open menu stays as it is.
func (a *App) Pause() {
	switch {
	case a.stage == watching:
		a.replay.paused, a.stale = true, true
	case a.stage == playing && len(a.screens) == 0 && !a.consoleOpen && !a.play.halted:
		a.open(a.pausePage)
	}
}

func (a *App) handleMouse(e input.Event) {
	x, y := int(e.X)-a.area.X, int(e.Y)-a.area.Y
	click := e.Kind == input.Press && e.Key == input.MouseLeft
	if click || e.Kind == input.Release && e.Key == input.MouseLeft {
		a.dragging = click
	}
	top := a.top()
	switch {
	case top == nil:
		if a.stage == watching && (click || a.dragging) {
			a.clickReplay(x, y, click)
		}
	case e.Kind == input.Pointer && a.dragging:
		top.menu.Drag(x, y)
		a.refresh()
	case e.Kind == input.Pointer:
		a.stale = top.menu.Point(x, y) || a.stale
	case click && a.stillFiring(top):
	case click:
		if top.menu.Click(x, y) {
			a.cue(a.cues().MenuConfirm)
			a.dragging = a.top() == top
			a.refresh()
		} else if !top.menu.Covers(x, y) && len(a.screens) > 1 {
			a.back()
		}
	}
}

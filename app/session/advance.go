package session

import (
	"time"

	"ttyrant/content"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/frame"
	"ttyrant/frontend/input"
	"ttyrant/frontend/ui"
)

// Handle takes one event from the terminal or a controller.
func (s *Session) Handle(e input.Event) {
	s.window.noteEvent(e)
	s.mode.noteEvent(e)
	s.keys.noteEvent(e)
	if e.Kind == input.FocusLost || e.Kind == input.Resume {
		s.mode.suspend()
	}

	s.setMasks()
	typing := s.window.typing
	used := s.keys.controls.Handle(e)
	switch {
	case used:
	case typing && s.window.line != nil:
		s.window.line.Handle(e)
		if e.Kind == input.Press && e.Key == input.Enter {
			s.toggleConsole()
		}
	case typing:
		s.notices.console.Handle(e)
	case e.Key.IsChar():
		s.suggestLayout(e)
	case !s.window.tooSmall():
		s.handleMouse(e)
	}
	// While the world runs, its next tick brings the frame.
	if !s.mode.running() && e.Kind != input.Pointer && e.Kind != input.Release {
		s.window.redraw()
	}
}

// suggestLayout answers a key that did nothing, if it is where W would be on another layout.
func (s *Session) suggestLayout(e input.Event) {
	layout, likely := s.keys.controls.LikelyLayout(e)
	if likely {
		s.notices.notify("Is your keyboard " + layout.Choices()[layout] + "? See Settings, Mouse and keyboard, Layout")
	}
}

func (s *Session) handleMouse(e input.Event) {
	w := s.window
	x, y := int(e.X)-w.area.X, int(e.Y)-w.area.Y
	click := e.Kind == input.Press && e.Key == input.MouseLeft
	if click || e.Kind == input.Release && e.Key == input.MouseLeft {
		w.dragging = click
	}
	switch {
	case !s.menus.isOpen():
		if w.dragging {
			s.mode.click(x, y, click)
		}
	case e.Kind == input.Pointer:
		s.menus.point(x, y)
	case click:
		s.menus.click(x, y)
	}
}

// Advance runs the ticks that are due. Call it after each batch of events, and at [Session.Deadline].
func (s *Session) Advance(now time.Time) {
	s.window.now = now
	s.notices.expire()
	s.pages.recordings.export.follow()
	if why := s.seat.Dismissed(); why != nil {
		s.leaveGame(why)
	}
	if !s.mode.running() || !s.mode.masks().playing {
		s.keys.controls.Update(now) // in play, each tick does this
	}
	if current := s.mode; current.running() {
		for range current.due() {
			if s.mode == current && current.running() {
				s.window.redraw()
				current.tick()
				s.setMasks()
			}
		}
	}
	if !s.mode.running() {
		s.mode.stop()
	}
	s.catchUp()
	if s.menus.moving() {
		s.menus.animate()
	}
	s.setMasks()
	s.sound.set(s.mode.music())
	s.notices.fail(s.media.problem())
}

// Deadline returns when Advance next has work, or false if only an event can give it any.
func (s *Session) Deadline() (time.Time, bool) {
	if s.mode.running() {
		return s.mode.deadline(), true
	}
	if s.pages.recordings.export.job != nil {
		return s.window.now.Add(progressEvery), true
	}
	if s.menus.moving() {
		return s.menus.animate(), true
	}
	wake, ok := s.keys.controls.Deadline()
	ends := s.notices.ends
	if !ends.IsZero() && (!ok || ends.Before(wake)) {
		return ends, true
	}
	return wake, ok
}

// catchUp shows what the host has to report, and has the mode follow the game.
func (s *Session) catchUp() {
	for _, report := range s.seat.Reports() {
		if report.Reload {
			s.notices.reloaded(report.Err, report.Finding)
		} else {
			s.notices.fail(report.Err)
		}
	}
	s.mode.catchUp()
}

// reload hands edited content to a lone host, which has no goroutine to take it.
func (s *Session) reload(edited content.Reload) {
	s.seat.Host().Reload(edited)
	s.catchUp()
	s.menus.refresh()
}

func (s *Session) setMasks() {
	current := s.mode.masks()
	screen := "play"
	switch {
	case s.window.typing:
		screen = "console"
	case s.menus.isOpen() || !current.playing:
		screen = "menu"
	case s.view.shown() != frame.FirstPerson:
		screen = "map"
	}
	s.keys.setMasks(screen, current)
}

// Resize says what the frames are drawn for. A window that is too small pauses the game.
func (s *Session) Resize(terminal frame.Screen) {
	changed := s.window.resize(terminal, s.prefs.MaxCols, s.prefs.MaxRows)
	if changed && s.window.tooSmall() {
		s.mode.suspend()
	}
}

// Draw returns the frame, which is good until the next call. It draws only if something has changed.
func (s *Session) Draw() *cells.Buffer {
	if s.window.stale {
		s.window.stale = false
		s.view.debug.timeFrame(s.draw)
	}
	return s.window.whole()
}

func (s *Session) draw() {
	w := s.window
	if w.tooSmall() {
		w.clear()
		ui.DrawTooSmall(&w.buf)
		return
	}
	s.mode.draw()
	if s.menus.isOpen() {
		s.menus.top().Draw(&w.buf)
		s.notices.current.Draw(&w.buf)
	}
	if w.line != nil {
		w.line.DrawLine(&w.buf, w.area.H-1)
	} else if w.typing {
		height := w.area.H * 3 / 5
		if s.view.shown() == frame.DebugMap {
			height = w.area.H / 4 // clear of the player, who is in the middle
		}
		s.notices.console.Draw(&w.buf, height)
	}
	s.notices.drawn()
}

package session

import (
	"time"

	"ttyrant/frontend/cells"
	"ttyrant/frontend/frame"
	"ttyrant/frontend/input"
	"ttyrant/frontend/ui"
)

// window is the state of the player's terminal, and the frame that is drawn for it.
type window struct {
	// now is the time of the latest event or Advance.
	now time.Time
	// terminal is the whole screen, and area the part of it that the game takes.
	terminal      frame.Screen
	area          cells.Rect
	buf, bordered cells.Buffer
	// stale is set when the next frame would differ from the last.
	stale bool
	// typing is set while the console is open, or in its place a line, such as one of chat.
	typing                      bool
	line                        *ui.Console
	unfocused, dragging, closed bool
}

func (w *window) redraw()        { w.stale = true }
func (w *window) close()         { w.closed = true }
func (w *window) clear()         { w.buf.Reset(w.area.W, w.area.H, w.terminal.Mode) }
func (w *window) tooSmall() bool { return ui.TooSmall(w.area.W, w.area.H) }

// blocked reports whether the player cannot attend to the world.
func (w *window) blocked() bool { return w.tooSmall() || w.typing || w.closed }

// screen is the part of the terminal that the game takes.
func (w *window) screen() frame.Screen {
	screen := w.terminal
	screen.Cols, screen.Rows = w.area.W, w.area.H
	return screen
}

func (w *window) noteEvent(e input.Event) {
	if e.At.After(w.now) {
		w.now = e.At
	}
	switch e.Kind {
	case input.Quit:
		w.close()
	case input.FocusLost, input.Resume:
		w.unfocused = e.Kind == input.FocusLost
		w.dragging = false
	case input.FocusGained, input.Press:
		w.unfocused = false
	default:
	}
}

// resize centres the game in a terminal, within limits that are 0 for none. It reports whether anything changed.
func (w *window) resize(terminal frame.Screen, maxCols, maxRows int) bool {
	cols, rows := terminal.Cols, terminal.Rows
	if maxCols > 0 {
		cols = min(cols, maxCols)
	}
	if maxRows > 0 {
		rows = min(rows, maxRows)
	}
	area := cells.Rect{X: (terminal.Cols - cols) / 2, Y: (terminal.Rows - rows) / 2, W: cols, H: rows}
	if terminal == w.terminal && area == w.area {
		return false
	}
	w.terminal, w.area = terminal, area
	w.redraw()
	return true
}

// whole returns the frame at the terminal's size, with a border if the game takes less.
func (w *window) whole() *cells.Buffer {
	if w.area.W == w.terminal.Cols && w.area.H == w.terminal.Rows {
		return &w.buf
	}
	w.bordered.Reset(w.terminal.Cols, w.terminal.Rows, w.terminal.Mode)
	for y := range w.buf.Rows {
		copy(w.bordered.Row(w.area.Y + y)[w.area.X:], w.buf.Row(y))
	}
	w.bordered.Image, w.bordered.ImageArea = w.buf.Image, w.buf.ImageArea
	w.bordered.ImageArea.X += w.area.X
	w.bordered.ImageArea.Y += w.area.Y
	return &w.bordered
}

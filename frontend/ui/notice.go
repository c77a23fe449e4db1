package ui

import (
	"fmt"
	"strings"

	"ttyrant/frontend/cells"
)

// Notice is a word from the program rather than the game, such as "Saved".
type Notice struct {
	Text    string
	Failure bool
}

func (n Notice) style() cells.Style {
	if n.Failure {
		return highlight
	}
	return bold(green)
}

// within returns the text, cut to some rows if it has lines that they cannot show. The last row then counts those.
func (n Notice) within(width, rows int) string {
	rest := n.Text
	for range rows - 1 {
		_, rest = cutLine(rest, width)
	}
	shown := strings.TrimSuffix(n.Text[:len(n.Text)-len(rest)], "\n")
	more := strings.Count(n.Text[len(shown):], "\n")
	_, hidden := cutLine(rest, width)
	if shown == "" || hidden == "" || more == 0 {
		return n.Text
	}
	return fmt.Sprintf("%s\nand %d more", strings.TrimRight(shown, " "), more)
}

// Draw shows the notice across the top of a screen that has no HUD.
func (n Notice) Draw(buf *cells.Buffer) {
	width, rows := buf.Cols-2, buf.Rows/3
	for y, text := 0, n.within(width, rows); text != "" && y < rows; y++ {
		var row string
		row, text = cutLine(text, width)
		buf.Fill(cells.Rect{Y: y, W: buf.Cols, H: 1}, ' ', n.style())
		buf.Text(1, y, row, n.style())
	}
}

// TooSmall reports whether the game cannot be played at a size.
func TooSmall(cols, rows int) bool { return cols < MinCols || rows < MinRows }

// DrawTooSmall says what size is needed, as far as there is room to.
func DrawTooSmall(buf *cells.Buffer) {
	lines := Wrap(fmt.Sprintf("Need %dx%d, have %dx%d. Paused: enlarge the window.", MinCols, MinRows, buf.Cols, buf.Rows), buf.Cols)
	top := max(buf.Rows-len(lines), 0) / 2
	for i, text := range lines {
		buf.Text((buf.Cols-cells.Width(text))/2, top+i, text, cells.Style{FG: amber})
	}
}

// DrawTimeline draws a replay's position across row y, between two labels. It
// returns the area of the track, for seeking by mouse.
func DrawTimeline(buf *cells.Buffer, y int, left, right string, at, length int) cells.Rect {
	var l line
	l.space().add(left, bold(amber)).space()
	track := cells.Rect{X: l.width, Y: y, W: max(buf.Cols-l.width-cells.Width(right)-2, 0), H: 1}
	l.gauge(track.W, int32(at), int32(length), orange).space().add(right, ink(pale)).space().draw(buf, 0, y)
	return track
}

// DrawKeys fills row y with as many hints as fit.
func DrawKeys(buf *cells.Buffer, y int, hints []Hint) {
	var l line
	buf.Fill(cells.Rect{Y: y, W: buf.Cols, H: 1}, ' ', ink(pale))
	l.hints(hints, buf.Cols).drawCentred(buf, cells.Rect{W: buf.Cols}, y)
}

// hints adds as many hints as fit in width columns.
func (l *line) hints(hints []Hint, width int) *line {
	for _, hint := range hints {
		needed := cells.Width(hint.Text) + 2
		for _, key := range hint.Keys {
			needed += cells.Width(key) + 1
		}
		if l.width+needed > width {
			break
		}
		l.space()
		for _, key := range hint.Keys {
			l.add(key, bold(cream)).space()
		}
		l.add(hint.Text, ink(muted)).space()
	}
	return l
}

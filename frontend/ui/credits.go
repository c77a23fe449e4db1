package ui

import (
	"strings"
	"time"

	"ttyrant/frontend/cells"
)

// creditsCols returns the width of a page that holds the longest of them.
func creditsCols(credits []string) (cols int) {
	for _, text := range credits {
		cols = max(cols, cells.Width(text)+4)
	}
	return cols
}

// drawCredits rolls them up the rows above the items, until the last is in view.
func (m *Menu) drawCredits(buf *cells.Buffer) {
	const rowTime = 800 * time.Millisecond
	area := cells.Rect{X: m.body.X, Y: m.box.Y + 1, W: m.body.W, H: m.body.Y - m.box.Y - 2}
	credits := m.page.Credits
	top := max(area.H/2-int(m.Age/rowTime), area.H-len(credits))
	for i, text := range credits {
		y := top + i
		if y < 0 || y >= area.H {
			continue
		}
		l := m.line.reset()
		if heading, is := strings.CutPrefix(text, "# "); is {
			l.capitals(heading, area.W, bold(amber))
		} else {
			l.fit(text, area.W, ink(pale))
		}
		l.drawCentred(buf, area, area.Y+y)
	}
}

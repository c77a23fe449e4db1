package ui

import (
	"cmp"

	"ttyrant/components"
	"ttyrant/frontend/cells"
	"ttyrant/world/scene"
)

// arcadeBar is the status bar of a game that is played in lanes.
type arcadeBar struct {
	*scene.Arcade
	buf  *cells.Buffer
	line *line
	best int32
	// viewKey changes the view.
	viewKey string
}

func (b arcadeBar) draw(top, rows int) {
	const mostCols, roomy = 100, 60
	b.buf.Fill(cells.Rect{Y: top, W: b.buf.Cols, H: rows}, ' ', ink(pale))
	width := min(b.buf.Cols, mostCols) - 2
	area := cells.Rect{X: (b.buf.Cols - width) / 2, W: width}
	left, right, y := area.X, area.X+width, top

	if rows == 1 {
		b.fact("SCORE ", b.Score, white).draw(b.buf, left, y)
		lives := b.lives().add("  ROUND ", ink(muted)).number(b.Round, bold(white))
		lives.draw(b.buf, right-lives.width, y)
		if width >= roomy {
			b.fact("BEST ", max(b.best, b.Score), amber).drawCentred(b.buf, area, y)
		}
		return
	}
	if rows == largeBarRows {
		y++
		b.buf.Fill(cells.Rect{Y: top, W: b.buf.Cols, H: 1}, '▀', ink(plate))
		drawBig(b.buf, left, y, string(b.line.reset().number(b.Score, ink(white)).text), amber)
	} else {
		b.fact("SCORE ", b.Score, white).draw(b.buf, left, y)
	}
	b.fact("ROUND ", b.Round, white).draw(b.buf, right-b.line.width, y)
	b.lives().draw(b.buf, right-b.line.width, y+1)
	best := b.fact("BEST  ", max(b.best, b.Score), amber)
	if rows == largeBarRows {
		best.drawCentred(b.buf, area, y+2)
	} else {
		best.draw(b.buf, left, y+1)
	}

	if b.Scare > 0 {
		b.line.reset().gauge(width/5, int32(b.Scare>>8)+1, 256, blue).drawCentred(b.buf, area, y)
	} else {
		b.line.reset().number(b.Pellets, bold(cream)).add(" left", ink(muted)).drawCentred(b.buf, area, y)
	}
	if b.viewKey != "" && width >= roomy {
		b.line.reset().keycap(b.viewKey).add(" view", ink(muted)).drawCentred(b.buf, area, y+1)
	}
}

func (b arcadeBar) fact(label string, n int32, color cells.Color) *line {
	return b.line.reset().add(label, ink(muted)).number(n, bold(color))
}

func (b arcadeBar) lives() *line {
	const mostShown = 5
	l, style := b.line.reset(), bold(legible(cmp.Or(b.Color, components.Color(amber))))
	if b.Lives > mostShown {
		return l.add("● ×", style).number(b.Lives, style)
	}
	for range b.Lives {
		l.add(" ●", style)
	}
	return l
}

// drawArcade writes over a maze in first person. From above, the maze has its own place for these.
func (h *HUD) drawArcade(s *scene.Scene, sight Sight) {
	facts := &s.HUD.Arcade
	if sight.Radar != nil {
		zoom := max(min(h.view.W/3/s.Level.Width, h.view.H*2/3/s.Level.Height), 1)
		if h.buf.ASCIIOnly {
			zoom = 2
		}
		cols, rows := min(zoom*s.Level.Width, h.view.W*2/5), min((zoom*s.Level.Height+1)/2, h.view.H/2)
		if area := (cells.Rect{X: h.view.W - cols, W: cols, H: rows}); h.claim(area) {
			sight.Radar(h.buf, area, s)
		}
	}
	if banner := facts.Banner; banner != "" {
		h.line.reset().add(" ", inverse(amber)).add(banner, inverse(amber)).add(" ", inverse(amber))
		h.placeCentred(h.view.H/2, h.view.H-1)
	}
	if facts.Prize > 0 {
		h.line.reset().add(" +", inverse(blue)).number(facts.Prize, inverse(blue)).add(" ", inverse(blue))
		h.placeCentred(h.view.H/2, h.view.H-1)
	}
}

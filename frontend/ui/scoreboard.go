package ui

import (
	"ttyrant/components"
	"ttyrant/frontend/cells"
	"ttyrant/world/scene"
)

// The scoreboard's columns: a name, and two figures.
const (
	figureWidth = 7
	boardWidth  = 5 + nameWidth + 2*figureWidth + 2
)

// drawScoreboard ranks the players, in the middle or else in a corner. If not all fit, the viewer still does.
func (h *HUD) drawScoreboard(match *scene.Match, inCorner bool) {
	var room [components.MostSeats]*scene.Member
	ranked := match.Ranked(room[:0])
	rows := min(len(ranked), h.view.H-4)
	box := cells.Rect{W: boardWidth, H: rows + 3}
	if !inCorner {
		box.X, box.Y = (h.view.W-box.W)/2, (h.view.H-box.H)/4
	}
	if rows < 1 {
		return
	}
	h.claimed = append(h.claimed, box)
	drawBox(h.buf, box, blood)
	h.boardTitle(match).drawCentred(h.buf, box, box.Y)

	scored := "  Kills"
	if match.Versus {
		scored = "  Frags"
	}
	l := h.line.reset().add(scored, ink(muted)).add(" Deaths", ink(muted))
	l.draw(h.buf, box.X+box.W-2-l.width, box.Y+1)
	for place, member := range ranked {
		if place < rows || member.Viewer {
			h.drawRank(match, member, place, box.X+1, box.Y+2+min(place, rows-1))
		}
	}
}

func (h *HUD) boardTitle(match *scene.Match) *line {
	l := h.line.reset().add(" ", highlight)
	switch {
	case match.Teams:
		l.number(match.TeamFrags[0], highlight).add(" : ", highlight).number(match.TeamFrags[1], highlight).add(" of ", highlight)
	case match.Versus:
		l.add("first to ", highlight)
	default:
		return l.add("PARTY ", highlight)
	}
	return l.number(match.FragLimit, highlight).add(" · ", highlight).clock(match.TimeLeft, highlight).add(" ", highlight)
}

func (h *HUD) drawRank(match *scene.Match, member *scene.Member, place, x, y int) {
	marker, figures := " ", ink(pale)
	if member.Viewer {
		marker, figures = "▶", bold(white)
	}
	l := h.line.reset().add(marker, bold(amber)).rightAligned(int32(place+1), 2, ink(muted)).space().name(member)
	l.repeat(' ', boardWidth-3-2*figureWidth-l.width, figures)
	l.rightAligned(match.Score(member), figureWidth, figures).rightAligned(member.Deaths, figureWidth, figures).draw(h.buf, x, y)
}

func (l *line) rightAligned(n int32, width int, style cells.Style) *line {
	digits := 1
	for rest := n / 10; rest != 0; rest /= 10 {
		digits++
	}
	if n < 0 {
		digits++
	}
	return l.repeat(' ', width-digits, style).number(n, style)
}

package ui

import (
	"ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/frontend/cells"
	"ttyrant/world/scene"
)

// nameWidth is the most columns that a player's name takes over the picture.
const nameWidth = 12

// Said is a line of chat.
type Said struct {
	// Seat is the speaker's, for their colour.
	Seat       int
	Name, Text string
}

func (l *line) name(member *scene.Member) *line {
	return l.fit(member.Name, nameWidth, bold(legible(member.Color)))
}

func (l *line) clock(ticks components.Ticks, style cells.Style) *line {
	seconds := wholeSeconds(ticks)
	return l.number(seconds/60, style).add(":", style).number(seconds%60/10, style).number(seconds%10, style)
}

func wholeSeconds(ticks components.Ticks) int32 {
	return int32((ticks + components.TicksPerSecond - 1) / components.TicksPerSecond)
}

// drawMatch writes all that a shared game adds, but for the names over heads.
func (h *HUD) drawMatch(match *scene.Match, fromAbove bool) {
	viewer := match.Viewer()
	scores := h.Scores || fromAbove || match.Versus && viewer.Health <= 0
	switch {
	case scores:
		h.drawScoreboard(match, fromAbove)
	case match.Versus:
		h.drawStanding(match, viewer)
	default:
		h.drawParty(match)
	}
	h.drawWaiting(match, viewer)
	h.drawChat(match)
	h.drawFeed(match)
}

// drawStanding shows the viewer's score, that of the best rival, and the time.
func (h *HUD) drawStanding(match *scene.Match, viewer *scene.Member) {
	own := viewer.Frags
	var rival *scene.Member
	for i := range match.Players {
		if other := &match.Players[i]; !other.Friend && !other.Absent && (rival == nil || other.Frags > rival.Frags) {
			rival = other
		}
	}
	if match.Teams {
		own = match.TeamFrags[viewer.Team]
	}
	tab := inverse(legible(viewer.Color))
	l := h.line.reset().add(" ", tab).number(own, tab).add("/", tab).number(match.FragLimit, tab).add(" ", tab).space()
	switch {
	case rival == nil:
	case match.Teams:
		l.number(match.TeamFrags[rival.Team], bold(legible(rival.Color))).space()
	default:
		l.name(rival).space().number(rival.Frags, bold(white)).space()
	}
	l.add("· ", ink(groove)).clock(match.TimeLeft, ink(pale)).space()
	h.place(0, 0, h.view.H/2)
}

// drawParty lists the viewer's friends with their health, as many as fit in a corner.
func (h *HUD) drawParty(match *scene.Match) {
	for i := range match.Players {
		friend := &match.Players[i]
		if friend.Viewer || friend.Absent {
			continue
		}
		l := h.line.reset().space().name(friend).space()
		if friend.Health > 0 {
			l.add("♥", ink(red)).number(friend.Health, ink(pale)).space()
		} else {
			l.add(" DOWN ", highlight)
		}
		h.place(0, 0, h.view.H/4)
	}
}

// drawWaiting tells a player who is out of the fight whom they watch, and when they are back.
func (h *HUD) drawWaiting(match *scene.Match, viewer *scene.Member) {
	own := viewer
	for i := range match.Players {
		if match.Players[i].Watcher {
			own = &match.Players[i]
		}
	}
	row := h.view.H * 3 / 4
	if own != viewer {
		h.line.reset().add(" watching ", ink(muted)).name(viewer).space()
		h.placeCentred(row, h.view.H-1)
	}
	switch {
	case own.Health > 0 || own.Absent:
		return
	case own.Revival > 0:
		h.line.reset().add(" being revived ", bold(green)).revival(own).space()
	case match.Versus:
		h.line.reset().add(" back in ", bold(amber)).number(wholeSeconds(own.BackIn), bold(white)).space()
	default:
		h.line.reset().add(" a friend can revive you · back in ", bold(amber)).number(wholeSeconds(own.BackIn), bold(white)).space()
	}
	h.placeCentred(row, h.view.H-1)
}

func (l *line) revival(member *scene.Member) *line {
	return l.gauge(8, int32(member.Revival), int32(fixed.One), green)
}

func (h *HUD) drawChat(match *scene.Match) {
	for i := len(h.Chat) - 1; i >= 0; i-- {
		said, color := &h.Chat[i], pale
		if said.Seat < len(match.Players) {
			color = legible(match.Players[said.Seat].Color)
		}
		h.drawSaid(said, said.Text, color)
	}
}

// drawSaid wraps a line of chat. Rows fill upward, so its end is placed first.
func (h *HUD) drawSaid(said *Said, text string, color cells.Color) {
	first, rest := cutLine(text, h.view.W-nameWidth-4)
	if rest != "" {
		h.drawSaid(said, rest, color)
	}
	l := h.line.reset().space()
	if text == said.Text {
		l.fit(said.Name, nameWidth, bold(color)).add(":", ink(muted))
	}
	l.space().add(first, ink(white)).space()
	h.place(0, h.view.H-1, h.view.H/2+1)
}

func (h *HUD) drawFeed(match *scene.Match) {
	for _, frag := range match.Feed {
		l := h.line.reset().space()
		switch {
		case frag.Killer != scene.NoSeat && frag.Killer != frag.Victim:
			l.name(&match.Players[frag.Killer]).space()
		case frag.Monster != "":
			l.fit(frag.Monster, nameWidth, ink(red)).space()
		}
		l.add("✗ ", ink(danger)).name(&match.Players[frag.Victim]).space()
		h.place(h.view.W-l.width, 0, h.view.H/2)
	}
}

// drawNames tags each player in sight. A friend's tag is filled in, and a rival's is not.
func (h *HUD) drawNames(match *scene.Match, sight Sight) {
	for i := range match.Players {
		member := &match.Players[i]
		if !member.InSight || match.Versus && member.Health <= 0 {
			continue
		}
		across, down, ok := sight.Project(member.Head)
		if !ok {
			continue
		}
		l := h.line.reset()
		if member.Friend {
			l.fit(member.Name, nameWidth, inverse(legible(member.Color)))
		} else {
			l.name(member)
		}
		switch {
		case member.Revival > 0:
			l.space().revival(member)
		case member.Health <= 0:
			l.add(" stand by to revive ", bold(amber))
		}
		y := max(int(down*float32(h.view.H))-1, 0)
		h.place(min(max(int(across*float32(h.view.W))-l.width/2, 0), h.view.W-l.width), y, max(y-2, 0))
	}
}

package ui

import (
	"cmp"
	"strings"

	"ttyrant/components"
	"ttyrant/frontend/cells"
	"ttyrant/world/scene"
)

const (
	// tyrant is the one speaker who has a face. He also signs a crash whose message has no speaker.
	tyrant = "Tyrant"
	// typingSpeed is in columns a second.
	typingSpeed = 45
	// mostTextCols keeps a line short enough to take in at a glance.
	mostTextCols = 52
	// panelScreenRows is the least height at which a broadcast's panel leaves enough of a fight in view.
	panelScreenRows = 36
	// mostMessageRows is for the message line, and mostSubtitleRows for a broadcast that has no panel.
	mostMessageRows, mostSubtitleRows = 3, 2
)

// measure returns the rows that text takes at some width, and the columns of the longest.
func measure(text string, width int) (cols, rows int) {
	for ; text != ""; rows++ {
		var first string
		first, text = cutLine(text, width)
		cols = max(cols, cells.Width(first))
	}
	return cols, rows
}

// typed returns how many columns of a speech have been typed out.
func typed(speech *scene.Speech) int {
	return int(speech.Age) * typingSpeed / components.TicksPerSecond
}

// drawSpeech writes the first columns of a speech into an area. One that is too long for it shows a page at a time.
func drawSpeech(buf *cells.Buffer, area cells.Rect, speech *scene.Speech, columns int, style cells.Style) {
	if area.H <= 0 {
		return
	}
	_, rows := measure(speech.Text, area.W)
	pages := (rows + area.H - 1) / area.H
	skipped := int(speech.Age%speech.Lasts) * pages / int(speech.Lasts) * area.H
	text := speech.Text
	for row := -skipped; row < area.H && text != ""; row++ {
		var first string
		first, text = cutLine(text, area.W)
		if row < 0 {
			continue
		}
		if pages == 1 {
			first = cells.Truncate(first, max(columns, 0))
			columns -= cells.Width(first)
		}
		buf.Text(area.X, area.Y+row, first, style)
	}
}

// drawBroadcast draws the panel at the top left, above the crosshair, or else a subtitle. It returns the part of the view that is still free.
func (h *HUD) drawBroadcast(speech *scene.Speech, top, width int) cells.Rect {
	const besideText = faceCols + 6
	room := (h.view.H-1)/2 - 1 - top
	textCols := min(width-besideText, mostTextCols)
	cols, rows := measure(speech.Text, textCols)
	speaker := cmp.Or(speech.Speaker, tyrant)
	box := cells.Rect{Y: top, W: min(max(cols, cells.Width(speaker)+2)+besideText, width), H: max(rows, faceRows) + 2}
	if box.H > room || h.subtitled {
		return cells.Rect{W: h.view.W, H: h.drawSubtitle(speech, speaker)}
	}
	h.claim(box)
	drawBox(h.buf, box, moss)
	textX := faceCols + 4
	if byTyrant(speech) {
		h.buf.Text(faceCols/2, top, "▲ ▲ ▲", ink(amber))
	}
	h.line.reset().add(" ", inverse(phosphor)).capitals(speaker, box.W-textX-2, inverse(phosphor)).add(" ", inverse(phosphor))
	h.line.draw(h.buf, textX-1, top)
	faceOf(speech).draw(h.buf, 2, top+1, 1, ink(phosphor))
	text := cells.Rect{X: textX, Y: top + 1 + (box.H-2-rows)/2, W: textCols, H: rows}
	drawSpeech(h.buf, text, speech, typed(speech), bold(white))
	return cells.Rect{Y: top + box.H, W: h.view.W, H: h.view.H - top - box.H}
}

// drawSubtitle draws a broadcast low in the view, and returns its first row. The last row is left to the weapon's prompts.
func (h *HUD) drawSubtitle(speech *scene.Speech, speaker string) int {
	name := h.line.reset().add(" ", inverse(phosphor)).capitals(speaker, h.view.W/4, inverse(phosphor)).add(" ", inverse(phosphor))
	textCols := h.view.W - name.width - 2
	cols, rows := measure(speech.Text, textCols)
	band := cells.Rect{W: name.width + cols + 2, H: min(rows, mostSubtitleRows)}
	band.X, band.Y = (h.view.W-band.W)/2, h.view.H-1-band.H
	h.claim(band)
	h.buf.Fill(band, ' ', ink(pale))
	name.draw(h.buf, band.X, band.Y)
	text := cells.Rect{X: band.X + name.width + 1, Y: band.Y, W: textCols, H: band.H}
	drawSpeech(h.buf, text, speech, typed(speech), bold(white))
	return band.Y
}

func byTyrant(speech *scene.Speech) bool {
	return speech.Speaker == "" || strings.EqualFold(speech.Speaker, tyrant)
}

// faceOf moves the mouth while a speech is being typed.
func faceOf(speech *scene.Speech) *face {
	const syllable = components.TicksPerSecond / 5
	open, shut := &talking, &grinning
	switch {
	case !byTyrant(speech):
		open, shut = &voice, &quietVoice
	case speech.Shaken:
		open, shut = &pleading, &dismayed
	}
	if typed(speech) < cells.Width(speech.Text) && speech.Age/syllable%2 == 0 {
		return open
	}
	return shut
}

// drawLog draws an open log in the middle of the view, within some rows.
func (h *HUD) drawLog(log *scene.Speech, free cells.Rect) {
	const border = 3
	textCols := min(h.view.W-2*border, mostTextCols)
	_, rows := measure(log.Text, textCols)
	margin := 1
	if rows+4 <= free.H {
		margin = 2
	}
	box := cells.Rect{W: textCols + 2*border, H: min(rows+2*margin, free.H)}
	box.X, box.Y = (h.view.W-box.W)/2, min(max((h.view.H-box.H)/2, free.Y), free.Y+free.H-box.H)
	h.claimed = append(h.claimed, box)
	drawBox(h.buf, box, amber)
	h.line.reset().add("  LOG  ", inverse(amber)).drawCentred(h.buf, box, box.Y)
	text := cells.Rect{X: box.X + border, Y: box.Y + margin, W: textCols, H: box.H - 2*margin}
	drawSpeech(h.buf, text, log, cells.Width(log.Text), ink(cream))
	l := h.line.reset().space()
	if key := h.key("use"); key != "" {
		l.keycap(key).add(" close, or ", ink(muted))
	}
	l.add("walk away ", ink(muted)).drawCentred(h.buf, box, box.Y+box.H-1)
}

// drawStory draws the panels, before all else, so that nothing moves them. width is what the minimap leaves.
func (h *HUD) drawStory(facts *scene.HUD, width int) {
	broadcast := &facts.Story.Broadcast
	// A subtitle stays one to its end, so that a lull does not move it.
	crowded := facts.Fighting() && h.buf.Rows < panelScreenRows
	h.subtitled = crowded || h.subtitled && broadcast.Text == h.lastBroadcast
	h.lastBroadcast = broadcast.Text
	free := h.view
	if broadcast.On() {
		// The message's first row is always kept, so that a pickup's name does not move the panel.
		_, messageRows := measure(facts.Message, width-textMargins)
		top := min(max(messageRows, 1), mostMessageRows)
		if facts.Boss.Max > 0 {
			top++
		}
		free = h.drawBroadcast(broadcast, top, width)
	}
	if facts.Boss.Max > 0 && free.Y == 0 {
		free.Y, free.H = 1, free.H-1
	}
	if facts.Story.Log.On() {
		h.drawLog(&facts.Story.Log, free)
	}
}

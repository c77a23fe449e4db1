package ui

import (
	"cmp"

	"ttyrant/components"
	"ttyrant/frontend/cells"
	"ttyrant/world/scene"
)

const (
	// unnamedSpeaker signs a crash whose message has no speaker.
	unnamedSpeaker = "Tyrant"
	// typingSpeed is in columns a second.
	typingSpeed = 45
	// mostTextCols keeps a line short enough to take in at a glance.
	mostTextCols = 52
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

// drawBroadcast draws the panel at the top left, above the crosshair, and returns the row under it.
func (h *HUD) drawBroadcast(speech *scene.Speech, top, width int) int {
	const besideText = faceCols + 6
	room := (h.view.H-1)/2 - 1 - top
	textCols := min(width-besideText, mostTextCols)
	cols, rows := measure(speech.Text, textCols)
	speaker := cmp.Or(speech.Speaker, unnamedSpeaker)
	box := cells.Rect{Y: top, W: min(max(cols, cells.Width(speaker)+2)+besideText, width), H: max(rows, faceRows) + 2}
	if box.H > room {
		return h.drawBareBroadcast(speech, cells.Rect{Y: top, W: width, H: room})
	}
	h.claim(box)
	drawBox(h.buf, box, moss)
	textX := faceCols + 4
	h.buf.Text(faceCols/2, top, "▲ ▲ ▲", ink(amber))
	h.line.reset().add(" ", inverse(phosphor)).capitals(speaker, box.W-textX-2, inverse(phosphor)).add(" ", inverse(phosphor))
	h.line.draw(h.buf, textX-1, top)
	faceOf(speech).draw(h.buf, 2, top+1, 1, ink(phosphor))
	text := cells.Rect{X: textX, Y: top + 1 + (box.H-2-rows)/2, W: textCols, H: rows}
	drawSpeech(h.buf, text, speech, typed(speech), bold(white))
	return top + box.H
}

// drawBareBroadcast is for a window with no room for the panel.
func (h *HUD) drawBareBroadcast(speech *scene.Speech, area cells.Rect) int {
	const smallFace = ">:)"
	text := cells.Rect{X: len(smallFace) + 1, Y: area.Y, W: area.W - len(smallFace) - 1}
	_, rows := measure(speech.Text, text.W)
	area.H = min(area.H, rows)
	text.H = area.H
	h.claim(area)
	h.buf.Fill(area, ' ', ink(pale))
	h.buf.Text(0, area.Y, smallFace, inverse(phosphor))
	drawSpeech(h.buf, text, speech, typed(speech), bold(phosphor))
	return area.Y + area.H
}

// faceOf moves the mouth while a speech is being typed.
func faceOf(speech *scene.Speech) *face {
	const syllable = components.TicksPerSecond / 5
	if typed(speech) < cells.Width(speech.Text) && speech.Age/syllable%2 == 0 {
		return &talking
	}
	return &grinning
}

// drawLog draws an open log in the middle of the view, from some row down.
func (h *HUD) drawLog(log *scene.Speech, top int) {
	const border = 3
	textCols := min(h.view.W-2*border, mostTextCols)
	_, rows := measure(log.Text, textCols)
	margin := 1
	if rows+4 <= h.view.H-top {
		margin = 2
	}
	box := cells.Rect{W: textCols + 2*border, H: min(rows+2*margin, h.view.H-top)}
	box.X, box.Y = (h.view.W-box.W)/2, max((h.view.H-box.H)/2, top)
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
	top := 0
	if facts.Boss.Max > 0 {
		top = 1
	}
	if facts.Story.Broadcast.On() {
		top = h.drawBroadcast(&facts.Story.Broadcast, top, width)
	}
	if facts.Story.Log.On() {
		h.drawLog(&facts.Story.Log, top)
	}
}

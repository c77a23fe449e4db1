package paint

import (
	"slices"

	"ttyrant/frontend/cells"
)

// images remembers which image the terminal has, so that none is sent twice.
type images struct {
	layers layers
	sent   screenImage
	// shown says that the terminal has an image, and stale that it may have lost it.
	shown, stale bool
}

func (m *images) invalidate() { m.stale = true }

// replace splits a frame into m.layers. It returns the image to send, or nil if
// the terminal has it already, and whether the old one must be removed first.
func (m *images) replace(frame *cells.Buffer) (send *screenImage, removeOld bool) {
	m.layers.split(frame)
	next, sent := &m.layers.image, &m.sent
	samePlace := next.Mode == sent.Mode && next.area == sent.area
	if m.shown && !m.stale && samePlace && slices.Equal(next.Pix, sent.Pix) && slices.Equal(next.holes, sent.holes) {
		return nil, false
	}
	// A kitty image replaces the last wherever that was. A sixel only covers it.
	bothKitty := next.Mode == cells.Pixels && sent.Mode == cells.Pixels
	removeOld = m.shown && !bothKitty && (m.stale || !samePlace)
	*next, *sent = *sent, *next
	m.shown, m.stale = true, false
	return sent, removeOld
}

// remove reports whether there was an image to remove.
func (m *images) remove() bool {
	wasShown := m.shown
	m.shown = false
	return wasShown
}

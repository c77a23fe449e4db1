// Package paint sends frames to a terminal, as fast and as exactly as the
// terminal and the link to it allow.
//
// The game's loop needs only a [Painter]:
//
//	if p.Ready(now) {
//		draw(buf, p.Mode())
//		err = p.Paint(buf, now)
//	}
//
// Inside it, an [Encoder] turns the changed cells into bytes, a pacer decides
// from the terminal's acknowledgements how many bytes a frame may cost, and
// one goroutine encodes any image, as kitty graphics or sixels, and does the
// writing, so that the loop never waits.
package paint

package tty

import (
	"fmt"
	"time"
)

// Each screen has its own stack of keyboard flags, so they are pushed after
// the alternate screen is entered and popped before it is left.
const (
	hideCaret = "\x1b[?25l"
	setModes  = "\x1b[?1049h" + hideCaret + "\x1b[?7l\x1b[?1004h\x1b[?2004h\x1b[>15u"
	// CAN ends a sequence that a frame left unfinished.
	endFrame  = "\x18\x1b[?2026l"
	undoModes = mouseOff + "\x1b[<u\x1b[?9001l\x1b[?2004l\x1b[?1004l\x1b[m\x1b[?7h\x1b[?25h\x1b[?1049l"

	// CSI > 3 p makes xterm hide its pointer at each key. CSI > 1 s asks for reports while Shift is down too.
	mouseOn      = "\x1b[?1003h\x1b[?1006h\x1b[>3p\x1b[>1s"
	pixelMouseOn = "\x1b[?1003h\x1b[?1016h"
	mouseOff     = "\x1b[?1003l\x1b[?1016l\x1b[?1006l\x1b[>1p\x1b[>0s"
	win32On      = "\x1b[?9001h"

	// Multiplexers and terminals drop modes now and then, so they are sent again at this interval.
	refreshEvery = 2 * time.Second
)

// modes is the modes that come and go while the terminal is taken.
type modes struct{ mouse, pixelMouse, typing, win32, blackBackground bool }

// due is the set of things that the keeper has yet to send.
type due uint8

const (
	dueRefresh due = 1 << iota
	dueCellSize
	dueMedia
)

// SetMouse turns the mouse's reports on or off.
func (t *Terminal) SetMouse(on bool) { t.want(&t.wanted.mouse, on) }

// SetTyping asks for the exact text of each key, while the player types.
func (t *Terminal) SetTyping(on bool) { t.want(&t.wanted.typing, on) }

func (t *Terminal) want(mode *bool, on bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if *mode != on {
		*mode = on
		t.wakeKeeper()
	}
}

// Refresh sends the mouse's modes and the hidden caret again if that is due. Call it each frame of live play.
func (t *Terminal) Refresh(now time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if now.Sub(t.refreshed) >= refreshEvery {
		t.refreshed = now
		t.due |= dueRefresh
		t.wakeKeeper()
	}
}

func (t *Terminal) wakeKeeper() { signalOnce(t.keeperWake) }

// keep sends changes of mode. It has a goroutine of its own, as a write to a
// slow terminal must hold up neither the game nor the reading of keys.
func (t *Terminal) keep() {
	var buf []byte
	for {
		select {
		case <-t.closed:
			return
		case <-t.keeperWake:
		}
		buf = t.sendChanges(buf[:0])
	}
}

func (t *Terminal) sendChanges(buf []byte) []byte {
	t.writing.Lock()
	defer t.writing.Unlock()
	if !t.taken {
		return buf
	}
	t.mu.Lock()
	buf = t.appendChanges(buf)
	t.mu.Unlock()
	if len(buf) > 0 {
		_, _ = t.device.Write(buf) // the reader notices a terminal that is gone
	}
	return buf
}

func setBackground(color [3]uint16) string {
	return fmt.Sprintf("\x1b]11;rgb:%04x/%04x/%04x\x1b\\", color[0], color[1], color[2])
}

// undo returns what gives the terminal its own modes and background back.
func (t *Terminal) undo() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.sent.blackBackground {
		return setBackground(t.decoder.Replies.Background) + undoModes
	}
	return undoModes
}

// appendChanges appends what takes the terminal from the modes sent to those wanted. t.mu is held.
func (t *Terminal) appendChanges(buf []byte) []byte {
	replies, was := &t.decoder.Replies, t.sent
	now := modes{
		mouse:      t.wanted.mouse,
		pixelMouse: t.wanted.mouse && t.caps.PixelMouse,
		typing:     t.wanted.typing && hasKittyKeys(replies),
		win32:      replies.Win32.supported() && !hasKittyKeys(replies),
		// kitty garbles an image that lies under the text if the background is light.
		blackBackground: t.caps.Kitty.Direct && replies.Background != [3]uint16{},
	}
	if now.blackBackground && !was.blackBackground {
		buf = append(buf, setBackground([3]uint16{})...)
	}
	refresh := t.due&dueRefresh != 0
	if refresh {
		buf = append(buf, hideCaret...)
	}
	switch {
	case was.mouse && !now.mouse:
		buf = append(buf, mouseOff...)
	case now.mouse && (!was.mouse || refresh && !now.pixelMouse):
		buf = append(buf, mouseOn...)
	}
	if now.pixelMouse && (!was.pixelMouse || refresh) {
		buf = append(buf, pixelMouseOn...)
	}
	if now.pixelMouse && !was.pixelMouse {
		buf = append(buf, askPixelMouse...) // the answer marks where reports turn from cells to pixels
	}
	if now.typing != was.typing {
		flags := playFlags
		if now.typing {
			flags |= flagText
		}
		buf = fmt.Appendf(buf, "\x1b[=%d;1u", flags)
	}
	if now.win32 && !was.win32 {
		buf = append(buf, win32On...)
	}
	if t.due&dueCellSize != 0 {
		buf = append(buf, askCellSize...)
	}
	if t.due&dueMedia != 0 {
		buf = append(buf, t.probe.mediaQueries()...)
		t.probe.asked++
	}
	t.sent, t.due = now, 0
	return buf
}

package paint

import (
	"cmp"
	"errors"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"ttyrant/frontend/cells"
)

const (
	beginUpdate = "\x1b[?2026h"
	endUpdate   = "\x1b[?2026l"
	requestAck  = "\x1b[5n"
	clearScreen = "\x1b[m\x1b[2J"
)

// job is one frame for the writer. Its parts are written in this order.
type job struct {
	// removeImage takes away the image on the screen, and the text too if it is a sixel.
	removeImage bool
	text        []byte
	image       *screenImage
	// textOver is the text that a sixel image may have erased.
	textOver []byte
	// ack asks the terminal to acknowledge the frame.
	ack  bool
	term Terminal
}

// writer does all that may block, on its own goroutine, one frame at a time.
type writer struct {
	to         io.Writer
	jobs       chan job
	stop, done chan struct{}
	once       sync.Once
	busy       atomic.Bool

	// The rest belongs to the goroutine while busy, and else to the painter.
	out   []byte
	kitty kittyEncoder
	sixel sixelEncoder
	// imageBytes is the size of the last image in the stream.
	imageBytes int
	err        error
	fileError  bool
}

func newWriter(to io.Writer) *writer {
	return &writer{to: to, jobs: make(chan job, 1), stop: make(chan struct{}), done: make(chan struct{})}
}

func (w *writer) idle() bool { return !w.busy.Load() }

func (w *writer) send(j job) {
	w.busy.Store(true)
	w.jobs <- j
}

func (w *writer) takeFileError() bool {
	failed := w.fileError
	w.fileError = false
	return failed
}

// imageCost estimates the bytes that the terminal must take in for a job's
// image. The true size is not known until the writer has encoded it.
func (w *writer) imageCost(j *job) int {
	switch {
	case j.image == nil:
		return 0
	case j.image.Mode == cells.Pixels && j.term.Kitty.bestMedium() != inStream:
		return 3 * len(j.image.Pix)
	default:
		return cmp.Or(w.imageBytes, len(j.image.Pix))
	}
}

func (w *writer) run() {
	defer close(w.done)
	for {
		select {
		case j := <-w.jobs:
			w.frame(j)
			w.busy.Store(false)
		case <-w.stop:
			if len(w.jobs) > 0 {
				w.frame(<-w.jobs)
			}
			w.write(w.removeImage(nil))
			return
		}
	}
}

func (w *writer) frame(j job) {
	out := w.out[:0]
	if j.term.Sync {
		out = append(out, beginUpdate...)
	}
	if j.removeImage {
		out = w.removeImage(out)
	}
	out = append(out, j.text...)
	if j.image != nil {
		out = w.showImage(out, j.image, j.term)
	}
	out = append(out, j.textOver...)
	if j.term.Sync {
		out = append(out, endUpdate...)
	}
	if j.ack {
		out = append(out, requestAck...)
	}
	w.out = out
	w.write(out)
}

func (w *writer) showImage(out []byte, img *screenImage, term Terminal) []byte {
	start := len(out)
	if img.Mode == cells.Sixel {
		out = w.sixel.show(out, img, term)
	} else {
		var err error
		out, err = w.kitty.show(out, img, term.Kitty)
		w.fileError = err != nil && !errors.Is(err, errLeft)
	}
	w.imageBytes = len(out) - start
	return out
}

// removeImage appends what frees the image, if there is one. Any goroutine may call it.
func (w *writer) removeImage(out []byte) []byte { return w.sixel.remove(w.kitty.remove(out)) }

func (w *writer) write(out []byte) {
	if len(out) > 0 && w.err == nil {
		_, w.err = w.to.Write(out)
	}
}

func (w *writer) close() {
	const longestWait = 250 * time.Millisecond
	w.once.Do(func() {
		close(w.stop)
		select {
		case <-w.done:
		case <-time.After(longestWait):
		}
		w.kitty.files.close()
	})
}

package record

import (
	"errors"
	"fmt"
	"sync/atomic"

	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/internal/crash"
)

const (
	// mostBatches is how far a background may fall behind.
	mostBatches = 64
	// batchBytes holds a lone player's entries between two flushes.
	batchBytes   = 16 << 10
	spareBatches = 3
)

var (
	errSlowDisk = errors.New("the disk does not keep up")
	errTooLarge = fmt.Errorf("an automatic recording stops at %d MB", mostBytesEach>>20)
)

// background is the sink that leaves encoding and the disk to a goroutine, so that the game waits for neither.
type background struct {
	folder Folder
	// before is closed when the recording before this one is finished, and done when this one is too.
	before <-chan struct{}
	done   chan struct{}
	report func(error)

	pending []byte
	batches chan batch
	// spare brings the batches' memory back.
	spare           chan []byte
	started, closed bool
	// cause and pending are the goroutine's once batches is closed.
	cause  error
	failed atomic.Bool
}

// batch is some entries, and the snapshot that follows them, if there is one.
type batch struct {
	entries []byte
	kind    tag
	pack    *content.Pack
	state   *game.State
}

func newBackground(folder Folder, before <-chan struct{}, report func(error)) *background {
	b := &background{
		folder: folder, before: before, done: make(chan struct{}), report: report,
		pending: make([]byte, 0, batchBytes), batches: make(chan batch, mostBatches), spare: make(chan []byte, spareBatches),
	}
	for range spareBatches {
		b.spare <- make([]byte, 0, batchBytes)
	}
	return b
}

func (b *background) stopped() bool { return b.closed || b.failed.Load() }

// failure is nil, as errors go to report.
func (*background) failure() error { return nil }

func (b *background) start() {
	if !b.started && !b.closed {
		b.started = true
		crash.Handler(b.fail).Go(b.run)
	}
}

func (b *background) write(kind tag, body []byte) {
	if !b.stopped() {
		b.pending = append(appendHead(b.pending, kind, body), body...)
	}
}

func (b *background) writeSnapshot(kind tag, pack *content.Pack, state *game.State) {
	b.send(batch{entries: b.pending, kind: kind, pack: pack, state: state})
}

// flush leaves the entries for the next time while the goroutine is behind, so that a steady tick allocates nothing.
func (b *background) flush() {
	if len(b.spare) > 0 {
		b.send(batch{entries: b.pending})
	}
}

func (b *background) send(next batch) {
	if b.stopped() {
		return
	}
	select {
	case b.batches <- next:
	default:
		b.stop(errSlowDisk)
		return
	}
	select {
	case b.pending = <-b.spare:
	default:
		b.pending = make([]byte, 0, batchBytes)
	}
}

func (b *background) stop(cause error) {
	if !b.closed {
		b.closed, b.cause = true, cause
		close(b.batches)
	}
}

func (b *background) fail(err error) {
	b.failed.Store(true)
	b.report(err)
}

func (b *background) run() {
	defer close(b.done)
	<-b.before
	file, err := b.folder.create()
	if err == nil {
		err = b.fill(file)
	}
	if err != nil {
		b.fail(err)
	}
}

func (b *background) fill(file *writer) error {
	for next := range b.batches {
		next.writeTo(file)
		if file.out.size > mostBytesEach {
			file.stop(errTooLarge)
		}
		if file.stopped() {
			return file.failure()
		}
		select {
		case b.spare <- next.entries[:0]:
		default:
		}
	}
	batch{entries: b.pending}.writeTo(file)
	file.stop(b.cause)
	return file.failure()
}

func (b batch) writeTo(file *writer) {
	for e := range entriesOf(b.entries) {
		file.write(e.tag, e.body)
	}
	if b.state != nil {
		file.writeSnapshot(b.kind, b.pack, b.state)
	}
	file.flush()
}

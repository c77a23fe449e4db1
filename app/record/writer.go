package record

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"fmt"

	"github.com/klauspost/compress/gzip"

	"ttyrant/app/save"
	"ttyrant/content"
	"ttyrant/game"
)

// writer is the sink that packs entries into a file at once, within the format's limits.
type writer struct {
	out     *output
	packed  *gzip.Writer
	written extent
	// head keeps its memory from entry to entry.
	head []byte
	// data is the fingerprint of pack.
	pack *content.Pack
	data fingerprint
	// finished is set once the file is, and err if that was before its time.
	finished bool
	err      error
}

func newWriter(path string) (*writer, error) {
	out, err := claim(path)
	if err != nil {
		return nil, err
	}
	packed, _ := format.Write(out) // so far only to memory
	return &writer{out: out, packed: packed}, nil
}

func (w *writer) stopped() bool  { return w.finished }
func (w *writer) failure() error { return w.err }

func (w *writer) start() {
	if !w.finished && !w.out.started() {
		w.check(w.out.start())
	}
}

func (w *writer) check(err error) {
	if err != nil {
		w.stop(err)
	}
}

func (w *writer) stop(cause error) {
	if w.finished {
		return
	}
	w.finished = true
	err := cmp.Or(cause, w.packed.Close(), w.out.close())
	switch {
	case err == nil:
	case w.out.started():
		w.err = fmt.Errorf("stopped recording, and %s holds the game up to then: %w", w.out.path, err)
	default:
		w.err = fmt.Errorf("cannot record: %w", err)
	}
}

func (w *writer) writeSnapshot(kind tag, pack *content.Pack, state *game.State) {
	w.check(save.CheckSize(state))
	if w.finished {
		return
	}
	if w.pack != pack {
		w.pack, w.data = pack, fingerprintOf(pack.Parts())
	}
	text, err := json.Marshal(newSnapshot(w.data, state))
	w.check(err)
	w.write(kind, text)
	w.flush()
}

// appendHead appends what comes before an entry's body.
func appendHead(to []byte, kind tag, body []byte) []byte {
	return binary.AppendUvarint(append(to, byte(kind)), uint64(len(body)))
}

func (w *writer) write(kind tag, body []byte) {
	w.head = appendHead(w.head[:0], kind, body)
	w.check(w.written.add(kind, len(w.head)+len(body), body))
	if w.finished {
		return
	}
	_, headErr := w.packed.Write(w.head)
	_, bodyErr := w.packed.Write(body)
	w.check(cmp.Or(headErr, bodyErr))
}

func (w *writer) flush() {
	if !w.finished {
		w.check(w.packed.Flush())
	}
}

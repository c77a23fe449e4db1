package record

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/klauspost/compress/gzip"

	"ttyrant/app/save"
	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/world/grid"
)

// Recorder writes down a game as it is played. It is the game's [game.Journal].
type Recorder struct {
	out    *output
	packed *gzip.Writer
	// stopped is set once the file is finished, and err if that was before its time.
	stopped bool
	err     error
	written extent
	// head and body keep their memory from entry to entry.
	head, body []byte

	game *game.Game
	// level and pack are those that the file has already described.
	level *grid.Level
	pack  *content.Pack
	// intents have lasted for repeats ticks that are not yet written.
	intents []c.Intent
	repeats uint64
	// ticks counts from the last snapshot, and length from the start.
	ticks, length int
	ended         bool
}

// Create prepares a recording. The file is not touched until a game has run its
// first tick, or [Recorder.Close]. Only a recording is replaced, and it is kept beside the new one.
func Create(path string) (*Recorder, error) {
	out, err := claim(path)
	if err != nil {
		return nil, err
	}
	packed, _ := format.Write(out) // so far only to memory
	return &Recorder{out: out, packed: packed}, nil
}

// Follow records a game from now on, in place of any other.
func (r *Recorder) Follow(g *game.Game) {
	r.release()
	r.game = g
	g.SetJournal(r)
	r.Replaced()
}

func (r *Recorder) release() {
	if r.game != nil {
		r.writeHash()
		r.game.SetJournal(nil)
		r.game = nil
	}
}

// Err says why the recording stopped early, if it did.
func (r *Recorder) Err() error { return r.err }

// Close finishes the file, if there was a game to record, and returns [Recorder.Err].
func (r *Recorder) Close() error {
	if r.game != nil {
		r.start()
	}
	return r.Cancel()
}

// Cancel is [Recorder.Close] for a game that was broken off: if no tick ran, the file is left as it was.
func (r *Recorder) Cancel() error {
	r.release()
	r.stop(nil)
	return r.err
}

// Fail is [Recorder.Cancel] for a run that ended in a mistake. This recording will
// not take the place of the one that is kept beside it.
func (r *Recorder) Fail() error {
	r.release()
	r.write(tagFailed, []byte(failedBody))
	return r.Cancel()
}

func (r *Recorder) start() {
	if !r.stopped && !r.out.started() {
		r.check(r.out.start())
	}
}

func (r *Recorder) check(err error) {
	if err != nil {
		r.stop(err)
	}
}

// stop finishes the file with what it holds so far.
func (r *Recorder) stop(cause error) {
	if r.stopped {
		return
	}
	r.stopped = true
	err := cmp.Or(cause, r.packed.Close(), r.out.close())
	switch {
	case err == nil:
	case r.out.started():
		r.err = fmt.Errorf("stopped recording, and %s holds the game up to then: %w", r.out.path, err)
	default:
		r.err = fmt.Errorf("cannot record: %w", err)
	}
}

// Stepped implements game.Journal.
func (r *Recorder) Stepped(intents []c.Intent) {
	r.start()
	if r.length == longest {
		r.writeIntents()
		r.stop(errTooLong)
	}
	if r.stopped {
		return
	}
	r.length++
	if !slices.Equal(intents, r.intents) {
		r.writeIntents()
		r.intents = append(r.intents[:0], intents...)
	}
	r.repeats++
	r.ticks++
	ended := r.game.Outcome() != game.Playing
	if ended && r.ended {
		return
	}
	r.ended = ended
	if ended || r.ticks%hashEvery == 0 {
		r.writeHash()
	}
	switch {
	case r.ticks >= keyframeEvery:
		r.writeSnapshot(tagKeyframe)
	case r.ticks%flushEvery == 0:
		// Even a game that is killed outright leaves all but its last seconds.
		r.flush()
	}
}

// Ran implements game.Journal.
func (r *Recorder) Ran(seat int, command string) {
	r.writeIntents()
	r.write(tagCommand, append([]byte{byte(seat)}, command...))
}

// Replaced implements game.Journal.
func (r *Recorder) Replaced() {
	r.ended = false
	r.writeSnapshot(tagChapter)
}

func (r *Recorder) writeIntents() {
	if r.repeats > 0 {
		r.body, _ = binary.Append(binary.AppendUvarint(r.body[:0], r.repeats), binary.LittleEndian, r.intents) // an Intent has a fixed size
		r.write(tagIntent, r.body)
		r.repeats = 0
	}
}

func (r *Recorder) writeHash() {
	r.writeIntents()
	r.body = binary.LittleEndian.AppendUint64(r.body[:0], r.game.Hash())
	r.write(tagHash, r.body)
}

func (r *Recorder) writeSnapshot(kind tag) {
	if r.stopped {
		return
	}
	r.writeIntents()
	state := r.game.Snapshot()
	if r.level == state.Level && r.pack == r.game.Pack() {
		state.Level, state.Names = nil, nil
	}
	r.level, r.pack, r.ticks = r.game.Level(), r.game.Pack(), 0
	if err := save.CheckSize(state); err != nil {
		r.stop(err)
		return
	}
	text, err := json.Marshal(newSnapshot(r.pack, state))
	r.check(err)
	r.write(kind, text)
	r.flush()
}

func (r *Recorder) write(kind tag, body []byte) {
	r.head = binary.AppendUvarint(append(r.head[:0], byte(kind)), uint64(len(body)))
	r.check(r.written.add(kind, len(r.head)+len(body), body))
	if r.stopped {
		return
	}
	_, headErr := r.packed.Write(r.head)
	_, bodyErr := r.packed.Write(body)
	r.check(cmp.Or(headErr, bodyErr))
}

func (r *Recorder) flush() {
	if !r.stopped {
		r.check(r.packed.Flush())
	}
}

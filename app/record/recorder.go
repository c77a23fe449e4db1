package record

import (
	"encoding/binary"
	"slices"

	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/world/grid"
)

// sink takes a Recorder's entries to a file. It ignores all that comes after it has stopped.
type sink interface {
	// start makes the file. Until then the entries are held back.
	start()
	write(kind tag, body []byte)
	writeSnapshot(kind tag, pack *content.Pack, state *game.State)
	flush()
	// stop finishes the file with what it holds so far. The cause is nil if that is not before its time.
	stop(cause error)
	stopped() bool
	failure() error
}

// Recorder writes down a game as it is played. It is the game's [game.Journal].
type Recorder struct {
	sink sink
	// grace is the ticks that a game must last to get a file, unless it ends sooner.
	grace int
	// body keeps its memory from entry to entry.
	body []byte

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
	file, err := newWriter(path)
	if err != nil {
		return nil, err
	}
	return &Recorder{sink: file}, nil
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
func (r *Recorder) Err() error { return r.sink.failure() }

// Close finishes the file, if there was a game to record, and returns [Recorder.Err].
func (r *Recorder) Close() error {
	if r.game != nil {
		r.sink.start()
	}
	return r.Cancel()
}

// Cancel is [Recorder.Close] for a game that was broken off: if no tick ran, the file is left as it was.
func (r *Recorder) Cancel() error {
	r.release()
	r.sink.stop(nil)
	return r.sink.failure()
}

// Fail is [Recorder.Cancel] for a run that ended in a mistake. This recording will
// not take the place of the one that is kept beside it.
func (r *Recorder) Fail() error {
	r.release()
	r.sink.write(tagFailed, []byte(failedBody))
	return r.Cancel()
}

// Stepped implements game.Journal.
func (r *Recorder) Stepped(intents []c.Intent) {
	ended := r.game.Outcome() != game.Playing
	if r.length >= r.grace || ended {
		r.sink.start()
	}
	if r.length == longest {
		r.writeIntents()
		r.sink.stop(errTooLong)
	}
	if r.sink.stopped() {
		return
	}
	r.length++
	if !slices.Equal(intents, r.intents) {
		r.writeIntents()
		r.intents = append(r.intents[:0], intents...)
	}
	r.repeats++
	r.ticks++
	if ended && r.ended {
		return
	}
	r.ended = ended
	if ended || r.ticks%hashEvery == 0 {
		r.writeHash()
	}
	if ended {
		r.sink.write(tagOutcome, []byte{byte(r.game.Outcome())})
	}
	switch {
	case r.ticks >= keyframeEvery:
		r.writeSnapshot(tagKeyframe)
	case ended || r.ticks%flushEvery == 0:
		// Even a game that is killed outright leaves all but its last seconds.
		r.sink.flush()
	}
}

// Ran implements game.Journal.
func (r *Recorder) Ran(seat int, command string) {
	r.writeIntents()
	r.sink.write(tagCommand, append([]byte{byte(seat)}, command...))
}

// Replaced implements game.Journal.
func (r *Recorder) Replaced() {
	r.ended = false
	r.writeSnapshot(tagChapter)
}

func (r *Recorder) writeIntents() {
	if r.repeats > 0 {
		r.body, _ = binary.Append(binary.AppendUvarint(r.body[:0], r.repeats), binary.LittleEndian, r.intents) // an Intent has a fixed size
		r.sink.write(tagIntent, r.body)
		r.repeats = 0
	}
}

func (r *Recorder) writeHash() {
	r.writeIntents()
	r.body = binary.LittleEndian.AppendUint64(r.body[:0], r.game.Hash())
	r.sink.write(tagHash, r.body)
}

func (r *Recorder) writeSnapshot(kind tag) {
	if r.sink.stopped() {
		return
	}
	r.writeIntents()
	state := r.game.Snapshot()
	if r.level == state.Level && r.pack == r.game.Pack() {
		state.Level, state.Names = nil, nil
	}
	r.level, r.pack, r.ticks = r.game.Level(), r.game.Pack(), 0
	r.sink.writeSnapshot(kind, r.pack, state)
}

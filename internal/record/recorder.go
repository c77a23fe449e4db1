package record

import (
	"cmp"
	"compress/gzip"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"os"

	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/internal/game"
	"ttyrant/internal/grid"
)

// Recorder writes down a game as it is played. It is the game's [game.Journal].
type Recorder struct {
	file   *os.File
	packed *gzip.Writer
	err    error
	// head and body keep their memory from entry to entry.
	head, body []byte

	game *game.Game
	// level and pack are those that the file has already described.
	level *grid.Level
	pack  *content.Pack
	// intent has lasted for repeats ticks that are not yet written.
	intent  c.Intent
	repeats uint64
	// ticks counts from the last snapshot.
	ticks int
	ended bool
}

// Create starts a recording. It replaces only a file that is a recording itself.
func Create(path string) (*Recorder, error) {
	if err := format.MayReplace(path); err != nil {
		return nil, err
	}
	file, err := os.Create(path)
	if err != nil {
		return nil, fmt.Errorf("cannot record: %w", err)
	}
	r := &Recorder{file: file}
	r.packed, r.err = format.Write(file)
	return r, nil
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

// Close finishes the file, and reports the first thing that went wrong in writing it.
func (r *Recorder) Close() error {
	r.release()
	if err := errors.Join(cmp.Or(r.err, r.packed.Close()), r.file.Close()); err != nil {
		return fmt.Errorf("cannot record: %w", err)
	}
	return nil
}

// Stepped implements game.Journal.
func (r *Recorder) Stepped(intent c.Intent) {
	if intent != r.intent {
		r.writeIntents()
		r.intent = intent
	}
	r.repeats++
	r.ticks++
	ended := r.game.Outcome() != game.Playing
	if ended && r.ended {
		return
	}
	if r.ended = ended; ended || r.ticks%hashEvery == 0 {
		r.writeHash()
	}
	switch {
	case r.ticks >= keyframeEvery:
		r.writeSnapshot(tagKeyframe)
	case r.ticks%flushEvery == 0:
		// Even a game that is killed outright leaves all but its last seconds.
		r.err = cmp.Or(r.err, r.packed.Flush())
	}
}

// Ran implements game.Journal.
func (r *Recorder) Ran(command string) {
	r.writeIntents()
	r.write(tagCommand, []byte(command))
}

// Replaced implements game.Journal.
func (r *Recorder) Replaced() {
	r.ended = false
	r.writeSnapshot(tagChapter)
}

func (r *Recorder) writeIntents() {
	if r.repeats > 0 {
		r.body, _ = binary.Append(binary.AppendUvarint(r.body[:0], r.repeats), binary.LittleEndian, &r.intent) // an Intent has a fixed size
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
	r.writeIntents()
	state := r.game.Snapshot()
	if r.level == state.Level && r.pack == r.game.Pack() {
		state.Level, state.Names = nil, nil
	}
	r.level, r.pack, r.ticks = r.game.Level(), r.game.Pack(), 0
	text, err := json.Marshal(newSnapshot(r.pack, state))
	r.write(kind, text)
	r.err = cmp.Or(r.err, err, r.packed.Flush())
}

func (r *Recorder) write(kind tag, body []byte) {
	r.head = append(binary.AppendUvarint(append(r.head[:0], byte(kind)), uint64(len(body))), body...)
	_, err := r.packed.Write(r.head)
	r.err = cmp.Or(r.err, err)
}

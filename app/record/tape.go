package record

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"iter"

	"ttyrant/app/stored"
	c "ttyrant/components"
	"ttyrant/internal/command"
	"ttyrant/systems"
)

// longest is the most ticks that a recording may hold: 24 hours.
const longest = 24 * 60 * 60 * c.TicksPerSecond

// tape is a recording. Its entries stay as they are in the file until they are
// played, since a long one has millions.
type tape struct {
	// contents holds whole entries only.
	contents []byte
	marks    []mark
	last     *snapshot
	// cutShort is set if the file has no proper end.
	cutShort error
}

// mark is a snapshot, and its place on the tape.
type mark struct {
	*snapshot
	// offset is where its entry starts, and tick the number of ticks before it.
	offset, tick int
	// arguments holds the first of each command from here to the next mark.
	arguments map[string]bool
}

// entry is one entry of a tape.
type entry struct {
	tag  tag
	body []byte
	// end is the offset of the next.
	end int
}

const hashSize = 8

var intentSize = binary.Size(c.Intent{})

// readTape reads a recording and decodes only its snapshots.
func readTape(path string) (*tape, error) {
	t := &tape{}
	contents, err := format.ReadFile(path)
	if errors.Is(err, stored.ErrCutShort) {
		t.cutShort = err
	} else if err != nil {
		return nil, err
	}
	t.contents = contents
	if err := t.index(); err != nil {
		return nil, cmp.Or(t.cutShort, err)
	}
	return t, nil
}

// at returns the entry at an offset, or false if no whole one is there.
func (t *tape) at(offset int) (entry, bool) {
	if offset >= len(t.contents) {
		return entry{}, false
	}
	size, sizeLength := binary.Uvarint(t.contents[offset+1:])
	start := offset + 1 + sizeLength
	if sizeLength <= 0 || size > uint64(len(t.contents)-start) {
		return entry{}, false
	}
	end := start + int(size)
	return entry{tag: tag(t.contents[offset]), body: t.contents[start:end], end: end}, true
}

// entriesOf yields each whole entry of some contents.
func entriesOf(contents []byte) iter.Seq[entry] {
	return func(yield func(entry) bool) {
		t := tape{contents: contents}
		for e, ok := t.at(0); ok; e, ok = t.at(e.end) {
			if !yield(e) {
				return
			}
		}
	}
}

// index finds the snapshots, and decodes them once the whole is known to be within the limits.
// It drops an entry that is cut off without complaint, since the file's wrapper has already told of that.
func (t *tape) index() error {
	var held extent
	offset := 0
	for e, ok := t.at(0); ok; e, ok = t.at(offset) {
		if len(e.body) == 0 || offset == 0 && e.tag != tagChapter {
			return stored.ErrAltered
		}
		if err := held.add(e.tag, e.end-offset, e.body); err != nil {
			return err
		}
		if e.tag.holdsSnapshot() {
			t.marks = append(t.marks, mark{offset: offset})
		}
		offset = e.end
	}
	t.contents = t.contents[:offset]
	if len(t.marks) == 0 {
		return errors.New("it holds no game")
	}
	for i := range t.marks {
		e, _ := t.at(t.marks[i].offset)
		s, err := parseSnapshot(e.body, t.last)
		if err != nil {
			return err
		}
		t.marks[i].snapshot, t.last = s, s
	}
	return nil
}

// check reads the entries between the snapshots, which only the rules that wrote
// them can do. It gives each mark its tick, and returns the length in ticks.
func (t *tape) check(commands *command.Table) (ticks int, err error) {
	marks := t.marks
	var arguments map[string]bool
	for e := range entriesOf(t.contents) {
		switch {
		case e.tag.holdsSnapshot():
			if marks[0].Rules != systems.Version {
				return 0, otherRules(marks[0].snapshot)
			}
			arguments = map[string]bool{}
			marks[0].tick, marks[0].arguments = ticks, arguments
			marks = marks[1:]
		case e.tag == tagCommand:
			statement, err := parseCommand(string(e.body[1:]), commands)
			if err != nil {
				return 0, err
			}
			if len(statement.Words) > 1 {
				arguments[statement.Words[1]] = true
			}
		case e.tag == tagIntent:
			repeats, intent := splitIntent(e.body)
			if repeats == 0 || len(intent) < intentSize || len(intent) > c.MostSeats*intentSize {
				return 0, stored.ErrAltered
			}
			ticks += repeats
			if ticks > longest {
				return 0, errTooLong
			}
		case e.tag == tagFailed, e.tag == tagOutcome:
		case e.tag != tagHash || len(e.body) < hashSize:
			return 0, stored.ErrAltered
		}
	}
	return ticks, nil
}

func parseSnapshot(body []byte, last *snapshot) (*snapshot, error) {
	s := &snapshot{}
	if json.Unmarshal(body, s) != nil || s.State == nil {
		return nil, stored.ErrAltered
	}
	state := s.State
	if state.Level == nil && last != nil {
		state.Level, state.Names = last.State.Level, last.State.Names
		s.Parts = last.Parts
	}
	// Loading the last snapshot as a save hands seat 0 to a person.
	state.Run.Options.Bot = false
	return s, nil
}

// splitIntent returns an entry's count of ticks, or 0 if it has none, and the bytes of their Intent.
func splitIntent(body []byte) (repeats int, intent []byte) {
	count, length := binary.Uvarint(body)
	if length <= 0 || count > longest {
		return 0, nil
	}
	return int(count), body[length:]
}

// parseCommand accepts only the commands that change the world, as the table has no others.
func parseCommand(text string, commands *command.Table) (*command.Statement, error) {
	statements, err := command.Parse("", text)
	if err != nil || len(statements) != 1 {
		return nil, stored.ErrAltered
	}
	if commands.CheckGameplay(statements[0]) != nil {
		return nil, errors.New("it runs a command that a recording may not: " + statements[0].Words[0])
	}
	return &statements[0], nil
}

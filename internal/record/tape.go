package record

import (
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"

	c "ttyrant/components"
	"ttyrant/internal/command"
	"ttyrant/internal/stored"
	"ttyrant/systems"
)

// longest is the most ticks that a recording may hold: 24 hours.
const longest = 24 * 60 * 60 * c.TicksPerSecond

// tape is a recording, split into entries.
type tape struct {
	entries []entry
	last    *snapshot
	// cutShort is set if the file has no proper end.
	cutShort error
}

// entry is one entry of a tape. Of the fields after body, only those of its tag are set.
type entry struct {
	tag tag
	// tick is the number of ticks before it.
	tick int
	body []byte

	repeats  int
	intent   c.Intent
	hash     uint64
	command  *command.Statement
	snapshot *snapshot
}

// readTape reads a recording and decodes only its snapshots.
func readTape(path string) (*tape, error) {
	t := &tape{}
	contents, err := format.ReadFile(path)
	if errors.Is(err, stored.ErrCutShort) {
		t.cutShort = err
	} else if err != nil {
		return nil, err
	}
	if err := t.split(contents); err != nil {
		return nil, cmp.Or(t.cutShort, err)
	}
	return t, nil
}

// split stops without complaint at an entry that is cut off, since the file's wrapper has already told of that.
func (t *tape) split(contents []byte) error {
	for len(contents) > 1 {
		size, sizeLength := binary.Uvarint(contents[1:])
		if sizeLength <= 0 || size > uint64(len(contents)-1-sizeLength) {
			break
		}
		e := entry{tag: tag(contents[0]), body: contents[1+sizeLength:][:size]}
		contents = contents[1+sizeLength+len(e.body):]
		if len(e.body) == 0 || t.last == nil && e.tag != tagChapter {
			return stored.ErrAltered
		}
		if e.tag == tagChapter || e.tag == tagKeyframe {
			if !e.parseSnapshot(t.last) {
				return stored.ErrAltered
			}
			t.last = e.snapshot
		}
		t.entries = append(t.entries, e)
	}
	if t.last == nil {
		return errors.New("it holds no game")
	}
	return nil
}

// decode reads the entries between the snapshots, which only the rules that wrote them can do.
func (t *tape) decode(commands *command.Table) (ticks int, err error) {
	for i := range t.entries {
		e := &t.entries[i]
		if e.snapshot != nil && e.snapshot.Rules != systems.Version {
			return 0, otherRules(e.snapshot)
		}
		if err := e.decode(commands); err != nil {
			return 0, err
		}
		e.tick = ticks
		ticks += e.repeats
		if ticks > longest {
			return 0, errTooLong
		}
	}
	return ticks, nil
}

func (e *entry) decode(commands *command.Table) (err error) {
	switch e.tag {
	case tagChapter, tagKeyframe:
		return nil
	case tagCommand:
		e.command, err = parseCommand(string(e.body), commands)
		return err
	case tagIntent:
		if e.parseIntent(e.body) {
			return nil
		}
	case tagHash:
		if _, err := binary.Decode(e.body, binary.LittleEndian, &e.hash); err == nil {
			return nil
		}
	}
	return stored.ErrAltered
}

func (e *entry) parseSnapshot(last *snapshot) bool {
	if json.Unmarshal(e.body, &e.snapshot) != nil || e.snapshot == nil || e.snapshot.State == nil {
		return false
	}
	state := e.snapshot.State
	if state.Level == nil && last != nil {
		state.Level, state.Names = last.State.Level, last.State.Names
	}
	// The autopilot's Intents are in the recording like anyone's.
	state.Run.Options.Bot = false
	return true
}

func (e *entry) parseIntent(body []byte) bool {
	repeats, length := binary.Uvarint(body)
	if length <= 0 || repeats == 0 || repeats > longest {
		return false
	}
	e.repeats = int(repeats)
	_, err := binary.Decode(body[length:], binary.LittleEndian, &e.intent)
	return err == nil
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

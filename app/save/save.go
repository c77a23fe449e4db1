// Package save keeps runs and personal bests on disk.
//
// A save is a [stored] file of two lines of JSON: a [Summary], which is all that
// a list of saves needs, and then a [game.State].
package save

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"time"

	"ttyrant/app/stored"
	"ttyrant/game"
	"ttyrant/internal/userfile"
)

var format = stored.Format{Name: "save", Version: 2}

// Summary describes a save.
type Summary struct {
	Time time.Time
	// Level is the level's name as shown; Campaign and Difficulty are ids.
	Level, Campaign, Difficulty string
	Health                      int32
	// Stage is the level's place in the campaign, from 0.
	Stage int
	// Mode is that of a game that others can join.
	Mode string `json:",omitempty"`
}

// Write saves a run. The file is replaced whole or not at all, and only if it is
// a save; if that was a good one, it is kept beside the new one.
func Write(path string, state *game.State) error { return write(math.MaxInt, path, state) }

func write(mostBytes int, path string, state *game.State) error {
	file, err := encode(state)
	if len(file) > mostBytes {
		err = fmt.Errorf("the level holds too much: a save may take at most %d kB here", mostBytes>>10)
	}
	if err != nil {
		return fmt.Errorf("cannot save %s: %w", path, err)
	}
	return format.Replace(path, file)
}

// WriteSlot is [Write] for a path in a [Store], whose folder it makes if need be.
func WriteSlot(path string, state *game.State) error {
	return WriteSlotWithin(math.MaxInt, path, state)
}

// WriteSlotWithin is [WriteSlot] for a file that may take only so many bytes.
func WriteSlotWithin(mostBytes int, path string, state *game.State) error {
	if err := userfile.MakeFolder(path); err != nil {
		return err
	}
	return write(mostBytes, path, state)
}

func encode(state *game.State) ([]byte, error) {
	options := state.Run.Options
	summary := Summary{
		Time: time.Now(), Level: state.Level.Name, Campaign: options.Campaign, Difficulty: options.Difficulty,
		Health: state.Health, Stage: state.Run.Stage, Mode: options.Mode,
	}
	if err := CheckSize(state); err != nil {
		return nil, err
	}
	first, firstErr := json.Marshal(summary)
	second, secondErr := json.Marshal(state)
	if err := errors.Join(firstErr, secondErr); err != nil {
		return nil, err
	}
	if len(first)+len(second)+len("\n\n") > stored.MostBytes {
		return nil, errTooFull
	}
	if _, err := stored.CountValues(second, stored.MostValues); err != nil {
		return nil, err
	}
	var file bytes.Buffer
	packed, err := format.Write(&file)
	if err != nil {
		return nil, err
	}
	for _, part := range [][]byte{first, {'\n'}, second, {'\n'}} {
		_, _ = packed.Write(part) // Close repeats any error
	}
	err = packed.Close()
	return file.Bytes(), err
}

// CheckWritable returns an error if [WriteSlot] would fail, as far as can be told without trying.
func CheckWritable(path string) error {
	if err := userfile.MakeFolder(path); err != nil {
		return err
	}
	unlock, err := userfile.TryLock(path) // this makes a file in the folder
	if err != nil {
		return err
	}
	defer unlock()
	return format.MayReplace(path)
}

// Read reads a save. If it is damaged and the one before it is good, the error says where that is.
func Read(path string) (*game.State, error) {
	state := &game.State{}
	_, err := read(path, state)
	if err == nil {
		return state, nil
	}
	if _, previous := read(stored.Previous(path), nil); previous == nil {
		err = fmt.Errorf("%w; the save before it is %s", err, stored.Previous(path))
	}
	return nil, err
}

// read checks a whole save and returns its summary. It also fills the state, if given one.
func read(path string, state *game.State) (summary Summary, err error) {
	contents, err := format.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return summary, fmt.Errorf("there is no save at %s", path)
	}
	if err == nil {
		err = decode(contents, &summary, state)
	}
	if err != nil {
		return summary, fmt.Errorf("cannot load %s: %w", path, err)
	}
	return summary, nil
}

func decode(contents []byte, summary *Summary, state *game.State) error {
	first, second, _ := bytes.Cut(contents, []byte("\n"))
	if _, err := stored.CountValues(second, stored.MostValues); err != nil {
		return err
	}
	if json.Unmarshal(first, summary) != nil || state != nil && json.Unmarshal(second, state) != nil {
		return stored.ErrAltered
	}
	return nil
}

// glance returns the summary that a save starts with, unchecked, or else a zero one.
func glance(path string) (summary Summary) {
	const enough = 512
	file, err := userfile.Open(path, math.MaxInt64)
	if err != nil {
		return summary
	}
	defer file.Close()
	start, _ := format.Read(io.NewSectionReader(file, 0, enough)) // cut short on purpose
	first, _, _ := bytes.Cut(start, []byte("\n"))
	if json.Unmarshal(first, &summary) != nil {
		return Summary{}
	}
	return summary
}

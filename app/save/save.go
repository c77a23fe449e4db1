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
}

// Write saves a run. The file is replaced whole or not at all, and only if it is
// a save; if that was a good one, it is kept beside the new one.
func Write(path string, state *game.State) error {
	file, err := encode(state)
	if err != nil {
		return fmt.Errorf("cannot save %s: %w", path, err)
	}
	return format.Replace(path, file)
}

func encode(state *game.State) ([]byte, error) {
	options := state.Run.Options
	summary := Summary{Time: time.Now(), Level: state.Level.Name, Campaign: options.Campaign, Difficulty: options.Difficulty, Health: state.Health, Stage: state.Run.Stage}
	var contents, file bytes.Buffer
	lines := json.NewEncoder(&contents)
	if err := errors.Join(lines.Encode(summary), lines.Encode(state)); err != nil {
		return nil, err
	}
	if contents.Len() > stored.MostBytes {
		return nil, fmt.Errorf("the level holds too much: a save may take at most %d MB unpacked, and this would take %d", stored.MostBytes>>20, contents.Len()>>20+1)
	}
	packed, err := format.Write(&file)
	if err != nil {
		return nil, err
	}
	_, err = contents.WriteTo(packed)
	err = errors.Join(err, packed.Close())
	return file.Bytes(), err
}

// CheckWritable returns an error if a save could not be written at path, as far as can be told without trying.
func CheckWritable(path string) error {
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
		first, second, _ := bytes.Cut(contents, []byte("\n"))
		if json.Unmarshal(first, &summary) != nil || state != nil && json.Unmarshal(second, state) != nil {
			err = stored.ErrAltered
		}
	}
	if err != nil {
		return summary, fmt.Errorf("cannot load %s: %w", path, err)
	}
	return summary, nil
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

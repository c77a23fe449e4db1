package host

import (
	"errors"
	"path/filepath"

	"ttyrant/app/record"
	"ttyrant/app/save"
	"ttyrant/game"
)

// storage is where saves and personal bests go: a folder, or for slots without one, memory.
type storage struct {
	dir    string
	saves  save.Store
	memory map[string]*game.State
	// autosaveFailed is set while the last try has failed.
	autosaveFailed bool
}

func newStorage(dir string) storage {
	if dir == "" {
		return storage{memory: map[string]*game.State{}}
	}
	return storage{dir: dir, saves: save.Store{Dir: filepath.Join(dir, "saves")}}
}

func (s *storage) onDisk() bool { return s.dir != "" }

func (s *storage) write(path string, slot bool, state *game.State) error {
	switch {
	case !slot:
		return save.Write(path, state)
	case s.onDisk():
		return save.WriteSlot(path, state)
	}
	s.memory[path] = state
	return nil
}

func (s *storage) read(path string, slot bool) (*game.State, error) {
	if !slot || s.onDisk() {
		return record.ReadState(path)
	}
	if s.memory[path] == nil {
		return nil, errors.New("this script has saved nothing in that slot; to load one of yours, give its file")
	}
	return s.memory[path], nil
}

// autosavePath spares an autosave from a later level, so that loading an old
// save, perhaps by a slip onto the quick load key, loses no progress.
func (s *storage) autosavePath(g *game.Game) string {
	path := s.saves.Auto(g.RunID())
	kept, err := save.Summarize(path)
	if err == nil && kept.Stage > g.Stage() {
		return s.saves.Auto(g.RunID() + "-earlier")
	}
	return path
}

func (s *storage) bestScore(g *game.Game) (int32, error) {
	if !s.onDisk() {
		return 0, nil
	}
	bests, err := save.LoadBests(s.dir)
	if err != nil {
		return 0, err
	}
	return bests.Score(g), nil
}

// Saves returns the folder of slots and autosaves.
func (h *Host) Saves() save.Store { return h.storage.saves }

// Bests returns the personal bests.
func (h *Host) Bests() ([]save.Best, error) {
	if !h.storage.onDisk() {
		return nil, nil
	}
	bests, err := save.LoadBests(h.storage.dir)
	if err != nil {
		return nil, err
	}
	return bests.All(), nil
}

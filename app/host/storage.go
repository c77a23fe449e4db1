package host

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"ttyrant/app/record"
	"ttyrant/app/save"
	"ttyrant/game"
	"ttyrant/internal/crash"
)

// A visitor's quota: with the copy that is kept of each, at most 15 MB, and as a rule a fiftieth of that.
const (
	visitorAutosaves = 8
	visitorSaveBytes = 512 << 10
)

var (
	visitorSlots   = []string{"1", "2", "3", "4", "5", "6", save.QuickSlot}
	errVisitorSlot = errors.New("the slots here are 1 to 6, and quick")
)

// storage is where saves and personal bests go: a folder, or for slots without one, memory.
type storage struct {
	dir     string
	visitor bool
	saves   save.Store
	// autosaveFailed is set while the last try has failed.
	autosaveFailed bool
	// idle is closed when the last job is done. Jobs run in order, and they alone use memory.
	idle   chan struct{}
	memory map[string]*game.State
}

func newStorage(config Config) storage {
	s := storage{dir: config.DataDir, visitor: config.Visitor, idle: make(chan struct{}), memory: map[string]*game.State{}}
	close(s.idle)
	if s.onDisk() {
		s.saves.Dir = filepath.Join(s.dir, "saves")
	}
	return s
}

func (s *storage) onDisk() bool { return s.dir != "" }

// start runs a job after those before it, on a goroutine of its own, so that no game need wait for the disk.
func (s *storage) start(job func() error) <-chan error {
	before, done, result := s.idle, make(chan struct{}), make(chan error, 1)
	s.idle = done
	crash.Handler(func(err error) { result <- err }).Go(func() {
		defer close(done)
		<-before
		result <- job()
	})
	return result
}

func (s *storage) flush() { <-s.idle }

// locate returns the file that the arguments of save or load name, and whether it is a slot.
func (s *storage) locate(name []string) (path string, slot bool, err error) {
	if s.visitor && len(name) > 0 && !slices.Contains(visitorSlots, strings.ToLower(name[0])) {
		return "", false, errVisitorSlot
	}
	path, slot = s.saves.Path(name)
	return path, slot, nil
}

func (s *storage) write(path string, slot bool, state *game.State) error {
	switch {
	case !slot:
		return save.Write(path, state)
	case s.onDisk() && s.visitor:
		return save.WriteSlotWithin(visitorSaveBytes, path, state)
	case s.onDisk():
		return save.WriteSlot(path, state)
	}
	s.memory[path] = state
	return nil
}

func (s *storage) writeAutosave(state *game.State) error {
	err := s.write(s.autosavePath(state.Run.ID, state.Run.Stage), true, state)
	if err == nil && s.visitor {
		return s.saves.KeepAutosaves(visitorAutosaves)
	}
	return err
}

func (s *storage) read(path string, slot bool) (*game.State, error) {
	if !slot || s.onDisk() {
		return record.ReadState(path)
	}
	if s.memory[path] == nil && s.visitor {
		return nil, errors.New("nothing is saved in that slot")
	}
	if s.memory[path] == nil {
		return nil, errors.New("this script has saved nothing in that slot; to load one of yours, give its file")
	}
	return s.memory[path], nil
}

// autosavePath spares an autosave from a later level, so that loading an old
// save, perhaps by a slip onto the quick load key, loses no progress.
func (s *storage) autosavePath(runID string, stage int) string {
	path := s.saves.Auto(runID)
	kept, err := save.Summarize(path)
	if err == nil && kept.Stage > stage {
		return s.saves.Auto(runID + "-earlier")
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

// Saves returns the folder of slots and autosaves. Without a DataDir it is empty.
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

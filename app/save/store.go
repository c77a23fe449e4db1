package save

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"ttyrant/app/stored"
	"ttyrant/game"
)

const (
	extension  = ".sav"
	autoPrefix = "auto."
	// QuickSlot is where save and load go when they are given no slot.
	QuickSlot = "quick"
)

// Store is a folder of slots and autosaves.
type Store struct{ Dir string }

// Slot returns the path of a slot.
func (s Store) Slot(name string) string { return filepath.Join(s.Dir, strings.ToLower(name)+extension) }

// Auto returns the path of a run's autosave.
func (s Store) Auto(runID string) string { return s.Slot(autoPrefix + runID) }

// Path returns the file that the arguments of save or load name, and whether it
// is a slot. A word with a dot or a separator is a file; any other is a slot.
func (s Store) Path(args []string) (path string, slot bool) {
	switch {
	case len(args) == 0:
		return s.Slot(QuickSlot), true
	case strings.ContainsAny(args[0], `./\:`):
		return args[0], false
	}
	return s.Slot(args[0]), true
}

// Entry is one save in a Store.
type Entry struct {
	Path, Slot string
	Auto       bool
	Summary
	// Err says why it cannot be loaded.
	Err error
}

// Summarize reads what [Store.List] would say of one save.
func Summarize(path string) (Summary, error) { return read(path, nil) }

// List returns the saves, newest first. Beside a damaged one it lists the good one before it.
// Given slots, it reads only those.
func (s Store) List(slots ...string) (entries []Entry) {
	for _, entry := range s.unread() {
		if len(slots) == 0 || slices.Contains(slots, entry.Slot) {
			entries = append(entries, entry.examine()...)
		}
	}
	slices.SortStableFunc(entries, newestFirst)
	return entries
}

// Latest returns the first good save that [Store.List] would, or nil, and
// whether there are any saves at all. Of the older ones it reads only the start.
func (s Store) Latest() (latest *Entry, anySaves bool) {
	entries := s.glanced()
	return latestOf(entries), len(entries) > 0
}

// LatestShared is the latest good save of a co-op game, or failing that of any, or nil.
func (s Store) LatestShared() *Entry {
	entries := s.glanced()
	shared := slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return e.Mode != game.Coop })
	if latest := latestOf(shared); latest != nil {
		return latest
	}
	return latestOf(entries)
}

func latestOf(entries []Entry) (latest *Entry) {
	for _, entry := range entries {
		if latest != nil && !entry.Time.IsZero() && !entry.Time.After(latest.Time) {
			continue
		}
		for _, found := range entry.examine() {
			if found.Err == nil && (latest == nil || found.Time.After(latest.Time)) {
				latest = &found
			}
		}
	}
	return latest
}

// KeepAutosaves removes all autosaves but the newest few.
func (s Store) KeepAutosaves(most int) (err error) {
	autosaves := slices.DeleteFunc(s.glanced(), func(e Entry) bool { return !e.Auto })
	for _, entry := range autosaves[min(most, len(autosaves)):] {
		_ = os.Remove(stored.Previous(entry.Path)) // there may be none
		err = errors.Join(err, os.Remove(entry.Path))
	}
	return err
}

func newestFirst(a, b Entry) int { return b.Time.Compare(a.Time) }

// glanced returns the saves, newest first, with their summaries unchecked.
func (s Store) glanced() []Entry {
	entries := s.unread()
	for i := range entries {
		entries[i].Summary = glance(entries[i].Path)
	}
	slices.SortStableFunc(entries, newestFirst)
	return entries
}

// unread returns an entry for each save, with only what its name tells.
func (s Store) unread() (entries []Entry) {
	files, _ := os.ReadDir(s.Dir) // with no folder there are no saves
	for _, file := range files {
		if slot, ok := strings.CutSuffix(file.Name(), extension); ok {
			entries = append(entries, Entry{Path: filepath.Join(s.Dir, file.Name()), Slot: slot, Auto: strings.HasPrefix(slot, autoPrefix)})
		}
	}
	return entries
}

// examine reads a save, and if it is damaged adds the good one before it.
func (e Entry) examine() []Entry {
	e.Summary, e.Err = Summarize(e.Path)
	if e.Err == nil {
		return []Entry{e}
	}
	previous := e
	previous.Path = stored.Previous(e.Path)
	previous.Summary, previous.Err = Summarize(previous.Path)
	if previous.Err != nil {
		return []Entry{e}
	}
	return []Entry{e, previous}
}

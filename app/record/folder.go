package record

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"ttyrant/internal/userfile"
)

// The cap on automatic recordings.
const (
	MostAutomatic = 20
	mostBytes     = 32 << 20
	mostBytesEach = 8 << 20
)

const (
	extension   = ".rec"
	longestName = 40
	// punctuation is what a name may have beside letters and digits.
	punctuation = " -_,!'()"
)

// FolderName is that of the [Folder] among a player's files.
const FolderName = "recordings"

// Folder holds the automatic recordings, and those that the player has named or put there.
type Folder struct{ Dir string }

// List returns the recordings, newest first.
func (f Folder) List() (entries []Entry) {
	own, _ := f.readLedger()      // without one, none is automatic
	files, _ := os.ReadDir(f.Dir) // with no folder there are no recordings
	for _, file := range files {
		if strings.EqualFold(filepath.Ext(file.Name()), extension) {
			entry := summarize(filepath.Join(f.Dir, file.Name()))
			entry.Automatic = slices.ContainsFunc(own, func(r receipt) bool { return r.File == file.Name() })
			entries = append(entries, entry)
		}
	}
	slices.Reverse(entries) // where the times are equal, automatic names are in order
	slices.SortStableFunc(entries, func(a, b Entry) int { return b.Time.Compare(a.Time) })
	return entries
}

// create starts an automatic recording, and removes the oldest to make room for it.
func (f Folder) create() (file *writer, err error) {
	err = f.editLedger(func(own []receipt) ([]receipt, error) {
		path := userfile.FreeName(filepath.Join(f.Dir, time.Now().Format("2006-01-02-150405")), extension)
		file, err = newWriter(path)
		if err != nil {
			return nil, err
		}
		token := rand.Text()
		file.packed.Comment = token
		file.flush()
		file.start()
		if file.stopped() {
			return nil, errors.Unwrap(file.failure())
		}
		return append(f.makeRoom(own), receipt{File: filepath.Base(path), Token: token}), nil
	})
	if err == nil {
		return file, nil
	}
	if file != nil && file.out.started() { // the ledger lacks it, so nothing else would remove it
		file.stop(nil)
		_ = os.Remove(file.out.path)
	}
	return nil, fmt.Errorf("cannot record: %w", err)
}

// makeRoom removes the oldest automatic recordings until one more fits under the cap, and returns the rest.
func (f Folder) makeRoom(own []receipt) (kept []receipt) {
	var size int64
	for _, r := range own {
		size += r.size
	}
	count := len(own)
	for _, r := range own {
		if count < MostAutomatic && size <= mostBytes-mostBytesEach {
			kept = append(kept, r)
			continue
		}
		if err := remove(filepath.Join(f.Dir, r.File)); err != nil {
			kept = append(kept, r)
			continue
		}
		count--
		size -= r.size
	}
	return kept
}

// remove spares a recording that a game is writing, or that has been made read-only.
func remove(path string) error {
	unlock, err := userfile.TryLock(path)
	if err != nil {
		return err
	}
	defer unlock()
	if err := userfile.CheckWritable(path); err != nil {
		return err
	}
	return os.Remove(path)
}

// Delete removes a recording, unless a game is writing it.
func (Folder) Delete(entry Entry) error {
	if err := remove(entry.Path); err != nil {
		return fmt.Errorf("not deleted: %w", userfile.Cause(err))
	}
	return nil
}

// Name gives a recording the player's own name, which keeps it for good.
func (f Folder) Name(entry Entry, name string) (Entry, error) {
	name = strings.TrimSpace(name)
	if err := checkName(name); err != nil {
		return entry, err
	}
	path := filepath.Join(f.Dir, name+extension)
	err := f.editLedger(func(own []receipt) ([]receipt, error) {
		own = slices.DeleteFunc(own, func(r receipt) bool { return r.File == filepath.Base(entry.Path) })
		return own, rename(entry.Path, path)
	})
	if err != nil {
		return entry, fmt.Errorf("not named: %w", userfile.Cause(err))
	}
	entry.Path, entry.Automatic = path, false
	return entry, nil
}

func checkName(name string) error {
	odd := func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) && !strings.ContainsRune(punctuation, r)
	}
	switch {
	case name == "" || utf8.RuneCountInString(name) > longestName || strings.ContainsFunc(name, odd):
		return fmt.Errorf("a name has 1 to %d letters, digits, spaces and any of%s", longestName, punctuation)
	case !filepath.IsLocal(name):
		return fmt.Errorf("%s is the name of a device", name)
	}
	return nil
}

func rename(from, to string) error {
	unlock, err := userfile.TryLock(from)
	if err != nil {
		return err
	}
	defer unlock()
	old, oldErr := os.Lstat(from)
	taken, takenErr := os.Lstat(to)
	// Where case is ignored, a file may take its own name in other letters.
	if cmp.Or(oldErr, takenErr) == nil && !os.SameFile(old, taken) {
		return errors.New("another recording has that name")
	}
	return os.Rename(from, to)
}

// Package modindex finds the mods that a save or a recording needs.
//
// Those files name a mod by its name and digest, and never by its path, which
// is private and soon wrong. The index is this machine's own note of where each was.
package modindex

import (
	"encoding/json"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"

	"ttyrant/app/stored"
	"ttyrant/content"
	"ttyrant/internal/userfile"
)

const (
	version = 1
	// Each edit of a mod adds an entry, so the oldest are dropped.
	mostEntries = 2000
	mostBytes   = 16 << 20
	mostValues  = 10 * mostEntries
)

// Index is the index in a data folder. With no Dir it knows and keeps nothing.
type Index struct{ Dir string }

type file struct {
	Version int
	// Mods are newest first.
	Mods []content.Mod
}

func (x Index) path() string { return filepath.Join(x.Dir, "mod-paths.json") }

// read reports whether the file may be written: it is missing, or one that this release understands.
func (x Index) read() (mods []content.Mod, writable bool) {
	if x.Dir == "" {
		return nil, false
	}
	text, err := userfile.Read(x.path(), mostBytes)
	if err != nil {
		return nil, errors.Is(err, fs.ErrNotExist)
	}
	var f file
	if stored.Unmarshal([]byte(userfile.Text(text)), mostValues, &f) != nil || f.Version != version {
		return nil, false
	}
	return f.Mods, true
}

// Remember notes where some loaded mods are. A failure is no error: a save is
// whole without the note, and loading it then asks for the mod.
func (x Index) Remember(mods []content.Mod) {
	mods = slices.DeleteFunc(slices.Clone(mods), func(mod content.Mod) bool { return !filepath.IsAbs(mod.Source) })
	if x.Dir == "" || len(mods) == 0 {
		return
	}
	unlock, err := userfile.Lock(x.path())
	if err != nil {
		return
	}
	defer unlock()
	known, writable := x.read()
	others := slices.DeleteFunc(slices.Clone(known), func(mod content.Mod) bool { return slices.Contains(mods, mod) })
	mods = append(mods, others...)
	if !writable || slices.Equal(mods, known) {
		return
	}
	if text, err := json.MarshalIndent(file{version, mods[:min(len(mods), mostEntries)]}, "", "  "); err == nil {
		_ = userfile.Write(x.path(), append(text, '\n'))
	}
}

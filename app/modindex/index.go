// Package modindex finds the mods that a save or a recording needs.
//
// Those files name a mod by its name and digest, and never by its path, which
// is private and soon wrong. The index is this machine's own note of where each was.
package modindex

import (
	"path/filepath"
	"slices"

	"ttyrant/app/stored"
	"ttyrant/content"
	"ttyrant/internal/userfile"
)

// mostEntries drops the oldest, as each edit of a mod adds one.
const mostEntries = 2000

var format = stored.Document[file]{Version: 1, MostBytes: 16 << 20, MostValues: 10 * mostEntries}

// Index is the index in a data folder. With no Dir it knows and keeps nothing.
type Index struct{ Dir string }

type file struct {
	Version int
	// Mods are newest first.
	Mods []content.Mod
}

func (x Index) path() string { return filepath.Join(x.Dir, "mod-paths.json") }

func (x Index) read() ([]content.Mod, error) {
	if x.Dir == "" {
		return nil, nil
	}
	f, err := format.ReadOrStartOver(x.path())
	return f.Mods, err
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
	known, err := x.read()
	if err != nil {
		return
	}
	others := slices.DeleteFunc(slices.Clone(known), func(mod content.Mod) bool { return slices.Contains(mods, mod) })
	mods = append(mods, others...)
	if !slices.Equal(mods, known) {
		_ = format.Write(x.path(), file{Version: format.Version, Mods: mods[:min(len(mods), mostEntries)]})
	}
}

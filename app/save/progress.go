package save

import (
	"path/filepath"
	"slices"

	"ttyrant/app/stored"
	"ttyrant/internal/userfile"
)

const progressFile = "progress.json"

var progressFormat = stored.Document[Progress]{Version: 1, MostBytes: mostJSONBytes, MostValues: mostJSONValues}

// Progress is what a player has seen, in any run without cheats: the ids of the levels that they have entered and the monsters that they have met.
type Progress struct {
	Version          int
	Levels, Monsters []string
}

// With returns both together.
func (p Progress) With(other Progress) Progress {
	union := func(a, b []string) []string { return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b)))) }
	return Progress{Version: progressFormat.Version, Levels: union(p.Levels, other.Levels), Monsters: union(p.Monsters, other.Monsters)}
}

// LoadProgress reads the progress in a folder.
func LoadProgress(dir string) (Progress, error) {
	return progressFormat.Read(filepath.Join(dir, progressFile))
}

// AddProgress adds to the progress in a folder, to which another game may be adding too.
func AddProgress(dir string, more Progress) error {
	path := filepath.Join(dir, progressFile)
	unlock, err := userfile.Lock(path)
	if err != nil {
		return err
	}
	defer unlock()
	kept, err := LoadProgress(dir)
	if err != nil {
		return err
	}
	all := kept.With(more)
	if slices.Equal(all.Levels, kept.Levels) && slices.Equal(all.Monsters, kept.Monsters) {
		return nil
	}
	return progressFormat.Write(path, all)
}

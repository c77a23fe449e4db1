package modindex_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"ttyrant/app/modindex"
	"ttyrant/content"
	"ttyrant/internal/must"
	"ttyrant/internal/userfile"
)

// modOnDisk returns a mod's file, and the mod as a save names it.
func modOnDisk(t testing.TB) (loaded content.Mod, needed []content.Mod) {
	path := filepath.Join(t.TempDir(), "a-gun-of-the-test.toml")
	must.Do(t, os.WriteFile(path, []byte("[weapon.pistol]\n"), 0o600))
	source := content.Open(path)
	loaded = source.Identify()
	return loaded, []content.Mod{{Name: loaded.Name, Digest: loaded.Digest}}
}

func found(index modindex.Index, needed []content.Mod) (sources []string, err error) {
	_, err = index.Load(needed, func(mods ...string) (*content.Pack, error) {
		sources = mods
		return &content.Pack{}, nil
	})
	return sources, err
}

func TestGamesThatRememberAtOnceLoseNoMod(t *testing.T) {
	index := modindex.Index{Dir: t.TempDir()}
	var (
		games sync.WaitGroup
		names []string
	)
	for i := range 8 {
		name := fmt.Sprint("mod-number-", i)
		names = append(names, name)
		mod := content.Mod{Name: name, Source: filepath.Join(index.Dir, name)}
		games.Go(func() { index.Remember([]content.Mod{mod}) })
	}
	games.Wait()
	kept := must.Get(os.ReadFile(filepath.Join(index.Dir, "mod-paths.json")))
	for _, name := range names {
		if !bytes.Contains(kept, []byte(name)) {
			t.Errorf("%s is forgotten", name)
		}
	}
}

// FuzzIndex checks that a mod is found again whatever the index held, unless that is from a newer release, and then stays.
func FuzzIndex(f *testing.F) {
	mod, needed := modOnDisk(f)
	index := modindex.Index{Dir: f.TempDir()}
	path := filepath.Join(index.Dir, "mod-paths.json")
	f.Add([]byte(`{"Version": 1, "Mods": [{"Name": "gun", "Source": "gun.toml", "Digest": "00"}, null]}`))
	f.Add([]byte(`{"Version": 2, "Mods": {}}`))
	f.Add([]byte(`{"Version": 1, "Mo`))
	f.Fuzz(func(t *testing.T, text []byte) {
		must.Do(t, os.WriteFile(path, text, 0o600))
		_, _ = found(index, needed) // it need only return
		index.Remember([]content.Mod{mod})

		var head struct{ Version int }
		err := json.Unmarshal([]byte(userfile.Text(text)), &head)
		if err == nil && head.Version > 1 {
			if !bytes.Equal(must.Get(os.ReadFile(path)), text) {
				t.Error("a newer release's index was changed")
			}
			return
		}
		sources, err := found(index, needed)
		if !slices.Equal(sources, []string{mod.Source}) {
			t.Errorf("it found %q, and said %v", sources, err)
		}
	})
}

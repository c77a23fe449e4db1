package save_test

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"ttyrant/app/save"
	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/internal/must"
)

// wonCorridor returns a game that has won a level of that name.
func wonCorridor(name string) *game.Game {
	pack := must.Get(content.LoadText("[level." + name + "]\nmap = '''\n#####\n#>.X#\n#####\n'''\n"))
	g := must.Get(game.New(pack, game.Options{Level: name}))
	for g.Outcome() == game.Playing {
		g.Step(c.Intent{Forward: c.Full})
	}
	return g
}

func TestGamesThatSetBestsAtOnceKeepThemAll(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	loaded := map[*game.Game]*save.Bests{}
	for _, name := range []string{"north", "south", "east", "west"} {
		loaded[wonCorridor(name)] = must.Get(save.LoadBests(dir))
	}
	var games sync.WaitGroup
	for g, bests := range loaded {
		games.Go(func() {
			if _, err := bests.Submit(g); err != nil {
				t.Error(err)
			}
		})
	}
	games.Wait()
	if all := must.Get(save.LoadBests(dir)).All(); len(all) != len(loaded) {
		t.Errorf("it kept %+v", all)
	}
}

func TestBestsOpenAsAnEditorSavesThemButNotPastTheLimit(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	path := filepath.Join(dir, "bests.json")
	must.Get(must.Get(save.LoadBests(dir)).Submit(wonCorridor("north")))
	edited := "\ufeff" + strings.ReplaceAll(string(must.Get(os.ReadFile(path))), "\n", "\r\n")
	must.Do(t, os.WriteFile(path, []byte(edited), 0o600))
	if all := must.Get(save.LoadBests(dir)).All(); len(all) != 1 {
		t.Errorf("it read %+v", all)
	}
	must.Do(t, os.Truncate(path, 5<<20))
	if _, err := save.LoadBests(dir); err == nil || !strings.Contains(err.Error(), "limit of 4 MB") {
		t.Errorf("a huge file gave %v", err)
	}
}

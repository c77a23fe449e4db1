package save_test

import (
	"strconv"
	"sync"
	"testing"

	"ttyrant/app/save"
	"ttyrant/internal/must"
)

func TestGamesThatAddProgressAtOnceLoseNone(t *testing.T) {
	const count = 8
	dir := t.TempDir()
	var games sync.WaitGroup
	for i := range count {
		games.Go(func() {
			if err := save.AddProgress(dir, save.Progress{Levels: []string{strconv.Itoa(i)}}); err != nil {
				t.Error(err)
			}
		})
	}
	games.Wait()
	if levels := must.Get(save.LoadProgress(dir)).Levels; len(levels) != count {
		t.Errorf("only %v are kept", levels)
	}
}

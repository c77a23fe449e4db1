package record_test

import (
	"path/filepath"
	"testing"

	"ttyrant/app/record"
	c "ttyrant/components"
	"ttyrant/game"
	"ttyrant/internal/must"
)

func TestASharedGameReplaysWithItsComingsAndGoings(t *testing.T) {
	t.Parallel()
	pack := base()
	for _, mode := range []string{game.Coop, game.Deathmatch} {
		path := filepath.Join(t.TempDir(), "a.rec")
		g := must.Get(game.New(pack, game.Options{Mode: mode, Players: 1, Bots: 2, Seed: 2}))
		recorder := must.Get(record.Create(path))
		recorder.Follow(g)
		play := func() {
			for tick := range 200 {
				guest := c.Intent{Forward: c.Full, Turn: 90, Buttons: c.Attack, Lag: uint8(tick % c.MostLag)}
				g.Step(c.Intent{Strafe: c.Full}, c.Intent{}, c.Intent{}, guest)
			}
		}
		play()
		seat := must.Get(g.Join("guest", nil))
		play()
		g.Leave(seat)
		play()
		g.Return(seat)
		play()
		must.Do(t, recorder.Close())

		replayed := must.Get(playToEnd(path, pack)).Game()
		if replayed.Hash() != g.Hash() || replayed.Seat(seat).Name != "guest" {
			t.Errorf("%s: played to %+v, want %+v", mode, replayed.Status(seat), g.Status(seat))
		}
	}
}

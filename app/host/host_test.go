package host_test

import (
	"fmt"
	"io"
	"testing"
	"time"

	"ttyrant/app/host"
	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/internal/command"
	"ttyrant/internal/must"
)

// journal keeps the Intents that seat 1 played.
type journal struct{ played []c.Intent }

func (j *journal) Stepped(intents []c.Intent) { j.played = append(j.played, intents[1]) }
func (*journal) Ran(int, string)              {}
func (*journal) Replaced()                    {}

func onTheRange(players int) *game.Game {
	return must.Get(game.New(must.Get(content.Load()), game.Options{Level: "range", Players: players}))
}

func TestASharedHostLosesNoPressAndLetsGoOfASilentPlayersKeys(t *testing.T) {
	g, intents := onTheRange(2), &journal{}
	g.SetJournal(intents)
	h := host.New(host.Config{Pack: g.Pack(), Shared: true})
	h.Owner()
	must.Do(t, h.Begin(g, false))
	guest := visit(t, h, "Ann")
	guest.Play(c.Intent{Turn: 5, Buttons: c.Use, Slot: 2})
	guest.Play(c.Intent{Turn: 7, Forward: c.Full})

	now := time.Unix(1e9, 0)
	for range c.TicksPerSecond {
		now = h.Advance(now)
	}
	for tick, want := range map[int]c.Intent{
		0:                    {Turn: 12, Buttons: c.Use, Slot: 2, Forward: c.Full},
		1:                    {Forward: c.Full},
		c.TicksPerSecond - 1: {},
	} {
		if got := intents.played[tick]; got != want {
			t.Errorf("tick %d played %+v, want %+v", tick, got, want)
		}
	}
}

func TestALevelThatIsEditedAfterItWasLostIsPlayedAgain(t *testing.T) {
	const cell = "[level.cell]\nno_exit = true\nmap = '''\n#####\n#>.%s#\n#####\n'''\n"
	pack := must.Get(content.LoadText(fmt.Sprintf(cell, ".")))
	h := host.New(host.Config{Pack: pack})
	seat := h.Owner()
	must.Do(t, h.Begin(must.Get(game.New(pack, game.Options{Level: "cell"})), false))
	table := command.NewTable(io.Discard)
	table.Add(seat.Commands()...)
	must.Do(t, table.Exec("", "hurt 99"))
	for range 2 * c.TicksPerSecond {
		seat.Play(c.Intent{})
	}
	lost := seat.Info().Over
	h.Reload(content.Reload{Pack: must.Get(content.LoadText(fmt.Sprintf(cell, "a")))})
	if info := seat.Info(); !lost || info.Over || info.Outcome != game.Playing {
		t.Errorf("over before the edit: %v; after it: %v, with the outcome %v", lost, info.Over, info.Outcome)
	}
}

// breaking is a journal that panics in a tick.
type breaking struct{ journal }

func (*breaking) Stepped([]c.Intent) { panic("on purpose") }

func TestAWorldThatPanickedInATickIsNotAutosaved(t *testing.T) {
	for _, panics := range []bool{false, true} {
		g := must.Get(game.New(must.Get(content.Load()), game.Options{}))
		h := host.New(host.Config{Pack: g.Pack(), DataDir: t.TempDir()})
		seat := h.Owner()
		must.Do(t, h.Begin(g, false))
		seat.Play(c.Intent{Forward: c.Full})
		if panics {
			g.SetJournal(&breaking{})
		}
		func() {
			defer func() { _ = recover() }()
			seat.Play(c.Intent{Forward: c.Full})
		}()
		must.Do(t, h.Close())
		latest, _ := h.Saves().Latest()
		must.Get(h.LoadEntry(*latest))
		seat.With(func(loaded *game.Game, _ int) {
			if saved := loaded.Status(0).Tick > 0; saved == panics {
				t.Errorf("with a panic: %v; saved: %v", panics, saved)
			}
		})
	}
}

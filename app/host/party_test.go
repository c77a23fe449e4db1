package host_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"ttyrant/app/host"
	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/internal/command"
	"ttyrant/internal/must"
)

// stranger returns a player who is at home, with a name that is also their key.
func stranger(name string) *host.Seat {
	seat := host.New(host.Config{Visitor: true}).Owner()
	seat.SetName(name)
	return seat
}

func visit(t *testing.T, h *host.Host, name string) *host.Seat {
	t.Helper()
	seat := stranger(name)
	must.Do(t, seat.Visit(h, name))
	return seat
}

// table is a host whose owner has opened a game, on a clock of its own.
type table struct {
	*host.Host
	owner *host.Seat
	now   time.Time
}

func open(t *testing.T, config host.Config, options game.Options) *table {
	if config.Pack == nil {
		config.Pack = must.Get(content.Load())
	}
	h := host.New(config)
	opened := &table{Host: h, owner: h.Owner(), now: time.Unix(1e9, 0)}
	must.Do(t, h.Begin(must.Get(game.New(config.Pack, options)), false))
	must.Do(t, h.Share())
	t.Cleanup(func() { _ = h.Close() })
	opened.pass(host.TickTime)
	return opened
}

func (t *table) pass(d time.Duration) {
	for end := t.now.Add(d); t.now.Before(end); {
		t.now = t.Advance(t.now)
	}
}

// cheat runs a command for any seat, as no guest can.
func cheat(t *testing.T, seat *host.Seat, line string) {
	t.Helper()
	seat.With(func(g *game.Game, number int) {
		commands := command.NewTable(nil)
		game.AddCommands(commands, func() (*game.Game, int) { return g, number })
		must.Do(t, commands.Exec("", line))
	})
}

func TestADroppedGuestsSeatIsHeldForTwoMinutes(t *testing.T) {
	h := open(t, host.Config{}, game.Options{Level: "range"})
	var guests []*host.Seat
	for n := range c.MostSeats - 1 {
		guests = append(guests, visit(t, h.Host, fmt.Sprint("guest", n)))
	}
	cheat(t, guests[3], "give shotgun")
	h.pass(time.Second)
	guests[3].Drop()
	h.now = h.now.Add(host.HoldTime - 2*time.Second)
	h.pass(time.Second)
	if err := stranger("late").Visit(h.Host, "late"); !errors.Is(err, game.ErrFull) {
		t.Fatalf("a newcomer got %v", err)
	}
	back := visit(t, h.Host, "guest3")
	if back.Number() != 4 || back.Info().Weapon != "shotgun" {
		t.Errorf("back at seat %d with the %s", back.Number(), back.Info().Weapon)
	}

	back.Drop()
	h.now = h.now.Add(host.HoldTime)
	h.pass(time.Second)
	if late := visit(t, h.Host, "late"); late.Number() != 4 {
		t.Errorf("the newcomer has seat %d", late.Number())
	}
}

func TestAKickEmptiesEverySeatOfOneKey(t *testing.T) {
	h := open(t, host.Config{}, game.Options{Level: "range"})
	pest, friend, twin := visit(t, h.Host, "Pest"), visit(t, h.Host, "Ann"), stranger("Twin")
	must.Do(t, twin.Visit(h.Host, "Pest"))
	must.Do(t, h.Kick("Pest"))
	if !errors.Is(pest.Dismissed(), host.ErrKicked) || !errors.Is(twin.Dismissed(), host.ErrKicked) || friend.Dismissed() != nil {
		t.Errorf("the pest is told %v, their other seat %v, and the friend %v", pest.Dismissed(), twin.Dismissed(), friend.Dismissed())
	}
}

func TestASpectatorKeepsTheSeat(t *testing.T) {
	h := open(t, host.Config{}, game.Options{Mode: game.Deathmatch, Players: 1})
	ann := visit(t, h.Host, "Ann")
	must.Do(t, ann.Spectate())
	if bob, again := visit(t, h.Host, "Bob"), visit(t, h.Host, "Ann"); bob.Number() == ann.Number() || again.Number() == ann.Number() {
		t.Errorf("seats %d, %d and %d", ann.Number(), bob.Number(), again.Number())
	}
}

func TestTheHostsSaveKeepsEveryoneAndCanBeHostedAgain(t *testing.T) {
	dir := t.TempDir()
	first := open(t, host.Config{DataDir: dir}, game.Options{Level: "range"})
	ann, bob := visit(t, first.Host, "Ann"), visit(t, first.Host, "Bob")
	cheat(t, ann, "give shotgun")
	first.pass(time.Second)
	must.Do(t, first.Save("1"))
	ann.Leave()
	bob.Leave()

	second := open(t, host.Config{DataDir: dir}, game.Options{})
	cy, bob := visit(t, second.Host, "Cy"), visit(t, second.Host, "Bob")
	must.Get(second.Load("1"))
	if names := second.Listing().Players; !slices.Equal(names, []string{"Player 1", "Cy", "Bob"}) || bob.Number() != 2 || cy.Number() != 3 {
		t.Errorf("the players are %q, with Bob at %d and Cy at %d", names, bob.Number(), cy.Number())
	}
	if ann := visit(t, second.Host, "Ann"); ann.Number() != 1 || ann.Info().Weapon != "shotgun" {
		t.Errorf("Ann is back at seat %d with the %s", ann.Number(), ann.Info().Weapon)
	}
}

const twoCorridors = `
[campaign.short]
levels = ["first", "second"]
[level.first]
map = """
#######
#>...X#
#.....#
#######
"""
[level.second]
map = """
#######
#>...X#
#.....#
#######
"""
`

func TestASharedGameMovesOnByItself(t *testing.T) {
	mod := filepath.Join(t.TempDir(), "short.toml")
	must.Do(t, os.WriteFile(mod, []byte(twoCorridors), 0o600))
	h := open(t, host.Config{Pack: must.Get(content.Load(mod))}, game.Options{})
	ann := visit(t, h.Host, "Ann")
	expect := func(level string, outcome game.Outcome) {
		t.Helper()
		if info := ann.Info(); info.Level.ID != level || info.Outcome != outcome {
			t.Fatalf("in %s with outcome %v, want %s and %v", info.Level.ID, info.Outcome, level, outcome)
		}
	}
	win := func() {
		cheat(t, ann, "teleport 5.5 1.5")
		h.pass(2 * time.Second)
	}
	win()
	expect("first", game.Won)
	h.pass(8 * time.Second)
	expect("second", game.Playing)

	cheat(t, ann, "hurt 1000")
	cheat(t, h.owner, "hurt 1000")
	h.pass(2 * time.Second)
	expect("second", game.Dead)
	h.pass(5 * time.Second)
	expect("second", game.Playing)

	win()
	h.pass(time.Minute)
	expect("first", game.Playing)
}

func TestNamesAreToldApartAndAnnounced(t *testing.T) {
	h := open(t, host.Config{}, game.Options{Level: "range"})
	visit(t, h.Host, "Ann")
	twin := visit(t, h.Host, "ann")
	for _, name := range []string{"Bob", "Cy", "Di"} {
		twin.SetName(name)
		h.pass(time.Second / 2)
	}
	h.pass(3 * time.Second)
	twin.Leave()
	var news host.News
	h.owner.Collect(&news)
	want := []string{"Ann has joined", "ann 3 has joined", "ann 3 is now Bob", "Bob is now Di", "Di has left"}
	if !slices.Equal(news.Notices, want) {
		t.Errorf("the notices are %q", news.Notices)
	}
}

func TestLagIsTheAgeOfTheFrameAndLastsWhileAKeyIsHeld(t *testing.T) {
	h, intents := open(t, host.Config{}, game.Options{Level: "range"}), &journal{}
	ann := visit(t, h.Host, "Ann")
	h.pass(time.Second)
	var tick c.Ticks
	ann.With(func(g *game.Game, _ int) {
		g.SetJournal(intents)
		tick = g.Sim().Clock().Tick
	})
	ann.LookAt(tick - 9)
	ann.Play(c.Intent{Buttons: c.Attack})
	h.pass(2 * host.TickTime)
	ann.LookAt(1)
	ann.Play(c.Intent{})
	h.pass(host.TickTime)
	if want := []c.Intent{{Buttons: c.Attack, Lag: 9}, {Buttons: c.Attack, Lag: 9}, {Lag: c.MostLag}}; !slices.Equal(intents.played, want) {
		t.Errorf("played %+v", intents.played)
	}
}

func TestAVisitorsSavesStayWithinTheQuota(t *testing.T) {
	pack, dir := must.Get(content.Load()), t.TempDir()
	h := host.New(host.Config{Pack: pack, DataDir: dir, Visitor: true})
	seat := h.Owner()
	for range 11 {
		must.Do(t, h.Begin(must.Get(game.New(pack, game.Options{Level: "range"})), false))
		seat.Play(c.Intent{Forward: c.Full})
	}
	must.Do(t, h.Save("6"))
	for _, name := range []string{"7", "more", "../x", filepath.Join(dir, "x.sav")} {
		if err := h.Save(name); err == nil || !strings.Contains(err.Error(), "1 to 6") {
			t.Errorf("save %s: %v", name, err)
		}
	}
	if saves := h.Saves().List(); len(saves) != 8+1 {
		t.Errorf("there are %d saves", len(saves))
	}
}

func TestASharedGameWaitsAWhileForEachPlayersUpgrade(t *testing.T) {
	h := open(t, host.Config{}, game.Options{Level: "endless"})
	ann := visit(t, h.Host, "Ann")
	var offers []c.PickupID
	ann.With(func(g *game.Game, seat int) {
		game.Bind[struct{ Clock *c.Clock }](g).Clock.Outcome = game.Won
		offers = g.Offers(seat)
	})
	h.pass(15 * time.Second)
	commands := command.NewTable(nil)
	commands.Add(ann.Commands()...)
	must.Do(t, commands.Exec("", "upgrade 3"))
	h.pass(15 * time.Second)
	ann.With(func(g *game.Game, seat int) {
		if !slices.Equal(g.Upgrades(seat), offers[2:]) || !slices.Equal(g.Upgrades(0), offers[:1]) {
			t.Errorf("of %v, Ann has %v and the idle owner %v", offers, g.Upgrades(seat), g.Upgrades(0))
		}
	})
}

func TestADisplacedPilotComesBackOnceItsSeatIsFree(t *testing.T) {
	h := open(t, host.Config{}, game.Options{Mode: game.Deathmatch, Players: 1, Bots: c.MostSeats - 1})
	expect := func(when string, want ...string) {
		t.Helper()
		h.pass(2 * host.TickTime)
		h.owner.With(func(g *game.Game, _ int) {
			if got := []string{g.Seat(1).Name, g.Seat(2).Name}; !slices.Equal(got, want) {
				t.Errorf("%s, the seats are those of %q", when, got)
			}
		})
	}
	ann, bob := visit(t, h.Host, "Ann"), visit(t, h.Host, "Bob")
	must.Do(t, ann.Spectate())
	bob.Drop()
	expect("while one watches and one is awaited", "Ann", "Bob")
	ann.Leave()
	expect("when one has left", "Awk", "Bob")
	h.now = h.now.Add(host.HoldTime)
	expect("when the wait is over", "Awk", "Bash")
}

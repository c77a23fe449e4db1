package game

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	c "ttyrant/components"
	"ttyrant/internal/command"
	"ttyrant/systems"
	"ttyrant/systems/match"
	"ttyrant/systems/shared"
	"ttyrant/world/rules"
)

// The modes of a shared game.
const (
	Coop       = "coop"
	Deathmatch = "deathmatch"
)

// Seat is who has one.
type Seat = shared.Seat

// ErrFull is returned to a player for whom there is no seat.
var ErrFull = fmt.Errorf("the game is full: it has %d players", c.MostSeats)

// UsualOpponents is the number of pilots that one who is alone in a deathmatch gets.
const UsualOpponents = 3

var pilotNames = [c.MostSeats]string{
	"Awk", "Bash", "Cron", "Diff", "Echo", "Fork", "Grep", "Head", "Init", "Kill", "Less", "Make", "Nice", "Ping", "Sed", "Tar",
}

// planSeats settles the mode, and seats the first players and pilots.
func (r *run) planSeats(content *rules.Rules, options *Options) error {
	tuning := &content.Tunings[max(content.Levels[r.Level].Tuning, 1)]
	arena := rules.Extra[match.Deathmatch](tuning.Extras) != nil
	if options.Mode == "" {
		options.Players = max(options.Players, 1)
		switch seats := options.Players + options.Bots; {
		case arena && seats == 1:
			options.Mode, options.Bots = Deathmatch, UsualOpponents
		case arena:
			options.Mode = Deathmatch
		case seats > 1:
			options.Mode = Coop
		default:
			return nil
		}
	}
	if _, err := command.Choose("mode", options.Mode, []string{Coop, Deathmatch}); err != nil {
		return err
	}
	options.Mode = strings.ToLower(options.Mode)
	switch {
	case options.Players < 0 || options.Bots < 0 || options.Players+options.Bots > c.MostSeats:
		return fmt.Errorf("a game has at most %d players and pilots, not %d and %d", c.MostSeats, options.Players, options.Bots)
	case arena && options.Mode == Coop:
		return fmt.Errorf("the level %s is an arena, for deathmatch only", content.Levels[r.Level].ID)
	case !arena && options.Mode == Deathmatch:
		return fmt.Errorf("the level %s is no arena: its tuning has no `deathmatch` table", content.Levels[r.Level].ID)
	}
	for seat := range options.Players {
		r.Seats = append(r.Seats, Seat{Name: fmt.Sprint("Player ", seat+1)})
	}
	for n := range options.Bots {
		r.Seats = append(r.Seats, Seat{Name: pilotNames[n], Bot: true})
	}
	// A level needs a body in it, even while it waits for its first player.
	if len(r.Seats) == 0 {
		r.Seats = []Seat{{Absent: true}}
	}
	return nil
}

// Shared reports whether others can join the game.
func (g *Game) Shared() bool { return g.run.Options.Mode != "" }

// Seat returns who has a seat.
func (g *Game) Seat(number int) Seat {
	if number < len(g.run.Seats) {
		return g.run.Seats[number]
	}
	return Seat{}
}

// Share opens a game for one to others, as co-op. Its player keeps seat 0, under a name.
func (g *Game) Share(name string) error {
	if g.Shared() {
		return nil
	}
	state := g.Snapshot()
	state.Run.Options.Mode, state.Run.Seats = Coop, []Seat{{Name: name}}
	opened := &Game{pack: g.pack}
	if _, err := opened.restore(state); err != nil {
		return err
	}
	g.run, g.strayWords, g.checkpoint = opened.run, opened.strayWords, opened.checkpoint
	g.adopt(opened.sim)
	return nil
}

// Join seats a newcomer: in an empty seat that keep does not hold for somebody's return, or else
// in a new one, or else in a pilot's. keep may be nil.
func (g *Game) Join(name string, keep func(seat int) bool) (int, error) {
	if !g.Shared() {
		return 0, errors.New("the game is not open to others")
	}
	seat := slices.IndexFunc(g.run.Seats, func(seat Seat) bool { return seat.Bot })
	if len(g.run.Seats) < c.MostSeats {
		seat = len(g.run.Seats)
	}
	for number := range slices.Backward(g.run.Seats) {
		if g.vacant(number, keep) {
			seat = number
		}
	}
	if seat < 0 {
		return 0, ErrFull
	}
	g.reseat(seat, Seat{Name: name}, false)
	return seat, nil
}

// vacant reports whether a seat is empty, and not held for somebody's return.
func (g *Game) vacant(seat int, keep func(seat int) bool) bool {
	return g.run.Seats[seat].Absent && (keep == nil || !keep(seat))
}

// RecallPilots gives the empty seats of a deathmatch, but for those that keep holds, to the pilots that newcomers
// have displaced. In co-op, a seat waits with all that its player has gathered.
func (g *Game) RecallPilots(keep func(seat int) bool) {
	if g.run.Options.Mode != Deathmatch {
		return
	}
	for _, name := range pilotNames[:min(max(g.run.Options.Bots, 0), len(pilotNames))] {
		pilot := Seat{Name: name, Bot: true}
		for number := 0; number < len(g.run.Seats) && !slices.Contains(g.run.Seats, pilot); number++ {
			if g.vacant(number, keep) {
				g.reseat(number, pilot, false)
			}
		}
	}
}

// Leave takes a seat's player out of play. All that they have stays with the seat, until another takes it.
func (g *Game) Leave(seat int) {
	held := g.Seat(seat)
	g.reseat(seat, Seat{Name: held.Name, Key: held.Key, Absent: true}, false)
}

// Return gives a seat back to the player who left it.
func (g *Game) Return(seat int) {
	if held := g.Seat(seat); held.Absent {
		g.reseat(seat, Seat{Name: held.Name, Key: held.Key}, true)
	}
}

// SetKey notes how a seat's player is to be known again.
func (g *Game) SetKey(seat int, key string) {
	held := g.Seat(seat)
	held.Key = key
	g.setSeat(seat, held)
}

// Rename changes the name of a seat's player. No rule reads it.
func (g *Game) Rename(seat int, name string) {
	held := g.Seat(seat)
	held.Name = name
	g.setSeat(seat, held)
	g.sim.Console().SetSeats(g.run.Seats)
	g.journalReplaced()
}

func (g *Game) reseat(number int, seat Seat, returning bool) {
	if !g.Shared() {
		return
	}
	g.setSeat(number, seat)
	g.seat(number).pilots = nil
	g.reseatIn(g.sim, g.run.Seats, number, returning)
	g.journalReplaced()
}

// reseatIn tells a world that a seat has changed hands.
func (g *Game) reseatIn(sim *systems.Sim, seats []Seat, number int, returning bool) {
	sim.Console().Reseat(seats, number, returning)
	if returning || seats[number].Absent {
		sim.Console().SetGod(number, g.run.Options.God)
	} else {
		g.grantCheats(sim, g.run.Options, number)
	}
}

// setSeat copies the list, which snapshots share.
func (g *Game) setSeat(number int, seat Seat) {
	g.run.Seats = slices.Clone(g.run.Seats)
	if number == len(g.run.Seats) {
		g.run.Seats = append(g.run.Seats, seat)
	}
	g.run.Seats[number] = seat
}

func (g *Game) journalReplaced() {
	if g.journal != nil {
		g.journal.Replaced()
	}
}

package host

import (
	"cmp"
	"errors"
	"slices"
	"sync"
	"time"

	"ttyrant/components"
	"ttyrant/game"
	"ttyrant/internal/command"
)

// HoldTime is how long no newcomer gets the seat of a guest whose connection was lost.
const HoldTime = 2 * time.Minute

// Why a player cannot do a thing, or cannot be in a game.
var (
	ErrOnlyOwner = errors.New("only the host can do that")
	ErrKicked    = errors.New("the host has removed you from the game")
	ErrEnded     = errors.New("the host has ended the game")
)

// player is who has a Seat.
type player struct {
	// key knows a guest again. name is the one wanted, and named the last that the game was given.
	key, name, named string
	renamedAt        time.Time
	// dismissed is why they must leave.
	dismissed error
}

// party is what a Host knows of its guests' comings and goings.
type party struct {
	// now is the time of the last Advance.
	now       time.Time
	heldUntil [components.MostSeats]time.Time
	kicked    []string
	// closed is set while the guests are leaving, and left is signalled as each does.
	closed bool
	left   *sync.Cond
}

// Share opens a lone game to guests. From then on it ticks in [Host.Run].
func (h *Host) Share() error {
	h.mu.Lock()
	defer h.mu.Unlock()
	switch {
	case h.game == nil:
		return ErrNoGame
	case h.run.practice:
		return errors.New("the firing range is for one")
	}
	if err := h.seatAll(h.game); err != nil {
		return err
	}
	h.clock.Stop()
	h.run.opened = true
	h.shared.Store(true)
	return nil
}

// Dismiss asks every player to leave, the owner too, and admits no more.
func (h *Host) Dismiss(why error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.party.closed = true
	for _, seat := range h.seats {
		seat.dismiss(why)
	}
}

// Unshare makes the game its owner's alone again. It returns when the guests have left. Stop [Host.Run] first.
func (h *Host) Unshare() {
	h.Dismiss(ErrEnded)
	h.mu.Lock()
	defer h.mu.Unlock()
	for slices.ContainsFunc(h.seats, (*Seat).Visiting) {
		h.party.left.Wait()
	}
	for _, owner := range h.seats {
		owner.player.dismissed = nil
	}
	h.party = party{left: h.party.left}
	h.shared.Store(false)
}

func (s *Seat) dismiss(why error) {
	s.player.dismissed = cmp.Or(s.player.dismissed, why)
	s.wake()
}

// Dismissed returns why the player must leave the game, or nil.
func (s *Seat) Dismissed() error {
	s.host.mu.Lock()
	defer s.host.mu.Unlock()
	return s.player.dismissed
}

// Visit moves the player from home to a shared game. One whose key has been there gets the same seat, if it is still theirs.
func (s *Seat) Visit(h *Host, key string) error {
	s.Leave()
	err := h.admit(s, key)
	if err != nil {
		s.sitAtHome()
	}
	return err
}

// GoHome ends a visit.
func (s *Seat) GoHome() {
	s.Leave()
	s.sitAtHome()
}

func (s *Seat) sitAtHome() {
	s.home.mu.Lock()
	defer s.home.mu.Unlock()
	s.reset(s.home, "")
	s.owner = true
	s.home.seats = append(s.home.seats, s)
}

func (s *Seat) reset(h *Host, key string) {
	*s = Seat{host: h, home: s.home, ready: s.ready, chatter: s.chatter, steppedOut: s.steppedOut, player: player{key: key, name: s.player.name}}
	s.news.NewGame = h.game != nil
}

func (h *Host) admit(s *Seat, key string) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	switch {
	case !h.Shared() || h.party.closed || h.game == nil:
		return ErrEnded
	case slices.Contains(h.party.kicked, key):
		return ErrKicked
	}
	s.reset(h, key)
	verb := "is back"
	if number, left := s.seatLeft(h.game, h.seats); left {
		s.returnTo(h.game, number)
	} else {
		verb = "has joined"
		if err := h.join(h.game, s, h.seats); err != nil {
			return err
		}
	}
	h.party.heldUntil[s.number] = time.Time{}
	h.announce(h.game.Seat(s.number).Name + " " + verb)
	h.seats = append(h.seats, s)
	return nil
}

// sitsAt reports whether any of some players has a seat. The game takes a spectator's for empty.
func sitsAt(seated []*Seat, number int) bool {
	return slices.ContainsFunc(seated, func(s *Seat) bool { return s.number == number })
}

// seatLeft returns the seat that a guest left, if it is still theirs.
func (s *Seat) seatLeft(g *game.Game, seated []*Seat) (number int, left bool) {
	for number := range g.Seats() {
		if held := g.Seat(number); held.Absent && held.Key != "" && held.Key == s.player.key && !sitsAt(seated, number) {
			return number, true
		}
	}
	return 0, false
}

func (s *Seat) returnTo(g *game.Game, number int) {
	s.number = number
	g.Return(number)
	s.applyName(g)
}

// keeps reports whether a seat is one of some players', or is held for a guest's return.
func (h *Host) keeps(seated []*Seat, number int) bool {
	return sitsAt(seated, number) || h.party.heldUntil[number].After(h.party.now)
}

func (h *Host) join(g *game.Game, s *Seat, seated []*Seat) error {
	// In co-op, what a player has gathered waits for them while there is room.
	roomy := g.Options().Mode == game.Coop && g.Seats() < components.MostSeats
	number, err := g.Join("", func(number int) bool {
		return h.keeps(seated, number) || roomy && g.Seat(number).Key != ""
	})
	if err != nil {
		return err
	}
	s.number = number
	g.SetKey(number, s.player.key)
	s.applyName(g)
	return nil
}

// seatAll opens a game to the players who are here. Its other people wait out of play.
func (h *Host) seatAll(g *game.Game) error {
	if g.Mode().Arcade || g.Options().Daily != "" {
		return errors.New("this game is for one")
	}
	if err := g.Share(""); err != nil {
		return err
	}
	h.party.heldUntil = [components.MostSeats]time.Time{}
	seated := slices.DeleteFunc(slices.Clone(h.seats), (*Seat).Visiting)
	for number := range g.Seats() {
		if held := g.Seat(number); !held.Bot && !held.Absent && !sitsAt(seated, number) {
			g.Leave(number)
		}
	}
	for _, owner := range seated {
		owner.returnTo(g, owner.number)
	}
	var newcomers []*Seat
	for _, s := range h.seats {
		switch number, left := s.seatLeft(g, seated); {
		case s.owner:
		case left:
			s.returnTo(g, number)
			seated = append(seated, s)
		default:
			newcomers = append(newcomers, s)
		}
	}
	for _, s := range newcomers {
		_ = h.join(g, s, seated) // no seat is held, and those who fitted the last game fit this one
		seated = append(seated, s)
	}
	return nil
}

// Leave frees the seat. A guest's body leaves the world.
func (s *Seat) Leave() { s.leave(" has left", 0) }

// Drop is Leave for a guest whose connection is lost. The seat waits for them for [HoldTime].
func (s *Seat) Drop() { s.leave(" has lost the connection", HoldTime) }

func (s *Seat) leave(news string, hold time.Duration) {
	h := s.host
	h.mu.Lock()
	defer h.mu.Unlock()
	at := slices.Index(h.seats, s)
	if at < 0 {
		return
	}
	h.seats = slices.Delete(h.seats, at, at+1)
	h.party.left.Broadcast()
	if !s.owner {
		h.party.heldUntil[s.number] = h.party.now.Add(hold)
		h.game.Leave(s.number)
		h.announce(h.game.Seat(s.number).Name + news)
	}
}

func (h *Host) announce(notice string) {
	for _, seat := range h.seats {
		if len(seat.news.Notices) < mostWaiting {
			seat.news.Notices = append(seat.news.Notices, notice)
		}
		seat.wake()
	}
}

// Guests returns the names of the guests.
func (h *Host) Guests() []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	_, names := h.guests()
	return names
}

func (h *Host) guests() (seats []*Seat, names []string) {
	for _, s := range h.seats {
		if !s.owner {
			seats, names = append(seats, s), append(names, h.game.Seat(s.number).Name)
		}
	}
	return seats, names
}

// Kick removes the guest of a name from every seat that they have, and keeps their key out for as long as the game is shared.
func (h *Host) Kick(name string) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	seats, names := h.guests()
	chosen, err := command.Choose("guest", name, names)
	if err != nil {
		return err
	}
	key := seats[chosen].player.key
	h.party.kicked = append(h.party.kicked, key)
	for _, seat := range seats {
		if seat.player.key == key {
			seat.dismiss(ErrKicked)
		}
	}
	return nil
}

// Listing is what a lobby shows of a shared game.
type Listing struct {
	Mode, Level string
	// Players are the names of the people in it, from the first to come.
	Players []string
}

// Listing describes a shared game.
func (h *Host) Listing() Listing {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.game == nil {
		return Listing{}
	}
	listing := Listing{Mode: h.game.Options().Mode, Level: h.game.Level().Name}
	for _, s := range h.seats {
		listing.Players = append(listing.Players, h.game.Seat(s.number).Name)
	}
	return listing
}

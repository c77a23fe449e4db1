package host

import (
	"errors"
	"time"

	"ttyrant/components"
	"ttyrant/world/scene"
)

// spectateEvery keeps spectating from being a way to dodge, or to fill the recording with snapshots.
const spectateEvery = 10 * time.Second

// watch is how a player who is out of the fight follows it.
type watch struct {
	// spectating is set for one who has chosen to, and whose body has left the game.
	spectating bool
	// seat is where the search for somebody to watch begins, and fellAt the last tick at which the player was seen alive.
	seat   int
	fellAt components.Ticks
}

// Spectating reports whether the player has left the fight to watch it.
func (s *Seat) Spectating() bool { return s.watch.spectating }

// Spectate takes the player out of play to watch the others, or puts them back.
func (s *Seat) Spectate() error {
	h := s.host
	h.mu.Lock()
	defer h.mu.Unlock()
	switch {
	case h.game == nil || !h.game.Shared():
		return errAlone
	case s.watch.spectating:
		h.game.Return(s.number)
	case time.Since(s.steppedOut) < spectateEvery:
		return errors.New("you have only just come back: wait a moment")
	default:
		s.steppedOut = time.Now()
		h.game.Leave(s.number)
	}
	s.watch.spectating = !s.watch.spectating
	return nil
}

// WatchNext turns a player who is watching another to the one after.
func (s *Seat) WatchNext() { s.watch.seat++ }

// lookThroughOthers replaces the scene of a spectator, or of one who has lain a while in co-op, with another player's.
func (s *Seat) lookThroughOthers(into *scene.Scene) {
	match := &into.HUD.Match
	if !match.Shared {
		return
	}
	own := match.Viewer()
	s.watch.spectating = own.Absent
	if own.Health > 0 || into.Tick < s.watch.fellAt {
		s.watch.fellAt = into.Tick
	}
	if !own.Absent && (match.Versus || into.Tick < s.watch.fellAt+fallTicks) {
		return
	}
	for step := range match.Players {
		seat := (s.watch.seat + step) % len(match.Players)
		if other := &match.Players[seat]; !other.Absent && (match.Versus || other.Health > 0) {
			s.watch.seat = seat
			s.host.game.Render(seat, into)
			match.Players[s.number].Watcher = true
			return
		}
	}
}

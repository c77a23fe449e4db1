package host

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"ttyrant/game"
)

// renameEvery bounds how often a player's name changes, as each change puts a snapshot in the recording.
const renameEvery = 3 * time.Second

// SetName says what the player wants to be called. It must be plain text.
func (s *Seat) SetName(name string) {
	s.host.mu.Lock()
	defer s.host.mu.Unlock()
	s.player.name = name
}

// rename gives the game the names that have been changed.
func (h *Host) rename() {
	for _, s := range h.seats {
		if s.player.name != s.player.named && h.party.now.Sub(s.player.renamedAt) >= renameEvery {
			old := h.game.Seat(s.number).Name
			s.player.renamedAt = h.party.now
			s.applyName(h.game)
			h.announce(old + " is now " + h.game.Seat(s.number).Name)
		}
	}
}

// applyName numbers a player who has no name, or that of another.
func (s *Seat) applyName(g *game.Game) {
	taken := func(name string) bool {
		for number := range g.Seats() {
			if other := g.Seat(number); number != s.number && !other.Absent && strings.EqualFold(other.Name, name) {
				return true
			}
		}
		return false
	}
	name := s.player.name
	for number := s.number + 1; name == "" || taken(name); number++ {
		name = fmt.Sprint(cmp.Or(s.player.name, "Player"), " ", number)
	}
	s.player.named = s.player.name
	if name != g.Seat(s.number).Name {
		g.Rename(s.number, name)
	}
}

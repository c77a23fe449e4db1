package match

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// feed holds the latest deaths of players, oldest first.
type feed struct {
	ecs.Helper
	entries []feedEntry
}

type feedEntry struct {
	scene.Frag
	until c.Ticks
}

// killFeed notes each player's death in a shared game, for every seat to see.
type killFeed struct {
	kind   ecs.Read[c.Kind]
	player ecs.Read[c.Player]
	deaths ecs.Receive[event.Death]
	clock  *c.Clock
	rules  *rules.Rules
	setup  *shared.Setup
	feed   *feed
}

// Update implements ecs.System.
func (s *killFeed) Update() {
	const most, shownFor = 4, 6 * c.TicksPerSecond
	if !s.setup.Shared {
		return
	}
	for _, death := range s.deaths.All() {
		victim := s.player.Of(death.Victim)
		if victim == nil {
			continue
		}
		frag := scene.Frag{Victim: int(victim.Seat), Killer: scene.NoSeat}
		if killer := s.player.Of(death.Owner); killer != nil {
			frag.Killer = int(killer.Seat)
		} else if kind := s.kind.Of(death.Owner); kind != nil {
			frag.Monster = s.rules.Monsters[kind.Monster].Name
		}
		s.feed.entries = append(s.feed.entries, feedEntry{frag, s.clock.After(shownFor)})
	}
	for len(s.feed.entries) > most || len(s.feed.entries) > 0 && !s.clock.Before(s.feed.entries[0].until) {
		s.feed.entries = slices.Delete(s.feed.entries, 0, 1)
	}
}

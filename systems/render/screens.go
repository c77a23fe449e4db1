package render

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
)

// Screens keeps what each seat's screen remembers and a component cannot hold.
type Screens struct {
	ecs.Helper
	player  ecs.Read[c.Player]
	terrain *grid.Terrain

	bySeat []*screen
}

type screen struct {
	// seen says which tiles are on the map.
	seen    []bool
	line    messageLine
	reading reading
	compass shared.Compass
	// repeatsUntil is the moment until which a use is taken for a held key's repeat.
	repeatsUntil c.Ticks
	// killer names what last killed the player.
	killer string
}

func (s *Screens) of(player ecs.Entity) *screen {
	seat := int(s.player.Of(player).Seat)
	for len(s.bySeat) <= seat {
		s.bySeat = append(s.bySeat, &screen{seen: make([]bool, len(s.terrain.Cells)), line: messageLine{queued: map[string]bool{}}})
	}
	return s.bySeat[seat]
}

// Seen returns which tiles are on a player's map. The caller may change it.
func (s *Screens) Seen(player ecs.Entity) []bool { return s.of(player).seen }

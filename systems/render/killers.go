package render

import (
	"strings"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// Killers names what has killed a player, for their screen and for the feed that all see.
type Killers struct {
	kind    ecs.Read[c.Kind]
	player  ecs.Read[c.Player]
	shot    ecs.Read[c.Shot]
	deaths  ecs.Receive[event.Death]
	rules   *rules.Rules
	terrain *grid.Terrain
	feed    *Feed
	screens *Screens
}

// Update implements ecs.System.
func (s *Killers) Update() {
	for _, death := range s.deaths.All() {
		if death.Kind.Player == 0 {
			continue
		}
		frag := s.fragOf(&death.Hit)
		s.feed.add(frag)
		s.screens.of(death.Victim).killer = s.name(frag, &death.Hit)
	}
}

// fragOf returns the player or the monster behind a fatal hit.
func (s *Killers) fragOf(hit *event.Hit) scene.Frag {
	frag := scene.Frag{Victim: int(s.player.Of(hit.Victim).Seat), Killer: scene.NoSeat}
	player, shot, owner := s.player.Of(hit.Owner), s.shot.Of(hit.Shot), s.kind.Of(hit.Owner)
	switch {
	case player != nil:
		frag.Killer = int(player.Seat)
	case shot != nil && shot.Kin != 0: // a missile can outlive its monster
		frag.Monster = s.rules.Monsters[shot.Kin].Name
	case owner != nil:
		frag.Monster = s.rules.Monsters[owner.Monster].Name
	}
	return frag
}

// name words a death for its victim. It returns "" if nothing in the level dealt it.
func (s *Killers) name(frag scene.Frag, hit *event.Hit) string {
	shot, floor := s.shot.Of(hit.Shot), s.terrain.At(hit.At.Tile())
	switch {
	case shot != nil && shot.Wild:
		return "An explosion"
	case frag.Monster != "":
		return frag.Monster
	case frag.Killer == frag.Victim:
		return "Your own weapon"
	case frag.Killer != scene.NoSeat:
		return "Another player"
	case floor.Hazard > 0 && floor.Floor != 0:
		return "The " + strings.ReplaceAll(s.rules.Textures[floor.Floor].ID, "_", " ")
	}
	return ""
}

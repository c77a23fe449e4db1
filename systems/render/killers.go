package render

import (
	"strings"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// Killers names what has killed a player, for their screen.
type Killers struct {
	kind    ecs.Read[c.Kind]
	shot    ecs.Read[c.Shot]
	wounds  ecs.Receive[event.Wound]
	rules   *rules.Rules
	terrain *grid.Terrain
	screens *Screens
}

// Update implements ecs.System.
func (s *Killers) Update() {
	for _, wound := range s.wounds.All() {
		if wound.Killed && wound.Kind.Player != 0 {
			s.screens.of(wound.Victim).killer = s.name(&wound.Hit)
		}
	}
}

// name returns what dealt a hit, or "" if nothing in the level did.
func (s *Killers) name(hit *event.Hit) string {
	shot, owner := s.shot.Of(hit.Shot), s.kind.Of(hit.Owner)
	floor := s.terrain.At(hit.At.X.Floor(), hit.At.Y.Floor())
	switch {
	case shot != nil && shot.Wild:
		return "An explosion"
	case shot != nil && shot.Kin != 0: // a missile can outlive its monster
		return s.rules.Monsters[shot.Kin].Name
	case hit.Owner == hit.Victim:
		return "Your own weapon"
	case owner != nil && owner.Monster != 0:
		return s.rules.Monsters[owner.Monster].Name
	case owner != nil && owner.Player != 0:
		return "Another player"
	case floor.Hazard > 0 && floor.Floor != 0:
		return "The " + strings.ReplaceAll(s.rules.Textures[floor.Floor].ID, "_", " ")
	}
	return ""
}

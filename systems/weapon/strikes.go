package weapon

import (
	c "ttyrant/components"
	"ttyrant/ecs"
)

// Strikes has each shot remember the bodies that it has just struck, and removes the pages that no shot needs.
type Strikes struct {
	commands ecs.Commands
	pages    ecs.Filter[c.StrikePage]
	shots    ecs.Filter[c.Shot]
	page     ecs.Read[c.StrikePage]
	shot     ecs.Read[c.Shot]
	striker  *striker

	needed map[ecs.Entity]bool
}

// Init implements ecs.Initializer.
func (s *Strikes) Init() { s.needed = map[ecs.Entity]bool{} }

// Update implements ecs.System.
func (s *Strikes) Update() {
	s.striker.rememberSince(0)
	if s.pages.Count() == 0 {
		return
	}
	clear(s.needed)
	for q := s.shots.Query(); q.Next(); {
		for e := s.shot.At(q).Earlier; s.page.Of(e) != nil && !s.needed[e]; e = s.page.Of(e).Earlier {
			s.needed[e] = true
		}
	}
	for q := s.pages.Query(); q.Next(); {
		if !s.needed[q.Entity()] {
			s.commands.Despawn(q.Entity())
		}
	}
}

package systems

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
)

// mostHitsATick stops further shots from looking for victims, so that no mod can bring the game to a halt.
const mostHitsATick = 16384

// strikes has each shot remember the bodies that it has just struck, and removes the pages that no shot needs.
type strikes struct {
	*World
	pages  ecs.Filter
	needed map[ecs.Entity]bool
}

func newStrikes(w *World) strikes { return strikes{w, w.Filter(w.StrikePage), map[ecs.Entity]bool{}} }

func (s strikes) Update() {
	s.remember(s.Hits.All())
	if s.pages.Count() == 0 {
		return
	}
	clear(s.needed)
	for q := s.Shots.Query(); q.Next(); {
		for page := s.Shot.At(q).Earlier; s.StrikePage.Of(page) != nil && !s.needed[page]; page = s.StrikePage.Of(page).Earlier {
			s.needed[page] = true
		}
	}
	for q := s.pages.Query(); q.Next(); {
		if !s.needed[q.Entity()] {
			s.Despawn(q.Entity())
		}
	}
}

func (w *World) remember(hits []Hit) {
	for _, hit := range hits {
		shot := w.Shot.Of(hit.Shot)
		if shot == nil {
			continue
		}
		if w.Alive(shot.Struck[len(shot.Struck)-1]) {
			*w.StrikePage.In(w.Spawn(w.prefabs.page)) = c.StrikePage{Struck: shot.Struck, Earlier: shot.Earlier}
			page := w.Flush()
			shot = w.Shot.Of(hit.Shot)
			shot.Earlier = page
			clear(shot.Struck[:])
		}
		copy(shot.Struck[1:], shot.Struck[:])
		shot.Struck[0] = hit.Victim
		shot.Chosen = shot.Chosen && hit.Victim != shot.Target
	}
}

func (w *World) hasStruck(source *c.Source, e ecs.Entity) bool {
	switch {
	case source.Chosen && e == source.Target:
		return false
	case slices.Contains(source.Struck[:], e):
		return true
	case source.Earlier.IsZero():
		return false
	}
	if w.pagedFrom != source.Earlier {
		w.pagedFrom = source.Earlier
		clear(w.paged)
		for page := source.Earlier; w.StrikePage.Of(page) != nil && !w.paged[page]; page = w.StrikePage.Of(page).Earlier {
			w.paged[page] = true // a damaged save could hold a loop
			for _, body := range w.StrikePage.Of(page).Struck {
				w.paged[body] = true
			}
		}
	}
	return w.paged[e]
}

func (w *World) hitsSpent() bool { return len(w.Hits.All()) >= mostHitsATick }

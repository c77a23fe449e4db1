package systems

import (
	"cmp"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// summon places the monsters and pickups that ended shots and deaths leave behind.
type summon struct {
	*World
	shots ecs.Filter
	due   []summoning
}

type summoning struct {
	c.Summon
	at fixed.Vec
}

func newSummon(w *World) *summon { return &summon{World: w, shots: w.Filter(w.Shot, w.Summon)} }

func (s *summon) Update() {
	// Monsters that leave their own kind behind could otherwise fill the memory with corpses.
	const mostCorpses = 512
	s.due = s.due[:0]
	for q := s.shots.Query(); q.Next(); {
		if s.Shot.At(q).Ended {
			s.due = append(s.due, summoning{*s.Summon.At(q), s.Position.At(q).Vec})
		}
	}
	for _, death := range s.Deaths.All() {
		if left := cmp.Or(s.Rules.Monsters[death.Kind.Monster].Summon, s.Rules.Props[death.Kind.Prop].Summon); left != nil {
			s.due = append(s.due, summoning{*left, death.At})
		}
	}
	for _, one := range s.due {
		if one.Monster != 0 && (s.Corpses.Count() < mostCorpses || s.census(&s.Corpses, c.Kind{Monster: one.Monster}) < mostCorpses) {
			s.bring(c.Kind{Monster: one.Monster}, &s.Monsters, one)
		}
		if one.Pickup != 0 {
			s.bring(c.Kind{Pickup: one.Pickup}, &s.Items, one)
		}
	}
}

// bring places as many of one kind as there is room for among the others.
func (s *summon) bring(kind c.Kind, among *ecs.Filter, one summoning) {
	const radius = fixed.One / 4
	centre := s.Terrain.PushOut(one.at, radius)
	count := min(one.Count, one.Most-s.census(among, kind))
	if count <= 0 || s.Terrain.Under(centre, grid.Solid) {
		return
	}
	for range count {
		at, _ := s.Terrain.Slide(centre, s.Clock.Rand.Angle().Unit().Scale(fixed.Half), radius)
		if kind.Monster != 0 {
			s.spawnMonster(kind.Monster, at, c.Origin{}, true)
		} else {
			s.spawnAt(itself, kind, at)
		}
	}
	if kind.Monster != 0 {
		s.countMonsters(count)
	}
	s.Arrivals.Push(Arrival{centre})
	s.Flush() // so that the next census counts them
}

func (s *summon) census(among *ecs.Filter, kind c.Kind) (count int32) {
	for q := among.Query(); q.Next(); {
		if *s.Kind.At(q) == kind {
			count++
		}
	}
	return count
}

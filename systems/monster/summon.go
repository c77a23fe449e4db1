package monster

import (
	"cmp"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
)

// Summon places the monsters and pickups that ended shots and deaths leave behind.
type Summon struct {
	commands   ecs.Commands
	shots      ecs.Filter2[c.Shot, c.Summon]
	corpses    ecs.Filter[c.Corpse]
	items      ecs.Filter[c.Item]
	monsters   ecs.Filter[c.Brain]
	kind       ecs.Read[c.Kind]
	position   ecs.Read[c.Position]
	shot       ecs.Read[c.Shot]
	summon     ecs.Read[c.Summon]
	allegiance ecs.Write[c.Allegiance]
	deaths     ecs.Receive[event.Death]
	notices    ecs.Send[event.Notice]
	clock      *c.Clock
	terrain    *grid.Terrain
	delayer    *shared.Delayer
	prefabs    *shared.Prefabs
	spawner    *shared.Spawner

	due []summoning
	// present and dead count the monsters and items, and the corpses, by kind.
	present, dead map[c.Kind]int32
}

// Init implements ecs.Initializer.
func (s *Summon) Init() {
	s.present = map[c.Kind]int32{}
	s.dead = map[c.Kind]int32{}
}

type summoning struct {
	c.Summon
	at fixed.Vec
	// team is that of the shot's owner, or of the killer.
	team c.Team
}

// Update implements ecs.System.
func (s *Summon) Update() {
	s.due = s.due[:0]
	for q := s.shots.Query(); q.Next(); {
		if s.shot.At(q).Ended {
			s.due = append(s.due, summoning{*s.summon.At(q), s.position.At(q).Vec, s.shot.At(q).Team})
		}
	}
	for _, death := range s.deaths.All() {
		if summon := s.summon.For(s.prefabs.Of(death.Kind)); summon != nil {
			killer := cmp.Or(s.allegiance.Of(death.Owner), &c.Allegiance{})
			s.due = append(s.due, summoning{*summon, death.At, killer.Team})
		}
	}
	if len(s.due) == 0 {
		return
	}
	clear(s.present)
	clear(s.dead)
	s.count(s.monsters.Query(), s.present)
	s.count(s.items.Query(), s.present)
	s.count(s.corpses.Query(), s.dead)
	// mostCorpses keeps monsters that leave their own kind behind from filling the memory.
	const mostCorpses = 512
	for _, due := range s.due {
		if monster := (c.Kind{Monster: due.Monster}); due.Monster != 0 && s.dead[monster] < mostCorpses {
			s.bring(monster, due)
		}
		if due.Pickup != 0 {
			s.bring(c.Kind{Pickup: due.Pickup}, due)
		}
	}
}

// bring places as many of one kind as there is room for.
func (s *Summon) bring(kind c.Kind, due summoning) {
	const radius = fixed.One / 4
	centre := s.terrain.PushOut(due.at, radius)
	count := min(due.Count, due.Most-s.present[kind])
	if count <= 0 || s.terrain.Under(centre, grid.Solid) {
		return
	}
	for range count {
		at, _ := s.terrain.Slide(centre, s.clock.Rand.Angle().Unit().Scale(fixed.Half), radius)
		if kind.Monster != 0 {
			s.placeMonster(&due, at)
		} else {
			s.spawner.At(s.prefabs.Item(kind), at)
		}
	}
	s.notices.Push(event.Notice{Kind: event.Appeared, At: centre})
	s.present[kind] += count
}

func (s *Summon) placeMonster(due *summoning, at fixed.Vec) {
	ally := due.Ally && due.team >= c.PlayerTeam
	// An ally is no kill, just as one that has already died once is none.
	monster := s.spawner.Monster(due.Monster, at, c.Origin{Risen: ally}, true)
	if ally {
		s.allegiance.In(monster).Team = due.team
	} else {
		s.spawner.CountMonsters(1)
	}
	if due.Lasts > 0 {
		s.delayer.Book(c.DelayedHit{Victim: s.commands.Flush(), At: s.clock.After(due.Lasts), Fatal: true})
	}
}

func (s *Summon) count(q *ecs.Query, counts map[c.Kind]int32) {
	for q.Next() {
		counts[*s.kind.At(q)]++
	}
}

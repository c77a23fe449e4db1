package maze

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
)

// catching settles each meeting: a scared monster is eaten, and any other strikes.
type catching struct {
	flee     ecs.Read[Flee]
	position ecs.Read[c.Position]
	touch    ecs.Read[c.Touch]
	hunt     ecs.Write[Hunt]
	score    ecs.Write[c.Score]
	met      ecs.Receive[meeting]
	events   ecs.Send[Event]
	hits     ecs.Send[event.Hit]
	clock    *c.Clock
	round    *Round
	scorer   *scorer
}

// Update implements ecs.System.
func (s *catching) Update() {
	if s.round.Phase != Running {
		return
	}
	for _, m := range s.met.All() {
		hunt, flee, touch := s.hunt.Of(m.monster), s.flee.Of(m.monster), s.touch.Of(m.monster)
		switch {
		case hunt.State == Returning:
		case hunt.Scared && flee != nil:
			s.eat(m, hunt, flee)
		case touch != nil && !s.clock.Frozen:
			at := s.position.Of(m.player).Vec
			s.hits.Push(event.Hit{Victim: m.player, Owner: m.monster, Damage: c.Damage{Amount: touch.Amount}, At: at, Way: event.Undirected})
		}
	}
}

func (s *catching) eat(m meeting, hunt *Hunt, flee *Flee) {
	// The doubling stops here, short of what a score can hold.
	const longestChain = 10
	hunt.State = Returning
	hunt.Scared = false
	s.clock.HitStop = max(s.clock.HitStop, flee.Freeze)
	s.events.Push(Event{Kind: MonsterEaten, Who: m.monster})
	if score := s.score.Of(m.player); score != nil {
		s.scorer.award(m.player, flee.Points<<min(max(score.Chain, 0), longestChain), s.position.Of(m.monster).Vec, true)
		score.Chain++
	}
}

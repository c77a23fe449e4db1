package combat

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// Touch lets a monster that is aware or attacking hurt a player who is next to it, and an ally hurt its target.
type Touch struct {
	allegiance ecs.Read[c.Allegiance]
	body       ecs.Read[c.Body]
	position   ecs.Read[c.Position]
	touch      ecs.Read[c.Touch]
	brain      ecs.Write[c.Brain]
	thoughts   ecs.Receive[event.Thought]
	hits       ecs.Send[event.Hit]
	clock      *c.Clock
	crowd      *grid.Crowd
	rules      *rules.Rules
	terrain    *grid.Terrain
	heights    *shared.Heights
	players    *shared.Players

	// longestReach is that of any monster.
	longestReach fixed.Num
}

// Init implements ecs.Initializer.
func (s *Touch) Init() {
	s.longestReach = fixed.One
	for i := range s.rules.Monsters {
		if touch := s.rules.Monsters[i].Touch; touch != nil {
			s.longestReach = max(s.longestReach, touch.Range)
		}
	}
}

// Update implements ecs.System.
func (s *Touch) Update() {
	if s.clock.Frozen {
		return
	}
	for player := range s.players.Living {
		at := s.position.Of(player).Vec
		for other := range s.crowd.Near(at, s.longestReach+shared.LongestStep) {
			if s.touch.Of(other.Entity) != nil && s.allegiance.Of(other.Entity).WithMonsters() {
				s.bite(other.Entity, player)
			}
		}
	}
	// Monsters have no immunity after a hit, so an ally rests between bites instead.
	thoughts := s.thoughts.All()
	for i := range thoughts {
		thought := &thoughts[i]
		if !thought.Ally || s.touch.Of(thought.Monster) == nil {
			continue
		}
		brain := s.brain.Of(thought.Monster)
		if s.clock.Before(brain.RestUntil) {
			continue
		}
		bitten := s.bite(thought.Monster, thought.Target)
		if bitten {
			brain.RestUntil = s.clock.After(c.TicksPerSecond)
		}
	}
}

// bite hurts a victim that is in reach of a monster that is fighting, and reports whether it did.
func (s *Touch) bite(monster, victim ecs.Entity) bool {
	// Bodies so wide that their centres cannot come within range still touch when they meet.
	const contact = fixed.One / 50
	if state := s.brain.Of(monster).State; state != c.Aware && state != c.Attacking {
		return false
	}
	touch, from, at := s.touch.Of(monster), s.position.Of(monster).Vec, s.position.Of(victim).Vec
	reach := max(touch.Range, s.body.Of(monster).Radius+s.body.Of(victim).Radius+contact)
	if !from.Within(at, reach) || !s.meets(monster, victim) {
		return false
	}
	s.hits.Push(event.Hit{Victim: victim, Owner: monster, Damage: c.Damage{Amount: touch.Amount}, At: at, Along: at.Sub(from).Angle()})
	return true
}

// meets reports whether two bodies are abreast, with nothing between them.
func (s *Touch) meets(monster, victim ecs.Entity) bool {
	return s.heights.Abreast(monster, victim) && s.terrain.Sees(s.heights.Eye(monster), s.heights.Eye(victim))
}

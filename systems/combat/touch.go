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

// Touch lets a monster that is aware or attacking hurt a player who is next to it.
type Touch struct {
	body     ecs.Read[c.Body]
	brain    ecs.Read[c.Brain]
	position ecs.Read[c.Position]
	touch    ecs.Read[c.Touch]
	hits     ecs.Send[event.Hit]
	clock    *c.Clock
	crowd    *grid.Crowd
	rules    *rules.Rules
	terrain  *grid.Terrain
	players  *shared.Players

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
	// Bodies so wide that their centres cannot come within range still touch when they meet.
	const contact = fixed.One / 50
	if s.clock.Frozen {
		return
	}
	for player := range s.players.Living {
		at, radius := s.position.Of(player).Vec, s.body.Of(player).Radius
		for other := range s.crowd.Near(at, s.longestReach+shared.LongestStep) {
			touch := s.touch.Of(other.Entity)
			if touch == nil {
				continue
			}
			from, state := s.position.Of(other.Entity).Vec, s.brain.Of(other.Entity).State
			reach := max(touch.Range, radius+other.Radius+contact)
			if (state == c.Aware || state == c.Attacking) && from.Within(at, reach) && s.terrain.Clear(from, at) {
				s.hits.Push(event.Hit{Victim: player, Owner: other.Entity, Damage: c.Damage{Amount: touch.Amount}, At: at, Along: at.Sub(from).Angle()})
			}
		}
	}
}

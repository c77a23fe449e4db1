package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs/fixed"
)

// touch lets a monster that is aware or attacking hurt a player who is next to it.
type touch struct {
	*World
	// reach is the longest touch of any monster.
	reach fixed.Num
}

func newTouch(w *World) touch {
	s := touch{w, fixed.One}
	for i := range w.Rules.Monsters {
		if touch := w.Rules.Monsters[i].Touch; touch != nil {
			s.reach = max(s.reach, touch.Range)
		}
	}
	return s
}

func (s touch) Update() {
	// Bodies so wide that their centres cannot come within range still touch when they meet.
	const contact = fixed.One / 50
	if s.Clock.Frozen {
		return
	}
	for player := range s.livingPlayers {
		at, radius := s.Position.Of(player).Vec, s.Body.Of(player).Radius
		for other := range s.Crowd.Near(at, s.reach+longestStep) {
			touch := s.Touch.Of(other.Entity)
			if touch == nil {
				continue
			}
			from, state := s.Position.Of(other.Entity).Vec, s.Brain.Of(other.Entity).State
			reach := max(touch.Range, radius+other.Radius+contact)
			if (state == c.Aware || state == c.Attacking) && from.Within(at, reach) && s.Terrain.Clear(from, at) {
				s.Hits.Push(Hit{Victim: player, Owner: other.Entity, Damage: c.Damage{Amount: touch.Amount}, At: at, Along: at.Sub(from).Angle()})
			}
		}
	}
}

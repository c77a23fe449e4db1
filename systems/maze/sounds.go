package maze

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/world/rules"
)

// sounds gives each of a round's events its sound.
type sounds struct {
	sound  ecs.Read[c.Sound]
	events ecs.Receive[Event]
	sounds ecs.Send[event.Sound]
	tuning *rules.Tuning
}

// Update implements ecs.System.
func (s *sounds) Update() {
	for _, happened := range s.events.All() {
		cues := &planOf(s.tuning).Cues
		switch happened.Kind {
		case LifeBegan:
			s.sounds.Push(event.Sound{ID: cues.Ready})
		case RoundCleared:
			s.sounds.Push(event.Sound{ID: cues.Cleared})
		case BonusAppeared:
			s.sounds.Push(event.Sound{ID: cues.Bonus})
		case LifeEarned:
			s.sounds.Push(event.Sound{ID: cues.ExtraLife, Source: happened.Who, Private: true})
		case MonsterEaten:
			if own := s.sound.Of(happened.Who); own != nil {
				s.sounds.Push(event.Sound{ID: own.Death})
			}
		}
	}
}

package combat

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
)

// Pain rolls whether each painful hit makes its victim flinch. It peeks at the hits before splash, which never does.
type Pain struct {
	brain    ecs.Read[c.Brain]
	chase    ecs.Read[c.Chase]
	pain     ecs.Read[c.Pain]
	hits     ecs.Peek[event.Hit]
	clock    *c.Clock
	defences *shared.Defences
	minds    *shared.Minds
}

// Update implements ecs.System.
func (s *Pain) Update() {
	for _, hit := range s.hits.All() {
		pain := s.pain.Of(hit.Victim)
		if !hit.Damage.Pain || pain == nil || s.chase.Of(hit.Victim) == nil || s.defences.Stops(&hit) {
			continue
		}
		// A flinch never cuts a longer stun short.
		brain := s.brain.Of(hit.Victim)
		stunnedLonger := brain.State == c.InPain && brain.Next >= s.clock.After(pain.Duration)
		if s.clock.Rand.Chance(pain.Chance) && !stunnedLonger {
			s.minds.Halt(hit.Victim, c.InPain, pain.Duration)
		}
	}
}

package shared

import (
	c "ttyrant/components"
	"ttyrant/ecs"
)

// Statuses finds the statuses on a body by name.
type Statuses struct {
	ecs.Helper
	afflictions ecs.Filter[c.Affliction]
	status      ecs.Read[c.Status]
	affliction  ecs.Read[c.Affliction]
	clock       *c.Clock

	named map[namedStatus]running
}

type namedStatus struct {
	body ecs.Entity
	name c.Word
}

type running struct {
	affliction ecs.Entity
	stacks     int32
}

// Init implements ecs.Initializer.
func (s *Statuses) Init() { s.named = map[namedStatus]running{} }

// Reindex looks the statuses up again. Those on a body that has just died are still found until the next call.
func (s *Statuses) Reindex() {
	clear(s.named)
	for q := s.afflictions.Query(); q.Next(); {
		affliction, name := s.affliction.At(q), s.status.At(q).Label
		if name != 0 && !affliction.Spent && s.clock.Before(affliction.Until) {
			s.named[namedStatus{affliction.Target, name}] = running{q.Entity(), 1 + affliction.Renewals}
		}
	}
}

// Stacks returns how many stacks of a status a body has.
func (s *Statuses) Stacks(body ecs.Entity, name c.Word) int32 {
	return s.named[namedStatus{body, name}].stacks
}

// Remove takes a status out of the index, and returns its affliction for the caller to end.
func (s *Statuses) Remove(body ecs.Entity, name c.Word) ecs.Entity {
	key := namedStatus{body, name}
	affliction := s.named[key].affliction
	delete(s.named, key)
	return affliction
}

package maze

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/systems/plugin"
	"ttyrant/systems/shared"
	"ttyrant/world/rules"
)

// rounds starts play after the pause before a life, and wins the level after the last pellet.
type rounds struct {
	events  ecs.Send[Event]
	clock   *c.Clock
	round   *Round
	tuning  *rules.Tuning
	pellets *pellets
}

// Declare implements plugin.Declarer.
func (*rounds) Declare(d *plugin.Declarations) {
	plugin.Key[RoundPlan](d, "round", rules.TuningTable)
	plugin.Key[Pellet](d, "pellet", rules.PickupTable)
	plugin.Needs[Pellet, c.Collectible](d)
	plugin.Check(d, func(pickup *rules.Pickup) error {
		pickup.MustBeCollected = rules.Extra[Pellet](pickup.Extras) != nil
		return nil
	})
}

// Update implements ecs.System.
func (s *rounds) Update() {
	round := s.round
	if eaten := s.pellets.eaten(); eaten > 0 {
		round.Eaten += eaten
		if round.Phase != Cleared && s.pellets.left() == 0 {
			round.Phase = Cleared
			round.Until = s.clock.After(planOf(s.tuning).Cleared)
			s.events.Push(Event{Kind: RoundCleared})
		}
	}
	switch {
	case round.Phase == Ready && s.clock.Now == 1:
		s.events.Push(Event{Kind: LifeBegan})
	case s.clock.Before(round.Until):
	case round.Phase == Ready:
		round.Phase = Running
	case round.Phase == Cleared:
		s.clock.Outcome = c.Won
	}
}

// pellets counts the pickups that must all be taken.
type pellets struct {
	ecs.Helper
	all     ecs.Filter[Pellet]
	pellet  ecs.Read[Pellet]
	pickups ecs.Receive[event.Pickup]
	prefabs *shared.Prefabs
}

func (p *pellets) left() int { return p.all.Count() }

// eaten returns the number taken in this tick.
func (p *pellets) eaten() (count int32) {
	for _, pickup := range p.pickups.All() {
		if pickup.Collected && p.pellet.For(p.prefabs.Item(pickup.Kind)) != nil {
			count++
		}
	}
	return count
}

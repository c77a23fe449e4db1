package maze

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/systems/plugin"
	"ttyrant/systems/shared"
	"ttyrant/world/rules"
)

// fleeing scares the chasers when a pickup says so, and ends the scare.
type fleeing struct {
	chasers ecs.Filter2[Flee, Hunt]
	scare   ecs.Read[Scare]
	course  ecs.Write[Course]
	hunt    ecs.Write[Hunt]
	score   ecs.Write[c.Score]
	pickups ecs.Receive[event.Pickup]
	clock   *c.Clock
	round   *Round
	prefabs *shared.Prefabs
}

// Declare implements plugin.Declarer.
func (*fleeing) Declare(d *plugin.Declarations) {
	plugin.Key[Flee](d, "flee", rules.MonsterTable)
	plugin.Key[Scare](d, "scare", rules.PickupTable)
	plugin.Needs[Scare, c.Collectible](d)
}

// Update implements ecs.System.
func (s *fleeing) Update() {
	if s.round.Number == 0 {
		return
	}
	justScared := false
	for _, pickup := range s.pickups.All() {
		scare := s.scare.For(s.prefabs.Item(pickup.Kind))
		if !pickup.Collected || scare == nil {
			continue
		}
		lasts := max(int64(scare.Lasts)-int64(scare.Loss)*s.round.past(), int64(min(scare.Least, scare.Lasts)))
		s.round.ScaredFrom = s.clock.Now
		s.round.ScaredUntil = s.clock.After(c.Ticks(lasts))
		s.score.Of(pickup.Player).Chain = 0
		justScared = true
	}
	for q := s.chasers.Query(); q.Next(); {
		hunt := s.hunt.At(q)
		if justScared && hunt.State != Returning {
			hunt.Scared = true
			turnBack(s.course.At(q), hunt)
		}
		hunt.Scared = hunt.Scared && s.clock.Before(s.round.ScaredUntil)
	}
}

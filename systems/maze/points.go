package maze

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/plugin"
	"ttyrant/systems/shared"
	"ttyrant/world/rules"
)

// scoring scores each pickup. All but a pellet's points are shown where they were won.
type scoring struct {
	pellet  ecs.Read[Pellet]
	points  ecs.Read[Points]
	pickups ecs.Receive[event.Pickup]
	prefabs *shared.Prefabs
	scorer  *scorer
}

// Declare implements plugin.Declarer.
func (*scoring) Declare(d *plugin.Declarations) {
	plugin.Key[Points](d, "points", rules.PickupTable)
	plugin.Needs[Points, c.Collectible](d)
}

// Update implements ecs.System.
func (s *scoring) Update() {
	for _, pickup := range s.pickups.All() {
		item := s.prefabs.Item(pickup.Kind)
		if points := s.points.For(item); pickup.Collected && points != nil {
			s.scorer.award(pickup.Player, points.Amount, pickup.At, s.pellet.For(item) == nil)
		}
	}
}

// scorer adds to players' scores, which may earn lives.
type scorer struct {
	ecs.Helper
	lives  ecs.Read[Lives]
	score  ecs.Write[c.Score]
	events ecs.Send[Event]
	clock  *c.Clock
}

func (s *scorer) award(player ecs.Entity, amount int32, at fixed.Vec, shown bool) {
	const mostPoints, mostLives = 999_999_999, 99
	const shownFor = c.TicksPerSecond * 3 / 4
	score, lives := s.score.Of(player), s.lives.Of(player)
	was := score.Points
	score.Points = min(was+amount, mostPoints)
	if shown {
		score.Prize = amount
		score.PrizeAt = at
		score.PrizeUntil = s.clock.After(shownFor)
	}
	if lives == nil || lives.Every == 0 {
		return
	}
	if earned := score.Points/lives.Every - was/lives.Every; earned > 0 {
		score.Lives = min(score.Lives+earned, mostLives)
		s.events.Push(Event{Kind: LifeEarned, Who: player})
	}
}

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

// losing takes a life from each player who dies. After a pause those who have another begin again, or the game is lost.
type losing struct {
	holders ecs.Filter[Lives]
	lives   ecs.Read[Lives]
	life    ecs.Write[c.Life]
	score   ecs.Write[c.Score]
	deaths  ecs.Receive[event.Death]
	clock   *c.Clock
	round   *Round
	lineUp  *lineUp
	pellets *pellets
	players *shared.Players
}

// Declare implements plugin.Declarer.
func (*losing) Declare(d *plugin.Declarations) {
	plugin.Key[Lives](d, "lives", rules.PlayerTable)
	plugin.Needs[Lives, c.Score](d)
	plugin.Needs[Lives, c.Revivable](d)
}

// Update implements ecs.System.
func (s *losing) Update() {
	round := s.round
	for _, death := range s.deaths.All() {
		if lives := s.lives.Of(death.Victim); lives != nil {
			s.score.Of(death.Victim).Lives--
			round.Phase = Caught
			round.Until = s.clock.After(lives.Pause)
		}
	}
	if round.Phase != Caught || s.clock.Before(round.Until) {
		return
	}
	for q := s.holders.Query(); q.Next(); {
		if life := s.life.At(q); !life.Alive() && s.score.At(q).Lives > 0 {
			life.Health = life.Full
			life.ImmuneUntil = 0
		}
	}
	survivor, _ := s.players.Nearest(fixed.Vec{})
	switch {
	case survivor.IsZero():
		s.clock.Outcome = c.Dead
	case round.Eaten > 0 && s.pellets.left() == 0:
		round.Phase = Cleared
	default:
		s.lineUp.reset()
	}
}

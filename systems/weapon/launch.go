package weapon

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
)

// Launch turns each weapon that fired into shot entities.
type Launch struct {
	shots    ecs.Filter[c.Shot]
	intent   ecs.Read[c.Intent]
	kind     ecs.Read[c.Kind]
	position ecs.Read[c.Position]
	player   ecs.Write[c.Player]
	shot     ecs.Write[c.Shot]
	tally    ecs.Write[c.Tally]
	fired    ecs.Receive[event.Fire]
	aim      *shared.Aim
	launcher *launcher
}

// Update implements ecs.System.
func (s *Launch) Update() {
	s.launcher.renewBudget(s.shots.Count())
	for _, fire := range s.fired.All() {
		var lag uint8
		if tally := s.tally.Of(fire.Owner); tally != nil {
			lag = min(s.intent.Of(fire.Owner).Lag, c.MostLag)
			tally.Shots++
			s.player.Of(fire.Owner).Credited &^= c.CreditBit(tally.Shots)
		}
		shot := s.aim.ShotFrom(fire.Owner)
		shot.Lag = lag
		if player := s.player.Of(fire.Owner); player != nil {
			shot.Weapon = player.Holding
		}
		s.launcher.launch(fire.Shot, shot, s.position.Of(fire.Owner).Vec)
	}
}

// Restore implements plugin.Restorer. It ends each shot that has lost what made it last,
// and gives a team to each that was saved without one.
func (s *Launch) Restore() error {
	for q := s.shots.Query(); q.Next(); {
		shot := s.shot.At(q)
		if s.launcher.instant(s.kind.At(q).Shot) {
			shot.Ended = true
		}
		switch {
		case shot.Team != c.NoTeam || shot.Wild:
		case shot.ByPlayer:
			shot.Team = c.PlayerTeam
		default:
			shot.Team = c.MonsterTeam
		}
	}
	return nil
}

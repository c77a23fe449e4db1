package player

import (
	c "ttyrant/components"
	"ttyrant/ecs"
)

// Timers keeps each player's time, ends streaks, and fades health that is above the maximum.
type Timers struct {
	players  ecs.Filter[c.Player]
	recovery ecs.Read[c.Recovery]
	life     ecs.Write[c.Life]
	player   ecs.Write[c.Player]
	tally    ecs.Write[c.Tally]
	clock    *c.Clock
}

// Update implements ecs.System.
func (s *Timers) Update() {
	for q := s.players.Query(); q.Next(); {
		player, life := s.player.At(q), s.life.At(q)
		if !life.Alive() {
			continue
		}
		s.tally.At(q).Time = s.clock.Tick
		if !s.clock.Before(player.StreakUntil) {
			player.Streak = 0
		}
		if life.Health > life.Full && !s.clock.Before(player.FadeAt) {
			life.Health--
			player.FadeAt = s.clock.After(s.recovery.At(q).Fade)
		}
	}
}

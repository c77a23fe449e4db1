package combat

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/world/rules"
)

// Tally keeps each player's record: accuracy, damage taken, kills and streaks.
type Tally struct {
	players ecs.Filter[c.Tally]
	origin  ecs.Read[c.Origin]
	shot    ecs.Read[c.Shot]
	player  ecs.Write[c.Player]
	tally   ecs.Write[c.Tally]
	deaths  ecs.Receive[event.Death]
	wounds  ecs.Receive[event.Wound]
	clock   *c.Clock
	tuning  *rules.Tuning
}

// Update implements ecs.System.
func (s *Tally) Update() {
	for _, wound := range s.wounds.All() {
		if tally := s.tally.Of(wound.Victim); tally != nil && wound.Damage.Amount > 0 {
			tally.Blows++
			tally.DamageTaken += wound.Dealt
		}
		s.creditHit(&wound)
	}
	for _, death := range s.deaths.All() {
		if death.Kind.Monster == 0 || s.origin.Of(death.Victim).Risen {
			continue
		}
		for q := s.players.Query(); q.Next(); {
			s.tally.At(q).Kills++
		}
		if player := s.player.Of(death.Owner); player != nil {
			player.Streak++
			player.StreakUntil = s.clock.After(s.tuning.Streak)
			tally := s.tally.Of(death.Owner)
			tally.OwnKills++
			tally.BestStreak = max(tally.BestStreak, player.Streak)
		}
	}
}

// creditHit counts a shot as a hit once, however many bodies it and its children strike.
func (s *Tally) creditHit(wound *event.Wound) {
	shot, player := s.shot.Of(wound.Shot), s.player.Of(wound.Owner)
	if shot == nil || player == nil || shot.Wild || wound.Friendly {
		return
	}
	tally := s.tally.Of(wound.Owner)
	if tally.Shots-shot.Number < c.CreditedShots && player.Credited&c.CreditBit(shot.Number) == 0 {
		player.Credited |= c.CreditBit(shot.Number)
		tally.Hits++
	}
}

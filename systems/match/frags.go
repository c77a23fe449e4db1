package match

import (
	"cmp"
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// frags counts players' deaths and their kills of each other, and ends a deathmatch at a limit.
type frags struct {
	allegiance ecs.Read[c.Allegiance]
	tally      ecs.Write[c.Tally]
	deaths     ecs.Receive[event.Death]
	notices    ecs.Send[event.Notice]
	clock      *c.Clock
	mode       *scene.Mode
	standings  *standings
}

// Update implements ecs.System.
func (s *frags) Update() {
	for _, death := range s.deaths.All() {
		if victim := s.tally.Of(death.Victim); victim != nil {
			victim.Deaths++
			s.credit(&death, victim)
		}
	}
	if s.mode.Versus && s.clock.Outcome == c.Playing && s.standings.over() {
		s.clock.Outcome = c.Won
		s.notices.Push(event.Notice{Kind: event.LevelWon})
	}
}

// credit gives a frag for an enemy. Killing a friend, or dying by nobody's hand, costs one.
func (s *frags) credit(death *event.Death, victim *c.Tally) {
	killer := s.tally.Of(death.Owner)
	switch {
	case !s.mode.Versus:
	case killer == nil:
		victim.Frags--
	case s.allegiance.Of(death.Owner).Team == s.allegiance.Of(death.Victim).Team:
		killer.Frags--
	default:
		killer.Frags++
	}
}

// standings says how a deathmatch stands.
type standings struct {
	ecs.Helper
	allegiance ecs.Read[c.Allegiance]
	tally      ecs.Read[c.Tally]
	clock      *c.Clock
	setup      *shared.Setup
	tuning     *rules.Tuning
	players    *shared.Players

	plan *Deathmatch `ecs:"own"`
}

// Init implements ecs.Initializer.
func (s *standings) Init() { s.plan = deathmatchOf(s.tuning) }

func (s *standings) timeLeft() c.Ticks {
	return max(cmp.Or(s.setup.TimeLimit, s.plan.TimeLimit)-s.clock.Now, 0)
}

// fragLimit returns the score at which a side wins: for teams, that of one player times a team's size.
func (s *standings) fragLimit() int32 {
	limit := cmp.Or(s.setup.FragLimit, s.plan.FragLimit)
	if !s.setup.Teams {
		return limit
	}
	return limit * max(s.players.Present()/teams, 1)
}

// scores returns each side's frags. Without teams, a side is a seat.
func (s *standings) scores() (bySide [c.MostSeats]int32) {
	for _, player := range s.players.All() {
		if side := s.allegiance.Of(player).Team - firstTeam; side < c.MostSeats {
			bySide[side] += s.tally.Of(player).Frags
		}
	}
	return bySide
}

func (s *standings) over() bool {
	scores := s.scores()
	return s.timeLeft() == 0 || slices.Max(scores[:]) >= s.fragLimit()
}

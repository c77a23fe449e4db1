package game

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/systems"
)

// Totals sums up a run, for all its players.
type Totals struct {
	// Time, Deaths and Damage include the attempts that were given up.
	Time           c.Ticks
	Deaths, Damage int32
	// Kills is of Monsters, and Secrets of AllSecrets.
	Kills, Monsters     int32
	Secrets, AllSecrets int32
	// Levels counts the levels that are summed up, secret ones aside. A run that began late in its campaign,
	// or in a release that kept no totals, has fewer than it has passed.
	Levels int
	// Ranks has the rank of each level in turn, except in a campaign that repeats.
	Ranks []string `json:",omitempty"`
}

// Totals sums up the run, with the present level as far as it has come.
func (g *Game) Totals() Totals {
	totals := g.run.Totals
	totals.addCost(g.sim)
	first := g.sim.Tally(0)
	totals.Kills += first.Kills
	totals.Monsters += first.Monsters
	totals.AllSecrets += first.AllSecrets
	for seat := range g.Seats() {
		totals.Secrets += g.sim.Tally(seat).Secrets
	}
	if !g.InSecretLevel() {
		totals.Levels++
	}
	if campaign := g.Campaign(); campaign == nil || !campaign.Repeat {
		totals.Ranks = append(slices.Clip(totals.Ranks), g.Result(0).Rank)
	}
	return totals
}

// addCost adds what an attempt at a level has cost, won or not.
func (t *Totals) addCost(attempt *systems.Sim) {
	t.Time += attempt.Clock().Tick
	for seat := range attempt.Seats() {
		t.Deaths += attempt.Tally(seat).Deaths
		t.Damage += attempt.Tally(seat).DamageTaken
	}
}

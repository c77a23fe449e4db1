package game

import (
	c "ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/world/rules"
)

// Result is how well a level was played.
type Result struct {
	Tally c.Tally
	// Accuracy runs from 0 to 1.
	Accuracy fixed.Num
	Rank     string
	Par      c.Ticks
}

// Result grades a seat's play of the level so far.
func (g *Game) Result(seat int) Result {
	tally := g.sim.Tally(seat)
	return Result{tally, accuracy(tally), Rank(&g.Tuning().Rank, tally), g.Level().Par}
}

// Rank returns the grade that a tally earns.
func Rank(rank *rules.Rank, tally c.Tally) string {
	// The slack lets a score that is on a threshold on paper reach it in fixed point.
	const slack = 2
	score := rank.Accuracy.Mul(accuracy(tally)) + (fixed.One - rank.Accuracy).Mul(share(tally.Secrets, tally.AllSecrets))
	for _, grade := range rank.Grades {
		if score+slack >= grade.From {
			return grade.Name
		}
	}
	return ""
}

// accuracy is 0 until a shot is fired, or running past everything would earn the best rank.
func accuracy(tally c.Tally) fixed.Num { return share(tally.Hits, max(tally.Shots, 1)) }

// share returns part/whole. Nothing was missed where there was nothing to miss.
func share(part, whole int32) fixed.Num {
	if whole <= 0 {
		return fixed.One
	}
	return fixed.Ratio(int(part), int(whole))
}

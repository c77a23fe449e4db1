package game

import c "ttyrant/components"

// RoundStatus is the part of a Status that only a game with a score has.
type RoundStatus struct {
	Number  int32  `json:"number"`
	Phase   string `json:"phase"`
	Score   int32  `json:"score"`
	Lives   int32  `json:"lives"`
	Pellets int    `json:"pellets"`
}

// InLanes reports whether the player moves in lanes, as in a maze chase.
func (g *Game) InLanes() bool { return g.sim.Course.Of(g.sim.Players[seat]) != nil }

// Score returns the player's points: 0 in a game that keeps none.
func (g *Game) Score() int32 {
	if score := g.sim.Score.Of(g.sim.Players[seat]); score != nil {
		return score.Points
	}
	return 0
}

func (g *Game) roundStatus() *RoundStatus {
	round, score := g.sim.Round, g.sim.Score.Of(g.sim.Players[seat])
	if score == nil {
		return nil
	}
	return &RoundStatus{round.Number, round.Phase.Choices()[round.Phase], score.Points, score.Lives, g.sim.Pellets.Count()}
}

// huntState names what a monster in a lane is doing.
func (g *Game) huntState(hunt *c.Hunt) string {
	switch {
	case hunt.Scared:
		return "scared"
	case hunt.State != c.Roaming:
		return hunt.State.Choices()[hunt.State]
	case g.sim.Round.Scattering:
		return "scattering"
	}
	return "chasing"
}

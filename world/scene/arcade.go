package scene

import (
	c "ttyrant/components"
	"ttyrant/ecs/fixed"
)

// Arcade is the facts about a game that is played in lanes. Round is 0 in any other.
type Arcade struct {
	Round, Score, Lives int32
	Phase               c.Phase
	// Over is set once the last life is gone.
	Over bool
	// Pellets is the number left.
	Pellets int32
	// Scare is how much is left of a scare, from 1 down to 0.
	Scare fixed.Num
	// Prize is a score that has just been won at PrizeAt, or 0.
	Prize   int32
	PrizeAt fixed.Vec
	// Color is the viewer's own.
	Color c.Color
}

// On reports whether the game is played in lanes.
func (a *Arcade) On() bool { return a.Round > 0 }

// Banner returns the words that the phase calls for, or "".
func (a *Arcade) Banner() string {
	switch {
	case a.Over:
		return "GAME OVER"
	case a.Phase == c.Ready:
		return "GET READY"
	case a.Phase == c.Cleared:
		return "ALL CLEAR"
	}
	return ""
}

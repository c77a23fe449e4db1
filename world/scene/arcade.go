package scene

import (
	c "ttyrant/components"
	"ttyrant/ecs/fixed"
)

// Arcade is the facts about a game that is played for a score. Round is 0 in any other.
type Arcade struct {
	Round, Score, Lives int32
	// Banner is the words to show across the view, if any.
	Banner string
	// Cleared is set in the pause after a round is won.
	Cleared bool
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

// On reports whether the game is played for a score.
func (a *Arcade) On() bool { return a.Round > 0 }

// Mode is how a level wants to be shown and ended. The zero Mode is the shooter's; a plug-in may ask for another.
type Mode struct {
	// Arcade is seen from above at first, goes from level to level by itself, and is played for a score.
	Arcade bool
	// Versus is a deathmatch, whose end shows the scores and then goes on to the next arena.
	Versus bool
	// Controls and Advice replace the shooter's in the help.
	Controls []Control
	Advice   string
}

// Control is a row of the help: what a player does, and the commands that do it.
type Control struct {
	Title    string
	Commands []string
}

package maze

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/plugin"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// scattering times the round's spells, and in every other one sends the chasers to their corners.
// They turn right round at each change, which is the player's only sign of it.
type scattering struct {
	chasers ecs.Filter2[Scatter, Hunt]
	scatter ecs.Read[Scatter]
	course  ecs.Write[Course]
	hunt    ecs.Write[Hunt]
	clock   *c.Clock
	round   *Round
	terrain *grid.Terrain
	tuning  *rules.Tuning
}

// Declare implements plugin.Declarer.
func (*scattering) Declare(d *plugin.Declarations) {
	plugin.Key[Scatter](d, "scatter", rules.MonsterTable)
}

// Update implements ecs.System.
func (s *scattering) Update() {
	round := s.round
	if round.Number == 0 {
		return
	}
	if round.Phase == Running && !s.clock.Before(round.ScaredUntil) {
		round.Spent++
	}
	was := round.Scattering
	round.Scattering = isScatterSpell(planOf(s.tuning).Spells, round.Spent)
	for q := s.chasers.Query(); q.Next(); {
		if round.Scattering {
			s.hunt.At(q).Target = s.scatter.At(q).Corner.on(s.terrain.Level)
		}
		if round.Scattering != was {
			turnBack(s.course.At(q), s.hunt.At(q))
		}
	}
}

func isScatterSpell(spells []c.Ticks, spent c.Ticks) bool {
	spell := 0
	for ; spell < len(spells) && spent >= spells[spell]; spell++ {
		spent -= spells[spell]
	}
	return len(spells) > 0 && spell%2 == 0
}

// on returns where the corner is on a level.
func (corner Corner) on(level *grid.Level) fixed.Vec {
	return fixed.Vec{X: fixed.Int(level.Width * int(corner%2)), Y: fixed.Int(level.Height * int(corner/2))}
}

// turnBack reverses a chaser that is out of the pen.
func turnBack(course *Course, hunt *Hunt) {
	if hunt.State == Roaming && course.Heading != c.NoHeading {
		course.Heading = grid.Reverse(course.Heading)
		course.Wanted = c.NoHeading
		course.Chosen = 0
	}
}

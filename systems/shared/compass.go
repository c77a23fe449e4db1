package shared

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
	"ttyrant/world/scene"
)

// Compass remembers a [Guide]'s answer for a moment. Whoever asks needs one of
// their own, or drawing a frame would change what a pilot is told. The zero Compass is ready.
type Compass struct {
	// Route has the ways from where the player was when the Guide last thought.
	Route *grid.Route
	Objective

	path    grid.Path
	staleAt c.Ticks
	// wanted holds the signals that would still open a way.
	wanted map[c.Word]bool
	exits  []fixed.Vec
	// tripwires holds the tiles that send each signal, and surroundings those on and beside each mover.
	tripwires    map[c.Word][]fixed.Vec
	surroundings [][]fixed.Vec
}

// Objective is a goal, and what is to be done there.
type Objective struct {
	scene.Goal
	// Quarry is the monster or prop to destroy, and Switch the one to throw.
	Quarry ecs.Entity
	Switch *grid.Switch

	rank rank
}

// rank orders the sorts of objective, best first.
type rank uint8

const (
	byExit rank = iota
	byKey
	byFight
	bySwitch
	byTripwire
	byLongShot
	byWaiting
	// The rest are last resorts: signals that have no known use.
	byAnyFight
	byAnySwitch
	byAnyTripwire
)

// Expire has the Guide think again when it is next asked.
func (k *Compass) Expire() { k.staleAt = 0 }

// Forget makes the next answer owe nothing to earlier questions. A rule must call it before it asks, since a save holds no Compass.
func (k *Compass) Forget() {
	k.Expire()
	if k.Route != nil {
		k.Route.Refresh()
	}
}

// LeadsOn reports whether its objective is known to bring the level's end nearer.
func (k *Compass) LeadsOn() bool { return k.Kind != scene.NoGoal && k.rank <= byWaiting }

func (k *Compass) chart(level *grid.Level) {
	k.wanted, k.tripwires = map[c.Word]bool{}, map[c.Word][]fixed.Vec{}
	k.surroundings = make([][]fixed.Vec, len(level.Movers))
	for index, cell := range level.Cells {
		tile, centre := &level.Tiles[cell], level.Centre(index)
		if tile.Exit {
			k.exits = append(k.exits, centre)
		} else if tile.Send != 0 {
			k.tripwires[tile.Send] = append(k.tripwires[tile.Send], centre)
		}
		if tile.Mover == 0 || tile.Shape == grid.Wall || tile.Hazard > 0 {
			continue
		}
		for _, near := range [...]int{index, index + 1, index - 1, index + level.Width, index - level.Width} {
			if level.Tiles[level.Cells[near]].Shape == grid.Open {
				k.surroundings[tile.Mover-1] = append(k.surroundings[tile.Mover-1], level.Centre(near))
			}
		}
	}
	// A secret exit is for the player to find, unless there is no other.
	secret := func(at fixed.Vec) bool { return level.At(at.Tile()).ExitTo != 0 }
	usual := slices.DeleteFunc(slices.Clone(k.exits), secret)
	if len(usual) > 0 || level.ExitOn != 0 {
		k.exits = usual
	}
}

// offer takes an objective that can be reached, if it is better than the one held.
func (k *Compass) offer(objective Objective) {
	if k.Route.Cost(objective.At) != grid.Unreached && (k.Kind == scene.NoGoal || k.better(&objective)) {
		k.Objective = objective
	}
}

// better puts a way that does no harm first, so that an exit across lava waits for the switch that bridges it.
func (k *Compass) better(objective *Objective) bool {
	offered, held := objective.At, k.At
	switch {
	case (objective.rank > byWaiting) != (k.rank > byWaiting):
		return objective.rank < k.rank
	case k.Route.Harms(offered) != k.Route.Harms(held):
		return k.Route.Harms(offered) < k.Route.Harms(held)
	case objective.rank != k.rank:
		return objective.rank < k.rank
	}
	return k.Route.Cost(offered) < k.Route.Cost(held)
}

// beats reports whether what it holds is better than any objective of a rank could be.
func (k *Compass) beats(other rank) bool {
	return k.Kind != scene.NoGoal && k.rank < other && k.Route.Harms(k.At) == 0
}

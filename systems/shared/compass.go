package shared

import (
	"math"
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
	"ttyrant/world/scene"
)

// Compass remembers a [Guide]'s answer for a moment. Whoever asks needs one of
// their own, or drawing a frame would change what a pilot is told. The zero Compass is ready.
type Compass struct {
	// terrain is barred only where this player cannot pass.
	terrain            *grid.Terrain
	fromPlayer, toGoal *grid.Field
	exits              []fixed.Vec
	// tripwires holds a tile of each signal that the floor sends.
	tripwires map[c.Word]fixed.Vec

	goal    scene.Goal
	nearest int
	staleAt c.Ticks
}

func (k *Compass) chart(level *grid.Level, gait grid.Gait) {
	k.terrain = grid.NewTerrain(level)
	k.fromPlayer = grid.NewField(k.terrain, grid.Barred, LongestPath).Outward(gait)
	k.toGoal = grid.NewField(k.terrain, grid.Barred, LongestPath).Inward(gait)
	k.tripwires = map[c.Word]fixed.Vec{}
	for index, cell := range level.Cells {
		centre := level.Centre(index)
		if tile := &level.Tiles[cell]; tile.Exit {
			k.exits = append(k.exits, centre)
		} else if tile.Send != 0 {
			k.tripwires[tile.Send] = centre
		}
	}
	// A secret exit is for the player to find, unless there is no other.
	secret := func(at fixed.Vec) bool { return level.At(at.Tile()).ExitTo != 0 }
	usual := slices.DeleteFunc(slices.Clone(k.exits), secret)
	if len(usual) > 0 || level.ExitOn != 0 {
		k.exits = usual
	}
}

func (k *Compass) reset(player fixed.Vec) {
	k.fromPlayer.Aim(player)
	k.goal = scene.Goal{}
	k.nearest = math.MaxInt
}

// offer takes a goal if it can be reached and is nearer than the one held, unless that is of another sort.
func (k *Compass) offer(goal scene.Goal) {
	if k.goal.Kind != scene.NoGoal && k.goal.Kind != goal.Kind || !k.terrain.Inside(goal.At) {
		return
	}
	if steps, ok := k.fromPlayer.Distance(goal.At); ok && steps < k.nearest {
		k.goal, k.nearest = goal, steps
	}
}

// waypoint returns the farthest of the next few tiles on the way that can be walked to in a line.
func (k *Compass) waypoint(from fixed.Vec) fixed.Vec {
	const lookAhead = 8
	k.toGoal.Aim(k.goal.At)
	point := fixed.Centre(from.Tile())
	for step := range lookAhead {
		if k.terrain.At(point.Tile()).Teleport != 0 {
			break
		}
		way := k.toGoal.Toward(point)
		if way.IsZero() {
			return k.goal.At
		}
		next := fixed.Centre(point.Add(way).Tile())
		if step > 0 && k.terrain.Cast(from, next, grid.Barred|grid.Ledge).Blocked {
			break
		}
		point = next
	}
	return point
}

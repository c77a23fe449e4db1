package systems

import (
	"math"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
	"ttyrant/world/scene"
)

// Compass works out what a player must reach next, and the way there. It holds an answer for a
// moment, so whoever asks needs one of their own.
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

// NewCompass returns a compass for a level.
func NewCompass(level *grid.Level) *Compass {
	terrain := grid.NewTerrain(level)
	k := &Compass{
		terrain: terrain, tripwires: map[c.Word]fixed.Vec{},
		fromPlayer: grid.NewField(terrain, grid.Barred, longestPath), toGoal: grid.NewField(terrain, grid.Barred, longestPath),
	}
	for index, cell := range level.Cells {
		if tile := &level.Tiles[cell]; tile.Exit {
			k.exits = append(k.exits, fixed.Centre(index%level.Width, index/level.Width))
		} else if tile.Send != 0 {
			k.tripwires[tile.Send] = fixed.Centre(index%level.Width, index/level.Width)
		}
	}
	return k
}

// Goal returns what a seat must reach next, and which way to walk.
func (w *World) Goal(k *Compass, seat int) scene.Goal {
	const rethinkEvery = 20
	player := w.Players[seat]
	at := w.Position.Of(player).Vec
	if !w.before(k.staleAt) {
		k.staleAt = w.after(rethinkEvery)
		w.chooseGoal(k, player)
	}
	goal := k.goal
	if goal.Kind != scene.NoGoal {
		goal.Bearing = k.waypoint(at).Sub(at).Angle() - w.Facing.Of(player).Angle
	}
	return goal
}

// chooseGoal takes the nearest reachable goal of the first sort that has one.
func (w *World) chooseGoal(k *Compass, player ecs.Entity) {
	keys := &w.Player.Of(player).Keys
	for i, plan := range w.Terrain.Doors {
		k.terrain.Set(plan.X, plan.Y, grid.Barred, !w.OpensFor(i, keys))
	}
	k.fromPlayer.Aim(w.Position.Of(player).Vec)
	k.goal, k.nearest = scene.Goal{}, math.MaxInt

	for _, exit := range k.exits {
		k.offer(scene.Goal{Kind: scene.ExitGoal, At: exit})
	}
	for q := w.Items.Query(); q.Next(); {
		if id := w.Kind.At(q).Pickup; w.Key.At(q) != nil && !keys.Has(id) {
			k.offer(scene.Goal{Kind: scene.KeyGoal, Key: w.keyMark(id), At: w.Position.At(q).Vec})
		}
	}
	if k.goal.Kind != scene.NoGoal || w.Terrain.Waves != nil {
		return
	}
	for q := w.Monsters.Query(); q.Next(); {
		if w.Origin.At(q).Group != 0 || w.Signal.At(q) != nil && !w.Shielded(q.Entity()) {
			k.offer(scene.Goal{Kind: scene.FightGoal, At: w.Position.At(q).Vec})
		}
	}
	for i, plan := range w.Terrain.Switches {
		if !w.before(w.Switch.Of(w.Switches[i]).OnUntil) {
			for _, side := range [...][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
				k.offer(scene.Goal{Kind: scene.SwitchGoal, At: fixed.Centre(plan.X+side[0], plan.Y+side[1])})
			}
		}
	}
	for q := w.Tripwires.Query(); q.Next(); {
		if at, ok := k.tripwires[w.Tripwire.At(q).Signal]; ok {
			k.offer(scene.Goal{Kind: scene.PlaceGoal, At: at})
		}
	}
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
		way := k.toGoal.Toward(point)
		if way.IsZero() {
			return k.goal.At
		}
		next := fixed.Centre(point.Add(way).Tile())
		if step > 0 && k.terrain.Cast(from, next, grid.Barred).Blocked {
			break
		}
		point = next
	}
	return point
}

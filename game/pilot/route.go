package pilot

import (
	"math"
	"slices"

	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// What a tile costs to enter, in steps.
const (
	hazardCost  = 24
	clutterCost = 40
	// waitCost is that of a lift, a pad or a cut corner.
	waitCost  = 3
	unreached = math.MaxInt32
	// farthest bounds the search.
	farthest = 1500
)

// route finds the cheapest walk from the pilot to every tile. Unlike the
// monsters' fields it weighs tiles, so it crosses lava only where it must.
type route struct {
	level *grid.Level
	// cost and from hold each tile's cost from the start, and the tile before it.
	cost, from []int32
	// shut marks the doors that the pilot cannot open.
	shut []bool
	// queues holds the tiles to visit, by their cost modulo its length.
	queues [clutterCost + 1][]int32
	// path runs from the errand back toward the start.
	path []int32
}

func newRoute(level *grid.Level) *route {
	tiles := len(level.Cells)
	return &route{level: level, cost: make([]int32, tiles), from: make([]int32, tiles), shut: make([]bool, tiles)}
}

func (r *route) tile(at fixed.Vec) int32 { return int32(r.level.Index(at.Tile())) }

func (r *route) centre(tile int32) fixed.Vec { return r.level.Centre(int(tile)) }

func (r *route) hazard(at fixed.Vec) bool { return r.level.At(at.Tile()).Hazard > 0 }

// search is Dijkstra's, with a bucket for each cost.
func (r *route) search(terrain *grid.Terrain, start fixed.Vec, gait grid.Gait) {
	for i := range r.cost {
		r.cost[i] = unreached
	}
	for i := range r.queues {
		r.queues[i] = r.queues[i][:0]
	}
	first, width := r.tile(start), int32(r.level.Width)
	r.cost[first], r.queues[0] = 0, append(r.queues[0], first)
	for cost, waiting := int32(0), 1; waiting > 0 && cost < farthest; cost++ {
		queue := &r.queues[int(cost)%len(r.queues)]
		for _, tile := range *queue {
			nexts := []int32{tile + 1, tile - 1, tile + width, tile - width}
			arrival, teleports := terrain.Arrival(int(tile))
			if teleports {
				nexts = append(nexts[:0], int32(arrival))
			}
			for _, next := range nexts {
				if r.cost[next] <= cost+1 || !teleports && !terrain.Crosses(int(tile), int(next), gait) {
					continue
				}
				if step := r.stepCost(terrain, next); step > 0 && cost+step < r.cost[next] {
					r.cost[next], r.from[next] = cost+step, tile
					later := &r.queues[int(cost+step)%len(r.queues)]
					*later = append(*later, next)
					waiting++
				}
			}
		}
		waiting -= len(*queue)
		*queue = (*queue)[:0]
	}
}

// stepCost returns 0 for a tile that cannot be entered.
func (r *route) stepCost(terrain *grid.Terrain, index int32) int32 {
	switch tile := &r.level.Tiles[r.level.Cells[index]]; {
	case tile.Shape == grid.Wall || tile.Shape == grid.Grate || r.shut[index]:
		return 0
	case terrain.Under(r.centre(index), grid.Cluttered):
		return clutterCost
	case tile.Hazard > 0:
		return hazardCost
	case tile.Mover != 0 || tile.Launch > 0 || tile.Cut != grid.NoCut:
		return waitCost
	}
	return 1
}

// trace keeps the path to a place that the last search reached, or none.
func (r *route) trace(to fixed.Vec) {
	r.path = r.path[:0]
	for tile := r.tile(to); r.cost[tile] != unreached && r.cost[tile] > 0; tile = r.from[tile] {
		r.path = append(r.path, tile)
	}
}

// way returns the direction to the farthest point on the path that is an easy straight walk away.
func (r *route) way(terrain *grid.Terrain, at, end fixed.Vec) fixed.Vec {
	const lookAhead, arrived = 10, fixed.One / 5
	if here := slices.Index(r.path, r.tile(at)); here >= 0 {
		r.path = r.path[:here]
	}
	if len(r.path) == 0 {
		if at.Within(end, arrived) || !at.Within(end, 2*fixed.One) {
			return fixed.Vec{}
		}
		return end.Sub(at).Unit()
	}
	last := len(r.path) - 1
	for next := max(last-lookAhead, 0); next < last; next++ {
		if r.easy(terrain, at, r.centre(r.path[next])) {
			r.path = r.path[:next+1]
			break
		}
	}
	return r.centre(r.path[len(r.path)-1]).Sub(at).Unit()
}

// easy reports whether a body's width along a line is free of walls, ledges, props and hazards.
func (r *route) easy(terrain *grid.Terrain, from, to fixed.Vec) bool {
	const stride, halfWidth = fixed.One / 3, fixed.One / 3
	ahead := to.Sub(from).Unit()
	side := ahead.Right().Scale(halfWidth)
	for gone := stride; gone < to.Sub(from).Len(); gone += stride {
		middle := from.Add(ahead.Scale(gone))
		for _, point := range [...]fixed.Vec{middle.Add(side), middle.Sub(side)} {
			if r.stepCost(terrain, r.tile(point)) != 1 || terrain.Under(point, grid.Ledge) {
				return false
			}
		}
	}
	return true
}

package grid

import (
	"math"
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs/fixed"
)

// Unreached is the cost of a tile to which there is no way.
const Unreached = math.MaxInt32

// What a tile costs to enter, in steps.
const (
	plainCost = 1
	// brinkCost is that of a tile beside a drop or a hazard, so that a route keeps to the middle of a bridge.
	brinkCost = 2
	// trickyCost is that of a lift, a pad or a cut corner.
	trickyCost  = 3
	crusherCost = 8
	clutterCost = 40
	harmCost    = 200
	// oneWayCost is added for a drop, a pad, a leap or a teleporter, after which the way back may be long.
	oneWayCost = 12
	// scaldCost is added for a way out of a hazard that must be waited for.
	scaldCost = 50
)

// Walker is all about a player that decides their routes.
type Walker struct {
	Body           c.Body
	Speed, Gravity fixed.Num
}

// Route finds a player's best way from one place to every tile. Unlike a [Field] it weighs
// tiles, so it crosses lava only where it must, and it knows where a launch pad can throw them.
type Route struct {
	terrain *Terrain
	walker  Walker
	// entry is each tile's cost with the movers in these services, or 0 for one that cannot be entered.
	entry    []uint8
	services []Service
	// landings are the tiles that can be reached from each launch pad met so far.
	landings map[int32][]int32
	// shut marks the doors that do not open, and lasting the props that nothing removes.
	shut, lasting []bool

	ways    []way
	reached []int32
	// buckets hold the last of the visits to make at each cost, modulo their number, from 1.
	buckets [256]int32
	visits  []visit
}

// visit is a tile in a bucket's list.
type visit struct{ tile, next int32 }

// way is the best way to one tile.
type way struct {
	cost, from int32
	// harms counts the hazards and lasting props on it.
	harms int32
}

// NewRoute returns a route that has reached nothing yet.
func NewRoute(t *Terrain, walker Walker) *Route {
	tiles := len(t.Cells)
	r := &Route{
		terrain: t, walker: walker, entry: make([]uint8, tiles), services: make([]Service, len(t.Movers)),
		shut: make([]bool, tiles), lasting: make([]bool, tiles), ways: make([]way, tiles), landings: map[int32][]int32{},
		reached: make([]int32, 0, tiles), visits: make([]visit, 0, tiles),
	}
	for tile := range r.ways {
		r.ways[tile].cost = Unreached
		r.entry[tile] = r.costOf(tile)
	}
	r.Refresh()
	return r
}

// SetShut says whether a door keeps the player out.
func (r *Route) SetShut(door *Door, shut bool) { r.shut[r.terrain.Index(door.X, door.Y)] = shut }

// SetLasting marks a prop that cannot be shot out of the way.
func (r *Route) SetLasting(at fixed.Vec) { r.lasting[r.terrain.indexOf(at)] = true }

// Cost returns the cost in steps of the way to a point on the map, or Unreached.
func (r *Route) Cost(to fixed.Vec) int32 { return r.ways[r.terrain.indexOf(to)].cost }

// Harms returns how many hazards, and props that may not let a body by, are on the way to a point that was reached.
func (r *Route) Harms(to fixed.Vec) int32 { return r.ways[r.terrain.indexOf(to)].harms }

// Reached returns the index of every tile to which there is a way, nearest first.
func (r *Route) Reached() []int32 { return r.reached }

// Perilous reports whether a point is no place to linger or to stray: it burns, crushes, throws, teleports or ends the level.
func (r *Route) Perilous(at fixed.Vec) bool {
	index := r.terrain.indexOf(at)
	tile := r.terrain.tile(index)
	return r.entry[index] >= crusherCost || tile.Launch > 0 || tile.Teleport != 0
}

// Search finds the ways from where a body stands. It is Dijkstra's, with a bucket for each cost.
// If it is given any goals, it stops once it has some way to each: Cost then says only which of them can be reached.
func (r *Route) Search(from Point, goals ...fixed.Vec) {
	if r.servicesChanged() {
		r.Refresh()
	}
	for _, visit := range r.visits {
		r.ways[visit.tile].cost = Unreached
	}
	clear(r.buckets[:])
	r.reached, r.visits = r.reached[:0], r.visits[:0]
	r.arrive(r.footing(from), way{})
	unreached := func(goal fixed.Vec) bool { return r.Cost(goal) == Unreached }
	for cost, made := int32(0), 0; made < len(r.visits); cost++ {
		if len(goals) > 0 && !slices.ContainsFunc(goals, unreached) {
			return
		}
		bucket := &r.buckets[uint8(cost)]
		for ; *bucket != 0; made++ {
			visit := r.visits[*bucket-1]
			*bucket = visit.next
			if r.ways[visit.tile].cost == cost {
				r.reached = append(r.reached, visit.tile)
				r.spread(visit.tile)
			}
		}
	}
}

func (r *Route) arrive(tile int32, by way) {
	bucket := &r.buckets[uint8(by.cost)]
	r.ways[tile], r.visits = by, append(r.visits, visit{tile, *bucket})
	*bucket = int32(len(r.visits))
}

func (r *Route) spread(tile int32) {
	t, width := r.terrain, int32(r.terrain.Width)
	// The level ends on an exit, so no way leads on from one, unless the body is still in the air above it.
	if r.entry[tile] == harmCost && t.tile(int(tile)).Exit && r.ways[tile].cost > 0 {
		return
	}
	if arrival, teleports := t.Arrival(int(tile)); teleports {
		r.try(tile, int32(arrival), oneWayCost)
		return
	}
	plain := t.flags[tile]&(Ledge|Angled) == 0
	for _, next := range [...]int32{tile + 1, tile - 1, tile + width, tile - width} {
		switch {
		case r.entry[next] == 0 || r.ways[next].cost <= r.ways[tile].cost+plainCost:
		case plain && t.flags[next]&(Ledge|Angled) == 0:
			r.try(tile, next, 0)
		case !r.crosses(int(tile), int(next)):
		case t.tile(int(tile)).Hazard > 0 && t.spans[next].Floor > t.spans[tile].Floor+StepHeight:
			r.try(tile, next, scaldCost)
		case r.crosses(int(next), int(tile)) && t.tile(int(next)).Launch <= t.tile(int(tile)).Launch:
			r.try(tile, next, 0)
		default:
			r.try(tile, next, oneWayCost)
		}
	}
	if !plain && t.tile(int(tile)).Launch > 0 {
		for _, landing := range r.landingsFrom(tile) {
			r.try(tile, landing, oneWayCost)
		}
	}
}

// try takes a step from one tile to another, if that is the best way there so far.
func (r *Route) try(from, to, extra int32) {
	entry := r.entryNow(int(to))
	next := way{cost: r.ways[from].cost + entry + extra, from: from, harms: r.ways[from].harms}
	if entry == 0 || next.cost >= r.ways[to].cost {
		return
	}
	if entry == harmCost && !r.terrain.tile(int(to)).Exit {
		next.harms++
	}
	r.arrive(to, next)
}

// entryNow is a tile's entry, with the doors and props as they are now.
func (r *Route) entryNow(tile int) int32 {
	switch flags := r.terrain.flags[tile]; {
	case flags&(NearDoor|Cluttered) == 0:
	case r.shut[tile]:
		return 0
	case flags&Cluttered != 0 && r.lasting[tile]:
		return harmCost
	case flags&Cluttered != 0:
		return max(clutterCost, int32(r.entry[tile]))
	}
	return int32(r.entry[tile])
}

// crosses is [Terrain.Crosses], but knows that a mover that will stay away never comes back the way that it has gone.
func (r *Route) crosses(from, to int) bool {
	t := r.terrain
	if !t.Crosses(from, to, GaitOf(&r.walker.Body)) {
		return false
	}
	here, there := t.tile(from), t.tile(to)
	if here.Mover == there.Mover {
		return true
	}
	_, top := r.floorsToCome(from)
	bottom, _ := r.floorsToCome(to)
	return r.walker.Body.Hover > 0 || bottom-top <= max(here.Launch, StepHeight)
}

// floorsToCome returns the lowest and the highest that a tile's floor can be counted on to be, from now on.
func (r *Route) floorsToCome(index int) (lowest, highest fixed.Num) {
	t, tile := r.terrain, r.terrain.tile(index)
	if !r.moving(tile) || !t.Movers[tile.Mover-1].Stay {
		widest, top := t.reach(tile)
		return widest.Floor, top
	}
	now, end := t.spans[index].Floor, tile.Elevation+t.Movers[tile.Mover-1].Floor
	return min(now, end), max(now, end)
}

func (r *Route) moving(tile *Tile) bool {
	return tile.Mover != 0 && r.terrain.Service(int(tile.Mover-1)) == Running
}

// footing returns the tile that holds a body up. At the edge of a drop that is not the one under its centre.
func (r *Route) footing(body Point) int32 {
	t := r.terrain
	best := t.indexOf(body.Vec)
	if t.spans[best].Floor >= body.Z-StepHeight {
		return int32(best)
	}
	radius := r.walker.Body.Radius
	for _, corner := range [...]fixed.Vec{{X: radius, Y: radius}, {X: -radius, Y: radius}, {X: radius, Y: -radius}, {X: -radius, Y: -radius}} {
		tile := t.indexOf(body.Add(corner))
		if floor := t.spans[tile].Floor; r.entry[tile] != 0 && floor > t.spans[best].Floor && floor <= body.Z {
			best = tile
		}
	}
	return int32(best)
}

func (r *Route) servicesChanged() bool {
	for mover, service := range r.services {
		if service != r.terrain.Service(mover) {
			return true
		}
	}
	return false
}

// Refresh works out all that depends on the movers again, so that the next search owes nothing to earlier ones.
func (r *Route) Refresh() {
	width := r.terrain.Width
	for mover := range r.services {
		r.services[mover] = r.terrain.Service(mover)
		for _, tile := range r.terrain.platforms[mover].tiles {
			for _, near := range [...]int{tile, tile + 1, tile - 1, tile + width, tile - width} {
				r.entry[near] = r.costOf(near)
			}
		}
	}
	clear(r.landings)
}

func (r *Route) costOf(index int) uint8 {
	switch tile := r.terrain.tile(index); {
	case tile.Shape == Wall || tile.Shape == Grate:
		return 0
	case tile.Hazard > 0 || tile.Exit:
		return harmCost
	case r.moving(tile) && r.terrain.Movers[tile.Mover-1].Crush > 0:
		return crusherCost
	case r.moving(tile) || tile.Launch > 0 || tile.Teleport != 0 || tile.Cut != NoCut:
		return trickyCost
	case r.onBrink(index):
		return brinkCost
	}
	return plainCost
}

func (r *Route) onBrink(index int) bool {
	t := r.terrain
	for _, next := range [...]int{index + 1, index - 1, index + t.Width, index - t.Width} {
		drops := t.spans[next].Floor < t.spans[index].Floor-StepHeight
		if beside := t.tile(next); beside.Shape == Open && (beside.Hazard > 0 || drops) {
			return true
		}
	}
	return false
}

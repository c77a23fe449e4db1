package grid

import (
	c "ttyrant/components"
	"ttyrant/ecs/fixed"
)

// Gait is all about a body that decides which ways it can take.
type Gait struct {
	Headroom fixed.Num
	Flies    bool
}

// GaitOf returns a body's gait. One that hovers flies.
func GaitOf(body *c.Body) Gait { return Gait{Headroom(body), body.Hover > 0} }

// Coarsen returns a gait that takes no way that the given one cannot, and is the same for many bodies, so that they share a search.
func (t *Terrain) Coarsen(gait Gait) Gait {
	const grain = fixed.One / 4
	gait.Flies = gait.Flies && !t.flat
	gait.Headroom = max((gait.Headroom+grain-1)/grain*grain, t.leastGap)
	return gait
}

// Crosses reports whether heights and cut corners let a body from a tile to one beside it, given by their indices.
// Walls, doors and props are the caller's to mind. A drop is crossed one way, and a teleporter is left only by [Terrain.Arrival].
func (t *Terrain) Crosses(from, to int, gait Gait) bool {
	return (t.flags[from]|t.flags[to])&(Ledge|Angled) == 0 || t.crossesLedge(from, to, gait)
}

func (t *Terrain) crossesLedge(from, to int, gait Gait) bool {
	here, there := t.tile(from), t.tile(to)
	if here.Teleport != 0 || t.cutOff(here.Cut, to-from) || t.cutOff(there.Cut, from-to) {
		return false
	}
	leaving, leavingTop := t.reach(here)
	entering, _ := t.reach(there)
	rise := entering.Floor - leavingTop
	if here.Mover == there.Mover {
		rise = entering.Floor - leaving.Floor
	}
	return (gait.Flies || rise <= max(here.Launch, StepHeight)) && leaving.within(entering).Gap() >= gait.Headroom
}

// cutOff reports whether a cut closes the side of its tile that a step in index leads through.
func (t *Terrain) cutOff(cut Cut, step int) bool {
	dx, dy := cut.Corner()
	return step == dx || step == dy*t.Width
}

// Arrival returns the tile that a teleporter's tile leads to.
func (t *Terrain) Arrival(tile int) (to int, teleports bool) {
	if t.flags[tile]&Ledge == 0 || t.tile(tile).Teleport == 0 {
		return 0, false
	}
	return t.indexOf(t.Arrivals[t.tile(tile).Teleport-1].At), true
}

func (t *Terrain) findTeleporters() {
	t.teleporters = map[int][]int{}
	for tile := range t.Cells {
		if to, teleports := t.Arrival(tile); teleports {
			t.teleporters[to] = append(t.teleporters[to], tile)
			t.flags[to] |= Landing
		}
	}
}

// Leaps reports whether a body that runs off one tile could get to another's floor, having fallen some way meanwhile.
func (t *Terrain) Leaps(from, to int, fall fixed.Num) bool {
	_, top := t.reach(t.tile(from))
	landing, _ := t.reach(t.tile(to))
	return landing.Floor <= top+t.tile(from).Launch+StepHeight-fall
}

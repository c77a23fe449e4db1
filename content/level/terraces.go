package level

import (
	c "ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/world/rules"
)

// A generated room's floor is one to three storeys up. Heights are in quarters of a tile, each of which is one step.
const (
	storey  = 4
	storeys = 3
)

func tiles(quarters int) fixed.Num { return fixed.Ratio(quarters, 4) }

// climb gives a passage its floors, and what it takes to get from one room's to the other's.
// The door is on the flat, before the place where the change begins.
func (g *generator) climb(k link, at func(along, aside int) point, begin, last int) {
	rise := k.to.floor - k.from.floor
	across := func(along int, visit func(point)) {
		for aside := -1; aside <= 1; aside++ {
			visit(at(along, aside))
		}
	}
	for along := begin; along <= last; along++ {
		floor := k.to.floor
		if rise == storey || rise == -storey {
			floor = k.from.floor + rise/storey*min(along-begin+1, storey)
		}
		across(along, func(p point) { g.floors[p] = floor })
	}
	switch {
	case rise == 0:
		g.endanger(at(begin, -2), func(visit func(point)) { across(begin, visit) })
	case rise == storey || rise == -storey:
	case g.random.Below(3) > 0:
		lift := g.coin(rules.Mark{Like: ";", Mover: newMover(c.Mover{Floor: tiles(2 * storey)})})
		for along := begin; along < begin+2; along++ {
			across(along, func(p point) { g.tiles[p], g.floors[p] = lift, min(k.from.floor, k.to.floor) })
		}
	default:
		across(begin, func(p point) { g.floors[p] = min(k.from.floor, k.to.floor) })
		g.tiles[at(begin, 0)] = g.coin(rules.Mark{Like: ";", Glow: padLight, Launch: tiles(2*storey + 2)})
	}
}

const (
	padLight      c.Color = 0xff4080ff
	teleportLight c.Color = 0xffb060ff
)

// newMover fills in the pace that the generator's movers share.
func newMover(m c.Mover) *c.Mover {
	m.Speed, m.Delay, m.Wait = 2*fixed.One, c.TicksPerSecond/3, 3*c.TicksPerSecond/2
	return &m
}

// endanger may give a level passage a crusher across it, a trap in its wall, or a trench with a bridge that rises.
func (g *generator) endanger(wall point, across func(visit func(point))) {
	switch g.random.Below(5) {
	case 0:
		crusher := g.coin(rules.Mark{Like: ";", Mover: newMover(c.Mover{Ceiling: -tiles(5), Loop: true, Crush: 1})})
		across(func(p point) { g.tiles[p] = crusher })
	case 1:
		if g.Trap != 0 {
			g.tiles[wall] = g.coin(rules.Mark{Like: "!", Trap: &c.Trap{Weapon: g.Trap, Every: 3 * c.TicksPerSecond}})
		}
	case 2:
		bridge := g.coin(rules.Mark{Like: ";", Mover: newMover(c.Mover{Floor: tiles(3), Stay: true})})
		across(func(p point) { g.tiles[p], g.floors[p] = bridge, g.floors[p]-3 })
	}
}

// terrace may raise the middle of a room in steps, or sink it.
func (g *generator) terrace(r *room) {
	const steps = 3
	way := g.random.Below(3) - 1
	for y := 1 - steps; y < steps; y++ {
		for x := 1 - steps; x < steps; x++ {
			g.floors[r.centre().plus(point{x, y})] += way * (steps - max(x, -x, y, -y))
		}
	}
}

// pile puts a block in each quarter of a room. Its floor is no longer free.
func (g *generator) pile(r *room, offset point, height int, symbol rune) {
	g.mirror(r, offset, symbol)
	for _, p := range r.quarters(offset) {
		g.floors[p] = r.floor + height
	}
}

// bevel cuts a room's corners at 45°, some tiles in.
func (g *generator) bevel(r *room, cut int) {
	for x := 0; x <= cut; x++ {
		g.mirror(r, point{r.half.x - x, r.half.y - cut + x}, '\\')
	}
}

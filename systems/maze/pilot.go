package maze

import (
	"cmp"
	"math"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

const unreached = math.MaxInt32

// pilot heads for the best food that it can reach before any chaser, or else for the safest place.
type pilot struct {
	hunters  ecs.Filter[Hunt]
	items    ecs.Filter[c.Item]
	course   ecs.Read[Course]
	hunt     ecs.Read[Hunt]
	pellet   ecs.Read[Pellet]
	player   ecs.Read[c.Player]
	points   ecs.Read[Points]
	position ecs.Read[c.Position]
	wrap     ecs.Read[Wrap]
	clock    *c.Clock
	round    *Round
	terrain  *grid.Terrain

	// These have a value for each tile: the steps from the nearest chaser that can do harm,
	// the steps from the pilot, what lies there is worth, and the first turn on the way there.
	fromChaser, fromPilot, worth []int32
	firstTurn                    []c.Heading
	// open lists the tiles that a search has reached.
	open []int
}

// Next implements plugin.Pilot.
func (p *pilot) Next(me ecs.Entity) (c.Intent, bool) {
	// lead is the steps by which it wants to beat a chaser to a tile.
	const lead = 2
	if p.course.Of(me) == nil {
		return c.Intent{}, false
	}
	if tiles := len(p.terrain.Cells); p.worth == nil {
		p.fromChaser, p.fromPilot, p.worth = make([]int32, tiles), make([]int32, tiles), make([]int32, tiles)
		p.firstTurn = make([]c.Heading, tiles)
	}
	at, wraps := p.position.Of(me).Vec, p.wrap.Of(me) != nil
	here := p.terrain.Index(at.Tile())
	p.appraise(me)
	p.search(p.fromChaser, wraps, func(int, int32) bool { return true })
	p.open = append(p.open[:0], here)
	p.search(p.fromPilot, wraps, func(tile int, steps int32) bool { return p.fromChaser[tile] >= steps+lead })

	toCentre := fixed.Centre(at.Tile()).Sub(at)
	if p.worth[here] > 0 && p.fromChaser[here] > lead && !toCentre.IsZero() {
		return c.Intent{Steer: grid.HeadingOf(toCentre.Angle())}, true
	}
	best, top := here, int64(math.MinInt64)
	for _, tile := range p.open[1:] {
		// Mere safety counts for less than any food.
		value := int64(min(p.fromChaser[tile], 1000)) + int64(p.fromPilot[tile]) - 1<<20
		// Food in a pocket that the chasers are closing is not worth having.
		if p.worth[tile] > 0 && p.fromChaser[tile] > p.fromPilot[tile]+lead {
			value = int64(p.worth[tile] - p.fromPilot[tile])
		}
		if value > top {
			best, top = tile, value
		}
	}
	return c.Intent{Steer: p.firstTurn[best]}, true
}

// appraise notes what is worth going for, in steps of detour, and opens the tiles of the chasers to fear.
func (p *pilot) appraise(me ecs.Entity) {
	const pellet, prize, timeToFlee = 1, 12, c.TicksPerSecond
	clear(p.worth)
	p.open = p.open[:0]
	for q := p.items.Query(); q.Next(); {
		tile := p.terrain.Index(p.position.At(q).Tile())
		switch {
		case p.pellet.At(q) != nil:
			p.worth[tile] = pellet
		case p.points.At(q) != nil:
			p.worth[tile] = prize
		}
	}
	for q := p.hunters.Query(); q.Next(); {
		hunt, tile := p.hunt.At(q), p.terrain.Index(p.position.At(q).Tile())
		switch {
		case hunt.State == Returning:
		case hunt.Scared && p.round.ScaredUntil-p.clock.Now > timeToFlee:
			p.worth[tile] = prize
		case !p.player.Of(me).God && !p.clock.Frozen:
			p.open = append(p.open, tile)
		}
	}
}

// search counts the steps from the open tiles to each that may be entered, and opens those too.
func (p *pilot) search(steps []int32, wraps bool, enters func(tile int, steps int32) bool) {
	for tile := range steps {
		steps[tile] = unreached
	}
	for _, tile := range p.open {
		steps[tile] = 0
		p.firstTurn[tile] = c.NoHeading
	}
	for i := 0; i < len(p.open); i++ {
		from := p.open[i]
		for _, way := range grid.Headings {
			x, y := p.beside(from, way, wraps)
			tile := p.terrain.Index(x, y)
			if steps[tile] != unreached || p.terrain.Is(x, y, grid.Solid) || !enters(tile, steps[from]+1) {
				continue
			}
			steps[tile] = steps[from] + 1
			p.firstTurn[tile] = cmp.Or(p.firstTurn[from], way)
			p.open = append(p.open, tile)
		}
	}
}

func (p *pilot) beside(tile int, way c.Heading, wraps bool) (x, y int) {
	x, y = tile%p.terrain.Width, tile/p.terrain.Width
	if wraps {
		return p.terrain.Next(x, y, way)
	}
	dx, dy := grid.Step(way)
	return x + dx, y + dy
}

package pilot

import (
	"math"

	c "ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// maze is the pilot's working memory in a level of lanes, a value for each tile.
type maze struct {
	// peril is the steps from the nearest chaser that can do harm, and steps those from the pilot.
	peril, steps []int32
	// first is the way out of the pilot's tile that leads to each, and worth what lies there.
	first []c.Heading
	worth []int32
	open  []int
}

// runLanes heads for the best food that it can reach before any chaser, or else for the safest place.
func (p *Pilot) runLanes() c.Intent {
	// lead is the steps by which it wants to beat a chaser to a tile.
	const lead = 2
	m, level := &p.maze, p.Terrain.Level
	if m.steps == nil {
		tiles := len(level.Cells)
		*m = maze{peril: make([]int32, tiles), steps: make([]int32, tiles), first: make([]c.Heading, tiles), worth: make([]int32, tiles)}
	}
	p.appraise()
	p.spread(m.peril, func(int, int32) bool { return true })
	here := level.Index(p.at.Tile())
	m.open = append(m.open[:0], here)
	p.spread(m.steps, func(tile int, steps int32) bool { return m.peril[tile] >= steps+lead })

	if toCentre := fixed.Centre(p.at.Tile()).Sub(p.at); m.worth[here] > 0 && m.peril[here] > lead && !toCentre.IsZero() {
		return c.Intent{Steer: grid.HeadingOf(toCentre.Angle())}
	}
	best, top := here, int64(math.MinInt64)
	for _, tile := range m.open[1:] {
		value := int64(min(m.peril[tile], 1000)) + int64(m.steps[tile]) - 1<<20
		// Food in a pocket that the chasers are closing is not worth having.
		if m.worth[tile] > 0 && m.peril[tile] > m.steps[tile]+lead {
			value = int64(m.worth[tile] - m.steps[tile])
		}
		if value > top {
			best, top = tile, value
		}
	}
	return c.Intent{Steer: m.first[best]}
}

// appraise notes what is worth going for, in steps of detour, and lists the tiles of the chasers to fear.
func (p *Pilot) appraise() {
	const pellet, prize, timeToFlee = 1, 12, c.TicksPerSecond
	m := &p.maze
	clear(m.worth)
	m.open = m.open[:0]
	for q := p.Items.Query(); q.Next(); {
		if tile := p.Terrain.Index(p.Position.At(q).Tile()); p.Pellet.At(q) != nil {
			m.worth[tile] = pellet
		} else if p.Points.At(q) != nil {
			m.worth[tile] = prize
		}
	}
	for q := p.Hunters.Query(); q.Next(); {
		switch hunt, tile := p.Hunt.At(q), p.Terrain.Index(p.Position.At(q).Tile()); {
		case hunt.State == c.Returning:
		case hunt.Scared && p.Round.ScaredUntil-p.Clock.Now > timeToFlee:
			m.worth[tile] = prize
		case !p.Player.Of(p.me).God && !p.Clock.Frozen:
			m.open = append(m.open, tile)
		}
	}
}

// spread counts the steps from the tiles in open to each that may be entered, and adds those to open.
func (p *Pilot) spread(steps []int32, enters func(tile int, steps int32) bool) {
	m, level, wraps := &p.maze, p.Terrain.Level, p.Wrap.Of(p.me) != nil
	for tile := range steps {
		steps[tile] = unreached
	}
	for _, tile := range m.open {
		steps[tile], m.first[tile] = 0, c.NoHeading
	}
	for i := 0; i < len(m.open); i++ {
		from := m.open[i]
		for _, way := range grid.Headings {
			x, y := from%level.Width, from/level.Width
			if dx, dy := grid.Step(way); wraps {
				x, y = level.Next(x, y, way)
			} else {
				x, y = x+dx, y+dy
			}
			if tile := level.Index(x, y); steps[tile] == unreached && !p.Terrain.Is(x, y, grid.Solid) && enters(tile, steps[from]+1) {
				if steps[tile], m.first[tile] = steps[from]+1, m.first[from]; steps[from] == 0 {
					m.first[tile] = way
				}
				m.open = append(m.open, tile)
			}
		}
	}
}

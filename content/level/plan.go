package level

import (
	"cmp"
	"math"
	"strings"

	"ttyrant/world/rules"
)

// plan is a map read through its legend: a mark for every tile.
type plan struct {
	sheet         sheet
	legend        legend
	width, height int
	// marks holds each distinct mark once, and cells an index into it for each tile.
	marks []rules.Mark
	cells []int32
	// elevations is the layer of that name, if there is one and it is in line.
	elevations sheet
}

// voidMark is the index of the mark of the tiles outside the level.
const voidMark = 0

func readPlan(source *rules.Level, l legend, problems *Problems) *plan {
	p := &plan{sheet: readSheet("map", source.Map, problems), legend: l}
	overlay := readSheet("overlay", source.Overlay, problems)
	p.elevations = readSheet("elevation", source.Elevation, problems)
	p.width, p.height = p.sheet.width, len(p.sheet.rows)
	switch {
	case len(*problems) > 0:
		return p
	case p.height == 0:
		problems.add(keyProblem("a level needs a `map`, or a `generate` table", "map"))
		return p
	case overlay.rows != nil:
		p.align(&overlay, true, problems)
		if len(*problems) > 0 {
			overlay = sheet{} // out of line, it would only add false faults
		}
	}
	if p.elevations.rows != nil {
		p.align(&p.elevations, strings.ContainsRune(source.Elevation, plainWall), problems)
	}

	p.marks = []rules.Mark{voidMark: {Wall: l[plainWall].Wall}}
	p.cells = make([]int32, p.width*p.height)
	known := map[[2]rune]int32{}
	misaligned := len(*problems)
	for i := range p.cells {
		x, y := p.place(i)
		pair := [2]rune{p.sheet.at(x, y), overlay.at(x, y)}
		if pair[0] == outside {
			continue
		}
		index, ok := known[pair]
		if !ok {
			index = int32(len(p.marks))
			known[pair] = index
			m := p.lookUp(&p.sheet, x, y, problems)
			if pair[1] != plainWall { // which only keeps the overlay in line
				m = merge(m, p.lookUp(&overlay, x, y, problems))
			}
			if fault := contradiction(&m); fault != "" {
				problems.add(overlay.problem(x, y, "%q cannot lie on the map's %q: %s", string(pair[1]), string(pair[0]), fault))
			}
			p.marks = append(p.marks, m)
		}
		p.cells[i] = index
	}
	// A gap in the outer wall also puts the layers out of line, and is then the fault to mend.
	if len(*problems) == misaligned {
		p.checkBuild(problems)
	}
	return p
}

func (p *plan) lookUp(s *sheet, x, y int, problems *Problems) rules.Mark {
	symbol := s.at(x, y)
	m, ok := p.legend[symbol]
	if !ok && symbol != outside {
		problems.add(s.problem(x, y, "%q is not in the legend of this level or its theme", string(symbol)))
	}
	return m
}

// align catches an edit that moved only one layer. One that has no walls to go by must be as wide as the map.
func (p *plan) align(layer *sheet, hasWalls bool, problems *Problems) {
	const copyIt = "start it from a copy of the whole map"
	if len(layer.rows) != p.height {
		problems.add(layer.problem(0, len(layer.rows)-1, "the %s has %d rows and the map has %d; %s", layer.key, len(layer.rows), p.height, copyIt))
		return
	}
	for y := range p.height {
		if columns, wanted := len(layer.rows[y]), len(p.sheet.rows[y]); !hasWalls && columns != wanted {
			problems.add(layer.problem(0, y, "the %s is out of line: this row has %d columns and the map's has %d; %s", layer.key, columns, wanted, copyIt))
			return
		}
		for x := 0; hasWalls && x < max(p.width, layer.width); x++ {
			under, over := p.sheet.at(x, y), layer.at(x, y)
			below := p.legend[under]
			if under == plainWall && over != plainWall || over == plainWall && !built(&below) || under == outside && over != outside {
				problems.add(layer.problem(x, y,
					"the %s is out of line: it must have each %q of the map, and none on open ground", layer.key, string(plainWall)))
				return
			}
		}
	}
}

// checkBuild finds gaps in the outer wall, and doors with nothing to slide into.
func (p *plan) checkBuild(problems *Problems) {
	for i := range p.cells {
		m := p.mark(i)
		if solid(m) {
			continue
		}
		x, y := p.place(i)
		if p.exposed(x, y) {
			problems.add(p.sheet.problem(x, y, "the outer wall is open here"))
		} else if slides(m) && p.framed(i, 1) == p.framed(i, p.width) {
			problems.add(p.sheet.problem(x, y, "a door needs walls on two opposite sides, and a way through on the others"))
		}
	}
}

func (p *plan) exposed(x, y int) bool {
	return p.sheet.at(x-1, y) == outside || p.sheet.at(x+1, y) == outside ||
		p.sheet.at(x, y-1) == outside || p.sheet.at(x, y+1) == outside
}

// framed reports whether the tiles one step to either side of i can hold a door.
func (p *plan) framed(i, step int) bool { return built(p.mark(i-step)) && built(p.mark(i+step)) }

func (p *plan) mark(i int) *rules.Mark { return &p.marks[p.cells[i]] }

func (p *plan) place(i int) (x, y int) { return i % p.width, i / p.width }

// steps are the moves to a tile's neighbours, in the order of rules.East to rules.North.
func (p *plan) steps() [4]int { return [4]int{1, p.width, -1, -p.width} }

func (p *plan) problem(i int, format string, args ...any) Problem {
	x, y := p.place(i)
	return p.sheet.problem(x, y, format, args...)
}

// unreached is the distance of a tile that a flood does not come to.
const unreached = math.MaxInt32

// flood spreads from the sources over the tiles that it may enter. It returns
// them nearest first, with each tile's number of steps.
func (p *plan) flood(sources []int, enters func(m *rules.Mark) bool) (order []int, distance []int32) {
	distance = make([]int32, len(p.cells))
	for i := range distance {
		distance[i] = unreached
	}
	for _, i := range sources {
		distance[i] = 0
	}
	order = append(order, sources...)
	for next := 0; next < len(order); next++ {
		i := order[next]
		for _, step := range p.steps() {
			if j := i + step; distance[j] == unreached && enters(p.mark(j)) {
				distance[j] = distance[i] + 1
				order = append(order, j)
			}
		}
	}
	return order, distance
}

// patch returns the tiles that touch one another, from a first one, and that a test lets in. It notes them as taken.
func (p *plan) patch(first int, taken []bool, belongs func(tile int) bool) []int {
	tiles := []int{first}
	taken[first] = true
	for n := 0; n < len(tiles); n++ {
		for _, step := range p.steps() {
			if next := tiles[n] + step; !taken[next] && belongs(next) {
				taken[next] = true
				tiles = append(tiles, next)
			}
		}
	}
	return tiles
}

func (p *plan) find(is func(m *rules.Mark) bool) (tiles []int) {
	for i := range p.cells {
		if is(p.mark(i)) {
			tiles = append(tiles, i)
		}
	}
	return tiles
}

func isRoom(m *rules.Mark) bool { return m.Height != 0 && !built(m) }

// isPaving reports whether a mark's floor goes on under the things beside it.
func isPaving(m *rules.Mark) bool {
	return isRoom(m) || m.Floor != 0 && m.Hazard == 0 && !m.Exit && !m.Gate && !built(m) && !holdsThing(m)
}

// nearest gives each tile its own mark if that is a source, else the commonest
// of the nearest sources in its room, or voidMark if there is none.
func (p *plan) nearest(isSource func(m *rules.Mark) bool) []int32 {
	order, distance := p.flood(p.find(isSource), func(m *rules.Mark) bool { return m.Wall == 0 && m.Door == 0 })
	grounds := make([]int32, len(p.cells))
	for _, i := range order {
		if distance[i] == 0 {
			grounds[i] = p.cells[i]
			continue
		}
		var near [4]int32
		for side, step := range p.steps() {
			if distance[i+step] < distance[i] {
				near[side] = grounds[i+step]
			}
		}
		grounds[i] = commonest(near)
	}
	return grounds
}

func commonest(marks [4]int32) (best int32) {
	for i, m := range marks {
		for _, other := range marks[:i] {
			if m == other && m != voidMark {
				return m
			}
		}
		best = cmp.Or(best, m)
	}
	return best
}

package level

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"ttyrant/ecs/fixed"
	"ttyrant/world/rules"
)

const (
	// mostHalf is the largest half-width of a room, and pitch the distance between two rooms' centres.
	mostHalf = 6
	pitch    = 2*mostHalf + 7
	// keySymbols and lockSymbols are those of the standard legend, zone by zone.
	keySymbols, lockSymbols = "bry", "BRY"
)

// generator draws a map in the standard legend, as a person would.
type generator struct {
	*rules.Generate
	rules  *rules.Rules
	random fixed.Rand
	round  int
	tiles  map[point]rune
	// floors holds the elevation of each tile that is not a wall, in quarters.
	floors map[point]int
	legend map[string]rules.Mark
	coined map[rules.Mark]rune
}

// generate fills in the source's theme, map and legend.
func (b *build) generate(seed uint64, round int) {
	s := &b.source
	if len(s.Generate.Themes) == 0 || len(s.Generate.Monsters) == 0 || s.Map != "" || s.Overlay != "" || s.Elevation != "" {
		b.problems.add(keyProblem("a generated level needs a theme and a monster, and has no `map`, `overlay` or `elevation`", "generate"))
		return
	}
	mixer := fixed.Rand(seed)
	g := &generator{
		Generate: s.Generate, rules: b.rules, round: round,
		random: fixed.Rand(uint64(mixer.Uint32())<<32 ^ seed ^ uint64(round)<<16),
		tiles:  map[point]rune{}, floors: map[point]int{}, legend: map[string]rules.Mark{}, coined: map[rules.Mark]rune{},
	}
	maps.Copy(g.legend, s.Legend)
	g.draw()
	s.Name = fmt.Sprintf("%s %d", s.Name, round+1)
	s.Theme = g.Themes[round%len(g.Themes)]
	s.Map, s.Elevation, s.Legend = g.text(g.symbolAt), g.text(g.elevationAt), g.legend
	s.Gear.Weapons = slices.Concat(s.Gear.Weapons, g.Weapons[:min(round, len(g.Weapons))])
}

func (g *generator) draw() {
	rooms := max(min(int(g.Rooms)+g.round, int(g.MostRooms)), 4)
	keys := min(1+(g.round+1)/2, len(keySymbols), (rooms-1)/2)
	l := growLayout(&g.random, rooms, keys)
	sites := make([]*site, len(l.rooms))
	for i, r := range l.rooms {
		sites[i] = g.raise(r, i > 0)
	}
	for _, k := range l.links {
		g.dig(k, k.to == l.rooms[len(l.rooms)-1])
	}
	g.furnishStart(sites[0])
	g.furnishLast(sites[len(sites)-1])
	for _, s := range sites[1 : len(sites)-1] {
		g.furnish(s)
	}
}

// coin returns a symbol for a mark that the standard legend lacks.
func (g *generator) coin(m rules.Mark) rune {
	const firstFree = 0xE000 // Unicode's private use area
	symbol, ok := g.coined[m]
	if !ok {
		symbol = rune(firstFree + len(g.coined))
		g.coined[m], g.legend[string(symbol)] = symbol, m
	}
	return symbol
}

func (g *generator) pick(symbols string) rune { return rune(symbols[g.random.Below(len(symbols))]) }

// carve opens a tile, and walls in whatever is still blank around it.
func (g *generator) carve(at point, floor int, ground, wall rune) {
	for y := -1; y <= 1; y++ {
		for x := -1; x <= 1; x++ {
			if p := at.plus(point{x, y}); g.tiles[p] == 0 {
				g.tiles[p] = wall
			}
		}
	}
	g.tiles[at], g.floors[at] = ground, floor
}

// reach is the number of steps from a room's centre to its wall on one side.
func (r *room) reach(side int) int { return [2]int{r.half.x, r.half.y}[side%2] + 1 }

func (r *room) centre() point { return r.slot.times(pitch) }

// dig makes a passage three tiles wide, with a lamp, and a door where it needs a key or by chance.
// The one to the last room ends in a door that shuts behind the player.
func (g *generator) dig(k link, sealed bool) {
	step, across := compass[k.side], compass[k.side].across()
	at := func(along, aside int) point { return k.from.centre().plus(step.times(along)).plus(across.times(aside)) }
	first, last := k.from.reach(k.side), pitch-k.to.reach(k.side)
	for along := first; along <= last; along++ {
		for aside := -1; aside <= 1; aside++ {
			g.carve(at(along, aside), k.from.floor, '.', '#')
		}
	}
	g.climb(k, at, first+3, last)
	for _, along := range []int{first, last} {
		g.tiles[at(along, -2)], g.tiles[at(along, 2)] = '|', '|'
	}
	hang := func(along int, door rune) {
		g.tiles[at(along, -1)], g.tiles[at(along, 0)], g.tiles[at(along, 1)] = '|', door, '|'
	}
	g.tiles[at(first+2, 1)] = '*'
	switch {
	case k.from.zone != k.to.zone:
		hang(first+1, rune(lockSymbols[max(k.from.zone, k.to.zone)-1]))
	case g.random.Below(3) > 0:
		hang(first+1, '+')
	}
	if sealed {
		hang(last, g.coin(rules.Mark{Like: "+", ShutOn: g.Sealed, OnSignal: g.Cleared}))
	}
}

// closet makes a small room behind a door, on a side with no passage. It returns its middle.
func (g *generator) closet(r *room, door, ground rune) (middle point, ok bool) {
	side := g.random.Below(4)
	for turns := 0; r.joined[side]; side = (side + 1) % 4 {
		turns++
		if turns == 4 {
			return point{}, false
		}
	}
	r.joined[side] = true
	step := compass[side]
	doorway := r.centre().plus(step.times(r.reach(side)))
	middle = doorway.plus(step)
	for aside := -1; aside <= 1; aside++ {
		g.carve(middle.plus(step.across().times(aside)), r.floor, ground, '#')
	}
	g.tiles[doorway], g.floors[doorway] = door, r.floor
	return middle, true
}

func (g *generator) symbolAt(p point) rune { return max(g.tiles[p], outside) }

func (g *generator) elevationAt(p point) rune {
	if symbol := g.symbolAt(p); symbol == outside || symbol == plainWall {
		return symbol
	}
	return rune(quarters[g.floors[p]])
}

// text writes out one layer.
func (g *generator) text(symbolAt func(point) rune) string {
	var low, high point
	for p := range g.tiles {
		low, high = point{min(low.x, p.x), min(low.y, p.y)}, point{max(high.x, p.x), max(high.y, p.y)}
	}
	var text strings.Builder
	for y := low.y; y <= high.y; y++ {
		for x := low.x; x <= high.x; x++ {
			text.WriteRune(symbolAt(point{x, y}))
		}
		text.WriteByte('\n')
	}
	return text.String()
}

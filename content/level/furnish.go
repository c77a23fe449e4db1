package level

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/world/rules"
)

// Supplies follow the health of the monsters placed.
const (
	healthPerBox   = 9
	healthPerHeart = 14
	healthPerArmor = 30
)

// site is a room that has been drawn, and its floor that is still free.
type site struct {
	*room
	free []point
}

// raise draws a room: its shape, walls, light and, unless it is to be empty, its cover.
func (g *generator) raise(r *room, withCover bool) *site {
	ground, wall, cut := g.pick(",,::__"), g.pick("#%="), g.random.Below(3)
	for y := -r.half.y; y <= r.half.y; y++ {
		for x := -r.half.x; x <= r.half.x; x++ {
			if r.half.x-max(x, -x)+r.half.y-max(y, -y) >= cut {
				g.carve(r.centre().plus(point{x, y}), r.floor, ground, wall)
			}
		}
	}
	g.bevel(r, cut)
	for side, step := range compass {
		if !r.joined[side] {
			middle := r.centre().plus(step.times(r.reach(side)))
			g.tiles[middle] = g.pick("&&!")
			g.tiles[middle.plus(step.across().times(2))], g.tiles[middle.plus(step.across().times(-2))] = '!', '!'
		}
	}
	if withCover {
		g.cover(r)
	}
	lamp := g.pick("tf")
	if len(g.Lights) > 0 && g.random.Below(2) == 0 {
		lamp = g.coin(rules.Mark{Like: "t", Light: g.Lights[g.random.Below(len(g.Lights))], Radius: lampRadius})
	}
	g.mirror(r, point{r.half.x - 1, r.half.y - 1 - cut/2}, lamp)

	s := &site{room: r}
	for y := 1 - r.half.y; y < r.half.y; y++ {
		for x := 1 - r.half.x; x < r.half.x; x++ {
			if p := r.centre().plus(point{x, y}); g.tiles[p] == ground && (x != 0 || y != 0) {
				s.free = append(s.free, p)
			}
		}
	}
	return s
}

// mirror draws a symbol at an offset in all four quarters of a room.
func (g *generator) mirror(r *room, offset point, symbol rune) {
	for _, p := range r.quarters(offset) {
		g.tiles[p] = symbol
	}
}

// quarters returns the tile at an offset in each quarter of a room.
func (r *room) quarters(offset point) [4]point {
	centre := r.centre()
	return [...]point{
		centre.plus(offset), centre.plus(point{offset.x, -offset.y}),
		centre.plus(point{-offset.x, offset.y}), centre.plus(offset.times(-1)),
	}
}

// cover draws one pattern of obstacles. Each leaves the rim and the ways to the doors open.
func (g *generator) cover(r *room) {
	inner := point{r.half.x - 2, r.half.y - 2}
	switch g.random.Below(8) {
	case 0:
		g.terrace(r)
		g.mirror(r, inner, '|')
	case 1:
		lava := g.coin(rules.Mark{Like: "~", Mover: newMover(c.Mover{Floor: tiles(1), Loop: true})})
		for _, offset := range []point{{2, 2}, {inner.x, 2}, {2, inner.y}, inner} {
			g.pile(r, offset, -1, lava)
		}
	case 2:
		g.terrace(r)
		g.mirror(r, point{2, 2}, g.pick("&!"))
	case 3:
		g.terrace(r)
		g.mirror(r, point{2, 2}, g.pick("xjp"))
		g.mirror(r, point{1, 0}, ';')
		g.mirror(r, point{0, 1}, ';')
	case 4:
		for x := 2; x <= inner.x; x++ {
			g.pile(r, point{x, 2}, 2, ';')
		}
	case 5, 6:
		g.pile(r, inner, storey+1, ';')
		r.perches = r.quarters(inner)
	default:
		g.mirror(r, point{2, inner.y}, '|')
		g.mirror(r, point{inner.x, 2}, '|')
	}
}

// scatter puts a symbol on free floor, if any is left.
func (g *generator) scatter(s *site, symbol rune) {
	if len(s.free) > 0 {
		i := g.random.Below(len(s.free))
		g.tiles[s.free[i]] = symbol
		s.free = slices.Delete(s.free, i, i+1)
	}
}

func (g *generator) furnishStart(s *site) {
	side := slices.Index(s.joined[:], true)
	g.tiles[s.centre()] = rune(">v<^"[side])
	g.tiles[s.centre().plus(compass[side].times(-2))] = g.coin(rules.Mark{Like: ";", Arrival: g.Home})
	s.free = slices.DeleteFunc(s.free, func(p point) bool { return p == s.centre().plus(compass[side].times(-2)) })
	g.scatter(s, 'a')
	g.scatter(s, 'A')
	if g.round < len(g.Weapons) {
		g.tiles[s.centre().plus(compass[side].times(2))] = g.coin(rules.Mark{Weapon: g.Weapons[g.round]})
	}
}

func (g *generator) furnish(s *site) {
	g.tiles[s.centre()] = g.coin(rules.Mark{Light: g.lampLight()})
	if s.holdsKey {
		g.layKey(s)
	}
	g.recruit(s, g.threat(), rules.Mark{Deaf: g.random.Below(3) == 0})
	if s.perches[0] != (point{}) {
		g.tiles[s.perches[g.random.Below(len(s.perches))]] = g.coin(rules.Mark{Like: ";", Monster: g.Monsters[0].Monster})
	}
	g.scatter(s, 'o')
	g.scatter(s, g.pick("oe"))
	if s.holdsKey {
		if middle, ok := g.closet(s.room, '+', '.'); ok {
			g.tiles[middle] = g.coin(rules.Mark{Like: ";", Glow: teleportLight, Teleport: g.Home})
		}
	}
	if g.random.Below(4) > 0 {
		return
	}
	if middle, ok := g.closet(s.room, '$', '?'); ok {
		g.tiles[middle] = g.pick("OAAPZ")
	}
}

// layKey puts a zone's key in the middle of a room, with an ambush that taking it springs.
func (g *generator) layKey(s *site) {
	signal := g.Ambushes[s.zone]
	g.ring(s, signal)
	// As the ambush comes, the floor under the key falls a step and the light over it goes out.
	floor := g.floors[s.centre().plus(point{1, 0})]
	g.floors[s.centre()] = floor + 1
	g.tiles[s.centre()] = g.coin(rules.Mark{
		Like: keySymbols[s.zone : s.zone+1], Light: g.lampLight(), SwitchedBy: signal,
		Mover: newMover(c.Mover{Floor: -tiles(1), OnSignal: signal, Stay: true}),
	})
	g.recruit(s, g.threat()*2/3, rules.Mark{OnSignal: signal})
}

// ring lays floor that sends a signal round the middle of a room, and keeps monsters from appearing near it.
func (g *generator) ring(s *site, signal c.Word) {
	for _, offset := range []point{{1, 0}, {0, 1}, {1, 1}} {
		g.mirror(s.room, offset, g.coin(rules.Mark{Like: ";", Send: signal}))
	}
	s.free = slices.DeleteFunc(s.free, func(p point) bool {
		x, y := p.x-s.centre().x, p.y-s.centre().y
		return x*x+y*y < 8
	})
}

func (g *generator) lampLight() c.Color {
	return g.rules.Themes[g.Themes[g.round%len(g.Themes)]].Legend["*"].Light
}

func (g *generator) furnishLast(s *site) {
	g.tiles[s.centre()] = 'A'
	g.ring(s, g.Sealed)
	g.recruit(s, 2*g.threat(), rules.Mark{Group: g.Cleared, OnSignal: g.Sealed})
	middle, _ := g.closet(s.room, g.coin(rules.Mark{Like: "+", OnSignal: g.Cleared, Light: exitLight, Radius: lampRadius / 2}), '.')
	g.tiles[middle] = 'X'
}

const exitLight c.Color = 0xff40ff70

func (g *generator) threat() int { return int(g.Threat) + g.round*int(g.ThreatGrowth) }

// recruit places monsters of up to three kinds, like the given mark, and the
// supplies to beat them. It stops when their health reaches the threat, or the room is crowded.
func (g *generator) recruit(s *site, threat int, like rules.Mark) {
	known := slices.DeleteFunc(slices.Clone(g.Monsters), func(r rules.Recruit) bool { return int(r.From) > g.round+1 })
	if len(known) == 0 {
		known = g.Monsters[:1]
	}
	kinds := [3]rules.Recruit{known[0], known[g.random.Below(len(known))], known[g.random.Below(len(known))]}
	crowded := len(s.free) / 2
	g.scatter(s, 'a')
	for n, health := len(kinds)-1, 0; health < max(threat, 1) && len(s.free) > crowded; n++ {
		like.Monster = kinds[n%len(kinds)].Monster
		g.scatter(s, g.coin(like))
		before := health
		health += int(g.rules.Monsters[like.Monster].Health.Max)
		for _, supply := range []struct {
			symbol rune
			per    int
		}{{'a', healthPerBox}, {'e', healthPerHeart}, {'A', healthPerArmor}} {
			for range min(health/supply.per-before/supply.per, len(s.free)/8) {
				g.scatter(s, supply.symbol)
			}
		}
	}
}

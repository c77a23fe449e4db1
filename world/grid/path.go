package grid

import (
	"iter"
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs/fixed"
)

// Path is what is left of the way to one place.
type Path struct {
	route *Route
	end   fixed.Vec
	// tiles run from the end back toward the walker.
	tiles []int32
	// smoothedAt is the tile from which corners were last cut.
	smoothedAt int32
}

// Trace makes it the way to a point on the map, by a route's last search. With no way there, it is empty.
func (p *Path) Trace(r *Route, to fixed.Vec) {
	*p = Path{route: r, end: to, tiles: p.tiles[:0]}
	for tile := int32(r.terrain.indexOf(to)); r.ways[tile].cost != Unreached && r.ways[tile].cost > 0; tile = r.ways[tile].from {
		p.tiles = append(p.tiles, tile)
	}
}

// Ahead yields the centres of the tiles to come, from the waypoint on.
func (p *Path) Ahead() iter.Seq2[int, fixed.Vec] {
	return func(yield func(int, fixed.Vec) bool) {
		for i := range p.tiles {
			if !yield(i, p.route.terrain.Centre(int(p.tiles[len(p.tiles)-1-i]))) {
				return
			}
		}
	}
}

// Waypoint returns the point to make for: the farthest of the next few that is an easy walk away, in a line.
func (p *Path) Waypoint(at fixed.Vec, altitude *c.Altitude) fixed.Vec {
	t := p.route.terrain
	if here := p.route.footing(Point{at, altitude.Z}); here != p.smoothedAt && !t.Flying(at, altitude) {
		p.smoothedAt = here
		if passed := slices.Index(p.tiles, here); passed >= 0 {
			p.tiles = p.tiles[:passed]
		}
		if !altitude.Airborne {
			p.cutCorners(at)
		}
	}
	if t.Flying(at, altitude) && p.crossingPads(int32(t.indexOf(at))) {
		p.tiles = p.tiles[:len(p.tiles)-1]
	}
	if len(p.tiles) == 0 {
		return p.end
	}
	return t.Centre(int(p.tiles[len(p.tiles)-1]))
}

// crossingPads reports whether the waypoint is a pad at a tile, and the way on is only a step, for which no new throw is needed.
func (p *Path) crossingPads(tile int32) bool {
	t, last := p.route.terrain, len(p.tiles)-1
	if last < 1 || p.tiles[last] != tile || t.tile(int(tile)).Launch == 0 {
		return false
	}
	return t.Centre(int(tile)).Within(t.Centre(int(p.tiles[last-1])), fixed.One)
}

func (p *Path) cutCorners(at fixed.Vec) {
	const lookAhead = 8 * fixed.One
	for len(p.tiles) > 1 {
		skipped, next := p.tiles[len(p.tiles)-1], p.route.terrain.Centre(int(p.tiles[len(p.tiles)-2]))
		if p.route.entryNow(int(skipped)) > brinkCost || !at.Within(next, lookAhead) || !p.route.easy(at, next) {
			return
		}
		p.tiles = p.tiles[:len(p.tiles)-1]
	}
}

// easy reports whether a body's width along a line is free of walls, ledges, props and hazards, and keeps off brinks that its ends do.
func (r *Route) easy(from, to fixed.Vec) bool {
	const stride, halfWidth = fixed.One / 3, fixed.One / 3
	t, length := r.terrain, to.Sub(from).Len()
	ahead := to.Sub(from).Unit()
	side := ahead.Right().Scale(halfWidth)
	worst, last := max(r.entry[t.indexOf(from)], r.entry[t.indexOf(to)]), t.SpanAt(from)
	for gone := stride; gone < length; gone += stride {
		middle := from.Add(ahead.Scale(gone))
		if r.entry[t.indexOf(middle)] > worst {
			return false
		}
		for _, point := range [...]fixed.Vec{middle, middle.Add(side), middle.Sub(side)} {
			entry, span := r.entryNow(t.indexOf(point)), t.SpanAt(point)
			if entry == 0 || entry > brinkCost || (span.Floor-last.Floor).Abs() > StepHeight || span.within(last).Gap() < Headroom(&r.walker.Body) {
				return false
			}
		}
		last = t.SpanAt(middle)
	}
	return true
}

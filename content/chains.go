package content

import (
	"cmp"
	"slices"
	"strings"

	c "ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/internal/tomltree"
	"ttyrant/world/rules"
)

const (
	// maxFanOut is the most shots that one may lead to that are alive at once.
	maxFanOut = 10000
	// deepest is a generation at which every emitter with `generations` has stopped.
	deepest = 33
)

// link is one way in which a shot makes others.
type link struct {
	// Emit always names its Shot.
	c.Emit
	schedule
	// shots is how many it makes each time.
	shots int64
	node  *tomltree.Node
}

// schedule says when a link makes shots in its parent's life, counting one hit.
type schedule struct {
	// times is the most times that it does so, and every the least time between them.
	times int64
	every c.Period
	// atEnd is set if the parent is gone by then.
	atEnd bool
}

// generationOf is a shot with so many ancestors.
type generationOf struct {
	shot       c.ShotID
	generation int32
}

// descent measures a shot together with all its descendants.
type descent struct {
	// alive is the most at once, up to just over the limit.
	alive int64
	// ticks is how long it is until the last has ended.
	ticks int64
}

// follows reports whether a shot of some generation still makes these.
func (k link) follows(generation int32) bool { return k.Generations == 0 || generation < k.Generations }

// visitState is how far the search for cycles has come with a shot.
type visitState uint8

const (
	unvisited visitState = iota
	onPath
	visited
)

// chains is the graph of which shots make which.
type chains struct {
	*loader
	links    [][]link
	visit    []visitState
	cyclic   bool
	descents map[generationOf]descent
	reaches  map[generationOf]float64
}

// checkChains refuses shots that would make others without end, or too many.
func (l *loader) checkChains() {
	shots := l.pack.Rules.Shots
	g := &chains{
		loader: l, links: make([][]link, len(shots)), visit: make([]visitState, len(shots)),
		descents: map[generationOf]descent{}, reaches: map[generationOf]float64{},
	}
	l.chains = g
	for id := 1; id < len(shots); id++ {
		g.addLinks(c.ShotID(id), &shots[id].Payload)
	}
	for id := range shots {
		g.findCycles(c.ShotID(id), nil)
	}
	for id := 1; id < len(shots) && !g.cyclic; id++ {
		// Only the first shot to go over is at fault, not all that emit it.
		overflows := func(next link) bool { return int(next.Shot) != id && g.descent(next.Shot, deepest).alive > maxFanOut }
		if g.descent(c.ShotID(id), 0).alive > maxFanOut && !slices.ContainsFunc(g.links[id], overflows) {
			l.errors.at(l.shots[id].node.KeyAt, "%s can lead to more than %d shots at once; lower a count or generations, or pulse less often",
				l.shots[id].label, maxFanOut)
		}
	}
}

func (g *chains) addLinks(id c.ShotID, p *rules.Payload) {
	add := func(emit c.Emit, node *tomltree.Node, copies int64, when schedule) {
		if !g.incomplete(node) {
			emit.Shot = cmp.Or(emit.Shot, id)
			g.links[id] = append(g.links[id], link{emit, when, int64(emit.Count) * copies, node})
		}
	}
	once := schedule{times: 1, every: c.OneTick}
	if p.Emit != nil && p.Emit.Shot != 0 {
		add(*p.Emit, g.shots[id].node.Get("emit"), 1, once)
	}
	walls := once
	if p.Projectile != nil {
		walls.times += int64(p.Projectile.Bounces)
	}
	schedules := map[string]schedule{
		"on_start": once, "on_hit": once, "on_wall": walls, "on_pulse": pulsesOf(p),
		"on_end": {times: 1, every: c.OneTick, atEnd: true},
	}
	for _, list := range p.EmitLists() {
		copies := copiesOf(p)
		if list.Key == "on_start" {
			copies = 1 // it fires once for all the pellets
		}
		for i, node := range g.shots[id].node.Get(list.Key).Items {
			add(list.Emits[i], node, copies, schedules[list.Key])
		}
	}
}

// copiesOf returns how many of a shot are made at once, as with pellets.
func copiesOf(p *rules.Payload) int64 {
	if p.Emit != nil && p.Emit.Shot == 0 {
		return int64(p.Emit.Count)
	}
	return 1
}

// lifeOf returns the longest that a shot lasts.
func lifeOf(p *rules.Payload) c.Ticks {
	switch {
	case p.Fuse != nil && p.Fuse.After > 0:
		return p.Fuse.After + p.Fuse.Scatter
	case p.Fuse != nil && p.Fuse.Waits:
		return c.Forever
	case p.Projectile != nil:
		return p.Projectile.Life
	case p.Fuse != nil:
		return c.StandingLife
	case p.Rush != nil:
		return p.Rush.Duration
	}
	return 1
}

func pulsesOf(p *rules.Payload) schedule {
	if p.Fuse == nil || p.Fuse.Every == 0 {
		return schedule{every: c.OneTick}
	}
	every := max(p.Fuse.Every, c.OneTick)
	return schedule{times: int64(lifeOf(p)) << fixed.Shift / int64(every), every: every}
}

// findCycles reports each way back to a shot on the path that no `generations` stops.
func (g *chains) findCycles(id c.ShotID, path []string) {
	if g.visit[id] != unvisited {
		return
	}
	g.visit[id] = onPath
	shots := g.pack.Rules.Shots
	path = append(path, strings.TrimSuffix(shots[id].ID, fireSuffix))
	for _, next := range g.links[id] {
		switch {
		case next.Generations > 0:
		case g.visit[next.Shot] != onPath:
			g.findCycles(next.Shot, path)
		case !g.errors.full():
			start := len(path) - 1
			if next.Shot != id {
				start = slices.Index(path, strings.TrimSuffix(shots[next.Shot].ID, fireSuffix))
			}
			g.errors.at(next.node.At, "these shots make each other without end: %s; add a limit such as generations = 3", describeCycle(path[start:]))
			fallthrough
		default:
			g.cyclic = true
		}
	}
	g.visit[id] = visited
}

func (g *chains) descent(id c.ShotID, generation int32) descent {
	p := &g.pack.Rules.Shots[id].Payload
	copies, life := copiesOf(p), int64(lifeOf(p))
	if len(g.links[id]) == 0 {
		return descent{copies, life}
	}
	key := generationOf{id, generation}
	if known, ok := g.descents[key]; ok {
		return known
	}
	var during, after, longest int64
	for _, next := range g.links[id] {
		if !next.follows(generation) {
			continue
		}
		child := g.descent(next.Shot, min(generation+1, deepest))
		longest = max(longest, child.ticks)
		// Only those made within one child's time are alive together.
		overlapping := min(next.times, (child.ticks<<fixed.Shift+int64(next.every)-1)/int64(next.every))
		if fuse := g.pack.Rules.Shots[next.Shot].Fuse; fuse != nil && fuse.Most > 0 {
			overlapping = min(overlapping, int64(fuse.Most))
		}
		if next.atEnd {
			after += next.shots * child.alive
		} else {
			during += overlapping * next.shots * child.alive
		}
	}
	g.descents[key] = descent{min(max(copies, after)+during, maxFanOut+1), life + longest}
	return g.descents[key]
}

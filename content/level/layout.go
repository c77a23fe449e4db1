package level

import (
	"slices"

	"ttyrant/ecs/fixed"
)

// point is a tile, a place on the grid of rooms, or a step between two.
type point struct{ x, y int }

func (p point) plus(q point) point { return point{p.x + q.x, p.y + q.y} }
func (p point) times(n int) point  { return point{p.x * n, p.y * n} }
func (p point) across() point      { return point{-p.y, p.x} }

var compass = [4]point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

// room is one node of a generated level.
type room struct {
	slot point
	// half is the number of tiles from its centre to its east and its south wall.
	half point
	// floor is its elevation, in quarters of a tile.
	floor int
	// zone is the number of keys needed to enter it.
	zone int
	// perches are the tops of its towers, if it has any.
	perches [4]point
	// holdsKey marks the room with the key to the next zone.
	holdsKey bool
	// joined marks the sides, by compass, that have a way out.
	joined [4]bool
}

// link is a passage that leaves a room by one side.
type link struct {
	from, to *room
	side     int
}

// layout is a generated level before it is drawn. The first room has the start and the last the exit.
type layout struct {
	rooms []*room
	links []link
}

// growLayout adds rooms one by one on a grid, zone after zone. Each joins an
// earlier room, so each key lies before its locks; then neighbours are joined into loops.
func growLayout(random *fixed.Rand, rooms, keys int) *layout {
	l := &layout{rooms: []*room{{half: point{4, 4}, floor: 2 * storey}}}
	perZone := max((rooms-1)/keys, 2)
	for n := 1; n < rooms; n++ {
		r := &room{half: point{4 + random.Below(3), 4 + random.Below(3)}, zone: min(n/perZone, keys)}
		r.floor = storey * (1 + random.Below(storeys))
		if n == rooms-1 {
			r.half, r.zone = point{mostHalf, mostHalf}, keys
		}
		last := l.rooms[n-1]
		last.holdsKey = r.zone > last.zone
		l.attach(random, r, n == rooms-1)
	}
	for _, r := range l.rooms[:rooms-1] {
		for side, step := range compass[:2] {
			other := l.roomAt(r.slot.plus(step))
			if other != nil && other != l.rooms[rooms-1] && !r.joined[side] && random.Below(4) > 0 {
				l.join(link{r, other, side})
			}
		}
	}
	return l
}

// attach joins a new room to the best of a few free sides. One of its own zone
// and with many neighbours is best, because that makes loops.
func (l *layout) attach(random *fixed.Rand, r *room, isLast bool) {
	var best link
	bestScore := -1
	for _, from := range l.rooms {
		for side, step := range compass {
			slot := from.slot.plus(step)
			if l.roomAt(slot) != nil {
				continue
			}
			score := random.Below(6) + 4*from.zone
			if from.holdsKey {
				score = random.Below(2) // a lock is better met before its key's room than in it
			}
			for _, next := range compass {
				if !isLast && l.roomAt(slot.plus(next)) != nil {
					score += 2
				}
			}
			if score > bestScore {
				best, bestScore, r.slot = link{from, r, side}, score, slot
			}
		}
	}
	l.rooms = append(l.rooms, r)
	l.join(best)
}

func (l *layout) join(k link) {
	k.from.joined[k.side], k.to.joined[(k.side+2)%4] = true, true
	l.links = append(l.links, k)
}

func (l *layout) roomAt(slot point) *room {
	if i := slices.IndexFunc(l.rooms, func(r *room) bool { return r.slot == slot }); i >= 0 {
		return l.rooms[i]
	}
	return nil
}

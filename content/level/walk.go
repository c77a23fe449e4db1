package level

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// outlook is how a walk settles what only play could: whether a body squeezes
// past a pillar, a shot finds its way round a corner, or a kill drops loot.
type outlook uint8

const (
	// cautious counts only on what plainly works. A level that it cannot win deserves a warning.
	cautious outlook = iota
	// hopeful counts on all that might work on foot, such as a running leap. A level that it cannot win fails the check.
	hopeful
	// soaring counts besides on being thrown to any height. A level that it cannot win is one that nobody can.
	soaring
)

// walk plays a level on paper, on one difficulty: it goes everywhere it can,
// takes every key, throws every switch, fires every weapon and wins every fight.
type walk struct {
	*build
	difficulty *rules.Difficulty
	kit        []grid.Kind
	outlook    outlook

	// reached is where the player can stand, and exposed is where shots may get to, grates being no bar.
	reached, exposed *region
	// round counts the turns of exploring and meeting things. order lists the reached tiles, and roundOf says when each was.
	round   int
	order   []int
	roundOf []int
	// spent is the number of a mover that has already gone where it stays.
	spent uint16
	// terrain is opaque where exposed ends.
	terrain *grid.Terrain
	// doors, switches and blocked are by tile.
	doors    map[int]*grid.Door
	switches map[int]c.Word
	blocked  []bool

	// things are those placed on this difficulty, met those of them taken or killed, and waiting the rest.
	things, met, waiting []grid.Thing
	// summoned holds all that has been brought in besides, and visitors those of them not yet met.
	summoned map[grid.Thing]bool
	visitors []grid.Thing
	// groups counts the monsters left of each.
	groups map[c.Word]int

	keys    c.Keyring
	signals map[c.Word]bool
	// sentToBodies holds the shots' signals, even those that the level does not hear.
	sentToBodies map[c.Word]bool
	// passesGrates is set once the player may be able to teleport through one.
	passesGrates bool
	// fired holds the shots that anyone has made, and arms those that the player can.
	fired map[c.ShotID]bool
	arms  []c.ShotID
	// drawn holds the weapons that monsters have used.
	drawn map[c.WeaponID]bool

	// looks counts the searches for a clear shot.
	looks int

	// thrown is set once the player has a weapon that may carry them upward.
	thrown bool

	atExit, atePellet, tooManyKeys bool
	// moved is set by anything that may let the walk go farther.
	moved bool
}

// newWalk returns a walk that has yet to leave the start, for a player who begins with a kit.
func newWalk(b *build, difficulty *rules.Difficulty, kit []grid.Kind, outlook outlook) *walk {
	w := &walk{
		build: b, difficulty: difficulty, kit: kit, outlook: outlook, terrain: grid.NewTerrain(b.level),
		doors: map[int]*grid.Door{}, switches: map[int]c.Word{}, blocked: make([]bool, len(b.cells)),
		summoned: map[grid.Thing]bool{}, groups: map[c.Word]int{}, signals: map[c.Word]bool{}, fired: map[c.ShotID]bool{},
		sentToBodies: map[c.Word]bool{},
		drawn:        map[c.WeaponID]bool{},
	}
	w.standOn(b.start)
	w.exposed = newRegion(b.level, b.start, w.reached.wraps || outlook != cautious, w.letsShotsBy)
	w.exposed.beyond = w.arrivals
	w.furnish()
	for _, item := range kit {
		w.take(item)
	}
	return w
}

// standOn forgets where the walk has been, and begins again on one tile.
func (w *walk) standOn(tile int) {
	w.reached = newRegion(w.level, tile, w.player().TakesTunnels, w.canEnter)
	w.reached.crosses, w.reached.beyond = w.crosses, w.beyond
	w.order, w.roundOf = nil, make([]int, len(w.cells))
	w.atExit, w.moved = false, true
}

// run walks to the end, and returns the walk.
func (w *walk) run() *walk {
	for w.moved {
		w.step()
	}
	return w
}

func (w *walk) step() {
	w.moved = false
	w.runTimers()
	w.serveMovers()
	if !w.thrown && slices.ContainsFunc(w.arms, func(id c.ShotID) bool { return carriesUp(&w.rules.Shots[id].Payload) }) {
		w.thrown = true
		w.reached.stalled = append(w.reached.stalled, w.order...)
	}
	w.explore()
	w.meetThings()
	w.round++
}

func (w *walk) crosses(from, to int) bool {
	return w.soars() || w.player().Guided || w.terrain.Crosses(from, to, grid.GaitOf(&w.player().Body))
}

// soars reports whether heights are no bar. The hopeful count on any weapon at hand that may throw or teleport its owner.
func (w *walk) soars() bool {
	return w.outlook == soaring || w.outlook == hopeful && w.thrown
}

// arrivals lists where a tile's teleporter leads, if it has one.
func (w *walk) arrivals(tile int) []int {
	if arrival, teleports := w.terrain.Arrival(tile); teleports {
		return []int{arrival}
	}
	return nil
}

// beyond lists where a teleporter leads, and for the hopeful where a running leap from a ledge may end.
func (w *walk) beyond(tile int) []int {
	// fallOver is how far a sprinter falls across one tile. Across n it is n² times that.
	const longestLeap, fallOver = 8, fixed.One / 8
	tiles := w.arrivals(tile)
	x, y := w.place(tile)
	if w.outlook == cautious || !w.terrain.Is(x, y, grid.Ledge) {
		return tiles
	}
	for _, step := range [...]int{1, -1, w.width, -w.width, 1 + w.width, 1 - w.width, w.width - 1, -w.width - 1} {
		for gap, next := 0, tile+step; gap < longestLeap && tileAt(w.level, next).Shape == grid.Open; gap, next = gap+1, next+step {
			fall := fallOver * fixed.Num(gap*gap)
			if tileAt(w.level, tile).Launch > 0 {
				fall = 0
			}
			span := w.terrain.SpanAt(w.centre(next))
			if !w.terrain.Leaps(tile, next, fall) || span.Gap() < grid.Headroom(&w.player().Body) {
				break
			}
			tiles = append(tiles, next)
		}
	}
	return tiles
}

func (w *walk) furnish() {
	for i, door := range w.level.Doors {
		w.doors[w.level.Index(door.X, door.Y)] = &w.level.Doors[i]
	}
	for _, lever := range w.level.Switches {
		w.switches[w.level.Index(lever.X, lever.Y)] = lever.Send
	}
	for _, t := range w.level.Things {
		if !t.InTier(w.difficulty.Tier) {
			continue
		}
		w.things = append(w.things, t)
		if t.Monster != 0 {
			w.groups[t.Group]++
		}
		if w.outlook == cautious && w.fillsTile(t) {
			w.blocked[w.tileOf(t)] = true
		}
	}
	w.waiting = slices.Clone(w.things)
}

// fillsTile reports whether a thing is a lasting prop that leaves the player no room to pass.
func (w *walk) fillsTile(t grid.Thing) bool {
	prop, player := &w.rules.Props[t.Prop], w.player()
	if prop.Body == nil || prop.Health != nil || t.OnSignal != 0 || player.Guided {
		return false
	}
	return fixed.Half-prop.Body.Radius < 2*player.Body.Radius
}

func (w *walk) tileOf(t grid.Thing) int { return w.level.Index(t.At.Tile()) }

func (w *walk) tuning() *rules.Tuning { return &w.rules.Tunings[max(w.level.Tuning, 1)] }

func (w *walk) send(signal c.Word) {
	if signal != 0 && !w.signals[signal] {
		w.signals[signal], w.moved = true, true
	}
}

func (w *walk) signalled(door *grid.Door) bool {
	// One that shuts on a signal stands open until then.
	return door.ShutOn != 0 || w.signals[door.OnSignal]
}

func (w *walk) canEnter(tile int) bool {
	player := w.player()
	// Recoil or a rush may move even a player who cannot walk.
	walks := player.Walk != nil || w.outlook != cautious
	if !walks && !player.Guided {
		return false
	}
	switch tileAt(w.level, tile).Shape {
	case grid.Open:
		return !w.blocked[tile]
	case grid.Doorway:
		door := w.doors[tile]
		return w.signalled(door) || walks && door.YieldsTo(grid.Push{Keys: &w.keys, Used: true})
	case grid.Grate:
		return w.passesGrates
	default:
		return false
	}
}

func (w *walk) letsShotsBy(tile int) bool {
	if shape := tileAt(w.level, tile).Shape; shape != grid.Doorway {
		return shape != grid.Wall
	}
	door := w.doors[tile]
	monstersOpen := w.outlook != cautious && door.YieldsTo(grid.Push{})
	return w.reached.has[tile] || w.signalled(door) || monstersOpen
}

// explore steps on every tile that it now can, and throws the switches beside them.
func (w *walk) explore() {
	for _, tile := range w.reached.grow() {
		w.order, w.roundOf[tile] = append(w.order, tile), w.round
		floor := tileAt(w.level, tile)
		w.send(floor.Send)
		w.atExit = w.atExit || floor.Exit
		for _, step := range w.steps() {
			if tileAt(w.level, tile+step).Shape == grid.Wall {
				w.send(w.switches[tile+step])
			}
		}
	}
	for _, tile := range w.exposed.grow() {
		x, y := w.place(tile)
		w.terrain.Set(x, y, grid.Opaque, false)
	}
}

// won reports whether the walk has ended the level in any of the three ways.
func (w *walk) won() bool {
	return w.atExit || w.signals[w.level.ExitOn] || w.atePellet && len(w.pelletsLeft()) == 0
}

// eatsPellets reports whether the level's player is one who wins by them.
func (w *walk) eatsPellets() bool { return w.player().Collects }

// pelletsLeft lists the pellets that still stand between the walk and a win.
func (w *walk) pelletsLeft() (left []grid.Thing) {
	for _, t := range w.waiting {
		// One that waits for a signal need never appear.
		avoidable := t.OnSignal != 0 && (w.outlook != cautious || !w.present(t))
		if w.eatsPellets() && w.rules.Pickups[t.Pickup].MustBeCollected && !avoidable {
			left = append(left, t)
		}
	}
	return left
}

// serveMovers tells the terrain where each mover can be counted on, after the signals so far.
func (w *walk) serveMovers() {
	for i, mover := range w.level.Movers {
		service := grid.Running
		switch called := w.signals[mover.OnSignal]; {
		case mover.OnSignal != 0 && !called:
			service = grid.ParkedHome
		case int(w.spent) == i+1 || called && mover.Stay && w.outlook == cautious:
			service = grid.ParkedAway
		}
		w.terrain.SetService(i, service)
	}
}

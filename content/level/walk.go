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
	// hopeful counts on all that might work. A level that it cannot win is one that nobody can.
	hopeful
)

// walk plays a level on paper, on one difficulty: it goes everywhere it can,
// takes every key, throws every switch, fires every weapon and wins every fight.
type walk struct {
	*build
	difficulty *rules.Difficulty
	outlook    outlook

	// reached is where the player can stand, and exposed is where shots may get to, grates being no bar.
	reached, exposed *region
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

	// looks counts the searches for a clear shot.
	looks int

	atExit, atePellet, tooManyKeys bool
	// moved is set by anything that may let the walk go farther.
	moved bool
}

// newWalk walks a level to its end, as a player who begins with a kit.
func newWalk(b *build, difficulty *rules.Difficulty, kit []grid.Kind, outlook outlook) *walk {
	w := &walk{
		build: b, difficulty: difficulty, outlook: outlook, terrain: grid.NewTerrain(b.level),
		doors: map[int]*grid.Door{}, switches: map[int]c.Word{}, blocked: make([]bool, len(b.cells)),
		summoned: map[grid.Thing]bool{}, groups: map[c.Word]int{}, signals: map[c.Word]bool{}, fired: map[c.ShotID]bool{},
		sentToBodies: map[c.Word]bool{},
	}
	w.reached = newRegion(b.level, b.player().TakesTunnels, w.canEnter)
	w.exposed = newRegion(b.level, w.reached.wraps || outlook == hopeful, w.letsShotsBy)
	w.furnish()
	for _, item := range kit {
		w.take(item)
	}
	for w.moved = true; w.moved; {
		w.moved = false
		w.explore()
		w.meetThings()
	}
	return w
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
	return door.OpensOn(door.OnSignal) && w.signals[door.OnSignal]
}

func (w *walk) canEnter(tile int) bool {
	player := w.player()
	// Recoil or a rush may move even a player who cannot walk.
	walks := player.Walk != nil || w.outlook == hopeful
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
	monstersOpen := w.outlook == hopeful && door.YieldsTo(grid.Push{})
	return w.reached.has[tile] || w.signalled(door) || monstersOpen
}

// explore steps on every tile that it now can, and throws the switches beside them.
func (w *walk) explore() {
	for _, tile := range w.reached.grow() {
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
		avoidable := t.OnSignal != 0 && (w.outlook == hopeful || !w.present(t))
		if w.eatsPellets() && w.rules.Pickups[t.Pickup].MustBeCollected && !avoidable {
			left = append(left, t)
		}
	}
	return left
}

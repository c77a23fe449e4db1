package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// longestPath bounds a search for a way, in tiles.
const longestPath = 600

// World is what the systems share. All that a rule remembers is in a component;
// the other fields are content, or can be worked out again from the components.
type World struct {
	*ecs.World
	DataColumns
	StateColumns
	CosmeticColumns
	Events

	Rules      *rules.Rules
	Tuning     *rules.Tuning
	Difficulty *rules.Difficulty
	Terrain    *grid.Terrain
	// Crowd holds the solid bodies as the last tick left them, which is as they were drawn.
	Crowd *grid.Crowd

	// Clock and Wave are components of the level's own entity, which never moves.
	Clock *c.Clock
	Wave  *c.Wave
	// Round is that of the round's entity. A level without one has a blank, whose Number is 0.
	Round *c.Round
	// Players are by seat. Doors and Switches are in the order of the level's lists.
	Players, Doors, Switches []ecs.Entity

	// Filters that several systems use.
	Monsters, Corpses, Items, CarriedWeapons, Shots, Afflictions, Tripwires, Hunters, Pellets ecs.Filter

	intents []c.Intent
	prefabs prefabs
	// trails lead to each player's last known place, by seat.
	trails []*grid.Field
	// fixtures finds the door or switch on a tile.
	fixtures map[int]ecs.Entity
	// paged holds the bodies on the pages that pagedFrom leads to.
	paged     map[ecs.Entity]bool
	pagedFrom ecs.Entity
	// found is the memory of the lists that targets.go returns.
	found []target
	// anyLanes is set once a body in a lane has been made. Until then, their systems need not even query.
	anyLanes bool
	// shotsLeft is how many more shots may be made in this tick.
	shotsLeft int

	// sparkle is the cosmetics' own generator, so that they cannot disturb the rules' dice.
	sparkle fixed.Rand
	cues    []scene.Cue
	viewers []viewer
	// drawing is the frame that the render system is to fill, if any.
	drawing drawing
}

func newWorld(setup Setup) *World {
	store := ecs.NewWorld()
	w := &World{
		World:      store,
		Events:     newEvents(store),
		Rules:      setup.Rules,
		Tuning:     &setup.Rules.Tunings[max(setup.Level.Tuning, 1)],
		Difficulty: &setup.Rules.Difficulties[setup.Difficulty],
		Terrain:    grid.NewTerrain(setup.Level),
		Crowd:      grid.NewCrowd(setup.Level),
		fixtures:   map[int]ecs.Entity{},
		paged:      map[ecs.Entity]bool{},
		Round:      new(c.Round),
	}
	ecs.RegisterAll(store, ecs.Data, &w.DataColumns)
	ecs.RegisterAll(store, ecs.State, &w.StateColumns)
	ecs.RegisterAll(store, ecs.Cosmetic, &w.CosmeticColumns)
	w.Monsters = w.Filter(w.Brain)
	w.Corpses = w.Filter(w.Corpse)
	w.Items = w.Filter(w.Item)
	w.CarriedWeapons = w.Filter(w.Carried)
	w.Shots = w.Filter(w.Shot)
	w.Afflictions = w.Filter(w.Affliction)
	w.Tripwires = w.Filter(w.Tripwire)
	w.Hunters = w.Filter(w.Hunt)
	w.Pellets = w.Filter(w.Pellet)
	w.prefabs = newPrefabs(w)
	return w
}

// Living reports whether e exists and has health left.
func (w *World) Living(e ecs.Entity) bool {
	life := w.Life.Of(e)
	return life != nil && life.Health > 0
}

// livingPlayers yields each player who is alive, by seat.
func (w *World) livingPlayers(yield func(ecs.Entity) bool) {
	for _, player := range w.Players {
		if w.Living(player) && !yield(player) {
			return
		}
	}
}

// after returns the moment that is some ticks from now.
func (w *World) after(ticks c.Ticks) c.Ticks { return w.Clock.Now + ticks }

// before reports whether a moment has yet to come.
func (w *World) before(moment c.Ticks) bool { return w.Clock.Now < moment }

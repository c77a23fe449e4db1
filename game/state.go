package game

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/ecs"
	"ttyrant/systems"
	"ttyrant/world/grid"
)

// State is a whole run at one tick, ready to be written as JSON.
type State struct {
	// Mods must be loaded, in this order, before the run is resumed.
	Mods []content.Mod
	// Names gives the name of each value of each ID type, since the numbers change with the content.
	Names map[string][]string
	Run   run
	// Level is a copy, so that a save outlives any edit of its map and any change to the generator.
	Level *grid.Level
	World *ecs.Snapshot
	// Checkpoint is the world that a restart goes back to.
	Checkpoint *checkpoint `json:",omitempty"`
	// Seen has a bit for each tile on seat 0's map, and then the same for each other seat.
	Seen []byte
	// Health is the player's, for a list of saves to show.
	Health int32
}

// Snapshot returns the run's state. It shares nothing that the game will change.
func (g *Game) Snapshot() *State {
	state := &State{Mods: g.pack.Needs(), Names: map[string][]string{}, Run: g.run, Level: g.Level(), World: g.sim.World().Snapshot()}
	for _, id := range slices.Concat(runIDs, g.pack.Systems.SavedIDs) {
		state.Names[id.Name()] = g.pack.Rules.Names(id)
	}
	state.Names["Word"] = slices.Concat(g.pack.Rules.Words, g.strayWords)
	state.Checkpoint = g.checkpoint
	state.Health = g.sim.Loadout(0).Health
	for seat := range g.Seats() {
		bits := make([]byte, bytesOfMap(state.Level))
		for i, seen := range g.sim.Seen(seat) {
			if seen {
				bits[i/8] |= 1 << (i % 8)
			}
		}
		state.Seen = append(state.Seen, bits...)
	}
	return state
}

func bytesOfMap(level *grid.Level) int { return (len(level.Cells) + 7) / 8 }

// runIDs are the types of ID that a State holds outside its entities.
var runIDs = []reflect.Type{
	reflect.TypeFor[c.WeaponID](), reflect.TypeFor[c.MonsterID](), reflect.TypeFor[c.PickupID](), reflect.TypeFor[c.PropID](),
	reflect.TypeFor[c.PlayerID](), reflect.TypeFor[c.TuningID](), reflect.TypeFor[c.DifficultyID](), reflect.TypeFor[c.LevelID](),
	reflect.TypeFor[c.CampaignID](), reflect.TypeFor[c.TextureID](), reflect.TypeFor[c.MusicID](), reflect.TypeFor[c.SoundID](),
}

// Resume takes a run up again. Numbers in the content may have changed, but nothing that the run holds may be gone.
func Resume(pack *content.Pack, state *State) (*Game, error) {
	for _, mod := range state.Mods {
		if !pack.Has(mod) {
			return nil, fmt.Errorf("it needs the mod %.60q", mod.Name)
		}
	}
	g := &Game{pack: pack}
	missing, err := g.restore(state)
	if len(missing) > 0 {
		return nil, fmt.Errorf("it needs what the loaded content lacks: %s", strings.Join(missing, ", "))
	}
	if err != nil {
		return nil, err
	}
	g.run.Resumed = g.run.Options.Daily != ""
	return g, nil
}

// restore fills a blank game, without what the content lacks, and lists that.
func (g *Game) restore(state *State) (missing []string, err error) {
	if state.Level == nil || state.World == nil {
		return nil, errors.New("it holds no level")
	}
	names := newTranslation(g.pack.Rules, state.Names)
	g.run = translated(names, state.Run)
	level := translated(names, state.Level)
	if err := level.Validate(); err != nil {
		return names.missing, err
	}
	if g.run.Level == 0 || g.run.Difficulty == 0 || g.run.Stage < 0 {
		return names.missing, errors.New("its level or difficulty is gone")
	}
	g.run.ID = strings.Map(idLetter, g.run.ID)
	sim, dropped, err := systems.Restore(g.pack.Systems, g.run.setup(g.pack.Rules, level), state.World, names.translate)
	if err != nil {
		return append(names.missing, dropped...), err
	}
	if sim.Seats() != max(len(g.run.Seats), 1) || sim.Seats() > c.MostSeats || len(state.Seen) != sim.Seats()*bytesOfMap(level) {
		return nil, ecs.ErrDamaged
	}
	for seat := range sim.Seats() {
		bits, seen := state.Seen[seat*bytesOfMap(level):], sim.Seen(seat)
		for i := range seen {
			seen[i] = bits[i/8]&(1<<(i%8)) != 0
		}
	}
	g.sim = sim
	err = g.restoreCheckpoint(state.Checkpoint, names)
	g.strayWords = names.strayWords
	return append(names.missing, dropped...), err
}

// idLetter keeps a run's id fit to be a file's name, whatever a save says.
func idLetter(r rune) rune {
	if r >= 'a' && r <= 'z' || r >= '0' && r <= '9' {
		return r
	}
	return -1
}

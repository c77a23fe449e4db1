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
	// Seen has a bit for each tile on the player's map.
	Seen []byte
	// Health is the player's, for a list of saves to show.
	Health int32
}

// Snapshot returns the run's state. It shares nothing that the game will change.
func (g *Game) Snapshot() *State {
	state := &State{Mods: g.pack.Needs(), Names: map[string][]string{}, Run: g.run, Level: g.Level(), World: g.sim.Snapshot()}
	for table := range reflect.TypeFor[savedIDs]().Fields() {
		state.Names[table.Type.Name()] = g.pack.Rules.Names(table.Type)
	}
	state.Names["Word"] = slices.Concat(g.pack.Rules.Words, g.strayWords)
	state.Health = g.sim.Life.Of(g.sim.Players[seat]).Health
	seen := g.sim.Seen(seat)
	state.Seen = make([]byte, (len(seen)+7)/8)
	for i, known := range seen {
		if known {
			state.Seen[i/8] |= 1 << (i % 8)
		}
	}
	return state
}

// savedIDs has a field of each ID type that a State can hold.
type savedIDs struct {
	c.WeaponID
	c.MonsterID
	c.PickupID
	c.PropID
	c.PlayerID
	c.TuningID
	c.DifficultyID
	c.LevelID
	c.CampaignID
	c.TextureID
	c.MusicID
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
	if g.run.Level == 0 || g.run.Difficulty == 0 || g.run.Stage < 0 || len(state.Seen) != (len(level.Cells)+7)/8 {
		return names.missing, errors.New("its level or difficulty is gone")
	}
	g.run.ID = strings.Map(idLetter, g.run.ID)
	sim, dropped, err := systems.Restore(g.run.setup(g.pack.Rules, level), state.World, names.translate)
	if err != nil {
		return append(names.missing, dropped...), err
	}
	seen := sim.Seen(seat)
	for i := range seen {
		seen[i] = state.Seen[i/8]&(1<<(i%8)) != 0
	}
	g.sim, g.strayWords = sim, names.strayWords
	return append(names.missing, dropped...), nil
}

// idLetter keeps a run's id fit to be a file's name, whatever a save says.
func idLetter(r rune) rune {
	if r >= 'a' && r <= 'z' || r >= '0' && r <= '9' {
		return r
	}
	return -1
}

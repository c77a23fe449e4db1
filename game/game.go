// Package game is one run through a campaign: the level being played, what the
// player carries between levels, the commands that change the world, and the
// state that a save or a recording holds.
package game

import (
	"crypto/rand"
	"errors"
	"strings"
	"time"

	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/content/level"
	"ttyrant/ecs"
	"ttyrant/game/pilot"
	"ttyrant/systems"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// seat is the one player of a Game.
const seat = 0

// Outcome is how a level stands.
type Outcome = c.Outcome

// The outcomes.
const (
	Playing = c.Playing
	Won     = c.Won
	Dead    = c.Dead
)

// Journal is told all that changes a Game, which is enough to play it again.
type Journal interface {
	// Stepped follows each tick, and Ran each command that changed the world.
	Stepped(c.Intent)
	Ran(command string)
	// Replaced follows a new level, a restart or a reload.
	Replaced()
}

// Game is a run.
type Game struct {
	pack *content.Pack
	run  run
	sim  *systems.Sim
	// strayWords name the signals of a saved level that the content no longer has.
	strayWords []string
	// compiled is false while the level is a save's copy rather than the content's own.
	compiled bool

	pilot   *pilot.Pilot
	journal Journal
	clock   func() int64
	census  []ecs.Count
}

// run is what lasts from level to level.
type run struct {
	// ID tells this run's autosave from every other's.
	ID         string
	Options    Options
	Campaign   c.CampaignID
	Difficulty c.DifficultyID
	Level      c.LevelID
	// Stage is the level's place in the campaign, from 0, counting on through each repeat.
	Stage int
	// Entry is what the player carried into the level; nil in the run's first.
	Entry   *systems.Loadout
	Cheated bool
}

// New starts a run.
func New(pack *content.Pack, options Options) (*Game, error) {
	run, err := plan(pack, options)
	if err != nil {
		return nil, err
	}
	run.ID = newRunID()
	g := &Game{pack: pack}
	return g, g.enter(run, nil)
}

func newRunID() string { return strings.ToLower(rand.Text()[:12]) }

// enter starts a run's level, compiling it unless it is given.
func (g *Game) enter(run run, compiled *grid.Level) (err error) {
	if compiled == nil {
		if compiled, err = run.compile(g.pack.Rules); err != nil {
			return err
		}
	}
	setup := run.setup(g.pack.Rules, compiled)
	if run.Entry != nil {
		setup.Loadouts = []systems.Loadout{*run.Entry}
	}
	sim := systems.New(setup)
	sim.SetGod(seat, run.Options.God)
	if run.Options.Armory {
		giveWeapons(sim)
	}
	if run.Options.FullMap {
		seen := sim.Seen(seat)
		for i := range seen {
			seen[i] = true
		}
	}
	g.run, g.compiled, g.strayWords = run, true, nil
	g.adopt(sim)
	return nil
}

func (g *Game) adopt(sim *systems.Sim) {
	g.sim, g.pilot = sim, nil
	sim.Profile(g.clock)
	if g.journal != nil {
		g.journal.Replaced()
	}
}

func (r *run) compile(content *rules.Rules) (*grid.Level, error) {
	round := 0
	if r.Campaign != 0 {
		round = r.Stage / len(content.Campaigns[r.Campaign].Levels)
	}
	return level.Compile(content, r.Level, r.Options.Seed, round)
}

func (r *run) setup(content *rules.Rules, compiled *grid.Level) systems.Setup {
	return systems.Setup{Rules: content, Level: compiled, Difficulty: r.Difficulty, Stage: r.Stage, Seed: r.Options.Seed + uint64(r.Stage)<<32}
}

// Step runs one tick. While the autopilot is on, its Intent is used instead.
func (g *Game) Step(intent c.Intent) {
	if g.run.Options.Bot && g.Outcome() == Playing {
		if g.pilot == nil {
			g.pilot = pilot.New(g.sim, seat)
		}
		intent = g.pilot.Next()
	}
	g.sim.Step(intent)
	if g.journal != nil {
		g.journal.Stepped(intent)
	}
}

// Next goes on to the campaign's next level, with what the player carries.
func (g *Game) Next() error {
	if g.Last() {
		return errors.New("no level follows this one")
	}
	if g.Outcome() == Dead {
		return errors.New("the dead go no farther: restart first")
	}
	run, levels, carried := g.run, g.Campaign().Levels, g.sim.Loadout(seat)
	if g.Outcome() != Won {
		run.cheat()
	}
	run.Stage++
	run.Level, run.Entry = levels[run.Stage%len(levels)], &carried
	return g.enter(run, nil)
}

// Restart begins the level again, with what the player carried into it.
func (g *Game) Restart() error {
	if g.compiled {
		return g.enter(g.run, g.Level())
	}
	return g.enter(g.run, nil)
}

// cheat marks the run as cheated. It becomes a run of its own, so that its autosave spares the honest one.
func (r *run) cheat() {
	if !r.Cheated {
		r.Cheated, r.ID = true, newRunID()
	}
}

// Last reports whether no level follows this one.
func (g *Game) Last() bool {
	campaign := g.Campaign()
	return campaign == nil || !campaign.Repeat && g.run.Stage+1 >= len(campaign.Levels)
}

// Campaign returns the campaign, or nil for a level that is in none.
func (g *Game) Campaign() *rules.Campaign {
	if g.run.Campaign == 0 {
		return nil
	}
	return &g.pack.Rules.Campaigns[g.run.Campaign]
}

// SetBot turns the autopilot on or off.
func (g *Game) SetBot(on bool) {
	if g.run.Options.Bot = on; on {
		g.run.cheat()
	}
}

// SetJournal sets who is told of each change, or nobody.
func (g *Game) SetJournal(journal Journal) { g.journal = journal }

// Render fills a Scene with what the player sees.
func (g *Game) Render(into *scene.Scene) { g.sim.Render(seat, into) }

// Cues returns the sounds of the last tick.
func (g *Game) Cues() []scene.Cue { return g.sim.Cues() }

// Sim returns the level's simulation. Changes made through it are not journalled.
func (g *Game) Sim() *systems.Sim { return g.sim }

// Pack returns the content in use.
func (g *Game) Pack() *content.Pack { return g.pack }

// Options returns the options, with the campaign and the difficulty filled in.
func (g *Game) Options() Options { return g.run.Options }

// Level returns the level being played.
func (g *Game) Level() *grid.Level { return g.sim.Terrain.Level }

// Tuning returns the level's tuning.
func (g *Game) Tuning() *rules.Tuning { return g.sim.Tuning }

// Outcome returns how the level stands.
func (g *Game) Outcome() Outcome { return g.sim.Clock.Outcome }

// Stage returns the level's place in the campaign, from 0.
func (g *Game) Stage() int { return g.run.Stage }

// Masks returns the conditions for binds that the level declares.
func (g *Game) Masks() map[string]string { return g.pack.Rules.Levels[g.run.Level].Masks }

// WeaponInHand returns the id of the player's weapon, or "" if there is none.
func (g *Game) WeaponInHand() string {
	return g.pack.Rules.Weapons[g.sim.InHand(g.sim.Players[seat])].ID
}

// Cheated reports whether a cheat or the autopilot has been used in the run.
func (g *Game) Cheated() bool { return g.run.Cheated }

// RunID returns a word that no other run has.
func (g *Game) RunID() string { return g.run.ID }

// Hash fingerprints the world.
func (g *Game) Hash() uint64 { return g.sim.Hash() }

// Profile starts or stops timing each system by the given clock.
func (g *Game) Profile(on bool, now func() time.Duration) {
	if g.clock = nil; on {
		g.clock = func() int64 { return now().Nanoseconds() }
	}
	g.sim.Profile(g.clock)
}

// Timings returns how long each system last took, while profiling is on.
func (g *Game) Timings() []ecs.Timing { return g.sim.Timings() }

// Census counts the entities by what they were made from.
func (g *Game) Census() []ecs.Count {
	g.census = g.sim.Census(g.census)
	return g.census
}

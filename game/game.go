package game

import (
	"crypto/rand"
	"errors"
	"slices"
	"strings"
	"time"

	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/ecs"
	"ttyrant/systems"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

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
	Stepped(intents []c.Intent)
	Ran(seat int, command string)
	// Replaced follows a new level, a restart, a reload, and a player joining or leaving.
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
	// checkpoint is nil until one is taken in the level.
	checkpoint *checkpoint

	seats    []seat
	grounded bool
	// intents are those of the last tick.
	intents []c.Intent
	journal Journal
	clock   func() int64
	census  []ecs.Count
	// lookout is nil until it is needed in a level.
	lookout *lookout
}

// run is what lasts from level to level.
type run struct {
	// ID tells this run's autosave from every other's.
	ID         string
	Options    Options
	Campaign   c.CampaignID
	Difficulty c.DifficultyID
	Level      c.LevelID
	// Stage is the level's place in the campaign, from 0, counting on through each repeat. A secret level has that of the one before it.
	Stage int
	// Entry is what seat 0 carried into the level, and Guests what the other seats did. The run's first level has neither.
	Entry  *shared.Loadout
	Guests []shared.Loadout `json:",omitempty"`
	// Upgrades are those that each seat has, and Picks those chosen for the next level.
	Upgrades bySeat[[]c.PickupID] `json:",omitempty"`
	Picks    bySeat[c.PickupID]   `json:",omitempty"`
	// DailyRounds are those that a daily run has won. Resumed is set once it has been loaded.
	DailyRounds []DailyRound `json:",omitempty"`
	Resumed     bool         `json:",omitempty"`
	// Seats says who has each seat. A game for one may leave it empty.
	Seats   []Seat `json:",omitempty"`
	Cheated bool
	// Totals sums up all before this attempt at the level.
	Totals Totals `json:",omitzero"`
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
		if compiled, err = run.compile(g.pack); err != nil {
			return err
		}
	}
	g.play(run, g.start(run, compiled))
	return nil
}

// start returns the world in which a run's level begins.
func (g *Game) start(run run, compiled *grid.Level) *systems.Sim {
	setup := run.setup(g.pack.Rules, compiled)
	if run.Entry != nil {
		setup.Loadouts = append([]shared.Loadout{*run.Entry}, run.Guests...)
	}
	sim := systems.New(g.pack.Systems, setup)
	for seat := range sim.Seats() {
		g.grantCheats(sim, run.Options, seat)
	}
	return sim
}

// grantCheats gives a seat's new player what the options promise to all.
func (g *Game) grantCheats(sim *systems.Sim, options Options, seat int) {
	sim.Console().SetGod(seat, options.God)
	if options.Armory {
		giveWeapons(sim, g.pack.Rules, seat)
	}
	seen := sim.Seen(seat)
	for i := 0; options.FullMap && i < len(seen); i++ {
		seen[i] = true
	}
}

// play goes over to a level that has just begun.
func (g *Game) play(run run, sim *systems.Sim) {
	g.run, g.compiled, g.strayWords, g.checkpoint = run, true, nil, nil
	g.adopt(sim)
}

func (g *Game) adopt(sim *systems.Sim) {
	g.sim, g.lookout = sim, nil
	for i := range g.seats {
		g.seats[i].pilots = nil
	}
	sim.Profile(g.clock)
	g.journalReplaced()
}

func (r *run) compile(pack *content.Pack) (*grid.Level, error) {
	round := 0
	if r.Campaign != 0 {
		round = r.Stage / len(pack.Rules.Campaigns[r.Campaign].Levels)
	}
	return pack.Level(r.Level, r.Options.Seed, round)
}

func (r *run) setup(content *rules.Rules, compiled *grid.Level) systems.Setup {
	return systems.Setup{
		Rules:      content,
		Level:      compiled,
		Difficulty: r.Difficulty,
		Seed:       r.Options.Seed + uint64(r.Stage)<<32,
		Stage:      r.Stage,
		Players:    len(r.Seats),
		Upgrades:   r.Upgrades,
		Shared:     r.Options.Mode != "",
		Seats:      r.Seats,
		Teams:      r.Options.Teams,
		FragLimit:  r.Options.FragLimit,
		TimeLimit:  r.Options.TimeLimit,
	}
}

// carry notes what each player carries now, to begin the next level with.
func (r *run) carry(sim *systems.Sim) {
	r.Entry, r.Guests = new(sim.Loadout(0)), nil
	for seat := 1; seat < sim.Seats(); seat++ {
		r.Guests = append(r.Guests, sim.Loadout(seat))
	}
}

// Step runs one tick, with an Intent for each seat in order. A seat that has a pilot ignores its own.
func (g *Game) Step(intents ...c.Intent) {
	g.intents = g.intents[:0]
	for seat := range g.Seats() {
		intent, flown := g.fly(seat)
		if !flown && seat < len(intents) {
			intent = intents[seat]
		}
		g.intents = append(g.intents, intent)
	}
	checkpoints := g.sim.Checkpoint().Number
	g.sim.Step(g.intents...)
	if g.sim.Checkpoint().Number != checkpoints {
		g.checkpoint = &checkpoint{World: g.sim.World().Snapshot(), Seats: g.run.Seats}
	}
	if g.journal != nil {
		g.journal.Stepped(g.intents)
	}
}

// Events returns the last tick's events of one type, such as event.Death. They are good until the next change.
func Events[E any](g *Game) []E { return ecs.Events[E](g.sim.World()) }

// Bind returns a T whose fields reach the level's entities, as a system's do. It serves until the
// level is replaced, by the next one, a restart or a reload. Changes made through it are not journalled.
func Bind[T any](g *Game) *T { return ecs.Bind[T](g.sim.World()) }

// Next goes on to the campaign's next level, or to the secret one whose exit was taken, with what the player carries.
func (g *Game) Next() error {
	if g.Last() {
		return errors.New("no level follows this one")
	}
	if g.Outcome() == Dead {
		return errors.New("the dead go no farther: restart first")
	}
	run := g.run
	if g.Outcome() != Won {
		run.cheat()
	}
	run.Level, run.Stage = g.following()
	run.Totals = g.Totals()
	run.carry(g.sim)
	run.DailyRounds = g.dailyRounds()
	g.takeUpgrades(&run)
	return g.enter(run, nil)
}

// following returns the level after this one, which there must be, and its stage.
func (g *Game) following() (c.LevelID, int) {
	if secret := g.sim.Clock().ExitTo; secret != 0 {
		return secret, g.run.Stage
	}
	levels, stage := g.Campaign().Levels, g.run.Stage+1
	return levels[stage%len(levels)], stage
}

// Intro returns the text that comes before the level.
func (g *Game) Intro() string { return g.pack.Rules.Levels[g.run.Level].Intro }

// NextIntro returns the text that comes before the next level, if there is one.
func (g *Game) NextIntro() string {
	if g.Last() {
		return ""
	}
	level, _ := g.following()
	return g.pack.Rules.Levels[level].Intro
}

// InSecretLevel reports whether the level is one that has no number in the campaign.
func (g *Game) InSecretLevel() bool {
	campaign := g.Campaign()
	return campaign != nil && !slices.Contains(campaign.Levels, g.run.Level)
}

// cheat marks the run as cheated. It becomes a run of its own, so that its autosave spares the honest one.
func (r *run) cheat() {
	if !r.Cheated {
		r.Cheated, r.ID = true, newRunID()
	}
}

// Last reports whether no level follows this one.
func (g *Game) Last() bool {
	if g.sim.Clock().ExitTo != 0 {
		return false
	}
	campaign := g.Campaign()
	return campaign == nil || campaign.Length() > 0 && g.run.Stage+1 >= campaign.Length()
}

// Campaign returns the campaign, or nil for a level that is in none.
func (g *Game) Campaign() *rules.Campaign {
	if g.run.Campaign == 0 {
		return nil
	}
	return &g.pack.Rules.Campaigns[g.run.Campaign]
}

// SetJournal sets who is told of each change, or nobody.
func (g *Game) SetJournal(journal Journal) { g.journal = journal }

// Sim returns the level's simulation. Changes made through it are not journalled.
func (g *Game) Sim() *systems.Sim { return g.sim }

// Pack returns the content in use.
func (g *Game) Pack() *content.Pack { return g.pack }

// Options returns the options, with the campaign and the difficulty filled in.
func (g *Game) Options() Options { return g.run.Options }

// Level returns the level being played.
func (g *Game) Level() *grid.Level { return g.sim.Level() }

// Tuning returns the level's tuning.
func (g *Game) Tuning() *rules.Tuning { return g.sim.Tuning() }

// Outcome returns how the level stands.
func (g *Game) Outcome() Outcome { return g.sim.Clock().Outcome }

// Mode returns how the level wants to be shown and ended.
func (g *Game) Mode() scene.Mode { return g.sim.Mode() }

// Stage returns the level's place in the campaign, from 0.
func (g *Game) Stage() int { return g.run.Stage }

// Masks returns the conditions for binds that the level declares.
func (g *Game) Masks() map[string]string { return g.pack.Rules.Levels[g.run.Level].Masks }

// Cheated reports whether a cheat or the autopilot has been used in the run.
func (g *Game) Cheated() bool { return g.run.Cheated }

// RunID returns a word that no other run has.
func (g *Game) RunID() string { return g.run.ID }

// Hash fingerprints the world.
func (g *Game) Hash() uint64 { return g.sim.World().Hash() }

// Profile starts or stops timing each system by the given clock.
func (g *Game) Profile(on bool, now func() time.Duration) {
	g.clock = nil
	if on {
		g.clock = func() int64 { return now().Nanoseconds() }
	}
	g.sim.Profile(g.clock)
}

// Timings returns how long each system last took, while profiling is on.
func (g *Game) Timings() []ecs.Timing { return g.sim.Timings() }

// Census counts the entities by what they were made from.
func (g *Game) Census() []ecs.Count {
	g.census = g.sim.World().Census(g.census)
	return g.census
}

package systems

import (
	"fmt"
	"reflect"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/motion"
	"ttyrant/systems/plugin"
	"ttyrant/systems/render"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
	"ttyrant/world/status"
)

// Version numbers the rules that are written in Go. Raise it with any change
// that makes the same Intents give another hash, so that old recordings say so.
const Version = 3

// Setup is all that a level's play depends on, beside the Intents.
type Setup = shared.Setup

// Sim is one level being played.
type Sim struct {
	world        *ecs.World
	declarations *plugin.Declarations
	stages       []ecs.Stage
	schedules    map[plugin.When]*ecs.Schedule
	// tick is schedules[plugin.EachTick].
	tick *ecs.Schedule

	*driver
	console  *Console
	listener *render.Listener
	timings  []ecs.Timing
}

// driver is what a Sim itself touches of its world.
type driver struct {
	clock     *c.Clock
	intents   *shared.Intents
	mode      *scene.Mode
	setup     *Setup
	terrain   *grid.Terrain
	tuning    *rules.Tuning
	frame     *render.Frame
	inventory *shared.Inventory
	players   *shared.Players
	prefabs   *shared.Prefabs
	request   *render.StatusRequest
	screens   *render.Screens
	tally     ecs.Read[c.Tally]
}

// givenResources are those that build adds to each world.
var givenResources = []reflect.Type{
	reflect.TypeFor[Setup](), reflect.TypeFor[plugin.Declarations](),
	reflect.TypeFor[rules.Rules](), reflect.TypeFor[rules.Tuning](), reflect.TypeFor[rules.Difficulty](),
	reflect.TypeFor[grid.Terrain](), reflect.TypeFor[grid.Crowd](),
	reflect.TypeFor[shared.Intents](), reflect.TypeFor[scene.Mode](),
}

// New starts a level.
func New(declarations *plugin.Declarations, setup Setup) *Sim {
	s := build(declarations, setup)
	s.clock.Rand = fixed.Rand(setup.Seed)
	s.clock.Respawning = setup.Level.Respawn || setup.Rules.Difficulties[setup.Difficulty].Respawn
	s.schedules[plugin.AtStart].Run()
	s.schedules[plugin.AfterCommand].Run()
	s.world.ClearEvents()
	return s
}

// build makes an empty world, and binds every system to it.
func build(declarations *plugin.Declarations, setup Setup) *Sim {
	w := ecs.NewWorld()
	for _, component := range declarations.Components {
		w.Register(component, declarations.Roles[component])
	}
	for _, resource := range declarations.Resources {
		w.AddSavedResource(resource)
	}
	ecs.AddResource(w, &setup)
	ecs.AddResource(w, declarations)
	ecs.AddResource(w, setup.Rules)
	ecs.AddResource(w, &setup.Rules.Tunings[max(setup.Level.Tuning, 1)])
	ecs.AddResource(w, new(setup.Rules.Difficulties[setup.Difficulty])) // a copy, which a party scales
	ecs.AddResource(w, grid.NewTerrain(setup.Level))
	ecs.AddResource(w, grid.NewCrowd(setup.Level))
	ecs.AddResource(w, &shared.Intents{})
	ecs.AddResource(w, &scene.Mode{})

	s := &Sim{world: w, declarations: declarations, schedules: map[plugin.When]*ecs.Schedule{}}
	for _, stage := range declarations.Pipeline {
		s.stages = append(s.stages, ecs.Stage{Name: stage.Name, System: w.Bind(stage.System).Interface().(ecs.System)})
	}
	for when := plugin.EachTick; when <= plugin.ForStatus; when <<= 1 {
		s.schedules[when] = s.Schedule(func(stage plugin.Stage) bool { return stage.When&when != 0 })
	}
	s.tick = s.schedules[plugin.EachTick]
	s.driver = ecs.Bind[driver](w)
	s.listener = ecs.Bind[render.Listener](w)
	s.console = ecs.Bind[Console](w)
	s.console.sim = s
	s.console.index = ecs.Bind[motion.Index](w)
	return s
}

// Schedule returns a schedule of some of the stages, in their usual order.
func (s *Sim) Schedule(include func(plugin.Stage) bool) *ecs.Schedule {
	var stages []ecs.Stage
	for i, stage := range s.declarations.Pipeline {
		if include(stage) {
			stages = append(stages, s.stages[i])
		}
	}
	return ecs.NewSchedule(s.world, stages)
}

// Step runs one tick, with an Intent for each seat. Once the level is won or
// lost the world stands still, and only the picture moves.
func (s *Sim) Step(intents ...c.Intent) {
	s.world.ClearEvents()
	if s.clock.Outcome != c.Playing {
		s.frame.Afterwards++
		return
	}
	s.console.reindex()
	*s.intents = append((*s.intents)[:0], intents...)
	s.clock.Tick++
	if s.setup.Shared {
		s.clock.HitStop = 0 // one player's kill must not stop the others
	}
	if s.clock.HitStop > 0 {
		s.schedules[plugin.InHitStop].Run()
		s.clock.HitStop--
		return
	}
	s.clock.Now++
	s.tick.Run()
}

// Render fills a Scene with what a seat sees. It changes nothing that a rule reads.
func (s *Sim) Render(seat int, into *scene.Scene) {
	s.frame.Viewer, s.frame.Scene = s.Player(seat), into
	s.schedules[plugin.ForFrame].Run()
	s.frame.Scene = nil
}

// Cues returns the sounds of the last tick, as a seat hears them. They are good until the next call.
func (s *Sim) Cues(seat int) []scene.Cue { return s.listener.Cues(s.Player(seat)) }

// Status describes the world, and a seat's player.
func (s *Sim) Status(seat int) status.Status {
	s.request.Player = s.Player(seat)
	s.schedules[plugin.ForStatus].Run()
	s.request.Status.Hash = fmt.Sprintf("%016x", s.world.Hash())
	return s.request.Status
}

// World returns the entities, to hash, save or bind a reader to.
func (s *Sim) World() *ecs.World { return s.world }

// Console returns what changes the world between ticks.
func (s *Sim) Console() *Console { return s.console }

// Seats returns the number of players.
func (s *Sim) Seats() int { return len(s.players.All()) }

// Player returns a seat's entity.
func (s *Sim) Player(seat int) ecs.Entity { return s.players.All()[seat] }

// Loadout returns what a seat carries now.
func (s *Sim) Loadout(seat int) shared.Loadout { return s.inventory.Loadout(s.Player(seat)) }

// InHand returns the weapon that a seat holds, or 0.
func (s *Sim) InHand(seat int) c.WeaponID { return s.inventory.InHand(s.Player(seat)) }

// Tally returns a seat's record in this level.
func (s *Sim) Tally(seat int) c.Tally { return *s.tally.Of(s.Player(seat)) }

// Seen returns which tiles are on a seat's map. The caller may change it.
func (s *Sim) Seen(seat int) []bool { return s.screens.Seen(s.Player(seat)) }

// Clock returns the state of the level as a whole.
func (s *Sim) Clock() c.Clock { return *s.clock }

// Level returns the level being played.
func (s *Sim) Level() *grid.Level { return s.terrain.Level }

// Tuning returns the level's tuning.
func (s *Sim) Tuning() *rules.Tuning { return s.tuning }

// Mode returns how the level wants to be shown and ended.
func (s *Sim) Mode() scene.Mode { return *s.mode }

// Profile times each stage from now on; see [ecs.Schedule.Profile].
func (s *Sim) Profile(clock func() int64) {
	s.tick.Profile(clock)
	s.schedules[plugin.ForFrame].Profile(clock)
}

// Timings returns how long each stage of a tick and a frame took when it last ran.
func (s *Sim) Timings() []ecs.Timing {
	s.timings = append(s.timings[:0], s.tick.Timings()...)
	s.timings = append(s.timings, s.schedules[plugin.ForFrame].Timings()...)
	return s.timings
}

// Audit reports from now on each system that changes what it declared as read only; see [ecs.Schedule.Audit].
func (s *Sim) Audit(report func(error)) {
	for _, schedule := range s.schedules {
		schedule.Audit(report)
	}
}

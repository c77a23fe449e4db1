package bench

import (
	"fmt"
	"slices"
	"testing"
	"time"

	arche "github.com/mlange-42/arche/ecs"

	"ttyrant/app/gametest"
	c "ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/systems"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// circling runs round in a ring while firing, so that the paths to the player keep changing.
var circling = c.Intent{Forward: c.Full, TurnRate: c.Full, Buttons: c.Attack}

// fight is a world that is replayed: after its warm-up, so many ticks are timed, and then it starts over.
type fight struct {
	start         func() *systems.Sim
	intents       []c.Intent
	warmUp, ticks int
}

func (f fight) begin() *systems.Sim {
	sim := f.start()
	for range f.warmUp {
		sim.Step(f.intents...)
	}
	return sim
}

// run times one tick an operation.
func (f fight) run(b *testing.B) {
	b.ReportAllocs()
	sim, played := f.begin(), 0
	for b.Loop() {
		played++
		if played > f.ticks {
			b.StopTimer()
			sim, played = f.begin(), 1
			b.StartTimer()
		}
		sim.Step(f.intents...)
	}
	f.survey(b)
}

// survey plays the timed ticks once more. It reports the mean shares of the monsters that see their target and
// that are attacking it, and a tick's cost in bare queries. Those run between the ticks, at the same speed of the machine.
func (f fight) survey(b *testing.B) {
	const queriesPerTick = 4
	var (
		all, seeing, attacking float64
		ticking, querying      time.Duration
	)
	probe, query := gametest.Inspect(f.begin()), newBareQuery()
	for range f.ticks {
		began := time.Now()
		probe.Step(f.intents...)
		ticking += time.Since(began)

		query() // the first refills the cache
		began = time.Now()
		for range queriesPerTick {
			query()
		}
		querying += time.Since(began)

		for q := probe.Monsters.Query(); q.Next(); all++ {
			state := probe.Brain.At(q).State
			if state == c.Aware || state == c.Attacking {
				seeing++
			}
			if state == c.Attacking {
				attacking++
			}
		}
	}
	b.ReportMetric(queriesPerTick*float64(ticking)/float64(querying), "queries/tick")
	if all > 0 {
		b.ReportMetric(100*seeing/all, "%in-sight")
		b.ReportMetric(100*attacking/all, "%attacking")
	}
}

// reportWorst reports the slowest tick over the mean. The fight is the same each
// time, so each tick's quickest of a few runs is its cost without the machine's noise.
func (f fight) reportWorst(b *testing.B) {
	const runs = 3
	quickest := slices.Repeat([]time.Duration{time.Hour}, f.ticks)
	for range runs {
		sim := f.begin()
		for tick := range quickest {
			began := time.Now()
			sim.Step(f.intents...)
			quickest[tick] = min(quickest[tick], time.Since(began))
		}
	}
	var total time.Duration
	for _, took := range quickest {
		total += took
	}
	b.ReportMetric(float64(slices.Max(quickest))*float64(f.ticks)/float64(total), "worst/mean")
}

// melee is the monsters of an arena closing in on a player with a chaingun.
func melee(a *arena, monsters int) fight {
	a.fill(monsters)
	return fight{func() *systems.Sim { return a.start("chaingun") }, slices.Repeat([]c.Intent{circling}, a.players), 300, 600}
}

// BenchmarkPipeline is one tick, with every monster awake and within sight range of the player.
func BenchmarkPipeline(b *testing.B) {
	for _, monsters := range []int{100, 1000, 10_000, 100_000} {
		b.Run(fmt.Sprint("monsters=", monsters), func(b *testing.B) {
			f := melee(newPlain(b, monsters), monsters)
			if monsters > 10_000 {
				f.warmUp, f.ticks = 60, 120 // so that it takes seconds
			}
			f.run(b)
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*monsters), "ns/monster")
		})
	}
}

// BenchmarkCrush is a tick of 3,000 monsters that have packed round a player who stands still.
func BenchmarkCrush(b *testing.B) {
	const monsters = 3000
	f := melee(newPlain(b, monsters), monsters)
	f.intents, f.warmUp = []c.Intent{{}}, 1200
	f.run(b)
	b.ReportMetric(float64(b.Elapsed())/float64(b.N*monsters), "ns/monster")
}

// BenchmarkParty is BenchmarkPipeline's tick of 10,000 monsters with 16 players spread among them, in a shared game.
func BenchmarkParty(b *testing.B) {
	const monsters, players = 10_000, 16
	a := newPlain(b, monsters)
	a.players = players
	melee(a, monsters).run(b)
	b.ReportMetric(float64(b.Elapsed())/float64(b.N*monsters), "ns/monster")
}

const bareEntities = 10_000

// BenchmarkBareQuery is the yardstick: one arche query that adds velocity to position.
func BenchmarkBareQuery(b *testing.B) {
	b.Run(fmt.Sprint("entities=", bareEntities), func(b *testing.B) {
		query := newBareQuery()
		for b.Loop() {
			query()
		}
	})
}

func newBareQuery() func() {
	world := arche.NewWorld()
	position, velocity := arche.ComponentID[c.Position](&world), arche.ComponentID[c.Velocity](&world)
	world.Batch().New(bareEntities, position, velocity)
	filter := world.Cache().Register(arche.All(position, velocity))
	return func() { addVelocity(&world, &filter, position, velocity) }
}

// addVelocity is a function of its own, because the compiler optimises less in the body of b.Loop.
func addVelocity(world *arche.World, filter arche.Filter, position, velocity arche.ID) {
	// Declared in the loop's head, the query would be copied for each entity, and the yardstick too long.
	q := world.Query(filter)
	for q.Next() {
		at := (*c.Position)(q.Get(position))
		at.Vec = at.Add((*c.Velocity)(q.Get(velocity)).Vec)
	}
}

// BenchmarkSystem is each system's part of a tick with 10,000 monsters. A system
// needs the events of those before it, so all are timed in the same run of whole ticks.
func BenchmarkSystem(b *testing.B) {
	const monsters = 10_000
	f := melee(newPlain(b, monsters), monsters)
	var totals map[string]int64
	measure := func() {
		sim, began := f.begin(), time.Now()
		sim.Profile(func() int64 { return int64(time.Since(began)) })
		totals = map[string]int64{}
		var seen scene.Scene
		for range f.ticks {
			sim.Step(f.intents...)
			sim.Render(0, &seen)
			for _, timing := range sim.Timings() {
				totals[timing.Name] += timing.Nanoseconds
			}
		}
	}
	for _, stage := range newArena(b, sideFor(0)).start("chaingun").Timings() {
		b.Run(stage.Name, func(b *testing.B) {
			if totals == nil {
				measure()
			}
			b.ReportMetric(float64(totals[stage.Name])/float64(f.ticks), "ns/op")
		})
	}
}

// BenchmarkRooms is a tick of 10,000 monsters finding their way through a maze of rooms.
func BenchmarkRooms(b *testing.B) {
	const monsters = 10_000
	a := newArena(b, sideFor(monsters*5/4))
	a.divide()
	f := melee(a, monsters)
	f.run(b)
	f.reportWorst(b)
}

// BenchmarkTerraces is a tick of 10,000 monsters coming down the terraces of a bowl.
func BenchmarkTerraces(b *testing.B) {
	const monsters = 10_000
	a := newPlain(b, monsters)
	a.terrace()
	melee(a, monsters).run(b)
}

// BenchmarkProjectiles is a tick with 5,000 projectiles bouncing among 1,000 monsters.
func BenchmarkProjectiles(b *testing.B) {
	a := newArena(b, 128)
	a.fill(1000)
	f := fight{func() *systems.Sim { return a.start("hail") }, []c.Intent{circling}, 600, 300}
	f.run(b)
	f.reportWorst(b)
	b.ReportMetric(float64(gametest.Inspect(f.begin()).Shots.Count()), "projectiles")
}

// BenchmarkBarrels is a tick of a blast that is spreading through 1,000 barrels.
func BenchmarkBarrels(b *testing.B) {
	const rows, columns = 25, 40
	a := newArena(b, 2*columns+8)
	barrel, _ := rules.Find[c.PropID](a.rules, "barrel")
	for i := range rows * columns {
		at := a.level.Start.Add(fixed.Vec{X: fixed.Int(2 + i%columns), Y: fixed.Int(i/columns - rows/2)})
		a.level.Things = append(a.level.Things, grid.Thing{Kind: grid.Kind{Prop: barrel}, At: at})
	}
	f := fight{intents: []c.Intent{{}}, start: func() *systems.Sim {
		sim := a.start("chaingun")
		sim.Step(c.Intent{Buttons: c.Attack})
		return sim
	}}
	for sim := gametest.Inspect(f.begin()); sim.Corpses.Count() < rows*columns; f.ticks++ {
		sim.Step(f.intents...)
		if f.ticks > 1000 {
			b.Fatal("the chain stopped short")
		}
	}
	f.run(b)
	f.reportWorst(b)
}

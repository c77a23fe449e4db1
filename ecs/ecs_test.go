package ecs_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ttyrant/ecs"
)

type (
	Counter struct {
		Value  int32
		Friend ecs.Entity
	}
	Step   struct{ By int32 }
	Glow   struct{ Level uint8 }
	Marked struct{}
	Total  struct {
		Acts int32
		Last ecs.Entity
	}
)

// toy is a small world with two lasting prefabs, a transient one and a saved resource.
type toy struct {
	*ecs.World `ecs:"own"`
	ecs.Commands
	counters ecs.Filter[Counter]
	marked   ecs.Read[Marked]
	step     ecs.Read[Step]
	counter  ecs.Write[Counter]
	glow     ecs.Write[Glow]
	total    *Total

	prefabs map[string]*ecs.Prefab
}

func newToy(by int32) *toy {
	w := ecs.NewWorld()
	w.Register(reflect.TypeFor[Step](), ecs.Data)
	w.Register(reflect.TypeFor[Glow](), ecs.Cosmetic)
	w.AddSavedResource(reflect.TypeFor[Total]())
	t := ecs.Bind[toy](w)
	t.World = w
	counter, glow := ecs.With(Counter{}), ecs.With(Glow{})
	t.prefabs = map[string]*ecs.Prefab{
		"plain":  t.NewPrefab("plain", counter, glow, ecs.With(Step{by})),
		"marked": t.NewPrefab("marked", counter, glow, ecs.With(Marked{}), ecs.With(Step{2 * by})),
		"spark":  t.NewPrefab("spark", glow),
	}
	t.prefabs["spark"].MakeTransient()
	return t
}

func (t *toy) restore(snapshot *ecs.Snapshot) error {
	_, err := t.Restore(snapshot, ecs.Catalog{
		Prefab:    func(name string) *ecs.Prefab { return t.prefabs[name] },
		Translate: func(_ reflect.Type, saved int64) int64 { return saved },
	})
	return err
}

func (t *toy) entities() (all []ecs.Entity) {
	for q := t.counters.Query(); q.Next(); {
		all = append(all, q.Entity())
	}
	return all
}

// act makes a change whose result depends on the order of the query.
func (t *toy) act(n int) {
	all := t.entities()
	switch {
	case n%4 == 0 && len(all) > 0:
		t.Despawn(all[n%len(all)])
	case n%4 == 1:
		t.Spawn(t.prefabs["spark"])
	default:
		counter := t.counter.In(t.Spawn(t.prefabs[[]string{"plain", "marked"}[n%2]]))
		counter.Value = int32(n)
		if len(all) > 0 {
			counter.Friend = all[n%len(all)]
		}
	}
	t.total.Acts++
	t.total.Last = t.Flush()
}

func TestARestoredWorldGoesOnExactlyAsTheSavedOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		acts := rapid.SliceOf(rapid.IntRange(0, 99))
		saved, restored := newToy(1), newToy(1)
		for _, n := range acts.Draw(t, "before") {
			saved.act(n)
		}
		if err := restored.restore(saved.Snapshot()); err != nil {
			t.Fatal(err)
		}
		for _, n := range acts.Draw(t, "after") {
			saved.act(n)
			restored.act(n)
		}
		if saved.Hash() != restored.Hash() {
			t.Fatal("the hashes differ")
		}
	})
}

func TestBlocksMatchQueries(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := newToy(1)
		prefab := func(t *rapid.T) *ecs.Prefab {
			return w.prefabs[rapid.SampledFrom([]string{"plain", "marked"}).Draw(t, "prefab")]
		}
		// These are enough to make arche move its columns.
		many := rapid.IntRange(1, 70)
		t.Repeat(map[string]func(*rapid.T){
			"act":     func(t *rapid.T) { w.act(rapid.IntRange(0, 99).Draw(t, "act")) },
			"reserve": func(t *rapid.T) { w.Reserve(prefab(t), many.Draw(t, "rows")) },
			"spawn": func(t *rapid.T) {
				from := prefab(t)
				for range many.Draw(t, "count") {
					w.Spawn(from)
				}
				w.Flush()
			},
			"restore": func(t *rapid.T) {
				snapshot := w.Snapshot()
				w = newToy(1)
				if err := w.restore(snapshot); err != nil {
					t.Fatal(err)
				}
			},
			"": func(t *rapid.T) { w.checkBlocks(t) },
		})
	})
}

func (t *toy) checkBlocks(test *rapid.T) {
	var visited []ecs.Entity
	for b := t.counters.Blocks(); b.Next(); {
		for i, e := range b.Entities() {
			if &t.counter.All(&b)[i] != t.counter.Of(e) || &t.glow.All(&b)[i] != t.glow.Of(e) {
				test.Fatalf("row %d is not its entity's", i)
			}
			if marked := t.marked.Of(e) != nil; marked != (t.marked.All(&b) != nil) || marked != (b.Prefab(i) == t.prefabs["marked"]) {
				test.Fatalf("row %d has the wrong tag or prefab", i)
			}
		}
		visited = append(visited, b.Entities()...)
	}
	if !slices.Equal(visited, t.entities()) {
		test.Fatalf("visited %v, want %v", visited, t.entities())
	}
}

func TestOnlyStateIsHashedAndDataComesFromThePrefab(t *testing.T) {
	saved := newToy(1)
	saved.Spawn(saved.prefabs["plain"])
	e := saved.Flush()
	before := saved.Hash()
	saved.glow.Of(e).Level = 7
	saved.Spawn(saved.prefabs["spark"])
	saved.Flush()
	if saved.Hash() != before {
		t.Error("cosmetics changed the hash")
	}
	saved.counter.Of(e).Value++
	if saved.Hash() == before {
		t.Error("state did not change the hash")
	}

	restored := newToy(5)
	if err := restored.restore(saved.Snapshot()); err != nil {
		t.Fatal(err)
	}
	e = restored.entities()[0]
	if got := fmt.Sprint(restored.step.Of(e).By, restored.glow.Of(e).Level, restored.Census(nil)); got != "5 7 [{plain 1}]" {
		t.Errorf("restored %s", got)
	}
}

func TestASnapshotOutlivesAChangeOfFields(t *testing.T) {
	saved := newToy(1)
	saved.counter.In(saved.Spawn(saved.prefabs["plain"])).Value = 42
	saved.Flush()

	type Counter struct{ Added, Value int64 }
	type reader struct {
		all     ecs.Filter[Counter]
		counter ecs.Read[Counter]
	}
	later := &toy{World: ecs.NewWorld()}
	read := ecs.Bind[reader](later.World)
	commands := ecs.Bind[struct{ ecs.Commands }](later.World)
	later.prefabs = map[string]*ecs.Prefab{"plain": commands.NewPrefab("plain", ecs.With(Counter{Added: 9}))}
	if err := later.restore(saved.Snapshot()); err != nil {
		t.Fatal(err)
	}
	var got []Counter
	for q := read.all.Query(); q.Next(); {
		got = append(got, *read.counter.At(q))
	}
	if !slices.Equal(got, []Counter{{9, 42}}) {
		t.Errorf("restored %+v", got)
	}
}

func TestADamagedSnapshotIsRefused(t *testing.T) {
	for name, damage := range map[string]func(*ecs.Snapshot){
		"short":  func(s *ecs.Snapshot) { s.Values = s.Values[1:] },
		"long":   func(s *ecs.Snapshot) { s.Values = append(s.Values, 0) },
		"prefab": func(s *ecs.Snapshot) { s.Entities[0] = 9 },
		"entity": func(s *ecs.Snapshot) { s.Values[1] = 100 },
	} {
		saved, restored := newToy(1), newToy(1)
		saved.act(2)
		snapshot := saved.Snapshot()
		damage(snapshot)
		if err := restored.restore(snapshot); !errors.Is(err, ecs.ErrDamaged) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func refuses[T any](t *testing.T) {
	t.Helper()
	if ecs.CheckComponent(reflect.TypeFor[T]()) == nil {
		t.Errorf("%v was accepted as a component", reflect.TypeFor[T]())
	}
}

func TestAComponentHoldsNoPointerOrFloat(t *testing.T) {
	refuses[struct{ P *int32 }](t)
	refuses[struct{ S []int32 }](t)
	refuses[struct{ Deep [2]struct{ S string } }](t)
	refuses[struct{ M map[int32]int32 }](t)
	refuses[struct{ E error }](t)
	refuses[struct{ F float32 }](t)
}

type (
	// maker spawns a Counter and says so.
	maker struct {
		commands ecs.Commands
		made     ecs.Send[Marked]
	}
	// watcher notes how many entities and events it finds.
	watcher struct {
		counters ecs.Filter[Counter]
		made     ecs.Receive[Marked]
		seen     []int
	}
	// liar changes what it claims only to read.
	liar struct {
		counters ecs.Filter[Counter]
		counter  ecs.Read[Counter]
	}
)

func (s *maker) Update() {
	s.commands.Spawn(s.commands.NewPrefab("counter", ecs.With(Counter{})))
	s.made.Push(Marked{})
}

func (s *watcher) Update() { s.seen = append(s.seen, s.counters.Count(), len(s.made.All())) }

func (s *liar) Update() {
	for q := s.counters.Query(); q.Next(); {
		s.counter.At(q).Value++
	}
}

func TestAScheduleFlushesBetweenStagesAndEventsLastUntilCleared(t *testing.T) {
	w := ecs.NewWorld()
	watch := ecs.Bind[watcher](w)
	schedule := ecs.NewSchedule(w, []ecs.Stage{{Name: "make", System: ecs.Bind[maker](w)}, {Name: "watch", System: watch}})
	schedule.Run()
	watch.Update()
	w.ClearEvents()
	watch.Update()
	if want := []int{1, 1, 1, 1, 1, 0}; !slices.Equal(watch.seen, want) {
		t.Errorf("saw %v, want %v", watch.seen, want)
	}
}

func TestAnOrderThatMissesAnEventIsRefused(t *testing.T) {
	making, watching := ecs.Stage{Name: "make", System: &maker{}}, ecs.Stage{Name: "watch", System: &watcher{}}
	for want, stages := range map[string][]ecs.Stage{
		"<nil>":                   {making, watching},
		"it must come after make": {making, watching, making},
		"which no system sends":   {watching},
	} {
		if got := fmt.Sprint(ecs.CheckOrder(stages)); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnAuditCatchesAWriteThroughRead(t *testing.T) {
	w := ecs.NewWorld()
	schedule := ecs.NewSchedule(w, []ecs.Stage{{Name: "lie", System: ecs.Bind[liar](w)}, {Name: "make", System: ecs.Bind[maker](w)}})
	var reports []string
	schedule.Audit(func(err error) { reports = append(reports, err.Error()) })
	schedule.Run()
	schedule.Run()
	if len(reports) != 1 || !strings.Contains(reports[0], "lie changed a ecs_test.Counter") {
		t.Errorf("got %q", reports)
	}
}

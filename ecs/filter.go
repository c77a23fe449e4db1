package ecs

import (
	"reflect"

	arche "github.com/mlange-42/arche/ecs"
)

// Query walks the entities that a Filter selects. It locks the world until
// Next returns false; to leave early, call Close.
type Query = arche.Query

// Filter selects the entities that have an A.
type Filter[A any] struct{ selection }

// Filter2 selects the entities that have an A and a B.
type Filter2[A, B any] struct{ selection }

// Filter3 selects the entities that have an A, a B and a C.
type Filter3[A, B, C any] struct{ selection }

func (*Filter[A]) declare(a *Access) { include(&a.Reads, reflect.TypeFor[A]()) }

func (*Filter2[A, B]) declare(a *Access) {
	include(&a.Reads, reflect.TypeFor[A](), reflect.TypeFor[B]())
}

func (*Filter3[A, B, C]) declare(a *Access) {
	include(&a.Reads, reflect.TypeFor[A](), reflect.TypeFor[B](), reflect.TypeFor[C]())
}

func (f *Filter[A]) bind(w *World)        { f.selection = w.selectionFor(f) }
func (f *Filter2[A, B]) bind(w *World)    { f.selection = w.selectionFor(f) }
func (f *Filter3[A, B, C]) bind(w *World) { f.selection = w.selectionFor(f) }

// selection is what filters of any length have in common.
type selection struct {
	world  *World
	cached *arche.CachedFilter
}

// selectionFor shares one cached filter among all who ask for the same components.
// One that is first made after a spawn may list the archetypes in another order than
// a save keeps, so systems are bound before that.
func (w *World) selectionFor(filter parameter) selection {
	var access Access
	filter.declare(&access)
	var mask arche.Mask
	for _, component := range access.Reads {
		mask.Set(w.typeOf(component).id, true)
	}
	if w.filters[mask] == nil {
		cached := w.store.Cache().Register(mask)
		w.filters[mask] = &cached
	}
	return selection{w, w.filters[mask]}
}

// Query starts a walk over the selected entities. It returns a pointer because
// Go copies a loop's variable on every turn, and a Query is large. Being inlined, it does not allocate.
func (s selection) Query() *Query {
	q := s.world.store.Query(s.cached)
	return &q
}

// Count returns the number of selected entities.
func (s selection) Count() int {
	q := s.Query()
	defer q.Close()
	return q.Count()
}

// Blocks walks a filter one archetype at a time, for the few systems that touch
// every entity in every tick. [Read.All] hands over a whole column, so the loop makes no calls.
// Like a Query, it locks the world until Next returns false.
type Blocks struct {
	world   *World
	query   Query
	rows    int
	origins []origin
}

// Blocks starts a walk over the selected archetypes, in the order that Query visits them.
func (s selection) Blocks() Blocks { return Blocks{world: s.world, query: *s.Query()} }

// Next moves to the next archetype that has entities.
func (b *Blocks) Next() bool {
	if !b.query.Step(max(b.rows, 1)) {
		return false
	}
	b.rows = *b.world.used[b.world.origin.At(&b.query).Prefab].rows
	b.origins = b.world.origin.All(b)
	return true
}

// Prefab returns what the entity in one row of the present block was made from.
func (b *Blocks) Prefab(row int) *Prefab { return b.world.used[b.origins[row].Prefab] }

// Entities returns the entities of the present block.
func (b *Blocks) Entities() []Entity { return b.world.self.All(b) }

package ecs

import (
	"reflect"

	arche "github.com/mlange-42/arche/ecs"
)

// Query walks the entities that a Filter selects. It locks the world until
// Next returns false; to leave early, call Close.
type Query struct {
	arche.Query
	// begun is false if there is nothing to walk. Most queries of most ticks are so, and cost next to nothing.
	begun bool
}

// Next moves to the next entity, and reports whether there is one.
func (q *Query) Next() bool { return q.begun && q.Query.Next() }

// Close ends a walk early.
func (q *Query) Close() {
	if q.begun {
		q.Query.Close()
	}
}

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
	world *World
	*members
}

// members is the entities that have some components.
type members struct {
	mask   arche.Mask
	cached arche.CachedFilter
	count  int
	// archetypes hold them, in the order of their first spawn.
	archetypes []*archetype
}

// selectionFor shares one cached filter among all who ask for the same components.
// One that is first made after a spawn may query the archetypes in another order than
// a save keeps, so systems are bound before that.
func (w *World) selectionFor(filter parameter) selection {
	var access Access
	filter.declare(&access)
	var mask arche.Mask
	for _, component := range access.Reads {
		mask.Set(w.typeOf(component).id, true)
	}
	if w.filters[mask] == nil {
		w.filters[mask] = &members{mask: mask, cached: w.store.Cache().Register(mask)}
		for _, known := range w.archetypes {
			known.offer(w.filters[mask])
		}
	}
	return selection{w, w.filters[mask]}
}

// Query starts a walk over the selected entities. It returns a pointer because
// Go copies a loop's variable on every turn, and a Query is large. Being inlined, it does not allocate.
func (s selection) Query() *Query {
	q := s.begin()
	return &q
}

// begin is kept out of line so that Query is short enough to be inlined.
//
//go:noinline
func (s selection) begin() Query {
	if s.count == 0 {
		return Query{}
	}
	return Query{s.world.store.Query(&s.cached), true}
}

// Count returns the number of selected entities.
func (s selection) Count() int { return s.count }

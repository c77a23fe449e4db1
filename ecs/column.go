package ecs

import (
	"reflect"

	arche "github.com/mlange-42/arche/ecs"
)

// Role says what becomes of a component in a snapshot and in the hash.
type Role uint8

const (
	// State is what systems write. It is saved and hashed.
	State Role = iota
	// Data comes from the entity's prefab and never changes. It is neither saved nor hashed.
	Data
	// Cosmetic is state that no rule reads. It is saved, but not hashed.
	Cosmetic
)

// componentType is what the world knows of one registered type.
type componentType struct {
	id arche.ID
	// number counts the types from 0, as they are registered.
	number int32
	goType reflect.Type
	role   Role
	fields []field
}

// Register gives a component type its role. A type that is used without it is State.
// It panics if [CheckComponent] refuses the type.
func (w *World) Register(component reflect.Type, role Role) { w.typeOf(component).role = role }

func (w *World) typeOf(component reflect.Type) *componentType {
	known := w.types[component]
	if known == nil {
		known = &componentType{id: arche.TypeID(&w.store, component), number: int32(len(w.types)), goType: component, fields: mustFields(component)}
		w.types[component] = known
	}
	return known
}

// Read lets a system look at the components of type T. [Schedule.Audit] catches one that changes them.
type Read[T any] struct {
	world  *World
	id     arche.ID
	number int32
}

func (c *Read[T]) bind(w *World) {
	component := w.typeOf(reflect.TypeFor[T]())
	*c = Read[T]{w, component.id, component.number}
}

func (*Read[T]) declare(a *Access) { include(&a.Reads, reflect.TypeFor[T]()) }

// At returns the component of the query's current entity, or nil if it has none.
func (c Read[T]) At(q *Query) *T { return (*T)(q.Get(c.id)) }

// Of returns e's component, or nil if it has none or is not alive.
func (c Read[T]) Of(e Entity) *T {
	if !c.world.store.Alive(e) {
		return nil
	}
	return (*T)(c.world.store.GetUnchecked(e, c.id))
}

// All returns the components of the present block, in the order of its Entities, or nil if it has none.
func (c Read[T]) All(b *Blocks) []T {
	columns := b.present.columns
	if int(c.number) >= len(columns) || columns[c.number] == nil {
		return nil
	}
	return column[T](columns[c.number], b.present.rows)
}

// For returns the component that a prefab gives its entities, or nil. It serves for the data of an entity
// that is gone, or has yet to be made. For a crowd it is quicker than Of, since the one copy stays in the cache.
func (c Read[T]) For(prefab *Prefab) *T { return (*T)(prefab.find(c.number, prefab.words)) }

// Write lets a system change the components of type T as well.
type Write[T any] struct{ Read[T] }

func (*Write[T]) declare(a *Access) { include(&a.Writes, reflect.TypeFor[T]()) }

// In returns a draft's component, to be set before the next Spawn, or nil if it has none.
func (c Write[T]) In(d Draft) *T {
	return (*T)(d.prefab.find(c.number, c.world.pending.words[d.start:]))
}

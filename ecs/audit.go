package ecs

import (
	"fmt"
	"reflect"
	"slices"

	arche "github.com/mlange-42/arche/ecs"
)

// Audit reports from now on each stage that changes a component which it declared
// only as [Read]. Go has no read-only pointer, so tests use this instead. It is slow.
func (s *Schedule) Audit(report func(error)) {
	for i, stage := range s.stages {
		access := stage.access()
		readOnly := slices.DeleteFunc(slices.Clone(access.Reads), func(t reflect.Type) bool { return slices.Contains(access.Writes, t) })
		s.stages[i].System = &audited{stage, s.commands.world, readOnly, report, make([]copies, len(readOnly))}
	}
}

type audited struct {
	stage    Stage
	world    *World
	readOnly []reflect.Type
	report   func(error)
	// before has the copies of each read-only type.
	before []copies
}

func (a *audited) Update() {
	for i, component := range a.readOnly {
		a.before[i].take(a.world, component)
	}
	a.stage.System.Update()
	for i, component := range a.readOnly {
		if a.before[i].differ(a.world, component) {
			a.report(fmt.Errorf("the system %s changed a %v, which it declares as read only", a.stage.Name, component))
		}
	}
}

// copies holds the bytes of every component of one type, in the order of their entities.
type copies struct {
	entities []Entity
	bytes    []byte
}

func (c *copies) take(w *World, component reflect.Type) {
	id, size := w.typeOf(component).id, int(component.Size())
	c.entities, c.bytes = c.entities[:0], c.bytes[:0]
	for q := w.store.Query(arche.All(id)); q.Next(); {
		c.entities = append(c.entities, q.Entity())
		c.bytes = append(c.bytes, bytesAt(q.Get(id), size)...)
	}
}

// differ reports whether any entity that is still there has another value now.
func (c *copies) differ(w *World, component reflect.Type) bool {
	id, size := w.typeOf(component).id, int(component.Size())
	for i, e := range c.entities {
		if w.store.Alive(e) && !slices.Equal(bytesAt(w.store.GetUnchecked(e, id), size), c.bytes[i*size:][:size]) {
			return true
		}
	}
	return false
}

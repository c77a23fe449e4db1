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
		s.stages[i].System = &audited{stage, s.commands.world, readOnly, report}
	}
}

type audited struct {
	stage    Stage
	world    *World
	readOnly []reflect.Type
	report   func(error)
}

func (a *audited) Update() {
	before := make([]map[Entity]string, len(a.readOnly))
	for i, component := range a.readOnly {
		before[i] = a.world.copyOf(component)
	}
	a.stage.System.Update()
	for i, component := range a.readOnly {
		for e, now := range a.world.copyOf(component) {
			if was, existed := before[i][e]; existed && was != now {
				a.report(fmt.Errorf("the system %s changed a %v, which it declares as read only", a.stage.Name, component))
				break
			}
		}
	}
}

// copyOf returns the bytes of every component of one type.
func (w *World) copyOf(component reflect.Type) map[Entity]string {
	id := w.typeOf(component).id
	copies := map[Entity]string{}
	for q := w.store.Query(arche.All(id)); q.Next(); {
		copies[q.Entity()] = string(bytesAt(q.Get(id), int(component.Size())))
	}
	return copies
}

package systems

import (
	"reflect"
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/plugin"
	"ttyrant/systems/shared"
)

// Translator returns what a saved value of an ID type means in the present content.
type Translator func(t reflect.Type, saved int64) int64

// Restore takes up a level from a snapshot, under the setup's content, which may have changed.
// It drops the entities that the content no longer defines, and lists those that were not passing anyway.
func Restore(declarations *plugin.Declarations, setup Setup, snapshot *ecs.Snapshot, translate Translator) (s *Sim, dropped []string, err error) {
	s = build(declarations, setup)
	dropped, err = s.world.Restore(snapshot, ecs.Catalog{Prefab: s.prefabs.Named, Translate: translate})
	dropped = slices.DeleteFunc(dropped, shared.Passing)
	if err == nil && s.clock.Outcome > c.Dead {
		err = ecs.ErrDamaged
	}
	for i := 0; i < len(s.stages) && err == nil; i++ {
		if restorer, ok := s.stages[i].System.(plugin.Restorer); ok {
			err = restorer.Restore()
		}
	}
	if err != nil {
		return nil, dropped, err
	}
	s.console.index.Update()
	return s, dropped, nil
}

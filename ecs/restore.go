package ecs

import (
	"encoding/binary"
	"errors"
	"reflect"
	"slices"

	arche "github.com/mlange-42/arche/ecs"
)

// Catalog ties a snapshot to the content that is loaded now.
type Catalog struct {
	// Prefab returns the prefab of that name, or nil to drop its entities.
	Prefab func(name string) *Prefab
	// Translate returns what a saved value of some type means now. It is how indices into tables survive.
	Translate func(t reflect.Type, saved int64) int64
}

// ErrDamaged is returned for a snapshot whose parts do not agree.
var ErrDamaged = errors.New("its entities are damaged")

// slot is where one saved field goes: in a resource, or else in a component.
// It has no field if that no longer exists.
type slot struct {
	*field
	resource  address
	component arche.ID
}

// Restore fills an empty world from a snapshot, and returns the names of the prefabs whose
// entities it dropped. Data components, and any field that the snapshot lacks, come from the catalog's prefabs.
func (w *World) Restore(s *Snapshot, catalog Catalog) (dropped []string, err error) {
	prefabs := make([]*Prefab, len(s.Prefabs))
	slots := make([][]slot, len(s.Prefabs))
	lost := make([]bool, len(s.Prefabs))
	for i, saved := range s.Prefabs {
		prefabs[i] = catalog.Prefab(saved.Name)
		slots[i] = w.slots(s, saved, prefabs[i])
		if prefabs[i] != nil {
			// Even an empty archetype must take its old place in the order.
			Commands{w}.Reserve(prefabs[i], 1)
			continue
		}
		lost[i] = len(slots[i]) > 0 && !slices.ContainsFunc(slots[i], func(to slot) bool { return to.field != nil })
	}

	entities := make([]Entity, 1+len(s.Entities))
	for i, index := range s.Entities {
		switch {
		case index < 0 || int(index) >= len(prefabs):
			return nil, ErrDamaged
		case prefabs[index] != nil:
			if entities[1+i].IsZero() {
				w.createBlank(prefabs[index], entities[1+i:][:runLength(s.Entities[i:])])
			}
			w.furnish(entities[1+i], prefabs[index], prefabs[index].words)
		case lost[index]:
			dropped = append(dropped, s.Prefabs[index].Name)
			lost[index] = false
		}
	}
	return dropped, w.restoreValues(s, slots, entities, catalog)
}

// runLength counts the items at the start of a list that equal its first.
func runLength[T comparable](items []T) (length int) {
	for length < len(items) && items[length] == items[0] {
		length++
	}
	return length
}

func (w *World) restoreValues(s *Snapshot, slots [][]slot, entities []Entity, catalog Catalog) error {
	values := s.Values
	for i, index := range s.Entities {
		for _, to := range slots[index] {
			value, size := binary.Varint(values)
			if size <= 0 {
				return ErrDamaged
			}
			values = values[size:]
			if to.field == nil {
				continue
			}
			at := to.resource
			if at == nil {
				at = w.store.Get(entities[1+i], to.component)
			}
			switch {
			case to.kind != entityKind:
				to.set(at, catalog.Translate(to.goType, value))
			case value < 0 || value >= int64(len(entities)):
				return ErrDamaged
			default:
				*to.entity(at) = entities[value]
			}
		}
	}
	if len(values) > 0 {
		return ErrDamaged
	}
	return nil
}

// slots matches the fields saved for a prefab to those that it has now. Without
// a prefab they may be resources', even if they were saved as an entity's components.
func (w *World) slots(s *Snapshot, saved SavedPrefab, prefab *Prefab) []slot {
	present := map[string]slot{}
	add := func(fields []field, to slot) {
		for i := range fields {
			to.field = &fields[i]
			present[to.path] = to
		}
	}
	if prefab == nil {
		for _, resource := range w.saved {
			add(resource.fields, slot{resource: resource.at})
		}
	} else {
		for _, part := range prefab.parts {
			if part.role != Data {
				add(part.fields, slot{component: part.id})
			}
		}
	}
	var slots []slot
	for _, component := range saved.Components {
		for _, path := range s.Fields[component] {
			slots = append(slots, present[path])
		}
	}
	return slots
}

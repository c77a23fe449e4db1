package ecs

import (
	"encoding/binary"
	"reflect"
)

// Snapshot is a world's state, in a form that describes itself: a later program
// can load it though components have gained, lost or reordered fields.
type Snapshot struct {
	// Prefabs are in the order of their first spawn.
	Prefabs []SavedPrefab
	// Fields gives the path of each field of each saved component type.
	Fields map[string][]string
	// Entities holds each entity's index in Prefabs, in query order. The saved resources come last, as if one entity.
	Entities []int32
	// Values holds a varint for each field of each entity. An Entity is its place in Entities, from 1.
	Values []byte
}

// SavedPrefab is a prefab's name, and the component types saved for its entities.
type SavedPrefab struct {
	Name       string
	Components []string
}

// Snapshot saves the saved resources, and every component that is not Data of every entity that is not transient.
func (w *World) Snapshot() *Snapshot {
	s := &Snapshot{Fields: map[string][]string{}}
	indices := make([]int32, len(w.used))
	for place, prefab := range w.used {
		if prefab.transient {
			continue
		}
		indices[place] = s.addPrefab(prefab.name)
		for _, part := range prefab.parts {
			if part.role != Data {
				s.addComponent(part.goType, part.fields)
			}
		}
	}
	resources := s.addPrefab("resources")
	for _, resource := range w.saved {
		s.addComponent(resource.goType, resource.fields)
	}
	w.walk(true,
		func(prefab *Prefab) { s.Entities = append(s.Entities, indices[prefab.place]) },
		func(value int64) { s.Values = binary.AppendVarint(s.Values, value) })
	s.Entities = append(s.Entities, resources)
	return s
}

func (s *Snapshot) addPrefab(name string) (index int32) {
	s.Prefabs = append(s.Prefabs, SavedPrefab{Name: name})
	return int32(len(s.Prefabs) - 1)
}

// addComponent adds to the last prefab.
func (s *Snapshot) addComponent(component reflect.Type, fields []field) {
	name := component.Name()
	prefab := &s.Prefabs[len(s.Prefabs)-1]
	prefab.Components = append(prefab.Components, name)
	if s.Fields[name] == nil {
		for _, f := range fields {
			s.Fields[name] = append(s.Fields[name], f.path)
		}
	}
}

// Hash fingerprints the State components and the saved resources. It leaves out cosmetics,
// entity ids and names, so it is the same on any machine and after a save and load.
func (w *World) Hash() uint64 {
	hash := uint64(0xcbf29ce484222325)
	mix := func(value int64) {
		hash = (hash ^ uint64(value)) * 0x9e3779b97f4a7c15
		hash ^= hash >> 29
	}
	w.walk(false, func(*Prefab) { mix(-1) }, mix)
	return hash
}

// walk reports each lasting entity in query order with its fields, and then the saved resources' fields.
func (w *World) walk(cosmetics bool, entity func(*Prefab), value func(int64)) {
	w.numberEntities()
	for q := w.all.Query(); q.Next(); {
		prefab := w.used[w.origin.At(q).Prefab]
		if prefab.transient {
			continue
		}
		entity(prefab)
		for _, part := range prefab.parts {
			if part.role == State || part.role == Cosmetic && cosmetics {
				w.walkFields(part.fields, q.Get(part.id), value)
			}
		}
	}
	for _, resource := range w.saved {
		w.walkFields(resource.fields, resource.at, value)
	}
}

func (w *World) walkFields(fields []field, component address, value func(int64)) {
	for i := range fields {
		f := &fields[i]
		switch {
		case f.kind != entityKind:
			value(f.get(component))
		case w.store.Alive(*f.entity(component)):
			value(int64(w.places[f.entity(component).ID()]))
		default:
			value(0)
		}
	}
}

// numberEntities fills places, by entity id: the lasting entities count from 1 in query order.
func (w *World) numberEntities() {
	w.places = w.places[:0]
	var count int32
	for q := w.all.Query(); q.Next(); {
		id := int(q.Entity().ID())
		for len(w.places) <= id {
			w.places = append(w.places, 0)
		}
		if !w.used[w.origin.At(q).Prefab].transient {
			count++
			w.places[id] = count
		}
	}
}

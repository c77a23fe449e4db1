package ecs

import (
	"reflect"

	arche "github.com/mlange-42/arche/ecs"
)

// Entity identifies an entity. The zero Entity is never alive.
type Entity = arche.Entity

// World stores entities, resources and events.
type World struct {
	store      arche.World
	types      map[reflect.Type]*componentType
	filters    map[arche.Mask]*members
	origin     Write[origin]
	self       Write[Entity]
	all        Filter[origin]
	archetypes []*archetype
	// used lists the prefabs in the order of their first spawn, which is the order of the archetypes.
	used    []*Prefab
	pending pending

	queues map[reflect.Type]clearer
	// toClear lists the same queues, since ranging over a map in every tick is slow.
	toClear []clearer
	saved   []savedResource
	// places keeps its memory from one hash to the next.
	places []int32
}

// origin is on every entity: the place in World.used of its prefab.
type origin struct{ Prefab int32 }

// NewWorld returns an empty world.
func NewWorld() *World {
	const rowsAtFirst = 16
	w := &World{
		store:   arche.NewWorld(rowsAtFirst),
		types:   map[reflect.Type]*componentType{},
		filters: map[arche.Mask]*members{},
		queues:  map[reflect.Type]clearer{},
	}
	w.Register(reflect.TypeFor[origin](), Data)
	w.Register(reflect.TypeFor[Entity](), Data)
	w.origin.bind(w)
	w.self.bind(w)
	w.all.bind(w)
	return w
}

// Count is the number of living entities that came from one prefab.
type Count struct {
	Name     string
	Entities int
}

// Census counts the entities by prefab, reusing the given slice.
func (w *World) Census(counts []Count) []Count {
	counts = counts[:0]
	for _, prefab := range w.used {
		if prefab.alive > 0 {
			counts = append(counts, Count{prefab.name, prefab.alive})
		}
	}
	return counts
}

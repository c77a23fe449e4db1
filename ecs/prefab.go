package ecs

import (
	"reflect"
	"slices"

	arche "github.com/mlange-42/arche/ecs"
)

// Prefab is a set of components with their first values.
type Prefab struct {
	name  string
	world *World
	ids   []arche.ID
	parts []part
	// starts holds the start of each part plus one, by its type's number.
	starts []int32
	// words holds the values. They are words, not bytes, so that each is aligned.
	words     []uint64
	transient bool
	// place is its index in World.used, or −1 before its first spawn.
	place int32
	// alive counts its entities.
	alive     int
	archetype *archetype
}

// part is one component of a prefab.
type part struct {
	*componentType
	start, size int
}

// Component is a component's value, as a prefab takes it.
type Component = reflect.Value

// With returns a value as a Component.
func With[T any](value T) Component { return reflect.ValueOf(value) }

// NewPrefab starts a prefab. A snapshot refers to it by name, so the name must be unique and lasting.
func (c Commands) NewPrefab(name string, components ...Component) *Prefab {
	p := &Prefab{name: name, world: c.world, place: -1}
	p.Add(With(origin{}), With(Entity{}))
	p.Add(components...)
	return p
}

// Add gives a prefab that has not been spawned yet the components of the types that it lacks.
func (p *Prefab) Add(components ...Component) {
	const wordSize = 8
	for _, value := range components {
		if p.Has(value.Type()) {
			continue
		}
		component := p.world.typeOf(value.Type())
		start, size := len(p.words), int(value.Type().Size())
		// A tag has no size, but still needs an address.
		p.words = append(p.words, make([]uint64, max(1, (size+wordSize-1)/wordSize))...)
		reflect.NewAt(value.Type(), addressOf(&p.words[start])).Elem().Set(value)
		p.ids = append(p.ids, component.id)
		p.parts = append(p.parts, part{component, start, size})
		p.starts = append(p.starts, make([]int32, max(int(component.number)+1-len(p.starts), 0))...)
		p.starts[component.number] = int32(start) + 1
	}
}

// Has reports whether the prefab has a component of some type.
func (p *Prefab) Has(component reflect.Type) bool {
	return slices.ContainsFunc(p.parts, func(part part) bool { return part.goType == component })
}

// MakeTransient leaves the prefab's entities out of snapshots and the hash.
func (p *Prefab) MakeTransient() { p.transient = true }

// find returns where a component lies among words that are laid out as the prefab's, or nil.
func (p *Prefab) find(number int32, words []uint64) address {
	if int(number) >= len(p.starts) || p.starts[number] == 0 {
		return nil
	}
	return addressOf(&words[p.starts[number]-1])
}

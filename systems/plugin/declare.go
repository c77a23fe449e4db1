package plugin

import (
	"reflect"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/world/rules"
)

// Declarer is a system that brings something new. Declare is called once, on a zero system.
type Declarer interface{ Declare(*Declarations) }

// Declarations is all that a pipeline's systems bring.
type Declarations struct {
	Pipeline Pipeline
	// Keys are the keys that they add to mods, and Checks their tests of mods' entries.
	Keys   []rules.Key
	Checks []rules.Check
	// Components lists each type that an entity can have, and Roles says what becomes of each in a save.
	Components []reflect.Type
	Roles      map[reflect.Type]ecs.Role
	// SavedIDs lists the types of ID that saved components and resources hold.
	SavedIDs  []reflect.Type
	Needs     []Need
	Prefabs   []FixedPrefab
	Resources []reflect.Type
	Pilots    []reflect.Type
}

// Key makes the component T a key in some tables of mods. Its fields are the keys
// inside, and their tags give defaults and limits; see package form.
func Key[T any](d *Declarations, name string, tables ...rules.Table) {
	for _, table := range tables {
		d.Keys = append(d.Keys, rules.Key{Table: table, Name: name, Type: reflect.TypeFor[T]()})
		if table != rules.TuningTable {
			d.Roles[reflect.TypeFor[T]()] = ecs.Data
		}
	}
}

// Need is state that goes with some data.
type Need struct {
	Data, State reflect.Type
	// Tables limits it to the entities of those, if there are any.
	Tables []rules.Table
	// OnlyShared limits it to games that several can play.
	OnlyShared bool
}

// Needs gives a zero State to each entity that has a Data. Given tables, it applies to theirs alone.
func Needs[Data, State any](d *Declarations, tables ...rules.Table) {
	d.Needs = append(d.Needs, Need{Data: reflect.TypeFor[Data](), State: reflect.TypeFor[State](), Tables: tables})
	d.Provide(ecs.With(*new(State)))
}

// NeedsIfShared is Needs for state that a game for one can do without.
func NeedsIfShared[Data, State any](d *Declarations) {
	Needs[Data, State](d)
	d.Needs[len(d.Needs)-1].OnlyShared = true
}

// Resource gives each level one zero T, which is saved and hashed. Systems reach it through a *T.
func Resource[T any](d *Declarations) { d.Resources = append(d.Resources, reflect.TypeFor[T]()) }

// Check has the loader test each entry of type Entry, such as rules.Monster.
// It may also fill in the entry's hints for the level checker.
func Check[Entry any](d *Declarations, check func(*Entry) error) {
	run := func(entry reflect.Value) error { return check(entry.Interface().(*Entry)) }
	d.Checks = append(d.Checks, rules.Check{Entry: reflect.TypeFor[Entry](), Run: run})
}

// FixedPrefab is a prefab that no mod defines.
type FixedPrefab struct {
	Name       string
	Components []ecs.Component
	Transient  bool
}

// Prefab adds a prefab. Saves know it by its name.
func (d *Declarations) Prefab(name string, components ...ecs.Component) {
	d.Prefabs = append(d.Prefabs, FixedPrefab{Name: name, Components: components})
	d.Provide(components...)
}

// TransientPrefab adds a prefab whose entities are only for show, and are neither saved nor hashed.
func (d *Declarations) TransientPrefab(name string, components ...ecs.Component) {
	d.Prefab(name, components...)
	d.Prefabs[len(d.Prefabs)-1].Transient = true
}

// Provide says that entities can have some components. One with a Cosmetic method is left out of the hash.
func (d *Declarations) Provide(components ...ecs.Component) {
	for _, component := range components {
		if _, known := d.Roles[component.Type()]; known {
			continue
		}
		d.Roles[component.Type()] = ecs.State
		if component.Type().Implements(reflect.TypeFor[interface{ Cosmetic() }]()) {
			d.Roles[component.Type()] = ecs.Cosmetic
		}
	}
}

// Pilot plays a seat. Like a system, it is a struct whose fields say what it reads.
type Pilot interface {
	// Next returns what a player does in the next tick, or false if this pilot cannot play such a player.
	Next(player ecs.Entity) (c.Intent, bool)
}

// Autopilot offers a pilot, which is asked before the shooter's own. Each seat gets one of its own.
func Autopilot[T any, _ interface {
	*T
	Pilot
}](d *Declarations) {
	d.Pilots = append(d.Pilots, reflect.TypeFor[T]())
}

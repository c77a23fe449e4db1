package plugin

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"ttyrant/ecs"
	"ttyrant/world/rules"
)

// Declarations gathers what the systems and their helpers bring, and checks that it all fits together.
// Given is the resources that each level is handed from outside.
func (p Pipeline) Declarations(given ...reflect.Type) (*Declarations, error) {
	d := &Declarations{Pipeline: p, Roles: map[reflect.Type]ecs.Role{}}
	var declarers []reflect.Type
	var stages []ecs.Stage
	for _, stage := range p {
		if slices.ContainsFunc(stages, func(other ecs.Stage) bool { return other.Name == stage.Name }) {
			return nil, fmt.Errorf("two systems are named %s", stage.Name)
		}
		stages = append(stages, ecs.Stage{Name: stage.Name, System: reflect.New(stage.System).Interface().(ecs.System)})
		for _, t := range append(slices.Clone(ecs.AccessOf(stage.System).Helpers), stage.System) {
			if !slices.Contains(declarers, t) {
				declarers = append(declarers, t)
			}
		}
	}
	for _, t := range declarers {
		if declarer, ok := reflect.New(t).Interface().(Declarer); ok {
			declarer.Declare(d)
		}
	}
	d.Components = slices.SortedFunc(maps.Keys(d.Roles), func(a, b reflect.Type) int { return cmp.Compare(a.String(), b.String()) })
	return d, errors.Join(ecs.CheckOrder(stages), d.checkTypes(), d.checkAccess(given))
}

// checkTypes sees that each component and saved resource can be stored, under a name of its own, and notes the IDs in them.
func (d *Declarations) checkTypes() error {
	named := map[string]reflect.Type{}
	for _, t := range slices.Concat(d.Components, d.Resources) {
		if err := ecs.CheckComponent(t); err != nil {
			return err
		}
		if other := named[t.Name()]; other != nil {
			return fmt.Errorf("%v and %v have one name, so a save could not tell them apart", other, t)
		}
		named[t.Name()] = t
		for _, field := range ecs.FieldTypes(t) {
			if d.Roles[t] != ecs.Data && field.Kind() == reflect.Uint16 && rules.IsID(field) && !slices.Contains(d.SavedIDs, field) {
				d.SavedIDs = append(d.SavedIDs, field)
			}
		}
	}
	return nil
}

// checkAccess sees that each system can have what it asks for, and that no data goes unread.
func (d *Declarations) checkAccess(given []reflect.Type) error {
	used := map[reflect.Type]bool{}
	for _, stage := range d.Pipeline {
		access := ecs.AccessOf(stage.System)
		for _, component := range slices.Concat(access.Reads, access.Writes) {
			used[component] = true
			if _, provided := d.Roles[component]; !provided {
				const advice = "add plugin.Key or plugin.Needs for it to a Declare method"
				return fmt.Errorf("the system %s uses %v, which no entity can have: %s", stage.Name, component, advice)
			}
		}
		for _, resource := range access.Resources {
			if !slices.Contains(d.Resources, resource) && !slices.Contains(given, resource) {
				const advice = "declare it with plugin.Resource, or tag the field `ecs:\"own\"`"
				return fmt.Errorf("the system %s points to a %v, which is no resource: %s", stage.Name, resource, advice)
			}
		}
	}
	for _, component := range d.Components {
		if d.Roles[component] == ecs.Data && !used[component] {
			return fmt.Errorf("mods can give a %v, but no system in the pipeline reads it", component)
		}
	}
	return nil
}

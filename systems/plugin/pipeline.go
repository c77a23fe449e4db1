package plugin

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"ttyrant/ecs"
)

// When is a set of the occasions on which a stage runs.
type When uint8

const (
	// EachTick is every tick in which the world moves.
	EachTick When = 1 << iota
	// InHitStop is every tick in which a hit-stop holds the world still.
	InHitStop
	// AtStart is once, as a level begins.
	AtStart
	// AfterCommand is after a level's start and each console command, so that they take effect at once.
	AfterCommand
	// ForFrame is whenever a seat's Scene is wanted.
	ForFrame
	// ForStatus is whenever a seat's status is wanted.
	ForStatus
)

// Stage is a system with its name and its occasions.
type Stage struct {
	Name   string
	System reflect.Type
	When   When
	// after names the stage that a plug-in's is to follow.
	after string
}

// pointerTo is a pointer to a system.
type pointerTo[T any] interface {
	*T
	ecs.System
}

// Tick returns a stage that runs in each tick, and on any other occasions given.
func Tick[T any, _ pointerTo[T]](name string, also ...When) Stage {
	stage := Stage{Name: name, System: reflect.TypeFor[T](), When: EachTick}
	for _, when := range also {
		stage.When |= when
	}
	return stage
}

// Only returns a stage that runs on other occasions than the tick.
func Only[T any, _ pointerTo[T]](name string, when When) Stage {
	return Stage{Name: name, System: reflect.TypeFor[T](), When: when}
}

// After places a plug-in's stage right after another. Without it, a stage follows the plug-in's one before.
func (s Stage) After(name string) Stage {
	s.after = name
	return s
}

// Plugin is the stages of a feature that is added to a pipeline from outside.
type Plugin []Stage

// Pipeline is all the stages of a game, in order.
type Pipeline []Stage

// With returns the pipeline with the stages of some plug-ins in their places.
func (p Pipeline) With(plugins ...Plugin) (Pipeline, error) {
	p = slices.Clone(p)
	for _, plugin := range plugins {
		previous := ""
		for _, stage := range plugin {
			after := cmp.Or(stage.after, previous)
			i := slices.IndexFunc(p, func(other Stage) bool { return other.Name == after })
			if i < 0 {
				return nil, fmt.Errorf("the system %s needs a place: give After the name of a stage, not %q", stage.Name, after)
			}
			p = slices.Insert(p, i+1, stage)
			previous = stage.Name
		}
	}
	return p, nil
}

// Restorer is a system that has work to do after a load. The data may have been edited
// since the save, so it mends its state to fit; it returns an error for state that no game could have had.
type Restorer interface{ Restore() error }

package ecs

import (
	"fmt"
	"reflect"
)

// System is one step of a tick.
type System interface{ Update() }

// Stage is a system and the name that profiles and benchmarks know it by.
type Stage struct {
	Name   string
	System System
}

func (s Stage) access() Access { return AccessOf(reflect.TypeOf(s.System).Elem()) }

// CheckOrder returns an error if a stage would miss an event, because a later one sends it or none does.
func CheckOrder(stages []Stage) error {
	lastSender := map[reflect.Type]int{}
	receives := make([][]reflect.Type, len(stages))
	for i, stage := range stages {
		access := stage.access()
		receives[i] = access.Receives
		for _, event := range access.Sends {
			lastSender[event] = i
		}
	}
	for i, stage := range stages {
		for _, event := range receives[i] {
			sender, sent := lastSender[event]
			if !sent {
				return fmt.Errorf("the system %s receives %v, which no system sends", stage.Name, event)
			}
			if sender > i {
				return fmt.Errorf("the system %s receives %v, so it must come after %s, which sends it", stage.Name, event, stages[sender].Name)
			}
		}
	}
	return nil
}

// Timing is how long a stage took when it last ran.
type Timing struct {
	Name        string
	Nanoseconds int64
}

// Schedule runs stages in order, and flushes the world after each.
type Schedule struct {
	commands Commands
	stages   []Stage
	timings  []Timing
	clock    func() int64
}

// NewSchedule returns a schedule of the given stages.
func NewSchedule(w *World, stages []Stage) *Schedule {
	s := &Schedule{commands: Commands{w}, stages: stages, timings: make([]Timing, len(stages))}
	for i, stage := range stages {
		s.timings[i].Name = stage.Name
	}
	return s
}

// Run runs each stage once.
func (s *Schedule) Run() {
	pending := &s.commands.world.pending
	for i, stage := range s.stages {
		var began int64
		if s.clock != nil {
			began = s.clock()
		}
		stage.System.Update()
		if len(pending.spawns)+len(pending.despawns) > 0 {
			s.commands.Flush()
		}
		if s.clock != nil {
			s.timings[i].Nanoseconds = s.clock() - began
		}
	}
}

// Profile times each stage from now on, by a clock in nanoseconds. A nil clock stops it.
// The caller brings the clock because the simulation has none.
func (s *Schedule) Profile(clock func() int64) { s.clock = clock }

// Timings returns the last run's timings, in the order of the stages.
func (s *Schedule) Timings() []Timing { return s.timings }

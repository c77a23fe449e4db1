package level

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/plugin"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// Waves sends a level's ever larger waves in through its gates.
type Waves struct {
	items      ecs.Filter[c.Item]
	monsters   ecs.Filter[c.Brain]
	allegiance ecs.Read[c.Allegiance]
	position   ecs.Read[c.Position]
	notices    ecs.Send[event.Notice]
	clock      *c.Clock
	crowd      *grid.Crowd
	difficulty *rules.Difficulty
	terrain    *grid.Terrain
	wave       *c.Wave
	minds      *shared.Minds
	players    *shared.Players
	spawner    *shared.Spawner
}

// Declare implements plugin.Declarer.
func (*Waves) Declare(d *plugin.Declarations) { plugin.Resource[c.Wave](d) }

// Update implements ecs.System.
func (s *Waves) Update() {
	const shortestPause = 3 * c.TicksPerSecond
	plan, wave := s.terrain.Waves, s.wave
	if plan == nil || len(plan.Gates) == 0 || len(plan.Monsters) == 0 || s.clock.Frozen {
		return
	}
	for player := range s.players.Living {
		s.minds.Spot(player)
	}
	cleared := wave.ToCome == 0 && !s.anyHostile()
	if soon := s.clock.After(shortestPause); wave.NextAt == 0 || cleared && wave.NextAt > soon {
		wave.NextAt = soon
	}
	if !s.clock.Before(wave.NextAt) {
		s.begin(plan)
	}
	if wave.ToCome > 0 && s.monsters.Count() < 2*int(plan.Most) {
		s.admit(plan)
	}
}

func (s *Waves) anyHostile() bool {
	for q := s.monsters.Query(); q.Next(); {
		if s.allegiance.At(q).WithMonsters() {
			q.Close()
			return true
		}
	}
	return false
}

func (s *Waves) begin(plan *grid.Waves) {
	wave := s.wave
	wave.Number++
	wave.Size = min(max(plan.Growth.Scale(wave.Size), plan.First), plan.Most)
	wave.ToCome = min(wave.ToCome+wave.Size, plan.Most)
	wave.NextAt = s.clock.After(max(plan.Every, 1))
	s.notices.Push(event.Notice{Kind: event.WaveBegan})
	occupied := s.itemPlaces()
	for _, supply := range plan.Supplies {
		if supply.InTier(s.difficulty.Tier) && !occupied[supply.At] {
			s.spawner.Place(supply, false)
			s.notices.Push(event.Notice{Kind: event.Appeared, At: supply.At})
		}
	}
}

func (s *Waves) itemPlaces() map[fixed.Vec]bool {
	places := make(map[fixed.Vec]bool, s.items.Count())
	for q := s.items.Query(); q.Next(); {
		places[s.position.At(q).Vec] = true
	}
	return places
}

// admit lets one monster in at a gate, if there is room.
func (s *Waves) admit(plan *grid.Waves) {
	const crowded = 3
	dice := &s.clock.Rand
	gate := plan.Gates[dice.Below(len(plan.Gates))]
	waiting := 0
	for range s.crowd.Near(gate, 0) {
		waiting++
	}
	if waiting >= crowded {
		return
	}
	at, _ := s.terrain.Slide(gate, dice.Angle().Unit().Scale(fixed.One/3), fixed.One/4)
	id := plan.Monsters[dice.Below(min(int(s.wave.Number), len(plan.Monsters)))]
	s.spawner.Place(grid.Thing{Kind: grid.Kind{Monster: id}, At: at}, true)
	s.spawner.CountMonsters(1)
	s.notices.Push(event.Notice{Kind: event.Appeared, At: at})
	s.wave.ToCome--
}

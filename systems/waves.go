package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// waves sends a level's ever larger waves in through its gates.
type waves struct{ *World }

func (s waves) Update() {
	const breather = 3 * c.TicksPerSecond
	plan, wave := s.Terrain.Waves, s.Wave
	if plan == nil || len(plan.Gates) == 0 || len(plan.Monsters) == 0 || s.Clock.Frozen {
		return
	}
	for player := range s.livingPlayers {
		s.spot(player)
	}
	if wave.NextAt == 0 || wave.ToCome == 0 && s.Monsters.Count() == 0 && wave.NextAt > s.after(breather) {
		wave.NextAt = s.after(breather)
	}
	if !s.before(wave.NextAt) {
		s.begin(plan, wave)
	}
	if wave.ToCome > 0 && s.Monsters.Count() < 2*int(plan.Most) {
		s.admit(plan, wave)
	}
}

func (s waves) begin(plan *grid.Waves, wave *c.Wave) {
	wave.Number++
	wave.Size = min(max(plan.Growth.Scale(wave.Size), plan.First), plan.Most)
	wave.ToCome, wave.NextAt = min(wave.ToCome+wave.Size, plan.Most), s.after(max(plan.Every, 1))
	s.play(s.Tuning.Cues.Wave)
	for _, supply := range plan.Supplies {
		if supply.InTier(s.Difficulty.Tier) && !s.itemAt(supply.At) {
			s.place(supply, false)
			s.Arrivals.Push(Arrival{supply.At})
		}
	}
}

func (s waves) itemAt(at fixed.Vec) (found bool) {
	for q := s.Items.Query(); q.Next(); {
		found = found || s.Position.At(q).Vec == at
	}
	return found
}

// admit lets one monster in at a gate, if there is room.
func (s waves) admit(plan *grid.Waves, wave *c.Wave) {
	const crowded = 3
	dice := &s.Clock.Rand
	gate, waiting := plan.Gates[dice.Below(len(plan.Gates))], 0
	for range s.Crowd.Near(gate, 0) {
		waiting++
	}
	if waiting >= crowded {
		return
	}
	at, _ := s.Terrain.Slide(gate, dice.Angle().Unit().Scale(fixed.One/3), fixed.One/4)
	id := plan.Monsters[dice.Below(min(int(wave.Number), len(plan.Monsters)))]
	s.place(grid.Thing{Kind: grid.Kind{Monster: id}, At: at}, true)
	s.countMonsters(1)
	s.Arrivals.Push(Arrival{at})
	wave.ToCome--
}

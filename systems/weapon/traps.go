package weapon

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// Traps fires the level's traps. Their shots have no owner, and spare nobody.
type Traps struct {
	traps       ecs.Filter[c.Emplacement]
	emplacement ecs.Write[c.Emplacement]
	clock       *c.Clock
	rules       *rules.Rules
	terrain     *grid.Terrain
	launcher    *launcher
}

// Update implements ecs.System.
func (s *Traps) Update() {
	for q := s.traps.Query(); q.Next(); {
		state := s.emplacement.At(q)
		trap := &s.terrain.Traps[state.Index]
		if s.clock.Before(state.NextAt) || trap.OnSignal != 0 && state.Left == 0 || trap.Weapon == 0 {
			continue
		}
		state.NextAt, state.Left = s.clock.After(trap.Every), max(state.Left-1, 0)
		muzzle := s.terrain.Above(trap.At, shared.MuzzleHeight)
		// As a child shot does, it makes its own sound.
		shot := c.Shot{Source: c.Source{Wild: true, Generation: 1}, Angle: trap.Facing, Height: muzzle.Z}
		s.launcher.launch(s.rules.Weapons[trap.Weapon].Shot, shot, muzzle.Vec)
	}
}

// Restore implements plugin.Restorer.
func (s *Traps) Restore() (err error) {
	for q := s.traps.Query(); q.Next(); {
		if uint(s.emplacement.At(q).Index) >= uint(len(s.terrain.Traps)) {
			err = ecs.ErrDamaged
		}
	}
	return err
}

package shared

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// Fixtures finds the entities of the level's doors and switches.
type Fixtures struct {
	ecs.Helper
	allDoors    ecs.Filter[c.Door]
	allSwitches ecs.Filter[c.Switch]
	door        ecs.Read[c.Door]
	facing      ecs.Read[c.Facing]
	lever       ecs.Read[c.Switch]
	clock       *c.Clock
	terrain     *grid.Terrain
	tuning      *rules.Tuning
	heights     *Heights

	// doors and switches are in the order of the level's lists.
	doors, switches []ecs.Entity
	byTile          map[int]ecs.Entity
}

// Reindex looks them up again. It reports whether there is one for each that the level lists.
func (f *Fixtures) Reindex() bool {
	f.doors, f.switches = nil, nil
	f.byTile = map[int]ecs.Entity{}
	for q := f.allDoors.Query(); q.Next(); {
		f.doors = append(f.doors, q.Entity())
	}
	for q := f.allSwitches.Query(); q.Next(); {
		f.switches = append(f.switches, q.Entity())
	}
	if len(f.doors) != len(f.terrain.Doors) || len(f.switches) != len(f.terrain.Switches) {
		return false
	}
	inOrder := true
	for i, plan := range f.terrain.Doors {
		f.byTile[f.terrain.Index(plan.X, plan.Y)] = f.doors[i]
		inOrder = inOrder && int(f.door.Of(f.doors[i]).Index) == i
	}
	for i, plan := range f.terrain.Switches {
		f.byTile[f.terrain.Index(plan.X, plan.Y)] = f.switches[i]
		inOrder = inOrder && int(f.lever.Of(f.switches[i]).Index) == i
	}
	return inOrder
}

// At returns the door or switch on a tile, or the zero Entity.
func (f *Fixtures) At(x, y int) ecs.Entity { return f.byTile[f.terrain.Index(x, y)] }

// InReach returns the switch or door that a player faces, or nearly faces.
func (f *Fixtures) InReach(player ecs.Entity) ecs.Entity {
	const leeway = fixed.QuarterTurn / 3
	eye, facing := f.heights.Eye(player), f.facing.Of(player).Angle
	for _, angle := range [...]fixed.Angle{facing, facing - leeway, facing + leeway} {
		hand := grid.Point{Vec: eye.Add(angle.Unit().Scale(f.tuning.UseRange)), Z: eye.Z}
		wall := f.terrain.Trace(eye, hand, grid.Solid)
		if fixture := f.At(wall.X, wall.Y); wall.Blocked && !fixture.IsZero() {
			return fixture
		}
	}
	return ecs.Entity{}
}

// OpensFor reports whether one of the level's doors lets through a body that walks into it with these keys.
func (f *Fixtures) OpensFor(door int, keys *c.Keyring) bool {
	return f.door.Of(f.doors[door]).Freed || f.terrain.Doors[door].YieldsTo(grid.Push{Keys: keys})
}

// SwitchReady reports whether one of the level's switches can be thrown.
func (f *Fixtures) SwitchReady(index int) bool {
	return !f.clock.Before(f.lever.Of(f.switches[index]).OnUntil)
}

package weapon

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/shared"
)

// anchors finds the places that shots refer to.
type anchors struct {
	ecs.Helper
	position ecs.Read[c.Position]
	aim      *shared.Aim
	heights  *shared.Heights
	targets  *shared.Targets
}

// find returns where an anchor is, and whether it exists. The aim point is at most reach from the owner.
func (a *anchors) find(anchor c.Anchor, source *c.Source, here c.Spot, reach fixed.Num) (c.Spot, bool) {
	switch anchor {
	case c.AtHere:
		return here, true
	case c.AtAim:
		return a.aimPoint(source, reach)
	}
	return a.spotOf(source.Anchored(anchor))
}

// spotOf returns where a shot is, or where one from a body starts.
func (a *anchors) spotOf(e ecs.Entity) (c.Spot, bool) {
	position := a.position.Of(e)
	if position == nil {
		return c.Spot{}, false
	}
	return c.Spot{Vec: position.Vec, Height: a.heights.Z(e) + shared.MuzzleHeight}, true
}

// aimPoint returns the first enemy or wall that the owner points at, past the bodies that the shot has struck.
func (a *anchors) aimPoint(source *c.Source, reach fixed.Num) (c.Spot, bool) {
	from, exists := a.spotOf(source.Owner)
	if !exists {
		return c.Spot{}, false
	}
	sight := a.aim.ShotFrom(source.Owner)
	sight.Struck = source.Struck
	bodies, end, _ := a.targets.InLine(&sight, from.Vec, &c.Hitscan{Range: reach, Width: fixed.Half})
	if len(bodies) > 0 {
		return a.spotOf(bodies[0].Entity)
	}
	return c.Spot{Vec: end.Vec, Height: end.Z}, true
}

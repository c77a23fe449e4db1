package weapon

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
)

// placer gives an emitter's shots their start and their aim.
type placer struct {
	ecs.Helper
	aim     *shared.Aim
	anchors *anchors
	targets *shared.Targets
}

// place points a shot as its emitter says, and returns where it starts. It fails if an anchor is gone or there is nothing to aim at.
func (p *placer) place(emit *c.Emit, shot *c.Shot, at fixed.Vec) (fixed.Vec, bool) {
	here := c.Spot{Vec: at, Height: shot.Height}
	from, exists := p.anchors.find(emit.From, &shot.Source, here, emit.Range)
	if !exists {
		return at, false
	}
	if emit.From != c.AtHere {
		shot.Height = from.Height
		shot.Aimed = false
	}
	aimed := p.point(emit, shot, here, from.Vec)
	shot.Angle += fixed.Radians(emit.Turn)
	return from.Vec, aimed
}

func (p *placer) point(emit *c.Emit, shot *c.Shot, here c.Spot, from fixed.Vec) bool {
	anchor, anchored := emit.Aim.Anchor()
	switch {
	case emit.Aim == c.Forward:
		return true
	case emit.Aim == c.Outward:
		shot.Angle += shot.ToOutward
		return true
	case !anchored:
		enemy, found := p.targets.Seek(&shot.Source, grid.Point{Vec: from, Z: shot.Height}, shared.Search{Range: emit.Range, Unhit: emit.Aim == c.NearestUnhit})
		if found {
			pointAt(shot, from, enemy.At, enemy.Entity)
		}
		return found
	case anchor == c.AtAim && emit.From == c.AtOwner:
		// It is as if fired now.
		fired := p.aim.ShotFrom(shot.Owner)
		shot.Angle, shot.Pitch, shot.Aimed, shot.Target = fired.Angle, fired.Pitch, fired.Aimed, fired.Target
		return true
	}
	goal, exists := p.anchors.find(anchor, &shot.Source, here, emit.Range)
	if exists {
		pointAt(shot, from, goal.Vec, shot.Anchored(anchor))
	}
	return exists
}

// pointAt turns a shot to a place, and lets it strike the target there even if an ancestor has.
func pointAt(shot *c.Shot, from, goal fixed.Vec, target ecs.Entity) {
	shot.Angle = goal.Sub(from).Angle()
	shot.Target = target
	shot.Chosen = !target.IsZero()
	shot.Aimed = false
}

package shared

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
	"ttyrant/world/scene"
)

// Heights answers what is above what.
type Heights struct {
	ecs.Helper
	altitude   ecs.Read[c.Altitude]
	body       ecs.Read[c.Body]
	condition  ecs.Read[c.Condition]
	position   ecs.Read[c.Position]
	projectile ecs.Read[c.Projectile]
	shot       ecs.Read[c.Shot]
	terrain    *grid.Terrain
}

// Z returns where a body, an item or a corpse stands. For a shot, it is where one would stand to fire it.
func (h *Heights) Z(e ecs.Entity) fixed.Num {
	if altitude := h.altitude.Of(e); altitude != nil {
		return altitude.Z
	}
	return h.shot.Of(e).Height - MuzzleHeight
}

// Above returns the point at some height above where an entity stands.
func (h *Heights) Above(e ecs.Entity, height fixed.Num) grid.Point {
	return grid.Point{Vec: h.position.Of(e).Vec, Z: h.Z(e) + height}
}

// Eye returns the point that a body sees from.
func (h *Heights) Eye(e ecs.Entity) grid.Point { return h.Above(e, scene.EyeHeight) }

// Figure returns the room that a body takes up, to move it through the terrain.
func (h *Heights) Figure(e ecs.Entity) grid.Figure {
	return grid.FigureOf(h.body.Of(e), h.position.Of(e).Vec, h.Z(e))
}

// Drawn returns the z of a body's feet and of its head, as it is drawn and aimed at.
func (h *Heights) Drawn(e ecs.Entity) (feet, head fixed.Num) {
	body := h.body.Of(e)
	if body == nil {
		// A shot is small and quick, so aiming at it is forgiving.
		z, reach := h.shot.Of(e).Height, fixed.Half
		if projectile := h.projectile.Of(e); projectile != nil {
			reach += projectile.Radius
		}
		return z - reach, z + reach
	}
	feet, height := h.Z(e)+body.Hover, body.Height
	if condition := h.condition.Of(e); condition != nil {
		height = height.Mul(condition.Scale)
	}
	return feet, feet + height
}

// Gap returns how far a z is above a body's head or below where it stands, or 0 if it is between.
func (h *Heights) Gap(e ecs.Entity, z fixed.Num) fixed.Num {
	_, head := h.Drawn(e)
	return max(z-head, h.Z(e)-z, 0)
}

// Abreast reports whether neither of two bodies is wholly above the other.
func (h *Heights) Abreast(a, b ecs.Entity) bool {
	_, headA := h.Drawn(a)
	_, headB := h.Drawn(b)
	return h.Z(a) < headB && h.Z(b) < headA
}

// Exposed returns a z at which a line from a point gets to a body, past heights and tiles with the stop flags:
// as high as a muzzle, or else at its head. The body is taken to stand at the given place.
func (h *Heights) Exposed(from grid.Point, e ecs.Entity, at fixed.Vec, stop grid.Flags) (z fixed.Num, ok bool) {
	return h.firstClear(from, e, grid.Point{Vec: at, Z: h.Z(e) + MuzzleHeight}, stop)
}

// AimPoint returns the best point of a body to aim at from an eye, if any is in sight: its chest, or else its head.
func (h *Heights) AimPoint(eye grid.Point, e ecs.Entity) (point grid.Point, ok bool) {
	feet, head := h.Drawn(e)
	point = grid.Point{Vec: h.position.Of(e).Vec, Z: feet + (head-feet)*6/10}
	point.Z, ok = h.firstClear(eye, e, point, grid.Opaque)
	return point, ok
}

func (h *Heights) firstClear(from grid.Point, e ecs.Entity, to grid.Point, stop grid.Flags) (z fixed.Num, ok bool) {
	if !h.terrain.Trace(from, to, stop).Blocked {
		return to.Z, true
	}
	feet, head := h.Drawn(e)
	crown := grid.Point{Vec: to.Vec, Z: head - (head-feet)/10}
	if !h.terrain.Trace(from, crown, stop).Blocked {
		return crown.Z, true
	}
	return to.Z, false
}

// PitchTo returns the pitch that puts the crosshair on a point, for an eye that faces it.
func PitchTo(eye, point grid.Point) fixed.Num {
	distance := max(point.Sub(eye.Vec).Len(), fixed.One/4)
	return LimitPitch((point.Z - eye.Z).Div(distance.Mul(scene.PitchSlope)))
}

// LimitPitch holds a pitch to its range.
func LimitPitch(pitch fixed.Num) fixed.Num { return pitch.Clamp(-scene.MaxPitch, scene.MaxPitch) }

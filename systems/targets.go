package systems

import (
	"cmp"
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
	"ttyrant/world/scene"
)

// target is a body that a shot can strike.
type target struct {
	entity ecs.Entity
	at     fixed.Vec
	// distance orders the targets of one search, and serial breaks its ties.
	distance int64
	serial   uint32
}

// The lists that these return are nearest first, and good until the next search.

// inLine returns the bodies that a hitscan strikes, and where it meets a wall or runs out.
func (w *World) inLine(shot *c.Shot, from fixed.Vec, scan *c.Hitscan) ([]target, fixed.Vec, grid.Impact) {
	ahead := shot.Angle.Unit()
	to := from.Add(ahead.Scale(scan.Range))
	wall := w.Terrain.Cast(from, to, grid.Opaque)
	end, reach := wall.End(from, to), scan.Range.Mul(wall.Share)

	w.found = w.found[:0]
	for body := range w.Crowd.Along(from, end, scan.Width) {
		offset := body.At.Sub(from)
		if depth := offset.Dot(ahead); depth > 0 && depth <= reach && offset.Dot(ahead.Right()).Abs() <= scan.Width &&
			w.exposed(&shot.Source, body.Entity) && w.onTarget(shot, body.Entity, depth) &&
			(scan.Width <= fixed.Half || w.Terrain.Clear(from, body.At)) {
			w.noteTarget(body, int64(depth))
		}
	}
	if scan.Pierce {
		return w.nearest(len(w.found)), end, wall
	}
	return w.nearest(1), end, wall
}

// inCone returns the bodies that a cone strikes.
func (w *World) inCone(shot *c.Shot, from fixed.Vec, cone *c.Cone) []target {
	ahead, halfAngle := shot.Angle.Unit(), fixed.Radians(min(cone.HalfAngle, fixed.One*355/113))
	w.found = w.found[:0]
	for body := range w.Crowd.Near(from, cone.Range) {
		if offset := body.At.Sub(from); from.Within(body.At, cone.Range) && offset.Angle().Off(shot.Angle) <= halfAngle &&
			w.exposed(&shot.Source, body.Entity) && w.onTarget(shot, body.Entity, offset.Dot(ahead)) &&
			w.Terrain.Clear(from, body.At) {
			w.noteTarget(body, offset.LenSquared())
		}
	}
	return w.nearest(int(cone.Targets))
}

// nearestEnemy returns the nearest body in sight that a shot should seek.
func (w *World) nearestEnemy(source *c.Source, from fixed.Vec, reach fixed.Num, unhit bool) (best target, ok bool) {
	best.distance = reach.Squared() + 1
	consider := func(e ecs.Entity, at fixed.Vec) {
		if distance := at.Sub(from).LenSquared(); distance < best.distance && w.hurts(source, e) && w.Kind.Of(e).Prop == 0 &&
			(!unhit || !w.hasStruck(source, e)) && w.Terrain.Clear(from, at) {
			best, ok = target{entity: e, at: at, distance: distance}, true
		}
	}
	if source.ByPlayer || source.Wild {
		// Widening the search by stages keeps it short in a crowd.
		for ring := min(2*fixed.One, reach); ; ring = min(2*ring, reach) {
			for body := range w.Crowd.Near(from, ring) {
				consider(body.Entity, body.At)
			}
			if ring == reach || best.distance <= ring.Squared() {
				return best, ok
			}
		}
	}
	if at := w.Position.Of(source.Target); at != nil {
		consider(source.Target, at.Vec)
	}
	for player := range w.livingPlayers {
		consider(player, w.Position.Of(player).Vec)
	}
	return best, ok
}

// hurts reports whether a body is alive, and not on the side that a shot comes from.
func (w *World) hurts(source *c.Source, e ecs.Entity) bool {
	if !w.Living(e) {
		return false
	}
	kind := w.Kind.Of(e)
	friend := e == source.Owner || kind.Player != 0 && source.ByPlayer || kind.Monster != 0 && kind.Monster == source.Kin
	return source.Wild || !friend
}

// exposed reports whether a shot can strike a body, which it does only once.
func (w *World) exposed(source *c.Source, e ecs.Entity) bool {
	return w.hurts(source, e) && !w.hasStruck(source, e)
}

// onTarget is the vertical half of aiming: the line through the crosshair must
// pass between the body's feet and head, at its depth along the view.
func (w *World) onTarget(shot *c.Shot, e ecs.Entity, depth fixed.Num) bool {
	if !shot.Aimed {
		return true
	}
	body, height := w.Body.Of(e), sightHeight(shot.Pitch, depth)
	return height >= body.Hover && height <= body.Hover+body.Height
}

// sightHeight returns the height of the line through the crosshair at some depth.
func sightHeight(pitch, depth fixed.Num) fixed.Num {
	return scene.EyeHeight + pitch.Mul(scene.PitchSlope).Mul(depth)
}

func (w *World) noteTarget(body *grid.Member, distance int64) {
	w.found = append(w.found, target{body.Entity, body.At, distance, w.Life.Of(body.Entity).Serial})
}

// nearest returns the first few of the targets noted.
func (w *World) nearest(most int) []target {
	slices.SortFunc(w.found, func(a, b target) int {
		return cmp.Or(cmp.Compare(a.distance, b.distance), cmp.Compare(a.serial, b.serial))
	})
	return w.found[:min(most, len(w.found))]
}

// strike queues a shot's hit on a body.
func (w *World) strike(e ecs.Entity, victim target, along fixed.Angle, amount int32, way Way) {
	shot := w.Shot.Of(e)
	hit := Hit{Victim: victim.entity, Owner: shot.Owner, Shot: e, At: victim.at, Along: along, Way: way}
	if damage := w.Damage.Of(e); damage != nil {
		hit.Damage = *damage
	}
	hit.Damage.Amount = amount
	w.Hits.Push(hit)

}

// damageOf returns a shot's damage.amount, or 0 if it has no damage.
func (w *World) damageOf(shot ecs.Entity) int32 {
	if damage := w.Damage.Of(shot); damage != nil {
		return damage.Amount
	}
	return 0
}

// wayOf returns how the nth body that one shot strikes is hit.
func wayOf(n int) Way {
	if n == 0 {
		return Directly
	}
	return Grazed
}

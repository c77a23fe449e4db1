package systems

import (
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// longestStep is the farthest that a walker moves along an axis in a tick. A
// body on a roomy tile is a whole tile from any wall, so it cannot reach one.
const longestStep = fixed.One * 45 / 100

func limitStep(step fixed.Vec) fixed.Vec {
	return fixed.Vec{X: step.X.Clamp(-longestStep, longestStep), Y: step.Y.Clamp(-longestStep, longestStep)}
}

// movement adds velocity to position, sliding along walls and round props, and knocks on doors.
type movement struct {
	*World
	walkers ecs.Filter
}

func newMovement(w *World) movement { return movement{w, w.Filter(w.Position, w.Velocity, w.Body)} }

func (s movement) Update() {
	terrain := s.Terrain
	for b := s.walkers.Blocks(); b.Next(); {
		entities, positions, bodies := b.Entities(), s.Position.All(&b), s.Body.All(&b)
		for i, step := range s.Velocity.All(&b) {
			if at := &positions[i].Vec; !terrain.Under(*at, grid.Tight) {
				*at = at.Add(step.Vec)
			} else if !step.IsZero() {
				*at = s.squeezeBy(entities[i], *at, step.Vec, bodies[i].Radius)
			}
		}
	}
}

func (s movement) squeezeBy(e ecs.Entity, at, step fixed.Vec, radius fixed.Num) fixed.Vec {
	// A door opens a little before it is reached, so that it never breaks a stride.
	const reach = fixed.One
	nearDoor := s.Terrain.Under(at, grid.NearDoor)
	if nearDoor && 2*step.X.Abs() > step.Y.Abs() {
		s.knock(e, at.Add(fixed.Vec{X: (step.X * 256).Clamp(-reach, reach)}))
	}
	if nearDoor && 2*step.Y.Abs() > step.X.Abs() {
		s.knock(e, at.Add(fixed.Vec{Y: (step.Y * 256).Clamp(-reach, reach)}))
	}
	at, _ = s.Terrain.Slide(at, step, radius)
	if !s.Terrain.Under(at, grid.NearClutter) {
		return at
	}
	for other := range s.Crowd.Near(at, radius+fixed.Half) {
		if s.Terrain.Under(other.At, grid.Cluttered) && s.Velocity.Of(other.Entity) == nil {
			at = s.stepOff(at, radius, other)
		}
	}
	return at
}

func (s movement) knock(by ecs.Entity, at fixed.Vec) {
	if x, y := at.Tile(); s.Terrain.Contains(x, y) && s.Terrain.At(x, y).Shape == grid.Doorway {
		s.Knocks.Push(Knock{Door: s.fixtures[s.Terrain.Index(x, y)], By: by})
	}
}

// stepOff moves a disc just clear of another body, as far as walls allow.
func (w *World) stepOff(at fixed.Vec, radius fixed.Num, other *grid.Member) fixed.Vec {
	away, room := at.Sub(other.At), radius+other.Radius
	if away.LenSquared() < room.Squared() {
		at, _ = w.Terrain.Slide(at, away.Unit().Scale(room-away.Len()), radius)
	}
	return at
}

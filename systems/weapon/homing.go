package weapon

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
)

// Homing turns projectiles toward what they follow.
type Homing struct {
	missiles   ecs.Filter3[c.Shot, c.Flight, c.Homing]
	homing     ecs.Read[c.Homing]
	projectile ecs.Read[c.Projectile]
	flight     ecs.Write[c.Flight]
	position   ecs.Write[c.Position]
	shot       ecs.Write[c.Shot]
	terrain    *grid.Terrain
	anchors    *anchors
	targets    *shared.Targets
}

// Update implements ecs.System.
func (s *Homing) Update() {
	const catchRange = fixed.One * 6 / 10
	for q := s.missiles.Query(); q.Next(); {
		shot, homing, flight, position := s.shot.At(q), s.homing.At(q), s.flight.At(q), s.position.At(q)
		flight.Hovering = false
		if shot.Age < homing.After || flight.Resting {
			continue
		}
		at := position.Vec
		goal, exists := s.goal(shot, flight, homing, at)
		if !exists {
			continue
		}
		way := goal.Sub(at)
		if homing.Hover && at.Within(goal.Vec, c.PerTick(flight.Speed)) && s.terrain.Clear(at, goal.Vec) {
			flight.Hovering = true
			position.Vec, shot.Height = goal.Vec, s.terrain.SpanAt(goal.Vec).Hold(goal.Height)
			continue
		}
		shot.Angle = shot.Angle.Toward(way.Angle(), fixed.Radians(c.PerTick(homing.TurnRate)))
		// One that is level with its goal stays level, and one that falls keeps to its arc.
		if rise := goal.Height - shot.Height; s.projectile.At(q).Gravity == 0 && (flight.Rise != 0 || rise.Abs() >= shared.MuzzleHeight) {
			flight.Rise = flight.Speed.Mul(rise.Div(max(way.Len(), fixed.Half)).Clamp(-fixed.One, fixed.One))
		}
		returning := c.Anchor(homing.Target) == c.AtOwner && !homing.Hover
		if returning && at.Within(goal.Vec, catchRange) && way.Dot(shot.Angle.Unit()) > 0 {
			shot.End(c.ByBody)
		}
	}
}

// goal returns where a projectile is making for, and whether there is such a place.
func (s *Homing) goal(shot *c.Shot, flight *c.Flight, homing *c.Homing, at fixed.Vec) (c.Spot, bool) {
	if homing.Target != c.SeekEnemy {
		return s.anchors.find(c.Anchor(homing.Target), &shot.Source, c.Spot{}, homing.Range)
	}
	// Like a monster, it looks round only now and then.
	if (shot.Age-homing.After)%shared.ThinkEvery == 0 {
		enemy, _ := s.targets.Seek(&shot.Source, grid.Point{Vec: at, Z: shot.Height}, shared.Search{Range: homing.Range, Unhit: true, Status: homing.Status})
		flight.Quarry = enemy.Entity
	}
	return s.anchors.spotOf(flight.Quarry)
}

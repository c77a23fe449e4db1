package motion

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// Falling keeps each body, item and corpse on its floor, drops those that have none, and flies those that hover.
type Falling struct {
	placed   ecs.Filter2[c.Position, c.Altitude]
	body     ecs.Read[c.Body]
	brain    ecs.Read[c.Brain]
	position ecs.Read[c.Position]
	velocity ecs.Read[c.Velocity]
	altitude ecs.Write[c.Altitude]
	terrain  *grid.Terrain
	tuning   *rules.Tuning
}

// fastestFall bounds the speed up or down.
const fastestFall = 60 * fixed.One

// Update implements ecs.System.
func (s *Falling) Update() {
	terrain := s.terrain
	for b := s.placed.Blocks(); b.Next(); {
		entities, positions, altitudes := b.Entities(), s.position.All(&b), s.altitude.All(&b)
		var bodies []c.Body
		if s.body.Of(entities[0]) != nil {
			bodies = s.body.All(&b)
		}
		for i := range altitudes {
			altitude, at := &altitudes[i], positions[i].Vec
			switch {
			case !altitude.Airborne && terrain.Rests(at, altitude.Z):
			case bodies == nil:
				s.fall(altitude, terrain.SpanAt(at), 0)
			case bodies[i].Hover > 0 && altitude.Rise <= 0:
				s.fly(entities[i], altitude, &bodies[i], at)
			default:
				s.fall(altitude, terrain.Room(at, bodies[i].Radius), grid.Headroom(&bodies[i]))
			}
		}
	}
}

func (s *Falling) fall(altitude *c.Altitude, room grid.Span, headroom fixed.Num) {
	if !altitude.Airborne && altitude.Z <= room.Floor+grid.StepHeight {
		altitude.Z = room.Floor
		return
	}
	// Moving at the tick's mean speed makes the arc exact.
	gain := c.PerTick(s.tuning.Gravity)
	altitude.Z += c.PerTick(altitude.Rise - gain/2)
	altitude.Rise = (altitude.Rise - gain).Clamp(-fastestFall, fastestFall)
	altitude.Airborne = true
	if highest := room.Ceiling - headroom; altitude.Z > highest {
		altitude.Z, altitude.Rise = highest, min(altitude.Rise, 0)
	}
	if altitude.Z <= room.Floor {
		altitude.Z = room.Floor
		altitude.Rise = max(altitude.Rise, 0)
		altitude.Airborne = altitude.Rise > 0
	}
}

// fly takes a flier over what lies ahead, and lets it sink no lower than its target.
func (s *Falling) fly(e ecs.Entity, altitude *c.Altitude, body *c.Body, at fixed.Vec) {
	const slowestClimb = fixed.One / 30
	room, headroom := s.terrain.Room(at, body.Radius), grid.Headroom(body)
	wanted, climb := room.Floor, slowestClimb
	if brain := s.brain.Of(e); brain != nil && !brain.Idle() {
		if target := s.altitude.Of(brain.Target); target != nil {
			wanted = min(altitude.Z, target.Z)
		}
	}
	if velocity := s.velocity.Of(e); velocity != nil && s.terrain.Under(at, grid.NearLedge) {
		climb = max(climb, velocity.Len())
		if next := at.Add(velocity.Unit().Scale(fixed.Half)); s.terrain.Inside(next) {
			ahead := s.terrain.Room(next, body.Radius)
			wanted = min(max(wanted, ahead.Floor), ahead.Ceiling-headroom)
		}
	}
	z := altitude.Z + (wanted-altitude.Z).Clamp(-climb, climb)
	*altitude = c.Altitude{Z: max(min(z, room.Ceiling-headroom), room.Floor)}
}

// Restore implements plugin.Restorer.
func (s *Falling) Restore() (err error) {
	for q := s.placed.Query(); q.Next(); {
		if altitude := s.altitude.At(q); max(altitude.Z.Abs(), altitude.Rise.Abs()) > grid.Farthest {
			err = ecs.ErrDamaged
		}
	}
	return err
}

package motion

import (
	"math/bits"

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

// batch is how many rows are sifted at a time: one for each bit of a word.
const batch = 64

// Update implements ecs.System.
func (s *Falling) Update() {
	for b := s.placed.Blocks(); b.Next(); {
		positions, altitudes, bodies := s.position.All(&b), s.altitude.All(&b), s.body.All(&b)
		for first := 0; first < len(altitudes); first += batch {
			last := min(first+batch, len(altitudes))
			for rows := s.unsettled(positions[first:last], altitudes[first:last]); rows != 0; rows &= rows - 1 {
				i := first + bits.TrailingZeros64(rows)
				altitude, at := &altitudes[i], positions[i].Vec
				switch {
				case bodies == nil:
					s.fall(altitude, s.terrain.SpanAt(at), 0)
				case bodies[i].Hover > 0 && altitude.Rise <= 0:
					s.fly(b.Entities()[i], altitude, &bodies[i], at)
				default:
					s.fall(altitude, s.terrain.Room(at, bodies[i].Radius), grid.Headroom(&bodies[i]))
				}
			}
		}
	}
}

// unsettled returns a bit for each of a batch that may have to rise or drop. On uneven
// ground that is quicker than a test in Update's loop, which the processor would often guess wrong.
func (s *Falling) unsettled(positions []c.Position, altitudes []c.Altitude) (rows uint64) {
	terrain := s.terrain
	for i := len(altitudes) - 1; i >= 0; i-- {
		rests := terrain.Rests(positions[i].Vec, altitudes[i].Z)
		rows = rows<<1 | bit(!rests) | bit(altitudes[i].Airborne)
	}
	return rows
}

func bit(set bool) uint64 {
	if set {
		return 1
	}
	return 0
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

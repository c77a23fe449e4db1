package pilot

import (
	"cmp"

	c "ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// journey is what the pilot remembers of its walk.
type journey struct {
	path grid.Path
	// stalledAt is where it has been trying to get away from, and stalledSince from when.
	stalledAt    fixed.Vec
	stalledSince c.Ticks
	// sidestep is a way out of a jam, to be kept to until sidestepUntil.
	sidestep      fixed.Vec
	sidestepUntil c.Ticks
	// waited is how long it has stood before a crusher.
	waited c.Ticks
}

func (p *Pilot) waypoint() fixed.Vec { return p.path.Waypoint(p.at, p.altitude.Of(p.me)) }

// onward returns the direction in which its errand lies, or zero if it is there or must wait.
func (p *Pilot) onward() fixed.Vec {
	const arrived = fixed.One / 5
	waypoint := p.waypoint()
	if p.at.Within(waypoint, arrived) || p.route().Cost(p.errand.at) == grid.Unreached {
		return fixed.Vec{}
	}
	if p.crusherAhead() {
		// It waits well back from the edge.
		if centre := fixed.Centre(p.at.Tile()); !p.at.Within(centre, arrived) {
			return centre.Sub(p.at).Unit()
		}
		return fixed.Vec{}
	}
	return waypoint.Sub(p.at).Unit()
}

// unjam returns the way to go, or now and then a sidestep if a body or a corner has long kept the pilot from that.
func (p *Pilot) unjam(way fixed.Vec) fixed.Vec {
	const jammed, sidestepLasts = 2 * c.TicksPerSecond, c.TicksPerSecond / 2
	now := p.clock.Now
	switch {
	case now < p.sidestepUntil && !p.unsafeStep(p.sidestep):
		return p.sidestep
	case way.IsZero() || !p.at.Within(p.stalledAt, fixed.Half) || p.awaitsMover(way):
		p.stalledAt, p.stalledSince = p.at, now
	case now > p.stalledSince+jammed:
		p.sidestep, p.sidestepUntil, p.stalledSince = p.random.Angle().Unit(), now+sidestepLasts, now
	}
	return way
}

func (p *Pilot) unsafeStep(way fixed.Vec) bool {
	next := p.at.Add(way.Scale(fixed.Half))
	falls := p.terrain.SpanAt(next).Floor < p.heights.Z(p.me)-grid.StepHeight
	return !p.terrain.Under(next, grid.Solid) && (falls || p.route().Perilous(next))
}

// awaitsMover reports whether the pilot is on a mover that is running, or about to step on one.
func (p *Pilot) awaitsMover(way fixed.Vec) bool {
	return p.runningMover(p.at) != nil || p.runningMover(p.at.Add(way.Scale(fixed.Half))) != nil
}

func (p *Pilot) runningMover(at fixed.Vec) *grid.Mover {
	number := int(p.terrain.At(at.Tile()).Mover)
	if number == 0 || p.terrain.Service(number-1) != grid.Running {
		return nil
	}
	return &p.terrain.Movers[number-1]
}

// pressed reports whether the ground or the clock leaves no time to stand and fight, or for a detour.
func (p *Pilot) pressed() bool {
	const lookAhead = 40
	if p.route().Perilous(p.at) || p.runningMover(p.at) != nil {
		return true
	}
	for i, at := range p.path.Ahead() {
		if i == lookAhead {
			break
		}
		if mover := p.runningMover(at); mover != nil && mover.OnSignal != 0 && !mover.Loop {
			return true
		}
	}
	return false
}

// leaping reports whether the pilot is in the air or about to be, when it must look where it is going.
func (p *Pilot) leaping() bool {
	return p.altitude.Of(p.me).Airborne || p.terrain.At(p.waypoint().Tile()).Launch > 0
}

// crusherAhead reports whether the next tiles would close on a pilot who set out across them now.
// After a long wait for a row of crushers it minds only the first, and in the end none.
func (p *Pilot) crusherAhead() bool {
	const patience, margin = 12 * c.TicksPerSecond, c.TicksPerSecond / 3
	walk := p.walk.Of(p.me)
	if walk == nil || p.route().Perilous(p.at) {
		p.waited = 0
		return false
	}
	ticksATile := c.Ticks(c.TicksPerSecond * fixed.One / max(walk.Speed, fixed.One))
	var first *grid.Mover
	for i, at := range p.path.Ahead() {
		mover := p.runningMover(at)
		first = cmp.Or(first, mover)
		if mover == nil || mover.Crush == 0 || mover != first && p.waited > patience || p.waited > 2*patience {
			break
		}
		if enters := c.Ticks(i) * ticksATile; p.closes(at, enters, enters+2*ticksATile+margin) {
			p.waited++
			return true
		}
	}
	return false
}

// closes reports whether a mover's tile will be too low for the pilot at any time from one moment to another.
func (p *Pilot) closes(at fixed.Vec, from, until c.Ticks) bool {
	const every = 4
	tile := p.terrain.At(at.Tile())
	plan := &p.terrain.Movers[tile.Mover-1]
	for q := p.movers.Query(); q.Next(); {
		travel := p.mover.At(q)
		if travel.Index != int32(tile.Mover-1) {
			continue
		}
		for wait := from; wait <= until; wait += every {
			offset := grid.OffsetOf(plan, foresee(*travel, plan, p.clock.Now, p.clock.Now+wait))
			if tile.Height+offset.Ceiling-tile.Elevation-offset.Floor < grid.Headroom(p.body.Of(p.me)) {
				q.Close()
				return true
			}
		}
	}
	return false
}

// foresee returns how much of its travel a mover will have done at some time, if nothing gets in its way.
func foresee(travel c.Travel, plan *c.Mover, now, then c.Ticks) fixed.Num {
	step := plan.Step()
	for {
		now = max(now, travel.RestUntil)
		if now >= then || travel.Leg == c.Stayed || travel.Leg == c.AtHome && !plan.Loop {
			return travel.Done
		}
		if travel.Leg == c.AtHome {
			travel.Leg, travel.RestUntil = c.Outbound, now+plan.Delay
			continue
		}
		end, next := fixed.One, c.Homeward
		if travel.Leg == c.Homeward {
			end, next = 0, c.AtHome
		}
		takes := c.Ticks((end-travel.Done).Abs()/step) + 1
		if now+takes > then {
			return travel.Done + (end-travel.Done)/fixed.Num(takes)*fixed.Num(then-now)
		}
		travel = c.Travel{Done: end, Leg: next, RestUntil: now + takes + plan.Wait}
		if plan.Stay {
			return end
		}
	}
}

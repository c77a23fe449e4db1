package level

import (
	"iter"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
)

// Movers sets off the level's lifts, crushers and bridges, and moves their floors and ceilings.
type Movers struct {
	movers   ecs.Filter[c.Travel]
	altitude ecs.Read[c.Altitude]
	player   ecs.Read[c.Player]
	velocity ecs.Read[c.Velocity]
	travel   ecs.Write[c.Travel]
	hits     ecs.Send[event.Hit]
	notices  ecs.Send[event.Notice]
	clock    *c.Clock
	crowd    *grid.Crowd
	terrain  *grid.Terrain
	heights  *shared.Heights

	nearby []rider
}

// rider is a body near a mover, and the gap that it had before the mover's last step.
type rider struct {
	entity ecs.Entity
	figure grid.Figure
	gap    fixed.Num
}

// Update implements ecs.System.
func (s *Movers) Update() {
	for q := s.movers.Query(); q.Next(); {
		travel := s.travel.At(q)
		plan := &s.terrain.Movers[travel.Index]
		switch {
		case travel.Leg == c.Stayed || s.clock.Before(travel.RestUntil):
		case travel.Leg != c.AtHome:
			s.move(travel, plan)
		case travel.Called || plan.Loop && plan.OnSignal == 0 || plan.OnStep() && s.trodden(travel, plan):
			travel.Leg, travel.RestUntil = c.Outbound, s.clock.After(plan.Delay)
			travel.Called = plan.Loop
		}
		s.terrain.SetService(int(travel.Index), serviceOf(travel, plan))
	}
}

func serviceOf(travel *c.Travel, plan *c.Mover) grid.Service {
	switch {
	case travel.Leg == c.Stayed:
		return grid.ParkedAway
	case travel.Leg == c.AtHome && plan.OnSignal != 0 && !travel.Called:
		return grid.ParkedHome
	}
	return grid.Running
}

// walkers yields the players and monsters who may be on or beside a mover.
func (s *Movers) walkers(travel *c.Travel) iter.Seq[*grid.Member] {
	return func(yield func(*grid.Member) bool) {
		first, last := s.terrain.Bounds(int(travel.Index))
		for body := range s.crowd.Along(first, last, fixed.One) {
			if s.velocity.Of(body.Entity) != nil && !yield(body) {
				return
			}
		}
	}
}

// trodden reports whether a body stands on a mover, or walks into its side. A monster counts only while it walks.
func (s *Movers) trodden(travel *c.Travel, plan *c.Mover) bool {
	const touch = fixed.One / 8
	isOwn := func(at fixed.Vec) bool { return int32(s.terrain.At(at.Tile()).Mover) == travel.Index+1 }
	for body := range s.walkers(travel) {
		way, altitude := s.velocity.Of(body.Entity).Vec, s.altitude.Of(body.Entity)
		if altitude.Airborne || s.player.Of(body.Entity) == nil && (plan.Stay || way.IsZero()) {
			continue
		}
		ahead := body.At.Add(way.Unit().Scale(body.Radius + touch))
		span, needs := s.terrain.SpanAt(ahead), s.heights.Figure(body.Entity).Headroom
		if isOwn(body.At) || isOwn(ahead) && (span.Floor > altitude.Z+grid.StepHeight || span.Ceiling < altitude.Z+needs) {
			return true
		}
	}
	return false
}

// move takes a mover one tick along its leg, unless that would squeeze a body.
func (s *Movers) move(travel *c.Travel, plan *c.Mover) {
	step := plan.Step()
	done, end := travel.Done+min(step, fixed.One-travel.Done), fixed.One
	if travel.Leg == c.Homeward {
		done, end = max(travel.Done-step, 0), 0
	}
	squeezed := s.shift(travel, plan, done)
	if squeezed {
		s.terrain.Shift(int(travel.Index), grid.OffsetOf(plan, travel.Done))
		s.giveWay(travel, plan)
		return
	}
	if travel.Done == fixed.One-end {
		first, last := s.terrain.Bounds(int(travel.Index))
		s.notices.Push(event.Notice{Kind: event.MoverSetOff, At: first.Add(last).Scale(fixed.Half)})
	}
	travel.Done = done
	if done == end {
		s.turnBack(travel, plan)
		travel.RestUntil = s.clock.After(plan.Wait)
	}
}

// shift moves a mover, and reports whether that leaves any body too little room. A crusher hurts those.
func (s *Movers) shift(travel *c.Travel, plan *c.Mover, done fixed.Num) (squeezed bool) {
	s.nearby = s.nearby[:0]
	for body := range s.walkers(travel) {
		figure := s.heights.Figure(body.Entity)
		s.nearby = append(s.nearby, rider{body.Entity, figure, s.terrain.Room(figure.Vec, figure.Radius).Gap()})
	}
	s.terrain.Shift(int(travel.Index), grid.OffsetOf(plan, done))
	for _, body := range s.nearby {
		if gap := s.terrain.Room(body.figure.Vec, body.figure.Radius).Gap(); gap >= min(body.gap, body.figure.Headroom) {
			continue
		}
		squeezed = true
		if plan.Crush > 0 {
			s.hits.Push(event.Hit{Victim: body.entity, Damage: c.Damage{Amount: plan.Crush}, At: body.figure.Vec, Way: event.Undirected})
		}
	}
	return squeezed
}

// giveWay sends a mover back from a body that is in its way. One that must stay at the far end waits instead.
func (s *Movers) giveWay(travel *c.Travel, plan *c.Mover) {
	const pause = c.TicksPerSecond / 2
	travel.RestUntil = s.clock.After(pause)
	switch {
	case plan.Stay:
	case travel.Leg == c.Outbound:
		travel.Leg = c.Homeward
	default:
		travel.Leg = c.Outbound
	}
}

func (*Movers) turnBack(travel *c.Travel, plan *c.Mover) {
	switch {
	case travel.Leg == c.Homeward:
		travel.Leg = c.AtHome
	case plan.Stay:
		travel.Leg = c.Stayed
	default:
		travel.Leg = c.Homeward
	}
}

// Restore implements plugin.Restorer. It puts the floors and ceilings where the movers had got to.
func (s *Movers) Restore() (err error) {
	for q := s.movers.Query(); q.Next(); {
		travel := s.travel.At(q)
		if uint(travel.Index) >= uint(len(s.terrain.Movers)) || travel.Done < 0 || travel.Done > fixed.One {
			err = ecs.ErrDamaged
			continue
		}
		plan := &s.terrain.Movers[travel.Index]
		s.terrain.Shift(int(travel.Index), grid.OffsetOf(plan, travel.Done))
		s.terrain.SetService(int(travel.Index), serviceOf(travel, plan))
	}
	return err
}

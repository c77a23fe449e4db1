package weapon

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
)

// Emit makes the shots that this tick's hits, bounces, pulses, ends, deaths and upgrades
// call for, and clears ended shots away. The new ones act in the next tick, so
// a chain advances one link a tick and can never loop within one.
type Emit struct {
	commands ecs.Commands
	shots    ecs.Filter[c.Shot]
	health   ecs.Read[c.Health]
	kind     ecs.Read[c.Kind]
	onDeath  ecs.Read[c.OnDeath]
	onEnd    ecs.Read[c.OnEnd]
	onHit    ecs.Read[c.OnHit]
	onPulse  ecs.Read[c.OnPulse]
	onWall   ecs.Read[c.OnWall]
	position ecs.Read[c.Position]
	shot     ecs.Write[c.Shot]
	deaths   ecs.Receive[event.Death]
	hits     ecs.Receive[event.Hit]
	impacts  ecs.Receive[event.Impact]
	terrain  *grid.Terrain
	launcher *launcher
	prefabs  *shared.Prefabs
	upgrades *upgrades
}

// Update implements ecs.System.
func (s *Emit) Update() {
	s.upgrades.fire()
	for _, hit := range s.hits.All() {
		if list := s.onHit.Of(hit.Shot); list != nil {
			child := s.childOf(hit.Shot, hit.Along)
			child.Blow = hit.Blow
			child.Blow.Type = hit.Damage.Type
			s.emit((*c.Emits)(list), hit.Shot, child, hit.At)
		}
	}
	for _, impact := range s.impacts.All() {
		s.answerImpact(&impact)
	}
	for q := s.shots.Query(); q.Next(); {
		shot := s.shot.At(q)
		shot.Age++
		if !shot.Ended {
			continue
		}
		if list := s.onEnd.At(q); list != nil {
			s.emit((*c.Emits)(list), q.Entity(), s.childOf(q.Entity(), shot.Angle), s.position.At(q).Vec)
		}
		s.commands.Despawn(q.Entity())
	}
	for _, death := range s.deaths.All() {
		if list := s.onDeath.For(s.prefabs.Of(death.Kind)); list != nil {
			s.launcher.emitAll((*c.Emits)(list), 0, s.blastOf(&death), death.At)
		}
	}
}

func (s *Emit) answerImpact(impact *event.Impact) {
	var list *c.Emits
	switch impact.Kind {
	case event.MetWall:
		list = (*c.Emits)(s.onWall.Of(impact.Shot))
	case event.Pulsed:
		list = (*c.Emits)(s.onPulse.Of(impact.Shot))
	}
	if list == nil {
		return
	}
	child := s.childOf(impact.Shot, impact.Angle)
	if impact.Kind == event.MetWall && impact.Angle != impact.Before {
		// A wall changes only the part of a shot's way that is square to it.
		outward := impact.Angle.Unit().Sub(impact.Before.Unit()).Angle()
		child.ToOutward = outward - impact.Angle
	}
	s.emit(list, impact.Shot, child, impact.At.Vec)
}

// childOf returns what a shot's children inherit.
func (s *Emit) childOf(parent ecs.Entity, angle fixed.Angle) c.Shot {
	from := s.shot.Of(parent)
	child := c.Shot{Source: from.Source, Angle: angle, Height: from.Height, Cause: from.Cause}
	child.Aimed = false
	child.Lag = 0
	child.Chosen = false
	child.Target = ecs.Entity{}
	if !from.Ended {
		child.Parent = parent
	}
	return child
}

func (s *Emit) emit(list *c.Emits, parent ecs.Entity, child c.Shot, at fixed.Vec) {
	const aboveFloor = fixed.One / 8
	span := s.terrain.SpanAt(at)
	child.Height = span.Hold(max(child.Height, span.Floor+aboveFloor))
	s.launcher.emitAll(list, s.kind.Of(parent).Shot, child, at)
}

// blastOf returns what the shots of a death inherit.
func (s *Emit) blastOf(death *event.Death) c.Shot {
	blow := death.Blow
	blow.Victim, blow.Sort, blow.Type = death.Victim, death.Kind.Sort(), death.Damage.Type
	if health := s.health.For(s.prefabs.Of(death.Kind)); health != nil {
		blow.MaxHealth = health.Max
	}
	return c.Shot{Source: c.Source{Owner: death.Owner, Wild: true, Blow: blow}, Angle: death.Along, Height: death.Z + shared.MuzzleHeight}
}

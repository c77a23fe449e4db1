package weapon

import (
	"cmp"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
)

// Emit makes the shots that this tick's hits, bounces, pulses, ends and deaths
// call for, and clears ended shots away. The new ones act in the next tick, so
// a chain advances one link a tick and can never loop within one.
type Emit struct {
	commands ecs.Commands
	shots    ecs.Filter[c.Shot]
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
	launcher *launcher
	prefabs  *shared.Prefabs
}

// Update implements ecs.System.
func (s *Emit) Update() {
	for _, hit := range s.hits.All() {
		s.children((*c.Emits)(s.onHit.Of(hit.Shot)), hit.Shot, hit.At, hit.Along)
	}
	for _, impact := range s.impacts.All() {
		switch impact.Kind {
		case event.MetWall:
			s.children((*c.Emits)(s.onWall.Of(impact.Shot)), impact.Shot, impact.At, impact.Angle)
		case event.Pulsed:
			s.children((*c.Emits)(s.onPulse.Of(impact.Shot)), impact.Shot, impact.At, impact.Angle)
		}
	}
	for q := s.shots.Query(); q.Next(); {
		shot := s.shot.At(q)
		shot.Age++
		if shot.Ended {
			s.children((*c.Emits)(s.onEnd.At(q)), q.Entity(), s.position.At(q).Vec, shot.Angle)
			s.commands.Despawn(q.Entity())
		}
	}
	for _, death := range s.deaths.All() {
		if list := s.onDeath.For(s.prefabs.Of(death.Kind)); list != nil {
			blast := c.Shot{Source: c.Source{Owner: death.Owner, Wild: true}, Angle: death.Along, Height: shared.MuzzleHeight}
			s.emitAll((*c.Emits)(list), 0, blast, death.At)
		}
	}
}

// children makes the shots of one of a parent's lists, if it has that list.
func (s *Emit) children(list *c.Emits, parent ecs.Entity, at fixed.Vec, angle fixed.Angle) {
	if list == nil {
		return
	}
	from := s.shot.Of(parent)
	child := c.Shot{Source: from.Source, Angle: angle, Height: max(from.Height, fixed.One/8)}
	child.Aimed = false
	child.Lag = 0
	child.Chosen = false
	child.Target = ecs.Entity{}
	s.emitAll(list, s.kind.Of(parent).Shot, child, at)
}

func (s *Emit) emitAll(list *c.Emits, parent c.ShotID, child c.Shot, at fixed.Vec) {
	for i := range list {
		if emit := &list[i]; emit.Count > 0 && cmp.Or(emit.Shot, parent) != 0 {
			s.launcher.emit(emit, parent, child, at)
		}
	}
}

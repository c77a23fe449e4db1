package systems

import (
	"cmp"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
)

// emit makes the shots that this tick's hits, bounces, pulses, ends and deaths
// call for, and clears ended shots away. The new ones act in the next tick, so
// a chain advances one link a tick and can never loop within one.
type emit struct{ *World }

func (s emit) Update() {
	for _, hit := range s.Hits.All() {
		if list := s.OnHit.Of(hit.Shot); list != nil {
			s.children((*c.Emits)(list), hit.Shot, hit.At, hit.Along)
		}
	}
	for _, impact := range s.Impacts.All() {
		if list := s.OnWall.Of(impact.Shot); list != nil && impact.Kind == MetWall {
			s.children((*c.Emits)(list), impact.Shot, impact.At, impact.Angle)
		}
		if list := s.OnPulse.Of(impact.Shot); list != nil && impact.Kind == Pulsed {
			s.children((*c.Emits)(list), impact.Shot, impact.At, impact.Angle)
		}
	}
	for q := s.Shots.Query(); q.Next(); {
		shot := s.Shot.At(q)
		if shot.Age++; !shot.Ended {
			continue
		}
		if list := s.OnEnd.At(q); list != nil {
			s.children((*c.Emits)(list), q.Entity(), s.Position.At(q).Vec, shot.Angle)
		}
		s.Despawn(q.Entity())
	}
	for _, death := range s.Deaths.All() {
		if list := cmp.Or(s.Rules.Monsters[death.Kind.Monster].OnDeath, s.Rules.Props[death.Kind.Prop].OnDeath); list != nil {
			blast := c.Shot{Source: c.Source{Owner: death.Owner, Wild: true}, Angle: death.Along, Height: muzzleHeight}
			s.each((*c.Emits)(list), 0, blast, death.At)
		}
	}
}

func (s emit) children(list *c.Emits, parent ecs.Entity, at fixed.Vec, angle fixed.Angle) {
	from := s.Shot.Of(parent)
	child := c.Shot{Source: from.Source, Angle: angle, Height: max(from.Height, fixed.One/8)}
	child.Aimed, child.Chosen, child.Target = false, false, ecs.Entity{}
	s.each(list, s.Kind.Of(parent).Shot, child, at)
}

func (s emit) each(list *c.Emits, parent c.ShotID, child c.Shot, at fixed.Vec) {
	for i := range list {
		if emit := &list[i]; emit.Count > 0 && cmp.Or(emit.Shot, parent) != 0 {
			s.emit(emit, parent, child, at)
		}
	}
}

package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
)

// status starts, renews and ends afflictions, and sums those on each body into its Condition.
type status struct {
	*World
	shots ecs.Filter
	// running finds the affliction that a dose renews. It is filled only in a tick that has doses.
	running map[Dose]ecs.Entity
}

func newStatus(w *World) status { return status{w, w.Filter(w.Shot, w.Status), map[Dose]ecs.Entity{}} }

func (s status) Update() {
	for _, wound := range s.Wounds.All() {
		if status := s.Status.Of(wound.Shot); status != nil && status.On == c.OnVictim && !wound.Stopped {
			s.Doses.Push(Dose{wound.Victim, wound.Owner, *s.Kind.Of(wound.Shot)})
		}
	}
	for q := s.shots.Query(); q.Next(); {
		if shot := s.Shot.At(q); s.Status.At(q).On == c.OnOwner && fresh(shot) {
			s.Doses.Push(Dose{shot.Owner, shot.Owner, *s.Kind.At(q)})
		}
	}
	if len(s.Doses.All()) > 0 {
		s.administer()
	}

	for q := s.Afflictions.Query(); q.Next(); {
		if target := s.Affliction.At(q).Target; s.Alive(target) && s.Condition.Of(target) != nil {
			*s.Condition.Of(target), s.Appearance.Of(target).Tint = unaffected, 0
		}
	}
	for q := s.Afflictions.Query(); q.Next(); {
		if affliction := s.Affliction.At(q); s.Living(affliction.Target) && s.before(affliction.Until) {
			s.affect(affliction.Target, s.Status.At(q))
		} else {
			s.Despawn(q.Entity())
		}
	}
}

func (s status) administer() {
	clear(s.running)
	for q := s.Afflictions.Query(); q.Next(); {
		s.running[Dose{Target: s.Affliction.At(q).Target, Source: *s.Kind.At(q)}] = q.Entity()
	}
	for _, dose := range s.Doses.All() {
		if !s.Living(dose.Target) {
			continue
		}
		key := Dose{Target: dose.Target, Source: dose.Source}
		e, renewed := s.running[key]
		if !renewed {
			draft := s.Spawn(s.prefab(asStatus, dose.Source))
			*s.Affliction.In(draft) = c.Affliction{Target: dose.Target, NextBurn: s.after(s.Status.In(draft).Every)}
			e = s.Flush()
			s.running[key] = e
		}
		affliction := s.Affliction.Of(e)
		affliction.Owner, affliction.Until = dose.Owner, s.after(s.Status.Of(e).Duration)
	}
}

func (s status) affect(target ecs.Entity, status *c.Status) {
	// Many statuses together must not overflow.
	const fastest, strongest = 4 * fixed.One, 100 * fixed.One
	condition := s.Condition.Of(target)
	condition.Speed = min(condition.Speed.Mul(status.Speed), fastest)
	condition.Vulnerability = min(condition.Vulnerability.Mul(status.Vulnerability), strongest)
	if status.BoostType != 0 {
		condition.BoostType, condition.Boost = status.BoostType, min(condition.Damage.Mul(status.Boost), strongest)
	} else {
		condition.Boost = min(condition.Boost.Mul(status.Damage), strongest)
	}
	condition.Damage = min(condition.Damage.Mul(status.Damage), strongest)
	condition.Stunned = condition.Stunned || status.Stun
	if status.Stun && s.Chase.Of(target) != nil && s.Brain.Of(target).State != c.InPain {
		s.halt(target, c.InPain, thinkEvery)
	}
	if status.Tint != 0 {
		s.Appearance.Of(target).Tint = status.Tint
	}
}

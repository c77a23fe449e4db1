package combat

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
)

// Status starts, renews and ends afflictions, and sums those on each body into its Condition.
type Status struct {
	commands    ecs.Commands
	afflictions ecs.Filter[c.Affliction]
	mortals     ecs.Filter[c.Condition]
	shots       ecs.Filter2[c.Shot, c.Status]
	brain       ecs.Read[c.Brain]
	chase       ecs.Read[c.Chase]
	kind        ecs.Read[c.Kind]
	life        ecs.Read[c.Life]
	shot        ecs.Read[c.Shot]
	status      ecs.Read[c.Status]
	affliction  ecs.Write[c.Affliction]
	appearance  ecs.Write[c.Appearance]
	condition   ecs.Write[c.Condition]
	wounds      ecs.Receive[event.Wound]
	apply       ecs.Send[event.ApplyStatus]
	toApply     ecs.Receive[event.ApplyStatus]
	clock       *c.Clock
	minds       *shared.Minds
	prefabs     *shared.Prefabs

	// running finds the affliction to renew. It is filled only in a tick that applies a status.
	running map[afflictionKey]ecs.Entity
}

type afflictionKey struct {
	target ecs.Entity
	source c.Kind
}

// Init implements ecs.Initializer.
func (s *Status) Init() { s.running = map[afflictionKey]ecs.Entity{} }

// Update implements ecs.System.
func (s *Status) Update() {
	for _, wound := range s.wounds.All() {
		if status := s.status.Of(wound.Shot); status != nil && status.On == c.OnVictim && !wound.Stopped {
			s.apply.Push(event.ApplyStatus{Target: wound.Victim, Owner: wound.Owner, Source: *s.kind.Of(wound.Shot)})
		}
	}
	for q := s.shots.Query(); q.Next(); {
		if shot := s.shot.At(q); s.status.At(q).On == c.OnOwner && shot.JustFired() {
			s.apply.Push(event.ApplyStatus{Target: shot.Owner, Owner: shot.Owner, Source: *s.kind.At(q)})
		}
	}
	if len(s.toApply.All()) > 0 {
		s.startAndRenew()
	}
	for q := s.afflictions.Query(); q.Next(); {
		affliction := s.affliction.At(q)
		s.clearCondition(affliction.Target)
		if !s.life.Of(affliction.Target).Alive() || !s.clock.Before(affliction.Until) {
			s.commands.Despawn(q.Entity())
		}
	}
	s.commands.Flush()
	for q := s.afflictions.Query(); q.Next(); {
		body, status := s.affliction.At(q).Target, s.status.At(q)
		s.addToCondition(body, status)
		if status.Stun && s.chase.Of(body) != nil && s.brain.Of(body).State != c.InPain {
			s.minds.Halt(body, c.InPain, shared.ThinkEvery)
		}
	}
}

func (s *Status) startAndRenew() {
	clear(s.running)
	for q := s.afflictions.Query(); q.Next(); {
		s.running[afflictionKey{s.affliction.At(q).Target, *s.kind.At(q)}] = q.Entity()
	}
	for _, applied := range s.toApply.All() {
		if !s.life.Of(applied.Target).Alive() {
			continue
		}
		key, prefab := afflictionKey{applied.Target, applied.Source}, s.prefabs.Status(applied.Source)
		status := s.status.For(prefab)
		if _, running := s.running[key]; !running {
			*s.affliction.In(s.commands.Spawn(prefab)) = c.Affliction{Target: applied.Target, NextBurn: s.clock.After(status.Every)}
			s.running[key] = s.commands.Flush()
		}
		affliction := s.affliction.Of(s.running[key])
		affliction.Owner = applied.Owner
		affliction.Until = s.clock.After(status.Duration)
	}
}

func (s *Status) clearCondition(body ecs.Entity) {
	if condition := s.condition.Of(body); condition != nil {
		*condition = shared.Unaffected
		s.appearance.Of(body).Tint = 0
	}
}

func (s *Status) addToCondition(body ecs.Entity, status *c.Status) {
	// Many statuses together must not overflow.
	const fastest, strongest = 4 * fixed.One, 100 * fixed.One
	condition := s.condition.Of(body)
	condition.Speed = min(condition.Speed.Mul(status.Speed), fastest)
	condition.Vulnerability = min(condition.Vulnerability.Mul(status.Vulnerability), strongest)
	if status.BoostType != 0 {
		condition.BoostType = status.BoostType
		condition.Boost = min(condition.Damage.Mul(status.Boost), strongest)
	} else {
		condition.Boost = min(condition.Boost.Mul(status.Damage), strongest)
	}
	condition.Damage = min(condition.Damage.Mul(status.Damage), strongest)
	condition.Stunned = condition.Stunned || status.Stun
	if status.Tint != 0 {
		s.appearance.Of(body).Tint = status.Tint
	}
}

// Restore implements plugin.Restorer. It sums each body's statuses afresh, since one may have been edited away.
func (s *Status) Restore() error {
	for q := s.mortals.Query(); q.Next(); {
		s.clearCondition(q.Entity())
	}
	for q := s.afflictions.Query(); q.Next(); {
		if body := s.affliction.At(q).Target; s.condition.Of(body) != nil {
			s.addToCondition(body, s.status.At(q))
		}
	}
	return nil
}

package combat

import (
	"cmp"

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
	boss        ecs.Read[c.Boss]
	player      ecs.Read[c.Player]
	brain       ecs.Read[c.Brain]
	chase       ecs.Read[c.Chase]
	kind        ecs.Read[c.Kind]
	life        ecs.Read[c.Life]
	shot        ecs.Read[c.Shot]
	status      ecs.Read[c.Status]
	affliction  ecs.Write[c.Affliction]
	allegiance  ecs.Write[c.Allegiance]
	appearance  ecs.Write[c.Appearance]
	condition   ecs.Write[c.Condition]
	wounds      ecs.Receive[event.Wound]
	apply       ecs.Send[event.ApplyStatus]
	toApply     ecs.Receive[event.ApplyStatus]
	clock       *c.Clock
	minds       *shared.Minds
	prefabs     *shared.Prefabs
	statuses    *shared.Statuses

	// running finds the affliction to renew. It is filled only in a tick that applies a status.
	running map[afflictionKey]ecs.Entity
}

// afflictionKey tells statuses apart by their name, or without one by their source.
type afflictionKey struct {
	target ecs.Entity
	name   c.Word
	source c.Kind
}

func keyOf(target ecs.Entity, status *c.Status, source c.Kind) afflictionKey {
	if status.Label != 0 {
		return afflictionKey{target: target, name: status.Label}
	}
	return afflictionKey{target: target, source: source}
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
	s.endPutAway()
	s.statuses.Reindex()
	for q := s.afflictions.Query(); q.Next(); {
		affliction := s.affliction.At(q)
		s.clearCondition(affliction.Target)
		if !s.life.Of(affliction.Target).Alive() || !s.clock.Before(affliction.Until) || affliction.Spent {
			s.commands.Despawn(q.Entity())
		}
	}
	s.commands.Flush()
	for q := s.afflictions.Query(); q.Next(); {
		body, status := s.affliction.At(q).Target, s.status.At(q)
		s.addToCondition(s.affliction.At(q), status)
		if status.Stun && s.chase.Of(body) != nil && s.brain.Of(body).State != c.InPain {
			s.minds.Halt(body, c.InPain, shared.ThinkEvery)
		}
	}
}

func (s *Status) startAndRenew() {
	clear(s.running)
	for q := s.afflictions.Query(); q.Next(); {
		s.running[keyOf(s.affliction.At(q).Target, s.status.At(q), *s.kind.At(q))] = q.Entity()
	}
	for _, applied := range s.toApply.All() {
		if s.life.Of(applied.Target).Alive() {
			s.give(applied)
		}
	}
}

func (s *Status) give(applied event.ApplyStatus) {
	prefab := s.prefabs.Status(applied.Source)
	status := s.status.For(prefab)
	key := keyOf(applied.Target, status, applied.Source)
	affliction := s.affliction.Of(s.running[key])
	switch {
	case affliction == nil || affliction.Spent:
		*s.affliction.In(s.commands.Spawn(prefab)) = c.Affliction{Target: applied.Target, NextBurn: s.clock.After(status.Every)}
		s.running[key] = s.commands.Flush()
		affliction = s.affliction.Of(s.running[key])
	case status.Toggle:
		affliction.Spent = true
	case affliction.Renewals+1 < status.Stacks:
		affliction.Renewals++
	}
	affliction.Owner = applied.Owner
	affliction.Until = s.clock.After(status.Duration)
	if allegiance := s.allegiance.Of(applied.Owner); allegiance != nil {
		affliction.Team = allegiance.Team
	}
	if player := s.player.Of(applied.Owner); player != nil {
		affliction.Weapon = player.Holding
	}
}

// endPutAway ends the statuses that last only while their weapon is in hand.
func (s *Status) endPutAway() {
	for q := s.afflictions.Query(); q.Next(); {
		if !s.status.At(q).InHand {
			continue
		}
		affliction := s.affliction.At(q)
		if player := s.player.Of(affliction.Owner); player != nil && player.Holding != affliction.Weapon {
			affliction.Spent = true
		}
	}
}

func (s *Status) clearCondition(body ecs.Entity) {
	if condition := s.condition.Of(body); condition != nil {
		*condition = shared.Unaffected
		s.appearance.Of(body).Tint = 0
	}
	if allegiance := s.allegiance.Of(body); allegiance != nil && allegiance.Own != c.NoTeam {
		*allegiance = c.Allegiance{Team: allegiance.Own}
	}
}

func (s *Status) addToCondition(affliction *c.Affliction, status *c.Status) {
	body := affliction.Target
	condition := s.condition.Of(body)
	for range 1 + min(affliction.Renewals, mostStacks) {
		addStack(condition, status)
	}
	if s.player.Of(body) != nil {
		condition.Scale = fixed.One // a player's eye does not move, so nor may the top of their head
	}
	if status.Tint != 0 {
		s.appearance.Of(body).Tint = status.Tint
	}
	if status.Charm && affliction.Team != c.NoTeam && s.brain.Of(body) != nil && s.boss.Of(body) == nil {
		allegiance := s.allegiance.Of(body)
		*allegiance = c.Allegiance{Team: affliction.Team, Own: cmp.Or(allegiance.Own, allegiance.Team)}
	}
}

// mostStacks is the limit of Status.Stacks, which a damaged save could exceed.
const mostStacks = 100

func addStack(condition *c.Condition, status *c.Status) {
	// Many statuses together must not overflow.
	const (
		fastest, strongest = 4 * fixed.One, 100 * fixed.One
		smallest, largest  = fixed.One / 10, 4 * fixed.One
		closest            = 8 * fixed.One
	)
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
	condition.Guard = max(condition.Guard, status.Guard)
	condition.Scale = condition.Scale.Mul(status.Scale).Clamp(smallest, largest)
	condition.Zoom = min(condition.Zoom.Mul(status.Zoom), closest)
	condition.Spread = min(condition.Spread.Mul(status.Spread), strongest)
}

// Restore implements plugin.Restorer. It sums each body's statuses afresh, since one may have been edited away.
func (s *Status) Restore() error {
	for q := s.mortals.Query(); q.Next(); {
		s.clearCondition(q.Entity())
	}
	for q := s.afflictions.Query(); q.Next(); {
		if affliction := s.affliction.At(q); s.condition.Of(affliction.Target) != nil {
			s.addToCondition(affliction, s.status.At(q))
		}
	}
	s.statuses.Reindex()
	return nil
}

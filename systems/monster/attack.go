package monster

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
)

// Attack has monsters draw weapons. A drawn weapon is an entity that fires as a
// player's does, and lasts one attack, so a monster that is not attacking costs nothing.
type Attack struct {
	commands ecs.Commands
	inUse    ecs.Filter[c.Drawn]
	attacks  ecs.Read[c.Attacks]
	fires    ecs.Read[c.Fires]
	life     ecs.Read[c.Life]
	position ecs.Read[c.Position]
	raise    ecs.Read[c.Raise]
	rush     ecs.Read[c.Rush]
	brain    ecs.Write[c.Brain]
	drawn    ecs.Write[c.Drawn]
	facing   ecs.Write[c.Facing]
	weapon   ecs.Write[c.Weapon]
	thoughts ecs.Receive[event.Thought]
	clock    *c.Clock
	corpses  *corpseFinder
	minds    *shared.Minds
	prefabs  *shared.Prefabs
}

// Update implements ecs.System.
func (s *Attack) Update() {
	for q := s.inUse.Query(); q.Next(); {
		s.wield(q.Entity(), s.weapon.At(q), s.drawn.At(q))
	}
	s.corpses.reset()
	thoughts := s.thoughts.All()
	for i := range thoughts {
		thought := &thoughts[i]
		if thought.State != c.Aware || !thought.Rested {
			continue
		}
		if option := s.choose(thought); option != nil {
			s.draw(thought.Monster, option)
		}
	}
}

// choose picks at random among the attacks that fit, or returns nil.
func (s *Attack) choose(thought *event.Thought) (chosen *c.AttackOption) {
	attacks := s.attacks.For(thought.Prefab)
	if thought.Phase != nil {
		attacks = &thought.Phase.Attacks
	}
	if attacks == nil {
		return nil
	}
	fitting := 0
	for i := 0; i < len(attacks) && attacks[i].Weapon != 0; i++ {
		if !s.fits(&attacks[i], thought) {
			continue
		}
		fitting++
		if s.clock.Rand.Below(fitting) == 0 {
			chosen = &attacks[i]
		}
	}
	return chosen
}

func (s *Attack) fits(option *c.AttackOption, thought *event.Thought) bool {
	distance := thought.TargetAt.Sub(thought.At).LenSquared()
	if distance < option.MinRange.Squared() || distance > option.Range.Squared() {
		return false
	}
	if life := s.life.Of(thought.Monster); fixed.Ratio(int(life.Health), int(life.Full)) > option.Below {
		return false
	}
	shot := s.prefabs.Shot(s.fires.For(s.prefabs.Drawn(option.Weapon))[0].Shot)
	if s.rush.For(shot) != nil && !thought.Straight {
		return false
	}
	raise := s.raise.For(shot)
	return raise == nil || len(s.corpses.raisable(thought.At, raise)) > 0
}

func (s *Attack) draw(monster ecs.Entity, option *c.AttackOption) {
	prefab := s.prefabs.Drawn(option.Weapon)
	draft := s.commands.Spawn(prefab)
	*s.weapon.In(draft) = c.Weapon{Owner: monster, Pulls: [2]c.Pull{{Held: true, Fresh: true}}}
	s.drawn.In(draft).Commit = option.Commit
	rest := option.Rest*3/4 + c.Ticks(s.clock.Rand.Below(int(option.Rest/2)+1))
	s.brain.Of(monster).RestUntil = s.clock.After(s.fires.For(prefab)[0].Trigger.Windup + rest)
	s.minds.KeepAttacking(monster)
}

// wield keeps a monster aiming until its weapon is done, or something breaks its attack off.
func (s *Attack) wield(e ecs.Entity, weapon *c.Weapon, drawn *c.Drawn) {
	weapon.Pulls = [2]c.Pull{}
	brain := s.brain.Of(weapon.Owner)
	busy := weapon.Burst > 0 || weapon.Cooldown > 0 || weapon.Charged > 0
	if brain == nil || brain.State != c.Attacking || !busy {
		s.commands.Despawn(e)
		return
	}
	brain.Next = s.clock.After(shared.AttackHold)

	// It tracks its target now and then, and exactly when a shot is due.
	due := weapon.Burst > 0 && weapon.WindingUp <= 1
	if drawn.Commit || !due && weapon.WindingUp%shared.ThinkEvery != 1 {
		return
	}
	if target := s.position.Of(brain.Target); target != nil {
		s.facing.Of(weapon.Owner).Angle = target.Sub(s.position.Of(weapon.Owner).Vec).Angle()
	}
}

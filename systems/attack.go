package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
)

// attack has monsters draw weapons. A drawn weapon is an entity that fires as a
// player's does, and lasts one attack, so a monster that is not attacking costs nothing.
type attack struct {
	*World
	drawn ecs.Filter
}

func newAttack(w *World) attack { return attack{w, w.Filter(w.Drawn)} }

func (s attack) Update() {
	for q := s.drawn.Query(); q.Next(); {
		s.wield(q.Entity(), s.Weapon.At(q), s.Drawn.At(q))
	}
	thoughts := s.Thoughts.All()
	for i := range thoughts {
		if thought := &thoughts[i]; thought.State == c.Aware && !s.before(s.Brain.Of(thought.Monster).RestUntil) {
			if option := s.choose(thought); option != nil {
				s.draw(thought.Monster, option)
			}
		}
	}
}

// choose picks at random among the attacks that fit, or returns nil.
func (s attack) choose(thought *Thought) (chosen *c.AttackOption) {
	attacks := s.Attacks.Of(thought.Monster)
	if attacks == nil {
		return nil
	}
	distance, life, fitting := thought.TargetAt.Sub(thought.At).LenSquared(), s.Life.Of(thought.Monster), 0
	for i := range attacks {
		option := &attacks[i]
		if option.Weapon == 0 {
			break
		}
		weapon := &s.Rules.Weapons[option.Weapon]
		if distance < option.MinRange.Squared() || distance > option.Range.Squared() ||
			fixed.Ratio(int(life.Health), int(life.Full)) > option.Below ||
			weapon.Rush != nil && !thought.Straight ||
			weapon.Raise != nil && len(s.raisable(thought.At, weapon.Raise)) == 0 {
			continue
		}
		if fitting++; s.Clock.Rand.Below(fitting) == 0 {
			chosen = option
		}
	}
	return chosen
}

func (s attack) draw(monster ecs.Entity, option *c.AttackOption) {
	draft := s.Spawn(s.prefab(asDrawn, c.Kind{Weapon: option.Weapon}))
	*s.Weapon.In(draft) = c.Weapon{Owner: monster, Pulls: [2]c.Pull{{Held: true, Fresh: true}}}
	s.Drawn.In(draft).Commit = option.Commit

	rest := option.Rest*3/4 + c.Ticks(s.Clock.Rand.Below(int(option.Rest/2)+1))
	s.Brain.Of(monster).RestUntil = s.after(s.Trigger.In(draft).Windup + rest)
	s.keepAttacking(monster)
}

// wield keeps a monster aiming until its weapon is done, or something breaks its attack off.
func (s attack) wield(e ecs.Entity, weapon *c.Weapon, drawn *c.Drawn) {
	weapon.Pulls = [2]c.Pull{}
	brain := s.Brain.Of(weapon.Owner)
	busy := weapon.Burst > 0 || weapon.Cooldown > 0 || weapon.Charged > 0
	if brain == nil || brain.State != c.Attacking || !busy {
		s.Despawn(e)
		return
	}
	brain.Next = s.after(attackLease)
	// It tracks its target now and then, and exactly when a shot is due.
	due := weapon.Burst > 0 && weapon.WindingUp <= 1
	if drawn.Commit || !due && weapon.WindingUp%thinkEvery != 1 {
		return
	}
	if target := s.Position.Of(brain.Target); target != nil {
		s.Facing.Of(weapon.Owner).Angle = target.Sub(s.Position.Of(weapon.Owner).Vec).Angle()
	}
}

// attackLease holds a monster in its attack through the next tick. Once nothing renews it, the monster thinks again.
const attackLease = 2

func (w *World) keepAttacking(monster ecs.Entity) { w.halt(monster, c.Attacking, attackLease) }

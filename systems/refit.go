package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
)

// refit brings loaded state in line with data components that may have been
// edited since the save. If none has been, it changes no component.
func (l loaded) refit() {
	for q := l.placed.Query(); q.Next(); {
		l.refitBody(q)
	}
	for q := l.CarriedWeapons.Query(); q.Next(); {
		l.refitWeapon(q)
	}
	for q := l.Monsters.Query(); q.Next(); {
		if l.Chase.At(q) == nil {
			l.Brain.At(q).State, l.Velocity.At(q).Vec = c.Dormant, fixed.Vec{}
		}
	}
	for q := l.Shots.Query(); q.Next(); {
		if instant(&l.Rules.Shots[l.Kind.At(q).Shot].Payload) {
			l.Shot.At(q).Ended = true
		}
	}
}

// refitBody takes a body out of the walls, marks a solid prop's tile, and keeps a body's share of its health.
func (l loaded) refitBody(q *ecs.Query) {
	kind, life := *l.Kind.At(q), l.Life.At(q)
	if body := l.Body.At(q); body != nil && l.Course.At(q) == nil {
		l.Position.At(q).Vec = l.Terrain.Free(l.Position.At(q).Vec, body.Radius)
	}
	if kind.Prop != 0 && l.Solid.At(q) != nil {
		l.clutter(l.Position.At(q).Vec, true)
	}
	if life == nil {
		return
	}
	full := l.fullHealth(kind, l.Health.At(q))
	if was := int64(life.Full); was > 0 {
		life.Health = int32((int64(life.Health)*int64(full) + was - 1) / was)
	} else {
		life.Health = full
	}
	life.Full = full
}

func (l loaded) refitWeapon(q *ecs.Query) {
	e, weapon := q.Entity(), l.Weapon.At(q)
	if owner := l.Player.Of(weapon.Owner); !l.Alive(owner.Holding) {
		owner.Holding = e
	}
	if ammo := l.Ammo.At(q); ammo != nil {
		weapon.Magazine = min(weapon.Magazine, ammo.Magazine)
	} else {
		weapon.Reloading = 0
	}
	if weapon.Magazine < l.cost(e, weapon.Alt) {
		weapon.Burst = 0
	}
	if l.Heat.At(q) == nil {
		weapon.Heat, weapon.Jammed = 0, 0
	}
}

// cure clears what statuses have done to every body.
func (l loaded) cure() {
	for q := l.afflictable.Query(); q.Next(); {
		*l.Condition.At(q), l.Appearance.At(q).Tint = unaffected, 0
	}
}

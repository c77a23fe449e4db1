package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
)

// shooting works every weapon's triggers, a player's or a monster's, and queues what they fire.
type shooting struct {
	*World
	weapons ecs.Filter
}

func newShooting(w *World) shooting { return shooting{w, w.Filter(w.Weapon, w.Trigger)} }

func (s shooting) Update() {
	for q := s.weapons.Query(); q.Next(); {
		e, weapon := q.Entity(), s.Weapon.At(q)
		if weapon.Cooldown > 0 {
			weapon.Cooldown -= c.OneTick
		}
		switch {
		case weapon.WindingUp > 0:
			weapon.WindingUp--
		case weapon.Burst == 0:
			s.answer(e, weapon, false)
			if weapon.Burst == 0 && s.Rules.Weapons[s.Kind.At(q).Weapon].Alt != nil {
				s.answer(e, weapon, true)
			}
		}
		if weapon.Burst > 0 && weapon.WindingUp == 0 && weapon.Cooldown <= 0 {
			s.fire(e, weapon)
		}
		// The fraction of a tick carries over only from one shot straight to the next.
		weapon.Cooldown = max(weapon.Cooldown, 0)
		if weapon.Pulls[0].Held || weapon.Pulls[1].Held {
			weapon.Spun = min(weapon.Spun+1, s.triggerOf(e, weapon.Alt).SpinUp)
		} else {
			weapon.Spun = max(weapon.Spun-2, 0)
		}
	}
}

// FullCharge returns how long a trigger must be held to reach its last stage.
func FullCharge(trigger *c.Trigger) (full c.Ticks) {
	for _, stage := range trigger.Stages {
		full = max(full, stage.After)
	}
	return full
}

// triggerOf returns a weapon's main or second trigger.
func (w *World) triggerOf(weapon ecs.Entity, alt bool) *c.Trigger {
	if second := w.Rules.Weapons[w.Kind.Of(weapon).Weapon].Alt; alt && second != nil {
		return &second.Trigger
	}
	return w.Trigger.Of(weapon)
}

// answer starts a burst, of one shot or more, if a trigger's pull calls for it.
func (s shooting) answer(e ecs.Entity, weapon *c.Weapon, alt bool) {
	pull, trigger := &weapon.Pulls[0], s.triggerOf(e, alt)
	if alt {
		pull = &weapon.Pulls[1]
	}
	charging := weapon.Charged > 0 && weapon.Alt == alt
	wanted := pull.Fresh || pull.Held && trigger.Mode != c.OnPress || charging
	if !wanted || weapon.Cooldown > 0 || weapon.Reloading > 0 || weapon.Jammed > 0 || weapon.Charged > 0 && !charging {
		return
	}
	pull.Fresh = false
	if weapon.Magazine < s.cost(e, alt) {
		weapon.Charged = 0
		if !s.Intent.Of(weapon.Owner).Buttons.Has(c.AutoReload) || !s.beginReload(e) {
			s.handled(PulledDry, e)
		}
		return
	}
	weapon.Alt = alt
	if trigger.Mode == c.OnRelease && pull.Held {
		if weapon.Charged++; weapon.Charged == 1 {
			s.handled(WoundUp, e)
		}
		return
	}
	weapon.Burst, weapon.WindingUp = trigger.Burst, trigger.Windup
	if trigger.Windup > 0 {
		s.Handlings.Push(Handling{Act: WoundUp, Owner: weapon.Owner, Weapon: s.Kind.Of(e).Weapon, Lasts: trigger.Windup})
	}
}

// cost returns the rounds that a shot takes. Monsters' weapons have no Ammo, and fire for free.
func (w *World) cost(e ecs.Entity, alt bool) int32 {
	ammo := w.Ammo.Of(e)
	if ammo == nil {
		return 0
	}
	if second := w.Rules.Weapons[w.Kind.Of(e).Weapon].Alt; alt && second != nil {
		return second.Cost
	}
	return ammo.Cost
}

func (s shooting) fire(e ecs.Entity, weapon *c.Weapon) {
	id, trigger, cost := s.Kind.Of(e).Weapon, s.triggerOf(e, weapon.Alt), s.cost(e, weapon.Alt)
	shot := s.Rules.Weapons[id].Shot
	if second := s.Rules.Weapons[id].Alt; weapon.Alt && second != nil {
		shot = second.Shot
	}
	for _, stage := range trigger.Stages {
		if stage.Shot != 0 && weapon.Charged >= stage.After {
			shot = stage.Shot
		}
	}
	s.Handlings.Push(Handling{Act: Fired, Owner: weapon.Owner, Weapon: id, Shot: shot})

	weapon.Magazine -= cost
	if weapon.Burst--; weapon.Magazine < cost {
		weapon.Burst = 0
	}
	if heat := s.Heat.Of(e); heat != nil {
		if weapon.Heat += heat.PerShot; weapon.Heat >= fixed.One {
			weapon.Heat, weapon.Jammed, weapon.Burst = fixed.One, max(heat.Jam, 1), 0
			s.handled(Jammed, e)
		}
	}
	if weapon.Burst > 0 {
		weapon.Cooldown += trigger.BurstGap
		return
	}
	weapon.Charged = 0
	weapon.Cooldown += spunCooldown(trigger, weapon.Spun)
	if ammo := s.Ammo.Of(e); ammo != nil && ammo.Magazine == 1 {
		s.beginReload(e)
	}
}

// spunCooldown returns the cooldown at a rate that rises from a quarter to the whole as the weapon spins up.
func spunCooldown(trigger *c.Trigger, spun c.Ticks) c.Period {
	if trigger.SpinUp == 0 {
		return trigger.Cooldown
	}
	rate := (fixed.One + 3*fixed.Ratio(int(spun), int(trigger.SpinUp))) / 4
	return c.Period(fixed.Num(trigger.Cooldown).Div(rate))
}

package weapon

import (
	"cmp"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
)

// Shooting works every weapon's triggers, a player's or a monster's, and queues what they fire.
type Shooting struct {
	commands ecs.Commands
	weapons  ecs.Filter[c.Weapon]
	carried  ecs.Filter[c.Carried]
	ammo     ecs.Read[c.Ammo]
	fires    ecs.Read[c.Fires]
	heat     ecs.Read[c.Heat]
	intent   ecs.Read[c.Intent]
	kind     ecs.Read[c.Kind]
	player   ecs.Write[c.Player]
	weapon   ecs.Write[c.Weapon]
	events   ecs.Send[event.Weapon]
	fired    ecs.Send[event.Fire]
}

// Update implements ecs.System.
func (s *Shooting) Update() {
	for q := s.weapons.Query(); q.Next(); {
		weapon, fires := s.weapon.At(q), s.fires.At(q)
		if weapon.Cooldown > 0 {
			weapon.Cooldown -= c.OneTick
		}
		if weapon.WindingUp > 0 {
			weapon.WindingUp--
		} else {
			for i := 0; i < len(fires) && fires[i].Shot != 0 && weapon.Burst == 0; i++ {
				s.answerPull(q, weapon, &fires[i], i)
			}
		}
		if weapon.Burst > 0 && weapon.WindingUp == 0 && weapon.Cooldown <= 0 {
			s.fire(q, weapon, fires.InUse(weapon))
		}
		// The fraction of a tick carries over only from one shot straight to the next.
		weapon.Cooldown = max(weapon.Cooldown, 0)
		if weapon.Pulls[0].Held || weapon.Pulls[1].Held {
			weapon.Spun = min(weapon.Spun+1, fires.InUse(weapon).Trigger.SpinUp)
		} else {
			weapon.Spun = max(weapon.Spun-2, 0)
		}
	}
}

// answerPull starts a burst, of one shot or more, if the pull on one of a weapon's triggers calls for it.
func (s *Shooting) answerPull(q *ecs.Query, weapon *c.Weapon, fire *c.Fire, index int) {
	pull, trigger, second := &weapon.Pulls[index], &fire.Trigger, index > 0
	charging := weapon.Charged > 0 && weapon.Alt == second
	wanted := pull.Fresh || pull.Held && trigger.Mode != c.OnPress || charging
	// A reload that goes by the round gives way to a shot.
	reloading := weapon.Reloading > 0 && (s.ammo.At(q).PerReload == 0 || weapon.Magazine < fire.Cost)
	busy := weapon.Cooldown > 0 || reloading || weapon.Jammed > 0 || weapon.Charged > 0 && !charging
	if !wanted || busy {
		return
	}
	pull.Fresh = false
	if weapon.Magazine < fire.Cost {
		s.pullEmpty(q, weapon)
		return
	}
	weapon.Alt = second
	weapon.Reloading = 0
	if trigger.Mode == c.OnRelease && pull.Held && !stageReached(weapon, fire).Auto {
		weapon.Charged++
		if weapon.Charged == 1 {
			s.report(q, event.WindupBegan, 0)
		}
		return
	}
	weapon.Burst = trigger.Burst
	weapon.WindingUp = trigger.Windup
	if trigger.Windup > 0 {
		s.report(q, event.WindupBegan, trigger.Windup)
	}
}

func (s *Shooting) pullEmpty(q *ecs.Query, weapon *c.Weapon) {
	weapon.Charged = 0
	if s.intent.Of(weapon.Owner).Buttons.Has(c.AutoReload) && canReload(weapon, s.ammo.At(q)) {
		s.events.Push(beginReload(weapon, s.ammo.At(q), s.kind.At(q).Weapon))
	} else {
		s.report(q, event.PulledEmpty, 0)
	}
}

// stageReached returns the last stage that a weapon is charged and loaded for, or the fire's own shot as one.
func stageReached(weapon *c.Weapon, fire *c.Fire) c.Stage {
	reached := c.Stage{Shot: fire.Shot, Cost: fire.Cost}
	for _, stage := range fire.Trigger.Stages {
		stage.Cost = cmp.Or(stage.Cost, fire.Cost)
		if stage.Shot != 0 && weapon.Charged >= stage.After && weapon.Magazine >= stage.Cost {
			reached = stage
		}
	}
	return reached
}

func (s *Shooting) fire(q *ecs.Query, weapon *c.Weapon, fire *c.Fire) {
	stage := stageReached(weapon, fire)
	s.fired.Push(event.Fire{Owner: weapon.Owner, Weapon: s.kind.At(q).Weapon, Shot: stage.Shot})

	weapon.Magazine -= stage.Cost
	if stage.Empties {
		weapon.Magazine = 0
	}
	weapon.Burst--
	if weapon.Magazine < fire.Cost {
		weapon.Burst = 0
	}
	if heat := s.heat.At(q); heat != nil {
		s.warm(q, weapon, heat, cmp.Or(stage.Heat, heat.PerShot))
	}
	if weapon.Burst > 0 {
		weapon.Cooldown += fire.Trigger.BurstGap
		return
	}
	weapon.Charged = 0
	weapon.Cooldown += spunCooldown(&fire.Trigger, weapon.Spun)
	if ammo := s.ammo.At(q); ammo != nil && ammo.Magazine == 1 && canReload(weapon, ammo) {
		s.events.Push(beginReload(weapon, ammo, s.kind.At(q).Weapon))
	}
}

func (s *Shooting) warm(q *ecs.Query, weapon *c.Weapon, heat *c.Heat, added fixed.Num) {
	weapon.Heat = min(weapon.Heat+added, fixed.One)
	if weapon.Heat == fixed.One {
		weapon.Jammed = max(heat.Jam, 1)
		weapon.Burst = 0
		s.report(q, event.Jammed, 0)
	}
}

func (s *Shooting) report(q *ecs.Query, kind event.WeaponKind, lasts c.Ticks) {
	s.events.Push(event.Weapon{Kind: kind, Owner: s.weapon.At(q).Owner, Weapon: s.kind.At(q).Weapon, Lasts: lasts})
}

// spunCooldown returns the cooldown at a rate that rises from a quarter to the whole as the weapon spins up.
func spunCooldown(trigger *c.Trigger, spun c.Ticks) c.Period {
	if trigger.SpinUp == 0 {
		return trigger.Cooldown
	}
	rate := (fixed.One + 3*fixed.Ratio(int(spun), int(trigger.SpinUp))) / 4
	return c.Period(fixed.Num(trigger.Cooldown).Div(rate))
}

// Restore implements plugin.Restorer. It fits each carried weapon to its data, and fills an empty hand.
func (s *Shooting) Restore() (err error) {
	for q := s.carried.Query(); q.Next(); {
		weapon := s.weapon.At(q)
		owner := s.player.Of(weapon.Owner)
		if owner == nil {
			err = ecs.ErrDamaged
			continue
		}
		if !s.commands.Alive(owner.Holding) {
			owner.Holding = q.Entity()
		}
		if ammo := s.ammo.At(q); ammo != nil {
			weapon.Magazine = min(weapon.Magazine, ammo.Magazine)
		} else {
			weapon.Reloading = 0
		}
		if weapon.Magazine < s.fires.At(q).InUse(weapon).Cost {
			weapon.Burst = 0
		}
		if s.heat.At(q) == nil {
			weapon.Heat, weapon.Jammed = 0, 0
		}
	}
	return err
}

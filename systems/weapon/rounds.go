package weapon

import (
	c "ttyrant/components"
	"ttyrant/ecs"
)

// Rounds lets each new shot give rounds to the weapon that fired it, or take them.
type Rounds struct {
	shots  ecs.Filter2[c.Shot, c.Rounds]
	ammo   ecs.Read[c.Ammo]
	fires  ecs.Read[c.Fires]
	rounds ecs.Read[c.Rounds]
	shot   ecs.Read[c.Shot]
	weapon ecs.Write[c.Weapon]
}

// Update implements ecs.System.
func (s *Rounds) Update() {
	for q := s.shots.Query(); q.Next(); {
		shot := s.shot.At(q)
		ammo := s.ammo.Of(shot.Weapon)
		if ammo == nil || !shot.JustFired() {
			continue
		}
		weapon := s.weapon.Of(shot.Weapon)
		weapon.Magazine = min(max(weapon.Magazine+s.rounds.At(q).Amount, 0), ammo.Magazine)
		// A burst or a wind-up under way counts on rounds that may now be gone.
		if weapon.Magazine < s.fires.Of(shot.Weapon).InUse(weapon).Cost {
			weapon.Interrupt()
		}
	}
}

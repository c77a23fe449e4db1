package systems

import (
	"cmp"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/scene"
)

// hud fills in the facts about the viewer, and the weapon in its hand.
func (s *render) hud() {
	hud, player, life, signs := &s.out.HUD, s.Player.Of(s.viewer), s.Life.Of(s.viewer), s.Feedback.Of(s.viewer)
	hud.Health, hud.MaxHealth, hud.Armor, hud.God, hud.Streak = life.Health, life.Full, player.Armor, player.God, player.Streak
	hud.Tally, hud.Wave = *s.Tally.Of(s.viewer), s.Wave.Number
	if stamina, breath := s.Stamina.Of(s.viewer), s.Breath.Of(s.viewer); stamina != nil {
		hud.Stamina, hud.Winded = fixed.Num(breath.Left<<fixed.Shift/sixtieths(stamina.Max)), breath.Winded
	}
	for _, key := range player.Keys {
		if key != 0 {
			hud.Keys = append(hud.Keys, s.keyMark(key))
		}
	}
	for q := s.Afflictions.Query(); q.Next(); {
		if affliction := s.Affliction.At(q); affliction.Target == s.viewer {
			name := cmp.Or(s.Rules.Pickups[s.Kind.At(q).Pickup].Name, "Effect")
			hud.Powers = append(hud.Powers, scene.Power{Name: name, Left: affliction.Until - s.Clock.Now, Color: s.Status.At(q).Tint})
		}
	}
	for q := s.CarriedWeapons.Query(); q.Next(); {
		if s.Weapon.At(q).Owner == s.viewer {
			hud.Slots[s.Rules.Weapons[s.Kind.At(q).Weapon].Slot] = true
		}
	}
	if signs.HurtAimed {
		const octant = fixed.QuarterTurn / 2
		hud.Arc, hud.Octant = s.out.Screen.Blood, uint8((signs.HurtFrom+octant/2)/octant)
	}
	if viewer := s.viewerOf(s.viewer); s.before(viewer.messageUntil) {
		hud.Message = viewer.message
	}
	if lever := s.Switch.Of(s.fixtureInReach(s.viewer)); lever != nil {
		hud.CanUse = !s.before(lever.OnUntil)
	}
	viewer := s.viewerOf(s.viewer)
	if viewer.compass == nil {
		viewer.compass = NewCompass(s.Terrain.Level)
	}
	hud.Goal = s.Goal(viewer.compass, s.drawing.seat)
	if s.Alive(player.Holding) && s.Living(s.viewer) {
		s.weapon(player.Holding, signs)
		s.hand(player.Holding, signs)
		hud.Crosshair = s.crosshair(signs)
	}
}

func (s *render) weapon(e ecs.Entity, signs *c.Feedback) {
	id, weapon, ammo := s.Kind.Of(e).Weapon, s.Weapon.Of(e), s.Ammo.Of(e)
	shown := &s.out.HUD.Weapon
	*shown = scene.Weapon{
		ID: id, Name: s.Rules.Weapons[id].Name, Slot: s.Rules.Weapons[id].Slot,
		Heat: weapon.Heat, Automatic: s.Trigger.Of(e).Mode != c.OnPress,
	}
	if ammo != nil {
		shown.Magazine, shown.Capacity, shown.Reserve = weapon.Magazine, ammo.Magazine, weapon.Reserve
	}
	switch {
	case weapon.Jammed > 0:
		shown.Notice = scene.Jammed
	case ammo == nil:
	case weapon.Reloading > 0:
		shown.Notice, shown.Reloading = scene.Reloading, fixed.One-progress(weapon.Reloading, ammo.Reload)
	case s.before(signs.Click) && weapon.Reserve > 0:
		shown.Notice = scene.Click
	case s.before(signs.Click):
		shown.Notice = scene.OutOfAmmo
	case s.before(signs.Reloaded):
		shown.Notice = scene.Reloaded
	case ammo.Magazine > 1 && weapon.Reserve > 0 && progress(weapon.Magazine, ammo.Magazine) <= s.Tuning.Feedback.LowAmmo:
		shown.Notice = scene.LowAmmo
	}
}

func (s *render) hand(e ecs.Entity, signs *c.Feedback) {
	weapon, look := s.Weapon.Of(e), &s.Rules.Weapons[s.Kind.Of(e).Weapon].Look
	trigger, hand := s.triggerOf(e, weapon.Alt), &s.out.Hand
	*hand = scene.Hand{Picture: picture(look.Sprite, look, s.shown()), Lowered: s.left(signs.Raising, raiseTicks)}
	kick := s.left(signs.Recoil, recoilTicks)
	hand.Kick = kick.Mul(kick)

	// A fast weapon plays its whole attack between two shots.
	attackTicks := min(max(c.Ticks(fixed.Num(trigger.Cooldown).Ceil()), 4), recoilTicks)
	switch sinceShot := s.shown() - (signs.Recoil - recoilTicks); {
	case signs.Recoil > 0 && sinceShot < attackTicks:
		hand.Pose, hand.Once, hand.Progress = scene.Attack, true, progress(sinceShot, attackTicks)
	case weapon.Reloading > 0:
		hand.Pose, hand.Once, hand.Progress = scene.Reload, true, s.out.HUD.Weapon.Reloading
	case weapon.WindingUp > 0:
		hand.Charge = fixed.One - progress(weapon.WindingUp, trigger.Windup)
	case weapon.Charged > 0:
		hand.Charge = progress(weapon.Charged, FullCharge(trigger))
	}
	if s.shown() < signs.Muzzle {
		hand.Muzzle = look.Light
	}
}

func (s *render) crosshair(signs *c.Feedback) scene.Crosshair {
	switch {
	case s.before(signs.Kill):
		return scene.KillMarker
	case s.before(signs.Hit):
		return scene.HitMarker
	case s.before(signs.Resisted):
		return scene.ResistMarker
	case !s.before(signs.Muzzle) && s.WouldConnect(s.viewer):
		return scene.OnTarget
	}
	return scene.Plain
}

// WouldConnect reports whether the weapon in a player's hand is aimed at a body.
// An instant shot asks the very functions that it is resolved by.
func (w *World) WouldConnect(player ecs.Entity) bool {
	const usualRadius, lookAhead = fixed.One * 3 / 10, 12 * fixed.One
	payload := &w.Rules.Weapons[w.InHand(player)].Payload
	if payload.Hitscan == nil && payload.Cone == nil && payload.Projectile == nil && payload.Emit != nil {
		payload = &w.Rules.Shots[payload.Emit.Shot].Payload
	}
	shot, from := w.shotFrom(player), w.Position.Of(player).Vec
	var victims []target
	switch {
	case payload.Hitscan != nil:
		victims, _, _ = w.inLine(&shot, from, payload.Hitscan)
	case payload.Cone != nil:
		victims = w.inCone(&shot, from, payload.Cone)
	case payload.Projectile != nil:
		shot.Aimed = false
		victims, _, _ = w.inLine(&shot, from, &c.Hitscan{Range: lookAhead, Width: payload.Projectile.Radius + usualRadius})
	}
	return len(victims) > 0
}

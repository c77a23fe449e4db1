package render

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/shared"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// Hand adds the weapon in the viewer's hand to a frame: its picture, its state and its crosshair.
type Hand struct {
	ammo     ecs.Read[c.Ammo]
	feedback ecs.Read[c.Feedback]
	fires    ecs.Read[c.Fires]
	kind     ecs.Read[c.Kind]
	life     ecs.Read[c.Life]
	player   ecs.Read[c.Player]
	weapon   ecs.Read[c.Weapon]
	clock    *c.Clock
	rules    *rules.Rules
	tuning   *rules.Tuning
	aim      *shared.Aim
	frame    *Frame
}

// Update implements ecs.System.
func (s *Hand) Update() {
	out, viewer := s.frame.Scene, s.frame.Viewer
	held := s.player.Of(viewer).Holding
	weapon, signs := s.weapon.Of(held), s.feedback.Of(viewer)
	if weapon == nil || !s.life.Of(viewer).Alive() {
		return
	}
	id, fires := s.kind.Of(held).Weapon, s.fires.Of(held)
	entry := &s.rules.Weapons[id]
	out.HUD.Weapon = scene.Weapon{ID: id, Name: entry.Name, Slot: entry.Slot, Heat: weapon.Heat, Automatic: fires[0].Trigger.Mode != c.OnPress}
	if ammo := s.ammo.Of(held); ammo != nil {
		s.describeAmmo(&out.HUD.Weapon, weapon, ammo, signs)
	}
	if weapon.Jammed > 0 {
		out.HUD.Weapon.Notice = scene.Jammed
	}
	out.Hand = s.pose(weapon, &fires.InUse(weapon).Trigger, &entry.Look, signs)
	out.HUD.Crosshair = s.crosshair(signs)
}

func (s *Hand) describeAmmo(shown *scene.Weapon, weapon *c.Weapon, ammo *c.Ammo, signs *c.Feedback) {
	shown.Magazine = weapon.Magazine
	shown.Capacity = ammo.Magazine
	shown.Reserve = weapon.Reserve
	switch {
	case weapon.Reloading > 0:
		shown.Notice = scene.Reloading
		shown.Reloading = fixed.One - Progress(weapon.Reloading, ammo.Reload)
	case s.clock.Before(signs.Click) && weapon.Reserve > 0:
		shown.Notice = scene.Click
	case s.clock.Before(signs.Click):
		shown.Notice = scene.OutOfAmmo
	case s.clock.Before(signs.Reloaded):
		shown.Notice = scene.Reloaded
	case ammo.Magazine > 1 && weapon.Reserve > 0 && Progress(weapon.Magazine, ammo.Magazine) <= s.tuning.Feedback.LowAmmo:
		shown.Notice = scene.LowAmmo
	}
}

func (s *Hand) pose(weapon *c.Weapon, trigger *c.Trigger, look *c.Look, signs *c.Feedback) scene.Hand {
	const shortestAttack = 4
	now, kick := s.frame.Now(), s.frame.Left(signs.Recoil, recoilTicks)
	hand := scene.Hand{Picture: picture(look.Sprite, look, now), Lowered: s.frame.Left(signs.Raising, raiseTicks), Kick: kick.Mul(kick)}
	// A fast weapon plays its whole attack between two shots.
	attackTicks := min(max(c.Ticks(fixed.Num(trigger.Cooldown).Ceil()), shortestAttack), recoilTicks)
	sinceShot := now - (signs.Recoil - recoilTicks)
	switch {
	case signs.Recoil > 0 && sinceShot < attackTicks:
		hand.PlayOnce(scene.Attack, Progress(sinceShot, attackTicks))
	case weapon.Reloading > 0:
		hand.PlayOnce(scene.Reload, s.frame.Scene.HUD.Weapon.Reloading)
	case weapon.WindingUp > 0:
		hand.Charge = fixed.One - Progress(weapon.WindingUp, trigger.Windup)
	case weapon.Charged > 0:
		hand.Charge = Progress(weapon.Charged, trigger.FullCharge())
	}
	if now < signs.Muzzle {
		hand.Muzzle = look.Light
	}
	return hand
}

func (s *Hand) crosshair(signs *c.Feedback) scene.Crosshair {
	switch {
	case s.clock.Before(signs.Kill):
		return scene.KillMarker
	case s.clock.Before(signs.Hit):
		return scene.HitMarker
	case s.clock.Before(signs.Resisted):
		return scene.ResistMarker
	case !s.clock.Before(signs.Muzzle) && s.aim.WouldConnect(s.frame.Viewer):
		return scene.OnTarget
	}
	return scene.Plain
}

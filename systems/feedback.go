package systems

import (
	"cmp"

	c "ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/world/scene"
)

// How long the purely decorative motions take.
const (
	glintTicks  c.Ticks = 12
	recoilTicks c.Ticks = 14
	raiseTicks  c.Ticks = 10
	easeTicks   c.Ticks = 10
)

// feedback turns this tick's events into sounds, and into the signs on each player's screen.
type feedback struct{ *World }

func (s feedback) Update() {
	s.showWaiting()
	for _, handling := range s.Handlings.All() {
		if s.Alive(handling.Owner) {
			s.handling(handling)
		}
	}
	for _, wound := range s.Wounds.All() {
		if wound.Kind.Player != 0 {
			s.hurt(&wound)
		} else if wound.Damage.Amount > 0 {
			s.wounded(&wound)
		}
	}
	for _, impact := range s.Impacts.All() {
		if impact.Kind == Missed && s.Shot.Of(impact.Shot).Owner == s.Players[0] && s.Splash.Of(impact.Shot) == nil {
			const silentAt = 16
			volume := max(fixed.One-impact.At.Sub(impact.From).Len()/silentAt, fixed.One/10)
			s.cue(scene.Cue{Sound: s.Tuning.Cues.HitWall, Volume: volume})
		}
	}
}

func (s feedback) handling(handling Handling) {
	weapon, owner := &s.Rules.Weapons[handling.Weapon], handling.Owner
	times, cues, appearance := &s.Tuning.Feedback, &s.Tuning.Cues, s.Appearance.Of(owner)
	// A monster has no screen, so its signs go nowhere.
	signs := cmp.Or(s.Feedback.Of(owner), &c.Feedback{})
	switch handling.Act {
	case Fired:
		shot := &s.Rules.Shots[handling.Shot]
		s.playFrom(cmp.Or(shot.Sound.Fire, weapon.Sound.Fire), owner)
		appearance.StruckAt = s.Clock.Now
		signs.Muzzle, signs.Recoil = s.after(times.Muzzle), s.after(recoilTicks)
		signs.Shake = max(signs.Shake, s.after(shot.Look.Shake))
	case WoundUp:
		s.playFrom(weapon.Sound.Windup, owner)
		appearance.WindupFrom, appearance.WindupTo = s.Clock.Now, s.after(handling.Lasts)
	case PulledDry:
		if signs.Click < s.after(times.Click/2) {
			s.playFrom(cues.DryClick, owner)
			signs.Click = s.after(times.Click)
		}
	case BeganReload:
		s.playFrom(weapon.Sound.Reload, owner)
		signs.Click = 0
	case Reloaded:
		s.playFrom(cues.Reloaded, owner)
		signs.Reloaded = s.after(times.Reloaded)
	case Jammed:
		s.playFrom(cues.Jam, owner)
	case Switched:
		s.playFrom(cues.WeaponSwitch, owner)
		signs.Raising, signs.Recoil, signs.Click, signs.Reloaded = s.after(raiseTicks), 0, 0, 0
	}
}

// hurt shows a player a hit that it took.
func (s feedback) hurt(wound *Wound) {
	if wound.Damage.Amount == 0 {
		return
	}
	times, signs, sound := &s.Tuning.Feedback, s.Feedback.Of(wound.Victim), s.Sound.Of(wound.Victim)
	signs.HurtFlash, signs.Shake = s.after(times.HurtFlash), max(signs.Shake, s.after(times.HurtShake))
	signs.HurtArc, signs.HurtFrom = s.after(times.HurtArc), 0
	if signs.HurtAimed = wound.Way != FromWithin; signs.HurtAimed {
		signs.HurtFrom = wound.Along + fixed.HalfTurn - s.Facing.Of(wound.Victim).Angle
	}
	switch {
	case wound.Killed:
		s.playFrom(sound.Death, wound.Victim)
	case wound.Stopped:
		s.playFrom(s.Tuning.Cues.ArmorHit, wound.Victim)
	default:
		s.playFrom(sound.Pain, wound.Victim)
	}
}

// wounded shows a hit on a monster or a prop, and tells the player who made it.
func (s feedback) wounded(wound *Wound) {
	_, sound := s.cosmeticsOf(wound.Kind)
	if appearance := s.Appearance.Of(wound.Victim); appearance != nil {
		if !s.before(appearance.WoundUntil) {
			appearance.Taken = 0
		}
		// Under automatic fire, one cry is let finish before the next.
		const cryTicks = 20
		if wound.Way == Directly && !wound.Stopped && (appearance.Taken == 0 || !s.before(appearance.WoundedAt+cryTicks)) {
			s.playAt(sound.Pain, wound.At)
		}
		appearance.Taken, appearance.Resisted = appearance.Taken+wound.Dealt, wound.Stopped
		appearance.WoundedAt, appearance.WoundUntil = s.Clock.Now, s.after(s.Tuning.Feedback.Wound)
	}
	if wound.Killed {
		s.playAt(sound.Death, wound.At)
	}

	signs, until, cues := s.Feedback.Of(wound.Owner), s.after(s.Tuning.Feedback.Marker), &s.Tuning.Cues
	heard := cues.HitFlesh
	switch {
	case signs == nil:
		return
	case wound.Killed && wound.Kind.Monster != 0:
		signs.Kill, heard = until, cues.Kill
	case wound.Way == Splashed || wound.Way == FromWithin:
		return
	case wound.Stopped:
		signs.Resisted, heard = until, cues.HitResisted
	default:
		signs.Hit = until
	}
	if wound.Way != Grazed || wound.Killed {
		s.playFrom(heard, wound.Owner)
	}
}

// cosmeticsOf returns the look and sound of a kind of body, which outlast the body.
func (w *World) cosmeticsOf(kind c.Kind) (*c.Look, *c.Sound) {
	switch {
	case kind.Monster != 0:
		return &w.Rules.Monsters[kind.Monster].Look, &w.Rules.Monsters[kind.Monster].Sound
	case kind.Prop != 0:
		return &w.Rules.Props[kind.Prop].Look, &w.Rules.Props[kind.Prop].Sound
	}
	return &w.Rules.Players[kind.Player].Look, &w.Rules.Players[kind.Player].Sound
}

package render

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/plugin"
	"ttyrant/systems/shared"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// How long the purely decorative motions take.
const (
	glintTicks  c.Ticks = 12
	recoilTicks c.Ticks = 14
	raiseTicks  c.Ticks = 10
)

// Feedback turns this tick's events into the signs on each player's screen, and the marks on each body's picture.
type Feedback struct {
	facing     ecs.Read[c.Facing]
	look       ecs.Read[c.Look]
	appearance ecs.Write[c.Appearance]
	feedback   ecs.Write[c.Feedback]
	fired      ecs.Receive[event.Fire]
	notices    ecs.Receive[event.Notice]
	pickups    ecs.Receive[event.Pickup]
	shoves     ecs.Receive[event.Shove]
	weapons    ecs.Receive[event.Weapon]
	wounds     ecs.Receive[event.Wound]
	clock      *c.Clock
	tuning     *rules.Tuning
	prefabs    *shared.Prefabs
}

// Declare implements plugin.Declarer.
func (*Feedback) Declare(d *plugin.Declarations) { plugin.Needs[c.Player, c.Feedback](d) }

// Update implements ecs.System.
func (s *Feedback) Update() {
	if slices.Contains(s.notices.All(), event.Notice{Kind: event.LevelBegan}) {
		return // putting the gear on is not something that the player did
	}
	for _, handled := range s.weapons.All() {
		s.handleWeapon(handled)
	}
	for _, fire := range s.fired.All() {
		s.fire(fire)
	}
	for _, wound := range s.wounds.All() {
		if wound.Damage.Amount == 0 {
			continue
		}
		if wound.Kind.Player != 0 {
			s.hurtPlayer(&wound)
		}
		s.markWound(&wound)
		s.markCrosshair(&wound)
	}
	for _, shove := range s.shoves.All() {
		appearance := s.appearance.Of(shove.Body)
		appearance.Ease = lag(appearance, s.clock.Now).Sub(shove.By)
		appearance.EasedAt = s.clock.Now
	}
	for _, pickup := range s.pickups.All() {
		if !pickup.Collected {
			s.feedback.Of(pickup.Player).Pickup = s.clock.After(glintTicks)
		}
	}
}

func (s *Feedback) handleWeapon(handled event.Weapon) {
	if appearance := s.appearance.Of(handled.Owner); appearance != nil && handled.Kind == event.WindupBegan {
		appearance.WindupFrom = s.clock.Now
		appearance.WindupTo = s.clock.After(handled.Lasts)
	}
	signs, times := s.feedback.Of(handled.Owner), &s.tuning.Feedback
	if signs == nil {
		return
	}
	switch handled.Kind {
	case event.PulledEmpty:
		if clicksAgain(signs, s.clock, times) {
			signs.Click = s.clock.After(times.Click)
		}
	case event.ReloadBegan:
		signs.Click = 0
	case event.Reloaded:
		signs.Reloaded = s.clock.After(times.Reloaded)
	case event.Switched:
		signs.Raising = s.clock.After(raiseTicks)
		signs.Recoil, signs.Click, signs.Reloaded = 0, 0, 0
	}
}

// clicksAgain reports whether the last empty click is half over, so that a held trigger does not rattle.
func clicksAgain(signs *c.Feedback, clock *c.Clock, times *rules.Feedback) bool {
	return signs.Click < clock.After(times.Click/2)
}

func (s *Feedback) fire(fire event.Fire) {
	if appearance := s.appearance.Of(fire.Owner); appearance != nil {
		appearance.StruckAt = s.clock.Now
	}
	if signs := s.feedback.Of(fire.Owner); signs != nil {
		signs.Muzzle = s.clock.After(s.tuning.Feedback.Muzzle)
		signs.Recoil = s.clock.After(recoilTicks)
		signs.Shake = max(signs.Shake, s.clock.After(s.look.For(s.prefabs.Shot(fire.Shot)).Shake))
	}
}

func (s *Feedback) hurtPlayer(wound *event.Wound) {
	signs, times := s.feedback.Of(wound.Victim), &s.tuning.Feedback
	signs.HurtFlash = s.clock.After(times.HurtFlash)
	signs.HurtArc = s.clock.After(times.HurtArc)
	signs.Shake = max(signs.Shake, s.clock.After(times.HurtShake))
	signs.HurtAimed = wound.Way != event.Undirected
	signs.HurtFrom = 0
	if signs.HurtAimed {
		signs.HurtFrom = wound.Along + fixed.HalfTurn - s.facing.Of(wound.Victim).Angle
	}
}

// markWound floats a surviving body's health above it.
func (s *Feedback) markWound(wound *event.Wound) {
	appearance := s.appearance.Of(wound.Victim)
	if appearance == nil {
		return
	}
	if !s.clock.Before(appearance.WoundUntil) {
		appearance.Taken = 0
	}
	appearance.Taken += wound.Dealt
	appearance.Resisted = wound.Stopped
	appearance.WoundedAt = s.clock.Now
	appearance.WoundUntil = s.clock.After(s.tuning.Feedback.Wound)
}

func (s *Feedback) markCrosshair(wound *event.Wound) {
	signs, until := s.feedback.Of(wound.Owner), s.clock.After(s.tuning.Feedback.Marker)
	if signs == nil {
		return
	}
	switch markerOf(wound) {
	case scene.KillMarker:
		signs.Kill = until
	case scene.ResistMarker:
		signs.Resisted = until
	case scene.HitMarker:
		signs.Hit = until
	}
}

// markerOf returns how a wound is shown to the player who dealt it. Splash and burns mark only kills.
func markerOf(wound *event.Wound) scene.Crosshair {
	switch {
	case wound.Victim == wound.Owner:
		return scene.Plain
	case wound.Killed && wound.Kind.Prop == 0:
		return scene.KillMarker
	case wound.Way == event.Splashed || wound.Way == event.Undirected:
		return scene.Plain
	case wound.Stopped:
		return scene.ResistMarker
	}
	return scene.HitMarker
}

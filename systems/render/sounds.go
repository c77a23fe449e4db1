package render

import (
	"cmp"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// Sounds gives each of this tick's events its sound. It runs before Feedback, whose marks tell it what is still ringing.
type Sounds struct {
	appearance ecs.Read[c.Appearance]
	feedback   ecs.Read[c.Feedback]
	position   ecs.Read[c.Position]
	sound      ecs.Read[c.Sound]
	fired      ecs.Receive[event.Fire]
	notices    ecs.Receive[event.Notice]
	pickups    ecs.Receive[event.Pickup]
	weapons    ecs.Receive[event.Weapon]
	wounds     ecs.Receive[event.Wound]
	sounds     ecs.Send[event.Sound]
	clock      *c.Clock
	tuning     *rules.Tuning
	prefabs    *shared.Prefabs
}

// Update implements ecs.System.
func (s *Sounds) Update() {
	for _, wound := range s.wounds.All() {
		switch {
		case wound.Damage.Amount == 0:
		case wound.Kind.Player != 0:
			s.hurtPlayer(&wound)
			s.confirmHit(&wound)
		default:
			s.cry(&wound)
			s.confirmHit(&wound)
		}
	}
	for _, pickup := range s.pickups.All() {
		s.from(pickup.Player, cmp.Or(s.sound.For(s.prefabs.Item(pickup.Kind)).Pickup, s.tuning.Sound.Pickup))
	}
	for _, handled := range s.weapons.All() {
		s.from(handled.Owner, s.ofWeapon(handled))
	}
	for _, fire := range s.fired.All() {
		s.from(fire.Owner, cmp.Or(s.sound.For(s.prefabs.Shot(fire.Shot)).Fire, s.weaponSounds(fire.Weapon).Fire))
	}
	for _, notice := range s.notices.All() {
		s.sounds.Push(s.ofNotice(notice))
	}
}

// from plays a sound that a body makes, if the body is still there.
func (s *Sounds) from(body ecs.Entity, id c.SoundID) {
	if at := s.position.Of(body); at != nil {
		s.sounds.Push(event.Sound{ID: id, Source: body, At: at.Vec})
	}
}

func (s *Sounds) weaponSounds(id c.WeaponID) *c.Sound {
	return s.sound.For(s.prefabs.Item(c.Kind{Weapon: id}))
}

func (s *Sounds) ofWeapon(handled event.Weapon) c.SoundID {
	cues := &s.tuning.Cues
	switch handled.Kind {
	case event.WindupBegan:
		return s.weaponSounds(handled.Weapon).Windup
	case event.ReloadBegan:
		return s.weaponSounds(handled.Weapon).Reload
	case event.Reloaded:
		return cues.Reloaded
	case event.Jammed:
		return cues.Jam
	case event.Switched:
		return cues.WeaponSwitch
	case event.PulledEmpty:
		if clicksAgain(s.feedback.Of(handled.Owner), s.clock, &s.tuning.Feedback) {
			return cues.DryClick
		}
	}
	return 0
}

func (s *Sounds) ofNotice(notice event.Notice) event.Sound {
	cues := &s.tuning.Cues
	sound := event.Sound{At: notice.At}
	switch notice.Kind {
	case event.LevelWon:
		sound.ID = cues.Exit
	case event.WaveBegan:
		sound.ID = cues.Wave
	case event.SecretFound:
		sound.ID = cues.SecretFound
	case event.SwitchThrown:
		sound.ID = cues.Switch
	case event.DoorOpening:
		sound.ID = cues.DoorOpen
	case event.DoorClosing:
		sound.ID = cues.DoorClose
	case event.SecretWallOpening:
		sound.ID = cues.SecretWall
	case event.MoverSetOff:
		sound.ID = cues.Mover
	case event.Launched:
		sound.ID = cues.Launch
	case event.Appeared:
		sound.ID = cues.Teleport
	case event.Dazed:
		sound.ID = cues.Stunned
	case event.ShieldRaised:
		sound.ID = cues.ShieldUp
	case event.ShieldDropped:
		// Everybody must hear that the moment has come.
		sound = event.Sound{ID: cues.ShieldDown}
	case event.Woke:
		if own := s.sound.Of(notice.Who); own != nil {
			sound.ID = own.Wake
		}
	}
	return sound
}

func (s *Sounds) hurtPlayer(wound *event.Wound) {
	own := s.sound.Of(wound.Victim)
	switch {
	case wound.Killed:
		s.from(wound.Victim, own.Death)
	case wound.Stopped:
		s.from(wound.Victim, s.tuning.Cues.ArmorHit)
	default:
		s.from(wound.Victim, own.Pain)
	}
}

// cry plays a monster's or a prop's pain or death.
func (s *Sounds) cry(wound *event.Wound) {
	// Under automatic fire, one cry is let finish before the next.
	const cryTicks = 20
	own := s.sound.For(s.prefabs.Of(wound.Kind))
	if wound.Killed {
		s.sounds.Push(event.Sound{ID: own.Death, At: wound.At})
	}
	appearance := s.appearance.Of(wound.Victim)
	if appearance == nil || wound.Way != event.Direct || wound.Stopped {
		return
	}
	crying := appearance.Taken > 0 && s.clock.Before(min(appearance.WoundUntil, appearance.WoundedAt+cryTicks))
	if !crying {
		s.sounds.Push(event.Sound{ID: own.Pain, At: wound.At})
	}
}

// confirmHit tells a player what their shot did.
func (s *Sounds) confirmHit(wound *event.Wound) {
	if s.feedback.Of(wound.Owner) == nil || wound.Way == event.Grazing && !wound.Killed {
		return
	}
	sound := event.Sound{Source: wound.Owner, Private: true}
	switch markerOf(wound) {
	case scene.KillMarker:
		sound.ID = s.tuning.Cues.Kill
	case scene.ResistMarker:
		sound.ID = s.tuning.Cues.HitResisted
	case scene.HitMarker:
		sound.ID = s.tuning.Cues.HitFlesh
	}
	s.sounds.Push(sound)
}

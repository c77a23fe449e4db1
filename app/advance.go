package app

import (
	"slices"
	"time"

	"ttyrant/app/settings"
	"ttyrant/frontend/audio"
	"ttyrant/frontend/frame"
	"ttyrant/frontend/input"
	"ttyrant/frontend/ui"
	"ttyrant/game"
	"ttyrant/world/rules"
)

// Advance runs the ticks that are due. Call it after each batch of events, and at [App.Deadline].
func (a *App) Advance(now time.Time) {
	a.now = now
	if !a.noticeEnds.IsZero() && !now.Before(a.noticeEnds) {
		a.notice, a.noticeEnds, a.stale = ui.Notice{}, time.Time{}, true
	}
	if a.stage != playing || !a.running() {
		a.controls.Update(now)
	}
	if a.running() {
		for range a.clock.due(now, a.speed()) {
			if a.running() {
				a.tick()
				a.setMasks()
			}
		}
	}
	if !a.running() {
		a.clock.stop()
	}
	a.setMasks()
	a.setSound()
	a.reportMedia()
}

// reportMedia says why a sound is silent, or a picture is drawn as a chequer.
func (a *App) reportMedia() {
	select {
	case problem := <-a.sound.Problems():
		a.fail(problem)
	case problem := <-a.renderer.Problems():
		a.fail(problem)
	default:
	}
}

// Deadline returns when Advance next has work, or false if only an event can give it any.
func (a *App) Deadline() (time.Time, bool) {
	if a.running() {
		return a.clock.deadline(), true
	}
	wake, ok := a.controls.Deadline()
	if !a.noticeEnds.IsZero() && (!ok || a.noticeEnds.Before(wake)) {
		return a.noticeEnds, true
	}
	return wake, ok
}

// running reports whether the world moves.
func (a *App) running() bool {
	switch {
	case a.tooSmall() || a.consoleOpen || a.done:
		return false
	case a.stage == atTitle:
		return !a.unfocused
	case a.stage == watching:
		return !a.replay.paused
	}
	return len(a.screens) == 0 && !a.play.halted
}

func (a *App) speed() int {
	switch a.stage {
	case playing:
		return a.settings.GameSpeed
	case watching:
		return a.replay.percent()
	default:
		return 100
	}
}

func (a *App) tick() {
	a.stale = true
	switch a.stage {
	case atTitle:
		a.tickBackdrop()
	case playing:
		a.tickPlay()
	case watching:
		a.tickReplay()
	}
}

// observe brings the scene up to date with the world. Frames can be skipped, so
// this follows every tick, for the sound, the rumble and the menus that read the scene.
func (a *App) observe() { a.game.Render(0, &a.scene) }

// hear plays and captions the cues of the tick that has just run.
func (a *App) hear() {
	for _, cue := range a.game.Cues(0) {
		a.sound.Play(cue, &a.scene.Camera)
		if a.settings.Captions {
			a.play.captions.add(a.active.Rules.Sounds[cue.Sound].Caption, cue)
		}
	}
	a.play.captions.tick()
}

func (a *App) setSound() {
	state := audio.State{
		Muted:         !a.settings.Sound,
		EffectsVolume: settings.Fraction(a.settings.EffectsVolume), MusicVolume: settings.Fraction(a.settings.MusicVolume),
	}
	if a.stage == atTitle {
		state.Music, state.Paused = a.play.titleMusic, a.unfocused
	} else {
		state.Music, state.Danger = a.game.Level().Music, float32(a.scene.HUD.Danger.Float())
		// The sounds of a win or a death ring out under their screens.
		state.Paused = !a.running() && (a.game.Outcome() == game.Playing || a.unfocused)
		if ui.LowHealth(&a.scene.HUD) && a.game.Outcome() == game.Playing {
			state.Heartbeat = a.cues().Heartbeat
		}
	}
	a.sound.Set(state)
}

func (a *App) cues() *rules.Cues { return &a.active.Rules.Tunings[1].Cues }

func (a *App) setMasks() {
	mode, weapon, state := "play", "", ""
	switch {
	case a.consoleOpen:
		mode = "console"
	case len(a.screens) > 0 || a.stage != playing:
		mode = "menu"
	case a.renderer.View != frame.FirstPerson:
		mode = "map"
	}
	if a.stage == playing {
		a.binds.SetLevelMasks(a.game.Masks())
		state, weapon = "alive", a.game.WeaponInHand(0)
		if a.game.Outcome() == game.Dead {
			state, weapon = "dead", ""
		}
	}
	for _, mask := range [...][2]string{{"mode", mode}, {"weapon", weapon}, {"state", state}} {
		if a.binds.SetMask(mask[0], mask[1]) != nil {
			_ = a.binds.SetMask(mask[0], "") // an id that no bind could name; clearing cannot fail
		}
	}
}

// applySettings hands each setting to the part that it is for.
func (a *App) applySettings() {
	s := &a.settings.Settings
	s.Style(a.renderer)

	keys := &a.controls.Options
	keys.Latched, keys.Layout = s.Movement == "latched", input.Layout(slices.Index(input.QWERTY.Choices(), s.Layout))
	keys.Sensitivity, keys.MouseLook, keys.MousePitch = s.Sensitivity, s.Mouse, s.MousePitch
	keys.PadLookSpeed = s.PadLookSpeed
	a.Resize(a.terminal)
	a.stale = true
}

func crosshair(s *settings.Settings, aimsByMouse bool) ui.CrosshairStyle {
	style := s.CrosshairStyle()
	if style == ui.NoCrosshair && s.Mouse && aimsByMouse {
		return ui.Dot
	}
	return style
}

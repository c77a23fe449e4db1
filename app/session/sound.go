package session

import (
	"ttyrant/app/settings"
	"ttyrant/components"
	"ttyrant/frontend/audio"
	"ttyrant/game"
	"ttyrant/world/assets"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// sound plays cues on the player's speakers, if there are any, and captions them.
type sound struct {
	open     func(*assets.Library) *audio.Player
	settings *settings.Settings
	rules    *rules.Rules
	// speakers is nil without open, and until there is content.
	speakers *audio.Player
	captions captions
}

func (s *sound) setRules(content *rules.Rules) {
	s.rules = content
	if s.speakers != nil {
		s.speakers.SetLibrary(&content.Library)
	} else if s.open != nil {
		s.speakers = s.open(&content.Library)
	}
}

func (s *sound) cues() *rules.Cues { return &s.rules.Tunings[1].Cues }

func (s *sound) playUI(id components.SoundID) {
	if s.speakers != nil {
		s.speakers.PlayUI(id)
	}
}

// hear plays and captions the cues of the ticks that have just run.
func (s *sound) hear(cues []scene.Cue, ticks int, listener *scene.Camera) {
	for _, cue := range cues {
		if s.speakers != nil {
			s.speakers.Play(cue, listener)
		}
		if s.settings.Captions {
			s.captions.add(s.rules.Sounds[cue.Sound].Caption, cue)
		}
	}
	s.captions.age(ticks)
}

// ofLevel returns the music, the ambience and the heartbeat for a scene.
func (s *sound) ofLevel(seen *scene.Scene, outcome game.Outcome, running, unfocused bool) audio.State {
	state := audio.State{Music: seen.Music, Danger: float32(seen.HUD.Danger.Float())}
	state.Ambience, state.Listener = seen.Ambience, seen.Camera
	// The sounds of a win or a death ring out under their screens.
	state.Paused = !running && (outcome == game.Playing || unfocused)
	if seen.HUD.LowHealth() && outcome == game.Playing {
		state.Heartbeat = s.cues().Heartbeat
	}
	return state
}

func (s *sound) set(state audio.State) {
	if s.speakers == nil {
		return
	}
	state.Muted = !s.settings.Sound
	state.EffectsVolume = settings.Fraction(s.settings.EffectsVolume)
	state.MusicVolume = settings.Fraction(s.settings.MusicVolume)
	s.speakers.Set(state)
}

func (s *sound) problems() <-chan error {
	if s.speakers == nil {
		return nil
	}
	return s.speakers.Problems()
}

func (s *sound) close() {
	if s.speakers != nil {
		s.speakers.Close()
	}
}

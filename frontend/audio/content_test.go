package audio_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"ttyrant/components"
	"ttyrant/content"
	"ttyrant/frontend/audio"
	"ttyrant/frontend/audio/synth"
	"ttyrant/world/assets"
)

func baseLibrary(t *testing.T) *assets.Library {
	pack, err := content.Load()
	if err != nil {
		t.Fatal(err)
	}
	return &pack.Rules.Library
}

func TestEveryBaseSoundIsHeardAndEveryWarningCaptioned(t *testing.T) {
	var maker synth.Synth
	for _, s := range baseLibrary(t).Sounds[1:] {
		var top int16
		for _, x := range maker.Render(&s, nil) {
			top = max(top, x, -x)
		}
		if float32(top)*s.Volume < math.MaxInt16/8 {
			t.Errorf("%s peaks at only %d, at volume %v", s.ID, top, s.Volume)
		}
		if warns := strings.HasSuffix(s.ID, "_wake") || strings.HasSuffix(s.ID, "_windup"); warns && s.Caption == "" {
			t.Errorf("%s has no caption", s.ID)
		}
	}
}

func TestEveryThemeRisesInAFightAndLeavesRoomForEffects(t *testing.T) {
	library := baseLibrary(t)
	for id, music := range library.Music {
		if !slices.Contains([]string{"foundry", "sewer", "crypt", "hell"}, music.ID) {
			continue
		}
		inStudio(t, library, func(t *testing.T, s *studio) {
			s.Set(audio.State{Music: components.MusicID(id), MusicVolume: 1})
			calm := s.listen(4).loudness()
			s.Set(audio.State{Music: components.MusicID(id), MusicVolume: 1, Danger: 1})
			if fight := s.listen(6).loudness(); calm < 0.03 || fight < 1.4*calm || fight > 0.3 {
				t.Errorf("%s is %.3f in calm and %.3f in a fight", music.ID, calm, fight)
			}
		})
	}
}

func TestMistakesInSoundDataAreNamed(t *testing.T) {
	for data, want := range map[string]string{
		"[sound.x]\nvolume = 1":                                              "needs a file or layers",
		"[sound.x]\nlayers = [{ vowels = 'ay' }]":                            "vowels has 'y'",
		"[sound.x]\nlayers = [{ pitch = [0] }]":                              "pitch",
		"[sound.x]\nlayers = [{ at = [5], hold = 5 }]":                       "at most 10",
		"[music.x]\ntracks = [{ sound = 'beep', steps = '0-0' }]":            "steps has '-'",
		"[music.x]\ntracks = [{ sound = 'beep', steps = 'X', bars = 'x0' }]": "bars has '0'",
	} {
		if _, err := content.LoadText(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", data, err, want)
		}
	}
}

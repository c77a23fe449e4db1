package audio_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"ttyrant/components"
	"ttyrant/content"
	"ttyrant/ecs/fixed"
	"ttyrant/frontend/audio"
	"ttyrant/frontend/audio/synth"
	"ttyrant/world/assets"
	"ttyrant/world/scene"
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

func TestAnAmbienceLoopsWithoutAGapFromItsSideAndFadesOut(t *testing.T) {
	library := baseLibrary(t)
	for id, sound := range library.Sounds {
		if sound.Loop == 0 {
			continue
		}
		inStudio(t, library, func(t *testing.T, s *studio) {
			state := loud
			state.Ambience[0] = scene.Cue{Sound: components.SoundID(id), Placed: true, At: fixed.Vec{Y: 2 * fixed.One}, Volume: fixed.One}
			s.Set(state)
			s.listen(0.5)
			heard := s.listen(2 * float64(sound.Loop))
			if heard.rms(1) < 3*heard.rms(0) {
				t.Errorf("%s, on the right, is %.3f there and %.3f on the left", sound.ID, heard.rms(1), heard.rms(0))
			}
			for stretch := range slices.Chunk(heard, len(heard)/40+1) {
				if stretch.loudness() < heard.loudness()/4 {
					t.Fatalf("%s drops from %.3f to %.3f", sound.ID, heard.loudness(), stretch.loudness())
				}
			}
			s.Set(loud)
			if fading, after := s.listen(0.5), s.listen(0.1); fading.peak() == 0 || after.peak() > 1e-6 {
				t.Errorf("%s peaks at %v as it fades, and %v after", sound.ID, fading.peak(), after.peak())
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

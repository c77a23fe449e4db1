package audio_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gopxl/beep/v2"

	"ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/frontend/audio"
	"ttyrant/frontend/audio/synth"
	"ttyrant/internal/alloctest"
	"ttyrant/world/assets"
	"ttyrant/world/scene"
)

const rate = beep.SampleRate(synth.Rate)

// clip is what came out of the speakers.
type clip [][2]float64

func (c clip) rms(channel int) float64 {
	sum := 0.0
	for _, s := range c {
		sum += s[channel] * s[channel]
	}
	return math.Sqrt(sum / float64(max(1, len(c))))
}

func (c clip) loudness() float64 { return math.Hypot(c.rms(0), c.rms(1)) }

func (c clip) peak() (top float64) {
	for _, s := range c {
		top = max(top, math.Abs(s[0]), math.Abs(s[1]))
	}
	return top
}

// at is the amplitude of one frequency.
func (c clip) at(hertz float64) float64 {
	var re, im float64
	for i, s := range c {
		sin, cos := math.Sincos(2 * math.Pi * hertz * float64(i) / synth.Rate)
		re, im = re+(s[0]+s[1])*cos, im+(s[0]+s[1])*sin
	}
	return math.Hypot(re, im) / float64(max(1, len(c)))
}

// studio is a Player on an output that records, on synctest's clock.
type studio struct {
	*audio.Player
	mutex         sync.Mutex
	heard         clip
	opens         int
	open, unwired bool
}

var loud = audio.State{EffectsVolume: 1, MusicVolume: 1}

func inStudio(t *testing.T, library *assets.Library, test func(*testing.T, *studio)) {
	synctest.Test(t, func(t *testing.T) {
		s := &studio{}
		s.Player = audio.NewOn(library, func(context.Context) (audio.Output, error) { return microphone{s}, nil })
		defer s.Close()
		test(t, s)
	})
}

type microphone struct{ *studio }

func (microphone) String() string { return "a recording" }

func (m microphone) Play(source beep.Streamer) error {
	const period = 5 * time.Millisecond
	m.with(func() { m.opens, m.open = m.opens+1, true })
	defer m.with(func() { m.open = false })
	for buf := make(clip, rate.N(period)); ; time.Sleep(period) {
		var unwired bool
		if m.with(func() { unwired = m.unwired }); unwired {
			return errors.New("no device")
		}
		n, ok := source.Stream(buf)
		if !ok {
			return nil
		}
		m.with(func() { m.heard = append(m.heard, buf[:n]...) })
	}
}

func (s *studio) with(f func()) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	f()
}

// listen returns what is heard from now until so many seconds have passed.
func (s *studio) listen(seconds float64) (heard clip) {
	s.with(func() { s.heard = nil })
	time.Sleep(time.Duration(seconds * float64(time.Second)))
	synctest.Wait()
	s.with(func() { heard = slices.Clone(s.heard) })
	return heard
}

// playAt plays a sound near a listener who stands at the origin.
func (s *studio) playAt(sound components.SoundID, x, y int, facing fixed.Angle) {
	at := fixed.Vec{X: fixed.Num(x) * fixed.One, Y: fixed.Num(y) * fixed.One}
	s.Play(scene.Cue{Sound: sound, Placed: true, At: at, Volume: fixed.One}, &scene.Camera{Angle: facing})
}

func tone(hertz, seconds float32) assets.Sound {
	return assets.Sound{ID: fmt.Sprint(hertz), Volume: 1, Layers: []assets.Layer{
		{Wave: assets.Sine, Level: 1, Pitch: []float32{hertz}, Hold: seconds, Decay: 0.01},
	}}
}

const (
	lowTone components.SoundID = iota + 1
	highTone
	blip
)

func tones() *assets.Library {
	return &assets.Library{
		Sounds: []assets.Sound{{}, lowTone: tone(400, 0.5), highTone: tone(5000, 0.5), blip: tone(1000, 0.05)},
		Music: []assets.Music{{},
			{ID: "moods", Volume: 1, Tempo: 120, Tracks: []assets.Track{
				{Sound: lowTone, Steps: "x", Step: 4, Level: 0.5, When: assets.Calm},
				{Sound: highTone, Steps: "x", Step: 4, Level: 0.5, When: assets.Fight},
			}},
			// Two bars of two notes, the second bar a fifth higher.
			{ID: "tune", Volume: 1, Tempo: 240, Chords: []int{0, 4}, Tracks: []assets.Track{
				{Sound: lowTone, Steps: "0 7", Step: 8, Level: 1, Follow: true},
			}},
		},
	}
}

func TestSoundsComeFromWhereTheyAre(t *testing.T) {
	inStudio(t, tones(), func(t *testing.T, s *studio) {
		s.Set(loud)
		hear := func(sound components.SoundID, x, y int, facing fixed.Angle) clip {
			s.playAt(sound, x, y, facing)
			return s.listen(1)
		}
		if c := hear(lowTone, 0, -3, 0); c.rms(0) < 4*c.rms(1) || c.rms(1) == 0 {
			t.Errorf("on the left: left %.3f, right %.3f", c.rms(0), c.rms(1))
		}
		if c := hear(lowTone, -3, 0, fixed.QuarterTurn); c.rms(1) < 4*c.rms(0) {
			t.Errorf("on the right, after a turn: left %.3f, right %.3f", c.rms(0), c.rms(1))
		}
		near, far, beyond := hear(lowTone, 2, 0, 0).loudness(), hear(lowTone, 12, 0, 0).loudness(), hear(lowTone, audio.Earshot, 0, 0).loudness()
		if far > near/2 || far < near/10 || beyond > 1e-9 {
			t.Errorf("near %.3f, far %.3f, out of earshot %.3f", near, far, beyond)
		}
		if ahead, behind := hear(highTone, 2, 0, 0).loudness(), hear(highTone, -2, 0, 0).loudness(); behind > 0.7*ahead {
			t.Errorf("highs are %.3f ahead and %.3f behind", ahead, behind)
		}
	})
}

func TestThirtyTwoVoicesAndNoClipping(t *testing.T) {
	library := &assets.Library{Sounds: []assets.Sound{{}}}
	for i := range 40 {
		library.Sounds = append(library.Sounds, tone(float32(300+100*i), 0.5))
	}
	inStudio(t, library, func(t *testing.T, s *studio) {
		s.Set(loud)
		// The first eight are farther, so they are the ones that give way.
		for i := range 40 {
			s.playAt(components.SoundID(i+1), 2+6*max(0, min(1, 8-i)), 0, 0)
		}
		c := s.listen(0.4)
		if c.peak() > 0.81 || c.peak() < 0.7 {
			t.Errorf("the peak is %.3f", c.peak())
		}
		for i := range 40 {
			if level := c[len(c)/2:].at(float64(300 + 100*i)); level > 0.005 != (i >= 8) {
				t.Errorf("sound %d has level %.4f", i+1, level)
			}
		}
	})
}

func TestACrowdCannotSilenceThePlayer(t *testing.T) {
	inStudio(t, tones(), func(t *testing.T, s *studio) {
		s.Set(loud)
		s.listen(0.1)
		for range 10000 {
			s.playAt(lowTone, 2, 0, 0)
		}
		s.Play(scene.Cue{Sound: highTone, Volume: fixed.One}, &scene.Camera{})
		if c := s.listen(0.3); c.at(5000) < 0.2 || c.at(400) < 0.2 || c.at(400) > 0.35 {
			t.Errorf("the player's sound is at %.2f, and the crowd's at %.2f", c.at(5000), c.at(400))
		}
	})
}

func TestMusicRisesWithDangerAndSettles(t *testing.T) {
	inStudio(t, tones(), func(t *testing.T, s *studio) {
		for _, step := range []struct {
			danger        float32
			wait          float64
			heard, silent float64
		}{{0, 0.5, 400, 5000}, {1, 2, 5000, 400}, {0, 2, 5000, 400}, {0, 10, 400, 5000}} {
			s.Set(audio.State{Music: 1, MusicVolume: 1, Danger: step.danger})
			s.listen(step.wait)
			if c := s.listen(0.5); c.at(step.heard) < 0.03 || c.at(step.silent) > 0.002 {
				t.Errorf("%+v: levels %.3f and %.3f", step, c.at(step.heard), c.at(step.silent))
			}
		}
	})
}

func TestAScoreKeepsItsPlaceThroughAPauseAndAReload(t *testing.T) {
	inStudio(t, tones(), func(t *testing.T, s *studio) {
		playing := audio.State{Music: 2, MusicVolume: 1}
		wantNote := func(hertz float64) {
			t.Helper()
			if c := s.listen(0.5); c[len(c)/8:len(c)/4].at(hertz) < 0.1 {
				t.Errorf("the note is not %v Hz", hertz)
			}
		}
		s.Set(playing)
		wantNote(400)
		wantNote(800)
		s.Set(audio.State{Music: 2, MusicVolume: 1, Paused: true})
		if s.listen(0.1); s.listen(7.3).peak() > 1e-9 || s.open {
			t.Errorf("paused, there is sound or an open output (%v)", s.open)
		}
		s.Set(playing)
		wantNote(400 * synth.Ratio(7))

		s.SetLibrary(tones())
		s.listen(0.45)
		wantNote(400)
	})
}

func TestVolumesAreSeparate(t *testing.T) {
	inStudio(t, tones(), func(t *testing.T, s *studio) {
		levels := func(effects, music float32) (float64, float64) {
			s.Set(audio.State{Music: 1, EffectsVolume: effects, MusicVolume: music})
			s.listen(0.7)
			s.playAt(highTone, 1, 0, 0)
			c := s.listen(0.3)
			return c.at(5000), c.at(400)
		}
		effects, music := levels(1, 1)
		if e, m := levels(0.5, 1); math.Abs(e/effects-0.25) > 0.03 || math.Abs(m/music-1) > 0.2 {
			t.Errorf("with effects halved: effects %.2f, music %.2f of before", e/effects, m/music)
		}
		if e, m := levels(1, 0); math.Abs(e/effects-1) > 0.05 || m > 0.001 {
			t.Errorf("with no music: effects %.2f, music %.2f of before", e/effects, m/music)
		}
	})
}

func TestTheOutputIsOpenOnlyWhenNeeded(t *testing.T) {
	inStudio(t, tones(), func(t *testing.T, s *studio) {
		s.Set(audio.State{Music: 1, Heartbeat: blip, EffectsVolume: 1, MusicVolume: 1, Muted: true})
		s.PlayUI(blip)
		s.playAt(blip, 1, 0, 0)
		s.listen(1)
		s.Set(audio.State{Music: 1, Heartbeat: blip, EffectsVolume: 1, MusicVolume: 1, Paused: true})
		s.playAt(blip, 1, 0, 0)
		if s.listen(1); s.opens != 0 {
			t.Fatal("opened while muted or paused")
		}
		s.PlayUI(blip)
		if c := s.listen(1); c.at(1000) < 0.01 || c.at(400) > 0.001 || s.open {
			t.Errorf("a menu sound in a pause: level %.3f, music %.3f, left open %v", c.at(1000), c.at(400), s.open)
		}
	})
}

func TestHeartbeatRepeatsUntilItIsOff(t *testing.T) {
	inStudio(t, tones(), func(t *testing.T, s *studio) {
		s.Set(audio.State{EffectsVolume: 1, Heartbeat: blip})
		for beat := range 3 {
			if on, off := s.listen(0.2).peak(), s.listen(0.55).peak(); on < 0.1 || off > 1e-9 {
				t.Errorf("beat %d is %.2f, and the gap after it %.2f", beat, on, off)
			}
			s.listen(0.05)
		}
		s.Set(loud)
		if s.listen(0.2); s.listen(2).peak() > 1e-9 {
			t.Error("it goes on beating")
		}
	})
}

func TestAReloadChangesWhatIdsMean(t *testing.T) {
	inStudio(t, tones(), func(t *testing.T, s *studio) {
		s.Set(audio.State{Music: 2, EffectsVolume: 1, MusicVolume: 1})
		s.PlayUI(lowTone)
		s.listen(0.1)
		s.SetLibrary(&assets.Library{Sounds: []assets.Sound{{}, tone(2000, 0.5)}})
		s.PlayUI(lowTone)
		s.PlayUI(blip) // no longer there, like the music
		if c := s.listen(0.3); c.at(2000) < 0.2 || c.at(400) > 0.01 {
			t.Errorf("the new sound is at %.2f, the old at %.2f", c.at(2000), c.at(400))
		}
	})
}

func TestALostOutputIsTriedAgainWithoutStaleSounds(t *testing.T) {
	inStudio(t, tones(), func(t *testing.T, s *studio) {
		s.Set(audio.State{Music: 1, EffectsVolume: 1, MusicVolume: 1})
		s.listen(1)
		s.with(func() { s.unwired = true })
		for range 1000 {
			s.playAt(highTone, 1, 0, 0)
			s.listen(0.02)
		}
		s.with(func() { s.unwired = false })
		if s.opens > 6 {
			t.Errorf("tried %d times in 20 seconds", s.opens)
		}
		if c := s.listen(13)[:synth.Rate/4]; c.at(400) < 0.02 || c.at(5000) > 0.002 {
			t.Errorf("on its return, music is at %.3f and old cues at %.3f", c.at(400), c.at(5000))
		}
	})
}

func TestSoundsPastTheMemoryBudgetAreMadeAgain(t *testing.T) {
	library := &assets.Library{Sounds: []assets.Sound{{}}}
	for i := range 10 {
		library.Sounds = append(library.Sounds, tone(float32(300+100*i), 5))
	}
	inStudio(t, library, func(t *testing.T, s *studio) {
		for i := range 12 {
			s.Set(loud)
			s.playAt(components.SoundID(i%10+1), 1, 0, 0)
			if s.listen(0.2).at(float64(300+100*(i%10))) < 0.1 {
				t.Errorf("playing %d is silent", i)
			}
			s.Set(audio.State{})
			s.listen(0.1)
		}
	})
}

// handCranked is an output that the test turns itself.
type handCranked struct {
	source chan beep.Streamer
	closed <-chan struct{}
}

func (handCranked) String() string { return "a crank" }

func (h handCranked) Play(source beep.Streamer) error {
	h.source <- source
	<-h.closed
	return nil
}

func TestQueuingAndMixingAllocateNothing(t *testing.T) {
	sources := make(chan beep.Streamer)
	p := audio.NewOn(tones(), func(ctx context.Context) (audio.Output, error) { return handCranked{sources, ctx.Done()}, nil })
	defer p.Close()
	state := audio.State{Music: 1, EffectsVolume: 1, MusicVolume: 1}
	p.Set(state)
	source, buf := <-sources, make(clip, 512)
	frame := func() {
		state.Danger = 0.001 - state.Danger
		p.Set(state)
		p.Play(scene.Cue{Sound: highTone, Placed: true, Volume: fixed.One}, &scene.Camera{})
		source.Stream(buf)
	}
	for buf.at(400) < 0.02 { // until the instruments have been made
		frame()
	}
	alloctest.None(t, 200, frame)
}

func TestSoundsThatTogetherExceedTheMemoryBudgetAreAllHeard(t *testing.T) {
	const sounds = 20
	library := &assets.Library{Sounds: []assets.Sound{{}}}
	for i := range sounds {
		library.Sounds = append(library.Sounds, tone(float32(500+500*i), 3))
	}
	synctest.Test(t, func(t *testing.T) {
		sources := make(chan beep.Streamer)
		p := audio.NewOn(library, func(ctx context.Context) (audio.Output, error) { return handCranked{sources, ctx.Done()}, nil })
		defer p.Close()
		p.Set(loud)
		source, c := <-sources, make(clip, rate.N(8*time.Millisecond))
		for i := range sounds {
			p.Play(scene.Cue{Sound: components.SoundID(i + 1), Volume: fixed.One / 16}, &scene.Camera{})
		}
		source.Stream(c[:1])
		synctest.Wait() // all are made before the next block
		source.Stream(c)
		for i := range sounds {
			if level := c[len(c)/2:].at(float64(500 + 500*i)); level < 0.01 {
				t.Errorf("sound %d has level %.4f", i+1, level)
			}
		}
	})
}

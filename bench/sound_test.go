package bench

import (
	"context"
	"testing"

	"github.com/gopxl/beep/v2"

	"ttyrant/components"
	"ttyrant/content"
	"ttyrant/ecs/fixed"
	"ttyrant/frontend/audio"
	"ttyrant/frontend/audio/synth"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// lentOutput lends the mixer to a benchmark, until the player closes.
type lentOutput struct {
	mixer  chan<- beep.Streamer
	closed <-chan struct{}
}

func (lentOutput) String() string { return "a benchmark" }

func (o lentOutput) Play(source beep.Streamer) error {
	o.mixer <- source
	<-o.closed
	return nil
}

func BenchmarkSound(b *testing.B) {
	pack, err := content.Load()
	if err != nil {
		b.Fatal(err)
	}
	mixers := make(chan beep.Streamer)
	player := audio.NewOn(&pack.Rules.Library, func(ctx context.Context) (audio.Output, error) {
		return lentOutput{mixers, ctx.Done()}, nil
	})
	defer player.Close()
	music, _ := rules.Find[components.MusicID](pack.Rules, "hell")
	state := audio.State{Music: music, Danger: 1, EffectsVolume: 1, MusicVolume: 1}
	player.Set(state)
	mixer, frame := <-mixers, make([][2]float64, synth.Rate/components.TicksPerSecond)
	cue := func(n int) {
		at := fixed.Vec{X: 3 * fixed.One, Y: fixed.One}
		player.Play(scene.Cue{Sound: components.SoundID(1 + n%20), Placed: true, At: at, Volume: fixed.One}, &scene.Camera{})
	}

	// A sixtieth of a second of fight music and of every voice, on the mixer's goroutine.
	b.Run("mix", func(b *testing.B) {
		n := 0
		play := func() {
			cue(n)
			cue(n + 1)
			n += 2
			mixer.Stream(frame)
		}
		for n < 4000 { // for the sounds to be made
			play()
		}
		b.ReportAllocs()
		for b.Loop() {
			play()
		}
	})
	// All that a frame with one cue costs the game's goroutine.
	b.Run("queue", func(b *testing.B) {
		b.ReportAllocs()
		for n := 0; b.Loop(); n++ {
			player.Set(state)
			cue(n)
			if n%200 == 0 {
				b.StopTimer()
				mixer.Stream(nil)
				b.StartTimer()
			}
		}
	})
	b.Run("synthesise", func(b *testing.B) {
		var maker synth.Synth
		shotgun, _ := rules.Find[components.SoundID](pack.Rules, "shotgun_fire")
		for b.Loop() {
			maker.Render(&pack.Rules.Sounds[shotgun], nil)
		}
	})
}

package synth_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"ttyrant/frontend/audio/synth"
	"ttyrant/world/assets"
)

// render gives a layer the defaults that data would, and a second of plateau.
func render(l assets.Layer, s assets.Sound) []int16 {
	l.Level, l.Ring, l.Throat = 1, max(l.Ring, 0.7), 1
	if l.Decay == 0 {
		l.Hold, l.Decay = 1, 0.01
	}
	s.Layers = []assets.Layer{l}
	return new(synth.Synth).Render(&s, nil)
}

// level is the amplitude around a frequency between two times, averaged over stretches of 20 ms.
func level(samples []int16, hertz, from, to float64) float64 {
	const stretch = synth.Rate / 50
	power, count := 0.0, 0.0
	for part := range slices.Chunk(samples[int(from*synth.Rate):int(to*synth.Rate)], stretch) {
		var re, im float64
		for i, x := range part {
			sin, cos := math.Sincos(2 * math.Pi * hertz * float64(i) / synth.Rate)
			re, im = re+float64(x)*cos, im+float64(x)*sin
		}
		power, count = power+re*re+im*im, count+1
	}
	return math.Sqrt(power/count) / stretch
}

func TestEachKeyShapesTheSpectrum(t *testing.T) {
	hz := func(path ...float32) []float32 { return path }
	for name, c := range map[string]struct {
		layer        assets.Layer
		strong, weak float64
	}{
		"sine":     {assets.Layer{Wave: assets.Sine, Pitch: hz(500)}, 500, 1500},
		"triangle": {assets.Layer{Wave: assets.Triangle, Pitch: hz(500)}, 1500, 1000},
		"square":   {assets.Layer{Wave: assets.Square, Pitch: hz(500)}, 1500, 1000},
		"saw":      {assets.Layer{Wave: assets.Saw, Pitch: hz(500)}, 1000, 750},
		"pluck":    {assets.Layer{Wave: assets.Pluck, Pitch: hz(500)}, 2000, 1900},
		"metal":    {assets.Layer{Wave: assets.Metal, Pitch: hz(500)}, 1380, 1000},
		"rumble":   {assets.Layer{Wave: assets.Rumble}, 100, 4000},
		"notes":    {assets.Layer{Wave: assets.Sine, Pitch: hz(500), Notes: hz(12)}, 1000, 500},
		"chord":    {assets.Layer{Wave: assets.Sine, Pitch: hz(500), Chord: hz(0, 24)}, 2000, 1000},
		"fm":       {assets.Layer{Wave: assets.Sine, Pitch: hz(500), FM: [2]float32{1.5, 2}}, 1250, 750},
		"drive":    {assets.Layer{Wave: assets.Sine, Pitch: hz(500), Drive: 10}, 1500, 1000},
		"low":      {assets.Layer{Low: hz(500)}, 200, 4000},
		"high":     {assets.Layer{High: hz(4000)}, 8000, 500},
		"band":     {assets.Layer{Band: hz(2000), Ring: 20}, 2000, 1000},
		"vowel i":  {assets.Layer{Vowels: "I"}, 2250, 900},
		"vowel a":  {assets.Layer{Vowels: "a"}, 730, 200},
	} {
		samples := render(c.layer, assets.Sound{})
		if strong, weak := level(samples, c.strong, 0, 0.5), level(samples, c.weak, 0, 0.5); strong < 6*weak || strong < 50 {
			t.Errorf("%s: %.0f at %v Hz, and %.0f at %v Hz", name, strong, c.strong, weak, c.weak)
		}
	}
}

func TestAPathGlidesEvenlyInSemitones(t *testing.T) {
	samples := render(assets.Layer{Wave: assets.Sine, Pitch: []float32{250, 1000}}, assets.Sound{})
	if octave, halfway := level(samples, 500, 0.49, 0.51), level(samples, 625, 0.49, 0.51); octave < 5*halfway {
		t.Errorf("halfway there is %.0f at 500 Hz, and %.0f at 625", octave, halfway)
	}
}

func TestStrikesEchoesAndRoomsComeLater(t *testing.T) {
	blip := assets.Layer{Wave: assets.Sine, Pitch: []float32{1000}, Decay: 0.06}
	if n := len(render(blip, assets.Sound{})); n > synth.Rate*6/100 {
		t.Errorf("a dry blip has %d samples", n)
	}
	echoed := render(blip, assets.Sound{Echo: [2]float32{0.2, 0.5}})
	if share := level(echoed, 1000, 0.2, 0.26) / level(echoed, 1000, 0, 0.06); math.Abs(share-0.5) > 0.02 {
		t.Errorf("the echo keeps %.2f", share)
	}
	if hall := render(blip, assets.Sound{Room: 1}); level(hall, 1000, 0.3, 0.4) < 10 {
		t.Error("the room does not ring")
	}
	blip.At = []float32{0, 0.3}
	if twice := render(blip, assets.Sound{}); level(twice, 1000, 0.3, 0.34) < 100*level(twice, 1000, 0.2, 0.3) {
		t.Error("the second strike is missing")
	}
}

// One sample that is not a number would silence the whole sound.
func TestAnyLayerIsHeardAndEndsCleanly(t *testing.T) {
	var used synth.Synth
	rapid.Check(t, func(t *rapid.T) {
		upTo := func(top float32) float32 { return rapid.Float32Range(0, top).Draw(t, "value") }
		path := func() []float32 { return rapid.SliceOfN(rapid.Float32Range(1, 14000), 0, 3).Draw(t, "path") }
		shifts := func() []float32 { return rapid.SliceOfN(rapid.Float32Range(-48, 48), 0, 2).Draw(t, "shifts") }
		s := assets.Sound{Drive: upTo(50), Room: upTo(0.2), Echo: [2]float32{upTo(0.02), upTo(0.9)}, Layers: []assets.Layer{
			{Level: 0.1, Decay: 0.02, Ring: 1},
			{
				Wave: assets.Wave(upTo(float32(assets.Pluck))), Level: upTo(10), Attack: upTo(0.02), Decay: upTo(0.05),
				Pitch: path(), Low: path(), High: path(), Band: path(), Ring: 0.3 + upTo(50), Chord: shifts(), Notes: shifts(),
				Vibrato: [2]float32{upTo(500), upTo(500)}, Tremolo: [2]float32{upTo(500), upTo(1)}, FM: [2]float32{upTo(50), upTo(50)},
				Rough: upTo(1), Drive: upTo(50), Throat: 0.3 + upTo(3), Vowels: rapid.StringMatching("[aeiou]{0,3}").Draw(t, "vowels"),
			},
		}}
		samples := used.Render(&s, nil)
		if len(samples) == 0 || max(slices.Max(samples), -slices.Min(samples)) < 3000 || samples[len(samples)-1] != 0 {
			t.Fatalf("%d samples, which are silent or end in a click", len(samples))
		}
		if !slices.Equal(samples, new(synth.Synth).Render(&s, nil)) {
			t.Fatal("a fresh Synth renders it differently")
		}
	})
}

package synth

import (
	"math"
	"math/rand/v2"
	"strings"

	"ttyrant/world/assets"
)

// stride is the number of samples between two readings of a layer's paths and envelope.
const stride = 32

const defaultPitch = 220

// strike fills out with one strike of l, with its pitch and filters multiplied by shift.
func strike(out []float32, l *assets.Layer, shift float64, random *rand.Rand) {
	oscillators := make([]oscillator, max(1, len(l.Chord)))
	for i := range oscillators {
		oscillators[i] = newOscillator(l, i, random)
	}
	filters := [...]struct {
		filter
		path []float32
	}{{filter{pass: highPass}, l.High}, {filter{pass: bandPass}, l.Band}, {filter{pass: lowPass}, l.Low}}
	vowels := assets.Pattern(l.Vowels)
	var lips mouth
	var level float32

	clear(out)
	for start := 0; start < len(out); start += stride {
		chunk := out[start:min(start+stride, len(out))]
		seconds := float32(start+len(chunk)) / Rate
		progress := float64(start) / float64(len(out))
		swell := envelope(l, seconds)

		pitch := shift * Ratio(float64(l.Vibrato[1]*sine(l.Vibrato[0]*seconds)))
		if len(l.Pitch) > 0 {
			pitch *= along(l.Pitch, progress)
		} else {
			pitch *= defaultPitch
		}
		for i := range oscillators {
			oscillators[i].add(chunk, float32(pitch), swell)
		}
		if l.Drive > leastDrive {
			for i, x := range chunk {
				chunk[i] = saturate(x * l.Drive)
			}
		}
		if vowels != "" {
			lips.speak(chunk, vowels, progress, float64(l.Throat))
		}
		for i := range filters {
			if f := &filters[i]; len(f.path) > 0 {
				f.run(chunk, along(f.path, progress)*shift, l.Ring)
			}
		}

		chop := l.Tremolo[1] * (1 - sine(l.Tremolo[0]*seconds+0.25)) / 2
		slope := (swell*(1-chop) - level) / float32(len(chunk))
		for i := range chunk {
			level += slope
			chunk[i] *= level
		}
	}
}

// envelope is the level of l at a time: a curved swell, a plateau, and an exponential fall that reaches zero.
func envelope(l *assets.Layer, seconds float32) float32 {
	const steepness = 4
	switch fallen := seconds - l.Attack - l.Hold; {
	case seconds < l.Attack:
		x := seconds / l.Attack
		return x * (0.4 + 0.6*x)
	case fallen <= 0:
		return 1
	case fallen >= l.Decay:
		return 0
	default:
		end := math.Exp(-steepness)
		return float32((math.Exp(float64(-steepness*fallen/l.Decay)) - end) / (1 - end))
	}
}

// between finds the two of n evenly spaced points around progress, and the share of the way from the first to the second.
func between(n int, progress float64) (from, to int, share float64) {
	at := progress * float64(n-1)
	return int(at), min(int(at)+1, n-1), at - math.Floor(at)
}

// along reads a path of frequencies, which glides evenly in semitones.
func along(path []float32, progress float64) float64 {
	from, to, share := between(len(path), progress)
	if from == to {
		return float64(path[from])
	}
	return float64(path[from]) * math.Exp(share*math.Log(float64(path[to]/path[from])))
}

// mouth is three resonances in parallel, which move from vowel to vowel.
type mouth [3]filter

// formants holds those resonances in hertz for each of assets.Vowels, as a man speaks them.
var formants = [len(assets.Vowels)][3]float64{
	{730, 1090, 2440}, {530, 1840, 2480}, {290, 2250, 3000}, {500, 840, 2410}, {310, 800, 2240},
}

func (m *mouth) speak(chunk []float32, vowels string, progress, throat float64) {
	from, to, share := between(len(vowels), progress)
	a := formants[max(0, strings.IndexByte(assets.Vowels, vowels[from]))]
	b := formants[max(0, strings.IndexByte(assets.Vowels, vowels[to]))]
	var source [stride]float32
	copy(source[:], chunk)
	clear(chunk)
	for n, weight := range [...]float32{1, 0.9, 0.6} {
		band := source
		m[n].pass = bandPass
		m[n].run(band[:len(chunk)], (a[n]+(b[n]-a[n])*share)/throat, float32(6+2*n))
		for i := range chunk {
			chunk[i] += band[i] * weight
		}
	}
}

package synth

import (
	"math/rand/v2"

	"ttyrant/world/assets"
)

// oscillator makes one note of a layer's raw wave.
type oscillator struct {
	layer  *assets.Layer
	random *rand.Rand
	ratio  float32 // of the layer's pitch, for a note of its chord

	phase, bendPhase float32 // in cycles
	stray, level     float32 // this cycle's pitch and level, for a rough wave
	memory           float32 // the last sample of rumble and crackle
	partials         [len(overtones)]float32
	string           []float32 // one period of a plucked string
	cursor           int
}

// overtones are the pitches at which Metal rings: a free bar's modes, and others between that beat with them.
var overtones = [...]float32{1, 1.51, 2.76, 3.93, 5.4, 8.93}

// fastest is the highest pitch in cycles a sample, a little under what Rate can carry.
const fastest = 0.45

func newOscillator(l *assets.Layer, note int, random *rand.Rand) oscillator {
	o := oscillator{layer: l, random: random, ratio: 1, stray: 1, level: 1}
	if len(l.Chord) > 0 {
		o.ratio = float32(Ratio(float64(l.Chord[note])))
		o.phase = random.Float32()
	}
	return o
}

// add mixes the next samples into out. The tone dulls as swell, the envelope, falls.
func (o *oscillator) add(out []float32, hertz, swell float32) {
	step := min(hertz*o.ratio/Rate, fastest)
	switch o.layer.Wave {
	case assets.Noise:
		for i := range out {
			out[i] += o.noise()
		}
	case assets.Rumble:
		for i := range out {
			o.memory = o.memory*0.975 + o.noise()*0.2
			out[i] += o.memory
		}
	case assets.Crackle:
		for i := range out {
			o.memory *= -0.3
			if o.random.Float32() < step {
				o.memory = saturate(3 * o.noise())
			}
			out[i] += o.memory
		}
	case assets.Metal:
		o.clang(out, step, swell)
	case assets.Pluck:
		o.pluck(out, step)
	case assets.Sine, assets.Triangle, assets.Saw, assets.Square:
		o.tone(out, step, swell)
	}
}

func (o *oscillator) noise() float32 { return o.random.Float32()*2 - 1 }

// advance moves one sample on and returns the step that it took.
func (o *oscillator) advance(step float32) float32 {
	step = min(step*o.stray, fastest)
	o.phase += step
	if o.phase >= 1 {
		o.phase--
		if rough := o.layer.Rough; rough > 0 {
			o.stray = 1 + 0.3*rough*o.noise()
			o.level = 1 - 0.8*rough*o.random.Float32()
		}
	}
	return step
}

func (o *oscillator) tone(out []float32, step, swell float32) {
	const cyclesPerRadian = 0.159
	bend := o.layer.FM[1] * cyclesPerRadian * (0.3 + 0.7*swell)
	for i := range out {
		taken := o.advance(step)
		phase := o.phase
		if bend > 0 {
			o.bendPhase = wrap(o.bendPhase + taken*o.layer.FM[0])
			phase = wrap(phase + bend*(1+sine(o.bendPhase)))
		}
		var x float32
		switch o.layer.Wave {
		case assets.Triangle:
			x = 1 - 4*abs(wrap(phase+0.25)-0.5)
		case assets.Saw:
			x = saw(phase, taken)
		case assets.Square:
			x = saw(phase, taken) - saw(wrap(phase+0.5), taken)
		default:
			x = sine(phase)
		}
		out[i] += x * o.level
	}
}

func (o *oscillator) clang(out []float32, step, swell float32) {
	for range out {
		o.advance(step)
	}
	level := 0.4 * o.level
	for n, overtone := range overtones {
		partialStep := step * o.stray * overtone
		if n > 0 && partialStep > fastest {
			return
		}
		for i := range out {
			o.partials[n] = wrap(o.partials[n] + partialStep)
			out[i] += sine(o.partials[n]) * level
		}
		level *= 0.6 + 0.3*swell
	}
}

// pluck is the Karplus-Strong string: a burst of noise that circles in a delay of one period, losing its highs.
func (o *oscillator) pluck(out []float32, step float32) {
	const size, longest = 2048, 2040
	if o.string == nil {
		o.string = make([]float32, size)
		for i := range o.string {
			// A sawtooth under the noise gives every pluck a firm fundamental.
			o.string[i] = 0.5*o.noise() + wrap(float32(i)*step) - 0.5
		}
	}
	delay := min(1/step, longest) - 0.5 // averaging two samples delays by the other half
	whole, part := int(delay), wrap(delay)
	for i := range out {
		at := o.cursor + size - whole
		a, b, c := o.string[at%size], o.string[(at-1)%size], o.string[(at-2)%size]
		x := 0.498 * (a + b + (c-a)*part)
		o.string[o.cursor] = x
		o.cursor = (o.cursor + 1) % size
		out[i] += x
	}
}

// wrap is the fraction of a phase that is not negative.
func wrap(phase float32) float32 { return phase - float32(int32(phase)) }

// sine is sin(2πphase) to a thousandth, several times faster than math.Sin.
func sine(phase float32) float32 {
	x := 1 - 2*wrap(phase)
	y := 4 * x * (1 - abs(x))
	return y * (0.775 + 0.225*abs(y))
}

// saw rounds its jump over two samples, or the jump would alias into tones that are out of tune.
func saw(phase, step float32) float32 {
	x := 2*phase - 1
	if t := phase / step; t < 1 {
		return x + (1-t)*(1-t)
	}
	if t := (1 - phase) / step; t < 1 {
		return x - (1-t)*(1-t)
	}
	return x
}

// Package synth turns the description of a sound into mono samples.
//
// A layer runs oscillator → drive → mouth → filters → envelope. The layers are
// summed, then driven, echoed and given a room, and the result is brought to a
// common loudness. The same description always gives the same samples.
package synth

import (
	"hash/crc32"
	"math"
	"math/rand/v2"

	"ttyrant/world/assets"
)

// Rate is the number of samples a second.
const Rate = 32000

const (
	// MaxSamples is the length of the longest sound.
	MaxSamples = assets.MaxSoundSeconds * Rate
	// loudness is the RMS of a finished sound's loudest stretch, unless its peaks forbid it.
	loudness       = 0.3
	loudnessWindow = Rate / 20
	// inaudible is the share of the peak under which a tail is cut: -52 dB.
	inaudible = 1.0 / 400
	// leastDrive is where distortion begins. Under it, drive would only shrink the wave towards nothing.
	leastDrive = 0.01
)

// Synth makes sounds, one at a time. It keeps its buffers, because a
// game that allocates little never collects, and garbage would stay resident.
type Synth struct{ mix, scratch []float32 }

// zeroed resizes a buffer to n silent samples.
func zeroed(buf *[]float32, n int) []float32 {
	if n > cap(*buf) {
		*buf = make([]float32, max(n, 2*cap(*buf), 5*Rate/2))
	}
	clear((*buf)[:n])
	return (*buf)[:n]
}

// Render mixes the layers of s with its decoded recording, which may be nil and is overwritten.
func (y *Synth) Render(s *assets.Sound, recording []float32) []int16 {
	dry := len(recording)
	for _, l := range s.Layers {
		dry = max(dry, samples(l.End()))
	}
	mix := zeroed(&y.mix, min(MaxSamples, dry+echoTail(s.Echo)+roomTail(s.Room)))
	copy(mix, scaleTo(recording, 1))

	random := rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(s.ID))), 0))
	for i := range s.Layers {
		l := &s.Layers[i]
		addLayer(mix, zeroed(&y.scratch, samples(l.Seconds())), l, random)
	}

	if s.Drive > leastDrive {
		for i, x := range scaleTo(mix, s.Drive) {
			mix[i] = saturate(x)
		}
	}
	removeOffset(mix)
	addEcho(mix, s.Echo)
	addRoom(mix, zeroed(&y.scratch, len(mix)), s.Room)
	if length := samples(s.Loop); length > 0 {
		return quantise(fold(zeroed(&y.scratch, length), mix))
	}
	return quantise(trim(mix))
}

// fold winds buf round a silent loop, so that the loop's end leads into its start.
func fold(loop, buf []float32) []float32 {
	for i, x := range buf {
		loop[i%len(loop)] += x
	}
	return loop
}

func addLayer(mix, scratch []float32, l *assets.Layer, random *rand.Rand) {
	for n := range max(1, len(l.At)) {
		start, shift := 0, 1.0
		if len(l.At) > 0 {
			start = min(samples(l.At[n]), len(mix))
		}
		if len(l.Notes) > 0 {
			shift = Ratio(float64(l.Notes[n%len(l.Notes)]))
		}
		strike(scratch, l, shift, random)
		scaleTo(scratch, l.Level)
		for i := range min(len(scratch), len(mix)-start) {
			mix[start+i] += scratch[i]
		}
	}
}

// Ratio converts semitones to a ratio of frequencies.
func Ratio(semitones float64) float64 { return math.Exp2(semitones / 12) }

func samples(seconds float32) int { return int(seconds * Rate) }

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

func peak(buf []float32) (top float32) {
	for _, x := range buf {
		if abs(x) > top {
			top = abs(x)
		}
	}
	return top
}

// scaleTo scales buf in place, so that its peak is level.
func scaleTo(buf []float32, level float32) []float32 {
	if top := peak(buf); top > 1e-12 {
		gain := level / top
		for i := range buf {
			buf[i] *= gain
		}
	}
	return buf
}

// trim cuts the inaudible tail and fades what is left to zero, so that it ends without a click.
func trim(buf []float32) []float32 {
	floor := peak(buf) * inaudible
	for len(buf) > 0 && abs(buf[len(buf)-1]) <= floor {
		buf = buf[:len(buf)-1]
	}
	fade := min(len(buf)/4, Rate/200)
	for i := range fade {
		buf[len(buf)-1-i] *= float32(i) / float32(fade)
	}
	return buf
}

// loudest is the RMS of the loudest stretch of buf. Bass counts for less, as it does to the ear and to small speakers.
func loudest(buf []float32) float64 {
	var (
		ear          = filter{pass: highPass}
		recent       [loudnessWindow / stride]float64
		energy, most float64
	)
	for n := 0; n*stride < len(buf); n++ {
		var chunk [stride]float32
		copy(chunk[:], buf[n*stride:])
		ear.run(chunk[:], 150, 0.5)
		var sum float64
		for _, x := range chunk {
			sum += float64(x * x)
		}
		energy += sum - recent[n%len(recent)]
		recent[n%len(recent)], most = sum, max(most, energy)
	}
	return math.Sqrt(most / loudnessWindow)
}

func quantise(buf []float32) []int16 {
	gain := math.MaxInt16 * float32(min(1, loudness/loudest(scaleTo(buf, 1))))
	out := make([]int16, len(buf))
	for i, x := range buf {
		out[i] = int16(x * gain)
	}
	return out
}

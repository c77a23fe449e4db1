package audio

import "math"

// blockSize is the number of samples mixed at a time: 2 ms, the grain of every start and fade.
const blockSize = 64

// block is a stretch of left and right samples.
type block [blockSize][2]float32

// voice is one playing of a sample.
type voice struct {
	samples     []int16
	at, speed   float64
	left, right float32
	loops       bool
	// dull is how much of the highs is lost, from 0 up to 1, and heard the last sample after that loss.
	dull, heard float32
}

// place sets the voice's gain and its position from -1, left, to 1, right, at constant power.
func (v *voice) place(gain, pan float32) {
	right, left := math.Sincos(float64(pan+1) * math.Pi / 4)
	gain *= math.Sqrt2
	v.left, v.right = gain*float32(left), gain*float32(right)
}

// join makes v stand for another source of its sound too. Each ear hears the louder of the two.
func (v *voice) join(other *voice) {
	v.left, v.right, v.dull = max(v.left, other.left), max(v.right, other.right), min(v.dull, other.dull)
}

// weight estimates how much the voice would be missed: the loud and the young count most.
func (v *voice) weight() float32 {
	return (v.left + v.right) * float32(1-v.at/float64(len(v.samples)+1))
}

// mix adds the voice's next block to out, and reports whether more follows.
func (v *voice) mix(out *block) bool {
	const scale, hum = 1.0 / math.MaxInt16, 1e-18 // hum keeps heard clear of slow denormal numbers
	for i := range out {
		n := int(v.at)
		next, share := n+1, float32(v.at-float64(n))
		if next >= len(v.samples) {
			if !v.loops || len(v.samples) == 0 {
				return false
			}
			n, next = n%len(v.samples), next%len(v.samples)
			v.at = float64(n) + float64(share)
		}
		a, b := float32(v.samples[n]), float32(v.samples[next])
		x := (a+(b-a)*share)*scale + hum
		v.heard = x + (v.heard-x)*v.dull
		out[i][0] += v.heard * v.left
		out[i][1] += v.heard * v.right
		v.at += v.speed
	}
	return true
}

// fader is a gain that glides, since a jump would click.
type fader float32

// add mixes in into out while the gain moves towards target, at a pace that crosses 0 to 1 in the given seconds.
func (f *fader) add(out, in *block, target, seconds float32) {
	next := approach(float32(*f), target, seconds)
	ramp(out, in, float32(*f), next)
	*f = fader(next)
}

// approach moves x one block's worth towards target.
func approach(x, target, seconds float32) float32 {
	most := blockSize / (rate * seconds)
	return min(max(target, x-most), x+most)
}

// ramp mixes in into out with a gain that goes from one value to another.
func ramp(out, in *block, from, to float32) {
	for i := range out {
		gain := from + (to-from)*float32(i+1)/blockSize
		out[i][0] += in[i][0] * gain
		out[i][1] += in[i][1] * gain
	}
}

// ceiling is the loudest sample that leaves the mixer, with room for a resampler's overshoot.
const ceiling = 0.8

// limiter keeps the mix under the ceiling. It holds one block back, so that the gain is down before a peak arrives.
type limiter struct {
	held          block
	heldCut, last float32 // the share to take off the held block, and the share taken off at the end of the one before
}

func (l *limiter) run(out, in *block) {
	const recovery = 0.5 // seconds
	top := float32(ceiling)
	for _, s := range in {
		top = max(top, s[0], -s[0], s[1], -s[1])
	}
	needed := 1 - ceiling/top
	cut := max(needed, l.heldCut, approach(l.last, 0, recovery))
	*out = block{}
	ramp(out, &l.held, 1-l.last, 1-cut)
	l.held, l.heldCut, l.last = *in, needed, cut
}

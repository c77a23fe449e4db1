package audio

import (
	"math"
	"math/rand/v2"
	"slices"

	"ttyrant/components"
	"ttyrant/frontend/audio/synth"
	"ttyrant/world/scene"
)

const (
	// maxVoices is the number of effects heard at once.
	maxVoices = 32
	// maxAlike is how many of them may be the same sound.
	maxAlike = 6
	// together is the blocks within which two starts of one sound are one event: copies so close would only ring.
	together = 6
	// patience is the blocks that a cue waits for its sound to be made, after which it would mislead.
	patience = rate / 2 / blockSize

	// nearby is the distance in tiles within which a sound is at full volume.
	nearby = 2.5
	// Earshot is the distance in tiles at which a sound has faded out.
	Earshot = 30
)

// cue asks for a sound at a place, in tiles from the listener.
type cue struct {
	sound        components.SoundID
	right, ahead float32
	gain         float32
}

// heardBy returns a cue as it reaches a listener.
func heardBy(listener *scene.Camera, c scene.Cue) cue {
	heard := cue{sound: c.Sound, gain: float32(c.Volume.Float())}
	if c.Placed {
		x, y := (c.At.X - listener.X).Float(), (c.At.Y - listener.Y).Float()
		facing := listener.Angle.Unit()
		cos, sin := facing.X.Float(), facing.Y.Float()
		heard.ahead, heard.right = float32(x*cos+y*sin), float32(y*cos-x*sin)
	}
	return heard
}

// effect is a cue being played, or waiting for its samples.
type effect struct {
	voice
	sound components.SoundID
	age   int // in blocks
	ready bool
}

// effects is a group of voices under one fader.
type effects struct {
	playing []effect
	fader   fader
}

func newEffects() effects { return effects{playing: make([]effect, 0, maxVoices), fader: 1} }

// start plays c, in place of the voice that matters least if there is no room.
func (g *effects) start(c cue, sounds *bank) {
	sound := sounds.describe(c.sound)
	if sound == nil {
		return
	}
	e := effect{sound: c.sound}
	e.speed = synth.Ratio(float64(sound.Vary) * (2*rand.Float64() - 1))
	e.locate(c, sound.Volume)

	alike := 0
	for i := range g.playing {
		if other := &g.playing[i]; other.sound == c.sound {
			alike++
			if other.age < together {
				other.join(&e.voice)
				return
			}
		}
	}
	if alike < maxAlike && len(g.playing) < maxVoices {
		g.playing = append(g.playing, e)
		return
	}
	var weakest *effect
	for i := range g.playing {
		other := &g.playing[i]
		if (alike < maxAlike || other.sound == c.sound) && (weakest == nil || other.weight() < weakest.weight()) {
			weakest = other
		}
	}
	if weakest.weight() <= e.weight() {
		*weakest = e
	}
}

// locate places the voice by direction and distance. What is far or behind is also duller,
// since two speakers alone cannot tell front from back.
func (v *voice) locate(c cue, volume float32) {
	const widest = 0.85 // the far ear still hears a little
	distance := float32(math.Hypot(float64(c.right), float64(c.ahead)))
	far := min(1, max(0, distance-nearby)/(Earshot-nearby))
	reach := max(distance, 1) // so that a sound at the listener's feet does not swing from ear to ear
	v.place(c.gain*volume*(1-far)/(1+3*far), widest*c.right/reach)
	v.dull = min(0.85, 0.8*far+0.55*max(0, -c.ahead/reach))
}

// mix adds the next block to out. At volume 0 the voices fade out and are dropped.
func (g *effects) mix(out *block, sounds *bank, volume float32) {
	var sum block
	for i := len(g.playing) - 1; i >= 0; i-- {
		e := &g.playing[i]
		if !e.ready {
			e.samples, e.ready = sounds.get(e.sound, urgent)
		}
		e.age++
		if e.ready && !e.mix(&sum) || !e.ready && e.age > patience {
			g.playing = slices.Delete(g.playing, i, i+1)
		}
	}
	g.fader.add(out, &sum, volume, quickFade)
	if g.fader == 0 {
		g.stop()
	}
}

func (g *effects) stop() { g.playing = slices.Delete(g.playing, 0, len(g.playing)) }

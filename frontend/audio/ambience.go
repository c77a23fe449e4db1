package audio

import (
	"slices"

	"ttyrant/components"
)

// ambienceGlide is the seconds that a loop takes from silence to full volume.
const ambienceGlide = 0.4

// ambience plays State.Ambience. A sound has one voice, however many sources it has, since copies would only ring.
type ambience struct {
	loops []loop
	fader fader
}

type loop struct {
	voice
	sound components.SoundID
	ready bool
	// target has the levels that the voice glides to.
	target voice
}

func (a *ambience) mix(out *block, sounds *bank, state *State) {
	a.aim(sounds, state)
	var sum block
	for i := len(a.loops) - 1; i >= 0; i-- {
		l := &a.loops[i]
		if !l.ready {
			l.samples, l.ready = sounds.get(l.sound, leisurely)
		}
		if l.ready {
			l.left = approach(l.left, l.target.left, ambienceGlide)
			l.right = approach(l.right, l.target.right, ambienceGlide)
			l.dull = approach(l.dull, l.target.dull, ambienceGlide)
			l.mix(&sum)
		}
		if l.weight() == 0 && l.target.weight() == 0 {
			a.loops = slices.Delete(a.loops, i, i+1)
		}
	}
	a.fader.add(out, &sum, state.worldGain(), quickFade)
}

// aim has each ear hear a sound as loudly as its loudest source on that side.
func (a *ambience) aim(sounds *bank, state *State) {
	for i := range a.loops {
		a.loops[i].target = voice{dull: 1}
	}
	for _, source := range state.Ambience {
		sound := sounds.describe(source.Sound)
		if sound == nil {
			continue
		}
		var placed voice
		placed.locate(heardBy(&state.Listener, source), sound.Volume)
		i := slices.IndexFunc(a.loops, func(l loop) bool { return l.sound == source.Sound })
		if i < 0 {
			a.loops = append(a.loops, loop{voice: voice{speed: 1, loops: true}, sound: source.Sound, target: placed})
		} else {
			a.loops[i].target.join(&placed)
		}
	}
}

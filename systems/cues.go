package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/scene"
)

// play cues a sound in the listener's head.
func (w *World) play(sound c.SoundID) { w.cue(scene.Cue{Sound: sound, Volume: fixed.One}) }

// playAt cues a sound from a place, unless the first player is too far off to hear it.
func (w *World) playAt(sound c.SoundID, at fixed.Vec) {
	const earshot = 32 * fixed.One
	if at.Within(w.Position.Of(w.Players[0]).Vec, earshot) {
		w.cue(scene.Cue{Sound: sound, Placed: true, At: at, Volume: fixed.One})
	}
}

// playFrom cues a sound that a body makes.
func (w *World) playFrom(sound c.SoundID, body ecs.Entity) {
	if body == w.Players[0] {
		w.play(sound)
	} else if at := w.Position.Of(body); at != nil {
		w.playAt(sound, at.Vec)
	}
}

// cue queues a sound. A crowd that makes the same one at once is heard as a few.
func (w *World) cue(cue scene.Cue) {
	const mostCues, mostAlike = 32, 2
	alike := 0
	for _, queued := range w.cues {
		if queued.Sound == cue.Sound {
			alike++
		}
	}
	if cue.Sound != 0 && alike < mostAlike && len(w.cues) < mostCues {
		w.cues = append(w.cues, cue)
	}
}

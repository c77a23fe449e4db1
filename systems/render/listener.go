package render

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/world/scene"
)

// Listener picks what one player hears of the last tick.
type Listener struct {
	position ecs.Read[c.Position]
	sounds   ecs.Receive[event.Sound]

	cues []scene.Cue
}

// Cues returns a player's cues. They are good until the next call.
func (l *Listener) Cues(player ecs.Entity) []scene.Cue {
	const earshot = 32 * fixed.One
	l.cues = l.cues[:0]
	ear := l.position.Of(player).Vec
	for _, sound := range l.sounds.All() {
		cue := scene.Cue{Sound: sound.ID, Volume: fixed.One - sound.Muffle}
		switch {
		case sound.ID == 0:
		case sound.Source == player || sound.Source.IsZero() && sound.At.IsZero():
			l.add(cue)
		case !sound.Private && sound.At.Within(ear, earshot):
			cue.Placed, cue.At = true, sound.At
			l.add(cue)
		}
	}
	return l.cues
}

// add keeps a crowd that makes one sound at once from being heard as more than a few.
func (l *Listener) add(cue scene.Cue) {
	const mostCues, mostAlike = 32, 2
	alike := 0
	for _, queued := range l.cues {
		if queued.Sound == cue.Sound {
			alike++
		}
	}
	if alike < mostAlike && len(l.cues) < mostCues {
		l.cues = append(l.cues, cue)
	}
}

package systems

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
)

// viewer is what is kept for one player's screen and cannot be a component.
type viewer struct {
	seen         []bool
	message      string
	messageUntil c.Ticks
	// important is set for a message that a passing mention must not replace.
	important bool
	// waiting holds the level's messages that have yet to be read.
	waiting []string
	// refusal is the parts of the last message about a shut door.
	refusal [2]string
	compass *Compass
}

func (w *World) viewerOf(player ecs.Entity) *viewer { return &w.viewers[w.Player.Of(player).Seat] }

// say puts a text on a player's message line, for longer if there is more to read.
func (w *World) say(player ecs.Entity, text string) {
	const ticksALetter = 4
	viewer := w.viewerOf(player)
	viewer.message, viewer.important, viewer.refusal = text, true, [2]string{}
	viewer.messageUntil = w.after(max(w.Tuning.Feedback.Message, c.Ticks(len(text)*ticksALetter)))
}

// mention does the same briefly, unless something important is still being read.
func (w *World) mention(player ecs.Entity, text string) {
	if viewer := w.viewerOf(player); w.Clock.Now > 0 && (!viewer.important || !w.before(viewer.messageUntil-c.TicksPerSecond)) {
		viewer.message, viewer.important, viewer.messageUntil = text, false, w.after(w.Tuning.Feedback.Message/2)
	}
}

// announce shows every player the level's message for a signal, or for 0 its opening one.
func (w *World) announce(signal c.Word) {
	for _, message := range w.Terrain.Messages {
		if message.OnSignal == signal {
			for _, player := range w.Players {
				if viewer := w.viewerOf(player); !slices.Contains(viewer.waiting, message.Text) {
					viewer.waiting = append(viewer.waiting, message.Text)
				}
			}
		}
	}
}

// showWaiting moves each player's next message onto a line that is free.
func (w *World) showWaiting() {
	for _, player := range w.Players {
		if viewer := w.viewerOf(player); len(viewer.waiting) > 0 && (!viewer.important || !w.before(viewer.messageUntil)) {
			w.say(player, viewer.waiting[0])
			viewer.waiting = viewer.waiting[1:]
		}
	}
}

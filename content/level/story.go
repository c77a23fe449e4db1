package level

import (
	"fmt"
	"slices"
	"strconv"

	c "ttyrant/components"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// mostCues bounds a level's timers, and its checkpoints.
const mostCues = 256

// layStory lists the messages, logs, timers and checkpoints.
func (b *build) layStory() {
	s := &b.source
	broadcasts := 0
	for i, m := range s.Messages {
		// A crash's text is broadcast after it, if there was too little time to read it.
		if m.Speaker != "" || m.Effect == c.Crash {
			broadcasts++
		}
		if m.Until != 0 {
			b.level.Hints = append(b.level.Hints, grid.Message(m))
		}
		if m.Text == "" && m.Effect == c.NoEffect && m.Music == 0 && !m.FullLight {
			b.problems.add(keyProblem("a message needs `text`, an `effect`, `music` or `full_light`", "messages", strconv.Itoa(i)))
		}
		if m.Effect == c.NoEffect {
			m.Seconds = 0
		}
		if m.Effect == c.Crash {
			b.level.Truces = append(b.level.Truces, grid.Truce{OnSignal: m.OnSignal, Lasts: m.Seconds})
		}
		b.level.Messages = append(b.level.Messages, grid.Message(m))
	}
	for _, i := range b.find(func(m *rules.Mark) bool { return m.Log != "" }) {
		m := b.mark(i)
		if m.Wall == 0 && m.Prop == 0 {
			b.problems.add(b.problem(i, "only a `wall` or a `prop` can have a `log`"))
		}
		x, y := b.place(i)
		b.level.Logs = append(b.level.Logs, grid.Log{X: x, Y: y, Text: m.Log})
	}
	limit := func(count, most int, what, key string) {
		if count > most {
			b.problems.add(keyProblem(fmt.Sprintf("a level may have at most %d %s", most, what), key))
		}
	}
	limit(broadcasts, c.MostBroadcasts, "broadcasts and crashes", "messages")
	limit(len(b.level.Hints), c.MostHints, "messages with `until`", "messages")
	limit(len(b.level.Logs), mostCues, "tiles with a `log`", "map")
	limit(len(s.Timers), mostCues, "timers", "timers")
	limit(len(s.Checkpoints), mostCues, "checkpoints", "checkpoints")
	b.level.Timers = append(b.level.Timers, s.Timers...)
	b.level.Checkpoints = append(b.level.Checkpoints, s.Checkpoints...)
}

// runTimers sends the signal of each timer that has been started.
func (w *walk) runTimers() {
	for _, timer := range w.level.Timers {
		if timer.OnSignal == 0 || w.signals[timer.OnSignal] {
			w.send(timer.Send)
		}
	}
}

// checkStory finds the messages, timers and checkpoints that wait for ever.
func (w *walk) checkStory() (found Problems) {
	await := func(signal c.Word, key string, i int) {
		if signal != 0 && !w.signals[signal] {
			found.add(keyProblem(fmt.Sprintf(neverSent, w.rules.Words[signal]), key, strconv.Itoa(i)))
		}
	}
	for i, message := range w.level.Messages {
		await(message.OnSignal, "messages", i)
		await(message.Until, "messages", i)
	}
	for i, timer := range w.level.Timers {
		await(timer.OnSignal, "timers", i)
	}
	for i, signal := range w.level.Checkpoints {
		await(signal, "checkpoints", i)
	}
	return found
}

// checkExits finds a secret exit that is out of reach, or the usual one where only a secret one is in reach.
func (w *walk) checkExits() (found Problems) {
	exits := w.find(func(m *rules.Mark) bool { return m.Exit })
	if !slices.ContainsFunc(exits, func(tile int) bool { return w.mark(tile).ExitTo != 0 }) {
		return nil
	}
	settled := map[c.LevelID]bool{}
	for _, tile := range exits {
		if w.reached.has[tile] {
			settled[w.mark(tile).ExitTo] = true
		}
	}
	for _, tile := range exits {
		if to := w.mark(tile).ExitTo; !settled[to] {
			settled[to] = true
			found.add(w.problem(tile, "it seems that this exit cannot be reached from the start"))
		}
	}
	return found
}

// SecretStage returns the place in a campaign, from 0, of the first level that has an exit to a secret one, or -1.
func SecretStage(r *rules.Rules, campaign *rules.Campaign, secret c.LevelID) int {
	return slices.IndexFunc(campaign.Levels, func(id c.LevelID) bool {
		return draws(r, &r.Levels[id], func(m rules.Mark) bool { return m.ExitTo == secret })
	})
}

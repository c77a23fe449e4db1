package host

import (
	"slices"

	"ttyrant/components"
	"ttyrant/game"
)

// fallTicks is how long a death plays before the level counts as over.
const fallTicks = 70

// How long a shared game shows the end of a level, that with the next one's intro, a loss, and the end of the campaign.
const (
	wonTicks     = 8 * components.TicksPerSecond
	introTicks   = 15 * components.TicksPerSecond
	lostTicks    = 4 * components.TicksPerSecond
	victoryTicks = 60 * components.TicksPerSecond
)

// pickTicks is how much longer it waits for those who have not chosen an upgrade.
const pickTicks = 20 * components.TicksPerSecond

// ending follows a level from its win or death to the screen that shows it.
type ending struct {
	ticksDead, ticksPicking, ticksOver int
	over, newBest                      bool
}

// tick runs one tick with what each seat has asked for.
func (h *Host) tick() {
	h.intents = append(h.intents[:0], make([]components.Intent, h.game.Seats())...)
	copy(h.intents, h.unseated)
	for _, seat := range h.seats {
		h.intents[seat.number] = seat.input.take()
	}
	if h.run.untouched && slices.ContainsFunc(h.intents, acts) {
		h.run.untouched = false
		h.report(h.autosave()) // the level's start went without one
	}
	checkpoints := h.game.Sim().Checkpoint().Number
	h.run.torn = true
	h.game.Step(h.intents...)
	h.run.torn = false
	h.run.autosaved = false
	if h.config.Scripted {
		return
	}
	for _, seat := range h.seats {
		seat.noteTick()
	}
	if h.game.Sim().Checkpoint().Number != checkpoints {
		h.autosaveInBackground()
	}
	h.noteProgress()
	h.countBotTick()
	h.checkRecorder()
	h.checkEnding()
}

// acts reports whether a player does more than look about.
func acts(intent components.Intent) bool {
	return intent.Forward != 0 || intent.Strafe != 0 || intent.Buttons&^assists != 0 || intent.Steer != 0
}

// RunBot lets the autopilot play for some ticks, or until the level ends. With 0 it stops.
func (h *Host) RunBot(ticks int) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.run.botTicks = ticks
	h.run.autosaved = false
	h.game.SetBot(ticks > 0)
	if ticks > 0 {
		h.run.untouched = false
	}
}

func (h *Host) countBotTick() {
	if h.run.botTicks == 0 {
		return
	}
	h.run.botTicks--
	if h.run.botTicks == 0 || h.game.Outcome() != game.Playing {
		h.run.botTicks = 0
		h.game.SetBot(false)
	}
}

// checkEnding submits the result of a win or a death, once. An arcade game goes on to its next level.
func (h *Host) checkEnding() {
	outcome := h.game.Outcome()
	if h.ending.over || outcome == game.Playing {
		return
	}
	if outcome == game.Dead {
		h.ending.ticksDead++
		if h.ending.ticksDead < fallTicks {
			return
		}
	} else {
		h.run.untouched = false
	}
	h.ending.over = true
	h.ending.newBest = h.submitBest()
	if outcome == game.Won && h.game.Mode().Arcade && !h.game.Last() {
		err := h.game.Next()
		h.report(err)
		if err == nil {
			h.beginLevel()
		}
	}
}

// moveOn takes a shared game past the end of a level, whatever any one player has open.
func (h *Host) moveOn() {
	if !h.ending.over {
		return
	}
	if h.ending.ticksPicking < pickTicks && h.game.AwaitsPick() {
		h.ending.ticksPicking++
		return
	}
	h.ending.ticksOver++
	wait, step := wonTicks, h.game.Next
	switch {
	case h.game.Outcome() == game.Dead:
		wait, step = lostTicks, h.game.Restart
	case h.game.NextIntro() != "":
		wait = introTicks
	case h.game.Last() && h.game.Campaign() == nil:
		step = h.game.RestartLevel
	case h.game.Last():
		wait, step = victoryTicks, h.startOver
	}
	if h.ending.ticksOver != wait {
		return
	}
	if err := step(); err != nil {
		h.report(err)
		h.report(h.game.RestartLevel())
	}
	h.beginLevel()
}

// startOver begins a campaign that has been won again, for the same party.
func (h *Host) startOver() error {
	options := h.game.Options()
	options.Level, options.Seed = "", options.Seed+1
	g, err := game.New(h.game.Pack(), options)
	if err != nil {
		return err
	}
	return h.begin(g, false)
}

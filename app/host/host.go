// Package host runs one game for the players who sit at it: its clock, saves, recorder and content.
//
// A player reaches the game through a [Seat]. A lone host has no goroutine: its one player runs each
// tick with [Seat.Play], and pauses by not doing so. A shared host ticks in [Host.Run], and waits for no guest.
//
// Every exported method may be called from any goroutine. One mutex guards the game, and the
// unexported methods expect it to be held.
package host

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"ttyrant/app/modindex"
	"ttyrant/app/record"
	"ttyrant/app/save"
	"ttyrant/components"
	"ttyrant/content"
	"ttyrant/game"
)

// ErrNoGame is the error of whatever needs a game while there is none.
var ErrNoGame = errors.New("no game is being played")

// Config says what a Host may use. With the zero Config it writes no file unless a command names one.
type Config struct {
	// Pack is the content, if it is loaded already. Otherwise [Host.LoadContent] loads it.
	Pack *content.Pack
	// Mods are those of the command line, which load after those of the menu.
	Mods []string
	// Check, if set, may refuse content that has loaded.
	Check func(*content.Pack) error
	// DataDir holds the saves and personal bests. Without it there are no autosaves
	// or bests, and slots last as long as the Host.
	DataDir string
	// Index finds the mods that a save or a recording needs.
	Index modindex.Index
	// Shared makes the game run on its own clock, in [Host.Run], from the start. [Host.Share] does so later.
	Shared bool
	// Visitor is set if the owner is a stranger to this machine. The content is then fixed,
	// no file can be named, and the saves are held to a quota.
	Visitor bool
	// Scripted leaves every decision to a script: no level ends by itself, and no mod is reloaded.
	Scripted bool
	// OnError, if set, hears what goes wrong, as an owner does. The game waits for it.
	OnError func(error)
	// OnChat, if set, hears each line of chat. The game waits for it.
	OnChat func(Said)
}

// Host is one game and all that belongs to it rather than to a player.
type Host struct {
	config Config
	shared atomic.Bool

	mu      sync.Mutex
	library library
	storage storage
	clock   Clock
	seats   []*Seat
	party   party
	stats   Stats
	// game is nil between games.
	game    *game.Game
	run     run
	ending  ending
	intents []components.Intent
	// unseated are the Intents, by seat, that a script gives for the seats that it is not at.
	unseated []components.Intent

	// progress is what the owner has seen since the Host began.
	progress save.Progress

	recording recording
}

// run is what a Host keeps about the present game.
type run struct {
	// practice is a game that has no slots, autosaves or bests.
	practice bool
	// opened is set once guests could join it, and torn during a tick, so that it stays set after a panic in one.
	opened, torn bool
	// untouched is set until a player does something in a new run, which until then has no autosave.
	untouched bool
	// autosaved is set while nothing has changed since the last autosave.
	autosaved bool
	// botTicks is how long the autopilot still plays, after the command `bot`.
	botTicks int
	// bestScore is the score to beat, as it was when the game began.
	bestScore int32
}

// New returns a Host that has no game yet.
func New(config Config) *Host {
	h := &Host{config: config, library: newLibrary(config), storage: newStorage(config)}
	h.recording.automatic = record.NewAutomatic(h.recordings())
	h.party.left = sync.NewCond(&h.mu)
	h.shared.Store(config.Shared)
	return h
}

// Shared reports whether the game runs on its own clock, so that no player can stop it for the others.
func (h *Host) Shared() bool { return h.shared.Load() }

// Begin makes a new game the Host's. A practice game has no slots, autosaves or bests.
func (h *Host) Begin(g *game.Game, practice bool) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.begin(g, practice)
}

func (h *Host) begin(g *game.Game, practice bool) error {
	if h.Shared() {
		if err := h.seatAll(g); err != nil {
			return err
		}
	}
	h.enter(g, run{practice: practice, untouched: true, opened: h.Shared()})
	h.beginLevel()
	return nil
}

// enter replaces the game with a new or loaded one.
func (h *Host) enter(g *game.Game, r run) {
	h.game, h.run, h.ending = g, r, ending{}
	h.clock.Stop()
	h.report(h.library.use(g.Pack()))
	if g.Mode().Arcade {
		best, err := h.storage.bestScore(g)
		h.report(err)
		h.run.bestScore = best
	}
	h.startRecording()
	for _, seat := range h.seats {
		seat.news.NewGame = true
		seat.wake()
	}
}

// beginLevel follows a new game, the next level and a restart.
func (h *Host) beginLevel() {
	h.ending = ending{}
	h.run.autosaved = false
	h.clock.Stop()
	h.report(h.autosave())
	for _, seat := range h.seats {
		seat.news.NewLevel = true
		seat.wake()
	}
}

// End drops a lone player's game, unsaved, and goes back to the content for new games. A shared game goes on.
func (h *Host) End() {
	h.mu.Lock()
	defer h.mu.Unlock()
	if !h.Shared() {
		h.game, h.run = nil, run{}
		h.startRecording()
		h.report(h.library.use(h.library.pack))
	}
}

// Run ticks a shared game on time, and reloads its mods, until the context ends.
func (h *Host) Run(ctx context.Context) {
	timer := time.NewTimer(0)
	defer timer.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case reload := <-h.Reloads():
			h.Reload(reload)
		case <-timer.C:
			timer.Reset(time.Until(h.Advance(time.Now())))
		}
	}
}

// Advance runs the ticks of a shared game that are due, and returns when the next one is.
func (h *Host) Advance(now time.Time) time.Time {
	const emptyWait = 3 * TickTime
	h.mu.Lock()
	defer h.mu.Unlock()
	h.party.now = now
	if h.game == nil || h.waits() {
		h.clock.Stop()
		return now.Add(emptyWait)
	}
	for range h.due(now, 100) {
		h.tick()
		h.moveOn()
	}
	h.rename()
	h.game.RecallPilots(func(number int) bool { return h.keeps(h.seats, number) })
	if h.clock.Deadline().IsZero() { // a new level has stopped it
		return now
	}
	return h.clock.Deadline()
}

// Waits reports whether a shared game stands still: it is empty, or its owner is alone and away. A level's end goes on by itself.
func (h *Host) Waits() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.waits()
}

func (h *Host) waits() bool {
	if len(h.seats) != 1 {
		return len(h.seats) == 0
	}
	only := h.seats[0]
	return only.owner && only.away && !h.ending.over
}

func (h *Host) due(now time.Time, speed int) int {
	ticks := h.clock.Due(now, speed)
	h.stats.Ticks += ticks
	h.stats.Late += max(ticks-1, 0)
	return ticks
}

// Stats counts the ticks that the clock has run. One is late if the next was due before it ran.
type Stats struct{ Ticks, Late int }

// Stats returns the counts so far.
func (h *Host) Stats() Stats {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.stats
}

// Close writes the autosave and finishes the recording.
func (h *Host) Close() error {
	h.mu.Lock()
	defer h.mu.Unlock()
	err := h.release()
	h.storage.flush()
	if h.run.autosaved {
		return err
	}
	return errors.Join(err, h.noteAutosave(<-h.startAutosave()))
}

// Abandon is Close after a panic, when the recording is still worth having but the world is not.
func (h *Host) Abandon() error {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.release()
}

func (h *Host) release() error {
	h.library.stopWatching()
	return h.recording.close()
}

// report passes an error, if there is one, to the owner.
func (h *Host) report(err error) {
	if err != nil {
		h.tellOwner(Report{Err: err})
	}
}

func (h *Host) tellOwner(report Report) {
	if h.config.OnError != nil && report.Err != nil {
		h.config.OnError(report.Err)
	}
	for _, seat := range h.seats {
		if seat.owner {
			seat.reports = append(seat.reports, report)
			seat.wake()
		}
	}
}

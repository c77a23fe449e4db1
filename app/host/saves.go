package host

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"ttyrant/app/save"
	"ttyrant/content"
	"ttyrant/game"
)

var errNoSlots = errors.New("the firing range has no save slots; name a file")

// isDemo reports whether the autopilot plays for good, as with --bot, and not for the ticks that `bot` gave it.
func (h *Host) isDemo() bool {
	return h.game != nil && h.game.Options().Bot && h.run.botTicks == 0
}

// keepsProgress reports whether the game is one that gets autosaves and bests.
func (h *Host) keepsProgress() bool {
	return h.game != nil && h.storage.onDisk() && !h.run.practice && !h.isDemo()
}

func (h *Host) wantsAutosave() bool {
	if !h.keepsProgress() || h.run.untouched || h.run.torn || (h.Shared() || h.run.opened) && h.game.Options().Mode == game.Deathmatch {
		return false
	}
	outcome := h.game.Outcome()
	return outcome == game.Playing || outcome == game.Won && !h.game.Last()
}

// Autosave writes the run's autosave, if it is to have one.
func (h *Host) Autosave() error {
	start := func() <-chan error {
		h.mu.Lock()
		defer h.mu.Unlock()
		return h.startAutosave()
	}
	err := <-start()
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.noteAutosave(err)
}

// autosave waits for the disk in a lone game. A shared one goes on, and a failure is reported later.
func (h *Host) autosave() error {
	if !h.Shared() {
		return h.noteAutosave(<-h.startAutosave())
	}
	h.autosaveInBackground()
	return nil
}

func (h *Host) autosaveInBackground() {
	result := h.startAutosave()
	h.run.autosaved = false // not yet, so leaving now waits for one
	go func() {
		err := <-result
		h.mu.Lock()
		defer h.mu.Unlock()
		h.report(h.noteAutosave(err))
	}()
}

func (h *Host) startAutosave() <-chan error {
	if !h.wantsAutosave() {
		nothing := make(chan error)
		close(nothing)
		return nothing
	}
	if h.game.Mode().Arcade {
		h.submitBest() // a score counts even if the run is never taken up again
	}
	state := h.game.Snapshot()
	h.run.autosaved = !h.Shared()
	return h.storage.start(func() error { return h.storage.writeAutosave(state) })
}

func (h *Host) noteAutosave(err error) error {
	h.storage.autosaveFailed = err != nil
	if err != nil {
		h.run.autosaved = false
		return fmt.Errorf("autosave failed: %w", err)
	}
	return nil
}

// AutosaveOutlook reports whether leaving now would write an autosave, and whether that is likely to work.
func (h *Host) AutosaveOutlook() (wanted, possible bool) {
	h.mu.Lock()
	if !h.wantsAutosave() {
		h.mu.Unlock()
		return false, false
	}
	runID, stage, failed := h.game.RunID(), h.game.Stage(), h.storage.autosaveFailed
	h.mu.Unlock()
	return true, !failed && save.CheckWritable(h.storage.autosavePath(runID, stage)) == nil
}

// submitBest reports whether the result so far is a personal best.
func (h *Host) submitBest() bool {
	if !h.keepsProgress() || h.game.Cheated() || h.game.Shared() {
		return false
	}
	bests, err := save.LoadBests(h.storage.dir)
	if err != nil {
		h.report(err)
		return false
	}
	improved, err := bests.Submit(h.game)
	h.report(err)
	return improved
}

// Save saves the game to a slot or a file, or without one to the quick slot.
func (h *Host) Save(name ...string) error {
	result, err := h.startSave(name)
	if err != nil {
		return err
	}
	if err := <-result; err != nil {
		return fmt.Errorf("not saved: %w", err)
	}
	return nil
}

func (h *Host) startSave(name []string) (<-chan error, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	path, slot, err := h.storage.locate(name)
	switch {
	case err != nil:
		return nil, err
	case h.game == nil:
		return nil, ErrNoGame
	case slot && h.run.practice:
		return nil, errNoSlots
	case h.game.Outcome() == game.Dead && !h.config.Scripted:
		return nil, errors.New("the dead cannot save")
	}
	state, mods := h.game.Snapshot(), h.game.Pack().Mods
	return h.storage.start(func() error {
		if !slot {
			h.config.Index.Remember(mods)
		}
		return h.storage.write(path, slot, state)
	}), nil
}

// Loaded is what a player should know of a load that worked.
type Loaded struct {
	// EditedMod names the first mod that is not as it was when saved, since another may have taken its name.
	EditedMod string
	// NotKept is why the run that the load ended could not be autosaved.
	NotKept error
}

// Load replaces the game with the one in a slot or a file. On an error the game goes on untouched.
func (h *Host) Load(name ...string) (Loaded, error) {
	path, slot, err := h.storage.locate(name)
	if err != nil {
		return Loaded{}, err
	}
	return h.load(path, slot)
}

// LoadEntry is Load for a save that [Host.Saves] has listed.
func (h *Host) LoadEntry(entry save.Entry) (Loaded, error) { return h.load(entry.Path, false) }

func (h *Host) load(path string, slot bool) (Loaded, error) {
	state, err := h.read(path, slot)
	if err != nil {
		return Loaded{}, err
	}
	g, err := h.resume(state)
	if err != nil {
		return Loaded{}, fmt.Errorf("cannot load %s: %w", filepath.Base(path), err)
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.Shared() || g.Shared() && !h.config.Scripted {
		if err := h.seatAll(g); err != nil {
			return Loaded{}, err
		}
	}
	// A save made under the autopilot is the player's to play, unless this is a demo too.
	g.SetBot(h.isDemo() && (g.Options().Bot || h.config.Scripted))
	if h.game != nil {
		g.SetAutopilot(h.game.Options().Autopilot)
	}
	loaded := Loaded{EditedMod: firstEdited(state.Mods, g.Pack().Mods)}
	// A different run keeps its place. The same run is being turned back on purpose.
	if h.game != nil && h.game.RunID() != g.RunID() {
		loaded.NotKept = h.autosave()
	}
	for _, seat := range h.seats {
		if seat.number >= g.Seats() { // a script may have moved
			seat.number = 0
		}
	}
	h.enter(g, run{})
	return loaded, nil
}

func (h *Host) read(path string, slot bool) (state *game.State, err error) {
	h.mu.Lock()
	if slot && h.run.practice {
		h.mu.Unlock()
		return nil, errNoSlots
	}
	result := h.storage.start(func() (err error) {
		state, err = h.storage.read(path, slot)
		return err
	})
	h.mu.Unlock()
	err = <-result
	return state, err
}

func (h *Host) resume(state *game.State) (*game.Game, error) {
	pack, err := h.packForSave(state)
	if err != nil {
		return nil, err
	}
	return game.Resume(pack, state)
}

func (h *Host) packForSave(state *game.State) (*content.Pack, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if state.Run.Options.Daily != "" {
		return h.library.base()
	}
	return h.library.packFor(state.Mods, h.givenMods()...)
}

func firstEdited(saved, loaded []content.Mod) string {
	for _, mod := range saved {
		unchanged := slices.ContainsFunc(loaded, func(now content.Mod) bool { return now.Digest == mod.Digest })
		namesake := slices.IndexFunc(loaded, func(now content.Mod) bool { return now.Named(mod.Name) })
		if !mod.Embedded() && mod.Digest != "" && !unchanged && namesake >= 0 {
			return loaded[namesake].Name
		}
	}
	return ""
}

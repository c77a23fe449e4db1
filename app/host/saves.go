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
	if !h.keepsProgress() || h.run.untouched {
		return false
	}
	outcome := h.game.Outcome()
	return outcome == game.Playing || outcome == game.Won && !h.game.Last()
}

// Autosave writes the run's autosave, if it is to have one.
func (h *Host) Autosave() error {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.autosave()
}

func (h *Host) autosave() error {
	if !h.wantsAutosave() {
		return nil
	}
	if h.game.Mode().Arcade {
		h.submitBest() // a score counts even if the run is never taken up again
	}
	err := save.WriteSlot(h.storage.autosavePath(h.game), h.game.Snapshot())
	h.storage.autosaveFailed = err != nil
	h.run.autosaved = err == nil
	if err != nil {
		return fmt.Errorf("autosave failed: %w", err)
	}
	return nil
}

// AutosaveOutlook reports whether leaving now would write an autosave, and whether that is likely to work.
func (h *Host) AutosaveOutlook() (wanted, possible bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if !h.wantsAutosave() {
		return false, false
	}
	return true, !h.storage.autosaveFailed && save.CheckWritable(h.storage.autosavePath(h.game)) == nil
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
	h.mu.Lock()
	defer h.mu.Unlock()
	path, slot := h.storage.saves.Path(name)
	switch {
	case h.game == nil:
		return ErrNoGame
	case slot && h.run.practice:
		return errNoSlots
	case h.game.Outcome() == game.Dead && !h.config.Scripted:
		return errors.New("the dead cannot save")
	}
	if !slot {
		h.config.Index.Remember(h.game.Pack().Mods)
	}
	if err := h.storage.write(path, slot, h.game.Snapshot()); err != nil {
		return fmt.Errorf("not saved: %w", err)
	}
	return nil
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
	h.mu.Lock()
	defer h.mu.Unlock()
	path, slot := h.storage.saves.Path(name)
	if slot && h.run.practice {
		return Loaded{}, errNoSlots
	}
	state, err := h.storage.read(path, slot)
	if err != nil {
		return Loaded{}, err
	}
	g, err := h.resume(state)
	if err != nil {
		return Loaded{}, fmt.Errorf("cannot load %s: %w", filepath.Base(path), err)
	}
	// A save made under the autopilot is the player's to play, unless this is a demo too.
	g.SetBot(h.isDemo() && (g.Options().Bot || h.config.Scripted))
	loaded := Loaded{EditedMod: firstEdited(state.Mods, g.Pack().Mods)}
	// A different run keeps its place. The same run is being turned back on purpose.
	if h.game != nil && h.game.RunID() != g.RunID() {
		loaded.NotKept = h.autosave()
	}
	h.enter(g, run{})
	return loaded, nil
}

func (h *Host) resume(state *game.State) (*game.Game, error) {
	pack, err := h.library.packFor(state.Mods, h.givenMods()...)
	if err != nil {
		return nil, err
	}
	g, err := game.Resume(pack, state)
	if err != nil {
		return nil, err
	}
	return g, h.checkSeats(g)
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

package app

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"ttyrant/app/record"
	"ttyrant/app/save"
	"ttyrant/content"
	"ttyrant/frontend/ui"
	"ttyrant/game"
)

const menuSlots = 6

// keepsProgress reports whether the game on the screen is one that a player is making progress in.
func (a *App) keepsProgress() bool {
	return a.stage == playing && a.trial == nil && !a.isDemo()
}

// isDemo reports whether the autopilot plays for good, as with --bot, and not for the ticks that `bot` gave it.
func (a *App) isDemo() bool {
	return a.stage == playing && a.game.Options().Bot && a.play.botLeft == 0
}

func (a *App) autosaves() bool {
	if !a.keepsProgress() || a.saved || a.play.untouched {
		return false
	}
	outcome := a.game.Outcome()
	return outcome == game.Playing || outcome == game.Won && !a.game.Last()
}

func (a *App) autosave() error {
	if !a.autosaves() {
		return nil
	}
	if a.inLanes() {
		a.submitBest() // a score counts even if the run is never taken up again
	}
	err := save.Write(a.autosavePath(), a.game.Snapshot())
	a.play.autosaveFailed = err != nil
	if err != nil {
		return fmt.Errorf("autosave failed: %w", err)
	}
	return nil
}

// canAutosave reports whether the next autosave can be expected to work.
func (a *App) canAutosave() bool {
	return !a.play.autosaveFailed && save.CheckWritable(a.autosavePath()) == nil
}

// autosavePath spares an autosave from a later level, so that loading an old
// save, perhaps by a slip onto the quick load key, loses no progress.
func (a *App) autosavePath() string {
	path := a.saves.Auto(a.game.RunID())
	if kept, err := save.Summarize(path); err == nil && kept.Stage > a.game.Stage() {
		return a.saves.Auto(a.game.RunID() + "-earlier")
	}
	return path
}

func (a *App) saveFile(path string) error {
	if a.stage != playing {
		return errNoGame
	}
	if a.game.Outcome() == game.Dead {
		return errors.New("the dead cannot save")
	}
	if err := save.Write(path, a.game.Snapshot()); err != nil {
		return fmt.Errorf("not saved: %w", err)
	}
	a.report(nil, "Saved")
	return nil
}

// load replaces the game with a saved one. On an error the running game goes on untouched.
func (a *App) load(path string) error {
	if a.stage == watching {
		return errors.New("a replay cannot load a game")
	}
	state, err := record.ReadState(path)
	if err != nil {
		return err
	}
	pack, err := a.packFor(state.Mods)
	if err != nil {
		return fmt.Errorf("cannot load %s: %w", filepath.Base(path), err)
	}
	g, err := game.Resume(pack, state)
	if err != nil {
		return err
	}
	// A save made under the autopilot is the player's to play.
	g.SetBot(g.Options().Bot && a.isDemo())
	// Another run keeps its place. This one is being turned back on purpose.
	var notKept error
	if a.stage == playing && a.game.RunID() != g.RunID() {
		notKept = a.autosave()
	}
	a.trial = nil
	a.enter(g)
	a.report(notKept, "Loaded"+editedSince(state.Mods, pack.Mods))
	return nil
}

// editedSince names the first mod that is not as it was when saved, since another may have taken its name.
func editedSince(saved, loaded []content.Mod) string {
	for i, mod := range loaded {
		if !mod.Embedded() && saved[i].Digest != "" && saved[i].Digest != mod.Digest {
			return fmt.Sprintf(", with the mod %s as it is now", mod.Name)
		}
	}
	return ""
}

func (a *App) loadFile(path string) { a.fail(a.load(path)) }

func (a *App) describeSave(e save.Entry) string {
	if e.Err != nil {
		return e.Err.Error()
	}
	parts := []string{e.Level, e.Difficulty, fmt.Sprintf("♥ %d", e.Health), e.Time.Local().Format("2 Jan 15:04")}
	return strings.Join(parts, " · ")
}

func (a *App) saveItem(e save.Entry, choose func()) ui.Item {
	item := ui.Item{Label: "Slot " + e.Slot, Value: e.Level, Help: a.describeSave(e), Choose: choose}
	switch {
	case e.Auto:
		item.Label = "Autosave"
	case e.Slot == save.QuickSlot:
		item.Label = "Quick save"
	}
	if e.Err != nil {
		item.Value, item.Faint = "damaged", true
	} else {
		item.Value += "  " + e.Time.Local().Format("_2 Jan 15:04")
	}
	return item
}

func (a *App) openLoad() {
	p := page{Title: "Load", Width: 64}
	for _, entry := range a.saves.List() {
		p.Items = append(p.Items, a.saveItem(entry, func() { a.loadFile(entry.Path) }))
	}
	if len(p.Items) == 0 {
		p.Text = "Nothing is saved yet."
	}
	p.Items = append(p.Items, a.backItem())
	a.open(func() page { return p })
}

func (a *App) openSave() {
	p := page{Title: "Save", Width: 64}
	for n := 1; n <= menuSlots; n++ {
		slot := strconv.Itoa(n)
		write := func() {
			err := a.saveFile(a.saves.Slot(slot))
			if a.fail(err); err == nil {
				a.closeAll()
			}
		}
		item := ui.Item{Label: "Slot " + slot, Value: "empty", Faint: true, Help: "Save here.", Choose: write}
		if entries := a.saves.List(slot); len(entries) > 0 {
			item = a.saveItem(entries[0], func() {
				a.ask("Slot "+slot, "Replace this save?\n"+a.describeSave(entries[0]), "Keep it", "Replace it", write)
			})
		}
		p.Items = append(p.Items, item)
	}
	p.Items = append(p.Items, a.backItem())
	a.open(func() page { return p })
}

// submitBest reports whether the level that has just ended is a personal best.
func (a *App) submitBest() bool {
	if !a.keepsProgress() || a.game.Cheated() {
		return false
	}
	bests, err := save.LoadBests(a.config.DataDir)
	if err != nil {
		a.fail(err)
		return false
	}
	improved, err := bests.Submit(a.game)
	a.fail(err)
	return improved
}

func (a *App) openBests() {
	bests, err := save.LoadBests(a.config.DataDir)
	if err != nil {
		a.fail(err)
		return
	}
	p := page{Title: "Personal bests", Width: 60, Items: []ui.Item{a.backItem()}}
	for i, best := range bests.All() {
		fact := ui.Fact{Label: bestLabel(best, bests.All()[i+1:]), Value: clockTime(best.Time) + "  rank " + best.Rank}
		switch {
		case best.Score > 0:
			fact.Value = fmt.Sprint(best.Score, " points")
		case best.Wave > 0:
			fact.Value = fmt.Sprint("wave ", best.Wave)
		case best.Stage > 0:
			fact.Value = fmt.Sprint("level ", best.Stage)
		}
		p.Facts = append(p.Facts, fact)
	}
	if len(p.Facts) == 0 {
		p.Text = "Finish a level without cheats to set one."
	}
	a.open(func() page { return p })
}

// bestLabel tells a record from those of the same level that were set under other data.
func bestLabel(best save.Best, later []save.Best) string {
	label := best.Level + ", " + best.Difficulty
	if best.Mods != "" {
		label += " (" + best.Mods + ")"
	}
	superseded := slices.ContainsFunc(later, func(other save.Best) bool {
		return other.ID == best.ID && other.Difficulty == best.Difficulty && other.Mods == best.Mods
	})
	if superseded {
		label += ", older data"
	}
	return label
}

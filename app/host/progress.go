package host

import (
	"slices"

	"ttyrant/app/save"
	"ttyrant/components"
)

// lookEvery is how often the owner's surroundings are searched for monsters that are new to them.
const lookEvery = components.TicksPerSecond / 2

// noteProgress keeps the level that the owner is in, and the monsters that they meet. A cheated run reaches and meets nothing.
func (h *Host) noteProgress() {
	if h.run.practice || h.run.untouched || h.game.Cheated() {
		return
	}
	g, monsters := h.game, h.game.Pack().Rules.Monsters
	var news save.Progress
	if !slices.Contains(h.progress.Levels, g.Level().ID) {
		news.Levels = []string{g.Level().ID}
	}
	if g.Sim().Clock().Tick%lookEvery == 0 {
		known := func(id components.MonsterID) bool { return slices.Contains(h.progress.Monsters, monsters[id].ID) }
		for _, id := range g.Sightings(0, known) {
			news.Monsters = append(news.Monsters, monsters[id].ID)
		}
	}
	if len(news.Levels)+len(news.Monsters) == 0 {
		return
	}
	h.progress = h.progress.With(news)
	// A folder that takes no autosave has been complained of already.
	if h.storage.onDisk() && !h.storage.autosaveFailed {
		h.writeProgress(h.progress)
	}
}

// writeProgress does not wait for the disk.
func (h *Host) writeProgress(progress save.Progress) {
	result := h.storage.start(func() error { return save.AddProgress(h.storage.dir, progress) })
	go func() {
		err := <-result
		h.mu.Lock()
		defer h.mu.Unlock()
		h.report(err)
	}()
}

// Progress returns what the owner has seen. If their file cannot be read, that is only what they have seen since the Host began.
func (h *Host) Progress() (save.Progress, error) {
	h.mu.Lock()
	recent := h.progress
	h.mu.Unlock()
	if !h.storage.onDisk() {
		return recent, nil
	}
	kept, err := save.LoadProgress(h.storage.dir)
	if err != nil {
		return recent, err
	}
	return recent.With(kept), nil
}

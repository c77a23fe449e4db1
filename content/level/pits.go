package level

import (
	"math"
	"slices"
)

// mostTrials bounds the walks that look for pits. On a map with more one-way places, the rest are taken on trust.
const mostTrials = 64

// checkPits finds the places that a player can get to but not win from. A finished walk has been
// everywhere at once, so each place that it entered one way gets a walk of its own.
func (w *walk) checkPits() (found Problems) {
	if w.pitless || w.terrain.Flat() && len(w.level.Arrivals) == 0 || !w.won() && !w.source.NoExit {
		return nil
	}
	const lastRound = math.MaxInt
	told := make([]bool, len(w.cells))
	try := func(tile int, trial *walk, message string) {
		if told[tile] || w.escapes(trial) {
			return
		}
		found.add(w.problem(tile, "%s", message))
		for _, inside := range trial.order {
			told[inside] = true
		}
	}
	landings := w.landings()
	// A walk that has done everything can do nothing new, so one serves for all the landings.
	var finished *walk
	for _, tile := range landings[:min(len(landings), mostTrials)] {
		if finished == nil {
			finished = w.from(tile, lastRound)
		}
		finished.standOn(tile)
		try(tile, finished, "this is a pit with no way out: a player who gets here cannot win")
		try(tile, w.from(tile, w.roundOf[tile]), "it seems that a player can get here too soon, with no way back for what is needed to win")
	}
	for _, tile := range w.lastingMovers() {
		trial := w.from(tile, lastRound)
		trial.spent = tileAt(w.level, tile).Mover
		try(tile, trial, "once this floor has moved it is a pit with no way out: a player who is on it cannot win")
	}
	return found
}

// escapes walks a trial, and reports whether a player who starts so is not stuck alive. With no way to win, most of the level will do.
func (w *walk) escapes(trial *walk) bool {
	for trial.moved && !trial.won() {
		trial.step()
	}
	safe := slices.ContainsFunc(trial.order, w.harmless)
	return !safe || trial.won() || !w.won() && 2*len(trial.order) >= len(w.order)
}

// harmless reports whether a tile neither burns nor crushes.
func (w *walk) harmless(index int) bool {
	tile := tileAt(w.level, index)
	crushes := tile.Mover != 0 && w.level.Movers[tile.Mover-1].Crush > 0
	return tile.Hazard == 0 && !crushes
}

// from returns a walk that has done what this one did in its first rounds, and then stands on one tile.
func (w *walk) from(tile, rounds int) *walk {
	trial := newWalk(w.build, w.difficulty, w.kit, w.outlook)
	for trial.moved && trial.round < rounds {
		trial.step()
	}
	trial.standOn(tile)
	return trial
}

// landings returns the first tile of each patch that the walk entered only by a drop, a pad or a teleporter.
func (w *walk) landings() (firsts []int) {
	taken := make([]bool, len(w.cells))
	twoWay := func(from, to int) bool { return w.reached.has[to] && w.crosses(from, to) && w.crosses(to, from) }
	for _, first := range w.order {
		if taken[first] {
			continue
		}
		joined := first == w.start
		taken[first] = true
		for patch := []int{first}; len(patch) > 0; patch = patch[1:] {
			for _, step := range w.steps() {
				switch next := patch[0] + step; {
				case !twoWay(patch[0], next):
				case w.roundOf[next] < w.roundOf[first]:
					joined = true
				case w.roundOf[next] == w.roundOf[first] && !taken[next]:
					taken[next] = true
					patch = append(patch, next)
				}
			}
		}
		if !joined {
			firsts = append(firsts, first)
		}
	}
	return firsts
}

// lastingMovers returns a reached tile of each mover that stays where it has gone.
func (w *walk) lastingMovers() (tiles []int) {
	seen := map[uint16]bool{0: true}
	for _, tile := range w.order {
		if number := tileAt(w.level, tile).Mover; !seen[number] && w.level.Movers[number-1].Stay && len(tiles) < mostTrials {
			seen[number] = true
			tiles = append(tiles, tile)
		}
	}
	return tiles
}

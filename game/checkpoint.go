package game

import (
	"slices"

	"ttyrant/ecs"
	"ttyrant/systems"
)

// checkpoint is the world as it stood at the last checkpoint. It never changes, so snapshots share it.
type checkpoint struct {
	World *ecs.Snapshot
	// Seats says who had each seat then.
	Seats []Seat `json:",omitempty"`
}

// HasCheckpoint reports whether [Game.Restart] would go back to a checkpoint.
func (g *Game) HasCheckpoint() bool { return g.checkpoint != nil && g.Outcome() != Won }

// Restart goes back to the last checkpoint, where the level's time, deaths and damage go on counting.
// With none, or after a win, it is [Game.RestartLevel].
func (g *Game) Restart() error {
	if !g.HasCheckpoint() {
		return g.RestartLevel()
	}
	sim, _, err := systems.Restore(g.pack.Systems, g.run.setup(g.pack.Rules, g.Level()), g.checkpoint.World, untranslated)
	if err != nil {
		return err
	}
	g.seatLatecomers(sim)
	sim.Console().GoOnFrom(g.sim)
	g.adopt(sim)
	return nil
}

// seatLatecomers brings a checkpoint's world in line with who has come and gone since.
func (g *Game) seatLatecomers(sim *systems.Sim) {
	for number, now := range g.run.Seats {
		isNew := number >= sim.Seats()
		wasAbsent := number < len(g.checkpoint.Seats) && g.checkpoint.Seats[number].Absent
		if isNew || wasAbsent && !now.Absent {
			present := slices.Clone(g.run.Seats)
			present[number].Absent = false
			returning := wasAbsent && now.Key != "" && now.Key == g.checkpoint.Seats[number].Key
			g.reseatIn(sim, present, number, returning)
		}
		if now.Absent {
			sim.Console().Reseat(g.run.Seats, number, false)
		}
	}
}

// RestartLevel begins the level again, with what the player carried into it.
func (g *Game) RestartLevel() (err error) {
	run, level := g.run, g.Level()
	if !g.compiled {
		level, err = run.compile(g.pack)
		if err != nil {
			return err
		}
	}
	run.Totals.addCost(g.sim)
	sim := g.start(run, level)
	sim.Console().Rally()
	g.play(run, sim)
	return nil
}

// restoreCheckpoint numbers a saved checkpoint as the content is now. One that needs what the content has lost is dropped.
func (g *Game) restoreCheckpoint(saved *checkpoint, names *translation) error {
	if saved == nil {
		return nil
	}
	if saved.World == nil {
		return ecs.ErrDamaged
	}
	known := len(names.missing)
	sim, dropped, err := systems.Restore(g.pack.Systems, g.run.setup(g.pack.Rules, g.Level()), saved.World, names.translate)
	lacking := len(dropped) > 0 || len(names.missing) > known
	names.missing = names.missing[:known]
	switch {
	case lacking:
		return nil
	case err != nil:
		return err
	case sim.Seats() > g.Seats():
		return ecs.ErrDamaged
	}
	g.checkpoint = &checkpoint{World: sim.World().Snapshot(), Seats: saved.Seats}
	return nil
}

package systems

import (
	"ttyrant/ecs"
	"ttyrant/world/grid"
)

// These fill the World's look-up fields from entities, whether new or loaded.

func (w *World) adoptLevel(e ecs.Entity) { w.Clock, w.Wave = w.LevelClock.Of(e), w.LevelWave.Of(e) }

func (w *World) adoptPlayer(e ecs.Entity) {
	w.Players = append(w.Players, e)
	w.trails = append(w.trails, grid.NewField(w.Terrain, grid.Barred|grid.Cluttered, longestPath))
	w.viewers = append(w.viewers, viewer{seen: make([]bool, len(w.Terrain.Cells))})
}

func (w *World) adoptDoor(e ecs.Entity) {
	door := w.Door.Of(e)
	plan := &w.Terrain.Doors[door.Index]
	w.Doors = append(w.Doors, e)
	w.fixtures[w.Terrain.Index(plan.X, plan.Y)] = e
	w.markDoor(door)
}

func (w *World) adoptSwitch(e ecs.Entity) {
	plan := &w.Terrain.Switches[w.Switch.Of(e).Index]
	w.Switches = append(w.Switches, e)
	w.fixtures[w.Terrain.Index(plan.X, plan.Y)] = e
}

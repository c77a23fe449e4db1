package main

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/game"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
)

const (
	viewRange    = 16
	halfView     = fixed.HalfTurn / 9 * 2
	newViewTiles = 12
)

// lull is a time in which nothing happens, and where the first player was as it began and ended.
type lull struct {
	length   c.Ticks
	from, to fixed.Vec
}

// watch finds the longest lull of a run, and notes when the run last got anywhere.
type watch struct {
	game  *game.Game
	world *world
	seen  []bool
	// newlySeen counts the tiles first seen in each of the last looks, which make up a second.
	newlySeen [4]int
	kills     int32

	progressAt, eventAt c.Ticks
	eventPlace          fixed.Vec
	longest             lull
}

// world is what a watch reads of a level.
type world struct {
	monsters ecs.Filter[c.Brain]
	brain    ecs.Read[c.Brain]
	facing   ecs.Read[c.Facing]
	player   ecs.Read[c.Player]
	position ecs.Read[c.Position]
	terrain  *grid.Terrain
	heights  *shared.Heights
	players  *shared.Players
}

func newWatch(g *game.Game) *watch {
	return &watch{game: g, seen: make([]bool, len(g.Level().Cells))}
}

// resume begins a try.
func (w *watch) resume(now c.Ticks) {
	w.world = game.Bind[world](w.game)
	w.progressAt, w.eventAt, w.eventPlace = now, now, w.place()
}

func (w *watch) place() fixed.Vec { return w.world.position.Of(w.game.Sim().Player(0)).Vec }

// observe follows each tick.
func (w *watch) observe(now c.Ticks) {
	if length := now - w.eventAt; length > w.longest.length {
		w.longest = lull{length, w.eventPlace, w.place()}
	}
	discovered := w.hasNewView(now) || w.hasFind()
	if kills := w.game.Sim().Tally(0).Kills; discovered || kills != w.kills {
		w.progressAt, w.kills = now, kills
	}
	if discovered || w.hasFight() {
		w.eventAt, w.eventPlace = now, w.place()
	}
}

func (w *watch) hasFind() bool {
	for _, notice := range game.Events[event.Notice](w.game) {
		if notice.Kind == event.SecretFound || notice.Kind == event.SwitchThrown {
			return true
		}
	}
	return len(game.Events[event.Pickup](w.game)) > 0
}

func (w *watch) hasFight() bool {
	for _, wound := range game.Events[event.Wound](w.game) {
		if wound.Kind.Player != 0 || wound.Kind.Monster != 0 && w.world.player.Of(wound.Owner) != nil {
			return true
		}
	}
	for _, fire := range game.Events[event.Fire](w.game) {
		if w.world.player.Of(fire.Owner) != nil && w.world.seesMonster(fire.Owner) {
			return true
		}
		if brain := w.world.brain.Of(fire.Owner); brain != nil && w.world.player.Of(brain.Target) != nil {
			return true
		}
	}
	return false
}

func (w *watch) hasNewView(now c.Ticks) bool {
	const lookEvery = c.TicksPerSecond / c.Ticks(len(w.newlySeen))
	if now%lookEvery != 0 {
		return false
	}
	latest := &w.newlySeen[int(now/lookEvery)%len(w.newlySeen)]
	*latest = 0
	for player := range w.world.players.Living {
		*latest += w.world.reveal(player, w.seen)
	}
	total := 0
	for _, tiles := range w.newlySeen {
		total += tiles
	}
	return *latest > 0 && total >= newViewTiles
}

// reveal marks the floor that a player sees, and returns how many tiles of it are new.
func (w *world) reveal(player ecs.Entity, seen []bool) (added int) {
	eyeX, eyeY := w.position.Of(player).Tile()
	for y := max(eyeY-viewRange, 0); y <= min(eyeY+viewRange, w.terrain.Height-1); y++ {
		for x := max(eyeX-viewRange, 0); x <= min(eyeX+viewRange, w.terrain.Width-1); x++ {
			tile := w.terrain.Index(x, y)
			if !seen[tile] && !w.terrain.Is(x, y, grid.Solid) && w.sees(player, w.terrain.Above(fixed.Centre(x, y), grid.StepHeight)) {
				seen[tile] = true
				added++
			}
		}
	}
	return added
}

func (w *world) seesMonster(player ecs.Entity) (seen bool) {
	for q := w.monsters.Query(); q.Next(); {
		seen = seen || w.sees(player, w.heights.Eye(q.Entity()))
	}
	return seen
}

func (w *world) sees(player ecs.Entity, point grid.Point) bool {
	eye := w.heights.Eye(player)
	return point.Within(eye.Vec, viewRange*fixed.One) &&
		point.Sub(eye.Vec).Angle().Off(w.facing.Of(player).Angle) <= halfView && w.terrain.Sees(eye, point)
}

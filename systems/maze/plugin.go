package maze

import (
	"ttyrant/ecs"
	"ttyrant/systems/plugin"
)

// Plugin is the maze's stages, each group after the stage of the shooter that it names.
var Plugin = plugin.Plugin{
	plugin.Only[begin]("maze_begin", plugin.AtStart).After("populate"),

	// Bodies in lanes choose their turns, move, and run into each other.
	plugin.Tick[pursuit]("pursue").After("doors"),
	plugin.Tick[scattering]("scatter"),
	plugin.Tick[penning]("pen"),
	plugin.Tick[junctions]("junction"),
	plugin.Tick[lanes]("lane"),
	plugin.Tick[tunnels]("wrap"),
	plugin.Tick[meetings]("meet"),
	plugin.Tick[catching]("catch"),

	// A round keeps its score and takes its course.
	plugin.Tick[scoring]("points", plugin.AfterCommand).After("status"),
	plugin.Tick[fleeing]("flee", plugin.AfterCommand),
	plugin.Tick[rounds]("round"),
	plugin.Tick[bonuses]("bonus"),
	plugin.Tick[losing]("lives", plugin.AfterCommand),

	plugin.Tick[sounds]("maze_sounds", plugin.AfterCommand).After("sounds"),
	plugin.Only[view]("maze_view", plugin.ForFrame).After("render_debug"),
	plugin.Only[report]("maze_report", plugin.ForStatus).After("report"),
}

// Event is something that has happened in a round.
type Event struct {
	Kind EventKind
	// Who is the monster that was eaten, or the player who earned a life.
	Who ecs.Entity
}

// EventKind is the kind of an Event.
type EventKind uint8

// The kinds of Event.
const (
	LifeBegan EventKind = iota
	RoundCleared
	BonusAppeared
	MonsterEaten
	LifeEarned
)

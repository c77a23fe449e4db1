package gametest

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// Probe reads a level's entities directly, for what its status does not tell.
type Probe struct {
	*systems.Sim `ecs:"own"`

	Commands ecs.Commands
	Corpses  ecs.Filter[c.Corpse]
	Items    ecs.Filter[c.Item]
	Monsters ecs.Filter[c.Brain]
	Shots    ecs.Filter[c.Shot]
	Body     ecs.Read[c.Body]
	Brain    ecs.Read[c.Brain]
	Feedback ecs.Read[c.Feedback]
	Guided   ecs.Read[c.Guided]
	Item     ecs.Read[c.Item]
	Kind     ecs.Read[c.Kind]
	Life     ecs.Read[c.Life]
	Position ecs.Read[c.Position]
	Crowd    *grid.Crowd
	Rules    *rules.Rules
	Terrain  *grid.Terrain
}

// Inspect returns a probe into a level.
func Inspect(sim *systems.Sim) *Probe {
	probe := ecs.Bind[Probe](sim.World())
	probe.Sim = sim
	return probe
}

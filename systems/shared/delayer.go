package shared

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/plugin"
)

// Delayer books hits for a later tick.
type Delayer struct {
	ecs.Helper
	commands ecs.Commands
	delayed  ecs.Write[c.DelayedHit]
	prefabs  *Prefabs
}

const delayedPrefab = "delayed_hit"

// Declare implements plugin.Declarer.
func (*Delayer) Declare(d *plugin.Declarations) { d.Prefab(delayedPrefab, ecs.With(c.DelayedHit{})) }

// Book has a hit land when its time comes, if its victim still lives.
func (d *Delayer) Book(hit c.DelayedHit) {
	*d.delayed.In(d.commands.Spawn(d.prefabs.Named(delayedPrefab))) = hit
}

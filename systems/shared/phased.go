package shared

import (
	c "ttyrant/components"
	"ttyrant/ecs"
)

// Phased says which phase a monster is in.
type Phased struct {
	ecs.Helper
	phases   ecs.Read[c.Phases]
	progress ecs.Read[c.Progress]
}

// Phase returns the last phase that a monster has entered, or nil. Its keys stand in for the monster's own.
func (p *Phased) Phase(monster ecs.Entity) *c.Phase {
	progress := p.progress.Of(monster)
	if progress == nil || progress.Entered == 0 {
		return nil
	}
	return &p.phases.Of(monster)[progress.Entered-1]
}

// MostLost returns the most health that a body can lose now: all that it has, unless its next phase holds it.
func (p *Phased) MostLost(body ecs.Entity, life *c.Life) int32 {
	progress := p.progress.Of(body)
	if progress == nil {
		return life.Health
	}
	next := p.phases.Of(body).Next(progress)
	if next == nil || !next.Holds {
		return life.Health
	}
	return max(life.Health-next.Threshold(life.Full), 0)
}

package monster

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
)

// Raise brings corpses back to life where they lie.
type Raise struct {
	shots    ecs.Filter2[c.Shot, c.Raise]
	position ecs.Read[c.Position]
	raise    ecs.Read[c.Raise]
	shot     ecs.Read[c.Shot]
	corpses  *corpseFinder
	reviver  *reviver
}

// Update implements ecs.System.
func (s *Raise) Update() {
	s.corpses.reset()
	for q := s.shots.Query(); q.Next(); {
		if !s.shot.At(q).Ended {
			continue
		}
		for _, corpse := range s.corpses.raisable(s.position.At(q).Vec, s.raise.At(q)) {
			s.reviver.revive(corpse.Entity, corpse.At, true)
		}
	}
}

// reviver turns corpses back into monsters.
type reviver struct {
	ecs.Helper
	commands ecs.Commands
	kind     ecs.Read[c.Kind]
	origin   ecs.Read[c.Origin]
	brain    ecs.Write[c.Brain]
	corpse   ecs.Write[c.Corpse]
	notices  ecs.Send[event.Notice]
	spawner  *shared.Spawner
}

func (r *reviver) revive(corpse ecs.Entity, at fixed.Vec, awake bool) {
	monster := r.spawner.Monster(r.kind.Of(corpse).Monster, at, *r.origin.Of(corpse), awake)
	r.brain.In(monster).Deaf = !awake
	// Until it is gone, nothing else must raise it too.
	*r.corpse.Of(corpse) = c.Corpse{DiedAt: c.Forever}
	r.commands.Despawn(corpse)
	r.notices.Push(event.Notice{Kind: event.Appeared, At: at})
}

package monster

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/systems/plugin"
	"ttyrant/world/rules"
)

// Phases takes each monster into its next phase when that is due. One a tick, so that a great blow skips none.
type Phases struct {
	phased   ecs.Filter2[c.Phases, c.Progress]
	brain    ecs.Read[c.Brain]
	phases   ecs.Read[c.Phases]
	position ecs.Read[c.Position]
	life     ecs.Write[c.Life]
	progress ecs.Write[c.Progress]
	fired    ecs.Send[event.Fire]
	notices  ecs.Send[event.Notice]
	signals  ecs.Send[event.Signal]
	clock    *c.Clock
	rules    *rules.Rules
}

// Declare implements plugin.Declarer.
func (*Phases) Declare(d *plugin.Declarations) { plugin.Needs[c.Phases, c.Progress](d) }

// Update implements ecs.System.
func (s *Phases) Update() {
	for q := s.phased.Query(); q.Next(); {
		progress := s.progress.At(q)
		if !s.brain.At(q).Idle() && !s.clock.Frozen {
			progress.Awake++
		}
		next := s.phases.At(q).Next(progress)
		if next == nil || !due(next, progress, s.life.At(q)) {
			continue
		}
		*progress = c.Progress{Entered: progress.Entered + 1}
		if life := s.life.At(q); next.Holds && s.clock.Before(life.OpenUntil) {
			life.OpenUntil = 0
			s.notices.Push(event.Notice{Kind: event.ShieldRaised, Who: q.Entity(), At: s.position.At(q).Vec})
		}
		if next.Send != 0 {
			s.signals.Push(event.Signal{Word: next.Send, At: s.position.At(q).Vec})
		}
		if next.Weapon != 0 {
			s.fired.Push(event.Fire{Owner: q.Entity(), Weapon: next.Weapon, Shot: s.rules.Weapons[next.Weapon].Shot})
		}
	}
}

func due(phase *c.Phase, progress *c.Progress, life *c.Life) bool {
	hurt := phase.Below > 0 && life.Health <= phase.Threshold(life.Full)
	return hurt || progress.Signalled || phase.After > 0 && progress.Awake >= phase.After
}

// Restore implements plugin.Restorer. A monster whose phase was edited away is in the last that it has.
func (s *Phases) Restore() error {
	for q := s.phased.Query(); q.Next(); {
		phases, progress := s.phases.At(q), s.progress.At(q)
		var reached c.Progress
		for reached.Entered < progress.Entered && phases.Next(&reached) != nil {
			reached.Entered++
		}
		progress.Entered = reached.Entered
	}
	return nil
}

package level

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
)

// Signals delivers each signal to the doors, movers, traps, lamps, ambushes, shields, phases and fuses that listen for it.
type Signals struct {
	commands    ecs.Commands
	ambushes    ecs.Filter[c.Ambush]
	circuits    ecs.Filter[c.Circuit]
	doors       ecs.Filter[c.Door]
	fused       ecs.Filter2[c.Shot, c.Fuse]
	movers      ecs.Filter[c.Travel]
	senders     ecs.Filter2[c.Shot, c.Signal]
	shielded    ecs.Filter2[c.Shield, c.Life]
	phased      ecs.Filter2[c.Phases, c.Progress]
	traps       ecs.Filter[c.Emplacement]
	ambush      ecs.Read[c.Ambush]
	facing      ecs.Read[c.Facing]
	flight      ecs.Read[c.Flight]
	phases      ecs.Read[c.Phases]
	fuse        ecs.Read[c.Fuse]
	position    ecs.Read[c.Position]
	shield      ecs.Read[c.Shield]
	signal      ecs.Read[c.Signal]
	circuit     ecs.Write[c.Circuit]
	door        ecs.Write[c.Door]
	emplacement ecs.Write[c.Emplacement]
	life        ecs.Write[c.Life]
	progress    ecs.Write[c.Progress]
	shot        ecs.Write[c.Shot]
	travel      ecs.Write[c.Travel]
	notices     ecs.Send[event.Notice]
	send        ecs.Send[event.Signal]
	signals     ecs.Receive[event.Signal]
	clock       *c.Clock
	terrain     *grid.Terrain
	players     *shared.Players
	spawner     *shared.Spawner
	stages      *shared.Phased
}

// Update implements ecs.System.
func (s *Signals) Update() {
	for q := s.senders.Query(); q.Next(); {
		if shot := s.shot.At(q); shot.JustFired() {
			signal := s.signal.At(q)
			s.send.Push(event.Signal{Word: signal.Send, Owner: shot.Owner, To: signal.To, Hearer: s.hearer(signal, shot)})
		}
	}
	for _, signal := range s.signals.All() {
		if signal.Word == 0 {
			continue
		}
		s.dropShields(signal)
		s.advancePhases(signal)
		s.lightFuses(signal)
		if signal.To != c.ToAll {
			continue
		}
		s.workDoors(signal.Word)
		s.workMachines(signal.Word)
		s.springAmbushes(signal.Word)
		if s.terrain.ExitOn == signal.Word {
			win(s.clock, s.notices)
		}
		s.commands.Flush() // so that the same signal again springs nothing twice
	}
	for q := s.shielded.Query(); q.Next(); {
		if s.life.At(q).OpenUntil == s.clock.After(1) {
			s.notices.Push(event.Notice{Kind: event.ShieldRaised, Who: q.Entity(), At: s.position.At(q).Vec})
		}
	}
}

// hearer returns the body or the shot at the anchor that a shot's signal is sent to.
func (s *Signals) hearer(signal *c.Signal, sender *c.Shot) (hearer ecs.Entity) {
	from, facing := s.position.Of(sender.Owner), s.facing.Of(sender.Owner)
	if c.Anchor(signal.To) != c.AtAim || facing == nil {
		return sender.Anchored(c.Anchor(signal.To))
	}
	var least fixed.Angle
	for q := s.fused.Query(); q.Next(); {
		if s.fuse.At(q).OnSignal != signal.Send || s.shot.At(q).Owner != sender.Owner {
			continue
		}
		off := s.position.At(q).Sub(from.Vec).Angle().Off(facing.Angle)
		if hearer.IsZero() || off < least {
			hearer, least = q.Entity(), off
		}
	}
	return hearer
}

func (s *Signals) workDoors(word c.Word) {
	// Among several players no door shuts, since it could keep one out for good.
	alone := len(s.players.All()) == 1
	for q := s.doors.Query(); q.Next(); {
		door := s.door.At(q)
		switch plan := &s.terrain.Doors[door.Index]; {
		case plan.OpensOn(word):
			door.Freed, door.Settled, door.OpenUntil = true, true, c.Forever
		case plan.ShutOn == word && !door.Settled && alone:
			door.Freed, door.OpenUntil = false, 0
		default:
			continue
		}
		markDoor(s.terrain, door)
	}
}

func (s *Signals) workMachines(word c.Word) {
	for q := s.movers.Query(); q.Next(); {
		travel := s.travel.At(q)
		travel.Called = travel.Called || s.terrain.Movers[travel.Index].OnSignal == word
	}
	for q := s.traps.Query(); q.Next(); {
		state := s.emplacement.At(q)
		if trap := &s.terrain.Traps[state.Index]; trap.OnSignal == word {
			state.Left = trap.Volley
		}
	}
	for q := s.circuits.Query(); q.Next(); {
		if circuit := s.circuit.At(q); circuit.Signal == word {
			circuit.Lit = !circuit.Lit
		}
	}
}

func (s *Signals) springAmbushes(word c.Word) {
	for q := s.ambushes.Query(); q.Next(); {
		if thing := s.terrain.Things[s.ambush.At(q).Thing]; thing.OnSignal == word {
			s.spawner.Furnish(thing, true)
			s.notices.Push(event.Notice{Kind: event.Appeared, At: thing.At})
			s.commands.Despawn(q.Entity())
		}
	}
}

func (s *Signals) dropShields(signal event.Signal) {
	for q := s.shielded.Query(); q.Next(); {
		if shield := s.shield.At(q); shield.OnSignal == signal.Word && signal.Reaches(q.Entity()) {
			opens := shield.Opens
			if phase := s.stages.Phase(q.Entity()); phase != nil {
				opens = phase.Opens
			}
			s.life.At(q).OpenUntil = s.clock.After(opens)
			s.notices.Push(event.Notice{Kind: event.ShieldDropped, Who: q.Entity(), At: s.position.At(q).Vec})
		}
	}
}

func (s *Signals) advancePhases(signal event.Signal) {
	for q := s.phased.Query(); q.Next(); {
		progress := s.progress.At(q)
		next := s.phases.At(q).Next(progress)
		if next != nil && next.OnSignal == signal.Word && signal.Reaches(q.Entity()) {
			progress.Signalled = true
		}
	}
}

func (s *Signals) lightFuses(signal event.Signal) {
	for q := s.fused.Query(); q.Next(); {
		if s.fuse.At(q).OnSignal == signal.Word && s.fuseHears(q, signal) {
			s.shot.At(q).Signalled = true
		}
	}
}

// fuseHears reports whether a signal reaches a shot: the sender's own, everybody's if the level sent it, or those at its anchor.
func (s *Signals) fuseHears(q *ecs.Query, signal event.Signal) bool {
	if signal.To == c.ToAll || c.Anchor(signal.To) == c.AtOwner {
		return signal.Owner.IsZero() || signal.Owner == s.shot.At(q).Owner
	}
	flight := s.flight.At(q)
	return signal.Reaches(q.Entity()) || flight != nil && s.commands.Alive(flight.Carrier) && signal.Reaches(flight.Carrier)
}

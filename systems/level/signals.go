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
	clock       *c.Clock
	terrain     *grid.Terrain
	players     *shared.Players
	post        *shared.Post
	spawner     *shared.Spawner
	stages      *shared.Phased

	// aimedAt holds, for each word and owner, the fused shot that is nearest the owner's aim.
	aimedAt map[shared.Address]aimedShot
	// sprung holds this tick's ambushers, and broughtBy the word that each came on.
	sprung    []*grid.Thing
	broughtBy map[ecs.Entity]c.Word
}

type aimedShot struct {
	entity ecs.Entity
	off    fixed.Angle
}

// Init implements ecs.Initializer.
func (s *Signals) Init() {
	s.aimedAt = map[shared.Address]aimedShot{}
	s.broughtBy = map[ecs.Entity]c.Word{}
}

// Update implements ecs.System.
func (s *Signals) Update() {
	s.sendFromShots()
	if s.post.Collect() {
		s.springAmbushes()
		s.dropShields()
		s.advancePhases()
		s.lightFuses()
		s.workDoors()
		s.workMachines()
		if s.post.Heard(s.terrain.ExitOn) {
			win(s.clock, s.notices)
		}
	}
	for q := s.shielded.Query(); q.Next(); {
		if s.life.At(q).OpenUntil == s.clock.After(1) {
			s.notices.Push(event.Notice{Kind: event.ShieldRaised, Who: q.Entity(), At: s.position.At(q).Vec})
		}
	}
}

func (s *Signals) sendFromShots() {
	searched := false
	for q := s.senders.Query(); q.Next(); {
		shot, signal := s.shot.At(q), s.signal.At(q)
		if !shot.JustFired() {
			continue
		}
		hearer := shot.Anchored(c.Anchor(signal.To))
		if c.Anchor(signal.To) == c.AtAim && s.facing.Of(shot.Owner) != nil {
			if !searched {
				s.findAimedAt()
				searched = true
			}
			hearer = s.aimedAt[shared.Address{Word: signal.Send, Entity: shot.Owner}].entity
		}
		s.send.Push(event.Signal{Word: signal.Send, Owner: shot.Owner, To: signal.To, Hearer: hearer})
	}
}

func (s *Signals) findAimedAt() {
	clear(s.aimedAt)
	for q := s.fused.Query(); q.Next(); {
		owner := s.shot.At(q).Owner
		facing := s.facing.Of(owner)
		if facing == nil {
			continue
		}
		address := shared.Address{Word: s.fuse.At(q).OnSignal, Entity: owner}
		off := s.position.At(q).Sub(s.position.Of(owner).Vec).Angle().Off(facing.Angle)
		if nearest, found := s.aimedAt[address]; !found || off < nearest.off {
			s.aimedAt[address] = aimedShot{q.Entity(), off}
		}
	}
}

func (s *Signals) workDoors() {
	// Among several players no door shuts, since it could keep one out for good.
	alone := len(s.players.All()) == 1
	for q := s.doors.Query(); q.Next(); {
		door := s.door.At(q)
		switch plan := &s.terrain.Doors[door.Index]; {
		case s.post.Heard(plan.OnSignal):
			door.Freed, door.Settled, door.OpenUntil = true, true, c.Forever
		case s.post.Heard(plan.ShutOn) && !door.Settled && alone:
			door.Freed, door.OpenUntil = false, 0
		default:
			continue
		}
		markDoor(s.terrain, door)
	}
}

func (s *Signals) workMachines() {
	for q := s.movers.Query(); q.Next(); {
		travel := s.travel.At(q)
		travel.Called = travel.Called || s.post.Heard(s.terrain.Movers[travel.Index].OnSignal)
	}
	for q := s.traps.Query(); q.Next(); {
		state := s.emplacement.At(q)
		if trap := &s.terrain.Traps[state.Index]; s.post.Heard(trap.OnSignal) {
			state.Left = trap.Volley
		}
	}
	for q := s.circuits.Query(); q.Next(); {
		if circuit := s.circuit.At(q); s.post.Times(circuit.Signal)%2 == 1 {
			circuit.Lit = !circuit.Lit
		}
	}
}

func (s *Signals) springAmbushes() {
	s.sprung = s.sprung[:0]
	for q := s.ambushes.Query(); q.Next(); {
		if thing := &s.terrain.Things[s.ambush.At(q).Thing]; s.post.Heard(thing.OnSignal) {
			s.sprung = append(s.sprung, thing)
			s.commands.Despawn(q.Entity())
		}
	}
	clear(s.broughtBy)
	for _, thing := range s.sprung {
		s.spawner.Furnish(*thing, true)
		// A monster comes alone, so it is the last entity made.
		s.broughtBy[s.commands.Flush()] = thing.OnSignal
		s.notices.Push(event.Notice{Kind: event.Appeared, At: thing.At})
	}
}

// hears reports whether a word reaches a body. One that has just appeared hears all but the word that brought it.
func (s *Signals) hears(body ecs.Entity, word c.Word) bool {
	return s.post.ReachesBody(word, body) && s.broughtBy[body] != word
}

func (s *Signals) dropShields() {
	for q := s.shielded.Query(); q.Next(); {
		if shield := s.shield.At(q); s.hears(q.Entity(), shield.OnSignal) {
			opens := shield.Opens
			if phase := s.stages.Phase(q.Entity()); phase != nil {
				opens = phase.Opens
			}
			s.life.At(q).OpenUntil = s.clock.After(opens)
			s.notices.Push(event.Notice{Kind: event.ShieldDropped, Who: q.Entity(), At: s.position.At(q).Vec})
		}
	}
}

func (s *Signals) advancePhases() {
	for q := s.phased.Query(); q.Next(); {
		progress := s.progress.At(q)
		if next := s.phases.At(q).Next(progress); next != nil && s.hears(q.Entity(), next.OnSignal) {
			progress.Signalled = true
		}
	}
}

// lightFuses lights those whose word was sent to their owner's shots, to the shot itself, or to the body that carries it.
func (s *Signals) lightFuses() {
	for q := s.fused.Query(); q.Next(); {
		word, shot, flight := s.fuse.At(q).OnSignal, s.shot.At(q), s.flight.At(q)
		toCarrier := flight != nil && s.commands.Alive(flight.Carrier) && s.post.SentTo(word, flight.Carrier)
		if toCarrier || s.post.SentTo(word, q.Entity()) || s.post.ReachesShotsOf(word, shot.Owner) {
			shot.Signalled = true
		}
	}
}

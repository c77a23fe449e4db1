package level

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
)

// Signals delivers each signal to the doors, ambushes, shields and fuses that listen for it.
type Signals struct {
	commands ecs.Commands
	ambushes ecs.Filter[c.Ambush]
	doors    ecs.Filter[c.Door]
	fused    ecs.Filter2[c.Shot, c.Fuse]
	senders  ecs.Filter2[c.Shot, c.Signal]
	shielded ecs.Filter2[c.Shield, c.Life]
	ambush   ecs.Read[c.Ambush]
	fuse     ecs.Read[c.Fuse]
	position ecs.Read[c.Position]
	shield   ecs.Read[c.Shield]
	signal   ecs.Read[c.Signal]
	door     ecs.Write[c.Door]
	life     ecs.Write[c.Life]
	shot     ecs.Write[c.Shot]
	notices  ecs.Send[event.Notice]
	send     ecs.Send[event.Signal]
	signals  ecs.Receive[event.Signal]
	clock    *c.Clock
	terrain  *grid.Terrain
	spawner  *shared.Spawner
}

// Update implements ecs.System.
func (s *Signals) Update() {
	for q := s.senders.Query(); q.Next(); {
		if shot := s.shot.At(q); shot.JustFired() {
			s.send.Push(event.Signal{Word: s.signal.At(q).Send, Owner: shot.Owner})
		}
	}
	for _, signal := range s.signals.All() {
		if signal.Word == 0 {
			continue
		}
		s.openDoors(signal.Word)
		s.springAmbushes(signal.Word)
		s.dropShields(signal.Word)
		s.lightFuses(signal)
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

func (s *Signals) openDoors(word c.Word) {
	for q := s.doors.Query(); q.Next(); {
		if door := s.door.At(q); s.terrain.Doors[door.Index].OpensOn(word) {
			door.Freed = true
			door.OpenUntil = c.Forever
			markDoor(s.terrain, door)
		}
	}
}

func (s *Signals) springAmbushes(word c.Word) {
	for q := s.ambushes.Query(); q.Next(); {
		if thing := s.terrain.Things[s.ambush.At(q).Thing]; thing.OnSignal == word {
			s.spawner.Place(thing, true)
			s.notices.Push(event.Notice{Kind: event.Appeared, At: thing.At})
			s.commands.Despawn(q.Entity())
		}
	}
}

func (s *Signals) dropShields(word c.Word) {
	for q := s.shielded.Query(); q.Next(); {
		if shield := s.shield.At(q); shield.OnSignal == word {
			s.life.At(q).OpenUntil = s.clock.After(shield.Opens)
			s.notices.Push(event.Notice{Kind: event.ShieldDropped, Who: q.Entity(), At: s.position.At(q).Vec})
		}
	}
}

// lightFuses reaches the sender's own shots, or everybody's if the level sent the signal.
func (s *Signals) lightFuses(signal event.Signal) {
	for q := s.fused.Query(); q.Next(); {
		shot := s.shot.At(q)
		if s.fuse.At(q).OnSignal == signal.Word && (signal.Owner.IsZero() || signal.Owner == shot.Owner) {
			shot.Signalled = true
		}
	}
}

package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs"
)

// signals delivers each signal to the doors, ambushes, shields, fuses and messages that listen for it.
type signals struct {
	*World
	senders, ambushes, shields, fuses ecs.Filter
}

func newSignals(w *World) signals {
	return signals{w, w.Filter(w.Shot, w.Signal), w.Filter(w.Ambush), w.Filter(w.Shield, w.Life), w.Filter(w.Shot, w.Fuse)}
}

func (s signals) Update() {
	for q := s.senders.Query(); q.Next(); {
		if shot := s.Shot.At(q); fresh(shot) {
			s.Signals.Push(Signal{s.Signal.At(q).Send, shot.Owner})
		}
	}
	for _, signal := range s.Signals.All() {
		if signal.Word != 0 {
			s.tellLevel(signal.Word)
			s.tellEntities(signal)
			s.Flush()
		}
	}
	for q := s.shields.Query(); q.Next(); {
		if s.Life.At(q).OpenUntil == s.after(1) {
			s.playFrom(s.Tuning.Cues.ShieldUp, q.Entity())
		}
	}
}

func (s signals) tellLevel(word c.Word) {
	for i, plan := range s.Terrain.Doors {
		if plan.OpensOn(word) {
			door := s.Door.Of(s.Doors[i])
			door.Freed, door.OpenUntil = true, c.Forever
			s.markDoor(door)
		}
	}
	for q := s.ambushes.Query(); q.Next(); {
		if thing := s.Terrain.Things[s.Ambush.At(q).Thing]; thing.OnSignal == word {
			s.place(thing, true)
			s.Arrivals.Push(Arrival{thing.At})
			s.Despawn(q.Entity())
		}
	}
	s.announce(word)
	if s.Terrain.ExitOn == word {
		s.win()
	}
}

func (s signals) tellEntities(signal Signal) {
	for q := s.shields.Query(); q.Next(); {
		if shield := s.Shield.At(q); shield.OnSignal == signal.Word {
			s.Life.At(q).OpenUntil = s.after(shield.Opens)
			s.play(s.Tuning.Cues.ShieldDown)
		}
	}
	for q := s.fuses.Query(); q.Next(); {
		if shot := s.Shot.At(q); s.Fuse.At(q).OnSignal == signal.Word && (signal.Owner.IsZero() || signal.Owner == shot.Owner) {
			shot.Signalled = true
		}
	}
}

package weapon

import (
	"cmp"
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
)

// Fuses ends shots whose time is up or that an enemy has come near, and makes them pulse.
type Fuses struct {
	shots    ecs.Filter2[c.Shot, c.Fuse]
	flight   ecs.Read[c.Flight]
	fuse     ecs.Read[c.Fuse]
	kind     ecs.Read[c.Kind]
	position ecs.Read[c.Position]
	shot     ecs.Write[c.Shot]
	impacts  ecs.Send[event.Impact]
	targets  *shared.Targets

	limited []limitedShot
	counts  map[holding]int32
}

// limitedShot is a shot whose fuse has a Most.
type limitedShot struct {
	shot *c.Shot
	holding
	most int32
}

// holding is one owner's shots of one kind.
type holding struct {
	owner ecs.Entity
	kind  c.ShotID
}

// Init implements ecs.Initializer.
func (s *Fuses) Init() { s.counts = map[holding]int32{} }

// Update implements ecs.System.
func (s *Fuses) Update() {
	for q := s.shots.Query(); q.Next(); {
		shot, fuse, at := s.shot.At(q), s.fuse.At(q), s.position.At(q).Vec
		if fuse.Every > 0 {
			shot.Pulse -= c.OneTick
			if shot.Pulse <= 0 {
				shot.Pulse = max(shot.Pulse+fuse.Every, 0)
				s.impacts.Push(event.Impact{Kind: event.Pulsed, Shot: q.Entity(), At: grid.Point{Vec: at, Z: shot.Height}, Angle: shot.Angle})
			}
		}
		life := fuse.After
		if life == 0 && !fuse.Waits && s.flight.At(q) == nil {
			life = c.StandingLife
		}
		switch {
		case shot.Ended:
		case shot.Signalled:
			shot.End(c.BySignal)
		case life > 0 && shot.Age+1 >= life+shot.Delay:
			shot.End(c.ByTime)
		case fuse.Near > 0 && shot.Age >= fuse.Arm && s.anythingNear(shot, at, fuse.Near):
			shot.End(c.ByNear)
		case fuse.Most > 0:
			s.limited = append(s.limited, limitedShot{shot, holding{shot.Owner, s.kind.At(q).Shot}, fuse.Most})
		}
	}
	s.endOldest()
}

func (s *Fuses) anythingNear(shot *c.Shot, at fixed.Vec, reach fixed.Num) bool {
	_, found := s.targets.Seek(&shot.Source, grid.Point{Vec: at, Z: shot.Height}, shared.Search{Range: reach})
	return found
}

// endOldest ends the shots of which their owner has more than the fuse allows.
func (s *Fuses) endOldest() {
	slices.SortStableFunc(s.limited, func(a, b limitedShot) int { return cmp.Compare(a.shot.Age, b.shot.Age) })
	for _, limited := range s.limited {
		s.counts[limited.holding]++
		if s.counts[limited.holding] > limited.most {
			limited.shot.End(c.ByMost)
		}
	}
	s.limited = s.limited[:0]
	clear(s.counts)
}

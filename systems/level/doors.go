package level

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// passableAt is how far a sliding door must be open to let bodies and shots by.
const passableAt = fixed.Half

// Doors opens the doors that were pushed, and slides them all.
type Doors struct {
	doors    ecs.Filter[c.Door]
	player   ecs.Read[c.Player]
	position ecs.Read[c.Position]
	door     ecs.Write[c.Door]
	pushes   ecs.Receive[event.DoorPush]
	notices  ecs.Send[event.Notice]
	clock    *c.Clock
	crowd    *grid.Crowd
	terrain  *grid.Terrain
	tuning   *rules.Tuning
}

// Update implements ecs.System.
func (s *Doors) Update() {
	for _, push := range s.pushes.All() {
		s.answer(push)
	}
	for b := s.doors.Blocks(); b.Next(); {
		doors := s.door.All(&b)
		for i := range doors {
			if door := &doors[i]; door.Open > 0 || s.clock.Before(door.OpenUntil) {
				s.slide(door, &s.terrain.Doors[door.Index])
			}
		}
	}
}

func (s *Doors) answer(pushed event.DoorPush) {
	door, player := s.door.Of(pushed.Door), s.player.Of(pushed.By)
	plan := &s.terrain.Doors[door.Index]
	push := grid.Push{Used: pushed.Used}
	if player != nil {
		push.Keys = &player.Keys
	}
	switch {
	case door.OpenUntil == c.Forever:
	case door.Freed || plan.YieldsTo(push):
		s.open(door, plan)
	case player == nil || plan.Secret:
		// Nobody is told: a secret wall must not give itself away.
	case plan.Latch() == grid.SignalLatch:
		s.notices.Push(event.Notice{Kind: event.DoorNeedsSignal, Who: pushed.By})
	default:
		s.notices.Push(event.Notice{Kind: event.DoorNeedsKey, Who: pushed.By, Key: plan.Lock})
	}
}

// open sets a door sliding. A latch that has given way never holds again, and a secret wall never closes.
func (s *Doors) open(door *c.Door, plan *grid.Door) {
	door.OpenUntil = s.clock.After(s.tuning.DoorTime + s.tuning.DoorWait)
	if plan.Secret {
		door.OpenUntil = c.Forever
	}
	if plan.Latch() != grid.NoLatch && !door.Freed {
		door.Freed = true
		markDoor(s.terrain, door)
	}
}

func (s *Doors) slide(door *c.Door, plan *grid.Door) {
	const secretIsSlower = 3
	centre, was := fixed.Centre(plan.X, plan.Y), door.Open
	step, opening := max(fixed.Ratio(1, int(s.tuning.DoorTime)), secretIsSlower), event.DoorOpening
	if plan.Secret {
		step, opening = step/secretIsSlower, event.SecretWallOpening
	}
	if !s.clock.Before(door.OpenUntil) && was >= passableAt && s.occupied(centre) {
		door.OpenUntil = s.clock.After(s.tuning.DoorWait + 1)
		if plan.ShutOn != 0 {
			// It shuts as soon as the way is clear.
			door.OpenUntil = s.clock.After(1)
		}
	}
	if s.clock.Before(door.OpenUntil) {
		door.Open = min(was+step, fixed.One)
	} else {
		door.Open = max(was-step, 0)
	}
	switch {
	case door.Open == was:
		return
	case was == 0:
		s.notices.Push(event.Notice{Kind: opening, At: centre})
	case was == fixed.One:
		s.notices.Push(event.Notice{Kind: event.DoorClosing, At: centre})
	}
	markDoor(s.terrain, door)
}

// occupied reports whether any body reaches into the tile with this centre.
func (s *Doors) occupied(centre fixed.Vec) bool {
	for body := range s.crowd.Near(centre, fixed.One+shared.LongestStep) {
		gap := s.position.Of(body.Entity).Sub(centre)
		if max(gap.X.Abs(), gap.Y.Abs()) < fixed.Half+body.Radius {
			return true
		}
	}
	return false
}

// markDoor sets the terrain's flags from a door's state.
func markDoor(terrain *grid.Terrain, door *c.Door) {
	plan := &terrain.Doors[door.Index]
	shut := door.Open < passableAt || plan.Secret && door.Open < fixed.One
	opensForMonsters := door.Freed || plan.YieldsTo(grid.Push{})
	terrain.Set(plan.X, plan.Y, grid.Solid|grid.Opaque, shut)
	terrain.Set(plan.X, plan.Y, grid.Barred, shut && !opensForMonsters)
}

package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// passableAt is how far a sliding door must be open to let bodies and shots by.
const passableAt = fixed.Half

// doors opens the doors that were knocked on, and slides them all.
type doors struct{ *World }

func (s doors) Update() {
	for _, knock := range s.Knocks.All() {
		s.answer(knock)
	}
	for _, e := range s.Doors {
		if door := s.Door.Of(e); door.Open > 0 || s.before(door.OpenUntil) {
			s.slide(door, &s.Terrain.Doors[door.Index])
		}
	}
}

func (s doors) answer(knock Knock) {
	door := s.Door.Of(knock.Door)
	plan, player := &s.Terrain.Doors[door.Index], s.Player.Of(knock.By)
	push := grid.Push{Used: knock.Used}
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
		s.refuse(knock.By, "This door opens from elsewhere.", "")
	default:
		s.refuse(knock.By, "Locked. You need: ", s.Rules.Pickups[plan.Lock].Name)
	}
}

// open sets a door sliding. A latch that has given way never holds again, and a secret wall never closes.
func (s doors) open(door *c.Door, plan *grid.Door) {
	door.OpenUntil = s.after(s.Tuning.DoorTime + s.Tuning.DoorWait)
	if plan.Secret {
		door.OpenUntil = c.Forever
	}
	if plan.Latch() != grid.NoLatch && !door.Freed {
		door.Freed = true
		s.markDoor(door)
	}
}

// refuse tells a player why a door stays shut, once for as long as the message shows.
func (s doors) refuse(player ecs.Entity, why, what string) {
	if viewer := s.viewerOf(player); viewer.refusal != [2]string{why, what} || !s.before(viewer.messageUntil) {
		s.say(player, why+what)
		viewer.refusal = [2]string{why, what}
		s.play(s.Tuning.Cues.DoorLocked)
	}
}

func (s doors) slide(door *c.Door, plan *grid.Door) {
	const secretIsSlower = 3
	centre, was := fixed.Centre(plan.X, plan.Y), door.Open
	step, opening := max(fixed.Ratio(1, int(s.Tuning.DoorTime)), secretIsSlower), s.Tuning.Cues.DoorOpen
	if plan.Secret {
		step, opening = step/secretIsSlower, s.Tuning.Cues.SecretWall
	}
	if !s.before(door.OpenUntil) && was >= passableAt && s.occupied(centre) {
		door.OpenUntil = s.after(s.Tuning.DoorWait + 1)
	}
	if s.before(door.OpenUntil) {
		door.Open = min(was+step, fixed.One)
	} else {
		door.Open = max(was-step, 0)
	}
	switch {
	case door.Open == was:
		return
	case was == 0:
		s.playAt(opening, centre)
	case was == fixed.One:
		s.playAt(s.Tuning.Cues.DoorClose, centre)
	}
	s.markDoor(door)
}

// occupied reports whether any body reaches into the tile with this centre.
func (s doors) occupied(centre fixed.Vec) bool {
	for body := range s.Crowd.Near(centre, fixed.One+longestStep) {
		gap := s.Position.Of(body.Entity).Sub(centre)
		if max(gap.X.Abs(), gap.Y.Abs()) < fixed.Half+body.Radius {
			return true
		}
	}
	return false
}

// markDoor sets the terrain's flags from a door's state.
func (w *World) markDoor(door *c.Door) {
	plan := &w.Terrain.Doors[door.Index]
	shut := door.Open < passableAt || plan.Secret && door.Open < fixed.One
	w.Terrain.Set(plan.X, plan.Y, grid.Solid|grid.Opaque, shut)
	w.Terrain.Set(plan.X, plan.Y, grid.Barred, shut && !w.OpensFor(int(door.Index), nil))
}

// OpensFor reports whether one of the level's doors lets through a body that walks into it with these keys.
func (w *World) OpensFor(door int, keys *c.Keyring) bool {
	return w.Door.Of(w.Doors[door]).Freed || w.Terrain.Doors[door].YieldsTo(grid.Push{Keys: keys})
}

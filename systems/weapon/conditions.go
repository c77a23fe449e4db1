package weapon

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/shared"
)

// conditions decides whether an emitter's `when` lets it fire.
type conditions struct {
	ecs.Helper
	ammo       ecs.Read[c.Ammo]
	life       ecs.Read[c.Life]
	position   ecs.Read[c.Position]
	weapon     ecs.Read[c.Weapon]
	affliction ecs.Write[c.Affliction]
	clock      *c.Clock
	statuses   *shared.Statuses
}

// allow reports whether an emitter may fire at a place, and spends the status that it asks for.
func (k *conditions) allow(when *c.When, shot *c.Shot, at fixed.Vec) bool {
	if !when.Given() {
		return true
	}
	holds := k.ofBody(when, shot) && ofBlow(when, shot) && k.inRange(when, shot, at) && k.loaded(when, shot)
	holds = holds && (when.Chance == fixed.One || k.clock.Rand.Chance(when.Chance))
	if when.Not {
		return !holds
	}
	if holds && when.Spend {
		k.spend(shot.Recipient(when.On), when.Status)
	}
	return holds
}

// ofBody tests the health and the status of the victim or the owner.
func (k *conditions) ofBody(when *c.When, shot *c.Shot) bool {
	body := shot.Recipient(when.On)
	if when.Status != 0 && k.statuses.Stacks(body, when.Status) < when.Stacks {
		return false
	}
	if when.Below == fixed.One && when.Above == 0 {
		return true
	}
	if when.On == c.OnVictim && (shot.Blow.Sort == c.AnySort || shot.Blow.Sort == c.IsShot) {
		return false
	}
	// Cross-multiplying keeps one point of a great many from rounding to none.
	left, full := int64(0), int64(1)
	if life := k.life.Of(body); life != nil {
		left, full = int64(min(life.Health, life.Full))<<fixed.Shift, int64(life.Full)
	}
	// Data rounds a share to the nearest step, which may be just short of it.
	atMost := func(share fixed.Num) bool { return left == 0 || share > 0 && left <= int64(share+1)*full }
	return atMost(when.Below) && (when.Above == 0 || !atMost(when.Above))
}

// ofBlow tests what the shot remembers of its last hit and of its end.
func ofBlow(when *c.When, shot *c.Shot) bool {
	blow := &shot.Blow
	return matches(when.Is, blow.Sort) && matches(when.Type, blow.Type) && matches(when.Side, blow.Side) &&
		matches(when.Cause, shot.Cause) && (when.Height == 0 || blow.Height >= when.Height) && blow.MaxHealth >= when.MaxHealth
}

// matches reports whether a value is the one wanted, where zero wants any.
func matches[T comparable](wanted, value T) bool {
	var unset T
	return wanted == unset || wanted == value
}

func (k *conditions) inRange(when *c.When, shot *c.Shot, at fixed.Vec) bool {
	if when.Within == 0 {
		return true
	}
	if victim := k.position.Of(shot.Blow.Victim); victim != nil {
		at = victim.Vec
	}
	owner := k.position.Of(shot.Owner)
	return owner != nil && owner.Within(at, when.Within)
}

func (k *conditions) loaded(when *c.When, shot *c.Shot) bool {
	return k.ammo.Of(shot.Weapon) == nil || k.weapon.Of(shot.Weapon).Magazine >= when.Rounds
}

func (k *conditions) spend(body ecs.Entity, status c.Word) {
	if affliction := k.affliction.Of(k.statuses.Remove(body, status)); affliction != nil {
		affliction.Spent = true
	}
}

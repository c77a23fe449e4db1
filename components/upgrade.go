package components

import (
	"errors"
	"slices"
)

// Upgrade has a pickup offered between the levels of a campaign that has `upgrades`. Whoever chooses it takes the
// pickup at the start of every later level, keeps its status throughout, and makes these shots.
type Upgrade struct {
	// OnHit makes shots at each monster that the player's weapons hurt without killing.
	OnHit Emits
	// OnKill makes shots where the player kills a monster, by any means.
	OnKill Emits
	// OnHurt makes shots at the player, when they take a blow.
	OnHurt Emits
	// OnPulse makes shots at the player, each time `every` comes round.
	OnPulse Emits
	// Every is the time between pulses. The first comes as the level starts.
	Every Ticks `default:"5" min:"0.1" max:"600"`
}

// Validate reports an emitter that names no shot.
func (u *Upgrade) Validate() error {
	emitters := slices.Concat(u.OnHit[:], u.OnKill[:], u.OnHurt[:], u.OnPulse[:])
	if slices.ContainsFunc(emitters, func(emit Emit) bool { return emit.Count > 0 && emit.Shot == 0 }) {
		return errors.New("each of an upgrade's emitters needs a shot")
	}
	return nil
}

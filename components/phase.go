package components

import (
	"errors"

	"ttyrant/ecs/fixed"
)

// Phases lists the stages of a fight. A monster enters each in turn, and never goes back.
type Phases [8]Phase

// Phase changes a monster, once any of `below`, `after` and `on_signal` is met. What it leaves out stays as it was.
type Phase struct {
	// Below begins it when the monster's health has fallen to this share.
	Below fixed.Num `max:"1"`
	// After begins it when the monster has been awake this long in the phase before.
	After Ticks
	// OnSignal begins it when this signal is sent during the phase before.
	OnSignal Word
	// Holds stops the monster's health at `below` until this phase begins, however great the blow. Its shield then closes.
	Holds bool

	// Send is a signal that it sends as it begins.
	Send Word
	// Weapon is fired once as it begins, with no wind-up.
	Weapon WeaponID

	Attacks Attacks
	// Opens takes the place of shield.opens.
	Opens Ticks
	// Speed takes the place of chase.speed.
	Speed    fixed.Num `max:"15"`
	Flank    Flank
	KeepAway KeepAway
	Strafe   Strafe
	Resist   Resist
	Look     Look
}

// Given reports whether a place in the list holds a phase.
func (p *Phase) Given() bool { return p.Below > 0 || p.After > 0 || p.OnSignal != 0 }

// Validate reports a phase that nothing would begin.
func (p *Phase) Validate() error {
	if !p.Given() {
		return errors.New("a phase needs below, after or on_signal to begin it")
	}
	if p.Holds && p.Below == 0 {
		return errors.New("a phase with holds needs below, which is where it holds")
	}
	return nil
}

// Threshold returns the greatest health at which `below` is met, for a monster with some full health.
func (p *Phase) Threshold(full int32) int32 {
	// A share is rounded down, so it is met by whatever is short of the next share up.
	threshold := int32((int64(p.Below+1)*int64(full) - 1) >> fixed.Shift)
	if p.Holds && p.Below > 0 {
		return max(threshold, 1) // or the monster would die before the phase began
	}
	return threshold
}

// Progress is the state of a monster's Phases.
type Progress struct {
	// Entered is the number of phases begun, and Awake the time since the last.
	Entered int32
	Awake   Ticks
	// Signalled is set once the signal that the next one waits for has come.
	Signalled bool
}

// Next returns the phase that comes next, or nil.
func (p *Phases) Next(progress *Progress) *Phase {
	if int(progress.Entered) < len(p) && p[progress.Entered].Given() {
		return &p[progress.Entered]
	}
	return nil
}

package scene

import (
	c "ttyrant/components"
	"ttyrant/ecs/fixed"
)

// HUD is the facts that the heads-up display shows. Its text comes from mods.
type HUD struct {
	// Health and MaxHealth are in half hearts. Health can be above the maximum.
	Health, MaxHealth, Armor int32
	// Stamina runs from 0 to 1. Winded is set while sprinting is locked.
	Stamina fixed.Num
	Winded  bool
	God     bool
	// Killer names what killed the viewer, if anything has and it is known.
	Killer string

	Weapon Weapon
	// Slots says which of the digits 1 to 9 have a weapon.
	Slots  [10]bool
	Keys   []Key
	Powers []Power
	Streak int32

	Crosshair Crosshair
	// Arc runs from 1 down to 0 after a hit from Octant: 0 is ahead, 2 is to the right.
	Arc    fixed.Num
	Octant uint8
	// Wounds float above monsters that were just hit, and are in sight.
	Wounds []Wound
	// Boss is set while one is awake.
	Boss Boss
	// Message is the message line; empty when there is none.
	Message string
	// CanUse is set while a switch is in reach.
	CanUse bool
	Goal   Goal
	// Wave is the number of the wave, and Alive the living monsters.
	Wave, Alive int32
	// Danger runs from 0 to 1 with the heat of the fight, for the music.
	Danger fixed.Num
	Tally  c.Tally
	Story  Story
	Arcade Arcade
	Match  Match
}

// Story is what the level is telling the player.
type Story struct {
	// Crash hides the view. Log is the one that the viewer has open.
	Broadcast, Crash, Log Speech
	// Corrupt garbles the HUD.
	Corrupt bool
	// CanRead is set while a log is in reach, and Checkpoint just after one is taken.
	CanRead, Checkpoint bool
}

// Speech is a text that is being shown.
type Speech struct {
	Speaker, Text string
	// Age is how long it has been shown, of the time that it Lasts. A log stays open beyond that.
	Age, Lasts c.Ticks
	// Shaken is set if the speaker is losing control.
	Shaken bool
}

// On reports whether there is one.
func (s *Speech) On() bool { return s.Lasts > 0 }

// Fighting reports whether a boss is awake, or a monster is after the player.
func (h *HUD) Fighting() bool { return h.Boss.Max > 0 || h.Danger > 0 }

// LowHealth reports whether the player is near death.
func (h *HUD) LowHealth() bool { return h.Health > 0 && h.Health*10 <= h.MaxHealth*3 }

// Weapon is the state of the weapon in hand.
type Weapon struct {
	ID   c.WeaponID
	Name string
	Slot int32
	// Capacity is 0 for a weapon that uses no ammo.
	Magazine, Capacity, Reserve int32
	// Reloading is a reload's progress and Heat the heat, each from 0 to 1.
	Reloading, Heat fixed.Num
	Notice          Notice
	// Automatic is set when holding the button keeps it firing or charging.
	Automatic bool
}

// Notice is what the HUD has to say about the weapon.
type Notice uint8

// The notices. Click and OutOfAmmo follow an empty pull, with and without a reserve.
const (
	NoNotice Notice = iota
	LowAmmo
	Click
	OutOfAmmo
	Reloading
	Reloaded
	Jammed
)

// Power is a status on the viewer.
type Power struct {
	Name  string
	Left  c.Ticks
	Color c.Color
}

// Crosshair is the state of the crosshair.
type Crosshair uint8

// The states. OnTarget means that a shot would connect; the last three are markers.
const (
	Plain Crosshair = iota
	OnTarget
	HitMarker
	KillMarker
	ResistMarker
)

// Wound is a monster's health, floating at a point above its head.
type Wound struct {
	Point
	Health, Max int32
	// Taken is the damage of the latest run of hits. Resisted is set if the last did nothing.
	Taken    int32
	Resisted bool
	// OfBoss is set for a monster whose health the boss bar shows.
	OfBoss bool
}

// Boss is a boss's health bar. Max is 0 when there is none.
type Boss struct {
	Name        string
	Health, Max int32
	// Shielded is set while its shield is up, and ShieldDown while it has one that is down.
	Shielded, ShieldDown bool
}

// Goal is where the compass points.
type Goal struct {
	Kind GoalKind
	// Key is set for a key.
	Key Key
	At  fixed.Vec
	// Bearing is the way to walk, relative to the view.
	Bearing fixed.Angle
}

// GoalKind is what the player must reach next.
type GoalKind uint8

// The kinds of goal.
const (
	NoGoal GoalKind = iota
	KeyGoal
	SwitchGoal
	FightGoal
	ExitGoal
	// PlaceGoal is somewhere that sets something off.
	PlaceGoal
	// WaitGoal is safe ground, on which to last until a timer opens the way.
	WaitGoal
)

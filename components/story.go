package components

import "ttyrant/ecs/fixed"

// Timer sends a signal some time after another. While it runs, it is deaf to that one.
type Timer struct {
	// OnSignal is the signal that starts it; the level's start if left out.
	OnSignal Word
	// After is the wait. With none, it relays the signal on the next tick.
	After Ticks `max:"3600"`
	// Send is the signal that it then sends.
	Send Word `required:"true"`
}

// ScreenEffect is what a level's message does to the screen.
type ScreenEffect uint8

// The effects.
const (
	NoEffect ScreenEffect = iota
	Corrupt
	Crash
)

// Choices lists the words that name each ScreenEffect.
func (ScreenEffect) Choices() []string { return []string{"none", "corrupt", "crash"} }

// Countdown is the state of one of the level's timers.
type Countdown struct {
	Index int32
	// At is when it sends its signal, and 0 while it is not running.
	At Ticks
	// By is the player who was nearest when it was started.
	By Entity
}

// Checkpoint is the last place to which the dead return. It is a resource.
type Checkpoint struct {
	// Number counts those taken in the level. With none, the dead return to the start.
	Number int32
	At     fixed.Vec
	Facing fixed.Angle
	// TakenAt is its moment.
	TakenAt Ticks
	// DueTo is the player who has earned the next one, until they stand on safe ground.
	DueTo Entity
}

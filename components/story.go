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
	// Before is where the one before it was, or the start.
	Before fixed.Vec
	// TakenAt is its moment.
	TakenAt Ticks
	// DueTo is the player who has earned the next one, until they stand on safe ground.
	DueTo Entity
}

// MostBroadcasts is the number of broadcasts that a level may have, so that all can wait their turn at once.
const MostBroadcasts = 32

// MostHints is the number of messages with `until` that a level may have, so that each has a bit.
const MostHints = 32

// Narration is how far a level's messages have been told. It names each by its place among them, from 1.
type Narration struct {
	// Music replaces the level's own, unless it is 0.
	Music MusicID
	// FullLight is set once a message has said that scenery need not be dimmed.
	FullLight bool
	// Broadcasts wait their turn. The first has been on air since OnAirAt.
	Broadcasts [MostBroadcasts]int32
	OnAirAt    Ticks
	// Crash has hidden the view since CrashedAt, unless it is 0.
	Crash        int32
	CrashedAt    Ticks
	CorruptUntil Ticks
	// CuedHints and EndedHints have a bit for each of the level's hints whose `on_signal`, or whose `until`, has come.
	CuedHints, EndedHints uint32
}

// Cosmetic keeps it out of the hash.
func (Narration) Cosmetic() {}

package components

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

package components

import "ttyrant/ecs/fixed"

// Altitude is how high a body, an item or a corpse is.
type Altitude struct {
	// Z is where it stands, measured from elevation 0. A flier's feet are its Body.Hover above that.
	Z fixed.Num
	// Rise is its speed upward while it is Airborne.
	Rise     fixed.Num
	Airborne bool
}

// Gaze is the state of the easing that tilts a player's view toward what is above or below.
type Gaze struct {
	// Tilt is how much of the pitch the easing has added.
	Tilt fixed.Num
	// HeldUntil is when the easing takes over again from a player who has looked up or down.
	HeldUntil Ticks
}

// GazeHold is how long the easing leaves alone a pitch that was set by hand.
const GazeHold = TicksPerSecond * 3 / 2

// Mover moves the floor or the ceiling of the tiles that have it and touch: a lift, a crusher or a bridge.
// With neither `on_signal` nor `loop`, it sets off when a body steps on it or walks into its side.
type Mover struct {
	// Floor is how far the floor rises. Negative sinks it.
	Floor fixed.Num `min:"-16" max:"16"`
	// Ceiling is how far the ceiling rises. Negative lowers it, at most to the floor.
	Ceiling fixed.Num `min:"-32" max:"16"`
	// Speed is how fast it moves.
	Speed fixed.Num `default:"2" min:"0.05" max:"15"`
	// OnSignal is the signal that sets it off.
	OnSignal Word
	// Loop sends it to and fro for ever, from the start or from its signal.
	Loop bool
	// Delay is the time from being set off to moving.
	Delay Ticks `default:"0.3" max:"600"`
	// Wait is how long it rests at each end.
	Wait Ticks `default:"1.5" max:"600"`
	// Stay keeps it at the far end for good. Monsters do not set such a one off.
	Stay bool
	// Crush is the health that it takes from a body that it squeezes. Either way, it then turns back.
	Crush int32 `max:"1000"`
}

// Step returns the share of its travel that it does in a tick.
func (m *Mover) Step() fixed.Num {
	return max(PerTick(m.Speed).Div(max(m.Floor.Abs(), m.Ceiling.Abs(), 1)), 1)
}

// OnStep reports whether bodies set it off.
func (m *Mover) OnStep() bool { return m.OnSignal == 0 && !m.Loop }

// Travel is the state of one of the level's movers.
type Travel struct {
	Index int32
	// Done runs from 0 at home to 1 at the far end.
	Done fixed.Num
	Leg  Leg
	// RestUntil is when it may next move.
	RestUntil Ticks
	// Called is set by its signal, until it sets off.
	Called bool
}

// Leg is the part of its round trip that a mover is on.
type Leg uint8

// The legs.
const (
	AtHome Leg = iota
	Outbound
	Homeward
	Stayed
)

// Trap fires a weapon from a wall or a floor. Its shots spare nobody.
type Trap struct {
	// Weapon is what it fires.
	Weapon WeaponID `required:"true"`
	// Every is the time between shots.
	Every Ticks `default:"2" min:"0.05" max:"600"`
	// OnSignal holds its fire but for a volley each time that this signal is sent.
	OnSignal Word
	// Volley is the number of shots that a signal sets off.
	Volley int32 `default:"1" min:"1" max:"1000"`
}

// Emplacement is the state of one of the level's traps.
type Emplacement struct {
	Index int32
	// Left is what remains of a volley.
	Left   int32
	NextAt Ticks
}

// Circuit is the state of some lamps that a signal switches.
type Circuit struct {
	Signal Word
	Lit    bool
}

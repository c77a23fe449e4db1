package components

// Intent is all that one player asks for in one tick. Keys, mouse, pad, script
// and autopilot each produce one, and a recording is a list of them.
type Intent struct {
	// Forward and Strafe (to the right) are shares of walking speed, up to ±Full.
	Forward, Strafe int8
	// TurnRate (to the right) and LookRate (up) are shares of the key speeds, up to ±Full.
	TurnRate, LookRate int8
	// Turn is added to the view's angle, in 65,536ths of a turn.
	Turn int16
	// Tap begins an eased turn to the right, in units of 1/TapUnits of the tuning's step.
	Tap int16
	// TurnSpeed is the percentage by which TurnRate and Tap are scaled. 0 means 100.
	TurnSpeed uint8
	// Look is added to the pitch, in units of 1/LookUnits.
	Look    int16
	Buttons Buttons
	// Weapon selects a weapon, and Slot the next one owned in a slot.
	Weapon WeaponID
	Slot   uint8
	// Steer is a direction to take at the next chance, for a plug-in that moves its players so.
	Steer Heading
	// Lag is how many ticks old the frame was that the player was looking at, up to MostLag. In a
	// shared game, instant shots are judged against where bodies stood then.
	Lag uint8
}

const (
	// Full is an Intent axis pushed all the way.
	Full = 127
	// LookUnits is the Intent.Look that changes the pitch by 1.
	LookUnits = 1 << 13
	// TapUnits is the Intent.Tap that turns by one whole step.
	TapUnits = 16
)

// Buttons is the set of on-or-off requests in an Intent.
type Buttons uint16

// Sprint, Attack and AltAttack are held. AttackPress and AltPress mark the tick
// of a fresh press, and count as held for that tick. AutoReload, AimAssist and
// KeyAssist are settings, carried here so that a recording needs none. Coasting says that a move
// is only a guess, as its key has no release and may be up. The rest act once.
const (
	Sprint Buttons = 1 << iota
	Attack
	AltAttack
	AutoReload
	AimAssist
	AttackPress
	AltPress
	Reload
	Use
	AboutFace
	NextWeapon
	PrevWeapon
	KeyAssist
	Coasting
)

// Has reports whether any of the given buttons is in b.
func (b Buttons) Has(buttons Buttons) bool { return b&buttons != 0 }

// Heading is one of the map's four directions or, in an Intent, a turn from the present one.
type Heading uint8

// The headings, in the order of growing angle.
const (
	NoHeading Heading = iota
	East
	South
	West
	North
	Ahead
	Right
	Back
	Left
)

// Choices lists the words that name each Heading.
func (Heading) Choices() []string {
	return []string{"none", "east", "south", "west", "north", "ahead", "right", "back", "left"}
}

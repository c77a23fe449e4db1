package components

import (
	"slices"

	"ttyrant/ecs/fixed"
)

// MostSeats is the number of players that a game can hold.
const MostSeats = 16

// Revivable marks a player whose death does not end the level, since a plug-in deals with it.
type Revivable struct{}

// Player is the state of one player.
type Player struct {
	// Seat is the place of its Intent among those of a tick.
	Seat uint8
	God  bool
	// Absent is set while nobody has the seat. The player then has no health, and KeptHealth is what they left with.
	Absent     bool
	KeptHealth int32
	// Waiting is set while its Intent came during a hit-stop, and has yet to be acted on.
	Waiting bool
	// Holding is the weapon in hand, and Wanted the one to take up when its reload ends.
	Holding, Wanted Entity
	Armor           int32
	// Backpacks is the number of extra reserve caps.
	Backpacks int32
	Keys      Keyring
	// FadeAt is when health above the maximum next drops.
	FadeAt Ticks
	// Streak counts the kills that chain, until StreakUntil.
	Streak      int32
	StreakUntil Ticks
	// Credited has a bit for each of the last 64 shots, set once it has counted as a hit.
	Credited uint64
}

// MostKeys is the number of different keys that a player can carry, and so that a level may hold.
const MostKeys = 64

// Keyring holds the keys that a player carries, in the order taken. Its free places are 0.
type Keyring [MostKeys]PickupID

// Has reports whether a key is on the ring.
func (k *Keyring) Has(key PickupID) bool { return key != 0 && slices.Contains(k[:], key) }

// Add puts a key on the ring, and reports whether it was new and there was room.
func (k *Keyring) Add(key PickupID) bool {
	free := slices.Index(k[:], 0)
	if free < 0 || k.Has(key) {
		return false
	}
	k[free] = key
	return true
}

// Breath is the state of a player's Stamina.
type Breath struct {
	// Left is in sixtieths, so that a tick's change is exact.
	Left int64
	// RestedAt is when it begins to return.
	RestedAt          Ticks
	Sprinting, Winded bool
}

// TapTurn is the turn that a tap on a key has begun.
type TapTurn struct {
	// Span is all of it, in radians to the right, and 0 once it is over.
	Span fixed.Num
	Age  Ticks
}

// LockOn is the monster that a player's view follows, until a moment.
type LockOn struct {
	Target Entity
	Until  Ticks
}

// Trail is what the monsters know of a player: where it was last seen or heard, and when.
type Trail struct {
	Known fixed.Vec
	At    Ticks
}

// CreditedShots is the number of bits in Player.Credited.
const CreditedShots = 64

// CreditBit returns the bit of Player.Credited that stands for a player's nth shot.
func CreditBit(n int32) uint64 { return 1 << (uint32(n) % CreditedShots) }

// Sixtieths converts to the unit of Breath.Left, in which a rate per second is the change per tick.
func Sixtieths(n fixed.Num) int64 { return int64(n) * TicksPerSecond }

// Score is a player's points and lives, the present one included. Only a plug-in gives a
// player one. Both carry into the next level.
type Score struct {
	Points, Lives int32
	// Chain counts the prizes won in a row.
	Chain int32
	// Prize is the last large score, shown at a place until a moment.
	Prize      int32
	PrizeAt    fixed.Vec
	PrizeUntil Ticks
}

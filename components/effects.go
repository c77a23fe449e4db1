package components

import (
	"errors"

	"ttyrant/ecs/fixed"
)

// Damage takes health from each body hit.
type Damage struct {
	// Amount is the health taken. A player has 10.
	Amount int32 `default:"1" max:"100000"`
	// Type is any word. A monster can resist it, and a status can boost it.
	Type Word
	// Leech is the share of the damage that heals the owner.
	Leech fixed.Num `max:"10"`
	// Pain lets a direct hit make the victim flinch.
	Pain bool
	// Loot lets a kill drop something.
	Loot bool
}

// Knockback shoves each body that is hit and survives.
type Knockback struct {
	// Force is the distance, away from the shot or a splash's centre. Negative pulls.
	Force fixed.Num `default:"1" min:"-16" max:"16"`
	// On is the "victim", or the "owner" as recoil when the shot is made.
	On Recipient
	// Constant lifts the limit on how often one body can be shoved.
	Constant bool
	// Lift is how high it throws the body as well, less the share that its weight resists.
	Lift fixed.Num `max:"8"`
	// Slam is the damage to a victim that the shove throws into a wall.
	Slam int32 `max:"100000"`
}

// Recipient is who an effect lands on.
type Recipient uint8

// The recipients.
const (
	OnVictim Recipient = iota
	OnOwner
)

// Choices lists the words that name each Recipient.
func (Recipient) Choices() []string { return []string{"victim", "owner"} }

// Status changes a body for a while. The same status again renews it.
type Status struct {
	// Label is any word, by which `when` and `homing` know it. Statuses of one name count as the same.
	Label Word `key:"name"`
	// Stacks is how often it adds up on one body. Each stack multiplies and burns again.
	Stacks int32 `default:"1" min:"1" max:"100"`
	// Toggle makes the same status again end it.
	Toggle bool
	// InHand ends it when the player who gave it changes weapon.
	InHand bool
	// Duration is how long it lasts.
	Duration Ticks `default:"3" max:"3600"`
	// On is the "victim", or the "owner" when the shot is made.
	On Recipient
	// Speed multiplies the body's speed.
	Speed fixed.Num `default:"1" max:"4"`
	// Damage multiplies the damage that the body deals.
	Damage fixed.Num `default:"1" max:"100"`
	// BoostType is a damage type that is multiplied by boost instead.
	BoostType Word
	// Boost multiplies the damage of that type.
	Boost fixed.Num `default:"1" max:"100"`
	// Vulnerability multiplies the damage that the body takes; 0 makes it invulnerable.
	Vulnerability fixed.Num `default:"1" max:"100"`
	// Guard stops the hits that come from within this angle to either side of the body's front.
	Guard fixed.Num `max:"3.15"`
	// Scale multiplies a monster's or a prop's height, as drawn and as aimed at.
	Scale fixed.Num `default:"1" min:"0.1" max:"4"`
	// Zoom magnifies a player's view, and slows their turning to match.
	Zoom fixed.Num `default:"1" min:"1" max:"8"`
	// Spread multiplies the spread of a player's shots.
	Spread fixed.Num `default:"1" max:"8"`
	// Charm puts a monster on the team of whoever gave it. A boss is proof against it.
	Charm bool
	// Stun stops the body from moving and attacking.
	Stun bool
	// Burn is damage over time, dealt at each `every`.
	Burn int32 `max:"100000"`
	// Every is the time between burns.
	Every Ticks `default:"0.5"`
	// Type is the burn's damage type.
	Type Word
	// Tint colours the body, or a player's view.
	Tint Color `cosmetic:"true"`
}

// Rush throws the owner forward in a straight line, until it meets a body or a wall.
type Rush struct {
	// Speed is how fast.
	Speed fixed.Num `default:"10" max:"60"`
	// Duration is the longest that it lasts.
	Duration Ticks `default:"1" max:"10"`
	// Stun is how long a monster is dazed when a wall ends the rush.
	Stun Ticks
}

// Rounds changes the magazine of the player's weapon that fired the shot or its ancestors, when the shot is made.
type Rounds struct {
	// Amount is the rounds given, as far as they fit. Negative takes them, as far as there are any.
	Amount int32 `required:"true" min:"-9999" max:"9999"`
}

// Teleport moves the owner to where the shot ends.
type Teleport struct{}

// Reflect sends back the other teams' projectiles that the shot strikes, as its owner's. It needs "shot" in `hits`.
type Reflect struct {
	// Forward sends them where this shot points, and not back the way they came.
	Forward bool
	// Speed multiplies their speed.
	Speed fixed.Num `default:"1" max:"4"`
}

// Carry makes a projectile drag its victim along: the first body that it pierces, or the last that an ancestor struck.
// It moves any prop that has health, but no creature of weight 1. It ends if its load dies.
type Carry struct{}

// Raise brings corpses back to life. A monster uses it only when one is near.
type Raise struct {
	// Radius is how far it reaches.
	Radius fixed.Num `default:"6" max:"32"`
	// Count is the most corpses that it raises.
	Count int32 `default:"1" min:"1" max:"64"`
}

// Summon places monsters or pickups where a shot ends, or where a monster or
// prop dies. The monsters come awake.
type Summon struct {
	// Monster is the kind that appears. It never respawns.
	Monster MonsterID
	// Pickup is the kind that is dropped.
	Pickup PickupID
	// Count is how many.
	Count int32 `default:"1" min:"1" max:"64"`
	// Most stops it while the level holds this many of that kind.
	Most int32 `default:"50" min:"1" max:"200"`
	// Ally puts the monsters on the team of the shot's owner, or of the killer. Otherwise they hunt players.
	Ally bool
	// Lasts is how long the monsters live; for good if left out.
	Lasts Ticks `max:"600"`
}

// Validate reports a summons of nothing.
func (s *Summon) Validate() error {
	if s.Monster == 0 && s.Pickup == 0 {
		return errors.New("summon needs a monster or a pickup")
	}
	return nil
}

// Signal is sent when the shot is made, or when the monster or prop dies.
// Fuses, doors, shields, phases and ambushes listen for signals.
type Signal struct {
	// Send is the signal: any word.
	Send Word `required:"true"`
	// To is who hears a shot's signal: "all", which is the level and the owner's shots; only the "owner" and its shots;
	// the owner's one shot nearest to their "aim"; the "victim" and the shots stuck to it; or the "parent".
	To Audience
}

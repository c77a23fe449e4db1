package rules

import (
	c "ttyrant/components"
	"ttyrant/ecs/fixed"
)

// Difficulty scales a run. The tables are offered in the order they are defined.
type Difficulty struct {
	ID string `key:"-"`
	// Name is shown in menus; made from the id if left out.
	Name string `inherit:"no"`
	// About describes it in a line.
	About string `inherit:"no"`
	// Speed multiplies the monsters' speed.
	Speed fixed.Num `default:"1" min:"0.1" max:"4"`
	// Health multiplies the monsters' health, rounding up.
	Health fixed.Num `default:"1" min:"0.1" max:"100"`
	// Tier, from 1 to 4, chooses which of a level's monsters and supplies are placed.
	Tier int32 `default:"2" min:"1" max:"4"`
	// Supplies is how many are laid wherever a level has ammo, or a pickup that only heals or gives armour.
	Supplies int32 `default:"1" min:"1" max:"4"`
	// Respawn brings killed monsters back in every level. They sleep until they see a player, unless the level has `respawn` too.
	Respawn bool
}

// FullHealth returns the health that a body starts with. Only a monster's is scaled.
func (d *Difficulty) FullHealth(kind c.Kind, health *c.Health) int32 {
	if kind.Monster == 0 || health.Unscaled {
		return health.Max
	}
	return max(d.Health.Scale(health.Max), 1)
}

// Tuning holds the numbers that belong to no one weapon or monster.
type Tuning struct {
	ID string `key:"-"`
	// ShoveGap is the least time between two shoves of one monster.
	ShoveGap c.Ticks
	// Noise is how many tiles of open floor a shot is heard across.
	Noise int32 `max:"256"`
	// Streak is the longest gap between the kills of a streak.
	Streak c.Ticks
	// Reach is how near a pickup must be to be taken.
	Reach fixed.Num `max:"4"`
	// UseRange is how near a switch or secret wall must be to be used.
	UseRange fixed.Num `max:"8"`
	// Gravity is how fast a falling body gains speed.
	Gravity fixed.Num `default:"18" min:"1" max:"100"`
	// TiltRate is how fast the view eases toward what is above or below, for a player without a mouse.
	TiltRate fixed.Num `default:"8" max:"60"`
	// DoorTime is how long a door takes to slide.
	DoorTime c.Ticks `default:"0.4" min:"0.01"`
	// DoorWait is how long a door stays open.
	DoorWait c.Ticks
	// RespawnMin and RespawnMax bound the time until a killed monster returns.
	RespawnMin, RespawnMax c.Ticks
	// AssistAngle is how far from a monster aim assist begins to pull.
	AssistAngle fixed.Num `max:"1"`
	// AssistRate is how fast aim assist turns the view.
	AssistRate fixed.Num `max:"10"`
	// TapStep is the angle that one tap on a turn key turns by, in a terminal without key releases.
	TapStep fixed.Num `default:"0.35" max:"1"`
	// TapReach is how many steps a tap turns at most, to end on a monster.
	TapReach fixed.Num `default:"1.6" max:"2"`
	// SwingAngle is how far a tap turns at most, to end on a monster that is after the player.
	SwingAngle fixed.Num `default:"2.35" max:"3"`
	// FollowRange is the distance within which taps end on a monster, and the view follows it.
	FollowRange fixed.Num `default:"20" max:"32"`
	// FollowRate is how fast the view can follow a monster.
	FollowRate fixed.Num `default:"6" max:"30"`
	// FollowTime is how long it follows after a tap or a pull of the trigger.
	FollowTime c.Ticks `default:"0.75"`
	// FunnelAngle is how far to the side a door may be, and still draw in a player who is walking.
	FunnelAngle fixed.Num `default:"0.42" max:"0.7"`
	// FunnelRange is how far off that door may be.
	FunnelRange fixed.Num `default:"6" max:"16"`
	// RestartHealth is the least health with which a player begins again, at a checkpoint or at the level's start.
	RestartHealth int32 `default:"7" min:"1" max:"100000"`
	// RestartProtection is how long nothing hurts a player who has come back to a checkpoint.
	RestartProtection c.Ticks `default:"2" max:"60"`
	// HitStop freezes the world for a moment on a kill.
	HitStop HitStop
	// Loot is what a kill may drop: one roll from 0 to 1 takes the first row that it is below.
	Loot []Loot
	// Rank grades a finished level.
	Rank Rank
	// Feedback is how long each sign on the screen lasts.
	Feedback Feedback `cosmetic:"true"`
	// Cues are the sounds of the world and the menus.
	Cues Cues
	// Look and Sound stand in for whatever a weapon or shot leaves out.
	Look  c.Look
	Sound c.Sound
	// Arrival is the picture played where a monster appears.
	Arrival c.SpriteID
	// Unknown is the picture of a monster, pickup or prop that names none.
	Unknown c.SpriteID

	Extras Extras `extras:"tuning"`
	// Bonuses tells the level checker what a plug-in may lay on the `bonus` spot.
	Bonuses []c.PickupID `key:"-"`
}

// HitStop freezes the world on a player's kill.
type HitStop struct {
	// Steps give the freeze by the full health of the toughest victim.
	Steps []HitStopStep
	// Splash is the least freeze for a kill by splash.
	Splash c.Ticks `max:"1"`
	// Gap is the least time between two freezes.
	Gap c.Ticks
}

// HitStopStep is the freeze for victims of some toughness.
type HitStopStep struct {
	// Health is the least full health that it applies to.
	Health int32
	// Freeze is how long the world stands still.
	Freeze c.Ticks `max:"1"`
}

// Loot is one row of the loot table.
type Loot struct {
	// Below is the roll under which it drops.
	Below fixed.Num `max:"1"`
	// Pickup is what drops. An ammo box is for one of the killer's weapons, at random.
	Pickup c.PickupID `required:"true"`
	// WhenHurt drops it only for a killer who has lost health.
	WhenHurt bool
}

// Rank grades a level by a score from 0 to 1. Accuracy has a fixed share of it. The other four parts divide the
// rest by their weights, leaving out any that the level lacks: a par, monsters or secrets.
type Rank struct {
	// Accuracy is the share of the score that accuracy gives.
	Accuracy fixed.Num `max:"1"`
	// Damage is the weight of staying unhurt.
	Damage int32 `default:"40" max:"1000"`
	// Blows is the number of hits taken, armour's included, that halves that part.
	Blows int32 `default:"6" min:"1" max:"1000"`
	// Time is the weight of speed. It is all earned at par, and half at twice par.
	Time int32 `default:"25" max:"1000"`
	// Kills is the weight of the share of monsters killed.
	Kills int32 `default:"20" max:"1000"`
	// Secrets is the weight of the share of secrets found.
	Secrets int32 `default:"5" max:"1000"`
	// Grades run from best to worst.
	Grades []Grade
}

// Grade is one rank.
type Grade struct {
	// Name is its letter.
	Name string
	// From is the least score that earns it.
	From fixed.Num `max:"1"`
}

// Feedback is the timing of the signs on the screen.
type Feedback struct {
	// Marker is how long the crosshair marks a hit or a kill.
	Marker c.Ticks
	// Muzzle is how long a muzzle flashes.
	Muzzle c.Ticks
	// Wound is how long a wounded monster's health floats above it.
	Wound c.Ticks
	// Click is how long an empty pull is shown.
	Click c.Ticks
	// Reloaded is how long a new magazine is announced.
	Reloaded c.Ticks
	// LowAmmo is the share of a magazine at which the reload hint shows.
	LowAmmo fixed.Num `max:"1"`
	// HurtFlash, HurtShake and HurtArc are how long a hit on the player flashes, shakes, and shows its direction.
	HurtFlash, HurtShake, HurtArc c.Ticks
	// Tracer is how long a missile tracer takes to reach its spot.
	Tracer c.Ticks
	// BlastHit and BlastMiss are how long a splash of radius 2 shakes its owner's view.
	BlastHit, BlastMiss c.Ticks
	// Message is how long the message line holds its text.
	Message c.Ticks
}

// Cues are the sounds that belong to no one weapon, monster or pickup.
type Cues struct {
	// DoorOpen, DoorClose, DoorLocked, SecretWall, SecretFound, Switch and Exit are the level's sounds.
	DoorOpen, DoorClose, DoorLocked, SecretWall, SecretFound, Switch, Exit c.SoundID
	// Mover plays as a lift or a crusher sets off, and Launch as a pad throws a body.
	Mover, Launch c.SoundID
	// Moving loops while a lift or a crusher moves.
	Moving c.SoundID
	// Footstep and Landing are the sounds of a player's feet.
	Footstep, Landing c.SoundID
	// Teleport and Wave announce arrivals.
	Teleport, Wave c.SoundID
	// HitFlesh, HitResisted, HitWall and Kill tell what a shot did.
	HitFlesh, HitResisted, HitWall, Kill c.SoundID
	// DryClick, Reloaded, Jam and WeaponSwitch are the sounds of handling a weapon.
	DryClick, Reloaded, Jam, WeaponSwitch c.SoundID
	// ArmorHit and Heartbeat tell how the player is doing.
	ArmorHit, Heartbeat c.SoundID
	// Stunned, ShieldDown and ShieldUp tell how a monster is doing.
	Stunned, ShieldDown, ShieldUp c.SoundID
	// MenuMove, MenuConfirm and MenuBack are the menus' sounds.
	MenuMove, MenuConfirm, MenuBack c.SoundID
}

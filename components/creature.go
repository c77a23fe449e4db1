package components

import "ttyrant/ecs/fixed"

// Body is the room that something takes up.
type Body struct {
	// Radius keeps it off walls and other bodies.
	Radius fixed.Num `default:"0.3" min:"0.05" max:"0.49"`
	// Height is from feet to head, as drawn and as aimed at. It needs that much headroom, up to 1.2.
	Height fixed.Num `default:"1" min:"0.1" max:"8"`
	// Hover is the height of its feet above the floor. With any, it flies over ledges and pits.
	Hover fixed.Num `max:"4"`
	// Weight is the share of a shove that it resists; at 1 it is never moved.
	Weight fixed.Num `max:"1"`
}

// Health is how much damage something takes to kill.
type Health struct {
	// Max is its health at the start.
	Max int32 `default:"3" min:"1" max:"1000000"`
	// Unscaled keeps it the same on every difficulty.
	Unscaled bool
}

// Resist lists the damage types that do nothing to a body.
type Resist [4]Word

// Pain makes a monster flinch, which breaks off its attack.
type Pain struct {
	// Chance is the share of painful hits that do so.
	Chance fixed.Num `default:"0.5" max:"1"`
	// Duration is how long the flinch lasts.
	Duration Ticks `default:"0.3"`
}

// Chase makes a monster wake, and go after its target. Without it, it never wakes.
type Chase struct {
	// Speed is how fast it moves.
	Speed fixed.Num `default:"2" max:"15"`
	// Sight is how far it sees.
	Sight fixed.Num `default:"16" max:"64"`
	// Patience is how long it hunts a target that it has lost, before it wanders.
	Patience Ticks `default:"12"`
}

// Flank makes a monster curve round to its target's side.
type Flank struct {
	// Angle is how far off the straight line it runs.
	Angle fixed.Num `default:"0.8" max:"1.5"`
	// Until is the distance at which it turns in.
	Until fixed.Num `default:"2" max:"32"`
}

// KeepAway makes a monster stop short of a target that it sees, and back off from one that closes in.
type KeepAway struct {
	// Distance is the gap that it wants.
	Distance fixed.Num `default:"5" max:"32"`
}

// Strafe makes a monster sidestep while it sees its target.
type Strafe struct {
	// Share is the part of its speed that goes sideways.
	Share fixed.Num `default:"0.7" max:"1"`
	// Switch is the time between changes of side.
	Switch Ticks `default:"1.5" min:"0.1"`
}

// Cloak draws a monster as a shimmer until it is close, hurt or attacking.
type Cloak struct {
	// Reveal is the distance at which it shows.
	Reveal fixed.Num `default:"2.5" max:"32"`
}

// Touch hurts a player who is next to a monster that is aware or attacking. An ally hurts its target, once a second.
type Touch struct {
	// Amount is the health taken.
	Amount int32 `default:"1" max:"100000"`
	// Range is the distance between their centres.
	Range fixed.Num `default:"0.7" max:"4"`
}

// AttackOption is one of a monster's weapons, and when to use it.
type AttackOption struct {
	// Weapon is what it fires. The weapon's windup is the warning, and its cooldown the time the monster stands after.
	Weapon WeaponID `required:"true"`
	// MinRange is the least distance to the target.
	MinRange fixed.Num `max:"64"`
	// Range is the greatest distance to the target.
	Range fixed.Num `default:"10" max:"64"`
	// Rest is the usual time until its next attack.
	Rest Ticks `default:"1.5"`
	// Below holds it back until the monster's health has fallen to this share.
	Below fixed.Num `default:"1" max:"1"`
	// Commit fixes the aim as the wind-up begins, so that a sidestep beats it.
	Commit bool
}

// Attacks lists a monster's attacks. It picks at random among those that fit.
type Attacks [6]AttackOption

// Shield stops all damage, but for a spell after a signal.
type Shield struct {
	// OnSignal is the signal that opens it.
	OnSignal Word `required:"true"`
	// Opens is how long it stays open.
	Opens Ticks `default:"6"`
}

// Boss shows a monster's health on the HUD. It never respawns or is raised, and
// its death stops the level's respawning.
type Boss struct{}

// OnDeath makes shots where a monster or prop dies. They belong to its killer, and spare nobody.
type OnDeath Emits

// Walk is how a player moves.
type Walk struct {
	// Speed is the speed ahead and back.
	Speed fixed.Num `default:"4.5" max:"30"`
	// Strafe is the speed sideways.
	Strafe fixed.Num `default:"3" max:"30"`
	// Turn is how fast a key turns the view.
	Turn fixed.Num `default:"2" max:"30"`
	// Pitch is how fast a key tilts the view, which runs from −2.5 to 2.5.
	Pitch fixed.Num `default:"1.2" max:"30"`
}

// Stamina lets a player sprint.
type Stamina struct {
	// Max is a full bar.
	Max fixed.Num `default:"100" min:"1" max:"10000"`
	// Sprint multiplies the speed.
	Sprint fixed.Num `default:"1.6" max:"4"`
	// Drain is the loss each second of sprinting.
	Drain fixed.Num `default:"30" max:"10000"`
	// Regain is the gain each second of rest.
	Regain fixed.Num `default:"20" max:"10000"`
	// Delay is the rest needed before it returns.
	Delay Ticks `default:"0.5"`
	// Unlock is the level that an emptied bar must reach to sprint again.
	Unlock fixed.Num `default:"20" max:"10000"`
}

// Recovery is what being hit does to a player.
type Recovery struct {
	// Immunity is how long further hits do nothing.
	Immunity Ticks `default:"1"`
	// Shove is how far the hit pushes.
	Shove fixed.Num `default:"0.9" max:"8"`
	// Fade is the time in which health above the maximum drops by 1.
	Fade Ticks `default:"5" min:"0.1"`
}

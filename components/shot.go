package components

import "ttyrant/ecs/fixed"

// Weapon is the state of a weapon. A player's lasts; a monster draws one for each attack.
type Weapon struct {
	Owner             Entity
	Magazine, Reserve int32
	Heat              fixed.Num
	// Cooldown counts down to the next shot. It dips below 0 by the fraction that carries over.
	Cooldown Period
	// Reloading, Jammed and WindingUp are the ticks left of each.
	Reloading, Jammed, WindingUp Ticks
	// Charged, Spun and Starved count up: while a release trigger is held, while
	// held fire spins up, and while it waits to regain rounds.
	Charged, Spun, Starved Ticks
	// Burst is the shots still to come from the last pull, and Alt says which trigger that was.
	Burst int32
	Alt   bool
	// Pulls are the main and the second trigger.
	Pulls [2]Pull
}

// Interrupt stops a wind-up, a charge or a burst.
func (w *Weapon) Interrupt() { w.WindingUp, w.Charged, w.Burst = 0, 0, 0 }

// Fire is one way in which a weapon fires.
type Fire struct {
	Trigger Trigger
	// Cost is the rounds that a shot takes: 0 for a weapon without Ammo, and in a monster's hands.
	Cost int32
	Shot ShotID
}

// Fires holds a weapon's main fire and its second. One that it lacks has no Shot.
type Fires [2]Fire

// InUse returns the fire whose trigger was last pulled.
func (f *Fires) InUse(weapon *Weapon) *Fire {
	if weapon.Alt && f[1].Shot != 0 {
		return &f[1]
	}
	return &f[0]
}

// Slot is the digit that selects a weapon.
type Slot struct{ Digit int32 }

// Pull is the state of a trigger.
type Pull struct {
	Held bool
	// Fresh is set from a press until it has been answered or let go.
	Fresh bool
}

// Carried marks a player's weapon.
type Carried struct{}

// Drawn marks a weapon that a monster has drawn for one attack.
type Drawn struct {
	// Commit keeps the monster from turning after its target.
	Commit bool
}

// Shot is the state of anything that a weapon has fired, or that another shot has made.
type Shot struct {
	Source
	Angle fixed.Angle
	// ToOutward turns it straight out from a wall. It is set only while on_wall makes it.
	ToOutward fixed.Angle
	// Height is its z.
	Height fixed.Num
	// Age is the ticks that it has run.
	Age Ticks
	// Pulse counts down to the fuse's next pulse.
	Pulse Period
	// Delay is what chance has added to its fuse.
	Delay Ticks
	// Lead marks the first of a spread, which alone has effects on the owner.
	Lead bool
	// Signalled is set once the signal that its fuse waits for has come.
	Signalled bool
	// Ended is set in its last tick.
	Ended bool
	// Cause is what ended it. One that is destroyed ByShot has its Cause first, and ends when it would next fly.
	Cause Cause
}

// End ends the shot, unless something else just has.
func (s *Shot) End(cause Cause) {
	if !s.Ended {
		s.Ended = true
		s.Cause = cause
	}
}

// JustFired reports whether the shot is in its first tick, and the one of its spread that acts on the owner.
func (s *Shot) JustFired() bool { return s.Lead && s.Age == 0 }

// Source is what a shot inherits from the weapon or the shot that made it.
type Source struct {
	Owner Entity
	// Weapon is the player's weapon that fired it or its ancestors.
	Weapon Entity
	// Target is whom a monster or an aiming emitter meant it for.
	Target Entity
	// Parent is the nearest of its ancestors that had not ended when it was made.
	Parent Entity
	Blow   Blow
	// Chosen lets it strike its Target once, even if an ancestor already has.
	Chosen bool
	// Team is the owner's when it fired. On MonsterTeam, only monsters of kind Kin are its allies.
	Team Team
	Kin  MonsterID
	// ByPlayer is set if a player fired it. To a Wild one, such as a barrel's blast, everybody is an enemy.
	ByPlayer, Wild bool
	// Hits is the shot's own Hits, which its children do not inherit, or 0 if it has none.
	Hits Parties
	// Aimed is set for one straight from a player's weapon, which must be on target at this Pitch.
	Aimed bool
	Pitch fixed.Num
	// Lag is the Intent.Lag that such a shot was fired with.
	Lag uint8
	// Number is the owner's count of shots when it was fired.
	Number int32
	// Generation is the number of its ancestors.
	Generation int32
	// Struck holds the last bodies that it and its ancestors hit, newest first.
	Struck [16]Entity
	// Earlier is the StrikePage with those before them, if there are any.
	Earlier Entity
}

// Strikes reports whether the shot strikes a party.
func (s *Source) Strikes(party Party) bool {
	if s.Hits == 0 {
		return party == PartyEnemy
	}
	return s.Hits.Has(party)
}

// Seeks returns the parties that the shot homes on, aims at and is set off by: enemies, unless it strikes only others.
func (s *Source) Seeks() Parties {
	others := s.Hits &^ (1 << PartyNone)
	if others == 0 || others.Has(PartyEnemy) {
		return 1 << PartyEnemy
	}
	return others
}

// StrikePage holds the bodies that no longer fit in a shot's Struck. It never
// changes, so the shot's descendants share it.
type StrikePage struct {
	Struck  [16]Entity
	Earlier Entity
}

// Flight is the state of a Projectile.
type Flight struct {
	// Speed and Rise are per second, across the floor and upward.
	Speed, Rise fixed.Num
	Bounced     int32
	// A Resting one no longer flies or hits. It may have stopped OnWall, or ride on a Carrier.
	Resting, OnWall bool
	Carrier         Entity
	// Quarry is the enemy that a homing one follows.
	Quarry Entity
	// Hovering is set while a homing one keeps to its target.
	Hovering bool
	// LeftOwner is set once it is clear of its owner, whom it cannot strike before.
	LeftOwner bool
	// Laden is set once one with Carry has a Load.
	Laden bool
	Load  Entity
}

// ForgetStruck lets the shot strike again the bodies that it and its ancestors have.
func (s *Source) ForgetStruck() {
	clear(s.Struck[:])
	s.Earlier = Entity{}
}

// DelayedHit is damage that a body takes at a later tick.
type DelayedHit struct {
	Victim, Owner Entity
	Amount        int32
	At            Ticks
	// Fatal has it kill, whatever the victim's health and defences.
	Fatal bool
}

package rules

import c "ttyrant/components"

// Monster is a creature that counts as a kill.
type Monster struct {
	ID string `key:"-"`
	// Name is shown on the HUD; made from the id if left out.
	Name string `inherit:"no"`
	// About says in a line how it fights and how to beat it.
	About string `inherit:"no"`

	Body   c.Body   `default:"{}"`
	Health c.Health `default:"{}"`
	Resist *c.Resist
	Pain   *c.Pain
	Shield *c.Shield
	Boss   *c.Boss

	Chase    *c.Chase
	Flank    *c.Flank
	KeepAway *c.KeepAway
	Strafe   *c.Strafe
	Cloak    *c.Cloak

	Lane    *c.Lane
	Wrap    *c.Wrap
	Pursue  *c.Pursue
	Scatter *c.Scatter
	Flee    *c.Flee
	Pen     *c.Pen

	Touch   *c.Touch
	Attacks *c.Attacks
	OnDeath *c.OnDeath
	Summon  *c.Summon
	Signal  *c.Signal

	Look  c.Look
	Sound c.Sound
}

// Prop is scenery. With a body it is in the way, and with health it can be destroyed.
type Prop struct {
	ID string `key:"-"`

	Body    *c.Body
	Health  *c.Health
	Resist  *c.Resist
	OnDeath *c.OnDeath
	Summon  *c.Summon
	Signal  *c.Signal

	Look  c.Look
	Sound c.Sound
}

// Pickup is something to walk over. One that would do nothing stays on the floor.
type Pickup struct {
	ID string `key:"-"`
	// Name is shown on the HUD; made from the id if left out.
	Name string `inherit:"no"`
	// About says in a line what it does.
	About string `inherit:"no"`

	Heal     *c.Heal
	Armor    *c.Armor
	AmmoBox  *c.AmmoBox
	Backpack *c.Backpack
	Key      *c.Key
	Status   *c.Status
	Points   *c.Points
	Pellet   *c.Pellet
	Scare    *c.Scare

	Look  c.Look
	Sound c.Sound
}

// Player is who a level is played as.
type Player struct {
	ID string `key:"-"`
	// Weapons are carried from the start. The first is the starting weapon.
	Weapons []c.WeaponID

	Body     c.Body     `default:"{}"`
	Health   c.Health   `default:"{}"`
	Recovery c.Recovery `default:"{}"`
	Walk     *c.Walk
	Stamina  *c.Stamina
	Lane     *c.Lane
	Wrap     *c.Wrap
	Lives    *c.Lives

	Look  c.Look
	Sound c.Sound
}

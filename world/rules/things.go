package rules

import (
	"slices"

	c "ttyrant/components"
)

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

	Touch   *c.Touch
	Attacks *c.Attacks
	Phases  *c.Phases
	OnDeath *c.OnDeath
	Summon  *c.Summon
	Signal  *c.Signal

	Look  c.Look
	Sound c.Sound

	Extras Extras `extras:"monster"`
}

// Weapons yields all that a monster fires, in any phase. One may come more than once.
func (m *Monster) Weapons(yield func(c.WeaponID) bool) {
	offer := func(weapon c.WeaponID) bool { return weapon == 0 || yield(weapon) }
	offerAll := func(attacks *c.Attacks) bool {
		return !slices.ContainsFunc(attacks[:], func(attack c.AttackOption) bool { return !offer(attack.Weapon) })
	}
	if m.Attacks != nil && !offerAll(m.Attacks) || m.Phases == nil {
		return
	}
	for i := range m.Phases {
		if !offer(m.Phases[i].Weapon) || !offerAll(&m.Phases[i].Attacks) {
			return
		}
	}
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

	Extras Extras `extras:"prop"`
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
	Upgrade  *c.Upgrade

	Look  c.Look
	Sound c.Sound

	Extras Extras `extras:"pickup"`
	// MustBeCollected tells the level checker that a player who Collects wins by taking all such pickups.
	MustBeCollected bool `key:"-"`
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

	Look  c.Look
	Sound c.Sound

	Extras Extras `extras:"player"`
	// These tell the level checker how a plug-in has the player move and win: past any
	// prop but through no door that needs a push, through `wrap` walls, and by collecting.
	Guided, TakesTunnels, Collects bool `key:"-"`
}

// IsSupply reports whether the pickup gives ammo, health or armour, and no key or power.
func (p *Pickup) IsSupply() bool {
	return (p.AmmoBox != nil || p.Heal != nil || p.Armor != nil) && p.Key == nil && p.Status == nil
}

// Summonable returns the monsters that any monster, prop or shot summons.
func (r *Rules) Summonable() map[c.MonsterID]bool {
	summonable := map[c.MonsterID]bool{}
	note := func(summon *c.Summon) {
		if summon != nil && summon.Monster != 0 {
			summonable[summon.Monster] = true
		}
	}
	for i := range r.Monsters {
		note(r.Monsters[i].Summon)
	}
	for i := range r.Props {
		note(r.Props[i].Summon)
	}
	for i := range r.Shots {
		note(r.Shots[i].Summon)
	}
	return summonable
}

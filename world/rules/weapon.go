package rules

import (
	"slices"

	c "ttyrant/components"
)

// Weapon is something that a player or a monster fires. Beside the keys below
// it takes all those of a shot, which describe what it fires.
type Weapon struct {
	ID string `key:"-"`
	// Name is shown on the HUD; made from the id if left out.
	Name string `inherit:"no"`
	// About says in a line what it is good for.
	About string `inherit:"no"`
	// Slot is the digit that selects it. At 0 it is for monsters only.
	Slot int32 `default:"8" max:"9" inherit:"no"`
	// Found is the campaign level in which it lies near the start, unless a level
	// of the campaign already holds it. At 0 it is laid nowhere.
	Found int32 `default:"1" max:"1000" inherit:"no"`

	Trigger c.Trigger `required:"true"`
	Ammo    *c.Ammo
	Heat    *c.Heat
	// Alt is the second fire.
	Alt *Alt
	Payload

	// Shot is the entry of Rules.Shots that holds a copy of Payload.
	Shot c.ShotID `key:"-"`

	Extras Extras `extras:"weapon"`
}

// Alt is a weapon's second fire: a trigger, and either a shot's name or its keys.
// It shares the weapon's magazine, heat and cooldown.
type Alt struct {
	Trigger c.Trigger `default:"{}"`
	// Cost is the rounds that it takes.
	Cost int32 `default:"1" max:"9999"`
	// Fallback makes it give way: `extends` does not inherit it, any later `alt` replaces it whole, and it never costs more than a magazine.
	Fallback bool
	// Shot is a [shot.*] to fire, in place of keys given here.
	Shot c.ShotID
	Payload
}

// Shot is a delivery with effects, which weapons fire and other shots emit.
type Shot struct {
	ID string `key:"-"`
	Payload
}

// Payload is the components of a shot.
type Payload struct {
	Emit *c.Emit

	Hitscan    *c.Hitscan
	Cone       *c.Cone
	Direct     *c.Direct
	Splash     *c.Splash
	Projectile *c.Projectile
	Homing     *c.Homing
	Fuse       *c.Fuse
	Hits       *c.Hits

	Damage    *c.Damage
	Knockback *c.Knockback
	Status    *c.Status
	Heal      *c.Heal
	Rounds    *c.Rounds
	Reflect   *c.Reflect
	Carry     *c.Carry
	Teleport  *c.Teleport
	Rush      *c.Rush
	Raise     *c.Raise
	Summon    *c.Summon
	Signal    *c.Signal

	OnStart *c.OnStart
	OnHit   *c.OnHit
	OnWall  *c.OnWall
	OnPulse *c.OnPulse
	OnEnd   *c.OnEnd

	Look  c.Look
	Sound c.Sound

	ShotExtras Extras `extras:"shot"`
}

// EmitList is one of a shot's lists of emitters, with its key in data.
type EmitList struct {
	Key   string
	Emits *c.Emits
}

// EmitLists returns the on_ lists that a shot has.
func (p *Payload) EmitLists() []EmitList {
	lists := []EmitList{
		{"on_start", (*c.Emits)(p.OnStart)}, {"on_hit", (*c.Emits)(p.OnHit)}, {"on_wall", (*c.Emits)(p.OnWall)},
		{"on_pulse", (*c.Emits)(p.OnPulse)}, {"on_end", (*c.Emits)(p.OnEnd)},
	}
	return slices.DeleteFunc(lists, func(list EmitList) bool { return list.Emits == nil })
}

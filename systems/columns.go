package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs"
)

// DataColumns are the components that content defines.
type DataColumns struct {
	Kind  ecs.Column[c.Kind]
	Look  ecs.Column[c.Look]
	Sound ecs.Column[c.Sound]

	Trigger ecs.Column[c.Trigger]
	Ammo    ecs.Column[c.Ammo]
	Heat    ecs.Column[c.Heat]
	Carried ecs.Column[c.Carried]

	Hitscan    ecs.Column[c.Hitscan]
	Cone       ecs.Column[c.Cone]
	Splash     ecs.Column[c.Splash]
	Projectile ecs.Column[c.Projectile]
	Homing     ecs.Column[c.Homing]
	Fuse       ecs.Column[c.Fuse]
	Damage     ecs.Column[c.Damage]
	Knockback  ecs.Column[c.Knockback]
	Status     ecs.Column[c.Status]
	Rush       ecs.Column[c.Rush]
	Raise      ecs.Column[c.Raise]
	Summon     ecs.Column[c.Summon]
	Signal     ecs.Column[c.Signal]
	OnHit      ecs.Column[c.OnHit]
	OnWall     ecs.Column[c.OnWall]
	OnPulse    ecs.Column[c.OnPulse]
	OnEnd      ecs.Column[c.OnEnd]

	Body     ecs.Column[c.Body]
	Solid    ecs.Column[c.Solid]
	Health   ecs.Column[c.Health]
	Resist   ecs.Column[c.Resist]
	Pain     ecs.Column[c.Pain]
	Shield   ecs.Column[c.Shield]
	Boss     ecs.Column[c.Boss]
	Chase    ecs.Column[c.Chase]
	Flank    ecs.Column[c.Flank]
	KeepAway ecs.Column[c.KeepAway]
	Strafe   ecs.Column[c.Strafe]
	Cloak    ecs.Column[c.Cloak]
	Touch    ecs.Column[c.Touch]
	Attacks  ecs.Column[c.Attacks]
	OnDeath  ecs.Column[c.OnDeath]

	Walk     ecs.Column[c.Walk]
	Stamina  ecs.Column[c.Stamina]
	Recovery ecs.Column[c.Recovery]

	Heal     ecs.Column[c.Heal]
	Armor    ecs.Column[c.Armor]
	AmmoBox  ecs.Column[c.AmmoBox]
	Backpack ecs.Column[c.Backpack]
	Key      ecs.Column[c.Key]

	Lane    ecs.Column[c.Lane]
	Wrap    ecs.Column[c.Wrap]
	Pursue  ecs.Column[c.Pursue]
	Scatter ecs.Column[c.Scatter]
	Flee    ecs.Column[c.Flee]
	Pen     ecs.Column[c.Pen]
	Lives   ecs.Column[c.Lives]
	Points  ecs.Column[c.Points]
	Pellet  ecs.Column[c.Pellet]
	Scare   ecs.Column[c.Scare]
}

// StateColumns are the components that systems write.
type StateColumns struct {
	Position  ecs.Column[c.Position]
	Velocity  ecs.Column[c.Velocity]
	Facing    ecs.Column[c.Facing]
	Life      ecs.Column[c.Life]
	Condition ecs.Column[c.Condition]
	Brain     ecs.Column[c.Brain]
	Origin    ecs.Column[c.Origin]
	Corpse    ecs.Column[c.Corpse]

	Player ecs.Column[c.Player]
	Intent ecs.Column[c.Intent]
	Breath ecs.Column[c.Breath]
	Trail  ecs.Column[c.Trail]
	Tally  ecs.Column[c.Tally]

	Weapon     ecs.Column[c.Weapon]
	Drawn      ecs.Column[c.Drawn]
	Shot       ecs.Column[c.Shot]
	StrikePage ecs.Column[c.StrikePage]
	Flight     ecs.Column[c.Flight]
	Affliction ecs.Column[c.Affliction]
	Item       ecs.Column[c.Item]
	Expiry     ecs.Column[c.Expiry]

	LevelClock ecs.Column[c.Clock]
	LevelWave  ecs.Column[c.Wave]
	Door       ecs.Column[c.Door]
	Switch     ecs.Column[c.Switch]
	Tripwire   ecs.Column[c.Tripwire]
	Ambush     ecs.Column[c.Ambush]
	Group      ecs.Column[c.Group]

	LevelRound ecs.Column[c.Round]
	Course     ecs.Column[c.Course]
	Hunt       ecs.Column[c.Hunt]
	Score      ecs.Column[c.Score]
}

// CosmeticColumns are the components that only the picture reads.
type CosmeticColumns struct {
	Appearance ecs.Column[c.Appearance]
	Feedback   ecs.Column[c.Feedback]
	Particle   ecs.Column[c.Particle]
	Tracer     ecs.Column[c.Tracer]
	Burst      ecs.Column[c.Burst]
	Born       ecs.Column[c.Born]
}

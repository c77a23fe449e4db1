package weapon

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
)

// upgrades makes the shots that the players' upgrades call for.
type upgrades struct {
	ecs.Helper
	life     ecs.Read[c.Life]
	position ecs.Read[c.Position]
	shot     ecs.Read[c.Shot]
	upgrade  ecs.Read[c.Upgrade]
	wounds   ecs.Receive[event.Wound]
	clock    *c.Clock
	setup    *shared.Setup
	aim      *shared.Aim
	launcher *launcher
	players  *shared.Players
	prefabs  *shared.Prefabs
}

func (u *upgrades) fire() {
	for seat, player := range u.players.All() {
		for _, id := range u.setup.UpgradesOf(seat) {
			upgrade := u.upgrade.For(u.prefabs.Of(c.Kind{Pickup: id}))
			if upgrade == nil || !u.life.Of(player).Alive() {
				continue
			}
			u.answerWounds(upgrade, player)
			if (u.clock.Now-1)%upgrade.Every == 0 {
				u.launcher.emitAll(&upgrade.OnPulse, 0, u.shotFrom(player), u.position.Of(player).Vec)
			}
		}
	}
}

func (u *upgrades) answerWounds(upgrade *c.Upgrade, player ecs.Entity) {
	for _, wound := range u.wounds.All() {
		struck := wound.Owner == player && wound.Kind.Monster != 0 && !wound.Friendly
		switch {
		case wound.Victim == player && wound.Damage.Amount > 0:
			u.launcher.emitAll(&upgrade.OnHurt, 0, u.shotFrom(player), wound.At)
		case struck && wound.Killed:
			u.launcher.emitAll(&upgrade.OnKill, 0, u.shotAfter(&wound), wound.At)
		case struck && wound.Dealt > 0 && u.fromWeapon(wound.Shot):
			u.launcher.emitAll(&upgrade.OnHit, 0, u.shotAfter(&wound), wound.At)
		}
	}
}

// fromWeapon is false for an upgrade's own shots, which would otherwise set it off without end.
func (u *upgrades) fromWeapon(e ecs.Entity) bool {
	shot := u.shot.Of(e)
	return shot != nil && !shot.Weapon.IsZero()
}

// shotFrom returns the state of a shot that the player did not aim, and that is no part of their accuracy.
func (u *upgrades) shotFrom(player ecs.Entity) c.Shot {
	shot := u.aim.ShotFrom(player)
	shot.Aimed = false
	shot.Number = -c.CreditedShots
	return shot
}

func (u *upgrades) shotAfter(wound *event.Wound) c.Shot {
	shot := u.shotFrom(wound.Owner)
	shot.Angle, shot.Height = wound.Along, wound.Z+shared.MuzzleHeight
	shot.Blow = wound.Blow
	shot.Blow.Victim, shot.Blow.Sort, shot.Blow.Type = wound.Victim, c.IsMonster, wound.Damage.Type
	shot.Struck[0] = wound.Victim
	return shot
}

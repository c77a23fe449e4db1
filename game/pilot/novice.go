package pilot

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
)

// Novice plays as a newcomer with a mouse does. It reacts in 0.4 s, misjudges its aim, and knows only
// the monsters, missiles and items that it has seen or heard. Its way is the one that the compass shows.
type Novice struct {
	Pilot

	sightings map[ecs.Entity]sighting
	estimate  estimate
	dangers   []danger
}

// Wish is what a novice wants to do in one tick, whatever it has to do it with.
type Wish struct {
	// View is where it looks now, and Aim where it wants to.
	View, Aim c.Facing
	// Slack is how far off the aim may be and still do.
	Slack    fixed.Angle
	Fighting bool
	// Way is the direction to walk in, or zero.
	Way    fixed.Vec
	Sprint bool
	// Buttons may hold Attack, Use and Reload.
	Buttons c.Buttons
	// Weapon is one to take up, if any, and Slot its number.
	Weapon c.WeaponID
	Slot   int32
}

// Init implements ecs.Initializer.
func (n *Novice) Init() {
	n.Pilot.Init()
	n.knows = n.hasNoticed
	n.footwork = footwork{every: noviceReaction, spot: n.spotDangers, choose: n.flinch}
	n.sightings = map[ecs.Entity]sighting{}
}

// Next implements plugin.Pilot.
func (n *Novice) Next(me ecs.Entity) (c.Intent, bool) {
	wish := n.Wish(me)
	intent := c.Intent{Buttons: wish.Buttons | c.AutoReload, Weapon: wish.Weapon}
	n.look(&intent, wish.Aim.Angle, wish.Aim.Pitch)
	n.stride(&intent, wish.Way, wish.Sprint)
	return intent, true
}

// Wish decides what to do in the next tick. Call either it or Next, once a tick.
func (n *Novice) Wish(me ecs.Entity) Wish {
	n.me, n.at, n.view = me, n.position.Of(me).Vec, *n.facing.Of(me)
	if n.clock.Now%glanceEvery == 0 {
		n.perceive()
	}
	n.plan()
	n.survey()
	n.chooseEnemy(n.urgency)

	wish := Wish{View: n.view, Way: n.onward()}
	if n.enemy.IsZero() || n.atSwitch() || n.leaping() {
		n.wishToTravel(&wish)
	} else {
		n.wishToFight(&wish)
	}
	if wish.Weapon != 0 {
		wish.Slot = n.rules.Weapons[wish.Weapon].Slot
	}

	wish.Way = n.dodge(n.unjam(wish.Way))
	wish.Sprint = n.hurrying
	return wish
}

func (n *Novice) wishToTravel(wish *Wish) {
	const slack = fixed.HalfTurn / 15
	var chores c.Intent
	n.restock(&chores)
	wish.Buttons, wish.Weapon = chores.Buttons, chores.Weapon

	wish.Aim.Angle, wish.Slack = n.view.Angle, slack
	switch {
	case n.nearSwitch():
		wish.Way = n.errand.wall.Sub(n.at).Unit()
		wish.Aim.Angle = wish.Way.Angle()
		if n.fixtures.InReach(n.me) == n.fixtures.At(n.errand.wall.Tile()) {
			wish.Buttons |= c.Use
		}
	case !wish.Way.IsZero():
		wish.Aim.Angle = wish.Way.Angle()
	}
}

// nearSwitch reports whether it can walk straight up to the switch that it has come for.
func (n *Novice) nearSwitch() bool {
	const near = fixed.One * 3 / 2
	return !n.errand.wall.IsZero() && n.at.Within(n.errand.at, near) && n.terrain.Clear(n.at, n.errand.at)
}

func (n *Novice) wishToFight(wish *Wish) {
	// A shot this far to the side of a body's centre looks as if it would hit.
	const nearEnough = fixed.One * 45 / 100
	offset := n.locateEnemy().Sub(n.at)
	distance := max(offset.Len(), fixed.One/4)
	wish.Fighting = true
	wish.Aim = c.Facing{Angle: offset.Angle(), Pitch: n.pitchToEnemy()}
	wish.Slack = fixed.Vec{X: distance, Y: nearEnough}.Angle()

	weapon, reach := n.bestWeapon(distance, n.merit)
	if weapon != n.inventory.InHand(n.me) {
		wish.Weapon = weapon
	}
	unsafe := n.blastNearby(offset)
	if !unsafe && distance <= reach && n.view.Angle.Off(wish.Aim.Angle) <= wish.Slack {
		var trigger c.Intent
		n.pull(&trigger)
		wish.Buttons = trigger.Buttons
	}
	switch {
	case unsafe && !n.isFoe(n.enemy):
		wish.Way = offset.Unit().Scale(-fixed.One)
	case !n.pressesOn(distance <= reach):
		wish.Way = fixed.Vec{}
	}
}

// Package pilot is the autopilot. It reads the world, but plays through Intents
// alone, with a player's health, ammo and a hand's turning speed. Like the
// systems, it goes by components and knows no weapon or monster by name.
//
// Each tick it picks an enemy (fight.go) and a weapon for it (arms.go), keeps a
// route to its next errand (errand.go, travel.go), and takes the step that best
// trades progress against danger (footwork.go, foresight.go).
//
// [Pilot] is the expert. A [Novice] makes the same plans with a newcomer's eyes and hands,
// and without the expert's judgement (expert.go) or foresight.
package pilot

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// The pilot has a good player's limits, so that the damage it takes says something about a level.
const (
	// quickestTurn is the most that the view turns in a tick: a half turn in half a second.
	quickestTurn = fixed.HalfTurn / 30
	// reaction is the time from seeing a monster, or choosing a player, to firing at it, and from a missile's launch to seeing it.
	reaction c.Ticks = 18
	// stepEvery is how long it keeps to a dodge before it thinks again.
	stepEvery c.Ticks = 8
	// glanceEvery is the time between looks round for monsters.
	glanceEvery c.Ticks = 4
)

// Pilot plays one seat of one level.
type Pilot struct {
	// Reckless makes it run for the exit without firing, dodging or gathering, to show that this does not work.
	Reckless bool

	commands   ecs.Commands
	carried    ecs.Filter[c.Carried]
	items      ecs.Filter[c.Item]
	drawn      ecs.Filter[c.Drawn]
	fighters   ecs.Filter[c.Allegiance]
	allegiance ecs.Read[c.Allegiance]
	shots      ecs.Filter[c.Shot]
	movers     ecs.Filter[c.Travel]
	altitude   ecs.Read[c.Altitude]
	ammo       ecs.Read[c.Ammo]
	ammoBox    ecs.Read[c.AmmoBox]
	armor      ecs.Read[c.Armor]
	backpack   ecs.Read[c.Backpack]
	body       ecs.Read[c.Body]
	boss       ecs.Read[c.Boss]
	brain      ecs.Read[c.Brain]
	breath     ecs.Read[c.Breath]
	facing     ecs.Read[c.Facing]
	fires      ecs.Read[c.Fires]
	flight     ecs.Read[c.Flight]
	heal       ecs.Read[c.Heal]
	homing     ecs.Read[c.Homing]
	keepAway   ecs.Read[c.KeepAway]
	key        ecs.Read[c.Key]
	kind       ecs.Read[c.Kind]
	life       ecs.Read[c.Life]
	mover      ecs.Read[c.Travel]
	onDeath    ecs.Read[c.OnDeath]
	origin     ecs.Read[c.Origin]
	player     ecs.Read[c.Player]
	position   ecs.Read[c.Position]
	projectile ecs.Read[c.Projectile]
	rush       ecs.Read[c.Rush]
	shield     ecs.Read[c.Shield]
	shot       ecs.Read[c.Shot]
	splash     ecs.Read[c.Splash]
	stamina    ecs.Read[c.Stamina]
	status     ecs.Read[c.Status]
	tally      ecs.Read[c.Tally]
	velocity   ecs.Read[c.Velocity]
	walk       ecs.Read[c.Walk]
	weapon     ecs.Read[c.Weapon]
	clock      *c.Clock
	crowd      *grid.Crowd
	difficulty *rules.Difficulty
	mode       *scene.Mode
	rules      *rules.Rules
	setup      *shared.Setup
	terrain    *grid.Terrain
	aim        *shared.Aim
	defences   *shared.Defences
	fixtures   *shared.Fixtures
	guide      *shared.Guide
	heights    *shared.Heights
	inventory  *shared.Inventory
	players    *shared.Players

	// knows reports whether it is aware of a monster, an item or a missile.
	knows func(ecs.Entity) bool

	// random is its own, so that it leaves the game's chances alone.
	random fixed.Rand

	me ecs.Entity
	// at and view are where it stands and looks in this tick.
	at   fixed.Vec
	view c.Facing

	compass shared.Compass
	errand  errand
	journey
	// givenUp holds the items that it failed to reach or take.
	givenUp map[ecs.Entity]bool

	enemy    ecs.Entity
	chosenAt c.Ticks
	// threats are the monsters near and in sight.
	threats, lastThreats []threat
	// progressAt is when it last hit something. A fight that goes nowhere is walked away from.
	progressAt c.Ticks
	hits       int32

	footwork
	foresight foresight
}

// Init implements ecs.Initializer.
func (p *Pilot) Init() {
	p.random = ^p.clock.Rand + fixed.Rand(p.clock.Now)
	p.knows = func(ecs.Entity) bool { return true }
	p.footwork = footwork{every: stepEvery, spot: p.foresee, choose: p.evade}
	p.givenUp = map[ecs.Entity]bool{}
}

// Next implements plugin.Pilot. It plays any player.
func (p *Pilot) Next(me ecs.Entity) (c.Intent, bool) {
	p.me, p.at, p.view = me, p.position.Of(me).Vec, *p.facing.Of(me)
	return p.decide(), true
}

func (p *Pilot) route() *grid.Route { return p.compass.Route }

func (p *Pilot) decide() c.Intent {
	intent := c.Intent{Buttons: c.AutoReload}
	p.plan()
	way := p.onward()
	if p.Reckless {
		p.travel(&intent, way)
		p.stride(&intent, way, true)
		return intent
	}

	p.survey()
	p.chooseEnemy(p.expertUrgency)
	if p.enemy.IsZero() || p.atSwitch() || p.leaping() {
		p.travel(&intent, way)
		p.restock(&intent)
	} else {
		way = p.fight(&intent, way)
	}
	way = p.dodge(p.unjam(way))
	p.stride(&intent, way, p.hurrying)
	return intent
}

// travel looks where it is going, and throws the switch that it has come for.
func (p *Pilot) travel(intent *c.Intent, way fixed.Vec) {
	switch {
	case p.atSwitch():
		facesIt := p.look(intent, p.errand.wall.Sub(p.at).Angle(), 0)
		if facesIt {
			intent.Buttons |= c.Use
		}
	case !way.IsZero():
		p.turn(intent, way.Angle(), quickestTurn/2)
		intent.Look = int16(-p.view.Pitch / 64)
	}
}

// look turns toward an angle and a pitch, and reports whether it is nearly there.
func (p *Pilot) look(intent *c.Intent, angle fixed.Angle, pitch fixed.Num) bool {
	const quickestTilt = fixed.One / 12
	p.turn(intent, angle, quickestTurn)
	intent.Look = int16((pitch-p.view.Pitch).Clamp(-quickestTilt, quickestTilt) / (fixed.One / c.LookUnits))
	return p.view.Angle.Off(angle) < quickestTurn
}

// turn eases toward an angle, so that the view is pleasant to watch.
func (p *Pilot) turn(intent *c.Intent, angle, most fixed.Angle) {
	step := min(p.view.Angle.Off(angle)/2, most)
	intent.Turn = int16((p.view.Angle.Toward(angle, step) - p.view.Angle) >> 16)
	p.view.Angle += fixed.Angle(intent.Turn) << 16
}

// stride pushes the movement axes so as to walk along a way, whichever way it faces.
func (p *Pilot) stride(intent *c.Intent, way fixed.Vec, hurry bool) {
	walk := p.walk.Of(p.me)
	p.lastWay = way
	if way.IsZero() || walk == nil {
		return
	}
	ahead := p.view.Angle.Unit()
	// Each axis is pushed harder by as much as it is slower.
	push := fixed.Vec{X: way.Dot(ahead).Mul(walk.Strafe), Y: way.Dot(ahead.Right()).Mul(walk.Speed)}.Unit()
	intent.Forward, intent.Strafe = int8(push.X*c.Full/fixed.One), int8(push.Y*c.Full/fixed.One)
	if hurry {
		intent.Buttons |= c.Sprint
	}
}

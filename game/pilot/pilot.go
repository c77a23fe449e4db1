// Package pilot is the autopilot. It reads the world, but plays through Intents
// alone, with a player's health, ammo and a hand's turning speed. Like the
// systems, it goes by components and knows no weapon or monster by name.
//
// Each tick it picks an enemy (fight.go) and a weapon for it (arms.go), keeps a
// route to its next errand (errand.go, route.go), and takes the step that best
// trades progress against danger (footwork.go). In a maze it only steers (lanes.go).
package pilot

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems"
)

// The pilot has a good player's limits, so that the damage it takes says something about a level.
const (
	// quickestTurn is the most that the view turns in a tick: a half turn in half a second.
	quickestTurn = fixed.HalfTurn / 30
	// reaction is the time from choosing an enemy to firing at it, and from a missile's launch to seeing it.
	reaction c.Ticks = 18
	// halfView bounds where it sees missiles. Monsters it also hears.
	halfView = fixed.HalfTurn / 18 * 5
	// stepEvery is how long it keeps to a dodge before it thinks again.
	stepEvery c.Ticks = 12
)

// Pilot plays one seat of one level.
type Pilot struct {
	// Reckless makes it run for the exit without firing, dodging or gathering, to show that this does not work.
	Reckless bool

	*systems.Sim
	seat int
	me   ecs.Entity
	// at and facing are where it stands and looks in this tick.
	at     fixed.Vec
	facing c.Facing

	compass *systems.Compass
	route   *route
	errand  errand
	// shunned holds the items that it failed to reach or take.
	shunned map[ecs.Entity]bool

	enemy    ecs.Entity
	chosenAt c.Ticks
	// threats are the monsters near and in sight.
	threats []threat
	// progressAt is when it last hit something. A fight that goes nowhere is walked away from.
	progressAt c.Ticks
	hits       int32
	dangers    []danger
	lastWay    fixed.Vec
	hurrying   bool

	maze maze
}

// New returns a pilot for a seat.
func New(sim *systems.Sim, seat int) *Pilot {
	return &Pilot{Sim: sim, seat: seat, me: sim.Players[seat], compass: systems.NewCompass(sim.Terrain.Level), route: newRoute(sim.Terrain.Level), shunned: map[ecs.Entity]bool{}}
}

// Next returns what the pilot does in the next tick.
func (p *Pilot) Next() c.Intent {
	p.at, p.facing = p.Position.Of(p.me).Vec, *p.Facing.Of(p.me)
	if p.Course.Of(p.me) != nil {
		return p.runLanes()
	}
	intent := c.Intent{Buttons: c.AutoReload}
	p.plan()
	way := p.route.way(p.Terrain, p.at, p.errand.at)
	if p.Reckless {
		p.travel(&intent, way)
		p.stride(&intent, way, true)
		return intent
	}

	p.survey()
	if p.chooseEnemy(); p.enemy.IsZero() || p.atSwitch() {
		p.travel(&intent, way)
		p.tend(&intent)
	} else {
		way = p.fight(&intent, way)
	}
	switch p.spotDangers(); {
	case len(p.dangers) == 0 && !p.route.hazard(p.at) || p.Player.Of(p.me).God:
		p.hurrying = false
	case p.Clock.Now%stepEvery == 0:
		way, p.hurrying = p.footwork(way)
	default:
		way = p.lastWay
	}
	p.stride(&intent, way, p.hurrying)
	return intent
}

// travel looks where it is going, and throws the switch that it has come for.
func (p *Pilot) travel(intent *c.Intent, way fixed.Vec) {
	switch {
	case p.atSwitch():
		if p.look(intent, p.errand.wall.Sub(p.at).Angle(), 0) {
			intent.Buttons |= c.Use
		}
	case !way.IsZero():
		p.turn(intent, way.Angle(), quickestTurn/2)
		intent.Look = int16(-p.facing.Pitch / 64)
	}
}

// look turns toward an angle and a pitch, and reports whether it is nearly there.
func (p *Pilot) look(intent *c.Intent, angle fixed.Angle, pitch fixed.Num) bool {
	const quickestTilt = fixed.One / 12
	p.turn(intent, angle, quickestTurn)
	intent.Look = int16((pitch-p.facing.Pitch).Clamp(-quickestTilt, quickestTilt) / (fixed.One / c.LookUnits))
	return p.facing.Angle.Off(angle) < quickestTurn
}

// turn eases toward an angle, so that the view is pleasant to watch.
func (p *Pilot) turn(intent *c.Intent, angle, most fixed.Angle) {
	step := min(p.facing.Angle.Off(angle)/2, most)
	intent.Turn = int16((p.facing.Angle.Toward(angle, step) - p.facing.Angle) >> 16)
	p.facing.Angle += fixed.Angle(intent.Turn) << 16
}

// stride pushes the movement axes so as to walk along a way, whichever way it faces.
func (p *Pilot) stride(intent *c.Intent, way fixed.Vec, hurry bool) {
	walk := p.Walk.Of(p.me)
	if p.lastWay = way; way.IsZero() || walk == nil {
		return
	}
	ahead := p.facing.Angle.Unit()
	// Each axis is pushed harder by as much as it is slower.
	push := fixed.Vec{X: way.Dot(ahead).Mul(walk.Strafe), Y: way.Dot(ahead.Right()).Mul(walk.Speed)}.Unit()
	intent.Forward, intent.Strafe = int8(push.X*c.Full/fixed.One), int8(push.Y*c.Full/fixed.One)
	if hurry {
		intent.Buttons |= c.Sprint
	}
}

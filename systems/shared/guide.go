package shared

import (
	"cmp"
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// Guide works out what a player must reach next, and the way there.
type Guide struct {
	ecs.Helper
	ambushes  ecs.Filter[c.Ambush]
	items     ecs.Filter[c.Item]
	monsters  ecs.Filter[c.Brain]
	mortals   ecs.Filter2[c.Life, c.Body]
	timers    ecs.Filter[c.Countdown]
	tripwires ecs.Filter[c.Tripwire]
	altitude  ecs.Read[c.Altitude]
	ambush    ecs.Read[c.Ambush]
	body      ecs.Read[c.Body]
	boss      ecs.Read[c.Boss]
	countdown ecs.Read[c.Countdown]
	facing    ecs.Read[c.Facing]
	key       ecs.Read[c.Key]
	kind      ecs.Read[c.Kind]
	origin    ecs.Read[c.Origin]
	phases    ecs.Read[c.Phases]
	player    ecs.Read[c.Player]
	position  ecs.Read[c.Position]
	progress  ecs.Read[c.Progress]
	shield    ecs.Read[c.Shield]
	signal    ecs.Read[c.Signal]
	tripwire  ecs.Read[c.Tripwire]
	walk      ecs.Read[c.Walk]
	clock     *c.Clock
	rules     *rules.Rules
	terrain   *grid.Terrain
	tuning    *rules.Tuning
	defences  *Defences
	fixtures  *Fixtures
	heights   *Heights

	// outOfReach lists what is worth destroying, but cannot be walked to unharmed.
	outOfReach []ecs.Entity
}

// Goal returns what a player must reach next, and which way to walk, or to look for a quarry that is in sight.
func (g *Guide) Goal(k *Compass, player ecs.Entity) scene.Goal {
	if g.Consult(k, player) {
		k.path.Trace(k.Route, k.At)
	}
	goal := k.Goal
	if goal.Kind == scene.NoGoal {
		return goal
	}
	at := g.position.Of(player).Vec
	towards := k.path.Waypoint(at, g.altitude.Of(player))
	if goal.Kind == scene.FightGoal && g.inPlainSight(player, k.Quarry) {
		goal.At = g.position.Of(k.Quarry).Vec
		towards = goal.At
	}
	goal.Bearing = towards.Sub(at).Angle() - g.facing.Of(player).Angle
	return goal
}

// inPlainSight reports whether a quarry is still there, near a player, and not hidden from them.
func (g *Guide) inPlainSight(player, quarry ecs.Entity) bool {
	const near = 14 * fixed.One
	eye, position := g.heights.Eye(player), g.position.Of(quarry)
	if position == nil || g.body.Of(quarry) == nil || !eye.Within(position.Vec, near) {
		return false
	}
	_, inSight := g.heights.AimPoint(eye, quarry)
	return inSight
}

// Consult renews a compass's route and objective a few times a second, and reports whether it did.
// A player in the air keeps the last, since the ground below may be nothing that they will touch.
func (g *Guide) Consult(k *Compass, player ecs.Entity) bool {
	const rethinkEvery, tilesATick = 20, 2000
	at, altitude := g.position.Of(player).Vec, g.altitude.Of(player)
	if k.Route != nil && (g.clock.Before(k.staleAt) || g.terrain.Flying(at, altitude)) {
		return false
	}
	g.Explore(k, player, grid.Point{Vec: at, Z: altitude.Z})
	k.staleAt = g.clock.After(max(rethinkEvery, c.Ticks(len(k.Route.Reached())/tilesATick)))

	k.Objective = Objective{}
	g.offerExitsAndKeys(k, &g.player.Of(player).Keys)
	if g.terrain.Waves == nil && !k.beats(byFight) {
		g.findWanted(k)
		g.offerFights(k)
		g.offerSwitches(k)
		g.offerTripwires(k)
		g.offerLongShot(k)
		g.offerWaiting(k)
	}
	return true
}

// Explore has a compass's route find the ways that a player would have from some place, as [grid.Route.Search] does.
func (g *Guide) Explore(k *Compass, player ecs.Entity, from grid.Point, goals ...fixed.Vec) {
	if k.Route == nil {
		k.chart(g.terrain.Level)
		k.Route = g.newRoute(player)
	}
	keys := &g.player.Of(player).Keys
	for i := range g.terrain.Doors {
		k.Route.SetShut(&g.terrain.Doors[i], !g.fixtures.OpensFor(i, keys))
	}
	k.Route.Search(from, goals...)
}

func (g *Guide) newRoute(player ecs.Entity) *grid.Route {
	walker := grid.Walker{Body: *g.body.Of(player), Gravity: g.tuning.Gravity}
	if walk := g.walk.Of(player); walk != nil {
		walker.Speed = walk.Speed
	}
	route := grid.NewRoute(g.terrain, walker)
	for _, thing := range g.terrain.Things {
		if prop := &g.rules.Props[thing.Prop]; prop.Body != nil && prop.Health == nil {
			route.SetLasting(thing.At)
		}
	}
	return route
}

func (g *Guide) offerExitsAndKeys(k *Compass, keys *c.Keyring) {
	for _, at := range k.exits {
		k.offer(Objective{Goal: scene.Goal{Kind: scene.ExitGoal, At: at}, rank: byExit})
	}
	for q := g.items.Query(); q.Next(); {
		if id := g.kind.At(q).Pickup; g.key.At(q) != nil && !keys.Has(id) {
			k.offer(Objective{Goal: scene.Goal{Kind: scene.KeyGoal, Key: KeyMark(g.rules, id), At: g.position.At(q).Vec}, rank: byKey})
		}
	}
}

func (g *Guide) offerFights(k *Compass) {
	g.outOfReach = g.outOfReach[:0]
	for q := g.mortals.Query(); q.Next(); {
		e, at, origin := q.Entity(), g.position.At(q).Vec, g.origin.At(q)
		fight := Objective{Goal: scene.Goal{Kind: scene.FightGoal, At: at}, Quarry: e, rank: byFight}
		switch {
		case g.defences.Shielded(e):
		case g.worthDestroying(k, e):
			k.offer(fight)
			if k.Route.Cost(at) == grid.Unreached || k.Route.Harms(at) > 0 {
				g.outOfReach = append(g.outOfReach, e)
			}
		case origin != nil && origin.Group != 0 || g.signal.At(q) != nil:
			fight.rank = byAnyFight
			k.offer(fight)
		}
	}
}

func (g *Guide) offerSwitches(k *Compass) {
	for i := range g.terrain.Switches {
		plan := &g.terrain.Switches[i]
		lever := Objective{Goal: scene.Goal{Kind: scene.SwitchGoal}, Switch: plan, rank: byAnySwitch}
		if k.wanted[plan.Send] {
			lever.rank = bySwitch
		}
		for _, lever.At = range plan.Sides() {
			if g.terrain.Inside(lever.At) && g.fixtures.SwitchReady(i) {
				k.offer(lever)
			}
		}
	}
}

func (g *Guide) offerTripwires(k *Compass) {
	for q := g.tripwires.Query(); q.Next(); {
		signal := g.tripwire.At(q).Signal
		place := Objective{Goal: scene.Goal{Kind: scene.PlaceGoal}, rank: byAnyTripwire}
		if k.wanted[signal] {
			place.rank = byTripwire
		}
		for _, place.At = range k.tripwires[signal] {
			k.offer(place)
		}
	}
}

// offerLongShot offers the nearest safe place from which something out of reach can be shot.
func (g *Guide) offerLongShot(k *Compass) {
	const farthest, steepest = 10 * fixed.One, scene.MaxPitch * 3 / 4
	if k.beats(byLongShot) || len(g.outOfReach) == 0 {
		return
	}
	quarries := g.nearestOutOfReach(g.terrain.Centre(int(k.Route.Reached()[0])))
	for _, tile := range k.Route.Reached() {
		at := g.terrain.Centre(int(tile))
		for _, quarry := range quarries {
			if !at.Within(g.position.Of(quarry).Vec, farthest) || k.Route.Perilous(at) {
				continue
			}
			eye := g.terrain.Above(at, scene.EyeHeight)
			if point, inSight := g.heights.AimPoint(eye, quarry); inSight && PitchTo(eye, point).Abs() <= steepest {
				k.offer(Objective{Goal: scene.Goal{Kind: scene.FightGoal, At: at}, Quarry: quarry, rank: byLongShot})
				return
			}
		}
	}
}

// nearestOutOfReach returns those that are worth trying. Each is tried from every tile, so a sealed crowd would stall the tick.
func (g *Guide) nearestOutOfReach(from fixed.Vec) []ecs.Entity {
	const mostTried = 64
	if len(g.outOfReach) <= mostTried {
		return g.outOfReach
	}
	distance := func(e ecs.Entity) int64 { return g.position.Of(e).Sub(from).LenSquared() }
	slices.SortFunc(g.outOfReach, func(a, b ecs.Entity) int { return cmp.Compare(distance(a), distance(b)) })
	return g.outOfReach[:mostTried]
}

// offerWaiting offers the nearest safe ground, while a timer runs that will send a wanted signal.
func (g *Guide) offerWaiting(k *Compass) {
	running := false
	for q := g.timers.Query(); q.Next(); {
		countdown := g.countdown.At(q)
		running = running || countdown.At != 0 && k.wanted[g.terrain.Timers[countdown.Index].Send]
	}
	if !running {
		return
	}
	for _, tile := range k.Route.Reached() {
		if at := g.terrain.Centre(int(tile)); !k.Route.Perilous(at) {
			k.offer(Objective{Goal: scene.Goal{Kind: scene.WaitGoal, At: at}, rank: byWaiting})
			return
		}
	}
}

// KeyMark returns the symbol of a key, or the zero Key for anything else.
func KeyMark(content *rules.Rules, id c.PickupID) scene.Key {
	const white = 0xffffffff
	pickup := &content.Pickups[id]
	if pickup.Key == nil {
		return scene.Key{}
	}
	return scene.Key{Shape: pickup.Key.Shape, Color: cmp.Or(pickup.Look.Light, pickup.Look.Tint, white)}
}

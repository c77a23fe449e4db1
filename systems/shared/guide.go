package shared

import (
	"cmp"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// Guide works out what a player must reach next, and the way there. No rule reads it.
type Guide struct {
	ecs.Helper
	items     ecs.Filter[c.Item]
	monsters  ecs.Filter[c.Brain]
	tripwires ecs.Filter[c.Tripwire]
	body      ecs.Read[c.Body]
	facing    ecs.Read[c.Facing]
	key       ecs.Read[c.Key]
	kind      ecs.Read[c.Kind]
	origin    ecs.Read[c.Origin]
	player    ecs.Read[c.Player]
	position  ecs.Read[c.Position]
	signal    ecs.Read[c.Signal]
	tripwire  ecs.Read[c.Tripwire]
	clock     *c.Clock
	rules     *rules.Rules
	terrain   *grid.Terrain
	defences  *Defences
	fixtures  *Fixtures
}

// Goal returns what a player must reach next, and which way to walk.
func (g *Guide) Goal(compass *Compass, player ecs.Entity) scene.Goal {
	const rethinkEvery = 20
	if compass.terrain == nil {
		compass.chart(g.terrain.Level, grid.GaitOf(g.body.Of(player)))
	}
	if !g.clock.Before(compass.staleAt) {
		compass.staleAt = g.clock.After(rethinkEvery)
		g.choose(compass, player)
	}
	goal := compass.goal
	if goal.Kind != scene.NoGoal {
		at := g.position.Of(player).Vec
		goal.Bearing = compass.waypoint(at).Sub(at).Angle() - g.facing.Of(player).Angle
	}
	return goal
}

// choose takes the nearest reachable goal of the first sort that has one.
func (g *Guide) choose(compass *Compass, player ecs.Entity) {
	keys := &g.player.Of(player).Keys
	for i, plan := range g.terrain.Doors {
		compass.terrain.Set(plan.X, plan.Y, grid.Barred, !g.fixtures.OpensFor(i, keys))
	}
	for i := range g.terrain.Movers {
		compass.terrain.SetService(i, g.terrain.Service(i))
	}
	compass.reset(g.position.Of(player).Vec)

	for _, exit := range compass.exits {
		compass.offer(scene.Goal{Kind: scene.ExitGoal, At: exit})
	}
	for q := g.items.Query(); q.Next(); {
		if id := g.kind.At(q).Pickup; g.key.At(q) != nil && !keys.Has(id) {
			compass.offer(scene.Goal{Kind: scene.KeyGoal, Key: KeyMark(g.rules, id), At: g.position.At(q).Vec})
		}
	}
	if compass.goal.Kind == scene.NoGoal && g.terrain.Waves == nil {
		g.offerSignals(compass)
	}
}

// offerSignals offers the fights, switches and places that send a signal.
func (g *Guide) offerSignals(compass *Compass) {
	for q := g.monsters.Query(); q.Next(); {
		if g.origin.At(q).Group != 0 || g.signal.At(q) != nil && !g.defences.Shielded(q.Entity()) {
			compass.offer(scene.Goal{Kind: scene.FightGoal, At: g.position.At(q).Vec})
		}
	}
	for i, plan := range g.terrain.Switches {
		if !g.fixtures.SwitchReady(i) {
			continue
		}
		for _, spot := range plan.Sides() {
			compass.offer(scene.Goal{Kind: scene.SwitchGoal, At: spot})
		}
	}
	for q := g.tripwires.Query(); q.Next(); {
		if at, ok := compass.tripwires[g.tripwire.At(q).Signal]; ok {
			compass.offer(scene.Goal{Kind: scene.PlaceGoal, At: at})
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

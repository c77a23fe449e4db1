package shared

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// findWanted works out which signals would still open a way, at once or through timers and ambushes.
func (g *Guide) findWanted(k *Compass) {
	clear(k.wanted)
	want := func(signal c.Word) {
		if signal != 0 {
			k.wanted[signal] = true
		}
	}
	want(g.terrain.ExitOn)
	for i, plan := range g.terrain.Doors {
		if !g.fixtures.OpensFor(i, nil) {
			want(plan.OnSignal)
		}
	}
	unreached := func(at fixed.Vec) bool { return k.Route.Cost(at) == grid.Unreached || k.Route.Harms(at) > 0 }
	for i, plan := range g.terrain.Movers {
		if g.terrain.Service(i) == grid.ParkedHome && slices.ContainsFunc(k.surroundings[i], unreached) {
			want(plan.OnSignal)
		}
	}
	for q := g.monsters.Query(); q.Next(); {
		if g.defences.Shielded(q.Entity()) {
			want(g.shield.At(q).OnSignal)
		}
		if phases := g.phases.At(q); phases != nil && phases.Next(g.progress.At(q)) != nil {
			want(phases.Next(g.progress.At(q)).OnSignal)
		}
	}
	for known := 0; known != len(k.wanted); {
		known = len(k.wanted)
		for _, timer := range g.terrain.Timers {
			if k.wanted[timer.Send] {
				want(timer.OnSignal)
			}
		}
		for q := g.ambushes.Query(); q.Next(); {
			if thing := &g.terrain.Things[g.ambush.At(q).Thing]; g.bringsProgress(k, thing) {
				want(thing.OnSignal)
			}
		}
	}
}

// bringsProgress reports whether a thing that has yet to appear is a key, or will be worth destroying.
func (g *Guide) bringsProgress(k *Compass, thing *grid.Thing) bool {
	monster := &g.rules.Monsters[thing.Monster]
	return g.rules.Pickups[thing.Pickup].Key != nil || k.wanted[thing.Group] || monster.Boss != nil ||
		k.wants(monster.Signal) || k.wants(g.rules.Props[thing.Prop].Signal)
}

// worthDestroying reports whether a monster or a prop is a boss, or sends a wanted signal as it dies.
func (g *Guide) worthDestroying(k *Compass, e ecs.Entity) bool {
	origin := g.origin.Of(e)
	return origin != nil && k.wanted[origin.Group] || g.boss.Of(e) != nil || k.wants(g.signal.Of(e))
}

func (k *Compass) wants(signal *c.Signal) bool { return signal != nil && k.wanted[signal.Send] }

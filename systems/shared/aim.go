package shared

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
)

// MuzzleHeight is where a shot starts: low enough that level flight meets the shortest monster.
const MuzzleHeight = fixed.Half

// Aim says what a body would fire, and whether that would hit.
type Aim struct {
	ecs.Helper
	allegiance ecs.Read[c.Allegiance]
	hits       ecs.Read[c.Hits]
	brain      ecs.Read[c.Brain]
	cone       ecs.Read[c.Cone]
	emit       ecs.Read[c.Emit]
	facing     ecs.Read[c.Facing]
	fires      ecs.Read[c.Fires]
	hitscan    ecs.Read[c.Hitscan]
	kind       ecs.Read[c.Kind]
	onStart    ecs.Read[c.OnStart]
	player     ecs.Read[c.Player]
	position   ecs.Read[c.Position]
	projectile ecs.Read[c.Projectile]
	tally      ecs.Read[c.Tally]
	prefabs    *Prefabs
	targets    *Targets
}

// ShotFrom returns the state of a shot that a body fires now.
func (a *Aim) ShotFrom(owner ecs.Entity) c.Shot {
	facing := a.facing.Of(owner)
	shot := c.Shot{Source: c.Source{Owner: owner, Kin: a.kind.Of(owner).Monster}, Angle: facing.Angle, Height: MuzzleHeight}
	shot.Team = a.allegiance.Of(owner).Team
	if brain := a.brain.Of(owner); brain != nil {
		shot.Target = brain.Target
		return shot
	}
	shot.ByPlayer = true
	shot.Aimed = true
	shot.Pitch = facing.Pitch
	shot.Number = a.tally.Of(owner).Shots
	return shot
}

// WouldConnect reports whether the weapon in a player's hand is aimed at a body.
// An instant shot asks the very functions that it is resolved by.
func (a *Aim) WouldConnect(player ecs.Entity) bool {
	const usualRadius, lookAhead = fixed.One * 3 / 10, 12 * fixed.One
	fires := a.fires.Of(a.player.Of(player).Holding)
	if fires == nil {
		return false
	}
	prefab := a.prefabs.Shot(fires[0].Shot)
	delivers := a.hitscan.For(prefab) != nil || a.cone.For(prefab) != nil || a.projectile.For(prefab) != nil
	emitted := a.emit.For(prefab).Shot
	if onStart := a.onStart.For(prefab); emitted == 0 && onStart != nil {
		emitted = onStart[0].Shot
	}
	if !delivers && emitted != 0 {
		prefab = a.prefabs.Shot(emitted)
	}

	shot, from := a.ShotFrom(player), a.position.Of(player).Vec
	shot.Hits = a.hits.For(prefab).Parties()
	var victims []Target
	switch {
	case a.hitscan.For(prefab) != nil:
		victims, _, _ = a.targets.InLine(&shot, from, a.hitscan.For(prefab))
	case a.cone.For(prefab) != nil:
		victims = a.targets.InCone(&shot, from, a.cone.For(prefab))
	case a.projectile.For(prefab) != nil:
		shot.Aimed = false
		victims, _, _ = a.targets.InLine(&shot, from, &c.Hitscan{Range: lookAhead, Width: a.projectile.For(prefab).Radius + usualRadius})
	}
	return len(victims) > 0
}

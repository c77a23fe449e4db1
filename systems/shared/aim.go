package shared

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/scene"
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
	heights    *Heights
	prefabs    *Prefabs
	targets    *Targets
}

// ShotFrom returns the state of a shot that a body fires now.
func (a *Aim) ShotFrom(owner ecs.Entity) c.Shot {
	facing := a.facing.Of(owner)
	shot := c.Shot{Source: c.Source{Owner: owner, Kin: a.kind.Of(owner).Monster}, Angle: facing.Angle, Height: a.heights.Z(owner) + MuzzleHeight}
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
		_, onTarget := a.Slope(&shot, from, a.projectile.For(prefab).Radius)
		return onTarget
	}
	return len(victims) > 0
}

// Slope returns how far an aimed projectile rises in a tile, and whether a body is in its way. It follows
// the crosshair, but flies level at a body on the shooter's own floor unless the view is steep.
func (a *Aim) Slope(shot *c.Shot, from fixed.Vec, radius fixed.Num) (slope fixed.Num, onTarget bool) {
	const usualRadius, lookAhead = fixed.One * 3 / 10, 12 * fixed.One
	line, footing := c.Hitscan{Range: lookAhead, Width: radius + usualRadius}, shot.Height-MuzzleHeight
	victims, _, _ := a.targets.InLine(shot, from, &line)
	if len(victims) > 0 && a.heights.Z(victims[0].Entity) != footing {
		return (victims[0].Z - shot.Height).Div(max(victims[0].At.Sub(from).Len(), fixed.Half)), true
	}
	if len(victims) > 0 {
		return 0, true
	}
	level := *shot
	level.Aimed = false
	victims, _, _ = a.targets.InLine(&level, from, &line)
	if len(victims) > 0 && a.heights.Z(victims[0].Entity) == footing && victims[0].Z == shot.Height && shot.Pitch.Abs() <= fixed.One {
		return 0, true
	}
	return shot.Pitch.Mul(scene.PitchSlope), false
}

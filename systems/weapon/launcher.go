package weapon

import (
	"cmp"
	"iter"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/shared"
)

// Past these limits no shot is made, so that no mod can bring the game to a halt.
const (
	mostShotsATick  = 2048
	mostShots       = 16384
	mostGenerations = 64
)

// launcher makes shots, for weapons and for other shots.
type launcher struct {
	ecs.Helper
	commands   ecs.Commands
	ownEmit    ecs.Read[c.Emit]
	fuse       ecs.Read[c.Fuse]
	hits       ecs.Read[c.Hits]
	projectile ecs.Read[c.Projectile]
	rush       ecs.Read[c.Rush]
	flight     ecs.Write[c.Flight]
	position   ecs.Write[c.Position]
	shot       ecs.Write[c.Shot]
	clock      *c.Clock
	prefabs    *shared.Prefabs
	targets    *shared.Targets

	// budget is how many more shots may be made in this tick.
	budget int
}

func (l *launcher) renewBudget(alive int) { l.budget = min(mostShotsATick, mostShots-alive) }

// launch makes a shot, as many times over as its own Emit says.
func (l *launcher) launch(id c.ShotID, shot c.Shot, at fixed.Vec) {
	shot.Lead = true
	emit := l.ownEmit.For(l.prefabs.Shot(id))
	switch {
	case emit.Count == 0:
		l.spawn(id, &shot, at)
	case emit.Shot == 0:
		for pellet := range l.spread(emit, shot, at) {
			l.spawn(id, &pellet, at)
		}
	default:
		l.spawn(id, &shot, at)
		l.emit(emit, id, shot, at)
	}
}

// emit makes the children that one emitter calls for.
func (l *launcher) emit(emit *c.Emit, parent c.ShotID, shot c.Shot, at fixed.Vec) {
	if shot.Generation >= cmp.Or(emit.Generations, mostGenerations) {
		return
	}
	shot.Generation++
	for child := range l.spread(emit, shot, at) {
		l.launch(cmp.Or(emit.Shot, parent), child, at)
	}
}

// spread yields a copy of a shot for each direction of an emitter's pattern.
func (l *launcher) spread(emit *c.Emit, shot c.Shot, at fixed.Vec) iter.Seq[c.Shot] {
	return func(yield func(c.Shot) bool) {
		if l.budget <= 0 || !l.aim(emit, &shot, at) {
			return
		}
		if emit.Afresh {
			clear(shot.Struck[:])
			shot.Earlier = ecs.Entity{}
		}
		ahead := shot.Angle
		for i := int32(0); i < emit.Count && l.budget > 0; i++ {
			shot.Angle = ahead + l.deviation(emit, i)
			shot.Lead = i == 0
			if !yield(shot) {
				return
			}
		}
	}
}

// aim points a shot as its emitter says, and reports whether there is anything to aim at.
func (l *launcher) aim(emit *c.Emit, shot *c.Shot, at fixed.Vec) bool {
	if emit.Aim == c.Forward {
		return true
	}
	enemy, found := l.targets.NearestEnemy(&shot.Source, at, emit.Range, emit.Aim == c.NearestUnhit)
	if found {
		shot.Angle = enemy.At.Sub(at).Angle()
		shot.Target = enemy.Entity
		shot.Chosen = true
		shot.Aimed = false
	}
	return found
}

// deviation returns how far from straight ahead the nth shot of a pattern goes.
func (l *launcher) deviation(emit *c.Emit, n int32) fixed.Angle {
	switch {
	case emit.Pattern == c.Ring:
		return fixed.Angle(int64(n) << 32 / int64(emit.Count))
	case emit.Pattern == c.Random:
		return fixed.Radians(l.clock.Rand.Spread(emit.Spread))
	case emit.Count > 1:
		return fixed.Radians(emit.Spread.Mul(fixed.Ratio(int(2*n), int(emit.Count-1)) - fixed.One))
	}
	return 0
}

func (l *launcher) spawn(id c.ShotID, from *c.Shot, at fixed.Vec) {
	if l.budget <= 0 {
		return
	}
	l.budget--
	prefab := l.prefabs.Shot(id)
	draft := l.commands.Spawn(prefab)
	l.position.In(draft).Vec = at
	shot := l.shot.In(draft)
	*shot = c.Shot{Source: from.Source, Angle: from.Angle, Height: from.Height, Lead: from.Lead, Ended: l.instant(id)}
	shot.Hits = 0
	if hits := l.hits.For(prefab); hits != nil {
		shot.Hits = hits.Parties()
	}
	if fuse := l.fuse.For(prefab); fuse != nil {
		shot.Pulse = fuse.Every
		if fuse.Scatter > 0 {
			shot.Delay = c.Ticks(l.clock.Rand.Below(int(fuse.Scatter) + 1))
		}
	}
	if projectile := l.projectile.For(prefab); projectile != nil {
		*l.flight.In(draft) = c.Flight{Speed: projectile.Speed, Rise: l.lob(projectile, shot, at)}
	}
}

// instant reports whether a shot is over in its first tick.
func (l *launcher) instant(id c.ShotID) bool {
	prefab := l.prefabs.Shot(id)
	return l.projectile.For(prefab) == nil && l.fuse.For(prefab) == nil && l.rush.For(prefab) == nil
}

// lob returns how fast a projectile rises at first. One that falls is thrown to land
// on its target if it has one, and otherwise to climb for a quarter of a second, plus the aim.
func (l *launcher) lob(projectile *c.Projectile, shot *c.Shot, at fixed.Vec) fixed.Num {
	const longestLob = 3 * fixed.One
	target := l.position.Of(shot.Target)
	switch {
	case projectile.Gravity == 0 || projectile.Speed == 0:
		return 0
	case target != nil:
		seconds := target.Sub(at).Len().Div(projectile.Speed).Clamp(fixed.One/8, longestLob)
		return projectile.Gravity.Mul(seconds)/2 - shot.Height.Div(seconds)
	case shot.Aimed:
		return projectile.Gravity/4 + shared.SightHeight(shot.Pitch, projectile.Speed) - shared.SightHeight(0, 0)
	}
	return projectile.Gravity / 4
}

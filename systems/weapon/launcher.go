package weapon

import (
	"cmp"
	"iter"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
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
	condition  ecs.Read[c.Condition]
	onStart    ecs.Read[c.OnStart]
	ownEmit    ecs.Read[c.Emit]
	fuse       ecs.Read[c.Fuse]
	hits       ecs.Read[c.Hits]
	projectile ecs.Read[c.Projectile]
	rush       ecs.Read[c.Rush]
	flight     ecs.Write[c.Flight]
	position   ecs.Write[c.Position]
	shot       ecs.Write[c.Shot]
	clock      *c.Clock
	aiming     *shared.Aim
	heights    *shared.Heights
	prefabs    *shared.Prefabs
	conditions *conditions
	placer     *placer

	// budget is how many more shots may be made in this tick, and tries how many more children may be called for.
	budget, tries int
}

func (l *launcher) renewBudget(alive int) {
	l.budget = min(mostShotsATick, mostShots-alive)
	l.tries = mostShots
}

func (l *launcher) exhausted() bool { return l.budget <= 0 || l.tries <= 0 }

// launch makes a shot, as many times over as its own Emit says, and those that start with it.
func (l *launcher) launch(id c.ShotID, shot c.Shot, at fixed.Vec) {
	shot.Lead = true
	prefab := l.prefabs.Shot(id)
	emit := l.ownEmit.For(prefab)
	switch {
	case emit.Count == 0:
		l.spawn(id, &shot, at)
	case emit.Shot == 0:
		for pellet, from := range l.spread(emit, id, shot, at) {
			l.spawn(id, &pellet, from)
		}
	default:
		l.spawn(id, &shot, at)
		l.emit(emit, id, shot, at)
	}
	l.emitAll((*c.Emits)(l.onStart.For(prefab)), id, shot, at)
}

// emitAll makes the children that a list of emitters calls for, if there is such a list.
func (l *launcher) emitAll(list *c.Emits, parent c.ShotID, shot c.Shot, at fixed.Vec) {
	if list == nil {
		return
	}
	for i := range list {
		if emit := &list[i]; emit.Count > 0 && cmp.Or(emit.Shot, parent) != 0 {
			l.emit(emit, parent, shot, at)
		}
	}
}

// emit makes the children that one emitter calls for.
func (l *launcher) emit(emit *c.Emit, parent c.ShotID, shot c.Shot, at fixed.Vec) {
	if shot.Generation >= cmp.Or(emit.Generations, mostGenerations) {
		return
	}
	shot.Generation++
	id := cmp.Or(emit.Shot, parent)
	for child, from := range l.spread(emit, id, shot, at) {
		// A child may make no shot of its own and still have children, so each try is paid for.
		l.tries--
		l.launch(id, child, from)
	}
}

// spread yields a copy of a shot, and where it starts, for each direction of an emitter's pattern.
func (l *launcher) spread(emit *c.Emit, id c.ShotID, shot c.Shot, at fixed.Vec) iter.Seq2[c.Shot, fixed.Vec] {
	return func(yield func(c.Shot, fixed.Vec) bool) {
		if l.exhausted() || !l.conditions.allow(&emit.When, &shot, at) {
			return
		}
		shot.Hits = l.hits.For(l.prefabs.Shot(id)).Parties()
		from, placed := l.placer.place(emit, &shot, at)
		if !placed {
			return
		}
		if emit.Afresh {
			shot.ForgetStruck()
		}
		ahead, spread := shot.Angle, l.spreadOf(emit, &shot)
		for i := int32(0); i < emit.Count && !l.exhausted(); i++ {
			shot.Angle = ahead + l.deviation(emit, spread, i)
			shot.Lead = i == 0
			if !yield(shot, from) {
				return
			}
		}
	}
}

// spreadOf returns an emitter's spread, which a player's statuses change for the shots that they aim.
func (l *launcher) spreadOf(emit *c.Emit, shot *c.Shot) fixed.Num {
	const widest = fixed.One * 315 / 100
	condition := l.condition.Of(shot.Owner)
	if !shot.Aimed || condition == nil || condition.Spread == fixed.One {
		return emit.Spread
	}
	return min(emit.Spread.Mul(condition.Spread), widest)
}

// deviation returns how far from straight ahead the nth shot of a pattern goes.
func (l *launcher) deviation(emit *c.Emit, spread fixed.Num, n int32) fixed.Angle {
	switch {
	case emit.Pattern == c.Ring:
		return fixed.Angle(int64(n) << 32 / int64(emit.Count))
	case emit.Pattern == c.Random:
		return fixed.Radians(l.clock.Rand.Spread(spread))
	case emit.Count > 1:
		return fixed.Radians(spread.Mul(fixed.Ratio(int(2*n), int(emit.Count-1)) - fixed.One))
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
	shot.Hits = l.hits.For(prefab).Parties()
	shot.Blow.Type = 0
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
	case projectile.Speed == 0:
		return 0
	case projectile.Gravity == 0:
		return projectile.Speed.Mul(l.slope(projectile, shot, at))
	case target != nil:
		seconds := target.Sub(at).Len().Div(projectile.Speed).Clamp(fixed.One/8, longestLob)
		return projectile.Gravity.Mul(seconds)/2 - (shot.Height - l.heights.Z(shot.Target)).Div(seconds)
	case shot.Aimed:
		return projectile.Gravity/4 + shared.SightHeight(shot.Pitch, projectile.Speed) - shared.SightHeight(0, 0)
	}
	return projectile.Gravity / 4
}

// slope returns how far a projectile that flies straight rises in a tile.
func (l *launcher) slope(projectile *c.Projectile, shot *c.Shot, at fixed.Vec) (slope fixed.Num) {
	const steepest = 4 * fixed.One
	if target := l.position.Of(shot.Target); target != nil {
		z, _ := l.heights.Exposed(grid.Point{Vec: at, Z: shot.Height}, shot.Target, target.Vec, 0)
		slope = (z - shot.Height).Div(max(target.Sub(at).Len(), fixed.Half))
	} else if shot.Aimed {
		slope, _ = l.aiming.Slope(shot, at, projectile.Radius)
	}
	return slope.Clamp(-steepest, steepest)
}

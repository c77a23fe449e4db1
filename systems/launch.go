package systems

import (
	"cmp"
	"iter"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/rules"
)

const (
	// muzzleHeight is where a shot starts: low enough that level flight meets the shortest monster.
	muzzleHeight = fixed.Half
	// Past these limits no shot is made, so that no mod can bring the game to a halt.
	mostShotsATick = 2048
	mostShots      = 16384
)

// launch turns each weapon that fired into shot entities.
type launch struct{ *World }

func (s launch) Update() {
	s.shotsLeft = min(mostShotsATick, mostShots-s.Shots.Count())
	for _, fired := range s.Handlings.All() {
		if fired.Act == Fired {
			if tally := s.Tally.Of(fired.Owner); tally != nil {
				tally.Shots++
				s.Player.Of(fired.Owner).Credited &^= 1 << (tally.Shots % 64)
			}
			s.launch(fired.Shot, s.shotFrom(fired.Owner), s.Position.Of(fired.Owner).Vec)
		}
	}
}

// shotFrom returns the state of a shot that a body fires now.
func (w *World) shotFrom(owner ecs.Entity) c.Shot {
	facing := w.Facing.Of(owner)
	shot := c.Shot{Source: c.Source{Owner: owner, Kin: w.Kind.Of(owner).Monster}, Angle: facing.Angle, Height: muzzleHeight}
	if brain := w.Brain.Of(owner); brain != nil {
		shot.Target = brain.Target
	} else {
		shot.ByPlayer, shot.Aimed, shot.Pitch, shot.Number = true, true, facing.Pitch, w.Tally.Of(owner).Shots
	}
	return shot
}

// launch makes a shot, as many times over as its own emit table says.
func (w *World) launch(id c.ShotID, shot c.Shot, at fixed.Vec) {
	shot.Lead = true
	emit := w.Rules.Shots[id].Emit
	if emit == nil || emit.Shot != 0 {
		w.spawnShot(id, &shot, at)
	}
	switch {
	case emit == nil:
	case emit.Shot == 0:
		for copied := range w.scatter(emit, shot, at) {
			w.spawnShot(id, &copied, at)
		}
	default:
		w.emit(emit, id, shot, at)
	}
}

// emit makes the children that one emitter calls for.
func (w *World) emit(emit *c.Emit, parent c.ShotID, shot c.Shot, at fixed.Vec) {
	const deepest = 64
	if shot.Generation >= cmp.Or(emit.Generations, deepest) {
		return
	}
	shot.Generation++
	for child := range w.scatter(emit, shot, at) {
		w.launch(cmp.Or(emit.Shot, parent), child, at)
	}
}

// scatter yields a copy of a shot for each direction of an emitter's pattern.
func (w *World) scatter(emit *c.Emit, shot c.Shot, at fixed.Vec) iter.Seq[c.Shot] {
	return func(yield func(c.Shot) bool) {
		if w.shotsLeft <= 0 {
			return
		}
		if emit.Aim != c.Forward {
			enemy, ok := w.nearestEnemy(&shot.Source, at, emit.Range, emit.Aim == c.NearestUnhit)
			if !ok {
				return
			}
			shot.Angle, shot.Target, shot.Aimed = enemy.at.Sub(at).Angle(), enemy.entity, false
			// It was chosen, so having been hit before must not spare it.
			shot.Chosen = true
		}
		if emit.Afresh {
			clear(shot.Struck[:])
			shot.Earlier = ecs.Entity{}
		}
		ahead := shot.Angle
		for i := int32(0); i < emit.Count && w.shotsLeft > 0; i++ {
			switch {
			case emit.Pattern == c.Ring:
				shot.Angle = ahead + fixed.Angle(int64(i)<<32/int64(emit.Count))
			case emit.Pattern == c.Random:
				shot.Angle = ahead + fixed.Radians(w.Clock.Rand.Spread(emit.Spread))
			case emit.Count > 1:
				shot.Angle = ahead + fixed.Radians(emit.Spread.Mul(fixed.Ratio(int(2*i), int(emit.Count-1))-fixed.One))
			}
			if shot.Lead = i == 0; !yield(shot) {
				return
			}
		}
	}
}

func (w *World) spawnShot(id c.ShotID, shot *c.Shot, at fixed.Vec) {
	if w.shotsLeft <= 0 {
		return
	}
	w.shotsLeft--
	draft := w.Spawn(w.prefab(itself, c.Kind{Shot: id}))
	w.Position.In(draft).Vec = at
	state, payload := w.Shot.In(draft), &w.Rules.Shots[id].Payload
	*state = c.Shot{Source: shot.Source, Angle: shot.Angle, Height: shot.Height, Lead: shot.Lead}
	state.Ended = instant(payload)
	if payload.Fuse != nil {
		state.Pulse = payload.Fuse.Every
		if scatter := payload.Fuse.Scatter; scatter > 0 {
			state.Delay = c.Ticks(w.Clock.Rand.Below(int(scatter) + 1))
		}
	}
	if payload.Projectile != nil {
		*w.Flight.In(draft) = w.takeOff(payload.Projectile, state, at)
	}
}

// instant reports whether a shot is over in its first tick.
func instant(payload *rules.Payload) bool {
	return payload.Projectile == nil && payload.Fuse == nil && payload.Rush == nil
}

// fresh reports whether a shot is in its first tick, and the one of its spread that acts on the owner.
func fresh(shot *c.Shot) bool { return shot.Lead && shot.Age == 0 }

package systems

import (
	"cmp"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/scene"
)

// scenery adds the props, the players, the items and the corpses.
func (s *render) scenery() {
	const dieTicks, itemSize, weaponSize = 36, fixed.One * 4 / 10, fixed.One / 4
	for q := s.props.Query(); q.Next(); {
		look := s.Look.At(q)
		board := s.standing(s.Position.At(q).Vec, look, cmp.Or(look.Size, fixed.Half))
		if body := s.Body.At(q); body != nil {
			board.Height = body.Height
		}
		if facing := s.Facing.At(q); facing != nil {
			board.Role, board.Facing, board.Viewer = scene.Player, facing.Angle, q.Entity() == s.viewer
			s.inLane(q, &board)
		}
		s.add(&board)
	}
	for q := s.Items.Query(); q.Next(); {
		at, kind := s.Position.At(q).Vec, s.Kind.At(q)
		look := s.Look.At(q)
		if kind.Weapon != 0 {
			held := &s.Rules.Weapons[kind.Weapon].Look
			look = &c.Look{Sprite: held.Pickup, Tint: held.Tint, Size: weaponSize, Lift: fixed.One / 10}
		}
		board := s.standing(at, look, cmp.Or(look.Size, itemSize))
		board.Role, board.Key = scene.Pickup, s.keyMark(kind.Pickup)
		if look.Lift > 0 {
			board.Z += (fixed.Angle(s.shown())<<25 + fixed.Angle(at.X+at.Y)<<13).Sin() / 28
		}
		s.out.Billboards = append(s.out.Billboards, board)
		s.shine(board.Point, look.Light, fixed.Half, 2*fixed.One)
	}
	for q := s.Corpses.Query(); q.Next(); {
		kind := *s.Kind.At(q)
		look, _ := s.cosmeticsOf(kind)
		body := s.bodyOf(kind)
		board := s.standing(s.Position.At(q).Vec, look, body.Height)
		board.Role, board.Facing = scene.Corpse, s.Facing.At(q).Angle
		board.Pose, board.Once, board.Progress = scene.Die, true, progress(s.shown()-s.Corpse.At(q).DiedAt, dieTicks)
		board.Z = body.Hover.Mul(fixed.One - board.Progress)
		s.add(&board)
	}
}

func (s *render) standing(at fixed.Vec, look *c.Look, height fixed.Num) scene.Billboard {
	// Starting from its place keeps a row of torches from flickering in step.
	age := s.shown() + c.Ticks(at.X.Floor()*7+at.Y.Floor()*13)
	return scene.Billboard{Point: scene.Point{Vec: at, Z: look.Lift}, Height: height, Picture: picture(look.Sprite, look, age)}
}

func picture(sprite c.SpriteID, look *c.Look, age c.Ticks) scene.Picture {
	return scene.Picture{Sprite: sprite, Age: age, Tint: look.Tint}
}

func (s *render) add(board *scene.Billboard) {
	if board.Within(s.eye, drawRange) {
		s.out.Billboards = append(s.out.Billboards, *board)
	}
}

// shine adds a moving light, if it has a colour and is near.
func (s *render) shine(at scene.Point, color c.Color, strength, radius fixed.Num) {
	const most, reach = 48, 20 * fixed.One
	if color != 0 && len(s.out.Lights) < most && at.Within(s.eye, reach) {
		s.out.Lights = append(s.out.Lights, scene.Light{Point: at, Color: color, Strength: strength, Radius: radius})
	}
}

func (s *render) monsters() {
	var threat int32
	for q := s.Monsters.Query(); q.Next(); {
		s.out.HUD.Alive++
		at := s.Position.At(q).Vec
		if !at.Within(s.eye, drawRange) {
			continue
		}
		brain, life := s.Brain.At(q), s.Life.At(q)
		s.out.Billboards = append(s.out.Billboards, s.monster(q, at))
		if brain.State >= c.Aware && brain.State != c.Hunting {
			threat += min(life.Full, 16)
		}
		if s.Boss.At(q) != nil && !asleep(brain) {
			name := s.Rules.Monsters[s.Kind.At(q).Monster].Name
			s.out.HUD.Boss = scene.Boss{Name: name, Health: life.Health, Max: life.Full, Shielded: s.Shielded(q.Entity())}
		}
	}
	const fullThreat = 12
	s.out.HUD.Danger = progress(threat, fullThreat)
	for q := s.drawn.Query(); q.Next(); {
		s.warn(s.Weapon.At(q), &s.Rules.Weapons[s.Kind.At(q).Weapon].Look)
	}
}

func (s *render) monster(q *ecs.Query, at fixed.Vec) scene.Billboard {
	const strikeTicks, flashTicks, statusTint = 18, 6, 0xa0ffffff
	brain, body, appearance, life := s.Brain.At(q), s.Body.At(q), s.Appearance.At(q), s.Life.At(q)
	look, now := s.Look.At(q), s.shown()
	board := scene.Billboard{
		Point: scene.Point{Vec: at.Add(s.lag(appearance)), Z: body.Hover}, Role: scene.Monster, Height: body.Height,
		Picture: picture(look.Sprite, look, now+c.Ticks(life.Serial%64)*5), Facing: s.Facing.At(q).Angle,
	}
	switch {
	case brain.State == c.InPain:
		board.Pose = scene.Pain
	case brain.State == c.Attacking && now < appearance.WindupTo:
		board.Pose, board.Once = scene.Windup, true
		board.Progress = progress(now-appearance.WindupFrom, appearance.WindupTo-appearance.WindupFrom)
	case brain.State == c.Attacking:
		board.Pose, board.Once, board.Progress = scene.Attack, true, progress(now-appearance.StruckAt, strikeTicks)
	case !s.Velocity.At(q).IsZero():
		board.Pose = scene.Walk
	}
	if appearance.Tint != 0 {
		board.Tint = appearance.Tint & statusTint
	}
	if cloak := s.Cloak.At(q); cloak != nil && life.Health == life.Full && brain.State != c.Attacking {
		board.Shimmer = (at.Sub(s.eye).Len() - cloak.Reveal).Clamp(0, fixed.One)
	}
	if s.Shield.At(q) != nil && s.Shielded(q.Entity()) {
		board.Shield = fixed.One
	}
	if now < appearance.WoundUntil {
		if !appearance.Resisted {
			// Short of white, so that a monster under automatic fire keeps its colours.
			board.Flash = s.left(appearance.WoundedAt+flashTicks, flashTicks) * 2 / 3
		}
		if s.Terrain.Clear(s.eye, at) {
			s.out.HUD.Wounds = append(s.out.HUD.Wounds, scene.Wound{
				Point: scene.Point{Vec: board.Vec, Z: body.Hover + body.Height}, Health: life.Health, Max: life.Full,
				Taken: appearance.Taken, Resisted: appearance.Resisted,
			})
		}
	}
	s.inLane(q, &board)
	s.shine(scene.Point{Vec: at, Z: fixed.Half}, look.Light, fixed.Half, 3*fixed.One)
	return board
}

// warn lights up a monster that is winding up, and marks its target if its weapon does that.
func (s *render) warn(weapon *c.Weapon, look *c.Look) {
	brain := s.Brain.Of(weapon.Owner)
	if weapon.WindingUp == 0 || brain == nil {
		return
	}
	from := s.Position.Of(weapon.Owner).Vec
	s.shine(scene.Point{Vec: from, Z: fixed.One}, look.Light, fixed.One*2/3, 5*fixed.Half)
	target := s.Position.Of(brain.Target)
	if look.Mark == 0 || target == nil || !s.Terrain.Clear(from, target.Vec) {
		return
	}
	// A mark on the viewer hangs between the two, where it can be seen.
	at := scene.Point{Vec: target.Add(from.Sub(target.Vec).Unit().Scale(3 * fixed.Half)), Z: fixed.One / 3}
	s.add(&scene.Billboard{Point: at, Role: scene.Effect, Height: fixed.Half, Picture: picture(look.Mark, look, s.shown())})
	s.shine(at, look.Light, fixed.One, 3*fixed.One)
}

// missileSize is the height of a missile whose look gives none.
const missileSize = fixed.One * 3 / 10

func (s *render) shots() {
	for q := s.missiles.Query(); q.Next(); {
		shot, look := s.Shot.At(q), s.Look.At(q)
		if look.Missile == 0 || s.Flight.At(q) == nil && s.Fuse.At(q) == nil {
			continue
		}
		size := cmp.Or(look.Size, missileSize)
		at := scene.Point{Vec: s.Position.At(q).Vec, Z: max(shot.Height, size/2)}
		s.shine(at, look.Light, fixed.One*3/4, 5*fixed.Half)
		// The viewer's own would fill the screen as it leaves.
		if shot.Owner != s.viewer || !at.Within(s.eye, fixed.One*2/3) {
			s.add(&scene.Billboard{Point: at, Role: scene.Missile, Height: size, Facing: shot.Angle, Picture: picture(look.Missile, look, shot.Age)})
		}
	}
}

func point(spot c.Spot) scene.Point { return scene.Point{Vec: spot.Vec, Z: spot.Height} }

// transients adds the bursts, tracers and particles.
func (s *render) transients() {
	age := func(q *ecs.Query) fixed.Num {
		born := s.Born.At(q).At
		return progress(s.shown()-born, s.Expiry.At(q).At-born)
	}
	for q := s.bursts.Query(); q.Next(); {
		if burst, done := s.Burst.At(q), age(q); done < fixed.One {
			shown := scene.Picture{Sprite: burst.Sprite, Once: true, Progress: done, Tint: burst.Tint}
			s.add(&scene.Billboard{Point: point(burst.At), Role: scene.Effect, Height: burst.Size, Picture: shown})
			s.shine(point(burst.At), burst.Light, fixed.One-done, 2*burst.Size+fixed.One)
		}
	}
	for q := s.tracers.Query(); q.Next(); {
		if done := age(q); done < fixed.One {
			s.tracer(s.Tracer.At(q), done, s.shown()-s.Born.At(q).At)
		}
	}
	for q := s.particles.Query(); q.Next(); {
		particle, done := s.Particle.At(q), age(q)
		alpha := c.Color((fixed.One - done.Mul(done)).Scale(255))
		s.out.Particles = append(s.out.Particles, scene.Particle{
			Point: point(particle.At), Size: particle.Size, Color: particle.Color&0xffffff | alpha<<24, Glows: particle.Glows,
		})
	}
}

func (s *render) tracer(tracer *c.Tracer, done fixed.Num, age c.Ticks) {
	look, from, to := &tracer.Look, point(tracer.From), point(tracer.To)
	if look.Tracer != c.MissileTracer && look.Tracer != c.FlameTracer {
		color := cmp.Or(look.Tint, look.Light, sparkColor)
		s.out.Beams = append(s.out.Beams, scene.Beam{From: from, To: to, Style: look.Tracer, Color: color, Progress: done})
		return
	}
	size := missileSize
	if look.Tracer == c.FlameTracer {
		size = fixed.One/8 + done/2
	}
	done = max(done, fixed.One/16)
	at := scene.Point{Vec: from.Add(to.Sub(from.Vec).Scale(done)), Z: from.Z + (to.Z - from.Z).Mul(done)}
	shown := picture(cmp.Or(look.Missile, s.Tuning.Look.Missile), look, age)
	s.add(&scene.Billboard{Point: at, Role: scene.Missile, Height: size, Facing: to.Sub(from.Vec).Angle(), Picture: shown})
	s.shine(at, look.Light, fixed.Half, 2*fixed.One)
}

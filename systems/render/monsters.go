package render

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// Monsters adds the monsters to a frame, with their wounds, their warnings and a boss's bar.
type Monsters struct {
	monsters   ecs.Filter[c.Brain]
	drawn      ecs.Filter[c.Drawn]
	allegiance ecs.Read[c.Allegiance]
	altitude   ecs.Read[c.Altitude]
	appearance ecs.Read[c.Appearance]
	body       ecs.Read[c.Body]
	boss       ecs.Read[c.Boss]
	brain      ecs.Read[c.Brain]
	cloak      ecs.Read[c.Cloak]
	condition  ecs.Read[c.Condition]
	facing     ecs.Read[c.Facing]
	guided     ecs.Read[c.Guided]
	kind       ecs.Read[c.Kind]
	life       ecs.Read[c.Life]
	look       ecs.Read[c.Look]
	position   ecs.Read[c.Position]
	shield     ecs.Read[c.Shield]
	velocity   ecs.Read[c.Velocity]
	weapon     ecs.Read[c.Weapon]
	rules      *rules.Rules
	terrain    *grid.Terrain
	defences   *shared.Defences
	frame      *Frame
	phased     *shared.Phased
	heights    *shared.Heights
}

// Update implements ecs.System.
func (s *Monsters) Update() {
	const greatestThreat, fullDanger = 16, 12
	out := s.frame.Scene
	var threat int32
	for q := s.monsters.Query(); q.Next(); {
		hostile := s.allegiance.At(q).WithMonsters()
		if hostile {
			out.HUD.Alive++
		}
		at := s.position.At(q).Vec
		if !at.Within(s.frame.Eye.Vec, drawRange) {
			continue
		}
		brain, life := s.brain.At(q), s.life.At(q)
		out.Billboards = append(out.Billboards, scene.Billboard{})
		s.fill(&out.Billboards[len(out.Billboards)-1], q, at)
		if s.guided.At(q) != nil {
			s.frame.Guided = append(s.frame.Guided, s.frame.last(q.Entity()))
		}
		if hostile && !brain.Idle() && brain.State != c.Hunting {
			threat += min(life.Full, greatestThreat)
		}
		if s.boss.At(q) != nil && !brain.Idle() {
			name := s.rules.Monsters[s.kind.At(q).Monster].Name
			shielded := s.defences.Shielded(q.Entity())
			out.HUD.Boss = scene.Boss{Name: name, Health: life.Health, Max: life.Full, Shielded: shielded, ShieldDown: !shielded && s.shield.At(q) != nil}
		}
	}
	out.HUD.Danger = Progress(threat, fullDanger)
	for q := s.drawn.Query(); q.Next(); {
		s.warn(s.weapon.At(q), &s.rules.Weapons[s.kind.At(q).Weapon].Look)
	}
}

func (s *Monsters) fill(board *scene.Billboard, q *ecs.Query, at fixed.Vec) {
	const strikeTicks, statusTint = 18, 0xa0ffffff
	brain, body, appearance, life := s.brain.At(q), s.body.At(q), s.appearance.At(q), s.life.At(q)
	look, now := s.look.At(q), s.frame.Now()
	if phase := s.phased.Phase(q.Entity()); phase != nil {
		look = &phase.Look
	}
	z := s.altitude.At(q).Z
	board.Point = scene.Point{Vec: at.Add(lag(appearance, now)), Z: z + body.Hover}
	board.Role = scene.Monster
	board.Height = body.Height.Mul(s.condition.At(q).Scale)
	board.Facing = s.facing.At(q).Angle
	// Starting from its serial keeps a pack from marching in step.
	board.Picture = picture(look.Sprite, look, now+c.Ticks(life.Serial%64)*5)
	switch {
	case brain.State == c.InPain:
		board.Pose = scene.Pain
	case brain.State == c.Attacking && now < appearance.WindupTo:
		board.PlayOnce(scene.Windup, Progress(now-appearance.WindupFrom, appearance.WindupTo-appearance.WindupFrom))
	case brain.State == c.Attacking:
		board.PlayOnce(scene.Attack, Progress(now-appearance.StruckAt, strikeTicks))
	case !s.velocity.At(q).IsZero():
		board.Pose = scene.Walk
	}
	if appearance.Tint != 0 {
		board.Tint = appearance.Tint & statusTint
	}
	if cloak := s.cloak.At(q); cloak != nil && life.Health == life.Full && brain.State != c.Attacking {
		board.Shimmer = (at.Sub(s.frame.Eye.Vec).Len() - cloak.Reveal).Clamp(0, fixed.One)
	}
	if s.shield.At(q) != nil && s.defences.Shielded(q.Entity()) {
		board.Shield = fixed.One
	}
	if now < appearance.WoundUntil {
		s.showWound(board, q)
	}
	s.frame.Shine(scene.Point{Vec: at, Z: z + fixed.Half}, look.Light, fixed.Half, 3*fixed.One)
}

func (s *Monsters) showWound(board *scene.Billboard, q *ecs.Query) {
	appearance, life, hud := s.appearance.At(q), s.life.At(q), &s.frame.Scene.HUD
	board.Flash = s.frame.flash(appearance)
	if _, inSight := s.heights.AimPoint(s.frame.Eye, q.Entity()); inSight {
		head := scene.Point{Vec: board.Vec, Z: board.Z + board.Height}
		hud.Wounds = append(hud.Wounds, scene.Wound{
			Point: head, Health: life.Health, Max: life.Full,
			Taken: appearance.Taken, Resisted: appearance.Resisted, OfBoss: s.boss.At(q) != nil,
		})
	}
}

// warn lights up a monster that is winding up, and marks its target if its weapon does that.
func (s *Monsters) warn(weapon *c.Weapon, look *c.Look) {
	brain := s.brain.Of(weapon.Owner)
	if weapon.WindingUp == 0 || brain == nil {
		return
	}
	from := s.position.Of(weapon.Owner).Vec
	s.frame.Shine(s.heights.Above(weapon.Owner, fixed.One), look.Light, fixed.One*2/3, 5*fixed.Half)
	target := s.position.Of(brain.Target)
	if look.Mark == 0 || target == nil || !s.terrain.Sees(s.heights.Eye(weapon.Owner), s.heights.Eye(brain.Target)) {
		return
	}
	// A mark on the viewer hangs between the two, where it can be seen.
	at := scene.Point{Vec: target.Add(from.Sub(target.Vec).Unit().Scale(3 * fixed.Half)), Z: s.heights.Z(brain.Target) + fixed.One/3}
	s.frame.Add(&scene.Billboard{Point: at, Role: scene.Effect, Height: fixed.Half, Picture: picture(look.Mark, look, s.frame.Now())})
	s.frame.Shine(at, look.Light, fixed.One, 3*fixed.One)
}

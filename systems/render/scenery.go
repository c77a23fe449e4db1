package render

import (
	"cmp"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/shared"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// Scenery adds the props, the items and the corpses to a frame.
type Scenery struct {
	corpses   ecs.Filter[c.Corpse]
	items     ecs.Filter[c.Item]
	props     ecs.Filter[c.Prop]
	altitude  ecs.Read[c.Altitude]
	body      ecs.Read[c.Body]
	condition ecs.Read[c.Condition]
	corpse    ecs.Read[c.Corpse]
	facing    ecs.Read[c.Facing]
	kind      ecs.Read[c.Kind]
	life      ecs.Read[c.Life]
	look      ecs.Read[c.Look]
	position  ecs.Read[c.Position]
	rules     *rules.Rules
	frame     *Frame
	prefabs   *shared.Prefabs
}

// Update implements ecs.System.
func (s *Scenery) Update() {
	for q := s.props.Query(); q.Next(); {
		look := s.look.At(q)
		board := s.standing(q, look, cmp.Or(look.Size, fixed.Half))
		if body := s.body.At(q); body != nil {
			board.Height = body.Height
		}
		board.Breakable = s.life.At(q) != nil
		if condition := s.condition.At(q); condition != nil {
			board.Height = board.Height.Mul(condition.Scale)
		}
		s.frame.Add(&board)
	}
	for q := s.items.Query(); q.Next(); {
		s.addItem(q)
	}
	for q := s.corpses.Query(); q.Next(); {
		s.addCorpse(q)
	}
}

// addItem adds one at any distance, since the map shows it.
func (s *Scenery) addItem(q *ecs.Query) {
	const itemSize, weaponSize = fixed.One * 4 / 10, fixed.One / 4
	kind, look := s.kind.At(q), s.look.At(q)
	if kind.Weapon != 0 {
		held := &s.rules.Weapons[kind.Weapon].Look
		look = &c.Look{Sprite: held.Pickup, Tint: held.Tint, Size: weaponSize, Lift: fixed.One / 10}
	}
	board := s.standing(q, look, cmp.Or(look.Size, itemSize))
	board.Role = scene.Pickup
	board.Key = shared.KeyMark(s.rules, kind.Pickup)
	if look.Lift > 0 {
		bob := fixed.Angle(s.frame.Now())<<25 + fixed.Angle(board.X+board.Y)<<13
		board.Z += bob.Sin() / 28
	}
	s.frame.Scene.Billboards = append(s.frame.Scene.Billboards, board)
	s.frame.Shine(board.Point, look.Light, fixed.Half, 2*fixed.One)
}

func (s *Scenery) addCorpse(q *ecs.Query) {
	const usualFall = 36
	alive := s.prefabs.Of(*s.kind.At(q))
	// An edit of the data may have taken a dead prop's body away.
	body := cmp.Or(s.body.For(alive), &c.Body{})
	look := s.look.For(alive)
	board := s.standing(q, look, body.Height)
	board.Role = scene.Corpse
	board.Facing = s.facing.At(q).Angle
	board.PlayOnce(scene.Die, Progress(s.frame.Now()-s.corpse.At(q).DiedAt, cmp.Or(look.Fall, usualFall)))
	board.Z = s.altitude.At(q).Z + body.Hover.Mul(fixed.One-board.Progress)
	s.frame.Add(&board)
}

func (s *Scenery) standing(q *ecs.Query, look *c.Look, height fixed.Num) scene.Billboard {
	at := s.position.At(q).Vec
	// Starting from its place keeps a row of torches from flickering in step.
	age := s.frame.Now() + c.Ticks(at.X.Floor()*7+at.Y.Floor()*13)
	return scene.Billboard{Point: scene.Point{Vec: at, Z: s.altitude.At(q).Z + look.Lift}, Height: height, Picture: picture(look.Sprite, look, age)}
}

package weapon

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
)

// Direct resolves the shots that strike their victim or their owner wherever it is, and leaves each there.
type Direct struct {
	shots    ecs.Filter2[c.Shot, c.Direct]
	direct   ecs.Read[c.Direct]
	life     ecs.Read[c.Life]
	shot     ecs.Write[c.Shot]
	position ecs.Write[c.Position]
	impacts  ecs.Send[event.Impact]
	striker  *striker
	heights  *shared.Heights
}

// Update implements ecs.System.
func (s *Direct) Update() {
	for q := s.shots.Query(); q.Next(); {
		e, shot, position, on := q.Entity(), s.shot.At(q), s.position.At(q), s.direct.At(q).On
		body := shot.Recipient(on)
		if shot.Age > 0 || !s.life.Of(body).Alive() || s.striker.overBudget() {
			continue
		}
		victim := shared.Target{Entity: body, At: s.position.Of(body).Vec, Z: s.heights.Z(body) + shared.MuzzleHeight, Height: shot.Blow.Height}
		way := event.Direct
		if on == c.OnOwner {
			way = event.Undirected
		}
		s.striker.strike(e, victim, shot.Angle, s.striker.amount(e), way)
		s.impacts.Push(event.Impact{Kind: event.Traced, Shot: e, From: grid.Point{Vec: position.Vec, Z: shot.Height}, At: victim.Point()})
		position.Vec, shot.Height = victim.At, victim.Z
	}
}

package motion

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/plugin"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
)

// Movement adds velocity to position, sliding along walls and ledges and round props, and pushes on doors.
type Movement struct {
	walkers  ecs.Filter3[c.Position, c.Velocity, c.Body]
	placed   ecs.Filter[c.Position]
	body     ecs.Read[c.Body]
	guided   ecs.Read[c.Guided]
	velocity ecs.Read[c.Velocity]
	altitude ecs.Write[c.Altitude]
	position ecs.Write[c.Position]
	pushes   ecs.Send[event.DoorPush]
	crowd    *grid.Crowd
	terrain  *grid.Terrain
	fixtures *shared.Fixtures
	heights  *shared.Heights
}

// Declare implements plugin.Declarer. Only a plug-in makes a body Guided.
func (*Movement) Declare(d *plugin.Declarations) { d.Provide(ecs.With(c.Guided{})) }

// Update implements ecs.System.
func (s *Movement) Update() {
	terrain := s.terrain
	for b := s.walkers.Blocks(); b.Next(); {
		entities, positions, bodies := b.Entities(), s.position.All(&b), s.body.All(&b)
		altitudes := s.altitude.All(&b)
		for i, step := range s.velocity.All(&b) {
			at := &positions[i].Vec
			if !terrain.Under(*at, grid.Tight) {
				*at = at.Add(step.Vec)
			} else if !step.IsZero() {
				moved := s.moveAmongObstacles(entities[i], grid.FigureOf(&bodies[i], *at, altitudes[i].Z), step.Vec)
				*at, altitudes[i].Z = moved.Vec, moved.Z
			}
		}
	}
}

func (s *Movement) moveAmongObstacles(e ecs.Entity, figure grid.Figure, step fixed.Vec) grid.Figure {
	if s.terrain.Under(figure.Vec, grid.NearDoor) {
		s.pushDoors(e, figure.Vec, step)
	}
	figure, _ = s.terrain.Move(figure, step)
	if !s.terrain.Under(figure.Vec, grid.NearClutter) {
		return figure
	}
	for other := range s.crowd.Near(figure.Vec, figure.Radius+fixed.Half) {
		if s.terrain.Under(other.At, grid.Cluttered) && s.velocity.Of(other.Entity) == nil && s.heights.Abreast(e, other.Entity) {
			figure = separate(s.terrain, figure, other)
		}
	}
	return figure
}

// pushDoors reaches up to a tile ahead along each axis, so that a door opens before it breaks a stride.
func (s *Movement) pushDoors(by ecs.Entity, at, step fixed.Vec) {
	const magnified = 256
	if 2*step.X.Abs() > step.Y.Abs() {
		s.push(by, at.Add(fixed.Vec{X: (step.X * magnified).Clamp(-fixed.One, fixed.One)}))
	}
	if 2*step.Y.Abs() > step.X.Abs() {
		s.push(by, at.Add(fixed.Vec{Y: (step.Y * magnified).Clamp(-fixed.One, fixed.One)}))
	}
}

func (s *Movement) push(by ecs.Entity, at fixed.Vec) {
	x, y := at.Tile()
	if s.terrain.Contains(x, y) && s.terrain.At(x, y).Shape == grid.Doorway {
		s.pushes.Push(event.DoorPush{Door: s.fixtures.At(x, y), By: by})
	}
}

// separate moves a figure just clear of another body, as far as walls allow.
func separate(terrain *grid.Terrain, figure grid.Figure, other *grid.Member) grid.Figure {
	away, room := figure.Sub(other.At), figure.Radius+other.Radius
	if away.LenSquared() < room.Squared() {
		figure, _ = terrain.Move(figure, away.Unit().Scale(room-away.Len()))
	}
	return figure
}

// Restore implements plugin.Restorer. It takes bodies that have grown out of the walls, and marks the props' tiles.
func (s *Movement) Restore() (err error) {
	for q := s.placed.Query(); q.Next(); {
		position, body, velocity := s.position.At(q), s.body.At(q), s.velocity.At(q)
		onMap := s.terrain.Inside(position.Vec) && s.terrain.At(position.Tile()).Shape != grid.Wall
		if !onMap || velocity != nil && velocity.Vec != shared.LimitStep(velocity.Vec) {
			err = ecs.ErrDamaged
			continue
		}
		if body == nil || s.guided.At(q) != nil {
			continue
		}
		position.Vec = s.terrain.Free(grid.FigureOf(body, position.Vec, s.altitude.At(q).Z))
		if velocity == nil {
			s.terrain.SetCluttered(position.Vec, true)
		}
	}
	return err
}

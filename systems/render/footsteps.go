package render

import (
	"cmp"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// Speeds, in tiles a second, at which a step and a landing are loudest, and under which a landing is silent.
const (
	loudestPace = 7 * fixed.One
	loudestFall = 9 * fixed.One
	softestFall = 3 * fixed.One
)

// Footsteps advances each player's stride, and sounds their steps and landings.
type Footsteps struct {
	players  ecs.Filter[c.Feedback]
	altitude ecs.Read[c.Altitude]
	life     ecs.Read[c.Life]
	position ecs.Read[c.Position]
	velocity ecs.Read[c.Velocity]
	feedback ecs.Write[c.Feedback]
	sounds   ecs.Send[event.Sound]
	rules    *rules.Rules
	terrain  *grid.Terrain
	tuning   *rules.Tuning
}

// Update implements ecs.System.
func (s *Footsteps) Update() {
	const radiansATile = fixed.One * 22 / 10
	for q := s.players.Query(); q.Next(); {
		if !s.life.At(q).Alive() {
			continue
		}
		player, signs, altitude := q.Entity(), s.feedback.At(q), s.altitude.At(q)
		moved := s.velocity.At(q).Len()
		foot := signs.Stride / fixed.HalfTurn
		signs.Stride += fixed.Radians(moved.Mul(radiansATile))
		switch {
		case altitude.Airborne:
		case signs.FallSpeed >= softestFall:
			loudness := Progress(signs.FallSpeed, loudestFall)
			s.play(player, s.tuning.Cues.Landing, loudness)
			s.play(player, s.splash(player), loudness)
		case signs.Stride/fixed.HalfTurn != foot:
			s.play(player, cmp.Or(s.splash(player), s.tuning.Cues.Footstep), Progress(moved, c.PerTick(loudestPace)))
		}
		signs.FallSpeed = -altitude.Rise
	}
}

// splash returns the sound of a step in whatever the player stands in, or 0 on dry ground.
func (s *Footsteps) splash(player ecs.Entity) c.SoundID {
	at := s.position.Of(player).Vec
	if s.altitude.Of(player).Z > s.terrain.SpanAt(at).Floor { // on the edge of the bank
		return 0
	}
	return s.rules.Sounds[s.terrain.At(at.Tile()).Ambience].Footstep
}

func (s *Footsteps) play(player ecs.Entity, sound c.SoundID, loudness fixed.Num) {
	s.sounds.Push(event.Sound{ID: sound, Source: player, At: s.position.Of(player).Vec, Muffle: fixed.One - loudness})
}

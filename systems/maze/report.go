package maze

import (
	"cmp"
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/render"
	"ttyrant/world/status"
)

// report adds the round to a status, and says what each monster in a lane is doing.
type report struct {
	hunters ecs.Filter[Hunt]
	hunt    ecs.Read[Hunt]
	life    ecs.Read[c.Life]
	score   ecs.Read[c.Score]
	round   *Round
	pellets *pellets
	request *render.StatusRequest
}

// Update implements ecs.System.
func (s *report) Update() {
	out := &s.request.Status
	if score := s.score.Of(s.request.Player); score != nil {
		out.Round = &status.Round{
			Number:  s.round.Number,
			Phase:   s.round.Phase.Choices()[s.round.Phase],
			Score:   score.Points,
			Lives:   score.Lives,
			Pellets: s.pellets.left(),
		}
	}
	bySerial := func(monster status.Monster, serial uint32) int { return cmp.Compare(monster.Serial, serial) }
	for q := s.hunters.Query(); q.Next(); {
		if i, found := slices.BinarySearchFunc(out.Monsters, s.life.At(q).Serial, bySerial); found {
			out.Monsters[i].State = s.stateOf(s.hunt.At(q))
		}
	}
}

func (s *report) stateOf(hunt *Hunt) string {
	switch {
	case hunt.Scared:
		return "scared"
	case hunt.State != Roaming:
		return hunt.State.Choices()[hunt.State]
	case s.round.Scattering:
		return "scattering"
	}
	return "chasing"
}

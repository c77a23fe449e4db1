package level

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/world/rules"
)

// shotsIn lists the shots that a weapon, a shot or any part of an entry names.
func shotsIn[Data any](data *Data) []c.ShotID { return rules.Mentions[c.ShotID](data) }

// levelHears returns a shot's signal, unless that is sent only to an anchor.
func levelHears(shot *rules.Shot) *c.Signal {
	if shot.Signal == nil || shot.Signal.To != c.ToAll {
		return nil
	}
	return shot.Signal
}

// chain lists some shots and all that they lead to, each once.
func (s *Survey) chain(first ...c.ShotID) (shots []c.ShotID) {
	seen := map[c.ShotID]bool{0: true}
	for open := slices.Clone(first); len(open) > 0; open = open[1:] {
		id := open[0]
		if seen[id] {
			continue
		}
		seen[id] = true
		shots = append(shots, id)
		open = append(open, s.shotsOfShot(id)...)
	}
	return shots
}

// opensWays reports whether any of some shots leads to a signal or a summons.
func (s *Survey) opensWays(shots []c.ShotID) bool {
	r := s.rules
	return slices.ContainsFunc(s.chain(shots...), func(id c.ShotID) bool { return levelHears(&r.Shots[id]) != nil || r.Shots[id].Summon != nil })
}

// carriesUp reports whether a shot may take its owner up a ledge.
func carriesUp(shot *rules.Payload) bool {
	return shot.Teleport != nil || shot.Knockback != nil && shot.Knockback.Lift > 0
}

package level

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/world/rules"
)

// triggered lists the shots of a weapon's first and second fire, with their stages.
func triggered(r *rules.Rules, id c.WeaponID) []c.ShotID {
	weapon := &r.Weapons[id]
	shots := withStages(weapon.Shot, &weapon.Trigger)
	if weapon.Alt != nil {
		shots = append(shots, withStages(weapon.Alt.Shot, &weapon.Alt.Trigger)...)
	}
	return shots
}

func withStages(own c.ShotID, trigger *c.Trigger) []c.ShotID {
	shots := []c.ShotID{own}
	for _, stage := range trigger.Stages {
		if stage.Shot != 0 {
			shots = append(shots, stage.Shot)
		}
	}
	return shots
}

// levelHears returns a shot's signal, unless that is sent only to an anchor.
func levelHears(shot *rules.Shot) *c.Signal {
	if shot.Signal == nil || shot.Signal.To != c.ToAll {
		return nil
	}
	return shot.Signal
}

// emitted lists the other shots that some emits name.
func emitted(lists ...*c.Emits) (shots []c.ShotID) {
	for _, list := range lists {
		if list == nil {
			continue
		}
		for _, emit := range list {
			if emit.Shot != 0 {
				shots = append(shots, emit.Shot)
			}
		}
	}
	return shots
}

// chain lists some shots and all that they lead to, each once.
func chain(r *rules.Rules, first ...c.ShotID) (shots []c.ShotID) {
	seen := map[c.ShotID]bool{0: true}
	for open := slices.Clone(first); len(open) > 0; open = open[1:] {
		id := open[0]
		if seen[id] {
			continue
		}
		seen[id] = true
		shots = append(shots, id)
		shot := &r.Shots[id]
		if shot.Emit != nil {
			open = append(open, shot.Emit.Shot)
		}
		for _, list := range shot.EmitLists() {
			open = append(open, emitted(list.Emits)...)
		}
	}
	return shots
}

// opensWays reports whether any of some shots leads to a signal or a summons.
func opensWays(r *rules.Rules, shots []c.ShotID) bool {
	return slices.ContainsFunc(chain(r, shots...), func(id c.ShotID) bool { return levelHears(&r.Shots[id]) != nil || r.Shots[id].Summon != nil })
}

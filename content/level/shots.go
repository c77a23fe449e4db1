package level

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/world/rules"
)

// triggered lists the shots of a weapon's first and second fire.
func triggered(r *rules.Rules, id c.WeaponID) []c.ShotID {
	weapon := &r.Weapons[id]
	if weapon.Alt != nil {
		return []c.ShotID{weapon.Shot, weapon.Alt.Shot}
	}
	return []c.ShotID{weapon.Shot}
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
		open = append(open, emitted((*c.Emits)(shot.OnHit), (*c.Emits)(shot.OnWall), (*c.Emits)(shot.OnPulse), (*c.Emits)(shot.OnEnd))...)
	}
	return shots
}

// opensWays reports whether any of some shots leads to a signal or a summons.
func opensWays(r *rules.Rules, shots []c.ShotID) bool {
	return slices.ContainsFunc(chain(r, shots...), func(id c.ShotID) bool { return r.Shots[id].Signal != nil || r.Shots[id].Summon != nil })
}

package level

import (
	"fmt"
	"slices"
	"strings"

	c "ttyrant/components"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// safeSteps is how far from the start the nearest monster must stand.
const safeSteps = 4

const neverSent = "this waits for the signal %q, which is never sent"

// checkSignals finds what waits for ever, which is most often a misspelt signal.
func (w *walk) checkSignals() (found Problems) {
	told := map[c.Word]bool{}
	for _, t := range w.things {
		if !w.present(t) && !told[t.OnSignal] {
			told[t.OnSignal] = true
			found.add(w.problem(w.tileOf(t), neverSent, w.rules.Words[t.OnSignal]))
		}
	}
	for tile := range w.cells {
		mark := w.mark(tile)
		awaited := []c.Word{mark.SwitchedBy, mark.ShutOn}
		if mark.ShutOn != 0 {
			awaited = append(awaited, mark.OnSignal)
		}
		if mark.Mover != nil {
			awaited = append(awaited, mark.Mover.OnSignal)
		}
		if mark.Trap != nil {
			awaited = append(awaited, mark.Trap.OnSignal)
		}
		for _, signal := range awaited {
			if signal != 0 && !w.signals[signal] && !told[signal] {
				told[signal] = true
				found.add(w.problem(tile, neverSent, w.rules.Words[signal]))
			}
		}
	}
	return found
}

// checkShutDoors finds the doors that shut for good, and so may trap a player.
func (b *build) checkShutDoors() (found Problems) {
	for _, tile := range b.find(func(m *rules.Mark) bool { return m.ShutOn != 0 && m.OnSignal == 0 }) {
		found.add(b.problem(tile, "this door shuts on %q and never opens again: give it an `on_signal`", b.rules.Words[b.mark(tile).ShutOn]))
	}
	return found
}

// checkLayer finds the letters that were left on an elevation layer when it was copied from the map, and now stand as spikes.
func (b *build) checkLayer() (found Problems) {
	for _, tile := range b.find(func(m *rules.Mark) bool { return !built(m) }) {
		x, y := b.place(tile)
		symbol, floor := b.elevations.at(x, y), tileAt(b.level, tile).Elevation
		if symbol != b.sheet.at(x, y) || !strings.ContainsRune(quarters, symbol) {
			continue
		}
		steps := b.steps()
		joins := func(step int) bool {
			return !built(b.mark(tile+step)) && tileAt(b.level, tile+step).Elevation >= floor-grid.StepHeight
		}
		if !slices.ContainsFunc(steps[:], joins) {
			found.add(b.elevations.problem(x, y, "this %q, as on the map, puts one tile %g up: was it left from the copy?", string(symbol), floor.Float()))
		}
	}
	return found
}

func (w *walk) checkStart() (found Problems) {
	if w.mark(w.start).Hazard > 0 {
		found.add(w.problem(w.start, "the start is on a hazard"))
	}
	_, distance := w.flood([]int{w.start}, func(m *rules.Mark) bool { return m.Wall == 0 && m.Door == 0 })
	for _, t := range w.things {
		kind := &w.rules.Monsters[t.Monster]
		if i := w.tileOf(t); kind.Chase != nil && t.OnSignal == 0 && distance[i] < safeSteps {
			found.add(w.problem(i, "this %s is too near the start: keep monsters %d steps away, or behind a door", kind.ID, safeSteps))
		}
	}
	return found
}

// checkAmmo weighs the monsters' health against the damage of every round that
// can be reached, with no miss and no loot.
func (w *walk) checkAmmo() (found Problems) {
	weapons := slices.Clone(w.player().Weapons)
	var boxes []grid.Kind
	var health int64
	take := func(k grid.Kind) {
		switch {
		case k.Pickup != 0 && w.rules.Pickups[k.Pickup].AmmoBox != nil:
			boxes = append(boxes, k)
		case k.Pickup == 0 && k.Weapon != 0:
			weapons = append(weapons, k.Weapon)
		}
	}
	for _, k := range w.level.Gear {
		take(k)
	}
	for _, t := range w.met {
		take(t.Kind)
		if kind := &w.rules.Monsters[t.Monster]; kind.Chase != nil && kind.Health.Unscaled {
			health += int64(kind.Health.Max)
		} else if kind.Chase != nil {
			health += int64(w.difficulty.Health.Scale(kind.Health.Max))
		}
	}
	if supply, endless := w.supply(weapons, boxes); !endless && supply < health {
		const tooLittle = "there is too little ammo: the monsters have %d health, and every round together does %d"
		found.add(keyProblem(fmt.Sprintf(tooLittle, health, supply), "map"))
	}
	return found
}

// supply adds up the damage in some weapons and boxes. A box that names no
// weapon is worth what it is to the average one.
func (w *walk) supply(weapons []c.WeaponID, boxes []grid.Kind) (damage int64, endless bool) {
	var perBox, fed int64
	for _, id := range weapons {
		switch weapon := &w.rules.Weapons[id]; {
		case weapon.Ammo != nil && weapon.Ammo.Regenerate == 0:
			damage += worth(weapon, weapon.Ammo.Magazine+weapon.Ammo.Reserve)
			perBox += worth(weapon, weapon.Ammo.PerBox)
			fed++
		case !isMelee(weapon):
			return 0, true
		}
	}
	if fed == 0 {
		return 0, true // a level for melee, or for no weapon at all
	}
	for _, box := range boxes {
		each := perBox / fed
		if weapon := &w.rules.Weapons[box.Weapon]; weapon.Ammo != nil {
			each = worth(weapon, weapon.Ammo.PerBox)
		}
		damage += each * int64(w.rules.Pickups[box.Pickup].AmmoBox.Boxes)
	}
	return damage, false
}

// worth is the damage that some rounds do to one body.
func worth(weapon *rules.Weapon, rounds int32) int64 {
	damage := int64(rounds)
	if weapon.Damage != nil {
		damage *= int64(weapon.Damage.Amount)
	}
	if weapon.Emit != nil {
		damage *= int64(weapon.Emit.Count)
	}
	return damage / int64(max(weapon.Ammo.Cost, 1))
}

func isMelee(weapon *rules.Weapon) bool {
	const armsLength = 3
	return weapon.Hitscan != nil && weapon.Hitscan.Range.Floor() < armsLength ||
		weapon.Cone != nil && weapon.Cone.Range.Floor() < armsLength
}

func (w *walk) checkBonus() (found Problems) {
	if bonus := w.level.Index(w.level.BonusAt().Tile()); w.atePellet && !w.reached.has[bonus] {
		found.add(w.problem(bonus, "the bonus cannot be reached from the start"))
	}
	return found
}

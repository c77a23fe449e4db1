package level

import (
	"cmp"
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// meetThings takes and kills all that the walk now can.
func (w *walk) meetThings() {
	w.admitWaves()
	w.fireTraps()
	stillWaiting := w.waiting[:0]
	for _, t := range w.waiting {
		if w.present(t) && w.meet(t) {
			w.met = append(w.met, t)
		} else {
			stillWaiting = append(stillWaiting, t)
		}
	}
	w.waiting = stillWaiting

	visitors := w.visitors
	w.visitors = nil
	for _, t := range visitors {
		if !w.meet(t) {
			w.visitors = append(w.visitors, t)
		}
	}
}

// present reports whether a placed thing has appeared. Each wave lays every pickup, even one that waits for a signal.
func (w *walk) present(t grid.Thing) bool {
	return t.OnSignal == 0 || w.signals[t.OnSignal] || t.Pickup != 0 && w.level.Waves != nil
}

func (w *walk) admitWaves() {
	waves := w.level.Waves
	inPlay := func(gate fixed.Vec) bool { return w.inPlay(w.level.Index(gate.Tile())) }
	if waves != nil && slices.ContainsFunc(waves.Gates, inPlay) {
		for _, id := range waves.Monsters {
			w.bring(grid.Kind{Monster: id}, w.start)
		}
	}
}

func (w *walk) fireTraps() {
	for _, trap := range w.level.Traps {
		if trap.OnSignal == 0 || w.signals[trap.OnSignal] {
			w.fire(w.rules.Weapons[trap.Weapon].Shot)
		}
	}
}

// inPlay reports whether what comes from a tile comes to the player.
func (w *walk) inPlay(tile int) bool {
	return w.reached.has[tile] || w.outlook != cautious && w.exposed.has[tile]
}

// meet takes or kills a thing if it can, and reports whether it did.
func (w *walk) meet(t grid.Thing) bool {
	switch {
	case t.Monster != 0:
		return w.fight(t)
	case t.Prop != 0:
		prop := &w.rules.Props[t.Prop]
		if prop.Health == nil || !w.canKill(t, prop.Resist) {
			return false
		}
		w.die(t, prop.Signal, prop.Summon, prop.OnDeath)
	case w.canTake(t):
		w.take(t.Kind)
	default:
		return false
	}
	return true
}

func (w *walk) canTake(t grid.Thing) bool {
	if w.reached.has[w.tileOf(t)] {
		return true
	}
	// A long reach takes things through walls. The player's body keeps it that much farther off.
	reach := w.tuning().Reach - w.player().Body.Radius
	return w.anyReached(t.At, reach+fixed.One, func(centre fixed.Vec) bool {
		gap := t.At.Sub(centre)
		toEdge := fixed.Vec{X: max(gap.X.Abs()-fixed.Half, 0), Y: max(gap.Y.Abs()-fixed.Half, 0)}
		rise := w.terrain.SpanAt(t.At).Floor - w.terrain.SpanAt(centre).Floor
		return toEdge.Len() <= reach && (w.soars() || rise.Abs() <= w.tuning().Reach+w.player().Body.Height)
	})
}

// anyReached reports whether a test holds for the centre of any reached tile in a square around a point.
func (w *walk) anyReached(around fixed.Vec, radius fixed.Num, test func(centre fixed.Vec) bool) bool {
	atX, atY := around.Tile()
	tiles := radius.Floor()
	for y := max(atY-tiles, 0); y <= min(atY+tiles, w.height-1); y++ {
		for x := max(atX-tiles, 0); x <= min(atX+tiles, w.width-1); x++ {
			if w.reached.has[w.level.Index(x, y)] && test(fixed.Centre(x, y)) {
				return true
			}
		}
	}
	return false
}

func (w *walk) take(item grid.Kind) {
	switch pickup := &w.rules.Pickups[item.Pickup]; {
	case item.Pickup == 0:
		w.arm(item.Weapon)
	case pickup.Key == nil || w.keys.Has(item.Pickup):
	case w.keys.Add(item.Pickup):
		w.moved = true
	default:
		w.tooManyKeys = true
	}
	if w.rules.Pickups[item.Pickup].MustBeCollected && w.eatsPellets() && !w.atePellet {
		w.atePellet = true
		for _, bonus := range w.tuning().Bonuses {
			w.chanceOn(bonus)
		}
	}
}

// chanceOn takes a pickup that only luck or haste would bring.
func (w *walk) chanceOn(pickup c.PickupID) {
	if w.outlook != cautious {
		w.bring(grid.Kind{Pickup: pickup}, w.start)
	}
}

func (w *walk) arm(weapon c.WeaponID) {
	for _, shot := range w.survey.shotsOfWeapon(weapon) {
		if slices.Contains(w.arms, shot) {
			continue
		}
		w.arms = append(w.arms, w.survey.chain(shot)...)
		w.moved = true
		w.fire(shot)
	}
	// What a shot gets past, a player may teleport past.
	teleports := slices.ContainsFunc(w.arms, func(id c.ShotID) bool { return w.rules.Shots[id].Teleport != nil })
	if teleports && w.outlook == hopeful && !w.passesGrates {
		w.passesGrates = true
		w.reached.revisit()
	}
}

// fire sends the signals and brings the summons of a shot, and of all that it leads to.
func (w *walk) fire(first c.ShotID) {
	if w.fired[first] {
		return
	}
	for _, id := range w.survey.chain(first) {
		w.fired[id] = true
		shot := &w.rules.Shots[id]
		w.leave(levelHears(shot), shot.Summon, w.start)
		if shot.Signal != nil && !w.sentToBodies[shot.Signal.Send] {
			w.sentToBodies[shot.Signal.Send], w.moved = true, true
		}
	}
}

func (w *walk) fight(t grid.Thing) (killed bool) {
	monster := &w.rules.Monsters[t.Monster]
	wakes := monster.Chase != nil || w.outlook != cautious
	fights := wakes && w.inPlay(w.tileOf(t))
	if monster.Attacks != nil && fights {
		w.fireAll(monster.Attacks)
	}
	if !w.wearDown(t, fights) {
		return false
	}
	w.die(t, monster.Signal, monster.Summon, monster.OnDeath)
	w.groups[t.Group]--
	if w.groups[t.Group] == 0 {
		w.send(t.Group)
	}
	for _, row := range w.tuning().Loot {
		w.chanceOn(row.Pickup)
	}
	return true
}

func (w *walk) fireAll(attacks *c.Attacks) {
	for _, attack := range attacks {
		w.fireAsMonster(attack.Weapon)
	}
}

// fireAsMonster fires all of a weapon that a monster might: never its second fire, and a stage only if that is very short.
func (w *walk) fireAsMonster(id c.WeaponID) {
	if w.drawn[id] {
		return
	}
	w.drawn[id] = true
	weapon := w.rules.Weapons[id]
	weapon.Alt = nil
	if w.outlook == cautious {
		weapon.Trigger = c.Trigger{}
	}
	for _, shot := range shotsIn(&weapon) {
		w.fire(shot)
	}
}

// wearDown takes a monster through each phase that it can reach, and reports whether it can be killed in the last.
func (w *walk) wearDown(t grid.Thing, fights bool) bool {
	monster := &w.rules.Monsters[t.Monster]
	canHurt := func(resist *c.Resist) bool {
		return (monster.Shield == nil || w.bodiesHear(monster.Shield.OnSignal)) && w.canKill(t, resist)
	}
	hurt := canHurt(monster.Resist)
	for i := 0; monster.Phases != nil && i < len(monster.Phases); i++ {
		phase := &monster.Phases[i]
		begins := phase.Below > 0 && hurt || phase.After > 0 && fights || w.bodiesHear(phase.OnSignal)
		if !begins {
			break
		}
		w.send(phase.Send)
		w.fireAsMonster(phase.Weapon)
		if fights {
			w.fireAll(&phase.Attacks)
		}
		hurt = canHurt(&phase.Resist)
	}
	return hurt
}

// bodiesHear reports whether a signal has been sent that a shield or a phase could hear.
func (w *walk) bodiesHear(signal c.Word) bool {
	return signal != 0 && (w.signals[signal] || w.sentToBodies[signal])
}

// canKill reports whether a body with no shield up can be killed. The hopeful
// count on ricochets, barrels and quarrels; the cautious want a weapon that hurts it, and a clear shot.
func (w *walk) canKill(t grid.Thing, resist *c.Resist) bool {
	tile := w.tileOf(t)
	if !w.exposed.has[tile] {
		return false
	}
	if w.outlook != cautious || !w.deathMatters(t) {
		return true
	}
	var reach fixed.Num
	for _, id := range w.arms {
		if shot := &w.rules.Shots[id].Payload; hurts(shot, resist) {
			reach = max(reach, rangeOf(shot))
		}
	}
	return reach > 0 && (w.reached.has[tile] || w.hasClearShot(t.At, reach))
}

// hasClearShot reports whether a point can be seen from a reached tile in range.
// Looking is slow, so on a map with a great many such targets the rest are taken on trust.
func (w *walk) hasClearShot(at fixed.Vec, reach fixed.Num) bool {
	const mostLooks = 2000
	w.looks++
	inSight := func(from fixed.Vec) bool {
		return from.Within(at, reach) && w.terrain.Sees(w.terrain.Above(from, scene.EyeHeight), w.terrain.Above(at, scene.EyeHeight))
	}
	return w.looks > mostLooks || w.anyReached(at, reach, inSight)
}

// deathMatters reports whether a thing's death may open a way.
func (w *walk) deathMatters(t grid.Thing) bool {
	monster, prop := &w.rules.Monsters[t.Monster], &w.rules.Props[t.Prop]
	if t.Monster != 0 && t.Group != 0 || monster.Phases != nil || cmp.Or(monster.Signal, prop.Signal) != nil || cmp.Or(monster.Summon, prop.Summon) != nil {
		return true
	}
	return w.survey.opensWays(shotsIn(cmp.Or(monster.OnDeath, prop.OnDeath)))
}

func (w *walk) die(t grid.Thing, signal *c.Signal, summon *c.Summon, onDeath *c.OnDeath) {
	w.leave(signal, summon, w.tileOf(t))
	for _, shot := range shotsIn(onDeath) {
		w.fire(shot)
	}
}

// leave sends the signal and brings the summons that a death or a shot leaves behind on a tile.
func (w *walk) leave(signal *c.Signal, summon *c.Summon, tile int) {
	if signal != nil {
		w.send(signal.Send)
	}
	if summon != nil {
		w.bring(grid.Kind{Monster: summon.Monster}, tile)
		w.bring(grid.Kind{Pickup: summon.Pickup}, tile)
	}
}

// bring adds a visitor, once for each kind and place. All places that are in play count as one.
func (w *walk) bring(kind grid.Kind, tile int) {
	if w.inPlay(tile) {
		tile = w.start
	}
	t := grid.Thing{Kind: kind, At: w.centre(tile)}
	if kind != (grid.Kind{}) && !w.summoned[t] {
		w.summoned[t], w.moved = true, true
		w.visitors = append(w.visitors, t)
	}
}

// hurts reports whether a shot does damage of a type that is not resisted.
func hurts(shot *rules.Payload, resist *c.Resist) bool {
	felt := func(kind c.Word) bool { return kind == 0 || resist == nil || !slices.Contains(resist[:], kind) }
	var damage c.Damage
	if shot.Damage != nil {
		damage = *shot.Damage
	}
	strikes := damage.Amount > 0 || shot.Splash != nil && shot.Splash.Amount > 0
	burns := shot.Status != nil && shot.Status.Burn > 0
	slams := shot.Knockback != nil && shot.Knockback.Slam > 0
	atEnemies := shot.Hits == nil || shot.Hits.Parties().Has(c.PartyEnemy)
	if shot.Direct != nil {
		atEnemies = shot.Direct.On == c.OnVictim
	}
	return atEnemies && (strikes && felt(damage.Type) || burns && felt(shot.Status.Type) || slams)
}

// rangeOf returns how far off a shot can be counted on to hit.
func rangeOf(shot *rules.Payload) fixed.Num {
	const farthest = 24 * fixed.One
	switch {
	case shot.Direct != nil:
		return fixed.One // it strikes what another shot has, whose range is counted too
	case shot.Hitscan != nil:
		return min(shot.Hitscan.Range, farthest)
	case shot.Cone != nil:
		return min(shot.Cone.Range, farthest)
	}
	return farthest
}

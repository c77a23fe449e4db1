package pilot

import (
	"cmp"
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
	"ttyrant/world/scene"
)

// farthestDetour bounds the steps to a supply.
const farthestDetour = 100

// errand is where the pilot is going.
type errand struct {
	at fixed.Vec
	// item is what it means to pick up, if anything, and until is when it gives that up.
	item  ecs.Entity
	until c.Ticks
	// wall is the switch that it means to throw, if any.
	wall fixed.Vec
	// urgent errands are run even under fire.
	urgent bool
}

// plan renews the path a few times a second: to a fallen friend, to a supply that is worth its detour, or else to the compass's goal.
func (p *Pilot) plan() {
	const patience, patienceThere = 20 * c.TicksPerSecond, c.TicksPerSecond
	now, old := p.clock.Now, p.errand
	if !old.item.IsZero() && !p.commands.Alive(old.item) {
		p.compass.Expire()
	}
	if !p.guide.Consult(&p.compass, p.me) {
		return
	}
	if p.commands.Alive(old.item) && now > old.until {
		p.givenUp[old.item] = true
	}
	p.errand = p.goalErrand()
	p.path.Trace(p.route(), p.errand.at)
	if detour, worthIt := p.detour(old.item); worthIt {
		p.errand = detour
		p.path.Trace(p.route(), p.errand.at)
	}
	p.errand.until = now + patience
	if p.errand.item == old.item {
		p.errand.until = old.until
	}
	if p.at.Within(p.errand.at, fixed.Half) {
		p.errand.until = min(p.errand.until, now+patienceThere)
	}
}

func (p *Pilot) detour(current ecs.Entity) (detour errand, worthIt bool) {
	const friendWithin, inPassing = 25, 6
	farthest := int32(farthestDetour)
	if p.pressed() {
		farthest = inPassing
	}
	for _, friend := range p.players.All() {
		at, fallen := p.position.Of(friend).Vec, !p.life.Of(friend).Alive() && !p.player.Of(friend).Absent
		if fallen && !p.mode.Versus && p.route().Cost(at) <= min(friendWithin, farthest) && !p.route().Perilous(at) {
			return errand{at: at}, true
		}
	}
	detour = p.supplyErrand(current, farthest)
	return detour, !detour.item.IsZero()
}

func (p *Pilot) goalErrand() errand {
	goal := &p.compass.Objective
	errand := errand{at: goal.At, urgent: p.clock.Respawning && goal.Kind != scene.FightGoal && goal.Kind != scene.WaitGoal}
	switch goal.Kind {
	case scene.NoGoal:
		errand.at = p.nearestFoe()
	case scene.SwitchGoal:
		errand.at, errand.wall = p.easiestSwitch(goal.Switch.Send)
	}
	return errand
}

// easiestSwitch returns where to stand, and the wall to face, for the nearest ready
// switch that sends a signal. One that a shielded monster stands over counts as far off.
func (p *Pilot) easiestSwitch(signal c.Word) (stand, wall fixed.Vec) {
	const guarded, detour = 4 * fixed.One, 30
	least := int32(grid.Unreached)
	for i, plan := range p.terrain.Switches {
		for _, spot := range plan.Sides() {
			if plan.Send != signal || !p.terrain.Inside(spot) || !p.fixtures.SwitchReady(i) {
				continue
			}
			cost := p.route().Cost(spot)
			guards := func(t threat) bool {
				return p.commands.Alive(t.entity) && p.defences.Shielded(t.entity) && t.at.Within(spot, guarded)
			}
			if cost != grid.Unreached && slices.ContainsFunc(p.threats, guards) {
				cost += detour
			}
			if cost < least {
				stand, wall, least = spot, fixed.Centre(plan.X, plan.Y), cost
			}
		}
	}
	return stand, wall
}

// nearestFoe returns where the nearest one is that can be walked to unharmed, or else where the pilot stands.
func (p *Pilot) nearestFoe() fixed.Vec {
	nearest, least := p.at, int32(grid.Unreached)
	for q := p.fighters.Query(); q.Next(); {
		at := p.position.At(q).Vec
		if cost := p.route().Cost(at); cost < least && p.isFoe(q.Entity()) && p.route().Harms(at) == 0 {
			nearest, least = at, cost
		}
	}
	return nearest
}

func (p *Pilot) atSwitch() bool {
	return !p.errand.wall.IsZero() && p.at.Within(p.errand.at, fixed.One*6/10)
}

// supplyErrand picks the item that is best for its distance, favouring the one that it is already after.
func (p *Pilot) supplyErrand(current ecs.Entity, farthest int32) (best errand) {
	const stickiness, desperate = 4, 40
	// A pad, a crusher or a plain lift on the way to a supply is no reason to turn back.
	lift := p.runningMover(p.at)
	underWay := p.route().Perilous(p.at) || lift != nil && lift.OnSignal == 0
	var bestGain int32
	for q := p.items.Query(); q.Next(); {
		at := p.position.At(q).Vec
		cost := p.route().Cost(at)
		committed := q.Entity() == current && cost <= farthestDetour && underWay
		if p.Reckless || cost > farthest && !committed || p.givenUp[q.Entity()] || !p.knows(q.Entity()) {
			continue
		}
		worth := p.worth(q.Entity())
		if p.clock.Respawning {
			worth = p.worthInHaste(worth, at)
		}
		gain := worth - cost
		if q.Entity() == current {
			gain += stickiness
		}
		// Of those worth the walk, the nearer comes first.
		if score := farthestDetour - cost + gain/4; worth > 0 && gain > 0 && score > bestGain {
			best, bestGain = errand{at: at, item: q.Entity(), urgent: worth >= desperate || cost <= 3 || p.clock.Respawning}, score
		}
	}
	return best
}

// worthInHaste scales an item's worth down where the dead return. There a detour costs more than it finds, above all one that leads back.
func (p *Pilot) worthInHaste(worth int32, at fixed.Vec) int32 {
	if at.Sub(p.at).Dot(p.waypoint().Sub(p.at)) < 0 {
		return worth / 6
	}
	return worth * 2 / 5
}

// worth returns how many steps an item is worth going for.
func (p *Pilot) worth(item ecs.Entity) (steps int32) {
	player, life := p.player.Of(p.me), p.life.Of(p.me)
	if id := p.kind.Of(item).Weapon; id != 0 {
		switch owned := p.inventory.Owned(p.me, id); {
		case owned.IsZero():
			return 39
		case p.setup.Shared && !p.mode.Versus: // it lies there for the others
			return 0
		default:
			return p.ammoWorth(owned)
		}
	}
	if heal := p.heal.Of(item); heal != nil && life.Health+min(heal.Amount, 2) <= cmp.Or(heal.Cap, life.Full) {
		steps = 12 + 7*max(life.Full-life.Health, 0)
	}
	if armor := p.armor.Of(item); armor != nil && player.Armor < armor.Cap {
		steps = max(steps, 22-2*player.Armor)
	}
	if backpack := p.backpack.Of(item); backpack != nil && player.Backpacks+1 < backpack.Most {
		steps = max(steps, 20)
	}
	if p.ammoBox.Of(item) != nil {
		steps = max(steps, p.ammoWorth(p.inventory.FedBy(p.me, item)))
	}
	if p.status.Of(item) != nil {
		steps = max(steps, 8)
	}
	if p.key.Of(item) != nil && !player.Keys.Has(p.kind.Of(item).Pickup) {
		steps = max(steps, 12)
	}
	return steps
}

func (p *Pilot) ammoWorth(weapon ecs.Entity) int32 {
	switch ammo := p.ammo.Of(weapon); {
	case ammo == nil || ammo.PerBox == 0 || p.inventory.ReserveRoom(weapon) < max(ammo.PerBox/2, 1):
		return 0
	case p.weapon.Of(weapon).Reserve <= ammo.Magazine:
		return 24
	}
	return 14
}

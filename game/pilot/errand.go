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

// errand is where the pilot is going.
type errand struct {
	at fixed.Vec
	// item is what it means to pick up, if anything, and until is when it gives that up.
	item  ecs.Entity
	until c.Ticks
	// wall is the switch that it means to throw, if any.
	wall fixed.Vec
	// urgent errands are run even under fire.
	urgent   bool
	replanAt c.Ticks
}

// plan renews the route a few times a second: to a supply that is worth its detour, or else to the compass's goal.
func (p *Pilot) plan() {
	const replanEvery, patience = 15, 20 * c.TicksPerSecond
	now, old := p.clock.Now, p.errand
	if now < old.replanAt && (old.item.IsZero() || p.commands.Alive(old.item)) {
		return
	}
	if p.commands.Alive(old.item) && now > old.until {
		p.givenUp[old.item] = true
	}
	keys := &p.player.Of(p.me).Keys
	for i, plan := range p.terrain.Doors {
		p.route.shut[p.terrain.Index(plan.X, plan.Y)] = !p.fixtures.OpensFor(i, keys)
	}
	p.route.search(p.terrain, p.at, grid.GaitOf(p.body.Of(p.me)))

	p.errand = p.supplyErrand(old.item)
	if p.errand.item.IsZero() {
		p.errand = p.goalErrand()
	}
	p.errand.until, p.errand.replanAt = now+patience, now+replanEvery
	if p.errand.item == old.item {
		p.errand.until = old.until
	}
	p.route.trace(p.errand.at)
}

func (p *Pilot) goalErrand() errand {
	goal := p.guide.Goal(&p.compass, p.me)
	errand := errand{at: goal.At, urgent: p.clock.Respawning && goal.Kind != scene.FightGoal}
	switch goal.Kind {
	case scene.NoGoal:
		errand.at = p.nearestFoe()
	case scene.SwitchGoal:
		errand.at, errand.wall = p.easiestSwitch(goal.At)
	}
	return errand
}

// easiestSwitch returns where to stand, and the wall to face, for the nearest
// ready switch. One that a shielded monster stands over counts as far off.
func (p *Pilot) easiestSwitch(fallback fixed.Vec) (stand, wall fixed.Vec) {
	const guarded, detour = 4 * fixed.One, 30
	stand = fallback
	least := int32(unreached)
	for i, plan := range p.terrain.Switches {
		for _, spot := range plan.Sides() {
			if !p.terrain.Inside(spot) || !p.fixtures.SwitchReady(i) {
				continue
			}
			cost := p.route.cost[p.route.tile(spot)]
			guards := func(t threat) bool {
				return p.commands.Alive(t.entity) && p.defences.Shielded(t.entity) && t.at.Within(spot, guarded)
			}
			if cost != unreached && slices.ContainsFunc(p.threats, guards) {
				cost += detour
			}
			if cost < least {
				stand, wall, least = spot, fixed.Centre(plan.X, plan.Y), cost
			}
		}
	}
	return stand, wall
}

// nearestFoe returns where the nearest one is by foot, or else where the pilot stands.
func (p *Pilot) nearestFoe() fixed.Vec {
	nearest, least := p.at, int32(unreached)
	for q := p.fighters.Query(); q.Next(); {
		if at := p.position.At(q).Vec; p.isFoe(q.Entity()) && p.route.cost[p.route.tile(at)] < least {
			nearest, least = at, p.route.cost[p.route.tile(at)]
		}
	}
	return nearest
}

func (p *Pilot) atSwitch() bool {
	return !p.errand.wall.IsZero() && p.at.Within(p.errand.at, fixed.One*6/10)
}

// supplyErrand picks the item that is best for its distance, favouring the one that it is already after.
func (p *Pilot) supplyErrand(current ecs.Entity) (best errand) {
	const stickiness, desperate = 4, 40
	var bestGain int32
	for q := p.items.Query(); q.Next(); {
		at, worth := p.position.At(q).Vec, p.worth(q.Entity())
		cost := p.route.cost[p.route.tile(at)]
		if p.Reckless || worth == 0 || cost == unreached || p.givenUp[q.Entity()] || !p.knows(q.Entity()) {
			continue
		}
		if p.clock.Respawning && worth < desperate {
			worth /= 2 // where the dead return, a detour costs more than it finds
		}
		gain := worth - cost
		if q.Entity() == current {
			gain += stickiness
		}
		// Of those worth the walk, the nearer comes first.
		if score := farthest - cost + gain/4; gain > 0 && score > bestGain {
			best, bestGain = errand{at: at, item: q.Entity(), urgent: worth >= desperate || cost <= 3}, score
		}
	}
	return best
}

// worth returns how many steps an item is worth going for.
func (p *Pilot) worth(item ecs.Entity) (steps int32) {
	player, life := p.player.Of(p.me), p.life.Of(p.me)
	if id := p.kind.Of(item).Weapon; id != 0 {
		if owned := p.inventory.Owned(p.me, id); !owned.IsZero() {
			return p.ammoWorth(owned)
		}
		return 39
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

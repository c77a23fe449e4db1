package content

import (
	"reflect"
	"slices"

	c "ttyrant/components"
	"ttyrant/internal/tomltree"
	"ttyrant/world/rules"
)

// checkWeapons reports components that make no sense together.
func (l *loader) checkWeapons() {
	r := l.pack.Rules
	for _, e := range l.tables["weapon"].entries {
		w := &r.Weapons[e.index]
		l.checkTrigger(&w.Trigger, e.node.Get("trigger"))
		if w.Ammo != nil {
			l.checkCost(w.Ammo.Cost, w.Ammo, e.node, "ammo")
			l.checkStageCosts(&w.Trigger, w.Ammo, e.node, e.node.Get("trigger"))
		}
		if w.Alt == nil {
			continue
		}
		alt := e.node.Get("alt")
		l.checkTrigger(&w.Alt.Trigger, alt.Get("trigger"))
		if w.Ammo != nil {
			l.checkCost(w.Alt.Cost, w.Ammo, e.node, "alt")
			l.checkStageCosts(&w.Alt.Trigger, w.Ammo, e.node, alt.Get("trigger"))
		}
		if named := l.shots[w.Alt.Shot].node != alt; named && !reflect.ValueOf(w.Alt.Payload).IsZero() {
			l.errors.at(alt.KeyAt, "alt names a shot and has a shot's keys as well; keep one or the other")
		}
	}
	for id, s := range l.shots {
		if id > 0 && !l.incomplete(s.node) {
			l.checkDelivery(&r.Shots[id].Payload, s)
			l.checkParts(&r.Shots[id].Payload, s)
			l.checkEmits(&r.Shots[id].Payload, s)
		}
	}
}

// checkMonsters warns of attacks that can never happen.
func (l *loader) checkMonsters() {
	for _, e := range l.tables["monster"].entries {
		m := &l.pack.Rules.Monsters[e.index]
		attacks := orZero(m.Attacks)[0].Weapon != 0
		for _, phase := range orZero(m.Phases) {
			attacks = attacks || phase.Attacks[0].Weapon != 0
		}
		if m.Chase == nil && attacks {
			l.warnings.at(e.node.KeyAt, "%v has attacks but no chase, so it never wakes; for one that stands still, add chase = { speed = 0 }", e)
		}
	}
}

func (l *loader) checkTrigger(t *c.Trigger, node *tomltree.Node) {
	if t.Stages[0] != (c.Stage{}) && t.Mode != c.OnRelease && !l.incomplete(node) {
		l.errors.at(node.Get("stages").KeyAt, `stages need mode = "release"`)
	}
}

func (l *loader) checkCost(cost int32, ammo *c.Ammo, weapon *tomltree.Node, key string) {
	if cost > ammo.Magazine && !l.incomplete(weapon.Get("ammo")) {
		l.errors.at(weapon.Get(key).KeyAt, "%s.cost is %d, but the magazine holds only %d", key, cost, ammo.Magazine)
	}
}

func (l *loader) checkStageCosts(t *c.Trigger, ammo *c.Ammo, weapon, trigger *tomltree.Node) {
	for i, stage := range t.Stages {
		if stage.Cost > ammo.Magazine && !l.incomplete(weapon.Get("ammo")) {
			l.errors.at(trigger.Get("stages").Items[i].At,
				"this stage's cost is %d, but the magazine holds only %d; to take all that is left, use empties = true", stage.Cost, ammo.Magazine)
		}
	}
}

// checkDelivery sees that a shot has a way to reach something, and something to do there.
func (l *loader) checkDelivery(p *rules.Payload, s shot) {
	var ways []*tomltree.Node
	for _, member := range s.node.Items {
		if slices.Contains([]string{"hitscan", "cone", "projectile", "direct"}, member.Key) {
			ways = append(ways, member)
		}
	}
	if len(ways) > 1 {
		l.errors.at(ways[1].KeyAt, "%s cannot go with %s (%s); remove one, or add without = [%[2]q]", ways[1].Key, ways[0].Key, where(ways[0].KeyAt))
	}
	if slices.ContainsFunc([]string{"emit", "status", "knockback", "splash"}, func(key string) bool { return l.incomplete(s.node.Get(key)) }) {
		return
	}
	strikes := len(ways) > 0 || p.Splash != nil
	// A charged weapon may leave everything to its stages.
	delegates := p.Emit != nil && p.Emit.Shot != 0 || p.OnStart != nil || s.node.Get("trigger", "stages") != nil
	onVictim := p.Damage != nil || p.Heal != nil || p.Reflect != nil || p.Carry != nil || p.Splash != nil && p.Splash.Amount > 0 ||
		p.Knockback != nil && p.Knockback.On == c.OnVictim || p.Status != nil && p.Status.On == c.OnVictim
	atOnce := delegates || p.Teleport != nil || p.Rush != nil || p.Raise != nil || p.Summon != nil || p.Signal != nil || p.Rounds != nil ||
		p.Knockback != nil && p.Knockback.On == c.OnOwner || p.Status != nil && p.Status.On == c.OnOwner
	emits := p.OnHit != nil || p.OnWall != nil || p.OnPulse != nil || p.OnEnd != nil
	switch {
	case !strikes && !atOnce && (onVictim || p.Fuse == nil):
		l.errors.at(s.node.KeyAt, "%s needs a delivery: hitscan, cone, projectile, direct or splash", s.label)
	case !strikes && onVictim && p.Rush == nil:
		l.warnings.at(s.node.KeyAt, "%s has no delivery, so its effects on a victim never land; put them in the shot that it emits", s.label)
	case !onVictim && !atOnce && !emits && s.entry.table.Key == "weapon": // a [shot.*] may be just for show
		l.errors.at(s.node.KeyAt, "%s needs an effect, such as damage, knockback, status or an on_end list", s.label)
	}
}

// checkParts sees that each component has those that it depends on.
func (l *loader) checkParts(p *rules.Payload, s shot) {
	travels := p.Hitscan != nil || p.Cone != nil || p.Projectile != nil || p.Rush != nil
	needs := func(key string, has bool, what string) {
		if member := s.node.Get(key); member != nil && !has && (member.Kind == tomltree.Table || len(member.Items) > 0) {
			l.errors.at(member.KeyAt, "%s needs %s, which %s lacks", key, what, s.label)
		}
	}
	needs("homing", p.Projectile != nil, "a projectile")
	needs("on_pulse", p.Fuse != nil && p.Fuse.Every > 0 || l.incomplete(s.node.Get("fuse")), "a fuse with every")
	needs("on_wall", travels, "a hitscan, cone or projectile")
	needs("on_hit", travels || p.Splash != nil || p.Direct != nil, "a delivery")
	needs("carry", p.Projectile != nil, "a projectile")
	needs("reflect", p.Hits.Parties().Has(c.PartyShot) || l.incomplete(s.node.Get("hits")), `"shot" in hits`)
}

// checkEmits reports the emitters that ask for what they can never have.
func (l *loader) checkEmits(p *rules.Payload, s shot) {
	if p.Emit != nil {
		l.checkEmit(p.Emit, "emit", s.node.Get("emit"))
	}
	for _, list := range p.EmitLists() {
		for i, node := range s.node.Get(list.Key).Items {
			l.checkEmit(&list.Emits[i], list.Key, node)
		}
	}
}

func (l *loader) checkEmit(emit *c.Emit, list string, node *tomltree.Node) {
	when := &emit.When
	switch {
	case l.incomplete(node) || l.incomplete(node.Get("when")):
	case emit.Aim == c.Outward && list != "on_wall":
		l.errors.at(node.Get("aim").At, `aim = "outward" works only in on_wall, not in %s`, list)
	case when.Cause != c.AnyCause && list != "on_end":
		l.errors.at(node.Get("when", "cause").KeyAt, "when.cause works only in on_end, not in %s", list)
	case when.Status == 0 && (when.Stacks > 1 || when.Spend):
		l.errors.at(node.Get("when").KeyAt, "stacks and spend need the name of a status, as in when = { status = \"marked\", stacks = 3 }")
	}
}

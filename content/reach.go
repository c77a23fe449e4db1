package content

import (
	"math"

	c "ttyrant/components"
	"ttyrant/internal/tomltree"
	"ttyrant/world/rules"
)

// checkAttacks warns of a monster's attack that is never made, or is made from where it cannot land.
func (l *loader) checkAttacks() {
	r := l.pack.Rules
	for _, e := range l.tables["monster"].entries {
		if e.faulty || l.chains.cyclic {
			continue
		}
		monster := &r.Monsters[e.index]
		l.checkAttackList(monster.Attacks, e.node.Get("attacks"))
		if monster.Phases == nil {
			continue
		}
		for i, phase := range e.node.Get("phases").Items {
			l.checkAttackList(&monster.Phases[i].Attacks, phase.Get("attacks"))
		}
	}
}

func (l *loader) checkAttackList(attacks *c.Attacks, list *tomltree.Node) {
	if list == nil {
		return
	}
	r := l.pack.Rules
	for i, node := range list.Items {
		attack, weapon := attacks[i], &r.Weapons[attacks[i].Weapon]
		if attack.Weapon == 0 || l.origins[node.At.File].source == 0 && l.fromBase(l.tables["weapon"].entries[attack.Weapon-1]) {
			continue
		}
		reach := l.chains.reach(weapon.Shot, 0)
		for _, stage := range weapon.Trigger.Stages {
			reach = max(reach, l.chains.reach(stage.Shot, 0))
		}
		switch {
		case attack.MinRange > attack.Range:
			l.warnings.at(node.At, "this attack is never made: its min_range, %s, is over its range, %s",
				round(attack.MinRange.Float()), round(attack.Range.Float()))
		case reach > 0 && attack.Range.Float() > reach:
			l.warnings.at(node.At, "this attack is made from up to %s tiles, but weapon %q reaches only %s; give it range = %[3]s or less",
				round(attack.Range.Float()), weapon.ID, round(math.Floor(reach*100+0.01)/100))
		}
	}
}

// fromBase reports whether no mod has touched an entry; such entries are not warned about.
func (l *loader) fromBase(e *entry) bool {
	untouched := e.definitions[len(e.definitions)-1].source == 0
	return untouched && (e.parent == nil || l.fromBase(e.parent))
}

// reach returns a distance past which neither a shot nor any that it leads to strikes a body. It is 0 if none ever does.
func (g *chains) reach(id c.ShotID, generation int32) float64 {
	key := generationOf{id, generation}
	if known, ok := g.reaches[key]; ok {
		return known
	}
	p := &g.pack.Rules.Shots[id].Payload
	var onward float64
	if p.Splash != nil {
		onward = p.Splash.Radius.Float()
	}
	for _, next := range g.links[id] {
		if !next.follows(generation) {
			continue
		}
		farther := g.reach(next.Shot, min(generation+1, deepest))
		if next.From == c.AtAim {
			farther += next.Range.Float()
		}
		onward = max(onward, farther)
	}
	g.reaches[key] = travel(p) + onward
	return g.reaches[key]
}

// travel returns the farthest that a shot itself goes.
func travel(p *rules.Payload) (tiles float64) {
	// What flies or rushes meets a body's edge, which is short of its centre by about this much.
	const body = 0.5
	switch {
	case p.Hitscan != nil:
		tiles = p.Hitscan.Range.Float()
	case p.Cone != nil:
		tiles = p.Cone.Range.Float()
	case p.Projectile != nil:
		seconds := lifeOf(p).Seconds()
		if p.Projectile.Drag > 0 {
			seconds = min(seconds, 1/p.Projectile.Drag.Float())
		}
		tiles = p.Projectile.Speed.Float()*seconds + p.Projectile.Radius.Float() + body
	}
	if p.Rush != nil {
		tiles += p.Rush.Speed.Float()*p.Rush.Duration.Seconds() + 2*body
	}
	return tiles
}

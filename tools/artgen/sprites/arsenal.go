package main

import "slices"

// arsenalSprites are those of the built-in mod. Most are pale, because its data tints them.
func arsenalSprites() []design {
	var designs []design
	for _, g := range []gun{
		heldLike("incinerator", "coil_gun", coilGun, cell, starburst(pale, .34, 2)),
		heldLike("incinerator", "quill_gun", quillGun, cell, starburst(pale, .22, 1)),
		heldLike("shotgun", "long_rifle", longRifle, magazine, starburst(fire, .36, 1)),
		heldLike("bfg", "claw_gun", clawGun, cell, starburst(pale, .36, 2)),
		heldLike("bfg", "mirror", mirror, nil, func(pen, pose) {}),
	} {
		dropped := g.dropped
		if g.round == nil {
			// From the side, a shield is only a line.
			dropped = g.model
		}
		designs = append(designs, g.design(), still(g.name+"_pickup", 1, dropped))
	}
	return append(designs, solidMissile("thorn", thorn), solidMissile("waystone", waystone),
		design{name: "gnat", scale: 1.5 * pixelsPerTile, clips: []clip{{idle, 2, 1}, {walk, 2, 3}, {die, 1, 1}}, draw: gnat})
}

// heldLike is a new gun that is held and loaded as one of the base game's is.
func heldLike(base, name string, model func(pen, pose), round func(pen), flash func(pen, pose)) gun {
	all := guns()
	g := all[slices.IndexFunc(all, func(g gun) bool { return g.name == base })]
	g.name, g.model, g.round, g.flash = name, model, round, flash
	return g
}

// coilGun is a glowing rod inside rings that grow toward the breech.
func coilGun(p pen, _ pose) {
	p.in(light(0xffffff)).tube(0, .6, .035, .05)
	for i := range 4 {
		step := float64(i)
		p.in(steel).ring(vec{0, 0, .06 + .15*step}, .085+.016*step, .028)
	}
	p.in(shiny(0xd0d4e0)).box(vec{-.04, -.04, .8}, vec{.2, .13, .22}, .08)
	for _, side := range p.sides() {
		side.in(iron).limb(vec{.11, -.07, .04}, vec{.17, -.08, .62}, .018, .035)
	}
	p.in(light(0xffffff)).box(vec{-.04, .085, .8}, vec{.035, .015, .14}, .01)
	grip(p.at(0, -.12, .95), soot)
}

// quillGun is a smooth pod with a crest of crystal spines.
func quillGun(p pen, _ pose) {
	shell := shiny(0x8868c0)
	p.in(shell).egg(vec{-.04, -.06, .62}, vec{.24, .14, .44})
	for _, side := range p.sides() {
		side.in(shell).soft(.05).horn(vec{.12, -.05, .4}, vec{.15, -.03, .12}, vec{.04, -.01, 0}, .07, .02)
	}
	for row := range 3 {
		z := .4 + .18*float64(row)
		for _, x := range []float64{-.14, -.04, .06} {
			p.in(light(0xff90d0)).limb(vec{x, .02, z}, vec{x + (x+.04)*.9, .2, z + .08}, .032, .004)
		}
	}
	grip(p.at(0, -.12, .95), soot)
}

// longRifle is a thin barrel under a fat scope.
func longRifle(p pen, _ pose) {
	stock := hide(0x98a070)
	p.in(steel).tube(0, .7, .03, .042)
	p.in(iron).tube(0, .09, .05, .05)
	p.in(stock).box(vec{0, -.07, .62}, vec{.11, .06, .34}, .045)
	p.at(0, -.05, .9).pitch(.25).in(stock).box(vec{0, -.01, .16}, vec{.065, .08, .18}, .045)
	scope := p.at(0, .11, 0)
	scope.in(soot).tube(.42, .56, .07, .045)
	scope.in(soot).tube(.56, .9, .045, .065)
	scope.in(brass).ring(vec{0, 0, .9}, .06, .014)
	scope.in(light(0x60c0ff)).ball(vec{0, 0, .87}, .052)
	p.in(iron).box(vec{0, .04, .68}, vec{.025, .05, .08}, .01)
	p.in(steel).limb(vec{0, .01, .8}, vec{.15, .03, .82}, .014, .026)
}

// clawGun is three prongs round a spark.
func clawGun(p pen, a pose) {
	open := .2 + .07*a.during(attack)
	p.in(shiny(0xd8d0c0)).tube(.4, .9, .15, .24)
	p.paint(hazard).tube(.6, .68, .3, .3)
	p.in(light(0xffc060)).ball(vec{0, .04, .2}, .1+.012*a.swing())
	for _, prong := range p.spokes(3) {
		prong.in(steel).horn(vec{0, .13, .5}, vec{0, open + .16, .25}, vec{0, open - .06, 0}, .05, .018)
	}
	for _, side := range p.sides() {
		side.in(iron).limb(vec{.15, -.06, .62}, vec{.36, -.08, .62}, .04, .04)
	}
}

// mirror is a round shield, seen from behind, whose rim lights up in use.
func mirror(p pen, a pose) {
	rim := brass
	if a.action == attack {
		rim = light(0xa0f0ff)
	}
	face := p.at(0, -.2, .45).pitch(-.15)
	face.in(metal(0xc0d8f0)).egg(vec{}, vec{.46, .46, .06})
	face.in(rim).ring(vec{}, .46, .035)
	for _, rib := range face.spokes(8) {
		rib.in(iron).limb(vec{0, .12, .06}, vec{0, .42, .03}, .022, .014)
	}
	face.in(rim).ball(vec{0, 0, .03}, .1)
}

func thorn(p pen, a pose) {
	for _, spine := range p.roll(a.phase() * turn / 4).spokes(4) {
		spine.in(light(0xff90d0)).limb(vec{}, vec{0, .95, -.3}, .3, .03)
	}
	p.in(light(0xffffff)).ball(vec{0, 0, .2}, .28)
}

func waystone(p pen, a pose) {
	p.in(stone(0xc0c8d0)).plate(.25, xy{0, 1}, xy{.7, 0}, xy{0, -1}, xy{-.7, 0})
	p.in(light(0xffffff)).ring(vec{0, 0, .25}, .24+.06*a.swing(), .09)
}

// gnat is a striped ball with a sting. Dead, it lies on its back.
func gnat(p pen, a pose) {
	p.model.flare = .3
	p = p.at(0, .13, 0)
	if a.action == die {
		p.model.ember = 0
		p = p.roll(turn / 2).scale(.6)
	}
	p.in(hazard).egg(vec{0, 0, -.04}, vec{.11, .11, .15})
	p.paint(soot).tube(-.1, -.05, .2, .2)
	p.in(soot).ball(vec{0, .02, .12}, .07)
	p.in(soot).limb(vec{0, 0, .16}, vec{0, -.12, .24}, .025, .005)
	for _, side := range p.sides() {
		side.in(light(0x60ff80)).ball(vec{.045, .045, .16}, .032)
		side.at(.06, .08, 0).roll(.3+.7*float64(a.frame)).in(light(0xd0e8ff)).egg(vec{.11, 0, 0}, vec{.12, .025, .06})
	}
}

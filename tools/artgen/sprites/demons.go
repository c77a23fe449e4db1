package main

// imp is a wiry orange devil with long horns, small wings and a furnace in its chest.
func imp(p pen, a pose) {
	skin, dark, heat := hide(0xff7818), hide(0x882010), light(0xffe840)
	s := usualStance(a)
	if a.action == windup {
		up := vec{.85, .4, .2}.mix(vec{.5, .82, .1}, a.phase()*2)
		s.hands = [2]vec{up, up}
	}
	k := build{hip: .38, hipWidth: .065, stance: .14, spine: .27, shoulder: .145, arm: .4, hunch: .35}.pose(reacting(p, a, .95, blood), a, s)

	body := k.chest.in(skin).soft(.04)
	body.egg(vec{0, -.06, 0}, vec{.15, .12, .105})
	body.limb(vec{0, -.1, 0}, vec{0, -.27, 0}, .075, .06)
	k.hips.in(dark).soft(.03).egg(vec{}, vec{.09, .06, .07})
	k.hips.in(dark).horn(vec{0, 0, -.05}, vec{.1 + .1*a.swing(), -.25, -.3}, vec{.25, .08, -.36}, .035, .012)
	k.chest.at(0, -.09, .09).carve(heat).plate(.035, xy{-.075, .03}, xy{0, .01}, xy{.075, .03}, xy{0, -.13})
	for i, side := range k.chest.sides() {
		wing := side.at(.05, 0, -.08).yaw(.5).roll(.5*a.during(windup) + .12*a.swing())
		wing.in(hide(0xd03c10)).plate(.01, xy{0, 0}, xy{.2, .2}, xy{.35, -.06}, xy{.25, 0}, xy{.2, -.12}, xy{.12, -.05}, xy{0, -.15})
		wing.in(skin).limb(vec{}, vec{.2, .2, 0}, .022, .016)
		wing.in(skin).limb(vec{.2, .2, 0}, vec{.35, -.06, 0}, .016, .007)

		arm, leg := k.arms[i], k.legs[i]
		arm.flesh(skin, .06, .043, .03)
		claws(arm.end().in(bone), .11)
		leg.flesh(skin, .074, .052, .034)
		leg.paint(dark).ball(leg.tip, .08)
		claws(leg.to(leg.tip).in(bone), .1)
	}

	head := k.head.at(0, .075, .08).scale(1.12)
	head.in(skin).soft(.03).egg(vec{}, vec{.088, .082, .085})
	head.in(skin).soft(.03).limb(vec{0, -.03, .02}, vec{0, -.085 - .03*s.jaw, .06}, .06, .022)
	head.carve(void).egg(vec{0, -.05, .085}, vec{.052, .012 + .025*s.jaw, .045})
	fangs(head.at(0, -.03, .035), 4, .042, .046, -.035)
	glare(head.at(0, .012, .073), heat, .04, .025)
	for _, side := range head.sides() {
		side.in(dark).limb(vec{.005, .02, .088}, vec{.075, .055, .06}, .012, .015)
		side.in(bone).horn(vec{.055, .05, 0}, vec{.17, .09, 0}, vec{.125, .235, .02}, .036, .008)
		side.in(skin).limb(vec{.07, 0, -.01}, vec{.16, .03, -.04}, .028, .005)
	}

	switch {
	case a.action == windup:
		k.chest.blaze(fire, vec{0, .43, -.08}, .06+.1*a.progress(), .35, a.phase())
	case a.action == attack && a.frame == 0:
		k.arms[0].end().blaze(fire, vec{0, 0, .08}, .14, .45, 0)
	}
}

// glutton is a vast yellow belly with a furnace for a mouth, and two chimneys on its back.
func glutton(p pen, a pose) {
	skin, folds := hide(0xd0c820), hide(0x909c18)
	s := usualStance(a)
	s.sway *= 1.8
	s.lean *= .4
	if a.action == attack {
		s.twist, s.hands = 0, [2]vec{{.9, -.2, -.1}, {.9, -.2, -.1}}
	}
	p = reacting(p, a, 1.15, shiny(0x88280c))
	k := build{hip: .3, hipWidth: .22, stance: .3, spine: .55, shoulder: .38, arm: .5}.pose(p, a, s)
	gape := .11 + .07*a.during(windup) + .06*ease(0, .5, a.during(attack))
	swell := 1 + .1*a.during(windup) - .25*a.during(die)

	belly := k.chest.at(0, -.33, .05).scale(swell)
	belly.in(skin).egg(vec{}, vec{.5, .35, .4})
	k.chest.in(skin).soft(.05).egg(vec{0, -.02, -.04}, vec{.36, .19, .26})
	for _, side := range k.chest.sides() {
		side.in(skin).soft(.02).egg(vec{.17, -.07, .17}, vec{.17, .1, .13})
	}
	belly.paint(folds).egg(vec{0, -.36, 0}, vec{.7, .2, .6})
	belly.in(hide(0x701418)).soft(.03).egg(vec{0, -.01, .26}, vec{.35, gape + .06, .16})
	belly.carve(light(0xa81804)).egg(vec{0, -.01, .4}, vec{.31, gape + .02, .2})
	if p.model.ember > 0 {
		belly.blaze(fire, vec{0, -.01, .24}, .01+(gape+.04)*saturate(p.model.ember), .5, a.phase())
	}
	fangs(belly.at(0, gape, .2), 6, .25, .19, -.11)
	fangs(belly.at(0, -gape-.03, .2), 5, .22, .2, .1)
	for i := range 9 {
		belly.in(hide(0xe08838)).soft(.015).ball(scatter(i+3).mul(vec{1, .5, .5}).add(vec{0, .2, -.3}).unit().mul(vec{.49, .34, .39}), .04)
	}

	for i, side := range k.chest.sides() {
		side.at(.27, 0, 0).roll(.25).paint(leather).box(vec{}, vec{.035, .18, .5}, 0)
		stack := side.at(.22, .05, -.14).roll(-.25)
		stack.in(iron).drum(0, .24, .06, .06)
		stack.in(copper).drum(.2, .27, .075, .085)
		stack.in(light(0xff7a18)).ball(vec{0, .25, 0}, .055)
		if t := a.during(windup); t > 0 {
			stack.flame(fire, vec{0, .3, 0}, vec{0, .35 + .2*t, 0}, .09, t/2)
		}
		arm, leg := k.arms[i], k.legs[i]
		arm.flesh(skin, .12, .085, .065)
		arm.end().in(iron).tube(-.09, -.02, .09, .09)
		arm.end().in(folds).ball(vec{0, 0, .03}, .075)
		claws(arm.end().at(0, 0, .05).in(bone), .12)
		leg.flesh(folds, .15, .115, .1)
		claws(leg.to(leg.tip).at(0, -.02, .05).in(bone), .13)
	}

	head := k.head.at(0, .17, .1)
	head.in(skin).soft(.04).egg(vec{0, -.04, .02}, vec{.15, .08, .12})
	head.in(iron).egg(vec{0, .035, 0}, vec{.115, .11, .115})
	glare(head.at(0, .03, .1), light(0xff9020), .05, .034)
	fangs(head.at(0, -.05, .03), 2, .1, .28, .08)
	if a.action == attack {
		for _, x := range []float64{-1, 0, 1} {
			belly.flame(fire, vec{x * .13, 0, .45}, vec{x * .6 * a.progress(), -.2, .7}, .16, a.phase()+x/3)
		}
	}
}

package main

// marine is another player: square armour, an open helmet and a rifle. The
// armour is pale grey, to take the player's tint. Nothing else takes it.
func marine(p pen, a pose) {
	armour := material{color: hex(0xb4b4b4), gloss: .5, grain: .15}
	suit, skin := cloth(0x484e5c).withoutTint(), hide(0xf0b890).withoutTint()
	white, dark := shiny(0xf4f4f4).withoutTint(), soot.withoutTint()

	s := usualStance(a)
	s.twist *= .3
	holding := a.action != die
	if holding {
		s.hands = [2]vec{{-.3, -.42, .45}, {-.5, -.3, .78}}
	}
	if a.action == attack {
		s.lean, s.twist, s.crouch = -.1*(1-a.phase()), 0, .06
	} else {
		p = reacting(p, a, .8, blood.withoutTint())
	}
	k := build{hip: .36, hipWidth: .065, stance: .1, spine: .24, shoulder: .15, arm: .3}.pose(p, a, s)

	k.chest.in(suit).limb(vec{0, -.1, 0}, vec{0, -.24, 0}, .085, .08)
	k.chest.in(armour).box(vec{0, -.06, .005}, vec{.13, .1, .095}, .045)
	k.chest.paint(white).box(vec{0, -.02, .1}, vec{.06, .014, .04}, 0)
	k.chest.in(armour).box(vec{0, -.05, -.13}, vec{.1, .11, .05}, .02)
	k.chest.paint(dark).box(vec{0, -.08, -.18}, vec{.06, .04, .02}, 0)
	k.hips.in(dark).box(vec{0, .025, 0}, vec{.105, .022, .085}, .02)
	k.hips.in(armour).box(vec{0, -.025, 0}, vec{.09, .035, .075}, .03)
	for i := range 2 {
		arm, leg := k.arms[i], k.legs[i]
		arm.flesh(suit, .05, .042, .034)
		arm.in(armour).box(arm.root.add(vec{.015, .005, 0}), vec{.062, .05, .07}, .035)
		arm.in(armour).rod(arm.middle, arm.middle.mix(arm.tip, .75), .048, .042)
		arm.in(dark).ball(arm.tip, .036)
		leg.flesh(suit, .06, .045, .04)
		leg.in(armour).rod(leg.root.mix(leg.middle, .15), leg.root.mix(leg.middle, .85), .068, .06)
		leg.in(armour).rod(leg.middle, leg.tip, .06, .052)
		leg.in(dark).box(leg.tip.add(vec{0, -.005, .025}), vec{.052, .032, .08}, .025)
	}

	head := k.head.at(0, .115, .015)
	head.in(armour).egg(vec{}, vec{.092, .092, .097})
	head.paint(white).box(vec{0, .08, 0}, vec{.018, .05, .12}, 0)
	head.carve(dark).box(vec{0, -.025, .09}, vec{.062, .05, .05}, .025)
	head.in(skin).egg(vec{0, -.022, .03}, vec{.06, .062, .058})
	head.in(skin).soft(.01).ball(vec{0, -.025, .086}, .011)
	head.paint(leather.withoutTint()).box(vec{0, -.054, .08}, vec{.02, .004, .03}, 0)
	for _, side := range head.sides() {
		side.paint(dark).box(vec{.026, -.004, .08}, vec{.012, .007, .03}, 0)
		side.in(dark).ball(vec{.085, -.015, 0}, .028)
	}

	if holding {
		rifle(k.chest.at(.04, -.09, .14).yaw(-.3), a)
	}
}

// rifle is the marine's gun, which points along z.
func rifle(p pen, a pose) {
	p.in(soot.withoutTint()).box(vec{0, 0, .06}, vec{.032, .04, .15}, .012)
	p.in(iron.withoutTint()).box(vec{0, -.07, .08}, vec{.018, .05, .028}, .006)
	p.in(steel.withoutTint()).tube(.2, .34, .022, .022)
	if a.action == attack && a.frame == 0 {
		p.blaze(fire, vec{0, 0, .4}, .085, .5, 0)
	}
}

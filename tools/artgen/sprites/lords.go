package main

// baron is a broad knight in green armour, with gold horns and a burning cleaver.
func baron(p pen, a pose) {
	armour, under, heat := metal(0x10d878), hide(0x185848), light(0xc8ff70)
	s := usualStance(a)
	if a.action == windup {
		s.hands[1], s.twist = vec{.85, -.1, .4}, .25
	}
	k := build{hip: .62, hipWidth: .11, stance: .2, spine: .45, shoulder: .3, arm: .58, hunch: .12}.
		pose(reacting(p, a, 1.4, shiny(0x207818)), a, s)

	k.chest.in(under).limb(vec{0, -.1, 0}, vec{0, -.45, 0}, .17, .12)
	for y := -.36; y < -.2; y += .065 {
		k.chest.in(armour).egg(vec{0, y, .02}, vec{.27 + y*.35, .05, .145})
	}
	k.hips.in(gold).hoop(.03, .135, .032)
	skull(k.hips.at(0, .02, .16).scale(.055), gold, void, 0)
	k.hips.at(0, 0, .13).in(cloth(0xa01828)).plate(.014, xy{-.09, 0}, xy{.09, 0}, xy{.07, -.3}, xy{0, -.38}, xy{-.07, -.3})
	for i, side := range k.chest.sides() {
		side.roll(.3).in(armour).soft(.02).egg(vec{.09, -.12, .03}, vec{.18, .135, .165})
		arm, leg := k.arms[i], k.legs[i]
		arm.flesh(under, .09, .07, .055)
		arm.in(armour).rod(arm.middle, arm.tip, .095, .07)
		arm.end().in(gold).ball(vec{0, 0, .03}, .072)
		pauldron := arm.to(arm.root).roll(-.4)
		pauldron.in(armour).egg(vec{0, .04, 0}, vec{.16, .115, .15})
		pauldron.in(armour).plate(.07, xy{-.08, .1}, xy{.29, .16}, xy{.14, -.04})
		arm.in(bone).limb(arm.middle, arm.middle.add(vec{.14, .06, -.06}), .04, .005)
		pauldron.in(gold).hoop(0, .145, .02)
		pauldron.in(bone).limb(vec{.03, .12, 0}, vec{.07, .27, 0}, .042, .006)
		leg.flesh(armour, .11, .08, .06)
		leg.in(gold).egg(leg.middle.add(vec{0, 0, .05}), vec{.065, .08, .055})
		leg.to(leg.tip).in(armour).box(vec{0, -.01, .04}, vec{.08, .055, .13}, .04)
	}
	k.chest.at(0, -.12, .19).in(gold).plate(.025, xy{0, .11}, xy{.09, 0}, xy{0, -.13}, xy{-.09, 0})
	k.chest.in(heat).egg(vec{0, -.125, .2}, vec{.045, .07, .035})

	head := k.head.at(0, .12, .1)
	head.in(soot).box(vec{}, vec{.1, .125, .1}, .06)
	head.at(0, 0, .1).carve(heat).plate(.03,
		xy{-.085, .05}, xy{0, .02}, xy{.085, .05}, xy{.08, .005}, xy{.02, -.015},
		xy{.015, -.1}, xy{-.015, -.1}, xy{-.02, -.015}, xy{-.08, .005})
	for _, side := range head.sides() {
		side.in(gold).horn(vec{.06, .07, 0}, vec{.3, .08, 0}, vec{.13, .27, .04}, .05, .01)
	}

	sword := k.arms[0].to(k.arms[0].tip).at(0, 0, .06).roll(-.3).pitch(.35)
	switch a.action {
	case windup:
		sword = sword.roll(.9 + .7*a.progress())
	case attack:
		sword = sword.roll(1 + 1.2*a.progress())
	case die:
		sword = sword.roll(.3)
	default:
	}
	sword.in(gold).box(vec{0, .08, 0}, vec{.11, .022, .03}, .015)
	sword.in(light(0x30e860)).plate(.02, xy{-.04, .1}, xy{.06, .1}, xy{.12, .5}, xy{.04, .68}, xy{-.04, .56})
	sword.paint(light(0xe0ffd0)).box(vec{.01, .33, 0}, vec{.018, .22, .05}, 0)
	if a.action == windup || a.action == attack && a.frame == 0 {
		k.arms[1].end().blaze(jade, vec{0, 0, .1}, .1+.07*a.progress(), .4, a.phase())
	}
}

// tyrant is a crowned iron king in a red cloak. Its head is a terminal, which shows the mood.
func (m mood) tyrant(p pen, a pose) {
	armour, cloak, core := metal(0x8888a4), cloth(0xe01020), light(0xff5020)
	molten := shiny(0x44303c).veined(0xff5010)
	s := usualStance(a)
	s.nod *= .5
	k := build{hip: .82, hipWidth: .17, stance: .3, spine: .58, shoulder: .44, arm: .8, hunch: .1}.
		pose(reacting(p, a, 2, shiny(0x701018)), a, s)

	for _, side := range k.chest.sides() {
		drape := side.at(0, .05, -.24).pitch(.08 + .06*a.swing()).yaw(-.3).roll(.3*a.during(windup) - .3*a.during(die))
		drape.in(cloak).plate(.025,
			xy{-.1, 0}, xy{.45, 0}, xy{.78, -1.15}, xy{.6, -1.05}, xy{.5, -1.3}, xy{.33, -1.12}, xy{.17, -1.32}, xy{-.1, -1.15})
		for _, x := range []float64{.1, .26, .42} {
			drape.in(cloak).soft(.05).limb(vec{x, -.1, 0}, vec{x * 1.7, -1.12, 0}, .03, .045)
		}
	}
	k.chest.in(molten).limb(vec{0, -.15, 0}, vec{0, -.58, 0}, .26, .19)
	k.hips.in(gold).hoop(.02, .21, .05)
	k.hips.at(0, 0, .2).in(cloak).plate(.02, xy{-.13, 0}, xy{.13, 0}, xy{.1, -.42}, xy{0, -.54}, xy{-.1, -.42})
	skull(k.hips.at(0, .02, .25).scale(.085), bone, core, 0)
	for i, side := range k.chest.sides() {
		side.roll(.3).in(armour).box(vec{.13, -.17, .04}, vec{.22, .17, .22}, .11)
		for y := -.5; y < -.3; y += .08 {
			side.in(armour).horn(vec{.04, y - .04, .21}, vec{.2, y, .2}, vec{.24, y + .05, 0}, .025, .04)
		}
		side.in(copper).horn(vec{.14, .25, -.1}, vec{.36, .25, -.15}, vec{.25, 0, -.1}, .03, .03)
		arm, leg := k.arms[i], k.legs[i]
		arm.flesh(molten, .13, .1, .08)
		arm.in(armour).rod(arm.middle, arm.tip, .12, .15)
		arm.end().in(gold).ring(vec{}, .135, .03)
		arm.end().in(core).ball(vec{}, .1)
		claws(arm.end().at(0, .06, 0).in(steel), .25)
		pauldron := arm.to(arm.root).roll(-.35)
		pauldron.in(metal(0xd01828)).egg(vec{0, .06, 0}, vec{.23, .16, .22})
		pauldron.in(gold).hoop(0, .21, .03)
		for _, x := range []float64{-.02, .13} {
			pauldron.in(gold).limb(vec{x, .15, 0}, vec{x * 1.7, .38 - x*.5, 0}, .05, .008)
		}
		leg.flesh(molten, .15, .11, .09)
		leg.in(armour).rod(leg.middle, leg.tip, .14, .11)
		leg.in(gold).egg(leg.middle.add(vec{0, 0, .08}), vec{.1, .12, .08})
		leg.to(leg.tip).in(armour).box(vec{0, -.01, .06}, vec{.13, .085, .19}, .05)
	}
	k.chest.in(gold).ring(vec{0, -.2, .26}, .12, .03)
	k.chest.in(core).ball(vec{0, -.2, .22}, .11)
	m.monitorHead(k.head.at(0, .24, .16).scale(1.45), a)

	if a.action == windup || a.action == attack && a.frame == 0 {
		for _, arm := range k.arms {
			arm.end().blaze(hellfire, vec{0, 0, .12}, .12+.1*a.progress(), .4, a.phase())
		}
	}
	if t := a.during(die); t > 0 && t < 1 {
		for i := range 3 {
			k.chest.blaze(fire, scatter(i+a.frame*3).mul(vec{.4, .4, 0}).add(vec{0, -.2, .35}), .22, .5, t)
		}
	}
}

// dummy is a straw figure on a post, with a target on its chest.
func dummy(p pen, a pose) {
	sacking, straw, red := cloth(0xf0e098), cloth(0xf8d848), cloth(0xe82020)
	p = reacting(p, a, 1, straw)
	p.in(wood).drum(0, .05, .17, .15)
	p.in(wood).drum(0, .8, .035, .035)
	p.in(wood).rod(vec{-.36, .68, 0}, vec{.36, .68, 0}, .026, .026)
	p.in(sacking).box(vec{0, .5, 0}, vec{.27, .28, .11}, .1)
	p.in(sacking).egg(vec{0, .88, 0}, vec{.13, .115, .1})
	p.in(leather).hoop(.77, .06, .018)
	for _, side := range p.sides() {
		side.in(sacking).soft(.03).limb(vec{.12, .68, 0}, vec{.27, .68, 0}, .065, .05)
		for i := range 4 {
			spread := (float64(i) - 1.5) * .04
			side.in(straw).limb(vec{.3, .68, .02}, vec{.4, .67 + spread, .03}, .018, .006)
			side.in(straw).limb(vec{.12, .26, .03}, vec{.14 + spread, .1, .05}, .022, .006)
		}
		for _, stitch := range side.at(.042, .9, .1).roll(turn / 8).paint(void).spokes(4)[:2] {
			stitch.box(vec{}, vec{.03, .008, .05}, 0)
		}
	}
	p.paint(void).box(vec{0, .835, .1}, vec{.045, .007, .05}, 0)
	target := p.at(0, .54, .1)
	target.in(red).tube(0, .03, .155, .155)
	target.paint(cloth(0xffffff)).tube(0, .05, .108, .108)
	target.paint(light(0xff3020)).tube(0, .05, .058, .058)
}

package main

// watchdog is a great machine hound in white and black plate, with a searchlight for a face and a coil on its back.
func watchdog(p pen, a pose) {
	plate, oil := shiny(0xc4ccd8), shiny(0x201828)
	rear, jaw, fall := 0.0, .45, 0.0
	if a.action == die {
		fall = collapse(p, a, 1.7, oil)
	} else {
		p = reacting(p, a, 1.7, light(0xffd060))
	}
	switch a.action {
	case windup:
		rear, jaw = .62*a.progress(), 1
	case attack:
		rear, jaw = -.14, 1.1-a.phase()
	case pain:
		rear, jaw = -.1, .9
	case die:
		p, rear = p.yaw(-1.1*fall).roll(.25*fall), .5*(1-fall)-.08
	default:
	}
	hips := vec{0, .86 - .68*fall, -.55}
	trunk := p.to(hips).pitch(-rear + .04*a.swing())
	chest := trunk.at(0, .12-.08*fall, .75)
	trunk.in(plate).box(vec{}, vec{.24, .18, .22}, .08)
	trunk.in(soot).rod(vec{}, vec{0, .1, .6}, .13, .2)
	for z := .26; z < .55; z += .11 {
		trunk.in(light(0xff9018)).ring(vec{0, z * .16, z}, .13+z*.13, .025)
	}
	chest.in(plate).box(vec{}, vec{.36, .3, .3}, .13)
	trunk.in(steel).horn(vec{0, .1, -.2}, vec{0, .15, -.55}, vec{.2 * a.swing(), .6 - .6*fall, -.6}, .05, .02)
	for i, side := range p.sides() {
		shoulder := p.local(chest.world(vec{.42, 0, .02}))
		paw := vec{.58 + rear*.5, .08 + max(rear, 0)*1.7, .38 + rear*.2 + .45*fall}.add(stride(a, i, .3))
		pistonLeg(joints{side, shoulder, bend(shoulder, paw, 1.06, vec{.7, 0, -1}), paw}, plate, .17)
		hip, foot := hips.add(vec{.26, 0, 0}), vec{.36, .08, -.68 - .5*fall}.add(stride(a, 1-i, .3))
		pistonLeg(joints{side, hip, bend(hip, foot, 1, vec{.4, 0, 1}), foot}, plate, .14)
	}
	for _, side := range chest.sides() {
		guard := side.at(.46, .1, .04).roll(-.35)
		guard.in(hazard).box(vec{}, vec{.19, .17, .27}, .07)
		for _, x := range []float64{-.12, .04} {
			guard.roll(.7).paint(void).box(vec{x, 0, 0}, vec{.04, .3, .29}, 0)
		}
		coil := side.at(.26, .28, -.14).roll(-.45 - 1.1*fall)
		coil.in(copper).drum(0, .3, .06, .04)
		coil.in(light(0x70e0ff)).ball(vec{0, .34, 0}, .06+.07*a.during(windup))
	}
	collar := chest.at(0, .1, .32)
	collar.in(shiny(0xe02020)).ring(vec{}, .29, .07)
	for _, spoke := range collar.spokes(8) {
		spoke.in(steel).limb(vec{0, .33, .02}, vec{0, .47, .08}, .045, .006)
	}
	searchlightHead(chest.at(0, .24-.25*fall, .52).pitch(rear*.8-.1).scale(1.2), plate, jaw)
}

func pistonLeg(leg joints, plate material, thickness float64) {
	leg.in(plate).rod(leg.root, leg.middle, thickness, thickness*.7)
	leg.in(soot).ball(leg.middle, thickness*.75)
	leg.in(steel).rod(leg.middle, leg.tip, thickness*.35, thickness*.35)
	leg.in(plate).rod(leg.middle.mix(leg.tip, .35), leg.tip, thickness*.6, thickness*.85)
	leg.in(soot).box(leg.tip, vec{thickness, .075, thickness * 1.1}, .04)
	claws(leg.to(leg.tip).at(0, 0, .1).in(steel), .24)
}

// searchlightHead is one lens over a long steel jaw, between pricked ears.
func searchlightHead(head pen, plate material, jaw float64) {
	head.in(soot).tube(-.2, .2, .2, .27)
	head.in(void).ring(vec{0, 0, .2}, .26, .06)
	head.in(light(0xff9800)).egg(vec{0, 0, .2}, vec{.225, .225, .08})
	head.paint(light(0xfff060)).ball(vec{0, 0, .28}, .14)
	snout := head.at(0, -.27, .1)
	snout.in(plate).box(vec{0, 0, .17}, vec{.17, .065, .28}, .04)
	snout.in(void).box(vec{0, .04, .44}, vec{.07, .04, .04}, .02)
	fangs(snout.at(0, -.05, .22), 6, .17, .21, -.12)
	mandible := snout.at(0, -.09, -.08).pitch(jaw * .75)
	mandible.in(iron).box(vec{0, -.04, .23}, vec{.15, .04, .26}, .03)
	mandible.in(light(0xff3818)).egg(vec{0, 0, .2}, vec{.1, .04, .17})
	fangs(mandible.at(0, 0, .28), 4, .14, .18, .1)
	for _, side := range head.sides() {
		ear := side.at(.17, .18, 0).roll(-.22)
		ear.in(plate).plate(.04, xy{-.11, 0}, xy{.11, -.04}, xy{.03, .42})
		ear.at(0, 0, .04).paint(void).plate(.03, xy{-.05, .07}, xy{.06, .05}, xy{.025, .28})
	}
}

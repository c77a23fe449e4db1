package main

import "math"

// hound is a low red hunter with a bare skull, a ruff of spines and a burning throat.
func hound(p pen, a pose) {
	skin, dark, heat := hide(0xff2424), hide(0xb01424), light(0xff8010)
	rear, jaw, ruff, fall := 0.0, .75, 1.0, 0.0
	if a.action == die {
		fall = collapse(p, a, .75, blood)
	} else {
		p = reacting(p, a, .65, blood)
	}
	switch a.action {
	case windup:
		rear, jaw, ruff = .5*a.progress(), 1, 1+.5*a.progress()
	case attack:
		rear, jaw, p.model.lift = .2, 1.3-a.phase()*2.2, .12*(1-a.phase())
		p = p.scale(1.12)
	case pain:
		rear, jaw = .25, 1
	case die:
		// It spins side on and drops on its belly.
		p, rear, ruff = p.yaw(-1.15*fall), .5*(1-fall), 1-.35*fall
	default:
	}
	hips := vec{0, .33 - .26*fall, -.24}
	trunk := p.to(hips).pitch(-rear + .06*a.swing())
	chest := trunk.at(0, .04, .34)
	trunk.in(skin).ball(vec{}, .105)
	trunk.in(skin).soft(.05).limb(vec{}, vec{0, .04, .3}, .07, .13)
	chest.in(skin).soft(.05).egg(vec{}, vec{.19, .17, .16})
	trunk.in(dark).horn(vec{0, .04, -.06}, vec{0, .02, -.25}, vec{.1 * a.swing(), .2, -.3}, .035, .008)
	for z := 0.0; z < .3; z += .08 {
		trunk.in(bone).limb(vec{0, .08 + z*.3, z}, vec{0, .17 + z*.4, z - .06}, .025, .004)
	}
	for i := -3.0; i <= 3; i++ {
		chest.roll(i*.5).scale(ruff).in(skin).soft(.02).limb(vec{0, .12, .05}, vec{0, .29, -.04}, .05, .008)
		chest.roll(i*.5+.25).scale(ruff).in(dark).limb(vec{0, .1, .1}, vec{0, .21, .09}, .035, .005)
	}
	for i, side := range p.sides() {
		shoulder := p.local(chest.world(vec{.14, -.02, .02}))
		paw := vec{.23, .035 + rear*.55, .17 + rear*.2 + .2*fall}.add(stride(a, i, .15))
		fore := joints{side, shoulder, bend(shoulder, paw, .39, vec{1, 0, -.8}), paw}
		fore.flesh(skin, .075, .046, .034)
		hip, foot := hips.add(vec{.08, 0, 0}), vec{.14, .035, -.3 - .25*fall}.add(stride(a, 1-i, .15))
		joints{side, hip, bend(hip, foot, .39, vec{.3, 0, 1}), foot}.flesh(dark, .075, .04, .028)
		claws(side.to(paw).in(bone), .1)
		claws(side.to(foot).in(bone), .08)
	}

	head := chest.at(0, .02, .2).pitch(rear*.85 - .08).scale(1.25)
	head.in(bone).egg(vec{0, .01, 0}, vec{.1, .075, .1})
	head.in(bone).soft(.03).limb(vec{0, 0, .05}, vec{0, -.01, .18}, .055, .036)
	glare(head.at(0, .03, .075), heat, .055, .028)
	head.in(void).egg(vec{0, -.07, .03}, vec{.075, .05 + .025*jaw, .06})
	head.in(heat).egg(vec{0, -.075, .07}, vec{.04, .025 + .02*jaw, .04})
	fangs(head.at(0, -.03, .09), 4, .06, .11, -.055)
	if a.action == windup {
		head.blaze(fire, vec{0, -.1, .14}, .05+.04*a.progress(), .5, a.phase())
	}
	mandible := head.at(0, -.06, 0).pitch(jaw * .8)
	mandible.in(dark).egg(vec{0, -.02, .08}, vec{.065, .026, .11})
	fangs(mandible.at(0, -.01, .08), 4, .05, .09, .045)
	for _, side := range head.sides() {
		side.in(bone).limb(vec{.01, .035, .115}, vec{.1, .085, .05}, .016, .014)
		side.paint(void).limb(vec{.012, -.01, .215}, vec{.02, .015, .2}, .007, .007)
		side.in(dark).limb(vec{.07, .05, -.03}, vec{.13, .14, -.08}, .032, .005)
	}
}

// charger is a blue armoured bull that walks on its knuckles, with horns wider than its shoulders.
func charger(p pen, a pose) {
	skin, plate, heat := hide(0x2870ff), metal(0x68a8ff), light(0xff6020)
	s := usualStance(a)
	s.twist *= .5
	switch a.action {
	case idle, walk:
		for i := range s.hands {
			s.hands[i] = vec{.18, -.9, .12}.add(stride(a, 1-i, .3))
		}
	case windup:
		s.lean = -.45 * a.progress()
	case attack:
		k := a.phase()*4 - 1
		s = stance{lean: .3, nod: .45, crouch: .1, sway: .07 * k, hands: [2]vec{{.25, -.65, .55*k + .1}, {.25, -.65, .1 - .55*k}}}
	default:
	}
	gait := a
	if a.action == attack {
		gait = pose{walk, 1 + 2*a.frame, 4}
	}
	k := build{hip: .4, hipWidth: .11, stance: .15, spine: .42, shoulder: .3, arm: .66, hunch: .8}.
		pose(reacting(p, a, 1, blood).at(0, 0, -.18), gait, s)

	p.model.slump *= 1.8 // or the corpse would be as tall as a hound

	k.chest.in(skin).egg(vec{0, -.06, -.03}, vec{.3, .25, .24})
	k.chest.in(skin).soft(.06).limb(vec{0, -.1, 0}, vec{0, -.42, 0}, .2, .13)
	for y := 0.0; y > -.4; y -= .12 {
		k.chest.in(plate).egg(vec{0, y, -.16 - y*.15}, vec{.17 + y*.15, .09, .12})
		k.chest.in(bone).limb(vec{0, y, -.25 - y*.15}, vec{0, y - .02, -.37 - y*.25}, .04, .006)
	}
	for i := range 2 {
		arm, leg := k.arms[i], k.legs[i]
		arm.flesh(skin, .125, .088, .075)
		arm.to(arm.root).roll(-.5).in(plate).egg(vec{0, .06, 0}, vec{.17, .1, .16})
		arm.end().in(steel).tube(-.14, -.07, .1, .1)
		arm.in(bone).limb(arm.middle, arm.middle.add(vec{.17, .05, -.03}), .045, .006)
		arm.end().in(plate).box(vec{}, vec{.09, .09, .07}, .04)
		leg.flesh(skin, .11, .07, .055)
		leg.to(leg.tip).in(soot).drum(-.04, .04, .08, .06)
	}

	head := k.head.at(0, -.02, .22).roll(-.9 * a.during(die))
	head.in(skin).soft(.04).egg(vec{}, vec{.14, .14, .14})
	head.in(hide(0x283078)).soft(.03).box(vec{0, -.11, .1}, vec{.08, .065, .08}, .05)
	head.at(0, 0, .13).pitch(-.25).in(steel).plate(.03,
		xy{-.13, .12}, xy{.13, .12}, xy{.12, .06}, xy{.03, 0}, xy{0, -.12}, xy{-.03, 0}, xy{-.12, .06})
	glare(head.at(0, -.005, .125), heat, .08, .058)
	head.in(gold).ring(vec{0, -.18, .18}, .04, .012)
	for _, side := range head.sides() {
		side.in(bone).horn(vec{.11, .07, 0}, vec{.56, 0, .08}, vec{.5, .34, .22}, .075, .012)
		side.in(heat).ball(vec{.04, -.11, .17}, .018)
		if t := a.during(windup); t > 0 {
			side.flame(fire, vec{.07, -.14, .2}, vec{.1 + .2*t, -.3, .25}, .055, t/2)
		}
	}
}

// gazer is a floating magenta eye, crowned with spines and trailing tendrils.
func gazer(p pen, a pose) {
	skin, dark, ichor := hide(0xff4098).veined(0x70083c), hide(0x781060), shiny(0xb01070)
	open, spread, dead := .13, a.during(windup), a.during(die)
	if dead > 0 {
		// It bursts and drops where the others topple.
		fall := collapse(p, a, .9, ichor)
		p = p.at(0, -.33*fall, 0).roll(.2 * fall)
		p.model.lift = .1 * (1 - fall)
	} else {
		p = reacting(p, a, .8, ichor)
	}
	switch a.action {
	case windup, attack:
		open, p.model.lift = .19, .18*spread
	case pain, die:
		open = .05
	default:
	}
	body := p.at(0, .47, 0).pitch(-lookDown)
	body.in(skin).egg(vec{}, vec{.3 + .08*dead, .27 - .13*dead, .28})
	for i := -3.0; i <= 3; i++ {
		spine := body.roll(i*(.5+.08*dead)).at(0, -.12*dead, 0)
		spine.in(dark).soft(.04).limb(vec{0, .23, -.02}, vec{0, .31, -.02}, .06, .03)
		spine.in(bone).limb(vec{0, .3, -.02}, vec{0, .36 + .012*i*i + .12*spread, 0}, .028, .005)
	}
	for i, root := range p.at(0, .3+.08*dead, 0).yaw(.5).round(6) {
		wave := .05 * math.Sin(a.phase()*turn+float64(i)*2)
		tip := vec{wave, -.28, .16 - wave}.mix(vec{0, -.08, .5}, max(spread, dead))
		root.in(skin).soft(.04).horn(vec{0, 0, .12}, vec{-wave, -.15 + .1*dead, .26 + wave}, tip, .05, .012)
	}
	eye := body.scale(1-.3*dead).at(0, 0, .1*dead)
	eye.carve(dark).soft(.03).egg(vec{0, 0, .27}, vec{.22, open + .02, .17})
	eye.in(material{color: hex(0xfff0e0), gloss: 1, glow: .7}).egg(vec{0, 0, .13}, vec{.2, open + .01, .15})
	eye.paint(light(0x00d0f0)).ball(vec{0, 0, .28}, .125)
	eye.paint(void).egg(vec{0, 0, .28}, vec{.028, .1, .1})
	for _, side := range eye.sides() {
		side.in(dark).soft(.02).limb(vec{0, open - .02, .27}, vec{.2, open + .03, .16}, .034, .04)
	}
	fangs(eye.at(0, -open-.04, .1), 5, .15, .14, .06)
	if spread > 0 || a.action == attack && a.frame == 0 {
		eye.blaze(frost, vec{0, 0, .36}, .18-.08*ease(0, .5, spread), .4, a.phase())
	}
}

package main

import "math"

// spectre is an icy shroud that tapers to nothing, with a fanged hollow for a face and long talons.
func spectre(p pen, a pose) {
	shroud, deep, heat := cloth(0x50e0f8), cloth(0x1888d0), light(0xe8ffff)
	s := usualStance(a)
	if a.action == idle || a.action == walk {
		k := .12 * a.swing()
		s.hands = [2]vec{{.5, -.1 + k, .5}, {.45, -.35 - k, .55}}
	}
	k := build{hip: .46, spine: .28, shoulder: .15, arm: .38, hunch: .3}.pose(reacting(p, a, 1, shiny(0x40a8d0)), a, s)

	k.chest.in(shroud).egg(vec{0, -.04, 0}, vec{.18, .12, .12})
	for i, strand := range k.chest.at(0, -.08, 0).round(7) {
		wave := .05 * math.Sin(a.phase()*turn+float64(i)*2.1)
		tip := strand.local(k.hips.world(vec{.1*scatter(i).x + wave, -.45 + .07*float64(i%4), -.12}))
		strand.in(shroud).soft(.02).horn(vec{0, 0, .075}, vec{wave, -.3, .2}, tip, .085, .012)
	}
	k.hips.paint(deep).ball(vec{0, -.45, -.1}, .3)
	k.chest.carve(cloth(0x103860)).egg(vec{0, -.15, .16}, vec{.08, .11, .07})
	for _, side := range k.chest.sides() {
		for y := -.1; y > -.22; y -= .05 {
			side.in(heat).limb(vec{.01, y - .025, .12}, vec{.07, y + .015, .11}, .005, .011)
		}
	}
	for _, arm := range k.arms {
		arm.flesh(shroud, .06, .045, .04)
		for _, t := range []float64{0, .4, .8} {
			rag := arm.middle.mix(arm.tip, t)
			arm.in(deep).soft(.03).limb(rag, rag.add(vec{0, -.32 + t*.12, -.05}), .05, .006)
		}
		claws(arm.end().pitch(.9).in(shiny(0xe0ffff)), .2)
	}

	head := k.head.at(0, .12, .05)
	head.in(shroud).soft(.04).egg(vec{}, vec{.115, .135, .12})
	head.in(shroud).soft(.04).horn(vec{0, .06, -.02}, vec{0, .18, -.06}, vec{.03, .13, -.22}, .07, .01)
	head.carve(void).egg(vec{0, -.02, .11}, vec{.085, .11, .08})
	glare(head.at(0, .02, .06), heat, .042, .028)
	fangs(head.at(0, -.03, .045), 4, .045, .04, -.035)
	fangs(head.at(0, -.115, .045), 3, .03, .04, .035)
}

// revenant is a tall bare skeleton. A blue fire burns in its ribs and in the halo behind its skull.
func revenant(p pen, a pose) {
	heat, bone := light(0x28a0ff), material{color: hex(0xffdc98), gloss: .4, grain: .15}
	s := usualStance(a)
	if a.action == idle || a.action == walk {
		s.hands[0].x, s.hands[1].x = .16, .16
		s.hands[0].y, s.hands[1].y = s.hands[0].y-.14, s.hands[1].y-.14
	}
	k := build{hip: .62, hipWidth: .06, stance: .09, spine: .36, shoulder: .145, arm: .52, hunch: .1}.
		pose(reacting(p, a, 1.25, stone(0x686070)), a, s)
	p.model.flare += .04 * p.model.ember // thin bones are mostly shadow

	k.chest.in(void).egg(vec{0, -.1, -.02}, vec{.095, .11, .05})
	k.chest.in(heat).egg(vec{0, -.11, .04}, vec{.052, .075, .055})
	for _, side := range k.chest.sides() {
		for i, r := range []float64{.125, .13, .115, .085} {
			rib := side.at(0, -.052*float64(i), 0).in(bone)
			rib.horn(vec{0, 0, -.06}, vec{r, 0, -.1}, vec{r, -.015, 0}, .016, .019)
			rib.horn(vec{r, -.015, 0}, vec{r, -.04, .09}, vec{.04, -.085, .1}, .019, .009)
		}
	}
	for y := .05; y > -.37; y -= .045 {
		k.chest.in(bone).egg(vec{0, y, -.04}, vec{.036, .024, .036})
	}
	k.hips.at(0, 0, .055).in(cloth(0xe03820)).plate(.012, xy{-.075, 0}, xy{.075, 0}, xy{.05, -.26}, xy{.01, -.19}, xy{-.04, -.3})
	for i, side := range k.hips.sides() {
		side.roll(.5).in(bone).egg(vec{.055, 0, 0}, vec{.065, .042, .055})
		arm, leg := k.arms[i], k.legs[i]
		arm.in(bone).limb(vec{}, arm.root, .02, .028)
		arm.in(bone).horn(arm.root, arm.root.add(vec{.07, .03, 0}), arm.root.add(vec{.07, .14, -.02}), .04, .006)
		for _, j := range []joints{arm, leg} {
			j.flesh(bone, .046, .038, .03)
			j.in(bone).soft(.02).ball(j.middle, .04)
			j.in(bone).soft(.02).ball(j.root, .046)
		}
		claws(arm.end().in(bone), .13)
		claws(leg.to(leg.tip).in(bone), .12)
	}

	head := k.head.at(0, .12, .05)
	skull(head.scale(.105), bone, light(0x70e0ff), s.jaw)
	head.in(heat).ring(vec{0, .01, -.08}, .125, .016)
	for i := -2.0; i <= 2; i++ {
		head.at(0, .01, -.08).roll(i*.62).in(heat).limb(vec{0, .12, 0}, vec{0, .19, 0}, .022, .004)
	}
	if t := a.during(windup); t > 0 {
		p.model.flare += .4 * t
		head.flame(frost, vec{0, .13, -.1}, vec{0, .25 + .2*t, -.1}, .08+.1*t, t/2)
		for _, arm := range k.arms {
			arm.end().blaze(frost, vec{0, 0, .06}, .1, .4, t/2)
		}
	}
	if a.action == attack && a.frame == 0 {
		k.arms[0].end().blaze(frost, vec{0, 0, .1}, .15, .45, 0)
	}
}

// warlock is a violet cone of robes in a gold mask and a tall mitre, with a burning staff.
func warlock(p pen, a pose) {
	robe, lining := cloth(0x8030ff), cloth(0x48189c)
	s := usualStance(a)
	s.twist *= .4
	if a.action == idle || a.action == walk {
		s.hands[1] = vec{.6, -.35, .45 + .15*a.swing()}
	}
	if a.action == attack {
		s.hands = [2]vec{{.9, 0, .3}, {.2, -.1, .9}}
	}
	k := build{hip: .55, spine: .28, shoulder: .14, arm: .36, hunch: .08}.pose(reacting(p, a, 1.2, shiny(0x601890)), a, s)

	hem := -.53 + .4*s.crouch
	k.hips.in(robe).robe(.2, hem, .1, .3-.12*a.during(die), a.phase()*turn)
	k.hips.paint(gold).box(vec{0, hem + .07, 0}, vec{.4, .018, .4}, 0)
	k.hips.at(0, 0, .25).paint(gold).plate(.2, xy{-.035, .2}, xy{.035, .2}, xy{.09, hem}, xy{-.09, hem})
	k.hips.at(0, 0, .25).paint(lining).plate(.2, xy{-.012, .2}, xy{.012, .2}, xy{.062, hem}, xy{-.062, hem})
	k.chest.in(robe).soft(.04).egg(vec{0, -.06, 0}, vec{.15, .12, .11})
	k.chest.in(light(0xff80ff)).ball(vec{0, -.09, .11}, .035)
	for i, side := range k.chest.sides() {
		side.in(gold).horn(vec{.08, .01, 0}, vec{.2, 0, 0}, vec{.25, .11, 0}, .055, .008)
		arm := k.arms[i]
		arm.in(robe).soft(.02).limb(arm.root, arm.middle, .055, .05)
		arm.in(robe).rod(arm.middle, arm.tip, .05, .085)
		arm.end().in(gold).ring(vec{}, .075, .012)
		claws(arm.end().in(bone), .11)
	}

	head := k.head.at(0, .11, .02)
	head.in(robe).soft(.03).egg(vec{}, vec{.1, .11, .1})
	head.in(robe).soft(.03).limb(vec{0, .05, 0}, vec{0, .26, -.03}, .085, .01)
	head.carve(void).egg(vec{0, -.015, .1}, vec{.075, .085, .05})
	head.at(0, 0, .075).in(gold).plate(.018, xy{-.06, .05}, xy{0, .12}, xy{.06, .05}, xy{.05, -.03}, xy{0, -.13}, xy{-.05, -.03})
	glare(head.at(0, .01, .09), light(0xffc8ff), .032, .024)

	staff := k.arms[1].to(k.arms[1].tip).at(.03, 0, .04)
	staff.in(wood).drum(-.62*ease(1.6, 0, a.during(die)), .3, .016, .02)
	for _, side := range staff.sides() {
		side.in(gold).horn(vec{0, .27, 0}, vec{.13, .33, 0}, vec{.06, .47, 0}, .022, .007)
	}
	staff.in(light(0xf070ff)).ball(vec{0, .39, 0}, .062)
	if a.action == windup || a.action == attack {
		staff.blaze(hexfire, vec{0, .39, .05}, .1+.05*a.progress(), .45, a.phase())
		k.arms[0].end().blaze(hexfire, vec{0, 0, .08}, .1, .45, a.phase())
	}
}

package main

import "math"

// flying is a centred design, modelled about one unit in radius.
func flying(name string, radius float64, frames int, draw func(pen, pose)) design {
	return design{name: name, anchor: centred, scale: radius, clips: []clip{{idle, frames, 1}}, draw: draw, effect: true}
}

// solidMissile is modelled at the size of other solids, which the lighting is tuned for.
func solidMissile(name string, draw func(pen, pose)) design {
	return flying(name, pixelsPerTile, 4, func(p pen, a pose) { draw(p.scale(.25), a) })
}

func missiles() []design {
	mine, turret := solidMissile("mine", mine), solidMissile("turret", turret)
	turret.scale *= 1.5
	return []design{
		flying("fireball", 32, 4, comet(fire, 5)), solidMissile("seeker", seeker), flying("gaze", 32, 4, gaze),
		flying("ember", 32, 4, ember), flying("bolt", 32, 4, bolt), solidMissile("doom_orb", doomOrb),
		solidMissile("rocket_shell", rocketShell), flying("bfg_orb", 44, 4, comet(plasma, 8)), flying("flame", 32, 4, tongue),
		flying("orb", 32, 4, orb), solidMissile("grenade", grenade), mine, solidMissile("disc", disc), flying("cloud", 44, 4, cloud), turret,
	}
}

func effects() []design {
	return []design{
		flying("explosion", 64, 8, burst(fire, smoke)),
		flying("plasma_burst", 64, 8, burst(plasma, burning(0x084828, 0x108038, 0x30b848, 0x80e870).thinned(.3))),
		flying("puff", 20, 4, puff), flying("teleport", 56, 6, teleport), flying("rune", pixelsPerTile, 6, sigil),
	}
}

// comet is a ball of fire with arms that whirl.
func comet(f fuel, arms int) func(pen, pose) {
	return func(p pen, a pose) {
		p.blaze(f, vec{}, .8, .2, a.phase())
		for _, arm := range p.roll(a.phase() * turn / float64(arms)).spokes(arms) {
			arm.flame(f, vec{0, .55, 0}, vec{.55, .8, 0}, .26, a.phase())
		}
	}
}

func seeker(p pen, a pose) {
	skull(p.at(0, .05, .3).scale(.6), bone, light(0x20a0ff), .6+.4*a.swing())
	comet(frost, 6)(p.at(0, 0, -.6).scale(1.15), a)
}

// gaze is a ring round a spark.
func gaze(p pen, a pose) {
	p.in(light(0xff40c0)).ring(vec{}, .78+.04*a.swing(), .17)
	p.blaze(frost, vec{}, .62, .2, a.phase())
}

// ember is a clot of slag.
func ember(p pen, a pose) {
	slag := burning(0x801008, 0xe03008, 0xff8818, 0xffd848)
	p.blaze(slag, vec{0, -.15, 0}, .8, .3, a.phase())
	hearth(p.at(0, -.3, 0), .5, 1.2, a)
}

// bolt is a four-pointed star.
func bolt(p pen, a pose) {
	p.blaze(jade, vec{}, .65, .15, a.phase())
	for _, point := range p.roll(a.phase() * turn / 4).spokes(4) {
		point.flame(jade, vec{0, .3, 0}, vec{0, 1, 0}, .38, a.phase())
	}
}

// doomOrb is a black sun.
func doomOrb(p pen, a pose) {
	p.in(void.veined(0xff3020)).roll(a.phase()*turn).ball(vec{}, .6)
	comet(hellfire, 7)(p.at(0, 0, -1).scale(1.45), a)
}

// rocketShell is seen from behind.
func rocketShell(p pen, a pose) {
	p.in(steel).tube(-1, 0, .55, .55)
	for _, fin := range p.roll(a.phase() * turn / 4).spokes(4) {
		fin.in(shiny(0xe82818)).box(vec{0, .7, -.2}, vec{.11, .3, .2}, .04)
	}
	p.blaze(fire, vec{0, 0, .3}, .6, .4, a.phase())
}

func tongue(p pen, a pose) { hearth(p.at(0, -.6, 0), .66, 1.55, a) }

func orb(p pen, a pose) { p.blaze(pale, vec{}, .95, .12, a.phase()) }

func grenade(p pen, a pose) {
	p = p.roll(a.phase() * turn)
	p.in(shiny(0xe0e0e0)).egg(vec{0, -.1, 0}, vec{.7, .8, .7})
	for _, y := range []float64{-.35, .15} {
		p.carve(iron).hoop(y, .7, .08)
	}
	p.carve(iron).box(vec{0, 0, .75}, vec{.06, 1, .2}, 0)
	p.in(steel).drum(.6, .95, .26, .26)
	p.in(steel).horn(vec{.1, .9, 0}, vec{.8, .8, 0}, vec{.85, .1, 0}, .09, .07)
}

func mine(p pen, a pose) {
	p.in(shiny(0xc8c8cc)).ball(vec{}, .65)
	for _, prong := range p.spokes(8) {
		prong.in(steel).limb(vec{0, .6, 0}, vec{0, .95, 0}, .14, .06)
	}
	p.in(soot).ring(vec{0, 0, .55}, .3, .07)
	p.in([]material{light(0xffffff), iron}[a.frame/2]).ball(vec{0, 0, .5}, .26)
}

func disc(p pen, a pose) {
	p = p.pitch(-.7).roll(a.phase() * turn / 8)
	p.in(shiny(0xe8e8e8)).tube(-.06, .06, .75, .75)
	for _, tooth := range p.spokes(8) {
		tooth.in(shiny(0xffffff)).plate(.05, xy{-.28, .65}, xy{.28, .65}, xy{.25, 1.05})
	}
	p.in(iron).ring(vec{0, 0, .05}, .28, .1)
}

func cloud(p pen, a pose) {
	for i, billow := range p.roll(a.phase() * turn / 6).spokes(6) {
		billow.blaze(pale.thinned(.25), vec{0, .5, 0}, .45, .4, a.phase()+float64(i)/6)
	}
	p.blaze(pale.thinned(.25), vec{}, .6, .4, a.phase())
}

func turret(p pen, a pose) {
	casing := shiny(0xe0e0e4)
	p = p.pitch(lookDown)
	for _, leg := range p.round(3) {
		leg.in(steel).horn(vec{0, -.1, 0}, vec{0, -.2, .7}, vec{0, -.9, .85}, .15, .09)
	}
	head := p.at(0, .42, 0).yaw(.5 * a.swing())
	head.in(casing).box(vec{}, vec{.52, .45, .5}, .22)
	head.in(soot).ring(vec{0, .05, .5}, .22, .07)
	head.in(light(0xffffff)).ball(vec{0, .05, .42}, .2)
	for _, side := range head.sides() {
		side.at(.68, -.05, 0).in(iron).tube(-.3, .9, .2, .14)
	}
}

// burst is a fireball that swells, breaks up and leaves smoke.
func burst(hot, cold fuel) func(pen, pose) {
	return func(p pen, a pose) {
		t := a.progress()
		reach := ease(-.25, .7, t)
		p.blaze(hot, vec{}, .01+.8*reach*ease(.95, .3, t), .35, t/3)
		for i, spoke := range p.spokes(9) {
			luck := chance(i, 5, 5)
			out := reach * (.5 + .18*luck)
			if size := .4 * reach * ease(.75+.3*luck, .35, t); size > .02 {
				spoke.roll(luck).blaze(hot, vec{0, out * (.55 + .6*chance(i, 8, 8)), 0}, size*(.9+.5*luck), .6, t/3)
			}
			if t > .3 {
				spoke.roll(.35).blaze(cold.thinned(lerp(.1, .7, ease(.6, 1, t))), vec{0, out * (.5 + .6*chance(i, 6, 6)), 0}, .36-.1*t, .5, t/3)
			}
			if t < .6 {
				spoke.roll(luck*.6).flame(hot, vec{0, t, 0}, vec{0, .45 + t + .3*luck, 0}, .14-.15*t, 0)
			}
		}
	}
}

// puff is where a bullet meets a wall.
func puff(p pen, a pose) {
	t := a.progress()
	for _, spoke := range p.roll(.4).spokes(5) {
		spoke.blaze(pale.thinned(.1+.6*t), vec{0, .55 * t, 0}, .42, .5, t/2)
		if t <= .5 {
			spoke.roll(.6).flame(fire, vec{0, .1 + t*.6, 0}, vec{0, .95, 0}, .5-.6*t, 0)
		}
	}
}

// teleport is a pillar of light that closes to a line, in a spiral of motes.
func teleport(p pen, a pose) {
	t := a.progress()
	for _, half := range p.spokes(2) {
		half.flame(frost, vec{}, vec{0, .95, 0}, .04+.42*ease(1, .1, t), t)
	}
	for i := range 14 {
		y := float64(i)/6.5 - 1
		p.blaze(frost, vec{math.Sin(y*7+t*5) * (.35 + .35*t), y * .85, 0}, .11-.06*t, .2, t)
	}
}

// sigil is the warlock's mark: a turning triangle in a barbed ring.
func sigil(p pen, a pose) {
	p = p.scale(.45)
	p.in(light(0xc040ff)).ring(vec{}, .78, .075)
	for _, barb := range p.roll(-a.phase() * turn / 9).spokes(9) {
		barb.in(light(0xc040ff)).limb(vec{0, .8, 0}, vec{0, 1, 0}, .08, .02)
	}
	for _, edge := range p.roll(a.phase() * turn / 3).spokes(3) {
		edge.in(light(0xf8b0ff)).limb(vec{-.62, -.36, 0}, vec{.62, -.36, 0}, .055, .055)
	}
	p.blaze(hexfire, vec{}, .24, .3, a.phase())
}

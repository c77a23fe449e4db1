package main

func guns() []gun {
	return []gun{
		{
			name: "pistol", model: pistol, length: .5, muzzle: vec{4, 152, 2.15}, yaw: .3, pitch: -.02,
			left: vec{-.095, -.2, .41}, right: vec{.085, -.18, .43}, breech: vec{-.08, -.33, .42}, round: magazine,
			kick: .2, flash: starburst(fire, .26, 1), idles: 1, shots: 3,
		},
		{
			name: "shotgun", model: shotgun, length: 1.2, muzzle: vec{8, 150, 1.9}, yaw: .24, pitch: .03,
			left: vec{-.17, -.08, .4}, right: vec{.08, -.14, .95}, breech: vec{-.15, -.03, .66}, round: shells,
			kick: .14, flash: starburst(fire, .42, 1), idles: 1, shots: 4,
		},
		{
			name: "chaingun", model: chaingun, length: 1.05, muzzle: vec{0, 168, 2}, pitch: .04,
			left: vec{-.3, -.08, .72}, right: vec{.3, -.08, .72}, breech: vec{-.3, .02, .55}, round: ammoCan,
			kick: .02, flash: starburst(fire, .38, 2), idles: 1, shots: 2,
		},
		{
			name: "chainsaw", model: chainsaw, length: 1.25, muzzle: vec{-56, 164, 2.3}, yaw: .62, pitch: .08,
			left: vec{-.22, 0, .78}, right: vec{.05, 0, 1.2},
			kick: .13, flash: sparks, idles: 2, shots: 2,
		},
		{
			name: "bfg", model: bfg, length: 1, muzzle: vec{0, 156, 1.9}, pitch: .1,
			left: vec{-.36, -.08, .62}, right: vec{.36, -.08, .62}, breech: vec{-.18, .06, .5}, round: cell,
			kick: .1, flash: starburst(plasma, .5, 2), idles: 2, shots: 4,
		},
		{
			name: "incinerator", model: incinerator, length: 1.05, muzzle: vec{4, 166, 2.1}, yaw: .2, pitch: 0,
			left: vec{-.33, -.1, .62}, right: vec{.1, -.14, .98}, breech: vec{-.27, -.02, .55}, round: canister,
			kick: .015, flash: jet, idles: 3, shots: 3,
		},
		{
			name: "rocket", model: launcher, length: 1.2, muzzle: vec{4, 174, 2.2}, yaw: .28, pitch: -.02,
			left: vec{-.21, -.1, .35}, right: vec{.1, -.2, .8}, breech: vec{-.1, -.13, .05}, round: missile,
			kick: .1, flash: starburst(fire, .48, 1), idles: 1, shots: 4,
		},
	}
}

// grip draws a handle and trigger guard under a gun.
func grip(p pen, m material) {
	p.pitch(-.25).in(m).box(vec{0, -.13, 0}, vec{.048, .14, .065}, .03)
	p.at(0, -.05, -.11).yaw(turn/4).in(iron).ring(vec{}, .055, .012)
}

// pistol is a bright slab of a slide, with green sights.
func pistol(p pen, a pose) {
	p.in(soot).box(vec{0, -.06, .25}, vec{.055, .04, .23}, .015)
	p.in(brass).tube(-.02, .3, .035, .035)
	grip(p.at(0, -.07, .4), wood)
	slide := p
	if a.action == attack && a.frame < 2 || a.action == reload && a.frame < 5 {
		slide = p.at(0, 0, .09)
	}
	slide.in(metal(0xc8d0e0)).box(vec{0, .005, .25}, vec{.068, .055, .25}, .024)
	slide.paint(iron).box(vec{0, .06, .25}, vec{.02, .02, .26}, 0)
	slide.carve(soot).box(vec{0, -.005, .51}, vec{.025, .04, .025}, .005)
	slide.in(iron).limb(vec{0, -.03, .49}, vec{0, .015, .53}, .016, .018)
	slide.in(light(0xff5020)).box(vec{0, .07, .03}, vec{.012, .016, .02}, .005)
	for _, side := range slide.sides() {
		side.in(soot).box(vec{.035, .07, .46}, vec{.02, .02, .02}, .004)
		side.in(light(0x60ff80)).ball(vec{.035, .072, .478}, .012)
		for z := .33; z < .47; z += .04 {
			side.carve(soot).box(vec{.07, 0, z}, vec{.008, .035, .009}, 0)
		}
		side.carve(soot).box(vec{.07, .01, .15}, vec{.008, .012, .09}, 0)
	}
}

func magazine(p pen) {
	p.in(iron).box(vec{}, vec{.04, .11, .055}, .01)
	p.in(gold).limb(vec{0, .12, .03}, vec{0, .12, -.04}, .028, .018)
}

// shotgun is two barrels on an orange stock. They break open to load.
func shotgun(p pen, a pose) {
	stock := hide(0xd06c20)
	barrels := p
	if a.action == reload && a.frame > 0 && a.frame < 5 {
		barrels = p.at(0, -.08, .66).pitch(-.3).at(0, .08, -.68)
	}
	barrels.in(stock).box(vec{0, -.075, .42}, vec{.155, .065, .22}, .05)
	for _, side := range barrels.sides() {
		barrel := side.at(.058, 0, 0)
		barrel.in(metal(0x6880b8)).tube(0, .66, .056, .06)
		barrel.in(steel).tube(0, .04, .063, .063)
		barrel.in(gold).tube(.65, .67, .042, .042)
		for z := .27; z < .6; z += .07 {
			side.paint(leather).box(vec{.16, -.07, z}, vec{.035, .07, .01}, 0)
		}
	}
	barrels.in(soot).box(vec{0, .04, .33}, vec{.014, .016, .32}, .004)
	barrels.in(gold).ball(vec{0, .068, .03}, .017)
	p.in(brass).box(vec{0, -.03, .76}, vec{.122, .09, .09}, .04)
	for _, side := range p.sides() {
		side.in(iron).horn(vec{.06, .03, .8}, vec{.06, .09, .8}, vec{.06, .1, .86}, .02, .014)
	}
	p.at(0, -.04, .84).pitch(.3).in(stock).box(vec{0, -.01, .19}, vec{.065, .08, .21}, .045)
	p.at(0, -.13, .8).yaw(turn/4).in(iron).ring(vec{}, .05, .012)
}

func shells(p pen) {
	for _, side := range p.sides() {
		side.at(.045, 0, 0).in(shiny(0xe82020)).tube(-.14, .03, .042, .042)
		side.at(.045, 0, 0).in(gold).tube(.03, .08, .046, .046)
	}
}

// chaingun is six spinning barrels in brass rings, with a belt of rounds on each side.
func chaingun(p pen, a pose) {
	spin := 0.0
	if a.action == attack {
		spin = a.phase() * turn / 6
	}
	p.in(void).tube(.05, .6, .095, .095)
	for _, barrel := range p.roll(spin).spokes(6) {
		barrel.at(0, .1, 0).in(metal(0xd0d8e8)).tube(0, .6, .032, .034)
	}
	p.in(gold).tube(.05, .095, .142, .142)
	p.in(soot).tube(.58, 1.02, .16, .17)
	p.in(gold).tube(.58, .62, .168, .168)
	p.in(soot).box(vec{0, -.04, .8}, vec{.25, .1, .17}, .04)
	for z := .67; z < .9; z += .06 {
		p.carve(light(0xff4010)).box(vec{0, .17, z}, vec{.06, .02, .011}, 0)
	}
	p.in(shiny(0x687830)).box(vec{0, -.22, .74}, vec{.12, .1, .15}, .02)
	if a.action == reload && a.frame > 0 && a.frame < 4 {
		return
	}
	for _, side := range p.sides() {
		for i := range 6 {
			link := side.at(.17, -.2, .5).roll(-(float64(i)+spin)*.24).at(0, .25, 0)
			link.in(gold).tube(0, .13, .028, .028)
			link.in(copper).limb(vec{}, vec{0, 0, -.06}, .024, .008)
		}
	}
}

func ammoCan(p pen) { ammo(p.at(0, -.08, 0).scale(.7), pose{}) }

// chainsaw is a long toothed bar on a yellow engine.
func chainsaw(p pen, a pose) {
	p = p.at(0, -.008*float64(a.frame), 0)
	bar := p.roll(-.35).yaw(-turn / 4) // x runs along the bar
	bar.in(metal(0xd0d8e4)).box(vec{.42, 0, 0}, vec{.34, .085, .016}, .01)
	bar.at(.085, 0, 0).in(metal(0xd0d8e4)).tube(-.016, .016, .085, .085)
	bar.paint(iron).box(vec{.45, 0, 0}, vec{.3, .016, .03}, 0)
	for i := range 6 {
		bar.paint(blood).ball(scatter(i+9).mul(vec{.13, .07, 0}).add(vec{.13, 0, 0}), .04)
	}
	tooth := func(p pen) { p.in(steel).plate(.014, xy{-.055, .07}, xy{-.05, .16}, xy{.055, .07}) }
	shift := float64(a.frame) * .5
	for i := range 5 {
		along := bar.at(.11+(float64(i)+shift)*.135, 0, 0)
		tooth(along)
		tooth(along.roll(turn / 2))
	}
	for i := range 3 {
		tooth(bar.at(.085, 0, 0).roll((float64(i) + 1.2 - shift) * .8))
	}
	p.in(hazard).box(vec{0, -.03, .92}, vec{.14, .15, .2}, .06)
	p.in(soot).box(vec{0, -.01, .73}, vec{.1, .13, .03}, .02)
	for z := .86; z < 1.05; z += .06 {
		p.carve(soot).box(vec{0, .12, z}, vec{.06, .02, .012}, 0)
	}
	for _, side := range p.sides() {
		side.in(shiny(0xe03018)).rod(vec{.12, -.04, .94}, vec{.17, -.04, .94}, .1, .08)
	}
	p.in(soot).ring(vec{0, 0, .78}, .2, .022)
	p.at(0, 0, 1.14).yaw(turn/4).in(soot).ring(vec{}, .1, .025)
}

func sparks(p pen, a pose) {
	for i := range 9 {
		out := scatter(i + a.frame*9).mul(vec{.3, .2, .1}).add(vec{0, .15, 0})
		p.flame(fire, out, out.times(.4), .028, 0)
	}
}

// bfg is a white fork that holds a green sun.
func bfg(p pen, a pose) {
	shell, charge := metal(0xb8c0c8), light(0x50ff40)
	spent := a.action == reload && a.frame < 4 || a.action == attack && a.frame > 1
	if spent {
		charge = shiny(0x184820)
	}
	p.in(soot).box(vec{0, -.1, .55}, vec{.2, .08, .42}, .05)
	for _, side := range p.sides() {
		side.at(0, -.02, 0).pitch(turn/4).in(shell).
			plate(.075, xy{.08, -.05}, xy{.2, 0}, xy{.33, .35}, xy{.3, .85}, xy{.12, .95}, xy{.12, .65}, xy{.19, .45}, xy{.15, .15})
		for z := .25; z < .8; z += .13 {
			side.carve(charge).box(vec{.245, .06, z}, vec{.04, .02, .03}, .005)
		}
		side.in(charge).limb(vec{.3, -.02, .3}, vec{.3, -.02, .8}, .03, .03)
		side.in(copper).limb(vec{.13, 0, .02}, vec{.05, .02, -.04}, .035, .015)
	}
	p.in(charge).tube(.15, .9, .05, .07)
	for _, z := range []float64{.2, .68, .78} {
		p.in(iron).ring(vec{0, 0, z}, .08, .024)
	}
	p.in(charge).ball(vec{0, .03, .45}, .13)
	if !spent {
		p.blaze(plasma, vec{0, .04, .5}, .15, .2, a.phase())
	}
	grip(p.at(0, -.14, .85), soot)
}

func cell(p pen) {
	p.in(light(0x50ff40)).drum(-.08, .08, .06, .06)
	p.in(steel).drum(.08, .12, .07, .07)
}

// incinerator is a copper nozzle between two red tanks, with a blue pilot flame.
func incinerator(p pen, a pose) {
	p.in(copper).tube(0, .14, .1, .06)
	p.in(soot).tube(.1, .5, .05, .05)
	for z := .18; z < .5; z += .06 {
		p.in(copper).ring(vec{0, 0, z}, .06, .018)
	}
	p.in(copper).box(vec{0, -.03, .75}, vec{.07, .09, .27}, .035)
	dial := p.at(0, .1, .66).pitch(-.7)
	dial.in(gold).tube(-.03, .02, .055, .055)
	dial.in(light(0xfff0c0)).tube(0, .024, .04, .04)
	dial.paint(blood).limb(vec{0, 0, .024}, vec{.025, .025, .024}, .008, .008)
	for i, side := range p.sides() {
		side.in(gold).horn(vec{.18, -.06, .35}, vec{.17, 0, .15}, vec{.04, -.02, .15}, .018, .018)
		if i == 0 || a.action != reload || a.frame == 0 || a.frame > 3 {
			canister(side.at(.18, -.04, .52))
		}
	}
	grip(p.at(0, -.08, .93), soot)
	p.flame(frost, vec{0, .07, -.06}, vec{0, .1, -.1}, .06, a.phase())
}

func canister(p pen) {
	p.in(shiny(0xd81c10)).limb(vec{0, 0, -.15}, vec{0, 0, .17}, .105, .105)
	p.in(steel).ring(vec{0, 0, -.1}, .1, .014)
	p.in(gold).tube(.2, .3, .035, .035)
}

func jet(p pen, a pose) {
	for i := range 5 {
		t := float64(i) / 4
		p.blaze(fire, vec{.05 * t * scatter(i+a.frame*5).x, .04 + .27*t, -.1 - .4*t}, .09+.12*t, .5, a.phase())
	}
}

// launcher is a fat olive tube with a striped collar and a sight.
func launcher(p pen, a pose) {
	olive := shiny(0x608c20)
	p.in(olive).tube(.05, 1.1, .125, .125)
	p.in(hazard).tube(0, .17, .165, .15)
	for _, stripe := range p.spokes(8) {
		stripe.at(0, .16, .085).yaw(.5).paint(soot).box(vec{}, vec{.026, .04, .11}, 0)
	}
	for _, z := range []float64{.42, .78} {
		p.in(iron).tube(z, z+.05, .138, .138)
	}
	p.in(iron).tube(1.05, 1.2, .13, .17)
	p.paint(cloth(0xf0f0d0)).tube(.56, .6, .13, .13)
	p.in(soot).box(vec{0, .13, .55}, vec{.025, .018, .3}, .006)
	p.in(soot).box(vec{-.15, .07, .7}, vec{.05, .04, .04}, .012)
	p.in(light(0xff3828)).box(vec{-.155, .07, .735}, vec{.034, .026, .012}, .005)
	grip(p.at(0, -.1, .75), soot)
	if a.action == idle || a.action == reload && a.frame > 3 {
		warhead(p)
	}
}

func missile(p pen) {
	p.in(steel).tube(0, .25, .06, .06)
	warhead(p.scale(.8))
}

func warhead(p pen) {
	p.in(steel).tube(-.12, 0, .15, .07)
	p.in(shiny(0xe82818)).tube(-.42, -.12, .012, .15)
}

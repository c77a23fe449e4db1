package main

// still is a grounded design with one looping animation.
func still(name string, frames int, draw func(pen, pose)) design {
	return design{name: name, scale: pixelsPerTile, clips: []clip{{idle, frames, 1}}, draw: draw}
}

func pickups() []design {
	// Pickups shine, so that they show in a dark corner, and have more pixels, because they are seen close.
	pickup := func(name string, frames int, draw func(pen, pose)) design {
		d := still(name, frames, func(p pen, a pose) { p.model.flare = .15; draw(p, a) })
		d.scale *= 1.5
		return d
	}
	designs := []design{
		pickup("heart", 4, heart), pickup("armor", 1, armor), pickup("shard", 4, shard),
		pickup("soulsphere", 4, soulsphere), pickup("berserk", 4, berserk), pickup("invulnerability", 4, invulnerability),
		pickup("backpack", 1, backpack), pickup("ammo", 1, ammo),
		pickup("blue_key", 4, key(0x1870ff, func(p pen) { p.ring(vec{}, .105, .042) })),
		pickup("red_key", 4, key(0xff1414, func(p pen) { p.plate(.04, xy{-.18, -.12}, xy{.18, -.12}, xy{0, .19}) })),
		pickup("yellow_key", 4, key(0xffd820, func(p pen) { p.box(vec{}, vec{.135, .135, .04}, .012) })),
	}
	for _, g := range guns() {
		designs = append(designs, still(g.name+"_pickup", 1, g.dropped))
	}
	return designs
}

func heart(p pen, a pose) {
	m := material{color: hex(0xff1838), gloss: 1.2}
	p.model.flare = .45
	p = p.scale(1 + .05*a.swing())
	for _, side := range p.sides() {
		side.in(m).soft(.015).limb(vec{.08, .25, 0}, vec{0, .02, 0}, .1, .02)
	}
}

// armor is a breastplate.
func armor(p pen, _ pose) {
	plate := metal(0x2c90ff)
	p.in(plate).box(vec{0, .12, 0}, vec{.115, .12, .08}, .06)
	for _, side := range p.sides() {
		side.in(plate).soft(.02).egg(vec{.07, .29, .01}, vec{.11, .12, .1})
		side.at(.2, .35, 0).roll(-.5).in(steel).egg(vec{}, vec{.09, .06, .09})
	}
	p.carve(soot).ball(vec{0, .42, .03}, .085)
	p.paint(soot).box(vec{0, .13, 0}, vec{.2, .008, .2}, 0)
	p.in(gold).box(vec{0, .05, 0}, vec{.125, .022, .09}, .02)
	p.at(0, .25, .1).in(light(0xe0f8ff)).plate(.02, xy{-.06, .05}, xy{.06, .05}, xy{0, -.07})
}

// shard is a sliver of the same blue, cut as a diamond.
func shard(p pen, a pose) {
	p.model.flare = .45
	for _, side := range p.yaw(.25 * a.swing()).sides() {
		side.yaw(.55).in(metal(0x58c8ff)).plate(.012, xy{0, 0}, xy{.125, .19}, xy{0, .32})
	}
}

// soulsphere is a winged blue flame with a white cross.
func soulsphere(p pen, a pose) {
	p = p.at(0, .2, 0)
	p.in(light(0x2878ff)).ball(vec{}, .17)
	for _, bar := range p.at(0, .02, .16).paint(light(0xffffff)).spokes(4)[:2] {
		bar.box(vec{}, vec{.11, .035, .1}, 0)
	}
	p.flame(frost, vec{0, .03, -.2}, vec{0, .3, -.2}, .2, a.phase())
	for _, side := range p.sides() {
		for i := range 3 {
			side.at(.13, 0, 0).roll(.75-.4*float64(i)+.15*a.swing()).in(bone).egg(vec{.1, 0, 0}, vec{.14 - .025*float64(i), .035, .02})
		}
	}
}

// berserk is a raised red fist, on fire.
func berserk(p pen, a pose) {
	red := shiny(0xe82020)
	p.in(red).drum(0, .16, .075, .065)
	p.in(gold).drum(.03, .09, .095, .095)
	p.in(red).soft(.03).box(vec{0, .24, 0}, vec{.12, .1, .06}, .05)
	for i := range 4 {
		x := -.096 + .064*float64(i)
		p.in(red).limb(vec{x, .34, .05}, vec{x, .26, .08}, .034, .03)
		p.in(bone).limb(vec{x, .36, .04}, vec{x * 1.15, .42, .04}, .018, .004)
	}
	p.in(red).limb(vec{-.13, .19, .06}, vec{0, .19, .11}, .04, .03)
	p.flame(fire, vec{0, .27, -.2}, vec{0, .5, -.2}, .17, a.phase())
}

// invulnerability is a gold star with an open eye.
func invulnerability(p pen, a pose) {
	p = p.at(0, .25, 0)
	p.model.flare = .5
	for i, point := range p.spokes(8) {
		reach := .25
		if i%2 == 1 {
			reach = .19 + .03*a.swing()
		}
		point.in(gold).plate(.025, xy{-.06, .06}, xy{.06, .06}, xy{0, reach})
	}
	p.in(gold).egg(vec{}, vec{.12, .12, .05})
	p.in(light(0xffffff)).egg(vec{0, 0, .04}, vec{.1, .06, .035})
	p.paint(light(0x8020e0)).ball(vec{0, 0, .07}, .04)
}

func backpack(p pen, _ pose) {
	canvas := cloth(0xc08840)
	p = p.yaw(.25)
	p.in(canvas).box(vec{0, .16, 0}, vec{.16, .16, .1}, .06)
	p.in(wood).box(vec{0, .25, .02}, vec{.165, .07, .1}, .04)
	p.in(cloth(0x58883c)).rod(vec{-.2, .36, 0}, vec{.2, .36, 0}, .06, .06)
	for _, side := range p.sides() {
		side.in(canvas).box(vec{.19, .11, 0}, vec{.05, .09, .07}, .03)
		side.paint(leather).box(vec{.085, .25, 0}, vec{.018, .2, .2}, 0)
		side.in(gold).box(vec{.085, .18, .115}, vec{.027, .027, .012}, .005)
	}
}

// ammo is a green tin with rounds standing in it.
func ammo(p pen, _ pose) {
	p = p.yaw(.25)
	p.in(shiny(0x609030)).box(vec{0, .075, 0}, vec{.19, .075, .08}, .012)
	p.paint(hazard).box(vec{0, .075, .08}, vec{.12, .025, .02}, 0)
	for x := -.135; x < .14; x += .09 {
		p.at(x, 0, 0).in(gold).drum(.1, .22, .034, .034)
		p.in(copper).limb(vec{x, .22, 0}, vec{x, .28, 0}, .03, .008)
	}
}

// key is a stubby key whose bow is the symbol on its door.
func key(color uint32, bow func(pen)) func(pen, pose) {
	return func(p pen, a pose) {
		m := shiny(color)
		p.model.flare = .5
		p = p.yaw(.3 * a.swing())
		bow(p.at(0, .33, 0).in(m))
		p.at(0, .32, 0).carve(m).tube(-.1, .1, .045, .045)
		p.in(m).drum(0, .21, .028, .028)
		for _, y := range []float64{.025, .1} {
			p.in(m).box(vec{.055, y, 0}, vec{.05, .022, .02}, .006)
		}
	}
}

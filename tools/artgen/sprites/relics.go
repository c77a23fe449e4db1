package main

// relics lists the props of the graveyard, the cathedral, the lost property office and the gullet.
func relics() []design {
	breakable := func(name string, scale float64, draw func(pen, pose)) design {
		return design{name: name, scale: scale, draw: draw, clips: []clip{{idle, 1, 1}, {die, 1, 1}}}
	}
	return []design{
		still("gravestone", 1, gravestone), breakable("bell", pixelsPerTile, bell),
		breakable("duck", 1.5*pixelsPerTile, duck), breakable("parcel", pixelsPerTile, parcel),
		still("great_heart", 4, greatHeart), still("polyp", 1, polyp),
	}
}

// gravestone is a ringed cross that has begun to lean.
func gravestone(p pen, _ pose) {
	rock := stone(0xd0d8e4)
	p.in(stone(0x8890a0)).box(vec{0, .06, 0}, vec{.22, .06, .14}, .02)
	cross := p.roll(.06).in(rock)
	cross.box(vec{0, .44, 0}, vec{.07, .38, .05}, .015)
	cross.box(vec{0, .58, 0}, vec{.24, .065, .05}, .015)
	cross.ring(vec{0, .58, 0}, .15, .025)
}

// bell hangs in a timber frame, until it is shot down.
func bell(p pen, a pose) {
	for _, side := range p.sides() {
		side.in(wood).box(vec{.56, .6, 0}, vec{.05, .6, .07}, .01)
	}
	p.in(wood).box(vec{0, 1.17, 0}, vec{.64, .06, .08}, .01)
	body := p.at(0, .34, 0)
	if a.action == die {
		body = p.at(.05, .1, .1).roll(.25)
	}
	bronze := shiny(0xffc040)
	body.in(bronze).drum(0, .16, .43, .3)
	body.in(bronze).soft(.06).limb(vec{0, .3, 0}, vec{0, .52, 0}, .28, .23)
	body.in(bronze).hoop(.02, .42, .035)
	body.in(iron).ball(vec{0, -.06, 0}, .07)
	body.paint(light(0xc070ff)).horn(vec{.08, 0, .42}, vec{-.08, .2, .28}, vec{.05, .45, .24}, .03, .015)
}

// duck is a bath toy, which bursts into a scrap of rubber.
func duck(p pen, a pose) {
	rubber, beak := material{color: hex(0xffe020), gloss: .7}, shiny(0xff6810)
	p = p.yaw(.75)
	if a.action == die {
		pool(p.in(rubber), .16)
		p.in(beak).egg(vec{0, .03, .15}, vec{.09, .03, .08})
		return
	}
	p.in(rubber).egg(vec{0, .17, 0}, vec{.23, .17, .29})
	p.in(rubber).soft(.06).limb(vec{0, .2, -.18}, vec{0, .36, -.33}, .1, .025)
	p.in(rubber).soft(.04).ball(vec{0, .44, .12}, .155)
	p.in(beak).egg(vec{0, .41, .29}, vec{.095, .035, .09})
	for _, side := range p.sides() {
		side.in(rubber).egg(vec{.2, .2, -.03}, vec{.055, .09, .16})
		side.in(void).ball(vec{.085, .49, .225}, .028)
	}
}

// parcel is wrapped in paper and tied with a bow.
func parcel(p pen, a pose) {
	paper, ribbon := shiny(0xa060e8), shiny(0xfff0c0)
	p = p.yaw(.5)
	if a.action == die {
		for _, flap := range p.round(4) {
			flap.at(0, .03, .2).pitch(-.2).in(paper).box(vec{}, vec{.16, .01, .14}, 0)
		}
		return
	}
	p.in(paper).box(vec{0, .26, 0}, vec{.26, .26, .26}, .015)
	for _, quarter := range p.round(4)[:2] {
		quarter.paint(ribbon).box(vec{0, .26, 0}, vec{.045, .3, .3}, 0)
	}
	for _, side := range p.sides() {
		side.in(ribbon).ring(vec{.09, .59, 0}, .07, .025)
	}
}

// greatHeart stands on its veins, and swells once in its four frames.
func greatHeart(p pen, a pose) {
	swell := [...]float64{1.16, 1.04, .94, .92}[a.frame]
	muscle := material{color: hex(0xe01828), gloss: .9, glow: .35 + 2*(swell-.92)}
	artery := material{color: hex(0xf05058), gloss: .7, glow: .4}
	vessel := material{color: hex(0x4068e0), gloss: .7, glow: .4}
	for _, side := range p.sides() {
		side.in(vessel).horn(vec{0, .25, -.1}, vec{.08, .05, -.1}, vec{.24, .025, 0}, .05, .025)
	}
	p.in(vessel).limb(vec{-.2, .6, -.04}, vec{-.25, .95, -.04}, .065, .05)
	p.in(artery).horn(vec{-.05, .62, 0}, vec{0, 1.02, 0}, vec{.22, .72, -.1}, .08, .06)
	for _, x := range []float64{-.02, .1} {
		p.in(artery).limb(vec{x, .82, 0}, vec{x * 1.6, .97, 0}, .035, .03)
	}
	body := p.at(0, .45, 0).scale(swell)
	body.in(muscle).limb(vec{-.12, .08, 0}, vec{.04, -.28, .04}, .19, .05)
	body.in(muscle).soft(.03).limb(vec{.14, .08, 0}, vec{.05, -.28, .04}, .18, .05)
	body.paint(vessel).horn(vec{.01, .2, .1}, vec{-.08, 0, .2}, vec{.05, -.24, .1}, .035, .018)
}

// polyp is a clump of stalks with bulbs that glow: the gullet's lamp.
func polyp(p pen, _ pose) {
	for _, tip := range []vec{{0, .7, 0}, {-.2, .45, .05}, {.19, .33, .08}} {
		p.in(hide(0x786078)).horn(vec{0, .04, 0}, vec{tip.x, .1, 0}, tip, .05, .025)
		p.in(light(0xfff0d0)).ball(tip, .05+tip.y*.08)
	}
}

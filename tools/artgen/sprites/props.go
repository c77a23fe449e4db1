package main

import "math"

// Props must not look like monsters or missiles, even at a few pixels. So none
// has limbs, a face or a strong colour, and a light sits on a broad, plain body.
func props() []design {
	return []design{
		{name: "barrel", scale: pixelsPerTile, draw: barrel, clips: []clip{{idle, 1, 1}, {die, 5, 1}}},
		still("lamp", 1, lamp), still("torch", 4, torch), still("brazier", 4, brazier), still("candelabra", 4, candelabra),
		still("pillar", 1, pillar), still("statue", 1, statue), still("tank", 4, tank), still("crate", 1, crate),
		still("terminal", 4, terminal), still("skulls", 1, skulls), still("spike", 1, spike), still("chains", 1, chains),
		still("pipe_stack", 1, pipeStack), still("dead_tree", 1, deadTree), still("mushrooms", 1, mushrooms),
	}
}

// barrel is a steel drum with warning bands. It leaves a torn stump.
func barrel(p pen, a pose) {
	t := a.during(die)
	if a.action == idle || a.frame == 0 {
		p.model.flare = t * 4
		p = p.scale(1 + t*.4)
		p.in(shiny(0x707880)).drum(0, .64, .23, .23)
		p.paint(shiny(0xe0b030)).drum(.17, .49, .3, .3)
		for _, y := range []float64{.02, .17, .49, .63} {
			p.in(iron).hoop(y, .228, .018)
		}
		p.carve(soot).drum(.61, .7, .2, .2)
		sign := p.at(0, .32, .22)
		sign.paint(void).plate(.1, xy{-.14, -.11}, xy{.14, -.11}, xy{0, .15})
		sign.paint(hazard).box(vec{0, .01, 0}, vec{.016, .045, .1}, 0)
		sign.paint(hazard).box(vec{0, -.07, 0}, vec{.016, .014, .1}, 0)
		return
	}
	burnt := stone(0x504848)
	p.in(burnt).drum(0, .09, .23, .23)
	for i, petal := range p.round(8) {
		petal.at(0, .07, .21).pitch(.5).in(burnt).plate(.01, xy{-.09, 0}, xy{.09, 0}, xy{0, .08 + .12*chance(i, 0, 0)})
	}
	p.carve(soot.veined(0xff6010)).drum(.05, .2, .2, .2)
	if t < 1 {
		for i := range 4 {
			p.flame(fire, scatter(i).mul(vec{.16, .05, 0}).add(vec{0, .25, .1}),
				scatter(i).mul(vec{.4, .1, 0}).add(vec{0, 1.2 - t, .1}), .4*(1.15-t), t)
		}
	}
}

// lamp is a long tube of light in a cage.
func lamp(p pen, _ pose) {
	p.in(iron).drum(0, .1, .17, .13)
	p.in(steel).drum(.1, .18, .1, .1)
	p.in(light(0xc8d8e0)).drum(.18, 1.06, .055, .055)
	for _, bar := range p.yaw(.8).round(4) {
		bar.in(iron).limb(vec{0, .15, .09}, vec{0, 1.06, .09}, .01, .01)
	}
	for _, y := range []float64{.47, .77} {
		p.in(iron).hoop(y, .085, .01)
	}
	p.in(steel).drum(1.05, 1.14, .12, .08)
}

// hearth draws a fire of several tongues.
func hearth(p pen, r, height float64, a pose) {
	p.flame(fire, vec{0, r * .5, 0}, vec{r * .25 * a.swing(), height, 0}, r, a.phase())
	for i, side := range p.sides() {
		lick := .6 + .15*math.Cos((a.phase()+float64(i)/2)*turn)
		side.flame(fire, vec{r * .5, r * .3, 0}, vec{r * .9, height * lick, 0}, r*.6, a.phase())
	}
}

// torch is a stone post with a small, pale flame.
func torch(p pen, a pose) {
	rock := stone(0x908c90)
	p.in(rock).box(vec{0, .05, 0}, vec{.15, .05, .15}, .015)
	p.in(rock).drum(.1, .76, .105, .09)
	p.in(iron).drum(.74, .82, .1, .13)
	p.flame(tallow, vec{0, .86, 0}, vec{.02 * a.swing(), 1.03, 0}, .07, a.phase())
}

// brazier is a square block of masonry with a bed of coals behind an iron rail.
func brazier(p pen, a pose) {
	rock := stone(0x888c98)
	p.in(rock).box(vec{0, .05, 0}, vec{.31, .05, .27}, .015)
	p.in(rock).box(vec{0, .34, 0}, vec{.27, .3, .23}, .015)
	p.carve(stone(0x585c68)).box(vec{0, .34, .24}, vec{.18, .17, .03}, .01)
	p.in(iron).box(vec{0, .65, 0}, vec{.31, .04, .27}, .012)
	p.in(soot.veined(0xff7030)).egg(vec{0, .69, 0}, vec{.28, .06, .24})
	for i := range 4 {
		x, phase := .13*float64(i)-.195, a.phase()+float64(i)*.37
		p.flame(tallow, vec{x, .74, 0}, vec{x, .83 + .025*math.Sin(phase*turn), 0}, .05, phase)
	}
	for i := range 6 {
		x := .112*float64(i) - .28
		p.in(iron).limb(vec{x, .68, .25}, vec{x, .79, .25}, .016, .01)
	}
}

func candelabra(p pen, a pose) {
	pewter := metal(0x8c909c)
	p.in(pewter).drum(0, .08, .15, .04)
	p.in(pewter).drum(0, .74, .022, .02)
	for _, y := range []float64{.14, .32, .48} {
		p.in(pewter).soft(.02).ball(vec{0, y, 0}, .04)
	}
	candle := func(p pen) {
		p.in(pewter).drum(-.02, .01, .02, .05)
		p.in(bone).drum(0, .12, .024, .022)
		p.flame(tallow, vec{0, .155, 0}, vec{.012 * a.swing(), .25, 0}, .038, a.phase())
	}
	candle(p.at(0, .75, 0))
	for _, side := range p.sides() {
		for _, tip := range []vec{{.14, .68, 0}, {.28, .6, 0}} {
			side.in(pewter).horn(vec{0, tip.y - .12, 0}, vec{tip.x, tip.y - .2, 0}, tip, .016, .016)
			candle(side.to(tip))
		}
	}
}

// pillar is drawn without looking down on it, so that it meets floor and ceiling squarely.
func pillar(p pen, _ pose) {
	rock := stone(0xa8a4a0)
	p = p.pitch(-lookDown)
	p.in(rock).drum(0, 1.5, .2, .18)
	for _, flute := range p.round(11) {
		flute.carve(stone(0x747078)).limb(vec{0, .3, .21}, vec{0, 1.2, .2}, .035, .035)
	}
	for _, end := range []pen{p, p.at(0, 1.5, 0).roll(turn / 2)} {
		end.in(rock).box(vec{0, .055, 0}, vec{.29, .055, .25}, .015)
		end.in(rock).hoop(.14, .22, .04)
		end.in(rock).hoop(.21, .195, .022)
	}
}

// statue is a stone obelisk with a sword carved in it.
func statue(p pen, _ pose) {
	rock, cut := stone(0x909aa8), stone(0x505864)
	p.in(stone(0x707880)).box(vec{0, .1, 0}, vec{.3, .1, .25}, .02)
	p.in(rock).box(vec{0, .24, 0}, vec{.25, .04, .21}, .012)
	p.in(rock).plate(.15, xy{-.2, .26}, xy{.2, .26}, xy{.14, 1.2}, xy{0, 1.4}, xy{-.14, 1.2})
	face := p.at(0, 0, .16).carve(cut)
	face.plate(.03, xy{-.03, 1.1}, xy{.03, 1.1}, xy{.03, .5}, xy{0, .4}, xy{-.03, .5})
	face.box(vec{0, .95, 0}, vec{.09, .02, .03}, .005)
}

// tank is a vat of dark fluid with bubbles rising in it.
func tank(p pen, a pose) {
	p.in(iron).drum(0, .24, .31, .28)
	p.in(steel).drum(.2, .26, .29, .29)
	p.in(light(0x246c68)).drum(.26, 1.05, .24, .24)
	p.in(iron).hoop(.65, .24, .02)
	for i, x := range []float64{-.17, .1, .18, -.08} {
		y := .3 + math.Mod(chance(i, 0, 0)+a.phase()/2, .5)*1.4
		p.paint(light(0x90c8c0)).rod(vec{x, y, 0}, vec{x, y, .3}, .016, .016)
	}
	p.in(steel).drum(1.04, 1.14, .29, .29)
	p.in(iron).drum(1.14, 1.26, .25, .12)
	for _, side := range p.sides() {
		side.in(steel).limb(vec{.26, .25, .05}, vec{.26, 1.05, .05}, .022, .022)
		side.in(copper).horn(vec{.1, 1.22, 0}, vec{.42, 1.35, 0}, vec{.33, .15, 0}, .028, .028)
	}
}

func crate(p pen, _ pose) {
	planks, frame := hide(0x8c7c64), hide(0x645444)
	p = p.at(0, .3, 0).yaw(.4)
	p.in(planks).box(vec{}, vec{.28, .28, .28}, .01)
	for y := -.14; y < .2; y += .14 {
		p.paint(leather).box(vec{0, y, 0}, vec{.3, .008, .3}, 0)
	}
	for _, face := range p.round(4) {
		face.roll(turn/8).in(frame).box(vec{0, 0, .28}, vec{.34, .035, .015}, .005)
		for _, edge := range face.spokes(4) {
			edge.in(frame).box(vec{0, .265, .28}, vec{.3, .037, .022}, .006)
			edge.in(steel).box(vec{.26, .26, .28}, vec{.048, .048, .028}, .01)
		}
	}
}

// terminal is a console with a blinking prompt.
func terminal(p pen, a pose) {
	casing, phosphor := shiny(0x70767c), light(0x70d890)
	p.in(iron).box(vec{0, .2, 0}, vec{.27, .2, .15}, .02)
	for y := .08; y < .3; y += .06 {
		p.carve(void).box(vec{-.04, y, .15}, vec{.11, .012, .02}, 0)
	}
	p.in(light(0xff8020)).ball(vec{.14, .26, .15}, .022)
	desk := p.at(0, .42, .1).pitch(.35)
	desk.in(casing).box(vec{}, vec{.29, .035, .16}, .02)
	for i := range 14 {
		desk.in(soot).box(vec{float64(i%7)*.07 - .21, .035, float64(i/7)*.07 + .02}, vec{.026, .014, .024}, .005)
	}
	screen := p.at(0, .69, -.03)
	screen.in(casing).box(vec{}, vec{.26, .2, .15}, .04)
	screen.carve(light(0x0c3028)).box(vec{0, 0, .16}, vec{.21, .155, .03}, .025)
	text := screen.at(0, 0, .13).paint(phosphor)
	text.box(vec{-.02, .1, 0}, vec{.14, .012, .02}, 0)
	text.box(vec{-.07, .05, 0}, vec{.09, .012, .02}, 0)
	text.limb(vec{-.15, -.01, 0}, vec{-.09, -.055, 0}, .015, .015)
	text.limb(vec{-.15, -.1, 0}, vec{-.09, -.055, 0}, .015, .015)
	if a.frame < 2 {
		text.box(vec{0, -.095, 0}, vec{.045, .015, .02}, 0)
	}
}

func skulls(p pen, _ pose) {
	for i, at := range []vec{{-.2, .09, .05}, {.2, .09, .05}, {0, .09, .14}, {-.1, .23, 0}, {.1, .23, 0}, {0, .36, -.02}} {
		skull(p.to(at).yaw(scatter(i).x*.6).roll(scatter(i).y*.4).scale(.09), bone, void, 0)
	}
	for _, side := range p.sides() {
		side.in(bone).limb(vec{.15, .02, .2}, vec{.38, .06, .1}, .016, .022)
	}
}

// spike is a cluster of black glass shards.
func spike(p pen, _ pose) {
	glass := shiny(0x585068)
	p.in(stone(0x585058)).egg(vec{0, .03, 0}, vec{.22, .08, .18})
	p.in(glass).rod(vec{}, vec{.02, 1.15, 0}, .12, .008)
	for i, shard := range p.yaw(1).round(5) {
		shard.in(glass).rod(vec{0, 0, .08}, vec{0, .3 + .09*float64(i), .22}, .07, .006)
	}
}

// chains hang from the ceiling. The longest reaches the floor.
func chains(p pen, _ pose) {
	p = p.pitch(-lookDown)
	hang := func(x float64, links int) pen {
		link := p.at(x, 1.46, 0).yaw(.3)
		for range links {
			link.in(metal(0x9890a0)).ring(vec{}, .034, .013)
			link = link.at(0, -.0625, 0).yaw(turn / 4)
		}
		return p.to(p.local(link.origin))
	}
	hang(.02, 24)
	hang(-.19, 10).in(steel).horn(vec{0, .03, 0}, vec{-.02, -.3, 0}, vec{-.12, -.06, 0}, .026, .008)
	skull(hang(.21, 7).at(0, -.05, 0).roll(-.2).scale(.085), bone, void, 1)
}

func pipeStack(p pen, _ pose) {
	p = p.pitch(-lookDown)
	pipe := func(p pen, m material, r float64, flanges ...float64) {
		p.in(m).drum(0, 1.5, r, r)
		for _, y := range flanges {
			p.in(iron).drum(y, y+.06, r+.025, r+.025)
		}
	}
	pipe(p, metal(0x907868), .12, 0, .4, 1.1, 1.44)
	pipe(p.at(-.21, 0, 0), metal(0x508c78), .07, 0, .75, 1.44)
	pipe(p.at(.2, 0, .02), steel, .05, 0, .25, .9, 1.44)
	wheel := p.at(0, .7, .19).in(shiny(0xe02818))
	wheel.ring(vec{}, .11, .02)
	for _, spoke := range wheel.spokes(5) {
		spoke.limb(vec{0, 0, -.03}, vec{0, .11, 0}, .016, .012)
	}
	p.at(-.2, 1.02, .06).in(brass).tube(0, .05, .07, .07)
	p.at(-.2, 1.02, .06).in(light(0xffe8a0)).tube(0, .055, .05, .05)
}

func deadTree(p pen, _ pose) {
	bark := stone(0x887060)
	for _, root := range p.yaw(.4).round(5) {
		root.in(bark).soft(.05).horn(vec{0, .25, .03}, vec{0, .04, .1}, vec{0, .02, .32}, .07, .02)
	}
	branch(p.in(bark).roll(.08), 1, 4)
	p.carve(void).egg(vec{0, .42, .1}, vec{.04, .08, .06})
}

// branch draws a bough and, to the given depth, its forks.
func branch(p pen, seed, depth int) {
	p.soft(.04).horn(vec{}, vec{.12 * scatter(seed).x, .3, 0}, vec{0, .68, 0}, .11, .07)
	if depth == 0 {
		return
	}
	for i, angle := range []float64{.55, -.6} {
		fork := seed*2 + i
		twist := scatter(fork)
		branch(p.at(0, .68-.14*float64(i), 0).yaw(twist.z*.7).roll(angle+twist.x*.3).scale(.66+twist.y*.06), fork, depth-1)
	}
}

func mushrooms(p pen, _ pose) {
	for i, m := range []struct{ x, z, size float64 }{{-.03, -.05, 1}, {.19, .04, .66}, {-.2, .08, .5}, {.05, .16, .33}} {
		stalk := p.at(m.x, 0, m.z).scale(m.size).roll(-m.x * 1.2)
		stalk.in(hide(0xb8d0c0)).horn(vec{0, .03, 0}, vec{.05, .2, 0}, vec{0, .4, 0}, .05, .03)
		stalk.in(light(0x388c88)).egg(vec{0, .42, 0}, vec{.19, .085, .19})
		stalk.paint(light(0x184848)).egg(vec{0, .35, 0}, vec{.3, .06, .3})
		for _, spot := range stalk.yaw(float64(i)).round(6) {
			spot.paint(light(0xa0d0c8)).ball(vec{0, .47, .13}, .028)
		}
	}
}

package main

import "math"

// The maze's figures are grey, because its data tints them: the same colour then serves the view from above.
var (
	pelt  = material{color: hex(0xa8a8a8), gloss: .5, grain: .2}
	tip   = material{color: hex(0x585858), gloss: .5}
	white = light(0xffffff)
)

func mazeSprites() []design {
	gremlin := func(name string, crown func(pen)) design {
		return design{
			name: name, scale: .75 * pixelsPerTile, clips: []clip{{idle, 2, 1}, {walk, 4, 3}, {pain, 2, 1}, {die, 1, 1}},
			draw: func(p pen, a pose) { drawGremlin(p, a, crown) },
		}
	}
	fruit := func(name string, body func(pen)) design {
		return still(name, 1, func(p pen, _ pose) {
			p.model.flare = .35
			body(p.in(pelt))
			p.in(tip).horn(vec{0, .42, 0}, vec{0, .54, 0}, vec{.07, .6, 0}, .025, .015)
			p.at(-.1, .54, 0).roll(-.4).in(tip).egg(vec{}, vec{.1, .04, .03})
		})
	}
	return []design{
		gremlin("snap", func(side pen) { side.horn(vec{.16, .52, 0}, vec{.34, .6, 0}, vec{.26, .82, 0}, .07, .012) }),
		gremlin("wile", func(side pen) { side.at(.17, .68, 0).roll(-.3).egg(vec{}, vec{.06, .18, .035}) }),
		gremlin("pinch", func(side pen) { side.horn(vec{.2, .5, 0}, vec{.46, .78, 0}, vec{.06, .8, 0}, .06, .02) }),
		gremlin("skulk", func(side pen) {
			side.horn(vec{.2, .54, 0}, vec{.4, .64, 0}, vec{.42, .34, 0}, .06, .025)
			side.limb(vec{.02, .58, 0}, vec{.05, .78, 0}, .05, .01)
		}),
		still("cinder", 1, cinder),
		still("maze_ember", 1, func(p pen, _ pose) { p.in(light(0xffc070)).ball(vec{0, .14, 0}, .14) }),
		still("maze_flare", 4, func(p pen, a pose) {
			p = p.at(0, .3, 0)
			p.in(light(0xfff4d0)).ball(vec{}, .17)
			for _, ray := range p.roll(a.phase() * turn / 8).spokes(8) {
				ray.in(light(0xff9830)).limb(vec{0, .15, -.03}, vec{0, .3, -.03}, .06, .012)
			}
		}),
		fruit("chilli", func(p pen) { p.horn(vec{0, .36, 0}, vec{.1, .1, 0}, vec{-.16, .02, 0}, .11, .02) }),
		fruit("plum", func(p pen) {
			for _, side := range p.sides() {
				side.egg(vec{.04, .22, 0}, vec{.18, .22, .18})
			}
		}),
		fruit("lime", func(p pen) {
			p.egg(vec{0, .24, 0}, vec{.25, .19, .19})
			p.soft(.05).limb(vec{-.27, .24, 0}, vec{.27, .24, 0}, .035, .035)
		}),
		fruit("pear", func(p pen) { p.ball(vec{0, .17, 0}, .18); p.soft(.08).ball(vec{0, .37, 0}, .09) }),
	}
}

// drawGremlin is a head on two feet. Scared, it gapes and shivers; eaten, it is only its eyes.
func drawGremlin(p pen, a pose, crown func(side pen)) {
	p.model.flare = .3
	sway := math.Cos(a.phase() * turn)
	head := p.roll(.07 * sway)
	if a.action == die {
		p.model.lift = .33
	} else {
		head.in(pelt).egg(vec{0, .37, 0}, vec{.29, .25, .24})
		for i, side := range p.sides() {
			stride := sway * float64(2*i-1)
			side.in(pelt).soft(.03).limb(vec{.12, .2, 0}, vec{.15, .06 + .03*stride, .06 * stride}, .05, .04)
			side.in(tip).egg(vec{.16, .06 + .03*stride, .05 + .06*stride}, vec{.075, .04, .11})
		}
		mouth := vec{.17, .045, .09}
		if a.action == pain {
			mouth = vec{.06, .07, .09}
		}
		head.carve(void).egg(vec{0, .26, .21}, mouth)
	}
	for _, side := range head.sides() {
		side.in(white).egg(vec{.11, .43, .19}, vec{.085, .095, .06})
		if a.action == pain {
			side.in(void).ball(vec{.11, .45, .245}, .018)
		} else {
			side.in(void).ball(vec{.095, .42, .225}, .042)
		}
		if a.action == die {
			continue
		}
		crown(side.in(pelt).soft(.02))
		if a.action != pain {
			side.in(tip).limb(vec{.03, .485, .24}, vec{.2, .55, .17}, .025, .02)
			side.in(white).limb(vec{.09, .3, .2}, vec{.09, .23, .215}, .025, .005)
		}
	}
}

// cinder is the player, whom only another player sees: a coal with a flame for hair.
func cinder(p pen, _ pose) {
	p.model.flare = .4
	p.in(pelt).ball(vec{0, .24, 0}, .24)
	p.in(pelt).soft(.06).horn(vec{0, .4, 0}, vec{.08, .55, 0}, vec{-.05, .66, 0}, .1, .01)
	p.carve(void).egg(vec{0, .17, .2}, vec{.14, .08, .12})
	for _, side := range p.sides() {
		side.in(void).ball(vec{.08, .33, .19}, .035)
	}
}

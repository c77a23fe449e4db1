package main

import "math"

// shared lists the textures that belong to no theme.
func shared() []design {
	return []design{
		flat("lava", lava).animated(6, 5),
		flat("slime", liquid(ramp{0x0c3818, 0x186024, 0x308c2c, 0x68b840}, true)).animated(6, 5),
		flat("blood", liquid(ramp{0x38040a, 0x600a12, 0x88141c, 0xb83030}, true)).animated(6, 4),
		flat("water", liquid(ramp{0x2c5870, 0x3c748c, 0x5090a4, 0xa0d0d8}, false)).animated(6, 5),
		wall("lava_fall", lavaFall).animated(6, 9),
		wall("screens", screens).animated(4, 4),
		wall("exit_door", exitDoor), wall("exit_sign", exitWall),
		wall("door_blue", keyDoor(0x2c58c0, ramp{0x3070ff, 0x78b8ff, 0xd8f0ff}, disc(32, 50, 14))),
		wall("door_red", keyDoor(0xb02c24, ramp{0xff2818, 0xff7058, 0xffd8c8}, polygon(32, 33, 49, 63, 15, 63))),
		wall("door_yellow", keyDoor(0xc89c20, ramp{0xffc010, 0xffe860, 0xfffcd8}, box(19, 37, 45, 63))),
		flat("ceiling_light", ceilingLight),
		flat("exit_pad", exitPad).animated(4, 8),
	}
}

// swirl displaces a point round a small circle as the animation plays.
func (c *canvas) swirl(x, y, by float64) (float64, float64) {
	return x + by*math.Sin(2*math.Pi*(y/side+c.phase)), y + by*math.Cos(2*math.Pi*(x/side+c.phase))
}

// lava is plates of crust adrift on a melt.
func lava(c *canvas) {
	c.each(func(x, y float64, s *spot) {
		x, y = c.swirl(x, y, 2)
		depth, _, _, luck := c.stone(x, y, 2, 2)
		crust := ease(-1, 11, depth+9*(c.cloud(x, y, 4, 4, 2)-0.55))
		s.color, s.glows = fire.at(0.49-crust*(0.3+0.18*luck)+0.05*c.pulse(luck)), true
	})
}

func lavaFall(c *canvas) {
	c.pour(everywhere, ramp{0x300804, 0x601004, 0xa02408, 0xd04810})
	c.streak(0xff7a13)
}

func liquid(colors ramp, glows bool) func(*canvas) {
	return func(c *canvas) {
		c.each(func(x, y float64, s *spot) {
			x, y = c.swirl(x, y, 2.5)
			swell := billows(x/side, y/side, 3, 3, 2, 6)
			s.color, s.glows = colors.at(0.15+0.6*swell+0.3*ease(0.07, 0, math.Abs(swell-0.55))), glows
		})
		if glows {
			for i, at := range [][2]float64{{15, 20}, {46, 44}} {
				c.paint(disc(at[0], at[1], 1+4*wrap(c.phase+float64(i)/2, 1)).rim(0.8), colors[len(colors)-1], 0.8)
			}
		}
	}
}

func screens(c *canvas) {
	c.solid(everywhere, 0x565e6c, 0, 1)
	skirting(c)
	cyan := ramp{0x40d8e0, 0xd0ffff}
	scope, bars, text := box(7, 14, 57, 38), box(7, 47, 29, 63), box(35, 47, 57, 63)
	glass := scope.or(bars).or(text)
	c.solid(glass.grow(2.5), 0x262a34, 2, 1.5)
	c.lamp(glass, ramp{0x0c3848, 0x10586c}, 6, 6)
	c.shine(scope.and(func(x, y float64) float64 {
		return math.Abs(y-26-8*math.Sin(x/4-2*math.Pi*c.phase)*math.Sin((x-7)*math.Pi/50)) - 1.7
	}), cyan, 1.7)
	for i := range 4 {
		n := float64(i)
		c.shine(box(9+5*n, 58-9*c.pulse(n*0.3), 12.5+5*n, 62), cyan, 2)
		c.shine(box(37, 49+3.4*n, 42+13*chance(i+int(c.phase*4), 0, 3), 51+3.4*n), greenLamp[:2], 1)
	}
	c.solid(box(4, 70, 60, 81), steel, 4, 2)
	for i, colors := range []ramp{redLamp, flame, greenLamp, cyan} {
		if button := disc(14+12*float64(i), 75.5, 2.6); int(c.phase*4) == i {
			c.stud(button, iron, 1)
		} else {
			c.shine(button, colors, 4)
		}
	}
}

// exitSign spells EXIT in a lit box.
func exitSign(c *canvas, top float64) {
	plate := box(5, top, 59, top+22)
	c.solid(plate.grow(2), 0x262a30, 4, 1.5)
	c.shine(plate, ramp{0x063818, 0x0a5024}, 4)
	const r = 1.6
	letters := line(r, 18, 0, 11, 0, 11, 13, 18, 13).or(line(r, 11, 6.5, 17, 6.5)).
		or(line(r, 23.5, 0, 32, 13)).or(line(r, 32, 0, 23.5, 13)).or(line(r, 38.5, 0, 38.5, 13)).
		or(line(r, 44.5, 0, 54, 0)).or(line(r, 49.2, 0, 49.2, 13))
	c.shine(letters.at(0, top+4.5, 1), greenLamp[1:], r)
	c.halo(plate, 0x187830, 10)
}

func exitWall(c *canvas) {
	foundryWall(c)
	exitSign(c, 26)
}

func exitDoor(c *canvas) {
	slidingDoor(c, 0x9ca8a4)
	exitSign(c, 12)
	for _, y := range []float64{48, 61} {
		c.lamp(line(2.4, 19, y+9, 32, y, 45, y+9), greenLamp, 3, 4)
	}
	c.hazard(box(4, 80, 60, 92))
}

// keyDoor bears its key's symbol as well as its colour.
func keyDoor(paint hex, light ramp, symbol shape) func(*canvas) {
	return func(c *canvas) {
		slidingDoor(c, 0x8c929c)
		c.solid(box(4, 8, 60, 22).or(box(4, 76, 60, 88)), paint, 2, 1.5)
		c.solid(box(11, 29, 53, 69).grow(1.5), 0x20222a, 1.5, 1.5)
		c.lamp(symbol, light, 10, 8)
		c.shine(post(0.8, 3.2).mirror().and(band(8, 88)), light[:2], 1.5)
	}
}

func ceilingLight(c *canvas) {
	c.courses(everywhere, 64, 64, 0, masonry{colors: ramp{0x62646c, 0x62646c}, mortar: 0x383a44, joint: 1.5, bevel: 2})
	panel := box(17, 17, 47, 47).grow(3)
	c.solid(panel.grow(3.5), iron, 3, 2)
	c.lamp(panel, ramp{0xd8c090, 0xfff4d8, 0xffffff}, 8, 12)
}

func exitPad(c *canvas) {
	c.solid(everywhere, iron, 1, 1)
	c.hazard(box(0, 0, 64, 64).minus(box(5, 5, 59, 59)))
	c.inside(disc(32, 32, 25), func(_, _, depth float64, s *spot) {
		s.color, s.glows = ramp{0x0c6028, 0x28d858, 0xc0ffd0}.at(0.75*c.pulse(-depth/12)+depth/80), true
	})
	c.solid(disc(32, 32, 25).rim(1.5), chrome, 2.5, 1.5)
}

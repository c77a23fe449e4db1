package main

// mazeTextures are the maze mod's: dark panels with a lit tube in each maze's colour. Its walls are 7/8 of a tile high.
func mazeTextures() []design {
	return []design{
		wall("hearth_wall", neon(0x183060, 0x00afd7)), wall("flue_wall", neon(0x201858, 0x7050ff)), wall("ashpit_wall", neon(0x0c5030, 0x00d070)),
		flat("maze_floor", func(c *canvas) {
			c.solid(everywhere, 0x343850, 0, 1)
			c.solid(box(1, 1, side-1, side-1), 0x20222e, 1, 2)
		}),
		wall("maze_gate", func(c *canvas) {
			bars := post(6, 10).across(16).or(band(mazeTop, mazeTop+4))
			c.shine(bars, ramp{0xff5fa0, 0xffd0e8}, 2)
			c.cut(shape(everywhere).minus(bars))
		}),
		wall("maze_tunnel", func(c *canvas) {
			c.solid(everywhere, 0x080810, 0, 1)
			for ring := range 4 {
				reach := 7 * (float64(ring) + 1 - c.phase)
				c.lamp(disc(middle, mazeMiddle, reach).rim(1.2), ramp{0x8060ff, 0xe0d8ff}, 1, 3)
			}
		}).animated(4, 8),
	}
}

// mazeTop is the row of a wall's texture at the top of a maze's wall.
const mazeTop = wallHeight - side*7/8

const mazeMiddle = (mazeTop + wallHeight) / 2

func neon(panel, tube hex) func(*canvas) {
	return func(c *canvas) {
		c.solid(everywhere, 0x101018, 0, 1)
		c.solid(box(2, mazeTop+10, side-2, wallHeight-10), panel, 2, 3)
		c.lamp(polygon(0, -1, 1, 0, 0, 1, -1, 0).at(middle, mazeMiddle, 7).rim(0.9), ramp{tube, tube}, 1, 5)
		for _, y := range []float64{mazeTop + 4, wallHeight - 4} {
			c.lamp(band(y-2.5, y+2.5), ramp{tube, tube, 0xffffff}, 4, 12)
		}
	}
}

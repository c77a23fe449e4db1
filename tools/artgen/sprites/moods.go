package main

// mood is what the tyrant's screen shows.
type mood struct {
	phosphor, screen material
	// face draws the right half of it.
	face func(pen)
	// askew is how far the crown has slipped.
	askew float64
}

var (
	smug   = mood{light(0x70ff50), light(0x041408), grin, 0}
	angry  = mood{light(0x200400), light(0xffa818), scowl, .1}
	afraid = mood{light(0xffffff), light(0x1838e0), gape, -.4}
)

func grin(p pen) {
	p.plate(.008, xy{.18, .125}, xy{.02, .025}, xy{.14, .025})
	p.plate(.008, xy{-.01, -.05}, xy{.03, -.025}, xy{.06, -.055}, xy{.095, -.02}, xy{.12, -.05}, xy{.18, -.01},
		xy{.14, -.11}, xy{.11, -.085}, xy{.075, -.135}, xy{.045, -.095}, xy{-.01, -.145})
}

func scowl(p pen) {
	p.plate(.008, xy{.19, .14}, xy{.015, .05}, xy{.03, .01}, xy{.15, .03})
	p.plate(.008, xy{-.01, -.035}, xy{.09, -.045}, xy{.16, -.13}, xy{.07, -.095}, xy{-.01, -.09})
}

func gape(p pen) {
	p.ring(vec{.1, .06, 0}, .05, .02)
	p.plate(.008, xy{-.01, -.03}, xy{.04, -.04}, xy{.065, -.13}, xy{-.01, -.13})
}

// monitorHead is a crowned screen, which flushes red for an attack.
func (m mood) monitorHead(p pen, a pose) {
	if a.action == windup || a.action == attack {
		m.phosphor, m.screen = light(0xffe880), light(0x700808)
	}
	p.in(metal(0x787068)).box(vec{}, vec{.24, .19, .17}, .05)
	p.in(iron).box(vec{0, 0, -.17}, vec{.16, .13, .1}, .05)
	p.carve(m.screen).box(vec{0, 0, .18}, vec{.2, .15, .04}, .035)
	for _, side := range p.at(0, 0, .15).in(m.phosphor).sides() {
		m.face(side)
	}
	crown := p.roll(m.askew)
	crown.in(gold).drum(.18, .23, .16, .17)
	for _, point := range crown.in(gold).round(7) {
		point.limb(vec{0, .21, .14}, vec{0, .32, .18}, .04, .008)
	}
	crown.in(light(0xff2030)).ball(vec{0, .21, .17}, .03)
}

package main

import (
	"image"
	"math"
)

// handFrame is the frame of a weapon in hand. The screen's centre is the middle of its top edge.
var handFrame = image.Rect(-160, 0, 160, 240)

// handFocus is the focal length for weapons in hand, in pixels.
const handFocus = 440

// gun is a weapon's model and how it is held. The model has its muzzle at the origin and its body along z.
type gun struct {
	name   string
	model  func(pen, pose)
	length float64
	// muzzle is a column and a row of handFrame, and a depth.
	muzzle     vec
	yaw, pitch float64
	// left and right are where the hands hold it.
	left, right vec
	// breech is where the left hand takes a round, which it draws.
	breech vec
	round  func(pen)
	kick   float64
	flash  func(pen, pose)
	// idles and shots are numbers of frames.
	idles, shots int
}

func weapons() []design {
	var designs []design
	for _, g := range guns() {
		designs = append(designs, g.design())
	}
	return designs
}

// design is the gun's sprite in hand.
func (g gun) design() design {
	clips := []clip{{idle, g.idles, 1}, {attack, g.shots, 1}}
	if g.round != nil {
		clips = append(clips, clip{reload, 6, 1})
	}
	return design{name: g.name, anchor: inHand, scale: handFocus, clips: clips, draw: g.held}
}

// unproject is the point that is seen at a column and row of handFrame, at a depth.
func unproject(v vec) vec { return vec{v.x * v.z / handFocus, -v.y * v.z / handFocus, -v.z} }

// held draws the gun in the player's hands.
func (g gun) held(eye pen, a pose) {
	p := eye.to(unproject(g.muzzle)).yaw(g.yaw).pitch(g.pitch)
	p.model.flare = .1
	left := g.left
	switch a.action {
	case attack:
		kick := g.kick * [...]float64{.6, 1, .45, .15}[a.frame]
		p = p.at(0, 0, g.length+kick*.5).pitch(kick).at(0, 0, -g.length)
		g.flash(p, a)
	case reload:
		// The gun swings up and over, while the left hand drops, fetches a round and presses it home.
		tilt := [...]float64{.5, 1, 1, 1, .9, .4}[a.frame]
		p = p.at(-.35*g.yaw*tilt, .02*tilt, g.length*.6-.3*tilt).yaw((.62-g.yaw)*tilt).pitch(.2*tilt).roll(-.35*tilt).at(0, 0, -g.length*.6)
		away := [...]float64{.5, 1, .55, .22, 0, 0}[a.frame]
		if a.frame < 5 {
			left = g.breech.step(vec{-.05, -.42, .1}, away)
		}
		if a.frame >= 2 && a.frame <= 3 {
			g.round(p.to(left).at(0, .13, -.02))
		}
	default:
	}
	g.model(p, a)
	glove(p.to(g.right), eye, unproject(vec{120, 380, 1}))
	glove(p.to(left).sides()[1], eye, unproject(vec{-120, 380, 1}))
}

// glove draws a right hand closed on something to its left, and its arm back to an elbow below the frame.
func glove(p, eye pen, elbow vec) {
	skin, pad := hide(0x94684c).withoutTint(), shiny(0x3c404c).withoutTint()
	p.in(skin).box(vec{.015, -.01, .02}, vec{.055, .085, .09}, .05)
	for i := range 4 {
		z := -.075 + .046*float64(i)
		p.in(skin).soft(.008).horn(vec{.03, .03, z}, vec{.03, .11, z - .01}, vec{-.04, .1, z - .02}, .026, .021)
		p.in(pad).ball(vec{.05, .052, z}, .022)
	}
	p.in(skin).soft(.02).horn(vec{0, -.02, .08}, vec{-.02, .04, .14}, vec{-.07, .06, .1}, .04, .026)
	wrist := eye.local(p.world(vec{.03, -.06, .06}))
	along := elbow.sub(wrist).unit()
	eye.in(skin).soft(.02).limb(wrist, wrist.step(along, .1), .062, .058)
	eye.in(pad).rod(wrist.step(along, .07), wrist.step(along, .13), .076, .08)
	eye.in(cloth(0x38687c).withoutTint()).limb(wrist.step(along, .19), elbow, .08, .11)
}

// starburst is a muzzle flash of a given radius, lit for the first frames of an attack.
func starburst(f fuel, r float64, lit int) func(pen, pose) {
	return func(p pen, a pose) {
		if a.frame >= lit {
			return
		}
		p = p.at(0, r*.25, -.08)
		p.blaze(f, vec{}, r*.5, .3, a.phase())
		for i, ray := range p.roll(float64(a.frame) * .45).spokes(11) {
			ray.flame(f, vec{0, r * .2, 0}, vec{0, r * (.75 + .25*math.Sin(float64(i)*2.4)), 0}, r*.2, a.phase())
		}
	}
}

// dropped draws the gun from the side, as a pickup.
func (g gun) dropped(p pen, _ pose) {
	p.model.flare = .15
	g.model(p.roll(.12).yaw(-turn/4).at(0, 0, -g.length/2), pose{idle, 0, 1})
}

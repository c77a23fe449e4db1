package main

import "math"

// reacting applies what all monsters share: they flare before they strike, and they bleed,
// topple and go dark as they die. It returns the pen for the body.
func reacting(p pen, a pose, height float64, gore material) pen {
	switch a.action {
	case windup:
		p.model.flare, p.model.ember = .3+.5*a.progress(), 1.5
	case attack:
		p.model.flare, p.model.ember = .3*(1-a.phase()), 1.3
	case pain:
		bleed(p.in(gore), height, .15)
		return p.roll(.13).yaw(.3)
	case die:
		fall := collapse(p, a, height, gore)
		return p.at(height*.4*fall, height*.06*fall, 0).yaw(-.2 * fall).roll(1.46 * fall).yaw(.7 * fall)
	default:
	}
	return p
}

// collapse draws the blood of a death and puts out the figure's glow. It returns how far the figure has fallen, from 0 to 1.
func collapse(p pen, a pose, height float64, gore material) float64 {
	t := a.progress()
	if t < .7 {
		bleed(p.in(gore), height, t)
	} else {
		pool(p.in(gore), height*.42*t)
	}
	fall := ease(.1, 1, t)
	p.model.ember, p.model.floor, p.model.slump = ease(1, .5, t), &p, .2*fall*fall
	return fall
}

// bleed throws drops from the chest, t of the way through their flight.
func bleed(p pen, height, t float64) {
	for i := range 12 {
		throw := scatter(i).mul(vec{.55, .4, .1}).times(.2 + t*.8)
		at := vec{0, .68 - t*t*.6, .3}.add(throw).times(height)
		p.limb(at, at.step(throw, -.3*height), .022*math.Sqrt(height), .006)
	}
}

func pool(p pen, r float64) {
	for i := range 4 {
		p.soft(.02).egg(scatter(i+40).mul(vec{r * .6, 0, r * .4}).add(vec{0, 0, r * .3}), vec{r * .7, .018, r * .8})
	}
}

// bend finds the middle joint of a limb of the given length, pushed out toward pole.
func bend(root, tip vec, length float64, pole vec) vec {
	span := tip.sub(root)
	out := pole.step(span.unit(), -pole.dot(span.unit())).unit()
	return root.mix(tip, .5).step(out, math.Sqrt(max(length*length-span.dot(span), 0))/2)
}

// stride is how far a foot is from its place of rest. Side is 0 or 1.
func stride(a pose, side int, reach float64) vec {
	if a.action != walk {
		return vec{}
	}
	sin, cos := math.Sincos((a.phase() + float64(side)/2) * turn)
	return vec{0, max(cos, 0) * reach * .65, sin * reach}
}

// build is the proportions of a figure on two legs.
type build struct {
	hip, hipWidth, stance float64 // height of the hips; half the distance between the hips, and the feet
	spine, shoulder, arm  float64
	hunch                 float64
}

// stance is a pose of such a figure.
type stance struct {
	lean, twist, sway, crouch, nod float64
	// jaw is 1 when wide open.
	jaw float64
	// hands are measured from each shoulder in arm lengths, with x outward.
	hands [2]vec
}

// usualStance is where each creature's own poses start from.
func usualStance(a pose) stance {
	rest := vec{.36, -.76, .3}
	s := stance{hands: [2]vec{rest, rest}, jaw: .3}
	t := a.progress()
	switch a.action {
	case walk:
		k := a.swing()
		s.twist, s.sway, s.lean = .2*k, .06*math.Cos(a.phase()*turn), .08
		s.hands = [2]vec{rest.add(vec{0, -.1 * k, -.42 * k}), rest.add(vec{0, .1 * k, .42 * k})}
	case windup:
		high := vec{.85, .3, .2}.mix(vec{.55, .8, 0}, t*t)
		s.lean, s.nod, s.jaw, s.hands = -.25*t, -.2, t, [2]vec{high, high}
	case attack:
		s.lean, s.twist, s.crouch, s.jaw = .3, -.5*t, .12, 1
		s.hands = [2]vec{vec{0, .3, .9}.mix(vec{-.3, -.2, .85}, a.phase()*2), {.7, -.5, -.3}}
	case pain:
		s.lean, s.nod, s.jaw, s.hands = -.35, -.5, 1, [2]vec{{.8, .1, .3}, {.3, -.2, .6}}
	case die:
		s.lean, s.nod, s.jaw, s.crouch = -.5*(1-t), -.6*(1-t), 1, .45*math.Sin(t*2.8)
		s.hands = [2]vec{vec{.8, .6, .2}.mix(vec{.1, -.85, -.1}, t*t), vec{.8, .4, .3}.mix(vec{.4, .5, .35}, t)}
	default:
	}
	return s
}

// joints is an arm or a leg, in the space of a pen whose x points outward.
type joints struct {
	pen
	root, middle, tip vec
}

// end is a pen at the hand, with z along the forearm.
func (j joints) end() pen { return j.to(j.tip).toward(j.tip.sub(j.middle)) }

// flesh covers the limb, given its radius at the root, the middle joint and the tip.
func (j joints) flesh(m material, root, middle, tip float64) {
	p := j.in(m).soft(middle * .3)
	p.limb(j.root, j.middle, root*.8, middle*.7)
	p.limb(j.root, j.root.mix(j.middle, .2), root, root*.85)
	p.limb(j.root.mix(j.middle, .5).add(vec{0, 0, root * .3}), j.middle, root*.8, middle*.55)
	p.limb(j.middle.mix(j.tip, .28), j.tip, middle*1.15, tip*.9)
}

// skeleton is a posed figure: pens at its hips, between its shoulders and on its neck, and its limbs.
type skeleton struct {
	hips, chest, head pen
	arms, legs        [2]joints
}

func (b build) pose(p pen, a pose, s stance) skeleton {
	var k skeleton
	height := b.hip * (1 - s.crouch)
	k.hips = p.at(0, height, 0).roll(s.sway)
	upright := k.hips.yaw(s.twist).pitch(s.lean)
	b.hunch *= 1 - a.during(die) // the dead lie flat
	k.chest = upright.pitch(b.hunch).at(0, b.spine, 0)
	k.head = k.chest.pitch(s.nod - b.hunch - s.lean*.7 - lookDown*.5).yaw(-s.twist * .7)
	for i := range 2 {
		shoulder := vec{b.shoulder, 0, 0}
		hand := shoulder.step(s.hands[i], b.arm)
		k.arms[i] = joints{k.chest.pitch(-b.hunch).sides()[i], shoulder, bend(shoulder, hand, b.arm, vec{.8, -.3, -.7}), hand}
		hip, foot := vec{b.hipWidth, height, 0}, vec{b.stance, b.hip * .1, 0}.add(stride(a, i, b.hip*.42))
		k.legs[i] = joints{p.sides()[i], hip, bend(hip, foot, b.hip*1.06, vec{.5, 0, 1}), foot}
	}
	return k
}

// claws draws three talons along z.
func claws(p pen, length float64) {
	for _, x := range []float64{-1, 0, 1} {
		p.scale(length).horn(vec{x * .15, 0, 0}, vec{x * .5, .15, .6}, vec{x * .45, -.25, 1}, .17, .04)
	}
}

// fangs draws an arc of teeth round the front of a jaw. A negative length points them down.
func fangs(p pen, n int, width, depth, length float64) {
	for i := range n {
		sin, cos := math.Sincos((float64(i)/float64(n-1) - .5) * 2.4)
		root := vec{sin * width, 0, cos * depth}
		p.in(bone).limb(root, root.add(vec{0, length * (.75 + .35*math.Abs(sin)), 0}), math.Abs(length)*.27, .003)
	}
}

// glare draws two slanted eyes, each at x from the middle and r wide.
func glare(p pen, m material, x, r float64) {
	for _, s := range p.sides() {
		eye := s.at(x, 0, 0).yaw(.35).roll(.42)
		eye.paint(void).egg(vec{}, vec{r * 1.6, r * 1.05, r * 1.7})
		eye.in(m).egg(vec{}, vec{r, r * .45, r * .6})
	}
}

// skull draws a skull about one unit in radius, with its sockets lined with eyes.
func skull(p pen, m, eyes material, jaw float64) {
	b := p.in(m)
	b.egg(vec{0, .2, 0}, vec{.9, .9, 1})
	b.soft(.3).box(vec{0, -.5, .45}, vec{.48, .35, .42}, .2)
	b.at(0, -.5, 0).pitch(jaw*.6).box(vec{0, -.55, .45}, vec{.42, .15, .42}, .14)
	for _, s := range p.sides() {
		s.in(m).soft(.2).ball(vec{.6, -.3, .5}, .27)
		s.at(.42, .03, .85).roll(.45).carve(void).egg(vec{}, vec{.42, .3, .45})
		s.in(eyes).ball(vec{.38, .02, .5}, .17)
		s.paint(void).box(vec{.17, -.82, .9}, vec{.04, .18, .3}, 0)
	}
	p.carve(void).egg(vec{0, -.38, .92}, vec{.12, .18, .25})
}

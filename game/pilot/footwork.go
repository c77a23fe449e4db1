package pilot

import (
	c "ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// A pilot looks some moments ahead, each of so many seconds.
const moment, moments = fixed.One / 8, 5

const (
	// notice is how near a danger must be to count.
	notice      = 8 * fixed.One
	mostDangers = 48
)

// trail is where the pilot would be after each moment.
type trail [moments]fixed.Vec

// footwork is how a pilot keeps out of harm's way.
type footwork struct {
	// every is how long it keeps to a step before it thinks again.
	every c.Ticks
	// spot reports whether there is any danger. If so, choose returns the best step, and whether to sprint it.
	spot   func() bool
	choose func(wanted fixed.Vec) (way fixed.Vec, hurry bool)

	lastWay fixed.Vec
	// dodging is set while lastWay is a step that it would rather not take.
	dodging, hurrying bool
}

// dodge returns the way to go: the wanted one, or a step away from danger.
func (p *Pilot) dodge(wanted fixed.Vec) fixed.Vec {
	switch perilous := p.route().Perilous(p.at); {
	case p.leaping() || perilous && !wanted.IsZero():
		p.dodging, p.hurrying = false, true
	case p.clock.Now%p.every != 0:
		p.dodging = p.dodging && !p.unsafeStep(p.lastWay)
	case (p.spot() || perilous) && !p.player.Of(p.me).God:
		p.lastWay, p.hurrying = p.choose(wanted)
		p.dodging = p.lastWay != wanted
	default:
		p.dodging, p.hurrying = false, false
	}
	if !p.dodging {
		p.lastWay = wanted
	}
	return p.lastWay
}

// imagine returns where a step would take the pilot, and its cost in lost progress, walls, falls and hazards.
func (p *Pilot) imagine(way, wanted fixed.Vec, speed fixed.Num) (trail trail, cost int64) {
	const perilWeight, wallWeight = 12 * int64(fixed.One), int64(fixed.One) / 4
	// A little reluctance to move, and to change direction, keeps it from dithering.
	cost = -2*int64(way.Dot(wanted)) - int64(way.Dot(p.lastWay)/8) + int64(way.Dot(way)/4)
	figure, stride := p.heights.Figure(p.me), way.Scale(speed.Mul(moment))
	// The wanted way turns before it meets any peril, which this straight line cannot show.
	strays := way != wanted || wanted.IsZero()
	for i := range trail {
		next, bumped := figure, false
		if p.terrain.Under(figure.Vec, grid.Tight|grid.Uneven) || speed.Mul(moment) > fixed.Half {
			next, bumped = p.terrain.Move(figure, stride)
		} else {
			next.Vec = figure.Add(stride)
		}
		floor := p.terrain.SpanAt(next.Vec).Floor
		if strays && (floor < p.terrain.SpanAt(figure.Vec).Floor-grid.StepHeight || i < 3 && p.route().Perilous(next.Vec)) {
			cost += perilWeight
		}
		if bumped {
			cost += wallWeight
		}
		if !p.terrain.Under(next.Vec, grid.Cluttered) {
			figure = next
			figure.Z = min(figure.Z, p.terrain.Room(figure.Vec, figure.Radius).Floor)
		}
		trail[i] = figure.Vec
	}
	return trail, cost
}

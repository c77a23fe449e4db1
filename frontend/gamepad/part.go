package gamepad

import (
	"math"

	"ttyrant/frontend/input"
)

// PartKind says what a Part is made of, and how it is filtered.
type PartKind uint8

// The kinds of part.
const (
	Button PartKind = iota
	Switch
	DPad
	Selector
	Stick
	Trigger
	Pedal
	Dial
	Slider
	Wheel
	Scrubber
)

// kinds is all that tells the kinds of part apart, but for how their units become keys.
var kinds = [...]struct {
	name string
	unit UnitKind
	// Travel under deadZone is rest, and from full on it is all the way. A change under jitter is noise.
	deadZone, full, jitter float32
}{
	Button:   {name: "button", unit: Bool},
	Switch:   {name: "switch", unit: Bool},
	DPad:     {name: "d-pad", unit: Bool},
	Selector: {name: "selector", unit: Multi},
	Stick:    {name: "stick", unit: Axis, full: 0.95, jitter: 0.02}, // its dead zone is a setting
	Trigger:  {name: "trigger", unit: Displacement, deadZone: 0.12, full: 0.95},
	Pedal:    {name: "pedal", unit: Displacement, deadZone: 0.08, full: 0.95, jitter: 0.015},
	Dial:     {name: "dial", unit: Displacement, full: 1, jitter: 0.015},
	Slider:   {name: "slider", unit: Displacement, full: 1, jitter: 0.015},
	// A wheel's unit is 1 at full lock, which can be over a turn away: too far for a quick aim.
	Wheel:    {name: "wheel", unit: Winding, deadZone: 0.01, full: 0.3, jitter: 0.002},
	Scrubber: {name: "scrubber", unit: Winding}, // its unit counts notches
}

func (k PartKind) String() string { return kinds[k].name }

// Part is one thing on a Controller that a hand or a foot moves.
type Part struct {
	// Name is unique in the controller.
	Name  string
	Kind  PartKind
	Units []Unit

	// key is the first of the part's keys, which package input lists side by side.
	key input.Key
	// steady is the position with its jitter taken out or, for a scrubber, the notches given out so far.
	steady [2]float32
	// notch is the scrubber's key that is down for this update.
	notch input.Key
}

// The units of a d-pad, in the order of its keys.
const (
	up = iota
	down
	left
	right
)

// newPart makes a part with the named units, or with one.
func newPart(name string, kind PartKind, key input.Key, units ...string) *Part {
	if len(units) == 0 {
		units = []string{"value"}
	}
	p := &Part{Name: name, Kind: kind, key: key}
	for _, unit := range units {
		p.Units = append(p.Units, Unit{Name: unit, Kind: kinds[kind].unit})
	}
	return p
}

// newKeyed makes a part that is named after its only key.
func newKeyed(kind PartKind, key input.Key) *Part { return newPart(key.String(), kind, key) }

func newDPad() *Part { return newPart("d-pad", DPad, input.PadUp, "up", "down", "left", "right") }

func newWheel() *Part { return newPart("wheel", Wheel, input.PadSteerLeft) }

// newStick makes a stick, which is named by the key of its click.
func newStick(click input.Key, clicks bool) *Part {
	p := newPart(click.String(), Stick, click, "x", "y")
	if clicks {
		p.Units = append(p.Units, Unit{Name: "click", Kind: Bool})
	}
	return p
}

// take moves each unit on by one change, and reports whether more are waiting.
func (p *Part) take() (more bool) {
	// A direction waits for its opposite's earlier changes, or the two could be down together.
	var waits [4]bool
	if p.Kind == DPad {
		for i := range waits {
			waits[i] = p.Units[i^1].oldest() < p.Units[i].oldest() && p.Units[i].count > 0
		}
	}
	for i := range p.Units {
		if !waits[i] {
			p.Units[i].take()
		}
		more = more || p.Units[i].count > 0
	}
	if p.Kind == DPad {
		for i := up; i <= left; i += 2 {
			if a, b := &p.Units[i], &p.Units[i+1]; a.Value+b.Value == 2 {
				a.Value, b.Value = 0, 0
			}
		}
	}
	return more
}

// press filters the part's units into the degrees of its keys, and reports whether it has more to give.
func (p *Part) press(keys *degrees, t Tuning) (more bool) {
	value := p.Units[0].Value
	switch p.Kind {
	case Button, Switch, DPad:
		for i := range p.Units {
			keys.raise(p.key+input.Key(i), p.Units[i].Value)
		}
	case Selector:
		keys.raise(p.key+input.Key(value), 1)
	case Stick:
		p.pressStick(keys, t)
	case Trigger, Pedal, Dial, Slider:
		x, _ := p.filter(value, 0, kinds[p.Kind].deadZone)
		keys.raise(p.key, x)
	case Wheel:
		x, _ := p.filter(value, 0, kinds[p.Kind].deadZone)
		keys.lean(p.key, x)
	case Scrubber:
		return p.scrub(keys, value)
	}
	return false
}

func (p *Part) pressStick(keys *degrees, t Tuning) {
	if len(p.Units) == 1 { // a rudder
		x, _ := p.filter(p.Units[0].Value, 0, t.DeadZone)
		keys.lean(p.key, x)
		return
	}
	x, y := p.filter(p.Units[0].Value, p.Units[1].Value, t.DeadZone)
	if p.key == input.PadRightStickClick {
		// The looking stick answers gently near its centre, for fine aim.
		curve := 0.25 + 0.75*length(x, y)
		x, y = x*curve, y*curve
		if t.InvertLook {
			y = -y
		}
	}
	keys.lean(p.key+1+up, y)
	keys.lean(p.key+1+left, x)
	if len(p.Units) > 2 {
		keys.raise(p.key, p.Units[2].Value)
	}
}

// filter takes out jitter and a round dead zone, and rescales the rest so that it starts from 0 at the zone's edge.
func (p *Part) filter(x, y, deadZone float32) (float32, float32) {
	kind := &kinds[p.Kind]
	reach := length(x, y)
	if reach <= deadZone || reach >= kind.full && length(p.steady[0], p.steady[1]) < kind.full ||
		length(x-p.steady[0], y-p.steady[1]) > kind.jitter {
		p.steady = [2]float32{x, y}
	}
	x, y = p.steady[0], p.steady[1]
	reach = length(x, y)
	if reach <= deadZone {
		return 0, 0
	}
	degree := min(1, (reach-deadZone)/(kind.full-deadZone))
	return x / reach * degree, y / reach * degree
}

// scrub gives each notch as a press in one update and a release in the next.
func (p *Part) scrub(keys *degrees, wound float32) (more bool) {
	const backlog = queueSize / 2
	given := &p.steady[0]
	*given = min(max(*given, wound-backlog), wound+backlog)
	switch {
	case p.notch != 0:
		p.notch = 0
	case wound <= *given-1:
		p.notch, *given = p.key, *given-1
	case wound >= *given+1:
		p.notch, *given = p.key+1, *given+1
	}
	if p.notch != 0 {
		keys.raise(p.notch, 1)
	}
	return p.notch != 0 || length(wound-*given, 0) >= 1
}

func length(x, y float32) float32 { return float32(math.Hypot(float64(x), float64(y))) }

// degrees holds how far each controller key is pushed.
type degrees [input.F1 - input.PadA]float32

// raise pushes a key at least so far: of two parts that are the same key, the farther counts.
func (d *degrees) raise(key input.Key, degree float32) {
	d[key-input.PadA] = max(d[key-input.PadA], degree)
}

// lean pushes a key for a negative value, and the key after it for a positive one.
func (d *degrees) lean(negative input.Key, value float32) {
	d.raise(negative, -value)
	d.raise(negative+1, value)
}

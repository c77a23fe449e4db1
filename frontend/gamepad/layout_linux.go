package gamepad

import (
	"slices"
	"strings"

	"golang.org/x/sys/unix"

	"ttyrant/frontend/input"
)

// source is one of a device's codes.
type source struct{ kind, code uint16 }

func key(code uint16) source  { return source{unix.EV_KEY, code} }
func axis(code uint16) source { return source{unix.EV_ABS, code} }

// wire carries a source's values to a unit, as value*scale + offset.
type wire struct {
	unit          *Unit
	scale, offset float32
	// springs is Pedal or Trigger for the axis of one, until its rest has been found.
	springs PartKind
}

// restKnown is the springs of every other wire.
const restKnown PartKind = 0

// findRest takes an axis to rest at the bottom, the middle or the top of its range, whichever its first value
// shows. A trigger can be pulled right in between two reports, so it is never taken to rest at the top.
func (w *wire) findRest(value int32, r absInfo) {
	kind := w.springs
	w.springs = restKnown
	low, rest, high := float32(r.minimum), float32(value), float32(r.maximum)
	const middleWidth = 0.05
	fromMiddle := (rest-low)/(high-low) - 0.5
	end := high
	switch {
	case fromMiddle > -middleWidth/2 && fromMiddle < middleWidth/2:
	case kind == Pedal && fromMiddle > 0:
		rest, end = high, low
	default:
		rest = low
	}
	w.scale = 1 / (end - rest)
	w.offset = -rest * w.scale
}

// layout is a device's parts, and the wires that feed them.
type layout struct {
	Controller
	wires map[source][]wire
	// reported marks the axes that have had a value.
	reported [absCount]bool
	// guessedStick is set while the right stick is on RX and RY, and Z and RZ may yet prove to be it.
	guessedStick bool
	splitAxes    []*splitAxis

	device *description
	ranges *[absCount]absInfo
}

// Vendors whose drivers report face buttons by position, as the kernel's gamepad specification asks.
// The rest follow the Xbox driver, which reports X, the left one, as BTN_NORTH.
var positional = [...]string{"054c", "057e"} // Sony, Nintendo

// newLayout decides what part each of a device's codes belongs to. A code serves the first part that asks for it.
func newLayout(d *description, ranges *[absCount]absInfo, mappings Mappings) *layout {
	l := &layout{
		Controller: Controller{ID: d.id, Name: d.name, Rumbles: d.rumbles},
		wires:      map[source][]wire{}, device: d, ranges: ranges,
	}
	mapping := mappings.find(d.identity)
	if mapping != nil {
		l.addMapped(mapping)
		return l
	}
	// Most wheels report plain joystick axes, and only their name gives them away.
	name := strings.ToLower(d.name)
	switch {
	case d.axes.has(absWheel) || strings.Contains(name, "wheel") || strings.Contains(name, "driving") || strings.Contains(name, "racing"):
		l.addWheel()
	case d.keys.has(btnSouth):
		l.addPad()
	default:
		l.addJoystick()
	}
	l.addButtons()
	l.addDPad()
	l.addExtras()
	return l
}

func (l *layout) addPad() {
	l.addStick(input.PadLeftStickClick, absX, absY, btnThumbL)
	// Pads without a driver of their own have the right stick where the others have their triggers.
	if !l.device.axes.has(absRX) || l.restsInMiddle(absZ) && l.restsInMiddle(absRZ) {
		l.addStick(input.PadRightStickClick, absZ, absRZ, btnThumbR)
	} else {
		l.guessedStick = l.free(axis(absZ)) && l.free(axis(absRZ)) && l.free(axis(absRX)) && l.free(axis(absRY))
		l.addStick(input.PadRightStickClick, absRX, absRY, btnThumbR)
	}
	l.add(newKeyed(Trigger, input.PadLeftTrigger), axis(absBrake), axis(absZ), axis(absRX), axis(absHat2Y), key(btnTL2))
	l.add(newKeyed(Trigger, input.PadRightTrigger), axis(absGas), axis(absRZ), axis(absRY), axis(absHat2X), key(btnTR2))
	// A trigger that is also a button must not turn up again as a numbered one.
	for _, button := range [...]source{key(btnTL2), key(btnTR2)} {
		if l.free(button) {
			l.wires[button] = nil
		}
	}
	if !l.device.keys.hasAny(btnTL, btnTR) {
		l.add(newKeyed(Trigger, input.PadLeftBumper), axis(absHat1Y))
		l.add(newKeyed(Trigger, input.PadRightBumper), axis(absHat1X))
	}
}

// settleRightStick swaps the right stick and the triggers, if the first reports show that the guess was wrong.
func (l *layout) settleRightStick() {
	l.guessedStick = false
	// Two triggers can be caught halfway, but then RX is centred, or has a range about 0.
	stickOnRX := l.ranges[absRX].minimum < 0 || l.restsInMiddle(absRX)
	if stickOnRX || !l.restsInMiddle(absZ) || !l.restsInMiddle(absRZ) {
		return
	}
	for _, pair := range [...][2]source{{axis(absZ), axis(absRX)}, {axis(absRZ), axis(absRY)}} {
		stick, trigger := pair[0], pair[1]
		stickUnit, triggerWires := l.wires[trigger][0].unit, l.wires[stick]
		l.wires[stick], l.wires[trigger] = nil, nil
		l.connect(stickUnit, stick, false)
		l.stage(stick, l.ranges[stick.code].value)
		for i, w := range triggerWires {
			w.unit.staged = 0
			l.connect(w.unit, trigger, false)
			l.wires[trigger][i].springs = Trigger
		}
	}
}

// restsInMiddle reports whether an axis was found in the middle third of its range.
func (l *layout) restsInMiddle(code uint16) bool {
	r := l.ranges[code]
	third := (int64(r.maximum) - int64(r.minimum)) / 3
	// Any axis reads 0 until it is first reported.
	return r.value != 0 && int64(r.value) > int64(r.minimum)+third && int64(r.value) < int64(r.maximum)-third
}

func (l *layout) addWheel() {
	l.add(newWheel(), axis(absWheel), axis(absX))
	gas, brake, clutch := axis(absZ), axis(absRZ), axis(absY)
	if name := l.device.name; strings.Contains(name, "G920") || strings.Contains(name, "G923") && strings.Contains(name, "Xbox") {
		gas, brake, clutch = axis(absY), axis(absZ), axis(absRZ)
	}
	l.add(newKeyed(Pedal, input.PadGas), axis(absGas), gas)
	l.add(newKeyed(Pedal, input.PadBrake), axis(absBrake), brake)
	l.add(newKeyed(Pedal, input.PadClutch), clutch)
}

func (l *layout) addJoystick() {
	l.addStick(input.PadLeftStickClick, absX, absY, btnThumbL)
	if !l.device.axes.has(absThrottle) { // a plain USB pad rather than a flight stick
		l.addStick(input.PadRightStickClick, absZ, absRZ, btnThumbR)
	}
	l.add(newPart("rudder", Stick, input.PadRudderLeft, "x"), axis(absRudder), axis(absRZ))
	l.add(newKeyed(Pedal, input.PadGas), axis(absGas))
	l.add(newKeyed(Pedal, input.PadBrake), axis(absBrake))
}

func (l *layout) addButtons() {
	west, north := uint16(btnNorth), uint16(btnWest)
	if slices.Contains(positional[:], l.device.vendor) {
		west, north = btnWest, btnNorth
	}
	for _, b := range [...]struct {
		key  input.Key
		code uint16
	}{
		{input.PadA, btnSouth}, {input.PadB, btnEast}, {input.PadX, west}, {input.PadY, north},
		{input.PadLeftBumper, btnTL}, {input.PadRightBumper, btnTR},
		{input.PadBack, btnSelect}, {input.PadStart, btnStart}, {input.PadGuide, btnMode},
		{input.PadGearUp, btnGearUp}, {input.PadGearDown, btnGearDown},
	} {
		l.add(newKeyed(Button, b.key), key(b.code))
	}
	next := input.PadButton1
	for _, codes := range [...][2]uint16{{btnJoystick, btnDigitiser}, {btnTriggerHappy, keyCount}, {btnMisc, btnMouse}} {
		for code := codes[0]; code < codes[1] && next < input.PadButton1+input.PadButtons; code++ {
			if l.add(newKeyed(Button, next), key(code)) {
				next++
			}
		}
	}
}

func (l *layout) addDPad() {
	p := newDPad()
	switch {
	case l.free(key(btnDPadUp)):
		for i := range p.Units {
			l.connect(&p.Units[i], key(btnDPadUp+uint16(i)), false)
		}
	case l.free(axis(absHat0X)) && l.free(axis(absHat0Y)):
		for i, code := range [...]uint16{up: absHat0Y, down: absHat0Y, left: absHat0X, right: absHat0X} {
			l.connect(&p.Units[i], axis(code), i == up || i == left)
		}
	default:
		return
	}
	l.Parts = append(l.Parts, p)
}

func (l *layout) addExtras() {
	l.add(newKeyed(Slider, input.PadSlider), axis(absThrottle))
	l.add(newKeyed(Dial, input.PadDial), axis(absMisc), axis(absRX))
	l.add(newPart("scrubber", Scrubber, input.PadScrubLeft),
		source{unix.EV_REL, relDial}, source{unix.EV_REL, relWheel}, source{unix.EV_REL, relHWheel})
	selector, positions := newPart("selector", Selector, input.PadSelect1), l.ranges[absProfile]
	selector.Units[0].states = min(int(positions.maximum)-int(positions.minimum)+1, input.PadSelects)
	l.add(selector, axis(absProfile))
	next := input.PadSwitch1
	for code := uint16(0); code < switchCount && next < input.PadSwitch1+input.PadSwitches; code++ {
		if l.add(newKeyed(Switch, next), source{unix.EV_SW, code}) {
			next++
		}
	}
}

func (l *layout) addStick(click input.Key, x, y, button uint16) {
	if !l.free(axis(x)) || !l.free(axis(y)) {
		return
	}
	p := newStick(click, l.free(key(button)))
	for i, s := range []source{axis(x), axis(y), key(button)}[:len(p.Units)] {
		l.connect(&p.Units[i], s, false)
	}
	l.Parts = append(l.Parts, p)
}

// add feeds a part of one unit from the first of the sources that is free, and leaves the part out if none is.
func (l *layout) add(p *Part, sources ...source) bool {
	i := slices.IndexFunc(sources, l.free)
	if i < 0 {
		return false
	}
	s := sources[i]
	l.connect(&p.Units[0], s, false)
	if s.kind == unix.EV_ABS && (p.Kind == Pedal || p.Kind == Trigger) {
		l.wires[s][0].springs = p.Kind
	}
	l.Parts = append(l.Parts, p)
	return true
}

// free reports whether the device has a source that no part has taken.
func (l *layout) free(s source) bool {
	if _, taken := l.wires[s]; taken {
		return false
	}
	switch s.kind {
	case unix.EV_KEY:
		return l.device.keys.has(s.code)
	case unix.EV_ABS:
		return l.device.axes.has(s.code) && l.ranges[s.code].maximum > l.ranges[s.code].minimum
	case unix.EV_REL:
		return l.device.relative.has(s.code)
	default:
		return l.device.switches.has(s.code)
	}
}

// connect wires a source to a unit, so that the device's own range for an axis becomes the unit's.
func (l *layout) connect(u *Unit, s source, backwards bool) {
	w := wire{unit: u, scale: 1}
	if s.kind == unix.EV_ABS {
		low, high := float32(l.ranges[s.code].minimum), float32(l.ranges[s.code].maximum)
		from, to := float32(-1), float32(1)
		switch u.Kind {
		case Displacement:
			from = 0
		case Multi:
			from, to = 0, high-low
		case Bool, Axis, Winding:
		}
		if backwards {
			from, to = to, from
		}
		w.scale = (to - from) / (high - low)
		w.offset = from - low*w.scale
	}
	l.wires[s] = append(l.wires[s], w)
}

// stage takes in one event. Relative motion adds up, and the rest replace.
func (l *layout) stage(s source, value int32) {
	if s.kind == unix.EV_ABS && s.code < absCount && !l.reported[s.code] {
		l.reported[s.code] = true
		l.ranges[s.code].value = value
	}
	for i := range l.wires[s] {
		w := &l.wires[s][i]
		if w.springs != restKnown {
			w.findRest(value, l.ranges[s.code])
		}
		if s.kind == unix.EV_REL {
			w.unit.staged += float32(value)
		} else {
			w.unit.staged = float32(value)*w.scale + w.offset
		}
	}
	for _, split := range l.splitAxes {
		split.join()
	}
	if l.guessedStick && l.reported[absZ] && l.reported[absRZ] {
		l.settleRightStick()
	}
}

package gamepad

import (
	"strconv"
	"strings"

	"ttyrant/frontend/input"
)

// addMapped lays a pad out as one of SDL's mappings says.
func (l *layout) addMapped(sources map[string]string) {
	for _, m := range []struct {
		part  *Part
		units []string
	}{
		{newStick(input.PadLeftStickClick, true), []string{"leftx", "lefty", "leftstick"}},
		{newStick(input.PadRightStickClick, true), []string{"rightx", "righty", "rightstick"}},
		{newKeyed(Trigger, input.PadLeftTrigger), []string{"lefttrigger"}},
		{newKeyed(Trigger, input.PadRightTrigger), []string{"righttrigger"}},
		{newKeyed(Button, input.PadA), []string{"a"}},
		{newKeyed(Button, input.PadB), []string{"b"}},
		{newKeyed(Button, input.PadX), []string{"x"}},
		{newKeyed(Button, input.PadY), []string{"y"}},
		{newKeyed(Button, input.PadLeftBumper), []string{"leftshoulder"}},
		{newKeyed(Button, input.PadRightBumper), []string{"rightshoulder"}},
		{newKeyed(Button, input.PadBack), []string{"back"}},
		{newKeyed(Button, input.PadStart), []string{"start"}},
		{newKeyed(Button, input.PadGuide), []string{"guide"}},
		{newDPad(), []string{"dpup", "dpdown", "dpleft", "dpright"}},
	} {
		wired := false
		for i, name := range m.units {
			wired = l.connectMapped(&m.part.Units[i], sources[name]) || wired
			wired = l.connectHalves(&m.part.Units[i], sources["-"+name], sources["+"+name]) || wired
		}
		if wired {
			l.Parts = append(l.Parts, m.part)
		}
	}
}

// splitAxis is an axis whose halves have a source each, as in "-leftx:h0.8,+leftx:h0.2".
type splitAxis struct {
	whole              *Unit
	negative, positive Unit
}

func (a *splitAxis) join() {
	a.whole.staged = a.positive.clamp(a.positive.staged) - a.negative.clamp(a.negative.staged)
}

// connectHalves wires each half of an axis to its source, and reports whether the device has either.
func (l *layout) connectHalves(u *Unit, negative, positive string) bool {
	split := &splitAxis{whole: u, negative: Unit{Kind: Displacement}, positive: Unit{Kind: Displacement}}
	hasNegative := l.connectMapped(&split.negative, negative)
	hasPositive := l.connectMapped(&split.positive, positive)
	if !hasNegative && !hasPositive {
		return false
	}
	l.splitAxes = append(l.splitAxes, split)
	return true
}

// connectMapped wires a unit to a source as SDL writes it, and reports whether the device has that.
// "b2" is a button, "h0.4" a hat's direction, "a1" an axis, "-a1" one half of it, and "a1~" its reverse.
func (l *layout) connectMapped(u *Unit, text string) bool {
	text, reversed := strings.CutSuffix(text, "~")
	text, lowerHalf := strings.CutPrefix(text, "-")
	text, upperHalf := strings.CutPrefix(text, "+")
	text, direction, _ := strings.Cut(text, ".")
	if text == "" {
		return false
	}
	index, err := strconv.Atoi(text[1:])
	sources := l.sdlSources(text[0])
	if err != nil || index < 0 || index >= len(sources) {
		return false
	}
	s := sources[index]
	if text[0] == 'b' {
		l.connect(u, s, false)
		return true
	}
	if text[0] == 'h' { // 1 is up, 2 right, 4 down and 8 left
		if direction == "1" || direction == "4" {
			s.code++
		}
		lowerHalf, upperHalf = direction == "1" || direction == "8", direction == "2" || direction == "4"
	}

	from, to := float32(l.ranges[s.code].minimum), float32(l.ranges[s.code].maximum)
	if from >= to {
		return false
	}
	if lowerHalf {
		from, to = (from+to)/2, from
	} else if upperHalf {
		from = (from + to) / 2
	}
	if reversed {
		from, to = to, from
	}
	var least float32
	if u.Kind == Axis {
		least = -1
	}
	scale := (1 - least) / (to - from)
	l.wires[s] = append(l.wires[s], wire{unit: u, scale: scale, offset: least - from*scale})
	return true
}

// sdlSources lists the device's buttons (b), axes (a) or hats (h) as SDL numbers them. A hat is given by its X axis.
func (l *layout) sdlSources(kind byte) []source {
	var all []source
	if kind == 'b' {
		for i := range uint16(keyCount) {
			code := (i + btnJoystick) % keyCount
			if l.device.keys.has(code) {
				all = append(all, key(code))
			}
		}
		return all
	}
	for code := range uint16(absCount) {
		onHat := code >= absHat0X && code <= absHat3Y
		isAxis := !onHat && l.device.axes.has(code)
		isHat := onHat && code%2 == 0 && l.device.axes.hasAny(code, code+1)
		if kind == 'a' && isAxis || kind == 'h' && isHat {
			all = append(all, axis(code))
		}
	}
	return all
}

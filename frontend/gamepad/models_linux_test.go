package gamepad

import (
	"errors"
	"fmt"
	"math"
	"math/bits"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// model is a kind of device, as its driver presents it. The codes are spelled as
// numbers, so that a wrong constant in the package cannot agree with itself.
type model struct {
	name               string
	vendor             uint16
	keys               []uint16
	axes               map[uint16]absInfo
	relative, switches []uint16
	rumbles            bool
}

func span(low, rest, high int32) absInfo { return absInfo{minimum: low, value: rest, maximum: high} }

var (
	signed, hat         = span(-32768, 0, 32767), span(-1, 0, 1)
	centred, unreported = span(0, 128, 255), span(0, 0, 255)
	padButtons          = []uint16{0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13a, 0x13b, 0x13c, 0x13d, 0x13e}

	xboxPad = model{
		name: "Xbox pad", vendor: 0x045e, keys: padButtons, rumbles: true,
		axes: map[uint16]absInfo{0: signed, 1: signed, 2: unreported, 3: signed, 4: signed, 5: unreported, 0x10: hat, 0x11: hat},
	}
	bluetoothPad = model{
		name: "Xbox Wireless Controller", vendor: 0x045e, keys: append([]uint16{158}, padButtons...), // with KEY_BACK
		axes: map[uint16]absInfo{0: centred, 1: centred, 2: centred, 5: centred, 9: unreported, 0x0a: unreported},
	}
	sonyPad = model{
		name: "Sony \x1b[2Jpad", vendor: 0x054c, keys: append([]uint16{0x138, 0x139, 0x220, 0x221, 0x222, 0x223}, padButtons...),
		axes: map[uint16]absInfo{0: unreported, 1: unreported, 2: unreported, 3: unreported, 4: unreported, 5: unreported},
	}
	nintendoPad = model{
		name: "Pro Controller", vendor: 0x057e, keys: append([]uint16{0x138, 0x139}, padButtons...),
		axes: map[uint16]absInfo{0: signed, 1: signed, 3: signed, 4: signed},
	}
	namedWheel = model{
		name: "Driving Force Racing Wheel", keys: []uint16{0x120, 0x121},
		axes: map[uint16]absInfo{0: span(0, 32768, 65535), 1: span(0, 255, 255), 2: span(0, 255, 255), 5: span(0, 255, 255)},
	}
	codedWheel = model{
		name: "Rig", keys: []uint16{0x150, 0x151},
		axes: map[uint16]absInfo{8: span(-900, 0, 900), 9: span(0, 0, 1023), 0x0a: span(0, 1023, 1023)},
	}
	flightStick = model{
		name: "Flight stick", keys: []uint16{0x120, 0x2c0}, relative: []uint16{7}, switches: []uint16{0x0e},
		axes: map[uint16]absInfo{0: centred, 1: centred, 5: centred, 6: unreported, 0x21: span(0, 0, 3), 0x28: unreported},
	}

	keyboard     = model{name: "Keyboard", keys: []uint16{1, 17, 28, 30, 57}}
	gamingBoard  = model{name: "Keyboard with a stick", keys: append([]uint16{17, 30}, padButtons...), axes: xboxPad.axes}
	mouse        = model{name: "Mouse", keys: []uint16{0x110, 0x120}, relative: []uint16{0, 1, 8}}
	tablet       = model{name: "Tablet", keys: []uint16{0x100, 0x14b}, axes: map[uint16]absInfo{8: unreported}}
	motionSensor = model{name: "Motion sensors", axes: map[uint16]absInfo{0: signed, 1: signed, 2: signed}}
)

// sysfs writes the model's folder as the kernel would.
func (m model) sysfs(t *testing.T) string {
	words := func(codes []uint16) string {
		var b bitmap
		for _, code := range codes {
			b[code/bits.UintSize] |= 1 << (code % bits.UintSize)
		}
		slices.Reverse(b[:])
		return strings.TrimLeft(fmt.Sprintf("%x", b), "[0 ")
	}
	var axes []uint16
	for code := range m.axes {
		axes = append(axes, code)
	}
	folder := t.TempDir()
	for name, text := range map[string]string{
		"name": m.name, "id/vendor": fmt.Sprintf("%04x", m.vendor), "capabilities/key": words(m.keys),
		"capabilities/abs": words(axes), "capabilities/rel": words(m.relative), "capabilities/sw": words(m.switches),
	} {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(strings.TrimSuffix(text, "]")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func keyEvent(code uint16, value int32) inputEvent {
	return inputEvent{kind: unix.EV_KEY, code: code, value: value}
}

func absEvent(code uint16, value int32) inputEvent {
	return inputEvent{kind: unix.EV_ABS, code: code, value: value}
}

// gestures are a model, one event from it at rest, and the keys that follow.
var gestures = []struct {
	model model
	event inputEvent
	want  string
}{
	{xboxPad, keyEvent(0x130, 1), "press pad_a 1.00"},
	{xboxPad, keyEvent(0x133, 1), "press pad_x 1.00"},
	{xboxPad, keyEvent(0x13e, 1), "press pad_rs 1.00"},
	{xboxPad, absEvent(1, -32768), "press pad_ls_up 1.00"},
	{xboxPad, absEvent(3, 32767), "press pad_rs_right 1.00"},
	{xboxPad, absEvent(5, 136), "press pad_rt 0.50"},
	{xboxPad, absEvent(0x10, -1), "press pad_left 1.00"},
	{xboxPad, absEvent(0x11, 1), "press pad_down 1.00"},
	{bluetoothPad, absEvent(9, 255), "press pad_rt 1.00"},
	{bluetoothPad, absEvent(0x0a, 255), "press pad_lt 1.00"},
	{sonyPad, keyEvent(0x133, 1), "press pad_y 1.00"},
	{sonyPad, keyEvent(0x223, 1), "press pad_right 1.00"},
	{sonyPad, absEvent(4, 255), "press pad_rs_down 1.00"},
	{nintendoPad, keyEvent(0x139, 1), "press pad_rt 1.00"},
	{namedWheel, absEvent(0, 0), "press pad_steer_left 1.00"},
	{namedWheel, absEvent(2, 0), "press pad_gas 1.00"},
	{namedWheel, absEvent(5, 124), "press pad_brake 0.50"},
	{namedWheel, absEvent(1, 0), "press pad_clutch 1.00"},
	{codedWheel, absEvent(8, 140), "press pad_steer_right 0.50"},
	{codedWheel, absEvent(9, 349), "press pad_gas 0.30"},
	{codedWheel, absEvent(0x0a, 0), "press pad_brake 1.00"},
	{codedWheel, keyEvent(0x151, 1), "press pad_gear_up 1.00"},
	{flightStick, keyEvent(0x2c0, 1), "press pad_button2 1.00"},
	{flightStick, absEvent(5, 255), "press pad_rudder_right 1.00"},
	{flightStick, absEvent(6, 51), "press pad_slider 0.20"},
	{flightStick, absEvent(0x28, 102), "press pad_dial 0.40"},
	{flightStick, absEvent(0x21, 2), "release pad_select1 0.00, press pad_select3 1.00"},
	{flightStick, inputEvent{kind: unix.EV_REL, code: 7, value: 1}, "press pad_scrub_right 1.00"},
	{flightStick, inputEvent{kind: unix.EV_SW, code: 0x0e, value: 1}, "press pad_switch1 1.00"},
}

// answer plugs a model in at rest, and returns the keys that follow from that and some events.
func (m model) answer(t *testing.T, mappings Mappings, events ...inputEvent) string {
	about, isController := describe(m.sysfs(t))
	if !isController {
		t.Fatalf("%s is not taken for a controller", m.name)
	}
	var ranges [absCount]absInfo
	for code, info := range m.axes {
		ranges[code] = info
	}
	l := newLayout(&about, &ranges, mappings)
	names := map[string]bool{}
	for _, p := range l.Parts {
		names[p.Name] = true
	}
	if len(names) != len(l.Parts) || strings.Contains(l.Name, "\x1b") {
		t.Errorf("%q has an unsafe name, or parts that share one", l.String())
	}

	r := newRig(t, Options{})
	r.do(func(h *Hub) { h.connect(&l.Controller) })
	r.frame()
	r.do(func(h *Hub) {
		for code, info := range m.axes {
			if info.value != 0 {
				l.stage(axis(code), info.value)
			}
		}
		for _, e := range events {
			l.stage(source{e.kind, e.code}, e.value)
		}
		h.report(&l.Controller)
	})
	return r.frame()
}

func TestDeviceCodesBecomeKeys(t *testing.T) {
	for _, g := range gestures {
		if got := g.model.answer(t, nil, g.event); got != g.want {
			t.Errorf("%q: %+v gives %q, want %q", g.model.name, g.event, got, g.want)
		}
	}
}

func TestAxesRestWhereTheyAreFound(t *testing.T) {
	even := span(0, 100, 200)
	pad := func(stick absInfo) model {
		return model{name: "Pad without a driver", keys: padButtons, axes: map[uint16]absInfo{0: stick, 1: stick, 2: stick, 3: unreported, 4: unreported, 5: stick}}
	}
	wheel := model{name: "Wheel", keys: []uint16{0x120}, axes: map[uint16]absInfo{0: signed, 1: centred, 2: unreported, 5: unreported}}
	for i, c := range []struct {
		model  model
		events []inputEvent
		want   string
	}{
		{pad(centred), nil, ""},
		{pad(even), []inputEvent{absEvent(2, 200)}, "press pad_rs_right 1.00"},
		{pad(centred), []inputEvent{absEvent(4, 255)}, "press pad_rt 1.00"},
		{pad(unreported), []inputEvent{absEvent(2, 128), absEvent(5, 127)}, ""},
		{pad(unreported), []inputEvent{absEvent(2, 128), absEvent(5, 127), absEvent(4, 255)}, "press pad_rt 1.00"},
		{pad(span(0, 0, 200)), []inputEvent{absEvent(2, 100), absEvent(5, 100), absEvent(2, 200)}, "press pad_rs_right 1.00"},
		{pad(unreported), []inputEvent{absEvent(3, 128), absEvent(2, 128), absEvent(5, 127), absEvent(5, 255)}, "press pad_rt 1.00"},
		{wheel, []inputEvent{absEvent(2, 4), absEvent(2, 0), absEvent(5, 255)}, ""},
		{wheel, []inputEvent{absEvent(2, 4), absEvent(2, 255)}, "press pad_gas 1.00"},
	} {
		if got := c.model.answer(t, nil, c.events...); got != c.want {
			t.Errorf("case %d gives %q, want %q", i, got, c.want)
		}
	}
}

func TestSDLMappingsLayAPadOut(t *testing.T) {
	const guid = "00000000c82d00000000000011010000" // vendor 2dc8, in another version
	file := filepath.Join(t.TempDir(), MappingsFile)
	text := "\ufeff" + guid + ",Pad,a:b1,b:b0,leftx:a0,lefty:a1~,righttrigger:+a2,lefttrigger:b2,dpup:h0.1,dpright:h0.2,x:b99,y:,platform:Linux,\r\n" +
		"# A comment\r\n" + guid + ",Pad,a:b0,platform:Windows,\r\n"
	if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	pad := model{name: "Pad", vendor: 0x2dc8, keys: []uint16{0x100, 0x130, 0x131}, axes: map[uint16]absInfo{0: span(0, 100, 200), 1: centred, 5: centred, 0x10: hat, 0x11: hat}}
	expect := func(e inputEvent, want string) {
		t.Helper()
		mappings, err := LoadMappings(file)
		if got := pad.answer(t, mappings, e); got != want || err != nil {
			t.Errorf("%+v gives %q, %v; want %q", e, got, err, want)
		}
	}
	t.Setenv("SDL_GAMECONTROLLERCONFIG", "")
	t.Setenv("SDL_GAMECONTROLLERCONFIG_FILE", "")
	expect(keyEvent(0x130, 1), "press pad_b 1.00")
	expect(keyEvent(0x100, 1), "press pad_lt 1.00")
	expect(absEvent(1, 255), "press pad_ls_up 1.00")
	expect(absEvent(5, 255), "press pad_rt 1.00")
	expect(absEvent(0x11, -1), "press pad_up 1.00")
	expect(absEvent(0x10, 1), "press pad_right 1.00")
	t.Setenv("SDL_GAMECONTROLLERCONFIG", guid+",Pad,start:b0")
	expect(keyEvent(0x130, 1), "press pad_start 1.00")
	t.Setenv("SDL_GAMECONTROLLERCONFIG", guid+",Pad,-leftx:h0.8,+leftx:h0.2,+rightx:b1")
	expect(absEvent(0x10, -1), "press pad_ls_left 1.00")
	expect(absEvent(0x10, 1), "press pad_ls_right 1.00")
	expect(absEvent(0x10, 0), "")
	expect(keyEvent(0x131, 1), "press pad_rs_right 1.00")

	t.Setenv("SDL_GAMECONTROLLERCONFIG_FILE", file+".missing")
	if _, err := LoadMappings(file); err == nil || !strings.Contains(err.Error(), ".missing") {
		t.Errorf("a file that is named but missing gives %v", err)
	}
}

func TestOnlyControllersAreOpened(t *testing.T) {
	for _, m := range []model{keyboard, gamingBoard, mouse, tablet, motionSensor} {
		// The node does not exist, so any attempt to open it would be another error.
		if _, err := openDevice(filepath.Join(t.TempDir(), "event0"), m.sysfs(t), nil); !errors.Is(err, errNotController) {
			t.Errorf("%s: %v", m.name, err)
		}
	}
}

// Whatever the mappings say, each key of a pad stays between rest and all the way.
func FuzzMappings(f *testing.F) {
	const guid = "03000000c82d00000000000011010000"
	f.Add(guid+",Pad,a:b1,leftx:a0,lefty:a1~,righttrigger:+a2,lefttrigger:-a2,dpup:h0.1,dpright:h0.2,x:b99,y:,platform:Linux,\r\n", int32(255))
	f.Add("# A comment\n"+guid+",Pad,-leftx:h0.8,+leftx:h0.2,+rightx:b1,leftstick:a3,start:h1.4", int32(-1))
	about := description{identity: identity{3, 0x2dc8, 0, 0x111}, keys: parseBitmap("3000000000000 0 0 0 0"), axes: parseBitmap("7002f")}
	f.Fuzz(func(t *testing.T, text string, value int32) {
		// Axis 3 has no travel, and the second hat only one axis.
		ranges := [absCount]absInfo{0: signed, 1: centred, 2: unreported, 5: span(math.MinInt32, 0, math.MaxInt32), 0x10: hat, 0x11: hat, 0x12: hat}
		l := newLayout(&about, &ranges, parseMappings(text))
		r := newRig(t, Options{})
		r.do(func(h *Hub) {
			h.connect(&l.Controller)
			for s := range l.wires {
				l.stage(s, value)
			}
			h.report(&l.Controller)
		})
		for _, e := range r.Update(time.Time{}, standard) {
			if !(e.Value > 0 && e.Value <= 1) {
				t.Fatalf("%v is pushed by %v", e.Key, e.Value)
			}
		}
	})
}

package gamepad

import (
	"bytes"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"ttyrant/frontend/input"
	"ttyrant/internal/alloctest"
)

var standard = Tuning{DeadZone: 0.2}

// scripted is a backend that does on its own goroutine whatever a test hands it.
type scripted struct {
	nudge
	work chan func(*Hub)
}

func (s *scripted) run(h *Hub) {
	for !h.takeOrders().stop {
		select {
		case work := <-s.work:
			work(h)
		case <-s.nudge:
		}
	}
}

// rig is a hub with scripted hardware.
type rig struct {
	*Hub
	hardware *scripted
}

type cleaner interface{ Cleanup(func()) }

func newRig(t cleaner, o Options) rig {
	hardware := &scripted{nudge: make(nudge, 1), work: make(chan func(*Hub))}
	r := rig{open(o, hardware), hardware}
	t.Cleanup(r.Close)
	return r
}

// do runs work on the reading goroutine, and waits for it.
func (r rig) do(work func(*Hub)) {
	r.hardware.work <- work
	r.hardware.work <- func(*Hub) {}
}

// plug connects a controller of one part, and returns what sets that part's units.
func (r rig) plug(p *Part) (c *Controller, move func(...float32)) {
	c = &Controller{ID: "pad", Parts: []*Part{p}}
	r.do(func(h *Hub) { h.connect(c) })
	return c, func(values ...float32) {
		r.do(func(h *Hub) {
			for i, v := range values {
				p.Units[i].staged = v
			}
			h.report(c)
		})
	}
}

func (r rig) frame() string { return spell(r.Update(time.Time{}, standard)) }

func spell(events []input.Event) string {
	var all []string
	for _, e := range events {
		all = append(all, e.String())
	}
	return strings.Join(all, ", ")
}

func (r rig) wantFrames(t *testing.T, frames ...string) {
	t.Helper()
	for i, want := range append(frames, "") {
		if got := r.frame(); got != want {
			t.Fatalf("frame %d has %q, want %q", i, got, want)
		}
	}
}

func (r rig) degree(key input.Key) float32 { return r.keys[key-input.PadA] }

func (r rig) lean() (x, y float32) {
	return r.degree(input.PadLeftStickRight) - r.degree(input.PadLeftStickLeft),
		r.degree(input.PadLeftStickDown) - r.degree(input.PadLeftStickUp)
}

func TestPressAndReleaseInOneFrameAreBothSeen(t *testing.T) {
	r := newRig(t, Options{})
	_, move := r.plug(newKeyed(Button, input.PadA))
	move(1)
	move(0)
	<-r.Wake()
	if got := r.frame(); got != "press pad_a 1.00" {
		t.Fatalf("the first frame has %q", got)
	}
	if len(r.Wake()) == 0 {
		t.Error("an idle game would not wake for the release")
	}
	r.wantFrames(t, "release pad_a 0.00")
}

func TestAFullQueueStillEndsInTheTrueState(t *testing.T) {
	r := newRig(t, Options{})
	_, move := r.plug(newKeyed(Button, input.PadA))
	for i := range 101 {
		move(float32(1 - i%2))
	}
	for range queueSize {
		r.frame()
	}
	if r.wantFrames(t); r.degree(input.PadA) != 1 {
		t.Error("the button is up, though its last change was a press")
	}
}

func TestAStickIsNeverTorn(t *testing.T) {
	const reports = 20000
	r := newRig(t, Options{})
	stick := newStick(input.PadLeftStickClick, false)
	c, _ := r.plug(stick)
	r.hardware.work <- func(h *Hub) {
		for i := range reports {
			x := float32(i+1) / reports
			stick.Units[0].staged, stick.Units[1].staged = x, -x
			h.report(c)
		}
	}
	for stick.Units[0].Value < 1 {
		<-r.Wake()
		r.Update(time.Time{}, standard)
		if x, y := stick.Units[0].Value, stick.Units[1].Value; x != -y {
			t.Fatalf("read %v, %v, which the hardware never reported", x, y)
		}
	}
}

func TestTheDeadZoneIsRoundAndTravelStartsAtItsEdge(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		angle, reach := rapid.Float64Range(0, 2*math.Pi).Draw(t, "angle"), rapid.Float64Range(0, 1).Draw(t, "reach")
		r := newRig(t, Options{})
		_, move := r.plug(newStick(input.PadLeftStickClick, false))
		sin, cos := math.Sincos(angle)
		move(float32(reach*cos), float32(reach*sin))
		r.frame()
		want := min(1, max(0, (reach-0.2)/0.75))
		if x, y := r.lean(); math.Hypot(float64(x)-want*cos, float64(y)-want*sin) > 1e-4 {
			t.Fatalf("leans %v, %v; want %v in the stick's direction", x, y, want)
		}
	})
}

func TestJitterMovesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		part := rapid.SampledFrom([]*Part{
			newStick(input.PadLeftStickClick, false), newKeyed(Pedal, input.PadGas),
			newKeyed(Dial, input.PadDial), newKeyed(Slider, input.PadSlider),
		}).Draw(t, "part")
		// At the centre, at the edges of the dead zones, and held part of the way.
		rest := rapid.SampledFrom([]float32{0, 0.076, 0.196, 0.5}).Draw(t, "rest")
		r := newRig(t, Options{})
		_, move := r.plug(part)
		move(rest)
		r.frame()
		for _, noise := range rapid.SliceOfN(rapid.Float32Range(-0.007, 0.007), 20, 20).Draw(t, "noise") {
			move(rest + noise)
			if got := r.frame(); got != "" {
				t.Fatalf("noise of %v gave %q", noise, got)
			}
		}
	})
}

func TestADPadNeverHasOppositesDown(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := newRig(t, Options{})
		_, move := r.plug(newDPad())
		for _, step := range rapid.SliceOf(rapid.IntRange(0, 5)).Draw(t, "steps") {
			if step < 4 {
				move(float32(step&1), float32(step>>1))
			} else if r.frame(); r.degree(input.PadUp)+r.degree(input.PadDown) > 1 {
				t.Fatal("up and down are both down")
			}
		}
	})
}

func TestOppositeTapsInOneFrameKeepTheirOrder(t *testing.T) {
	r := newRig(t, Options{})
	_, move := r.plug(newDPad())
	move(0, 1)
	move(0, 0)
	move(1, 0)
	r.wantFrames(t, "press pad_down 1.00", "release pad_down 0.00", "press pad_up 1.00")
}

func TestEachKindOfPartBecomesKeys(t *testing.T) {
	selector := newPart("selector", Selector, input.PadSelect1)
	selector.Units[0].states = 3
	for _, c := range []struct {
		part   *Part
		to     []float32
		frames []string
	}{
		{newKeyed(Switch, input.PadSwitch1), []float32{1}, []string{"press pad_switch1 1.00"}},
		{selector, []float32{7}, []string{"press pad_select3 1.00"}},
		{newStick(input.PadLeftStickClick, true), []float32{0, -9, 1}, []string{"press pad_ls 1.00, press pad_ls_up 1.00"}},
		{newStick(input.PadRightStickClick, false), []float32{0.575, 0}, []string{"press pad_rs_right 0.31"}},
		{newPart("rudder", Stick, input.PadRudderLeft), []float32{-0.575}, []string{"press pad_rudder_left 0.50"}},
		{newKeyed(Trigger, input.PadLeftTrigger), []float32{0.1}, nil},
		{newKeyed(Trigger, input.PadLeftTrigger), []float32{0.535}, []string{"press pad_lt 0.50"}},
		{newKeyed(Pedal, input.PadGas), []float32{2}, []string{"press pad_gas 1.00"}},
		{newKeyed(Dial, input.PadDial), []float32{0.05}, []string{"press pad_dial 0.05"}},
		{newKeyed(Slider, input.PadSlider), []float32{0.7}, []string{"press pad_slider 0.70"}},
		{newWheel(), []float32{0.155}, []string{"press pad_steer_right 0.50"}},
		{newPart("scrubber", Scrubber, input.PadScrubLeft), []float32{-2}, slices.Repeat([]string{"press pad_scrub_left 1.00", "release pad_scrub_left 0.00"}, 2)},
	} {
		t.Run(c.part.Name, func(t *testing.T) {
			r := newRig(t, Options{})
			_, move := r.plug(c.part)
			move(c.to...)
			r.wantFrames(t, c.frames...)
		})
	}
}

func TestInversionAndIgnoring(t *testing.T) {
	r := newRig(t, Options{})
	_, move := r.plug(newStick(input.PadRightStickClick, false))
	move(0, -1)
	for _, step := range []struct {
		tuning Tuning
		want   string
	}{
		{Tuning{InvertLook: true}, "press pad_rs_down 1.00"},
		{Tuning{Ignore: true}, "release pad_rs_down 0.00"},
		{Tuning{}, "press pad_rs_up 1.00"},
	} {
		if got := spell(r.Update(time.Time{}, step.tuning)); got != step.want {
			t.Errorf("with %+v: %q, want %q", step.tuning, got, step.want)
		}
	}
}

func goroutine() string {
	stack := make([]byte, 32)
	return string(bytes.Fields(stack[:runtime.Stack(stack, false)])[1])
}

func TestCallbacksRunInUpdateAndUnpluggingLetsGo(t *testing.T) {
	var calls []string
	note := func(what string) func(*Controller) {
		return func(c *Controller) { calls = append(calls, fmt.Sprint(what, c.ID, " on ", goroutine())) }
	}
	r := newRig(t, Options{OnConnect: note("+"), OnDisconnect: note("-")})
	first, moveFirst := r.plug(newKeyed(Button, input.PadA))
	second, moveSecond := r.plug(newKeyed(Button, input.PadA))
	moveFirst(1)
	moveSecond(1)
	if len(calls) > 0 {
		t.Fatalf("before any Update: %q", calls)
	}
	r.wantFrames(t, "press pad_a 1.00")
	r.do(func(h *Hub) { h.disconnect(first) })
	r.wantFrames(t) // the other still holds the key
	r.do(func(h *Hub) { h.disconnect(second) })
	r.wantFrames(t, "release pad_a 0.00")
	here := " on " + goroutine()
	if want := []string{"+pad" + here, "+pad#2" + here, "-pad" + here, "-pad#2" + here}; !slices.Equal(calls, want) {
		t.Errorf("calls are %q, want %q", calls, want)
	}
}

func TestCloseLeavesNoGoroutine(t *testing.T) {
	h := Open(Options{})
	h.Update(time.Time{}, standard)
	h.Close()
	h.Close()
	// The goroutine's last act is to release Close, so it may need a moment to be gone.
	stacks := make([]byte, 1<<20)
	for range 1000 {
		if !bytes.Contains(stacks[:runtime.Stack(stacks, true)], []byte("crash.Go")) {
			return
		}
		time.Sleep(5 * time.Millisecond)
	}
	t.Fatalf("still running:\n%s", bytes.TrimRight(stacks, "\x00"))
}

func TestUpdateAllocatesNothing(t *testing.T) {
	r := newRig(t, Options{})
	stick := newStick(input.PadLeftStickClick, true)
	c, _ := r.plug(stick)
	r.frame()
	update := func() {
		stick.Units[0].staged, stick.Units[2].staged = 1-stick.Units[0].staged, 1-stick.Units[2].staged
		r.report(c)
		if len(r.Update(time.Time{}, standard)) != 2 {
			t.Error("the stick did not move")
		}
	}
	update()
	alloctest.None(t, 200, update)
}

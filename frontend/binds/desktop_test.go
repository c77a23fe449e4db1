package binds_test

import (
	"errors"
	"fmt"
	"testing"
	"time"
	"unicode"

	"pgregory.net/rapid"

	"ttyrant/components"
	"ttyrant/frontend/input"
)

// fakeDesktop has a Dvorak W, and is otherwise a US keyboard.
type fakeDesktop struct {
	down  map[input.Key]bool
	err   error
	asked int
}

func (d *fakeDesktop) Find(reported input.Key) (input.Key, bool, error) {
	if reported == ',' || reported == '<' {
		reported = 'w'
	}
	down, err := d.Down(reported)
	return reported, down, err
}

func (d *fakeDesktop) Down(place input.Key) (bool, error) {
	d.asked++
	return d.down[place], d.err
}

type desktopRig struct {
	*rig
	*fakeDesktop
}

func newDesktopRig(t *testing.T) desktopRig {
	r := desktopRig{newRig(t), &fakeDesktop{down: map[input.Key]bool{}}}
	r.Desktop = r.fakeDesktop
	return r
}

// trustedRig has seen the desktop agree with three presses.
func trustedRig(t *testing.T) desktopRig {
	r := newDesktopRig(t)
	for _, key := range "rfr" {
		r.tap(input.Key(key))
	}
	return r
}

// press puts a key down and holds it through some repeats.
func (r desktopRig) press(key input.Key, repeats int) []components.Intent {
	r.down[input.Key(unicode.ToLower(rune(key)))] = true
	return r.hold(key, repeats)
}

func (r desktopRig) tap(key input.Key) {
	r.press(key, 0)
	r.wait(60 * ms)
	r.down[key] = false
	r.wait(60 * ms)
}

func TestWithADesktopAKeyIsDownUntilItIsUp(t *testing.T) {
	r := trustedRig(t)
	first := len(r.ticks)
	r.press('w', 5)
	r.tap(input.Space)
	r.strike('r') // over before it was read
	r.expect("turning from the start", r.press('l', 5), turning)
	r.down['l'] = false
	same(t, "the turn a tick after its release", r.tick().TurnRate, 0)
	r.tap(input.Space)
	r.wait(10 * time.Second)
	r.expect("walking throughout", r.ticks[first:], fullSpeed)
	same(t, "pulls of the trigger", count(r.ticks, has(components.AttackPress)), 2)
	same(t, "assisted", r.assisted, false)
	r.down['w'] = false
	r.expect("still", r.wait(time.Second), idle)
}

func TestARepeatThatOutrunsTheReleaseDoesNothing(t *testing.T) {
	r := trustedRig(t)
	r.press('l', 5)
	r.down['l'] = false
	r.wait(40 * ms)
	r.strike('l')
	r.expect("still", r.wait(time.Second), idle)
}

func TestTheFirstHeldKeyWinsTheDesktopItsTrust(t *testing.T) {
	r := newDesktopRig(t)
	r.down['w'] = true
	r.expect("a Dvorak W", r.hold(',', 3), walking)
	r.tap(input.Space)
	r.expect("walking on", r.wait(3*time.Second), fullSpeed)
	r.down['w'] = false
	same(t, "after the release", r.tick(), components.Intent{})
}

func TestOnlyTheTerminalStartsAnythingAndOnlyHeldGameKeysAreAskedAbout(t *testing.T) {
	r := trustedRig(t)
	r.down['w'] = true
	r.press('y', 0)
	asked := r.asked
	r.expect("still", r.wait(time.Second), idle)
	r.exec("mask mode console")
	r.press('p', 3)
	same(t, "questions", r.asked, asked)
}

func TestShiftSprintsUntilItIsUp(t *testing.T) {
	r := trustedRig(t)
	r.down[input.Shift] = true
	r.expect("sprinting", r.press('W', 3), has(components.Sprint))
	r.down[input.Shift] = false
	same(t, "walking", r.tick(), components.Intent{Forward: components.Full})
}

func TestAKeyHeldIntoAMenuConfirmsNothing(t *testing.T) {
	r := trustedRig(t)
	r.press(input.Space, 3)
	r.exec("mask mode menu")
	r.ReleaseAll()
	r.wait(40 * ms)
	r.strike(input.Space)
	_, polls := r.Deadline()
	same(t, "what ran, and whether it is polled", fmt.Sprint(r.ran, polls), "[] true")
}

func TestPlayFallsBackFromADesktopThatFails(t *testing.T) {
	for name, fail := range map[string]func(*fakeDesktop){
		"it goes away":        func(d *fakeDesktop) { d.err = errors.New("gone") },
		"it shows none down":  func(d *fakeDesktop) { clear(d.down) },
		"it shows W for ever": func(*fakeDesktop) {},
	} {
		t.Run(name, func(t *testing.T) {
			r := trustedRig(t)
			r.press('w', 5)
			fail(r.fakeDesktop)
			r.wait(1300 * ms)
			r.expect("W is let go", r.wait(time.Second), idle)
			r.hold('s', 8)
			r.wait(time.Second)
			r.expect("keys work by their repeats", r.hold('d', 10), func(in components.Intent) bool { return in.Strafe > 0 })
			same(t, "assisted", r.assisted, true)
		})
	}
}

func TestNoKeySticksWhenTheDesktopFreezes(t *testing.T) {
	keys := rapid.SampledFrom([]input.Key{'w', 'a', 's', 'j', 'r', input.Space, 'y'})
	rapid.Check(t, func(rt *rapid.T) {
		r := trustedRig(t)
		for _, key := range rapid.SliceOfN(keys, 1, 3).Draw(rt, "down when it freezes") {
			r.press(key, 0)
			r.wait(100 * ms)
		}
		for _, key := range rapid.SliceOfN(keys, 0, 6).Draw(rt, "typed afterwards") {
			r.hold(key, rapid.IntRange(0, 3).Draw(rt, "repeats"))
			r.wait(100 * ms)
		}
		r.wait(4100 * ms)
		if in := r.tick(); !idle(in) {
			rt.Fatalf("%+v", in)
		}
	})
}

func TestShiftSprintsWithAKeyThatHasNoCapital(t *testing.T) {
	r := trustedRig(t)
	r.down[input.Shift], r.down['w'] = true, true
	r.expect("sprinting", r.hold('<', 3), has(components.Sprint))
	r.down[input.Shift] = false
	same(t, "walking", r.tick(), components.Intent{Forward: components.Full})
}

func TestAnUnboundKeyDoesNotEndAWalk(t *testing.T) {
	r := trustedRig(t)
	r.press('w', 5)
	r.tap('y')
	r.expect("walking on", r.wait(10*time.Second), fullSpeed)
	r.down['w'] = false
	same(t, "after the release", r.tick(), components.Intent{})
}

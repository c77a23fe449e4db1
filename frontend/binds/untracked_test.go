package binds_test

import (
	"fmt"
	"testing"
	"time"

	"pgregory.net/rapid"

	"ttyrant/components"
	"ttyrant/frontend/binds"
	"ttyrant/frontend/input"
)

// onEachKeyboard runs a test on several keyboards, before and after their rhythm is learned.
func onEachKeyboard(t *testing.T, test func(t *testing.T, r *rig)) {
	for _, k := range []keyboard{{660 * ms, 40 * ms}, {500 * ms, 83 * ms}, {250 * ms, 33 * ms}, {400 * ms, 100 * ms}, {200 * ms, 12 * ms}} {
		for _, learned := range []bool{false, true} {
			t.Run(fmt.Sprintf("%v,%v,learned=%t", k.delay, k.interval, learned), func(t *testing.T) {
				r := newRig(t)
				if r.keyboard = k; learned {
					r.hold('s', 6)
					r.wait(2 * time.Second)
				}
				test(t, r)
			})
		}
	}
}

func TestAHeldMoveNeverStands(t *testing.T) {
	onEachKeyboard(t, func(_ *testing.T, r *rig) {
		ticks := r.hold('w', 30)
		r.expect("full speed at first", ticks[:10], fullSpeed)
		r.expect("never still", ticks, walking)
		r.expect("full speed once it repeats", ticks[r.keyboard.delay/tickTime+1:], fullSpeed)
	})
}

func TestATappedMoveGoesAboutATile(t *testing.T) {
	onEachKeyboard(t, func(t *testing.T, r *rig) {
		r.strike('w')
		tiles := 0.0
		for _, in := range r.wait(3 * time.Second) {
			tiles += 4.5 * float64(in.Forward) / components.Full / components.TicksPerSecond
		}
		if tiles < 1 || tiles > 1.35 {
			t.Errorf("went %.2f tiles", tiles)
		}
	})
}

func TestAMoveEndsSoonAfterItsRepeats(t *testing.T) {
	onEachKeyboard(t, func(_ *testing.T, r *rig) {
		r.hold('w', 10)
		r.wait(150*ms - tickTime)
		r.expect("still", r.wait(time.Second), idle)
	})
}

func TestTheDelayAndASlowRateAreLearned(t *testing.T) {
	r := newRig(t)
	r.keyboard = keyboard{1000 * ms, 200 * ms}
	r.hold('w', 5)
	r.wait(2 * time.Second)
	r.expect("never still", r.hold('w', 5), walking)
	r.wait(260 * ms)
	r.expect("still", r.wait(time.Second), idle)

	r = newRig(t)
	r.keyboard = keyboard{250 * ms, 33 * ms}
	r.hold('w', 5)
	r.wait(2 * time.Second)
	r.strike('w')
	r.wait(320 * ms)
	r.expect("a tap no longer waits for a late repeat", r.wait(time.Second), idle)
}

func TestTheWalkGoesOnUnderAnotherKey(t *testing.T) {
	for _, other := range []input.Key{'l', input.Left, 'd', input.Space, 'r', 'y'} {
		onEachKeyboard(t, func(_ *testing.T, r *rig) {
			r.hold('w', 6)
			r.wait(10 * ms)
			r.expect("through its delay and repeats", r.hold(other, 20), fullSpeed)
			r.expect("and a while after", r.wait(290*ms), fullSpeed)
			r.wait(30 * ms)
			r.expect("then still", r.wait(time.Second), idle)
		})
	}
}

func TestTheWalkGoesOnUnderAKeyPressedBeforeItRepeats(t *testing.T) {
	onEachKeyboard(t, func(_ *testing.T, r *rig) {
		r.strike('w')
		r.wait(100 * ms)
		r.expect("walking", r.hold('l', 20), walking)
		r.expect("at full speed in the end", r.wait(100*ms), fullSpeed)
	})
}

func TestTheOppositeKeyEndsACarriedWalk(t *testing.T) {
	r := newRig(t)
	r.hold('w', 6)
	r.hold('l', 6)
	r.strike('s')
	r.expect("no more forward", r.wait(time.Second), func(in components.Intent) bool { return in.Forward <= 0 })
}

func TestAStrafeIsCarriedByATurnButNotByAWalk(t *testing.T) {
	r := newRig(t)
	r.hold('d', 6)
	r.expect("circling", r.hold('j', 6), func(in components.Intent) bool { return in.Strafe == components.Full })
	r.expect("straight on", r.hold('w', 6)[10:], func(in components.Intent) bool { return in.Strafe == 0 })
}

func TestHeldFireGoesOnUnderAnotherKey(t *testing.T) {
	for _, other := range []input.Key{'l', 'w'} {
		onEachKeyboard(t, func(_ *testing.T, r *rig) {
			r.hold(input.Space, 6)
			r.expect("through its delay and repeats", r.hold(other, 20), has(components.Attack))
			r.expect("and a while after", r.wait(290*ms), has(components.Attack))
			r.wait(30 * ms)
			r.expect("then quiet", r.wait(time.Second), idle)
		})
	}
}

func TestTappedFireIsNotCarried(t *testing.T) {
	r := newRig(t)
	r.strike(input.Space)
	r.wait(50 * ms)
	r.hold('w', 20)
	if n := count(r.ticks, has(components.Attack)); n == 0 || n >= 15 {
		t.Errorf("fire was held for %d ticks, and the pistol's cooldown is 15", n)
	}
}

func TestATapBackHalvesTheStep(t *testing.T) {
	onEachKeyboard(t, func(t *testing.T, r *rig) {
		var steps []int16
		for _, key := range "lllljljljjjjj" {
			r.strike(input.Key(key))
			ticks := r.wait(200 * ms)
			r.expect("no steady turn", ticks, func(in components.Intent) bool { return in.TurnRate == 0 })
			steps = append(steps, ticks[0].Tap)
		}
		same(t, "steps", fmt.Sprint(steps), "[16 16 16 16 -8 4 -2 2 -2 -4 -8 -16 -16]")
		r.wait(2 * time.Second)
		r.strike('l')
		same(t, "after a pause", r.tick().Tap, components.TapUnits)
	})
}

func TestAssistanceIsForThoseWhoAimWithoutReleases(t *testing.T) {
	r := newRig(t)
	var got []bool
	for _, act := range []func(){
		func() { r.strike('w') },
		func() { r.send(input.Event{Kind: input.Pointer}) },
		func() { r.strike('w') },
		func() { r.strike('l') },
		func() { r.click(input.PadA) },
		func() { r.click('l') },
		func() { r.Options.Assist = binds.AssistOn },
		func() { r.Options.Assist = binds.AssistOff; r.strike('l') },
	} {
		act()
		r.tick()
		got = append(got, r.assisted)
	}
	same(t, "assisted", fmt.Sprint(got), "[true false false true false false true false]")
}

func TestAHeldTurnIsSmoothAndStopsWithinARepeat(t *testing.T) {
	onEachKeyboard(t, func(_ *testing.T, r *rig) {
		r.expect("smooth", r.hold('l', 30)[(r.keyboard.delay+r.keyboard.interval)/tickTime+1:], turning)
		r.wait(r.keyboard.interval + tickTime)
		r.expect("stopped", r.wait(time.Second), idle)
	})
}

func TestAHeldOneShotKeyActsOnce(t *testing.T) {
	onEachKeyboard(t, func(t *testing.T, r *rig) {
		for _, key := range []input.Key{'m', 'e', input.Space} {
			r.hold(key, 30)
			r.wait(time.Second)
		}
		same(t, "toggles", len(r.ran), 1)
		same(t, "about-faces", count(r.ticks, has(components.AboutFace)), 1)
		same(t, "pulls of the trigger", count(r.ticks, has(components.AttackPress)), 1)
	})
}

func TestTapsAllCount(t *testing.T) {
	onEachKeyboard(t, func(t *testing.T, r *rig) {
		gaps := []time.Duration{0, 130 * ms, 200 * ms, 300 * ms, 450 * ms, r.keyboard.delay, 900 * ms}
		for _, gap := range gaps {
			for _, key := range []input.Key{'m', input.Space} {
				for range 6 {
					r.strike(key)
					r.wait(gap)
				}
				r.wait(2 * time.Second)
			}
		}
		same(t, "toggles", len(r.ran), 6*len(gaps))
		same(t, "pulls of the trigger", count(r.ticks, has(components.AttackPress)), 6*len(gaps)-5)
	})
}

func TestAPendingPressHasADeadline(t *testing.T) {
	r := newRig(t)
	r.strike('p')
	_, due := r.Deadline()
	same(t, "a deadline after one press", due, false)
	r.now += 500 * ms
	r.strike('p')
	at, _ := r.Deadline()
	r.Update(at)
	_, due = r.Deadline()
	same(t, "pauses, and whether more is due", fmt.Sprint(len(r.ran), due), "2 false")
}

func TestCapitalsSprint(t *testing.T) {
	r := newRig(t)
	r.expect("sprinting", r.hold('W', 6), has(components.Sprint))
	r.expect("also under a turn", r.hold('L', 6), func(in components.Intent) bool { return walking(in) && has(components.Sprint)(in) })
	r.strike('w')
	r.strike('R')
	same(t, "buttons", r.tick().Buttons, components.Reload)
}

func TestXTogglesSprint(t *testing.T) {
	r := newRig(t)
	r.hold('x', 10)
	r.expect("on", r.wait(5*time.Second), has(components.Sprint))
	r.strike('x')
	r.expect("off", r.wait(time.Second), idle)
}

func TestLatchedMovement(t *testing.T) {
	r := newRig(t)
	r.Options.Latched = true
	r.strike('w')
	r.hold('l', 5)
	r.wait(10 * time.Second)
	r.expect("latched", r.ticks, fullSpeed)
	r.strike('s')
	r.expect("stopped", r.wait(2*time.Second), idle)
	r.strike('s')
	same(t, "forward", r.wait(5 * time.Second)[200].Forward, -components.Full)
}

func TestMenusStepOnRepeatsButHeldFireConfirmsNothing(t *testing.T) {
	onEachKeyboard(t, func(t *testing.T, r *rig) {
		r.hold(input.Space, 5)
		r.exec("mask mode menu")
		r.ReleaseAll()
		for range 10 {
			r.wait(r.keyboard.interval)
			r.strike(input.Space)
		}
		r.hold(input.Down, 3)
		r.wait(time.Second)
		same(t, "ran", fmt.Sprint(r.ran), "[menudown menudown menudown menudown]")
	})
}

func TestAMoveHeldThroughAPauseStillEnds(t *testing.T) {
	r := newRig(t)
	r.hold('w', 5)
	r.ReleaseAll()
	r.wait(40 * ms)
	r.strike('w')
	r.expect("taken up again", r.wait(50*ms), fullSpeed)
	r.wait(100 * ms)
	r.expect("still", r.wait(time.Second), idle)
}

func TestNoKeySticks(t *testing.T) {
	keys := []input.Key{'w', 'W', 'a', 's', 'd', 'j', 'l', 'i', 'c', 'r', input.Space, 'y'}
	rapid.Check(t, func(rt *rapid.T) {
		r := newRig(t)
		for range rapid.IntRange(1, 12).Draw(rt, "keys") {
			key := rapid.SampledFrom(keys).Draw(rt, "key")
			for _, gap := range rapid.SliceOfN(rapid.IntRange(0, 1000), 1, 8).Draw(rt, "gaps") {
				r.strike(key)
				r.wait(time.Duration(gap) * ms)
			}
		}
		r.wait(1600 * ms)
		if in := r.tick(); !idle(in) {
			rt.Fatalf("%+v", in)
		}
	})
}

package binds_test

import (
	"cmp"
	"fmt"
	"math"
	"testing"
	"time"

	"ttyrant/components"
	"ttyrant/frontend/binds"
	"ttyrant/frontend/input"
	"ttyrant/internal/alloctest"
)

func TestCommandsMakeAnIntent(t *testing.T) {
	for text, want := range map[string]components.Intent{
		"+attack; -attack":           {Buttons: components.Attack | components.AttackPress},
		"+back; +left; -back; -left": {Forward: -components.Full, Strafe: -components.Full},
		"reload; use":                {Buttons: components.Reload | components.Use},
		"nextweapon; prevweapon":     {Buttons: components.PrevWeapon},
		"weapon 3; nextweapon":       {Slot: 3},
		"weapon railgun":             {Weapon: 8},
		"steer North":                {Steer: components.North},
	} {
		r := newRig(t)
		r.exec(text)
		same(t, text, r.tick(), want)
		same(t, text+", a tick later", r.tick(), components.Intent{})
	}
	for _, text := range []string{"weapon 10", "weapon spoon", "steer up"} {
		r := newRig(t)
		if r.table.Exec("", text) == nil || !idle(r.tick()) {
			t.Errorf("%s was accepted", text)
		}
	}
}

func TestWithReleasesAKeyIsDownFromPressToRelease(t *testing.T) {
	r := newRig(t)
	r.key(input.Press, 'w')
	for _, other := range []input.Key{input.Space, 'l', 'd'} {
		r.key(input.Press, other)
		r.wait(2 * time.Second)
		r.key(input.Repeat, other)
		r.key(input.Release, other)
	}
	r.expect("walking", r.ticks, fullSpeed)
	same(t, "pulls of the trigger", count(r.ticks, has(components.AttackPress)), 1)
	r.key(input.Release, 'w')
	same(t, "the next tick", r.tick(), components.Intent{})
}

func TestOneShotsIgnoreRepeatsAndStrayReleases(t *testing.T) {
	r := newRig(t)
	r.exec("mask mode menu")
	r.key(input.Repeat, input.Enter)
	r.key(input.Release, input.Enter)
	for _, key := range []input.Key{input.Space, input.Up} {
		for _, kind := range []input.Kind{input.Press, input.Repeat, input.Release} {
			r.key(kind, key)
		}
	}
	same(t, "ran", fmt.Sprint(r.ran), "[confirm menuup menuup]")
}

func TestLosingFocusLetsGo(t *testing.T) {
	r := newRig(t)
	r.key(input.Press, 'w')
	r.key(input.Press, input.MouseLeft)
	r.strike('x')
	r.send(input.Event{Kind: input.FocusLost})
	same(t, "intent", r.tick(), components.Intent{})
}

func TestNoStrayActions(t *testing.T) {
	r := newRig(t)
	for _, e := range []input.Event{
		{Kind: input.Paste, Text: 'q'},
		{Kind: input.Press, Key: 'w', Mods: input.ModAlt},
		{Kind: input.Press, Key: 'l', Mods: input.ModCtrl},
		{Kind: input.Press, Key: input.Tab, Mods: input.ModAlt, Tracked: true},
		{Kind: input.Press, Key: input.WheelLeft},
	} {
		if r.send(e) || !idle(r.tick()) || r.ran != nil {
			t.Errorf("%v acted", e)
		}
	}
	r.exec("bind ctrl +attack")
	r.key(input.Press, input.Ctrl)
	r.send(input.Event{Kind: input.Press, Key: 'w', Mods: input.ModCtrl, Tracked: true})
	same(t, "walking while a bound Ctrl is down", walking(r.tick()), true)
}

func TestOtherLayoutsKeepWASDInPlace(t *testing.T) {
	for _, e := range []input.Event{{Key: 'ц'}, {Key: 'z'}, {Key: 'ц', Physical: 'w', Tracked: true}, {Key: ',', Physical: 'w', Tracked: true}} {
		r := newRig(t)
		r.Options.Layout = input.AZERTY
		e.Kind = input.Press
		r.send(e)
		same(t, e.String(), r.tick(), components.Intent{Forward: components.Full})
	}
}

func TestTheConsoleGetsTheKeys(t *testing.T) {
	r := newRig(t)
	r.exec("mask mode console")
	same(t, "used", fmt.Sprint(r.key(input.Press, 'q'), r.key(input.Press, 'w'), r.key(input.Press, '`')), "false false true")
	same(t, "ran", fmt.Sprint(r.ran), "[console]")
}

func TestHintsFollowTheBindsAndTheDevice(t *testing.T) {
	r := newRig(t)
	same(t, "without releases", r.Hint("+sprint"), "X")
	r.click('y')
	same(t, "with them", r.Hint("+sprint"), "Shift")
	r.exec("bind g reload; mask mode menu")
	same(t, "rebound, from a menu", fmt.Sprint(r.Hints("reload")), "[G R]")
	r.exec("bind r use; unbind g")
	same(t, "only the pad is left", r.Hint("reload"), "Pad X")
	r.send(input.Event{Kind: input.Press, Key: ',', Physical: 'w'})
	r.send(input.Event{Kind: input.Press, Key: 'o', Physical: 's'})
	same(t, "a legend that was seen", r.Hint("+back"), "O")
	r.Options.Layout = input.AZERTY
	same(t, "AZERTY", r.Hint("+left")+r.Hint("weapon 1"), "Q1")
	r.click(input.PadGuide)
	same(t, "on a pad", r.Hint("confirm"), "Pad A")
}

func TestCaptureTakesOneFreshPress(t *testing.T) {
	r := newRig(t)
	var got []binds.Trigger
	r.Capture(func(t binds.Trigger) { got = append(got, t) })
	r.key(input.Repeat, input.Enter)
	r.hold('ь', 10)
	r.wait(time.Second)
	same(t, "captured and ran", fmt.Sprint(got, r.ran), "[hw:m] []")
	same(t, "afterwards", r.click('m'), "minimap")
}

func (r *rig) push(kind input.Kind, key input.Key, value float32) {
	r.send(input.Event{Kind: kind, Key: key, Value: value, Tracked: true})
}

func TestSticksActByDegreeAndTriggersAsButtons(t *testing.T) {
	r := newRig(t)
	r.push(input.Press, input.PadLeftStickUp, 0.1)
	r.push(input.Press, input.PadRightTrigger, 0.1)
	same(t, "barely", r.tick(), components.Intent{Forward: 13})
	for _, value := range []float32{0.5, 0.4, 0.5} {
		r.push(input.Change, input.PadLeftStickUp, value)
		r.push(input.Change, input.PadRightTrigger, value)
		same(t, "forward", r.tick().Forward, int8(math.Round(float64(value)*components.Full)))
	}
	same(t, "pulls of the trigger", count(r.ticks, has(components.AttackPress)), 1)
	r.push(input.Release, input.PadLeftStickUp, 0)
	r.push(input.Change, input.PadRightTrigger, 0.1)
	same(t, "let go", r.tick(), components.Intent{})
}

func TestAPadStepsThroughMenus(t *testing.T) {
	r := newRig(t)
	r.push(input.Press, input.PadLeftStickUp, 1)
	r.exec("mask mode menu")
	r.ReleaseAll()
	r.push(input.Change, input.PadLeftStickUp, 0.9)
	r.push(input.Press, input.PadDown, 0)
	r.wait(600 * ms)
	r.push(input.Release, input.PadDown, 0)
	r.wait(time.Second)
	same(t, "ran", fmt.Sprint(r.ran), "[menudown menudown menudown]")
}

func mouseRig(t *testing.T) *rig {
	r := newRig(t)
	r.View = binds.View{Cols: 101, Rows: 41, YawPerCol: 0.01, PitchPerRow: 0.05}
	return r
}

// point moves the pointer, and checks by how much the view turns and pitches in the next second.
func (r *rig) point(x, y float32, yaw, pitch float64) {
	r.t.Helper()
	r.send(input.Event{Kind: input.Pointer, X: x + 0.5, Y: y + 0.5})
	var turned, pitched float64
	for _, in := range r.wait(60 * tickTime) {
		turned += float64(in.Turn) * 2 * math.Pi / 65536
		pitched += float64(in.Look) / components.LookUnits
	}
	if math.Abs(turned-yaw) > 0.001 || math.Abs(pitched-pitch) > 0.001 {
		r.t.Errorf("at %v, %v: turned %.4f and pitched %.4f, want %v and %v", x, y, turned, pitched, yaw, pitch)
	}
}

func TestMouseMotion(t *testing.T) {
	r := mouseRig(t)
	r.point(50, 20, 0, 0)
	r.point(52, 19, 0.1, 0.05)
	r.Options.Sensitivity = 100
	r.point(51, 20, -0.15, -0.15)
	r.Options.MousePitch = false
	r.point(51, 15, 0, 0)
	r.send(input.Event{Kind: input.Resize})
	r.point(70, 20, 0, 0)
	r.now += time.Second // a pause, in which no ticks run
	r.ticks = append(r.ticks, make([]components.Intent, 60)...)
	r.point(30, 20, 0, 0)
	r.exec("mask mode menu")
	r.point(40, 20, 0, 0)
	r.point(50, 20, 0, 0)
}

// sweep moves the pointer along the middle row, a column a tick, and returns the turn meanwhile and for some ticks after.
func (r *rig) sweep(from, to float32, rest int) (radians float64) {
	first := len(r.ticks)
	for x := from; ; x += float32(cmp.Compare(to, x)) {
		r.send(input.Event{Kind: input.Pointer, X: x + 0.5, Y: 20.5})
		r.wait(tickTime)
		if x == to {
			break
		}
	}
	r.wait(time.Duration(rest) * tickTime)
	for _, in := range r.ticks[first:] {
		radians += float64(in.Turn) * 2 * math.Pi / 65536
	}
	return radians
}

func TestTheEdgeTurnStartsGentlyAndDiesAway(t *testing.T) {
	r := mouseRig(t)
	r.View.YawPerCol = 0
	between := func(what string, got, least, most float64) {
		t.Helper()
		if got < least || got > most {
			t.Errorf("%s: got %.3f, want %v to %v", what, got, least, most)
		}
	}
	between("a pointer that was parked there", r.sweep(100, 100, 60), 0, 0)
	r.sweep(50, 50, 0)
	between("the first tenth of a second", r.sweep(100, 100, 5), 0.05, 0.2)
	r.sweep(100, 100, 30)
	between("a tick at the top rate", r.sweep(100, 100, 0), 9.59/60, 9.61/60)
	between("with no more reports", r.sweep(100, 100, 600), 2*math.Pi, 2.4*math.Pi)
	r.expect("and then", r.wait(time.Second), idle)
	between("after the next report", r.sweep(100, 100, 30), 2, 4)
}

func TestComingBackFromTheEdgeKeepsTheTurn(t *testing.T) {
	for _, stop := range []float32{50, 70} {
		r := mouseRig(t)
		r.sweep(50, 100, 20)
		if back := r.sweep(100, stop, 30); back < 0 {
			t.Errorf("the way back to %v turned by %.2f", stop, back)
		}
		if next := r.sweep(stop, stop-10, 0); math.Abs(next+0.5) > 0.01 {
			t.Errorf("the next stroke from %v turned by %.2f", stop, next)
		}
	}
}

func TestTheWheelCyclesWeapons(t *testing.T) {
	r := newRig(t)
	r.strike(input.WheelUp)
	r.strike(input.WheelDown)
	same(t, "the last notch", r.tick().Buttons, components.NextWeapon)
	r.strike(input.WheelDown)
	same(t, "the next notch", r.tick().Buttons, components.NextWeapon)
}

func TestKeysAndTicksAllocateNothing(t *testing.T) {
	r := mouseRig(t)
	r.exec("bind weapon:railgun -team:red mouse2 +attack; mask weapon railgun")
	play := func() {
		r.now += 100 * ms
		r.must(r.binds.SetMask("mode", "play"))
		r.click(input.MouseRight)
		r.click('r')
		r.strike('ц')
		r.strike('l')
		r.push(input.Change, input.PadLeftStickLeft, 0.3)
		r.send(input.Event{Kind: input.Pointer, X: 50, Y: 20})
		r.Intent(r.start.Add(r.now))
		r.Hint("reload")
	}
	play()
	alloctest.None(t, 200, play)
}

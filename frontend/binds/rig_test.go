package binds_test

import (
	"errors"
	"flag"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"ttyrant/components"
	"ttyrant/frontend/binds"
	"ttyrant/frontend/input"
	"ttyrant/internal/command"
)

const (
	ms       = time.Millisecond
	tickTime = time.Second / components.TicksPerSecond
)

// Properties are tried on the same cases each run. Pass -rapid.seed to try others.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // rapid has declared it
	m.Run()
}

// rig is the controls of a game on a clock that the test moves.
type rig struct {
	*binds.Controls
	t     *testing.T
	table *command.Table
	binds *binds.Map
	out   strings.Builder
	// ran lists the screens' commands that have run, and ticks the Intent of each tick so far.
	ran      []string
	ticks    []components.Intent
	start    time.Time
	now      time.Duration
	keyboard keyboard
	// assisted stands for the last Intent's KeyAssist, which ticks leave out, as they do Coasting.
	assisted bool
}

// keyboard is how a terminal without releases repeats.
type keyboard struct{ delay, interval time.Duration }

func newRig(t *testing.T) *rig {
	r := &rig{t: t, start: time.Unix(1000, 0), keyboard: keyboard{660 * ms, 40 * ms}}
	r.table = command.NewTable(&r.out)
	for name := range strings.FieldsSeq("menu pause minimap map mute debug save load console askquit chat spectate confirm back say menuup menudown menuleft menuright") {
		r.table.Add(command.Command{
			Name: name, Usage: "[WORD]", Repeats: strings.HasPrefix(name, "menu") && name != "menu", Gameplay: name == "say",
			Run: func(call command.Call) error {
				r.ran = append(r.ran, strings.Join(append([]string{call.Name}, call.Args...), " "))
				return nil
			},
		})
	}
	actions := binds.NewActions(r.table, func(name string) (components.WeaponID, error) {
		if name != "railgun" {
			return 0, errors.New("no such weapon")
		}
		return 8, nil
	})
	r.binds = binds.NewMap(r.table)
	r.Controls = binds.NewControls(r.binds, actions)
	r.exec("mask mode play")
	return r
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) exec(text string) {
	r.t.Helper()
	r.must(r.table.Exec("", text))
}

// wait runs the ticks that fall in the next span of time, and returns them.
func (r *rig) wait(span time.Duration) []components.Intent {
	first := len(r.ticks)
	for r.now += span; time.Duration(len(r.ticks)+1)*tickTime <= r.now; {
		intent := r.Intent(r.start.Add(time.Duration(len(r.ticks)+1) * tickTime))
		r.assisted = intent.Buttons.Has(components.KeyAssist)
		intent.Buttons &^= components.KeyAssist | components.Coasting
		r.ticks = append(r.ticks, intent)
	}
	return r.ticks[first:]
}

func (r *rig) tick() components.Intent { return r.wait(tickTime)[0] }

func (r *rig) send(e input.Event) bool {
	e.At = r.start.Add(r.now)
	return r.Handle(e)
}

func (r *rig) key(kind input.Kind, key input.Key) bool {
	return r.send(input.Event{Kind: kind, Key: key, Tracked: true})
}

// click presses and releases a key, and returns the screens' commands that it ran.
func (r *rig) click(key input.Key) string {
	r.ran = nil
	r.key(input.Press, key)
	r.key(input.Release, key)
	return strings.Join(r.ran, "; ")
}

// strike sends a key as a terminal without releases does.
func (r *rig) strike(key input.Key) {
	e := input.Event{Kind: input.Press, Key: input.Key(unicode.ToLower(rune(key)))}
	if e.Key != key {
		e.Mods = input.ModShift
	}
	r.send(e)
}

// hold strikes a key and then repeats it, ending with the last repeat, and returns the ticks meanwhile.
func (r *rig) hold(key input.Key, repeats int) []components.Intent {
	first := len(r.ticks)
	r.strike(key)
	for gap := r.keyboard.delay; repeats > 0; gap, repeats = r.keyboard.interval, repeats-1 {
		r.wait(gap)
		r.strike(key)
	}
	return r.ticks[first:]
}

// expect checks a condition in each of some ticks.
func (r *rig) expect(what string, ticks []components.Intent, holds func(components.Intent) bool) {
	r.t.Helper()
	if len(ticks) == 0 {
		r.t.Fatalf("%s: no ticks", what)
	}
	if i := slices.IndexFunc(ticks, func(in components.Intent) bool { return !holds(in) }); i >= 0 {
		r.t.Errorf("%s: not so in tick %d of %d: %+v", what, i, len(ticks), ticks[i])
	}
}

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func count(ticks []components.Intent, holds func(components.Intent) bool) (n int) {
	for _, in := range ticks {
		if holds(in) {
			n++
		}
	}
	return n
}

func has(buttons components.Buttons) func(components.Intent) bool {
	return func(in components.Intent) bool { return in.Buttons.Has(buttons) }
}

func idle(in components.Intent) bool      { return in == components.Intent{} }
func walking(in components.Intent) bool   { return in.Forward > 0 }
func fullSpeed(in components.Intent) bool { return in.Forward == components.Full }
func turning(in components.Intent) bool   { return in.TurnRate == components.Full }

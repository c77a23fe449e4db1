//go:build integration

package gamepad

import (
	"encoding/json"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"ttyrant/app/save"
	"ttyrant/internal/ptytest"
)

// program is the real game, in the guest's root.
const program = "/ttyrant"

// player is a running game, and the pad that it is played with.
type player struct {
	*ptytest.Session
	t   *testing.T
	pad *virtual
}

func (p *player) tap(button uint16) {
	p.pad.send(keyEvent(button, 1))
	p.pad.send(keyEvent(button, 0))
}

// choose steps down a menu with the d-pad, and presses A on an item.
func (p *player) choose(label string) {
	p.t.Helper()
	p.waitFor(label)
	selected := func() string {
		_, rest, _ := strings.Cut(p.Screen(), "▶ ")
		item, _, _ := strings.Cut(rest, "│")
		return strings.ToLower(strings.TrimSpace(item))
	}
	p.Until("a selected item", func() bool { return selected() != "" })
	for was := selected(); !strings.HasPrefix(was, strings.ToLower(label)); was = selected() {
		p.pad.send(absEvent(0x11, 1))
		p.pad.send(absEvent(0x11, 0))
		p.Until("the next item", func() bool { return selected() != was && selected() != "" })
	}
	p.tap(btnSouth)
}

// shows ignores letter case, which is the menus' to choose.
func (p *player) shows(text string) bool {
	return strings.Contains(strings.ToLower(p.Screen()), strings.ToLower(text))
}

func (p *player) waitFor(text string) {
	p.t.Helper()
	p.Until(text, func() bool { return p.shows(text) })
}

func (p *player) waitUntilGone(text string) {
	p.t.Helper()
	p.Until(text+" to go", func() bool { return !p.shows(text) })
}

// marine is the player's part of the status command's line.
type marine struct {
	X, Y, Angle float64
	Magazine    int
}

func (m marine) distance(other marine) float64 { return math.Hypot(m.X-other.X, m.Y-other.Y) }

func (p *player) simulate(commands string) marine {
	p.t.Helper()
	var status struct{ Player marine }
	line, err := exec.Command(program, "sim", "-e", commands+"; status").CombinedOutput()
	if err != nil || json.Unmarshal(line, &status) != nil {
		p.t.Fatalf("sim: %v: %s", err, line)
	}
	return status.Player
}

// saved waits for a slot to be written, takes it away, and returns the player in it.
func (p *player) saved(slot string) marine {
	p.t.Helper()
	path := save.Store{Dir: filepath.Join(p.Home, "data", "ttyrant", "saves")}.Slot(slot)
	p.Until("a save", func() bool { _, err := os.Stat(path); return err == nil })
	defer os.Remove(path)
	return p.simulate("load " + path)
}

// look finds out where the player is, by a quick save.
func (p *player) look() marine {
	p.t.Helper()
	p.Send("\x1b[15~")
	return p.saved("quick")
}

func (p *player) until(what string, done func(marine) bool) {
	p.t.Helper()
	p.Until(what, func() bool { return done(p.look()) })
}

// still fails if the player moves, turns or fires in the next half second.
func (p *player) still(when string) marine {
	p.t.Helper()
	before := p.look()
	time.Sleep(time.Second / 2)
	if after := p.look(); after.distance(before) > 0 || after.Angle != before.Angle || after.Magazine < before.Magazine {
		p.t.Fatalf("%s, the player went from %+v to %+v", when, before, after)
	}
	return before
}

func TestGuestGameByPadAlone(t *testing.T) {
	needGuest(t)
	p := &player{Session: ptytest.Start(t, ptytest.Options{}, program), t: t}
	p.waitFor("New game")
	p.pad = plugIn(t, xboxPad)
	p.waitFor("Xbox pad connected")
	p.choose("New game")
	p.waitFor("levels")
	p.waitFor("Pad A")
	p.tap(btnSouth)
	p.waitFor("Difficulty")
	p.tap(btnSouth)
	p.choose("Begin")
	p.waitUntilGone("Begin")
	p.waitFor("Pistol")

	p.tap(btnStart)
	p.choose("Save")
	p.choose("Slot 1")
	start := p.saved("1")
	p.waitUntilGone("Slot 1")
	p.pad.send(absEvent(1, -32768), absEvent(3, 20000), absEvent(5, 255))
	p.until("the pad to move, turn and fire", func(m marine) bool {
		return m.distance(start) > 0.2 && m.Angle != start.Angle && m.Magazine < start.Magazine
	})
	p.pad.send(absEvent(1, 0), absEvent(3, 0), absEvent(5, 0))

	p.tap(btnStart)
	p.choose("Quit")
	p.waitFor("Leave the game?")
	p.choose("Quit")
	if status := p.Wait(); status != 0 {
		t.Errorf("the exit status is %d", status)
	}
	p.AssertRestored()
}

func TestGuestGameWithManyDevices(t *testing.T) {
	needGuest(t)
	typist := plugIn(t, keyboard)
	p := &player{Session: ptytest.Start(t, ptytest.Options{}, program, "--level", "range"), t: t, pad: plugIn(t, xboxPad)}
	p.waitFor("Xbox pad connected")
	const keyW = 17
	typist.send(keyEvent(keyW, 1))
	p.pad.send(absEvent(0, 2000), absEvent(4, -2000))
	start := p.still("with a keyboard's W down and the sticks at rest")

	second, wheel := plugIn(t, sonyPad), plugIn(t, namedWheel)
	p.waitFor("Wheel connected")
	if open := openNodes(p.Pid()); len(open) != 3 || slices.Contains(open, keyboard.name) {
		t.Errorf("the game has open: %q", open)
	}
	second.send(absEvent(5, 255), keyEvent(btnThumbR, 1))
	p.until("the second pad to fire", func(m marine) bool { return m.Magazine < start.Magazine && m.Angle != start.Angle })
	second.send(absEvent(5, 0), keyEvent(btnThumbR, 0))
	start = p.look()
	wheel.send(absEvent(0, 40000), absEvent(2, 160))
	p.until("the wheel to steer and drive", func(m marine) bool { return m.distance(start) > 0.2 && m.Angle != start.Angle })

	// While the game is stopped, the kernel's buffer overflows and loses the wheel's return to rest.
	p.Signal(syscall.SIGSTOP)
	time.Sleep(200 * time.Millisecond)
	for i := range int32(2000) {
		wheel.send(absEvent(2, 255-i%2))
		if i == 1000 {
			wheel.send(absEvent(0, 32768))
		}
	}
	p.Signal(syscall.SIGCONT)
	p.choose("Resume")
	p.waitUntilGone("Paused")
	time.Sleep(time.Second / 2)
	p.still("after an overflow")

	p.Send("\x1b[O") // the focus goes
	p.waitFor("Paused")
	p.tap(btnSouth)
	time.Sleep(time.Second / 2)
	if !p.shows("Paused") {
		t.Fatal("an unfocused game obeyed the pad")
	}
	p.Send("\x1b[I")
	// Nothing shows when the focus is back, and until then a tap is lost.
	p.Until("the pad to resume", func() bool {
		p.tap(btnSouth)
		time.Sleep(time.Second / 2)
		return !p.shows("Paused")
	})

	start = p.look()
	p.pad.send(absEvent(3, 32767), absEvent(5, 255))
	p.until("the first pad to turn", func(m marine) bool { return m.Angle != start.Angle })
	p.pad.unplug()
	p.waitFor("Paused")
	p.pad = second
	p.tap(btnSouth)
	p.waitUntilGone("Paused")
	time.Sleep(time.Second / 2)
	p.still("after unplugging mid-press")
}

func TestGuestGameRumblesOnAHit(t *testing.T) {
	needGuest(t)
	p := &player{Session: ptytest.Start(t, ptytest.Options{}, program, "--level", "range"), t: t, pad: plugIn(t, xboxPad)}
	p.waitFor("Xbox pad connected")
	p.Send("`")
	p.waitFor("history")
	p.Send("spawn hound 4\r")
	p.Until("the command in the log", func() bool { return p.shows("> spawn hound 4") && p.shows("> █") })
	p.tap(btnStart) // closes the console
	p.Until("a rumble", func() bool { return len(p.pad.rumbles) > 0 })
}

func TestGuestDoctorListsControllersAndExplainsPermissions(t *testing.T) {
	needGuest(t)
	plugIn(t, keyboard)
	plugIn(t, namedWheel)
	for user, want := range map[uint32]string{0: "Racing Wheel (button x2, pedal x3, wheel)", 1000: "You may not read /dev/input/event"} {
		doctor := exec.Command(program, "doctor")
		doctor.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: user, Gid: user}}
		report, err := doctor.CombinedOutput()
		if text := strings.Join(strings.Fields(string(report)), " "); !strings.Contains(text, want) || strings.Contains(text, "(Keyboard)") {
			t.Errorf("as user %d, want %q: %v\n%s", user, want, err, report)
		}
	}
}

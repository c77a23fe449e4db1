//go:build integration

package gamepad

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"ttyrant/frontend/input"
)

// patience is generous, since the guest's processor is emulated.
const patience = time.Minute

// watcher is a real Hub, and a log of its callbacks and events.
type watcher struct {
	*Hub
	t   *testing.T
	log []string
}

func watch(t *testing.T) *watcher {
	needGuest(t)
	w := &watcher{t: t}
	w.Hub = Open(Options{
		OnConnect:    func(c *Controller) { w.log = append(w.log, "+"+c.ID) },
		OnDisconnect: func(c *Controller) { w.log = append(w.log, "-"+c.ID) },
	})
	t.Cleanup(w.Close)
	return w
}

// until updates, only when woken, until done says so.
func (w *watcher) until(done func() bool) {
	w.t.Helper()
	for !done() {
		select {
		case <-w.Wake():
		case <-time.After(patience):
			w.t.Fatalf("gave up, after %q", w.log)
		}
		for _, e := range w.Update(time.Now(), standard) {
			w.log = append(w.log, e.String())
		}
	}
}

// expect wants exactly these things to happen next.
func (w *watcher) expect(want ...string) {
	w.t.Helper()
	w.until(func() bool { return len(w.log) >= len(want) })
	if !slices.Equal(w.log, want) {
		w.t.Fatalf("saw %q, want %q", w.log, want)
	}
	w.log = nil
}

// openNodes lists the names of the input devices that a process has open.
func openNodes(pid int) (names []string) {
	fds, _ := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", pid))
	for _, fd := range fds {
		if node, _ := os.Readlink(fd); strings.HasPrefix(node, "/dev/input/") {
			name, _ := os.ReadFile(filepath.Join(sysfsOf(node), "name"))
			names = append(names, strings.TrimSpace(string(name)))
		}
	}
	return names
}

func TestGuestEveryKindOfPart(t *testing.T) {
	w := watch(t)
	for _, g := range gestures {
		id := fmt.Sprintf("%04x:0000", g.model.vendor)
		device := plugIn(t, g.model)
		if g.model.name == flightStick.name {
			w.expect("+"+id, "press pad_select1 1.00")
		} else {
			w.expect("+" + id)
		}
		device.send(g.event)
		w.expect(strings.Split(g.want, ", ")...)
		device.unplug()
		w.until(func() bool { return len(w.Controllers()) == 0 })
		w.log = nil
	}
}

func TestGuestTwoOfAKindAndUnpluggingMidPress(t *testing.T) {
	needGuest(t)
	first := plugIn(t, xboxPad)
	first.send(keyEvent(0x131, 1))
	w := watch(t)
	w.expect("+045e:0000", "press pad_b 1.00")
	second := plugIn(t, xboxPad)
	w.expect("+045e:0000#2")
	second.send(keyEvent(0x130, 1))
	second.send(keyEvent(0x130, 0))
	w.expect("press pad_a 1.00", "release pad_a 0.00")

	w.Rumble(0.5, 120*time.Millisecond)
	select {
	case got := <-second.rumbles:
		if want := [3]uint16{120, 0x3fff, 0x7fff}; got != want || len(first.rumbles) > 0 {
			t.Errorf("the pad in hand played %v, want %v, and the other %d effects", got, want, len(first.rumbles))
		}
	case <-time.After(patience):
		t.Error("the pad in hand did not rumble")
	}

	first.send(absEvent(5, 255))
	w.expect("press pad_rt 1.00")
	first.unplug()
	w.until(func() bool { return len(w.Controllers()) == 1 })
	if w.keys != (degrees{}) {
		t.Errorf("keys are still down after %q", w.log)
	}
}

func TestGuestOverflowReadsTheStateAgain(t *testing.T) {
	w := watch(t)
	pad := plugIn(t, xboxPad)
	pad.send(keyEvent(0x130, 1))
	w.expect("+045e:0000", "press pad_a 1.00")

	// The reader stalls on the hub's lock, while the kernel drops the release of A and the press of B.
	w.mutex.Lock()
	flood := func() {
		for i := range int32(1000) {
			pad.send(absEvent(0, i+1))
		}
	}
	flood()
	pad.send(keyEvent(0x130, 0), keyEvent(0x131, 1), absEvent(5, 255))
	flood()
	w.mutex.Unlock()

	var want degrees
	want.raise(input.PadB, 1)
	want.raise(input.PadRightTrigger, 1)
	w.until(func() bool { return w.keys == want })
	w.log = nil
	pad.send(keyEvent(0x131, 0))
	w.expect("release pad_b 0.00")
}

func TestGuestKeyboardsAreNeverOpened(t *testing.T) {
	w := watch(t)
	for _, m := range []model{keyboard, gamingBoard, mouse, tablet} {
		plugIn(t, m).send(keyEvent(m.keys[0], 1), keyEvent(m.keys[1], 1))
	}
	plugIn(t, xboxPad)
	w.expect("+045e:0000")
	if open := openNodes(os.Getpid()); !slices.Equal(open, []string{xboxPad.name}) {
		t.Errorf("open devices: %q", open)
	}
	w.Close()
	if len(openNodes(os.Getpid())) > 0 {
		t.Error("Close left a device open")
	}
}

package session

import (
	"strings"
	"testing"
	"time"

	"ttyrant/frontend/input"
)

func TestPressingEachButtonMendsAPad(t *testing.T) {
	h := newHome(t)
	p := h.play("range")
	p.tap(input.Escape)
	p.choose("Settings", "Buttons", "Press each button")
	p.sees("Forward")
	p.tap(input.PadRightStickDown, input.Space, input.PadButton1+6, input.Escape)
	p.sees("Press each button")
	for _, want := range []string{"bind pad_rs_down +forward", "bind mode:menu pad_rs_down menuup", "bind pad_button7 +left"} {
		if !strings.Contains(h.read("binds.cfg"), want) {
			t.Errorf("no %q in:\n%s", want, h.read("binds.cfg"))
		}
	}
}

func TestAKeyWhereWWouldBeSuggestsItsLayout(t *testing.T) {
	p := newHome(t).play("range")
	p.send(input.Event{Kind: input.Press, Key: 'y'})
	p.doesNotSee("Is your keyboard")
	p.send(input.Event{Kind: input.Press, Key: 'z'})
	p.sees("Is your keyboard azerty?")
}

// heldDesktop shows every key as down.
type heldDesktop struct{ asked int }

func (d *heldDesktop) Find(key input.Key) (input.Key, bool, error) {
	d.asked++
	return key, true, nil
}
func (*heldDesktop) Down(input.Key) (bool, error) { return true, nil }

func TestTheDesktopIsAskedOnlyWhileTheSettingAllows(t *testing.T) {
	p, desktop := newHome(t).play("range"), &heldDesktop{}
	p.keys.desktop = desktop
	for _, setting := range []string{"on", "off"} {
		p.run("set desktop_keys " + setting)
		p.send(input.Event{Kind: input.Press, Key: 'w'})
		p.pass(100 * time.Millisecond)
	}
	if desktop.asked != 1 {
		t.Errorf("it was asked %d times", desktop.asked)
	}
}

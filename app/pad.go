package app

import (
	"time"

	"ttyrant/app/settings"
	"ttyrant/frontend/gamepad"
)

func (a *App) openPads() {
	a.pads = gamepad.Open(gamepad.Options{
		OnConnect: func(c *gamepad.Controller) {
			if a.settings.Pad {
				a.notify(c.Name + " connected")
			}
		},
		OnDisconnect: func(c *gamepad.Controller) {
			if a.settings.Pad && a.pads.InHand() == c {
				a.notify(c.Name + " disconnected")
				a.controls.ReleaseAll()
				a.Pause()
			}
		},
	})
}

func (a *App) readPads(now time.Time) {
	s := a.settings
	tuning := gamepad.Tuning{DeadZone: settings.Fraction(s.PadDeadZone), InvertLook: s.PadInvert, PollRate: s.PadRate, Ignore: a.unfocused || !s.Pad}
	for _, e := range a.pads.Update(now, tuning) {
		a.Handle(e)
	}
}

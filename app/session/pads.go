package session

import (
	"time"

	"ttyrant/app/settings"
	"ttyrant/frontend/gamepad"
	"ttyrant/frontend/input"
)

// pads is the player's game controllers. Until open, there are none.
type pads struct {
	settings *settings.Settings
	hub      *gamepad.Hub
}

// open begins to read controllers. lost is called when the one in the player's hands goes away.
func (p *pads) open(config Config, notices *notices, lost func()) {
	mappings, err := gamepad.LoadMappings(config.PadMappingsPath())
	notices.fail(err)
	p.hub = config.Pads(gamepad.Options{
		Mappings: mappings,
		OnConnect: func(c *gamepad.Controller) {
			if p.settings.Pad {
				notices.notify(c.Name + " connected")
			}
		},
		OnDisconnect: func(c *gamepad.Controller) {
			if p.settings.Pad && p.hub.InHand() == c {
				notices.notify(c.Name + " disconnected")
				lost()
			}
		},
	})
}

func (p *pads) wake() <-chan struct{} {
	if p.hub == nil {
		return nil
	}
	return p.hub.Wake()
}

func (p *pads) read(now time.Time, unfocused bool) []input.Event {
	if p.hub == nil {
		return nil
	}
	s := p.settings
	return p.hub.Update(now, gamepad.Tuning{
		DeadZone: settings.Fraction(s.PadDeadZone), InvertLook: s.PadInvert, PollRate: s.PadRate, Ignore: unfocused || !s.Pad,
	})
}

func (p *pads) rumble() {
	if p.hub != nil && p.settings.Rumble {
		p.hub.Rumble(0.8, 200*time.Millisecond)
	}
}

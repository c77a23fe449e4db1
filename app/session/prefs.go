package session

import (
	"strings"

	"ttyrant/app/settings"
)

// prefs is the player's settings, and the way to change them.
type prefs struct {
	*settings.File
	notices *notices
	// changed applies a setting, given its name in lower case.
	changed func(name string)
	// dirty is set until a change has been saved, or has failed to be.
	dirty bool
}

// change sets a setting and applies it. It is saved when the menu closes.
func (p *prefs) change(name, value string) error {
	if err := p.Change(name, value); err != nil {
		return err
	}
	p.dirty = true
	p.changed(strings.ToLower(name))
	return nil
}

func (p *prefs) switchMod(name string, on bool) {
	p.dirty = true
	p.SwitchMod(name, on)
}

func (p *prefs) save() {
	if p.dirty {
		p.dirty = false
		p.notices.fail(p.Save())
	}
}

package binds

import (
	"slices"

	"ttyrant/frontend/input"
)

// Hint returns the first of [Controls.Hints], or "" if the command has no key.
// It allocates only for a key that it has not named before.
func (c *Controls) Hint(text string) string {
	if keys := c.hintKeys(text); len(keys) > 0 {
		return c.Label(keys[0])
	}
	return ""
}

// Hints names the keys that run a command, on the device that was used last if it has any.
func (c *Controls) Hints(text string) []string {
	var labels []string
	for _, t := range c.hintKeys(text) {
		labels = append(labels, c.Label(t))
	}
	return labels
}

// hintKeys returns triggers that are good until the next call.
func (c *Controls) hintKeys(text string) []Trigger {
	// The help screen is a menu that tells of the keys of play, so other modes are tried too.
	modes := [...]string{"", playMode, mapMode, menuMode}
	for _, mode := range modes {
		if keys := slices.DeleteFunc(c.keysInMode(mode, text), c.outOfReach); len(keys) > 0 {
			return keys
		}
	}
	for _, mode := range modes {
		if keys := c.keysInMode(mode, text); len(keys) > 0 {
			return keys
		}
	}
	return nil
}

// keysInMode returns the triggers that run a command in a mode, or in the present one for "".
func (c *Controls) keysInMode(mode, text string) []Trigger {
	under := c.binds.masks
	if mode != "" {
		c.hintMasks = append(c.hintMasks[:0], under...).with(mask{modeMask, mode})
		under = c.hintMasks
	}
	c.hintTriggers = c.binds.appendKeys(c.hintTriggers[:0], c.binds.contendersFor(text), under, text)
	return c.hintTriggers
}

// outOfReach reports whether a key is on another device, or is one that this terminal does not report.
func (c *Controls) outOfReach(t Trigger) bool {
	return t.Key.IsPad() != c.usingPad || t.Key.IsModifier() && !c.releases
}

// LikelyLayout returns the layout on which a key that did nothing would have walked forward, if there is one.
func (c *Controls) LikelyLayout(e input.Event) (input.Layout, bool) {
	if e.Kind != input.Press || e.Physical != 0 || c.releasesFromDesktop() || c.isShortcut(e) {
		return 0, false
	}
	for i := range c.Options.Layout.Choices() {
		layout := input.Layout(i)
		if c.binds.lookup(e.Key, layout.Physical(e)).heldAction() == forward {
			return layout, true
		}
	}
	return 0, false
}

// Label returns what is printed on a key, as far as that is known.
func (c *Controls) Label(t Trigger) string {
	key := c.legend(t)
	_, known := c.labels[key]
	if !known {
		c.labels[key] = key.Label()
	}
	return c.labels[key]
}

func (c *Controls) legend(t Trigger) input.Key {
	if !t.Physical {
		return t.Key
	}
	if legend, seen := c.legends[t.Key]; seen {
		return legend
	}
	return c.Options.Layout.Char(t.Key)
}

// learnLegend notes a letter that lies elsewhere than on a US keyboard. Keys
// with another script carry the US letters too, so those stay.
func (c *Controls) learnLegend(e input.Event) {
	if e.Physical != 0 && e.Key >= 'a' && e.Key <= 'z' {
		c.legends[e.Physical] = e.Key
	}
}

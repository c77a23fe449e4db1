package app

import (
	"slices"

	"ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/frame"
	"ttyrant/frontend/ui"
	"ttyrant/game"
	"ttyrant/world/scene"
)

// lesson is one first-run hint.
type lesson struct {
	text     string
	commands []string
	obeyed   func(*App, components.Intent) bool
}

const lessonCount = 6

var lessons = [lessonCount]lesson{
	{"move", []string{"+forward", "+left", "+back", "+right"},
		func(_ *App, i components.Intent) bool { return i.Forward != 0 || i.Strafe != 0 }},
	{"turn", []string{"+turnleft", "+turnright"},
		func(_ *App, i components.Intent) bool { return i.TurnRate != 0 || i.Turn != 0 }},
	{"fire", []string{"+attack"},
		func(_ *App, i components.Intent) bool {
			return i.Buttons.Has(components.Attack | components.AttackPress)
		}},
	{"sprint", []string{"+sprint"},
		func(_ *App, i components.Intent) bool { return i.Buttons.Has(components.Sprint) }},
	{"map", []string{"map"}, func(a *App, _ components.Intent) bool { return a.renderer.View == frame.Map }},
	{"menu and help", []string{"menu"}, func(a *App, _ components.Intent) bool { return a.play.tutorial.sawMenu }},
}

// How long a hint waits to be obeyed, and how long it then takes to go.
const (
	lessonTicks = 12 * components.TicksPerSecond
	fadeTicks   = 40
)

// tutorial shows the lessons one at a time, skipping those already obeyed.
type tutorial struct {
	obeyed               [lessonCount]bool
	current, age, fading int
	sawMenu              bool
	keys                 []string
}

func (a *App) teaching() bool {
	return a.settings.Hints && a.stage == playing && a.play.tutorial.current < len(lessons) &&
		!a.game.Options().Bot && !a.inLanes() && a.game.Outcome() == game.Playing
}

func (a *App) teach(intent components.Intent) {
	if !a.teaching() {
		return
	}
	t := &a.play.tutorial
	for i, lesson := range lessons {
		t.obeyed[i] = t.obeyed[i] || lesson.obeyed(a, intent)
	}
	if t.age++; t.obeyed[t.current] {
		t.fading++
	}
	if t.fading < fadeTicks && t.age < lessonTicks {
		return
	}
	t.age, t.fading = 0, 0
	for t.current++; t.current < len(lessons) && t.obeyed[t.current]; {
		t.current++
	}
	// A player who has not yet moved, turned and fired is taught again next time.
	if t.current == len(lessons) && !slices.Contains(t.obeyed[:3], false) {
		a.fail(a.change("hints", "off"))
	}
}

func (a *App) hint() ui.Hint {
	t := &a.play.tutorial
	switch {
	case a.stage == playing && a.play.halted:
		t.keys = append(t.keys[:0], a.controls.Hint("pause"))
		return ui.Hint{Keys: t.keys, Text: "go on"}
	case !a.teaching() || a.renderer.View != frame.FirstPerson:
		return ui.Hint{}
	}
	lesson, width := &lessons[t.current], 0
	t.keys = t.keys[:0]
	for _, command := range lesson.commands {
		// A stick's four names are too long for a line, and the first says enough.
		if key := a.controls.Hint(command); key != "" && width < 10 {
			t.keys, width = append(t.keys, key), width+cells.Width(key)
		}
	}
	if len(t.keys) == 0 {
		return ui.Hint{}
	}
	return ui.Hint{Keys: t.keys, Text: lesson.text, Obeyed: t.obeyed[t.current]}
}

const captionTicks = 2 * components.TicksPerSecond

// captions holds the latest few sounds, each until its time runs out.
type captions [3]struct {
	text   string
	placed bool
	at     fixed.Vec
	left   int
}

func (c *captions) add(text string, cue scene.Cue) {
	if text == "" {
		return
	}
	slot := 0
	for i := range c {
		if c[i].text == text {
			slot = i
			break
		}
		if c[i].left < c[slot].left {
			slot = i
		}
	}
	c[slot].text, c[slot].placed, c[slot].at, c[slot].left = text, cue.Placed, cue.At, captionTicks
}

func (c *captions) tick() {
	for i := range c {
		c[i].left = max(c[i].left-1, 0)
	}
}

func (c *captions) shown(listener *scene.Camera, list []ui.Caption) []ui.Caption {
	for _, caption := range c {
		if caption.left > 0 {
			bearing := caption.at.Sub(listener.Vec).Angle() - listener.Angle
			list = append(list, ui.Caption{Text: caption.text, Placed: caption.placed, Bearing: bearing})
		}
	}
	return list
}

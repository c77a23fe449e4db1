package session

import (
	"ttyrant/components"
	"ttyrant/frontend/binds"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/ui"
)

// lesson is one first-run hint.
type lesson struct {
	text     string
	commands []string
	obeyed   func(activity) bool
}

// activity is what the player does in one tick.
type activity struct {
	components.Intent
	mapOpen, sawMenu bool
}

var lessons = [...]lesson{
	{"move", []string{"+forward", "+left", "+back", "+right"}, func(a activity) bool { return a.Forward != 0 || a.Strafe != 0 }},
	{"turn", []string{"+turnleft", "+turnright"}, func(a activity) bool { return a.TurnRate != 0 || a.Turn != 0 || a.Tap != 0 }},
	{"fire", []string{"+attack"}, func(a activity) bool { return a.Buttons.Has(components.Attack | components.AttackPress) }},
	{"sprint", []string{"+sprint"}, func(a activity) bool { return a.Buttons.Has(components.Sprint) }},
	{"map", []string{"map"}, func(a activity) bool { return a.mapOpen }},
	{"menu and help", []string{"menu"}, func(a activity) bool { return a.sawMenu }},
}

const (
	// basicLessons are the first few, which the game cannot be played without. Their hints stay until they are obeyed.
	basicLessons = 3
	// How long a later hint waits to be obeyed, and how long it then takes to go.
	lessonTicks = 12 * components.TicksPerSecond
	fadeTicks   = 40
)

// tutorial shows the lessons one at a time, skipping those already obeyed.
type tutorial struct {
	prefs    *prefs
	controls *binds.Controls

	obeyed               [len(lessons)]bool
	current, age, fading int
	sawMenu, fighting    bool
	keys                 []string
}

func (t *tutorial) restart()     { *t = tutorial{prefs: t.prefs, controls: t.controls} }
func (t *tutorial) active() bool { return t.prefs.Hints && t.current < len(lessons) }

// held reports whether the lesson is one that can wait for the fight to end.
func (t *tutorial) held() bool { return t.fighting && t.current >= basicLessons }

func (t *tutorial) tick(intent components.Intent, mapOpen, fighting bool) {
	for i, lesson := range lessons {
		t.obeyed[i] = t.obeyed[i] || lesson.obeyed(activity{intent, mapOpen, t.sawMenu})
	}
	t.fighting = fighting
	if t.held() {
		return
	}
	t.age++
	if t.obeyed[t.current] {
		t.fading++
	}
	ignored := t.current >= basicLessons && t.age >= lessonTicks
	if t.fading < fadeTicks && !ignored {
		return
	}
	t.age, t.fading = 0, 0
	t.current++
	for t.current < len(lessons) && t.obeyed[t.current] {
		t.current++
	}
	if t.current == len(lessons) {
		t.prefs.notices.fail(t.prefs.change("hints", "off"))
	}
}

func (t *tutorial) hint() ui.Hint {
	if t.held() {
		return ui.Hint{}
	}
	lesson, width := &lessons[t.current], 0
	t.keys = t.keys[:0]
	for _, command := range lesson.commands {
		// A stick's four names are too long for a line, and the first says enough.
		if key := t.controls.Hint(command); key != "" && width < 10 {
			t.keys = append(t.keys, key)
			width += cells.Width(key)
		}
	}
	if len(t.keys) == 0 {
		return ui.Hint{}
	}
	return ui.Hint{Keys: t.keys, Text: lesson.text, Obeyed: t.obeyed[t.current]}
}

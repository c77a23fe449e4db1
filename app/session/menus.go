package session

import (
	"time"

	"ttyrant/frontend/ui"
)

const (
	// fireGuard is how long a menu that interrupts a fight ignores the fire keys, which also confirm.
	fireGuard = 600 * time.Millisecond
	// tapGap is how much longer it does so after each one that it ignores.
	tapGap = 300 * time.Millisecond
)

type page = ui.Page

// menu is one open page. The page is built again after each action, so it always shows the present state.
type menu struct {
	ui.Menu
	build func() page
	// fixed marks one that going back does not close.
	fixed bool
	// showsPicture leaves the game undimmed, so that a setting can be judged.
	showsPicture bool
	// ignoresFireKeys is set on one that ends by itself. No fire key of the keyboard or mouse chooses in it.
	ignoresFireKeys bool
	ignoreFireUntil time.Time
	openedAt        time.Time
}

// menus is the stack of open menus.
type menus struct {
	window *window
	keys   *keys
	sound  *sound
	// closed is called after any menu closes.
	closed func()
	stack  []*menu
}

func (m *menus) isOpen() bool { return len(m.stack) > 0 }

func (m *menus) top() *menu {
	if !m.isOpen() {
		return nil
	}
	return m.stack[len(m.stack)-1]
}

// moving reports whether the top page changes as time passes.
func (m *menus) moving() bool { return m.isOpen() && m.top().Moves() && !m.window.blocked() }

// animate brings the top page up to the present, if it moves, and returns when it next does.
func (m *menus) animate() time.Time {
	const frameTime = time.Second / 10
	top := m.top()
	if age := m.window.now.Sub(top.openedAt).Truncate(frameTime); age != top.Age {
		top.Age = age
		m.window.redraw()
	}
	return top.openedAt.Add(top.Age + frameTime)
}

func (m *menus) open(build func() page) *menu {
	if !m.isOpen() {
		m.keys.controls.ReleaseAll()
	}
	opened := &menu{build: build, openedAt: m.window.now}
	m.stack = append(m.stack, opened)
	m.refresh()
	return opened
}

// show opens a page that does not change.
func (m *menus) show(p page) *menu { return m.open(func() page { return p }) }

// interrupt opens a menu that may come in the middle of a fight.
func (m *menus) interrupt(build func() page) *menu {
	opened := m.open(build)
	opened.ignoreFireUntil = m.window.now.Add(fireGuard)
	return opened
}

// replaceAll is interrupt for a menu that takes the place of all others, and cannot be backed out of.
func (m *menus) replaceAll(build func() page) {
	m.closeAll()
	m.interrupt(build).fixed = true
	m.refresh()
}

// ask opens a question whose first answer is the safe one.
func (m *menus) ask(title, question, no, yes string, act func()) {
	agree := func() {
		m.close()
		act()
	}
	m.show(page{Title: title, Text: question, Width: 48, Items: []ui.Item{{Label: no, Choose: m.close}, {Label: yes, Choose: agree}}})
}

// link is an item that opens a page.
func (m *menus) link(label, help string, build func() page) ui.Item {
	return ui.Item{Label: label, Help: help, Choose: func() { m.open(build) }}
}

func (m *menus) backItem() ui.Item { return ui.Item{Label: "Back", Choose: m.close} }

func (m *menus) refresh() {
	m.window.redraw()
	top := m.top()
	if top == nil {
		return
	}
	p := top.build()
	if p.Keys == nil {
		key := m.keys.controls.Hint
		p.Keys = []ui.Hint{{Keys: []string{key("confirm")}, Text: "choose"}}
		if !top.fixed && p.Place != ui.UnderLogo {
			p.Keys = append(p.Keys, ui.Hint{Keys: []string{key("back")}, Text: "back"})
		}
	}
	top.Show(p)
}

// close closes the top menu. A shared game's next level may have closed it already.
func (m *menus) close() {
	if !m.isOpen() {
		return
	}
	m.stack = m.stack[:len(m.stack)-1]
	m.keys.controls.Capture(nil)
	if !m.isOpen() {
		m.keys.controls.ReleaseAll()
	}
	m.closed()
	m.refresh()
}

func (m *menus) closeAll() {
	for m.isOpen() {
		m.close()
	}
}

func (m *menus) closeUnlessFixed() {
	if m.isOpen() && !m.stack[0].fixed {
		m.closeAll()
	}
}

// control works the top menu, and reports whether the command was one for an open menu.
func (m *menus) control(c control) bool {
	if !m.isOpen() {
		return false
	}
	switch c {
	case controlUp:
		m.move(-1)
	case controlDown:
		m.move(1)
	case controlLeft:
		m.adjust(-1)
	case controlRight:
		m.adjust(1)
	case controlConfirm:
		m.confirm()
	case controlBack:
		m.back()
	default:
		return false
	}
	return true
}

func (m *menus) move(step int) {
	m.top().Move(step)
	m.sound.playUI(m.sound.cues().MenuMove)
	m.refresh()
}

func (m *menus) adjust(direction int) {
	changed := m.top().Adjust(direction, m.window.now)
	if changed {
		m.sound.playUI(m.sound.cues().MenuMove)
	}
	m.refresh()
}

func (m *menus) confirm() {
	// A flight stick or a wheel has no other button to choose with.
	ignored := m.top().ignoresFireKeys && m.keys.lastPressFires() && !m.keys.usingPad()
	if ignored || m.stillFiring() {
		m.extendFireGuard()
	} else if !m.window.tooSmall() {
		m.sound.playUI(m.sound.cues().MenuConfirm)
		m.top().Confirm()
		m.refresh()
	}
}

func (m *menus) back() {
	if !m.top().fixed {
		m.sound.playUI(m.sound.cues().MenuBack)
		m.close()
	}
}

func (m *menus) point(x, y int) {
	if m.window.dragging {
		m.top().Drag(x, y)
		m.refresh()
		return
	}
	moved := m.top().Point(x, y)
	if moved {
		m.window.redraw()
	}
}

func (m *menus) click(x, y int) {
	if m.stillFiring() {
		m.extendFireGuard()
		return
	}
	top := m.top()
	chosen := top.Click(x, y)
	if chosen {
		m.sound.playUI(m.sound.cues().MenuConfirm)
		m.window.dragging = m.top() == top
		m.refresh()
	} else if !top.Covers(x, y) && len(m.stack) > 1 {
		m.back()
	}
}

// stillFiring reports whether the last press was meant for the fight that the top menu interrupted.
func (m *menus) stillFiring() bool {
	return m.window.now.Before(m.top().ignoreFireUntil) && m.keys.lastPressFires()
}

func (m *menus) extendFireGuard() {
	top, until := m.top(), m.window.now.Add(tapGap)
	if until.After(top.ignoreFireUntil) {
		top.ignoreFireUntil = until
	}
}

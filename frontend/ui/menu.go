package ui

import (
	"slices"
	"time"

	"ttyrant/frontend/cells"
)

// Menu shows a Page and keeps the player's place in it.
type Menu struct {
	// Age is how long the page has been shown. Only one with Credits changes with it.
	Age time.Duration

	page     Page
	selected int
	// scroll is the first row shown, and follow makes the next Draw bring the choice into view.
	scroll int
	follow bool
	ramp   ramp

	// The rest is the last layout, which the mouse is tested against.
	size   [2]int
	rows   []row
	body   cells.Rect
	box    cells.Rect
	help   int
	slider cells.Rect
	line   line
}

// Show replaces the page and keeps the place, so a page can be rebuilt after each change.
func (m *Menu) Show(page Page) {
	m.page, m.size = page, [2]int{}
	m.selected = max(min(m.selected, len(page.Items)-1), 0)
}

// Page returns the page that is shown.
func (m *Menu) Page() *Page { return &m.page }

// Moves reports whether the page changes with [Menu.Age].
func (m *Menu) Moves() bool { return len(m.page.Credits) > 0 }

// Select moves to an item.
func (m *Menu) Select(index int) {
	m.selected, m.follow = max(min(index, len(m.page.Items)-1), 0), true
}

func (m *Menu) item() *Item {
	if len(m.page.Items) == 0 {
		return &Item{}
	}
	return &m.page.Items[m.selected]
}

// Move goes one item up (-1) or down (1), round the ends. Text that is out of
// view scrolls in first.
func (m *Menu) Move(step int) {
	count := len(m.page.Items)
	hiddenAbove := step < 0 && m.selected == 0 && m.scroll > 0
	hiddenBelow := step > 0 && m.body.H > 0 && !m.follow && m.chosenRow() >= m.scroll+m.body.H
	switch {
	case hiddenAbove || hiddenBelow:
		m.scroll += step
	case count > 0:
		m.Select((m.selected + step + count) % count)
	}
}

// Adjust steps the chosen value down (-1) or up (1). A slider speeds up while
// the calls keep coming. It reports whether the item has a value.
func (m *Menu) Adjust(direction int, now time.Time) bool {
	item := m.item()
	if item.Adjust == nil {
		return false
	}
	if item.Steps > 0 {
		direction *= m.ramp.speed(direction, item.Steps, now)
	}
	item.Adjust(direction)
	return true
}

// Confirm acts on the chosen item.
func (m *Menu) Confirm() {
	switch item := m.item(); {
	case item.Choose != nil:
		item.Choose()
	case item.Adjust != nil:
		item.Adjust(1)
	}
}

// Point chooses the item under the mouse, and reports whether that changed the choice.
func (m *Menu) Point(x, y int) bool {
	index, ok := m.itemAt(x, y)
	if !ok || index == m.selected {
		return false
	}
	m.selected = index
	return true
}

// Click acts on the item under the mouse, and reports whether there was one.
func (m *Menu) Click(x, y int) bool {
	index, ok := m.itemAt(x, y)
	if !ok {
		return false
	}
	m.selected = index
	switch item := m.item(); {
	case item.Steps > 0:
		m.Drag(x, y)
	case item.Adjust != nil && x >= m.slider.X-2 && x <= m.slider.X:
		item.Adjust(-1)
	default:
		m.Confirm()
	}
	return true
}

// Drag moves the chosen slider to the mouse.
func (m *Menu) Drag(x, _ int) {
	if item := m.item(); item.Steps > 0 && x >= m.slider.X-2 && m.slider.W > 1 {
		along := min(max(x-m.slider.X, 0), m.slider.W-1)
		item.Adjust((along*item.Steps+m.slider.W/2)/(m.slider.W-1) - item.At)
	}
}

// Covers reports whether a cell lies on the menu's panel.
func (m *Menu) Covers(x, y int) bool { return contains(m.box, x, y) }

func (m *Menu) itemAt(x, y int) (int, bool) {
	at := m.scroll + y - m.body.Y
	if !contains(m.body, x, y) || at >= len(m.rows) {
		return 0, false
	}
	r := m.rows[at]
	if r.kind != itemRow && at > 0 {
		r = m.rows[at-1] // the gap under an item counts as the item
	}
	return r.index, r.kind == itemRow && r.index < len(m.page.Items)
}

func (m *Menu) chosenRow() int { return slices.Index(m.rows, row{kind: itemRow, index: m.selected}) }

// ramp tells a held key from taps by the gaps between steps, as most terminals report no release.
type ramp struct {
	direction   int
	began, last time.Time
}

func (r *ramp) speed(direction, steps int, now time.Time) int {
	const heldGap, doubling = 130 * time.Millisecond, 350 * time.Millisecond
	if direction != r.direction || now.Sub(r.last) > heldGap {
		r.direction, r.began = direction, now
	}
	r.last = now
	return min(1<<min(now.Sub(r.began)/doubling, 3), max(steps/16, 1))
}

package ui

import (
	"strconv"

	"ttyrant/ecs/fixed"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/topdown"
	"ttyrant/world/scene"
)

// The status bar has three layouts, each used from the size given here.
const (
	regularCols  = 76
	largeCols    = 120
	largeRows    = 36
	largeBarRows = bigRows + 1
	mostBarCols  = 164
	pips         = 5
	mostKeys     = 4
	// mostRegularCols bounds the regular bar, and largeHealthCols is the large one's part for health.
	mostRegularCols = 110
	largeHealthCols = 27
)

func barRows(buf *cells.Buffer) int {
	if buf.Cols >= largeCols && buf.Rows >= largeRows && !buf.ASCIIOnly {
		return largeBarRows
	}
	return 2
}

// statusBar draws the rows under the picture. Each fact is given the columns
// that it may take, and shortens itself to fit.
type statusBar struct {
	*scene.HUD
	buf  *cells.Buffer
	line *line
	eye  fixed.Vec
}

func (b statusBar) draw(top int) {
	rows := barRows(b.buf)
	b.buf.Fill(cells.Rect{Y: top, W: b.buf.Cols, H: rows}, ' ', ink(pale))
	switch {
	case rows == largeBarRows:
		b.drawLarge(top)
	case b.buf.Cols >= regularCols:
		b.drawRegular(top)
	default:
		b.drawCompact(top)
	}
}

// healthArea returns the cells that show health, in a bar that begins at some row.
func healthArea(buf *cells.Buffer, top int) cells.Rect {
	switch {
	case barRows(buf) == largeBarRows:
		return cells.Rect{X: max(buf.Cols-mostBarCols, 0) / 2, Y: top, W: largeHealthCols, H: largeBarRows}
	case buf.Cols >= regularCols:
		return cells.Rect{X: max(buf.Cols-mostRegularCols, 0) / 2, Y: top, W: 16, H: 1}
	}
	return cells.Rect{Y: top, W: 10, H: 1}
}

func (b statusBar) drawCompact(y int) {
	right := b.buf.Cols
	b.hearts("").space().number(capped(b.Health), bold(b.healthColor())).draw(b.buf, 0, y)
	b.line.reset().add("◆", ink(blue)).number(min(b.Armor, 99), bold(blue)).draw(b.buf, 10, y)
	b.stamina(5).draw(b.buf, 0, y+1)
	b.keys("").draw(b.buf, 6, y+1)
	b.compass(right-29, false).draw(b.buf, 11, y+1)

	ammo := b.rounds(b.line.reset())
	ammoX := right - ammo.width
	ammo.draw(b.buf, ammoX, y)
	name := b.line.reset().capitals(b.Weapon.Name, ammoX-15, bold(white))
	name.draw(b.buf, ammoX-1-name.width, y)
	b.slots("").draw(b.buf, right-9, y+1)
	if b.Weapon.Reloading > 0 || b.Weapon.Heat > 0 {
		b.magazine(6).draw(b.buf, right-16, y+1)
	}
}

func (b statusBar) drawRegular(y int) {
	const vitals, weapon = 25, 29
	width := min(b.buf.Cols, mostRegularCols)
	left := (b.buf.Cols - width) / 2
	right := left + width
	b.divide(y, 2, left+vitals, right-weapon-1)

	b.tab(left, y, b.Health, b.healthColor())
	b.hearts(" ").draw(b.buf, left+5, y)
	b.tab(left, y+1, b.Armor, b.armorColor())
	b.armor(" ").draw(b.buf, left+5, y+1)
	b.stamina(8).draw(b.buf, left+16, y)
	b.keys(" ").draw(b.buf, left+16, y+1)

	middle := cells.Rect{X: left + vitals + 1, W: width - vitals - weapon - 2}
	b.compass(middle.W, true).drawCentred(b.buf, middle, y)
	b.progress(middle.W).drawCentred(b.buf, middle, y+1)

	x := right - weapon + 1
	ammo := b.rounds(b.line.reset())
	ammoX := right - 1 - ammo.width
	ammo.draw(b.buf, ammoX, y)
	b.line.reset().capitals(b.Weapon.Name, ammoX-x-1, bold(white)).draw(b.buf, x, y)
	b.slots(" ").draw(b.buf, x, y+1)
	b.magazine(10).draw(b.buf, right-1-b.line.width, y+1)
}

func (b statusBar) drawLarge(top int) {
	const health, armor, weapon = largeHealthCols, 24, 48
	width := min(b.buf.Cols, mostBarCols)
	left := (b.buf.Cols - width) / 2
	right, y := left+width, top+1
	b.buf.Fill(cells.Rect{Y: top, W: b.buf.Cols, H: 1}, '▀', ink(plate))
	b.divide(y, bigRows, left+health, left+health+armor, right-weapon)

	b.big(left+12, y, b.Health, b.healthColor())
	b.buf.Text(left+15, y, "HEALTH", ink(muted))
	b.hearts(" ").draw(b.buf, left+15, y+1)
	b.stamina(9).draw(b.buf, left+15, y+2)

	x := left + health
	b.big(x+10, y, min(b.Armor, 99), b.armorColor())
	b.buf.Text(x+13, y, "ARMOUR", ink(muted))
	b.armor(" ").draw(b.buf, x+13, y+1)
	b.keys(" ").draw(b.buf, x+13, y+2)

	middle := cells.Rect{X: x + armor + 1, W: width - health - armor - weapon - 1}
	b.compassStrip(min(middle.W-4, 33)).drawCentred(b.buf, middle, y)
	b.compass(middle.W, true).drawCentred(b.buf, middle, y+1)
	b.progress(middle.W).drawCentred(b.buf, middle, y+2)

	x = right - weapon + 3
	b.line.reset().capitals(b.Weapon.Name, 24, bold(white)).draw(b.buf, x, y)
	b.magazine(20).draw(b.buf, x, y+1)
	b.slots(" ").draw(b.buf, x, y+2)
	if b.Weapon.Capacity > 0 {
		b.big(right-9, y, b.Weapon.Magazine, b.ammoColor())
		b.buf.Text(right-7, y+1, "AMMO", ink(muted))
		b.line.reset().add("/ ", ink(muted)).number(capped(b.Weapon.Reserve), bold(pale)).draw(b.buf, right-7, y+2)
	}
}

// tab draws a number on a block of colour, four columns wide.
func (b statusBar) tab(x, y int, n int32, color cells.Color) {
	b.buf.Fill(cells.Rect{X: x, Y: y, W: 4, H: 1}, ' ', inverse(color))
	l := b.line.reset().number(capped(n), inverse(color))
	l.draw(b.buf, x+3-l.width, y)
}

// big draws a number that ends at the given column.
func (b statusBar) big(right, y int, n int32, color cells.Color) {
	var digits [4]byte
	text := string(strconv.AppendInt(digits[:0], int64(capped(n)), 10))
	width, _ := bigWidth(text)
	drawBig(b.buf, right-width, y, text, color)
}

func (b statusBar) divide(y, rows int, columns ...int) {
	for _, x := range columns {
		b.buf.Fill(cells.Rect{X: x, Y: y, W: 1, H: rows}, '│', ink(groove))
	}
}

// capped keeps a number to the three columns that it is given.
func capped(n int32) int32 { return min(max(n, 0), 999) }

func (b statusBar) healthColor() cells.Color {
	switch {
	case b.God:
		return amber
	case b.Health > b.MaxHealth:
		return blue
	case b.Health <= 0 || b.LowHealth():
		return danger
	}
	return red
}

func (b statusBar) armorColor() cells.Color {
	if b.Armor == 0 {
		return muted
	}
	return blue
}

// hearts shows full health as five. An excess turns them blue.
func (b statusBar) hearts(gap string) *line {
	l := b.line.reset()
	halves, excess := share(2*pips, b.Health, b.MaxHealth), share(pips, b.Health-b.MaxHealth, b.MaxHealth)
	for i := range pips {
		switch left := halves - 2*i; {
		case i < excess:
			l.add("♥", ink(blue))
		case left >= 2 && b.God:
			l.add("♥", ink(amber))
		case left >= 2:
			l.add("♥", ink(red))
		case left == 1:
			l.add("♥", ink(rust))
		default:
			l.add("♡", ink(groove))
		}
		l.add(gap, ink(pale))
	}
	return l
}

func (b statusBar) armor(gap string) *line {
	l := b.line.reset()
	for i := range int32(pips) {
		switch {
		case i+pips < b.Armor:
			l.add("◆", bold(white))
		case i < b.Armor:
			l.add("◆", ink(blue))
		default:
			l.add("◇", ink(groove))
		}
		l.add(gap, ink(pale))
	}
	return l
}

func (b statusBar) stamina(width int) *line {
	l := b.line.reset()
	if b.Winded {
		full := share(width, int32(b.Stamina), int32(fixed.One))
		return l.repeat('×', full, ink(orange)).repeat('·', width-full, ink(groove))
	}
	return l.gauge(width, int32(b.Stamina), int32(fixed.One), green)
}

func (b statusBar) keys(gap string) *line {
	l := b.line.reset()
	for _, key := range b.Keys[:min(len(b.Keys), mostKeys)] {
		l.repeat(topdown.KeySymbol(key.Shape), 1, bold(legible(key.Color))).add(gap, ink(pale))
	}
	return l
}

// Arrow returns the one of eight arrows that is nearest to a bearing, where up is ahead.
func Arrow(bearing fixed.Angle) string {
	const eighth = fixed.QuarterTurn / 2
	return [...]string{"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"}[(bearing+eighth/2)/eighth]
}

func (b statusBar) goal() (string, cells.Color) {
	switch b.Goal.Kind {
	case scene.KeyGoal:
		return "KEY", legible(b.Goal.Key.Color)
	case scene.SwitchGoal:
		return "SWITCH", amber
	case scene.FightGoal:
		return "FIGHT", red
	case scene.WaitGoal:
		return "HOLD OUT", amber
	case scene.PlaceGoal:
		return "ONWARD", amber
	default:
		return "EXIT", green
	}
}

// holding reports whether the player has only to wait where they are, so that there is no way to show.
func (b statusBar) holding() bool {
	return b.Goal.Kind == scene.WaitGoal && b.Goal.At.Within(b.eye, 3*fixed.One)
}

func (b statusBar) compass(width int, distance bool) *line {
	l := b.line.reset()
	if b.Goal.Kind == scene.NoGoal {
		return l
	}
	name, color := b.goal()
	if b.holding() {
		return l.fit(name, width, bold(color))
	}
	l.add(Arrow(b.Goal.Bearing), bold(color)).space().fit(name, width-2, bold(color))
	if b.Goal.Kind == scene.KeyGoal {
		l.space().repeat(topdown.KeySymbol(b.Goal.Key.Shape), 1, bold(color))
	}
	if distance {
		l.space().number(int32(b.Goal.At.Sub(b.eye).Len().Ceil()), ink(muted))
	}
	return l
}

// compassStrip shows the half circle ahead, with a mark on the way to the goal.
func (b statusBar) compassStrip(width int) *line {
	l := b.line.reset()
	if b.Goal.Kind == scene.NoGoal || b.holding() {
		return l
	}
	_, color := b.goal()
	half := width / 2
	at := int(int64(int32(b.Goal.Bearing)) * int64(half) / int64(fixed.QuarterTurn))
	for i := -half; i <= half; i++ {
		switch {
		case i == at:
			l.add("▼", bold(color))
		case i == -half && at < i:
			l.add("◀", bold(color))
		case i == half && at > i:
			l.add("▶", bold(color))
		case i%4 == 0:
			l.add("┴", ink(groove))
		default:
			l.add("─", ink(groove))
		}
	}
	return l
}

// progress is the wave, or else the kills and secrets.
func (b statusBar) progress(width int) *line {
	l := b.line.reset()
	if b.Wave > 0 {
		return l.add("wave ", ink(muted)).number(capped(b.Wave), bold(pale)).
			space().space().number(min(b.Alive, 9999), bold(pale)).add(" left", ink(muted))
	}
	if b.Match.Versus {
		return l.add("frags ", ink(muted)).number(b.Tally.Frags, bold(pale))
	}
	count := func(label string, n, of int32) {
		l.add(label, ink(muted)).number(capped(n), ink(pale)).add("/", ink(muted)).number(capped(of), ink(muted))
	}
	count("kills ", b.Tally.Kills, b.Tally.Monsters)
	if b.Tally.AllSecrets > 0 && l.width+9 <= width {
		count("  ★ ", b.Tally.Secrets, b.Tally.AllSecrets)
	}
	return l
}

func (b statusBar) ammoColor() cells.Color {
	if b.Weapon.Magazine == 0 || b.Weapon.Notice == scene.LowAmmo {
		return red
	}
	return amber
}

func (b statusBar) rounds(l *line) *line {
	if b.Weapon.Name == "" {
		return l
	}
	if b.Weapon.Capacity == 0 {
		return l.add("∞", bold(amber))
	}
	return l.number(capped(b.Weapon.Magazine), bold(b.ammoColor())).add(" / ", ink(muted)).
		number(capped(b.Weapon.Reserve), ink(pale))
}

// magazine shows the rounds as pips, unless a reload or the heat matters more.
func (b statusBar) magazine(width int) *line {
	l, w := b.line.reset(), &b.Weapon
	switch {
	case w.Reloading > 0:
		return l.gauge(width, int32(w.Reloading), int32(fixed.One), pale)
	case w.Heat > 0:
		return l.gauge(width, int32(w.Heat), int32(fixed.One), cells.Mix(amber, danger, int(min(w.Heat, fixed.One)>>8)))
	}
	shown := min(width, int(w.Capacity))
	full := share(shown, w.Magazine, w.Capacity)
	return l.repeat('▮', full, ink(b.ammoColor())).repeat('▯', shown-full, ink(groove))
}

func (b statusBar) slots(gap string) *line {
	l := b.line.reset()
	for slot := int32(1); slot < int32(len(b.Slots)); slot++ {
		if slot > 1 {
			l.add(gap, ink(pale))
		}
		switch {
		case slot == b.Weapon.Slot:
			l.number(slot, inverse(amber))
		case b.Slots[slot]:
			l.number(slot, ink(pale))
		default:
			l.add("·", ink(groove))
		}
	}
	return l
}

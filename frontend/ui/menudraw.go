package ui

import "ttyrant/frontend/cells"

// row is one row of a page's body.
type row struct {
	kind rowKind
	text string
	// index is that of a fact, a meter or an item; second is the fact beside it, or 0.
	index, second int
}

type rowKind uint8

const (
	textRow rowKind = iota
	headingRow
	factRow
	meterRow
	badgeRow
	quoteRow
	itemRow
	detailRow
)

const (
	// twoColumns is the least width of a body with facts side by side.
	twoColumns = 64
	sliderCols = 21
	valueCols  = 5
	// leastLabelCols is the room that an item's badges must leave its label.
	leastLabelCols = 18
)

func (m Mood) color() cells.Color { return [...]cells.Color{orange, danger, amber}[m] }

// Draw draws the page over whatever is in buf.
func (m *Menu) Draw(buf *cells.Buffer) {
	if size := [2]int{buf.Cols, buf.Rows}; size != m.size {
		m.size = size
		m.layOut(buf)
	}
	if chosen := m.chosenRow(); m.follow {
		m.scroll, m.follow = min(max(m.scroll, chosen-m.body.H+1), chosen), false
	}
	m.scroll = max(min(m.scroll, len(m.rows)-m.body.H), 0)

	if m.page.Place == UnderLogo {
		m.drawOpenFrame(buf)
	} else {
		m.drawFrame(buf)
	}
	for i, r := range m.rows[m.scroll:min(m.scroll+m.body.H, len(m.rows))] {
		m.drawRow(buf, r, m.body.Y+i)
	}
	edge := m.box.X + m.box.W - 1
	if m.scroll > 0 {
		buf.Put(edge, m.body.Y, '▲', bold(amber))
	}
	if m.scroll+m.body.H < len(m.rows) {
		buf.Put(edge, m.body.Y+m.body.H-1, '▼', bold(amber))
	}
}

func (m *Menu) layOut(buf *cells.Buffer) {
	p := &m.page
	width := min(max(p.Width, 22, creditsCols(p.Credits)), buf.Cols)
	m.box = cells.Rect{X: (buf.Cols - width) / 2, W: width}
	if portrait := PortraitArea(buf.Cols, buf.Rows); p.Place == BesidePortrait && portrait.W > 0 {
		m.box.X = portrait.X - width
	}
	m.body = cells.Rect{X: m.box.X + 1, W: width - 2}
	track := min(sliderCols, m.body.W/3)
	m.slider = cells.Rect{X: m.body.X + m.body.W - track - valueCols - 2, W: track}
	m.listRows(p.Place != UnderView && buf.Rows >= largeRows+4 && 2*len(p.Items)+len(p.Facts)+len(p.Meters) <= buf.Rows/2)

	if p.Place == UnderLogo {
		logo := LogoArea(buf.Cols, buf.Rows)
		if logo.H > bigRows {
			// To one side, as the autopilot's fights are in the middle.
			shift := m.box.X - max(logo.X-2, 0)
			m.box.X, m.body.X = m.box.X-shift, m.body.X-shift
		}
		top := logo.Y + logo.H
		free := buf.Rows - 2 - top
		m.body.H = min(len(m.rows), free)
		m.body.Y = top + (free-m.body.H)/2
		border := min((free-m.body.H)/2, 1)
		m.box.Y, m.box.H = m.body.Y-border, m.body.H+2*border
		return
	}

	m.help = len(Wrap(p.Footnote, m.body.W-2))
	for _, item := range p.Items {
		m.help = max(m.help, len(Wrap(item.Help, m.body.W-2)))
	}
	m.help = min(m.help, 3)
	above, below := 1, 1
	if m.help > 0 {
		below += m.help + 1
	}
	if len(p.Credits) > 0 {
		above += buf.Rows/5 + 2
	}
	// Big letters and padding are added only within this many rows.
	roomy := buf.Rows
	if p.Place == UnderView {
		roomy = buf.Rows / 3
	}
	spare := roomy - above - below - len(m.rows)
	if bannerWidth, ok := bigWidth(p.Banner); p.Banner != "" && ok && bannerWidth <= m.body.W && spare > bigRows && !buf.ASCIIOnly {
		above += bigRows + 1
		if spare > bigRows+2 {
			above++
		}
	} else if p.Banner != "" {
		m.rows = append([]row{{kind: headingRow, text: p.Banner}}, m.rows...)
	} else if spare >= 2 {
		above++
	}
	if roomy-above-below-len(m.rows) >= 1 {
		below++
	}
	m.body.H = min(len(m.rows), buf.Rows-above-below)
	m.box.H = above + m.body.H + below
	m.box.Y = (buf.Rows - m.box.H) / 2
	if p.Place == UnderView {
		m.box.Y = buf.Rows - m.box.H
	}
	m.body.Y = m.box.Y + above
}

// listRows lists the body. An airy one has a blank row between its items.
func (m *Menu) listRows(airy bool) {
	p := &m.page
	m.rows = m.rows[:0]
	gap := func(before int) {
		if len(m.rows) > 0 && before > 0 {
			m.rows = append(m.rows, row{})
		}
	}
	for _, text := range Wrap(p.Text, m.body.W-4) {
		m.rows = append(m.rows, row{text: text})
	}
	gap(len(p.Facts))
	height := len(p.Facts)
	if m.body.W >= twoColumns {
		height = (height + 1) / 2
	}
	for i := range height {
		r := row{kind: factRow, index: i}
		if i+height < len(p.Facts) {
			r.second = i + height
		}
		m.rows = append(m.rows, r)
	}
	gap(len(p.Meters))
	for i := range p.Meters {
		m.rows = append(m.rows, row{kind: meterRow, index: i})
	}
	if len(p.Badges) > 0 {
		gap(len(p.Badges))
		m.rows = append(m.rows, row{kind: badgeRow})
	}
	gap(len(p.Quote))
	for _, text := range Wrap(p.Quote, m.body.W-2) {
		m.rows = append(m.rows, row{kind: quoteRow, text: text})
	}
	gap(len(p.Items))
	for i := range p.Items {
		details := Wrap(p.Items[i].Detail, m.body.W-4)
		if airy || p.Items[i].Apart || len(details) > 0 {
			gap(i)
		}
		m.rows = append(m.rows, row{kind: itemRow, index: i})
		for _, text := range details {
			m.rows = append(m.rows, row{kind: detailRow, text: text})
		}
	}
}

func (m *Menu) helpText() string {
	if help := m.item().Help; help != "" {
		return help
	}
	return m.page.Footnote
}

func (m *Menu) drawFrame(buf *cells.Buffer) {
	p, box := &m.page, m.box
	bottom := box.Y + box.H - 1
	drawBox(buf, box, blood)
	if p.Title != "" {
		m.line.tab(p.Title, box.W-4).drawCentred(buf, box, box.Y)
	}
	if len(p.Credits) > 0 {
		m.drawCredits(buf)
	} else if m.body.Y-box.Y > bigRows {
		width, _ := bigWidth(p.Banner)
		drawBig(buf, box.X+(box.W-width)/2, m.body.Y-bigRows-1, p.Banner, p.Mood.color())
	}
	if m.help > 0 {
		top := bottom - m.help
		buf.Fill(cells.Rect{X: m.body.X + 1, Y: top - 1, W: m.body.W - 2, H: 1}, '─', ink(plate))
		for y, text := top, m.helpText(); y < bottom; y++ {
			var first string
			first, text = cutLine(text, m.body.W-2)
			m.line.reset().add(first, ink(muted)).drawCentred(buf, box, y)
		}
	}
	m.line.reset().hints(p.Keys, box.W-2).drawCentred(buf, box, bottom)
}

func (m *Menu) drawOpenFrame(buf *cells.Buffer) {
	buf.Fill(m.box, ' ', ink(pale))
	if m.box.H > m.body.H {
		drawBox(buf, m.box, blood)
	}
	screen := cells.Rect{Y: buf.Rows - 2, W: buf.Cols, H: 2}
	buf.Fill(screen, ' ', ink(pale))
	m.line.reset().fit(m.item().Help, buf.Cols, ink(pale)).drawCentred(buf, screen, screen.Y)
	l := m.line.reset().hints(m.page.Keys, buf.Cols)
	if l.width+cells.Width(m.page.Footnote)+2 <= buf.Cols {
		l.space().add(m.page.Footnote, ink(muted))
	}
	l.drawCentred(buf, screen, screen.Y+1)
}

func (m *Menu) drawRow(buf *cells.Buffer, r row, y int) {
	switch r.kind {
	case textRow:
		m.line.reset().add(r.text, ink(pale)).drawCentred(buf, m.body, y)
	case headingRow:
		m.line.reset().capitals(r.text, m.body.W, bold(m.page.Mood.color())).drawCentred(buf, m.body, y)
	case factRow:
		width := m.body.W
		if width >= twoColumns {
			width /= 2
		}
		m.drawFact(buf, m.page.Facts[r.index], m.body.X+2, y, width-4)
		if r.second > 0 {
			m.drawFact(buf, m.page.Facts[r.second], m.body.X+width+2, y, width-4)
		}
	case meterRow:
		m.drawMeter(buf, m.page.Meters[r.index], y)
	case badgeRow:
		if m.line.reset().badges(m.page.Badges, 3, panel).width > m.body.W {
			m.line.reset().badges(m.page.Badges, 1, panel)
		}
		m.line.drawCentred(buf, m.body, y)
	case quoteRow:
		style := cells.Style{FG: white, BG: plate, Bold: true}
		buf.Fill(cells.Rect{X: m.body.X, Y: y, W: m.body.W, H: 1}, ' ', style)
		m.line.reset().add(r.text, style).drawCentred(buf, m.body, y)
	case detailRow:
		m.line.reset().add(r.text, ink(pale)).draw(buf, m.body.X+3, y)
	case itemRow:
		m.drawItem(buf, r.index, y)
	}
}

func (m *Menu) drawFact(buf *cells.Buffer, fact Fact, x, y, width int) {
	l := m.line.reset().fit(fact.Label, max(width-cells.Width(fact.Value)-2, width/3), ink(pale)).space()
	l.repeat('·', width-l.width-cells.Width(fact.Value)-1, ink(groove)).space()
	l.fit(fact.Value, width-l.width, bold(cream)).draw(buf, x, y)
}

func (m *Menu) drawItem(buf *cells.Buffer, index, y int) {
	item := &m.page.Items[index]
	label, value, track := ink(pale), ink(cream), ink(grey)
	if item.Detail != "" {
		label = bold(amber)
	}
	if item.Faint {
		label, value = ink(muted), ink(muted)
	}
	if index == m.selected {
		label = highlight
		value, track = cells.Style{FG: cream, BG: blood, Bold: true}, cells.Style{FG: rust, BG: blood}
		buf.Fill(cells.Rect{X: m.body.X, Y: y, W: m.body.W, H: 1}, ' ', label)
		buf.Put(m.body.X+1, y, '▶', value)
	}
	left, right := m.body.X+3, m.body.X+m.body.W-1
	l := m.line.reset()
	valueX := m.slider.X - 1
	switch {
	case item.Steps > 0:
		knob := (item.At*(m.slider.W-1) + item.Steps/2) / item.Steps
		l.add(" ", label).repeat('━', knob, value).add("●", value).repeat('─', m.slider.W-1-knob, track)
		l.repeat(' ', valueCols+1-cells.Width(item.Value), label).fit(item.Value, valueCols, value)
	case item.Adjust != nil:
		room := right - valueX - 2
		l.add("‹", track).repeat(' ', (room-cells.Width(item.Value))/2, label).fit(item.Value, room, value)
		l.repeat(' ', room+1-l.width, label).add("›", track)
	default:
		l.fit(item.Value, max(right-left-cells.Width(item.Label)-2, (right-left)/2), value)
		if l.badges(item.Badges, 2, value.BG).width > right-left-leastLabelCols && len(item.Badges) > 0 {
			l.reset().fit(item.Value, (right-left)/2, value)
		}
		valueX = right - 1 - l.width
	}
	l.draw(buf, valueX, y)
	if m.page.Place == UnderLogo {
		m.line.reset().capitals(item.Label, m.body.W-4, label).draw(buf, left, y)
		return
	}
	m.line.reset().fit(item.Label, valueX-left-1, label).draw(buf, left, y)
}

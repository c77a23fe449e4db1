package ui

import "ttyrant/frontend/cells"

// Meter is a figure, and a bar of the points that it earned. With a Whole of 0 it has no bar.
type Meter struct {
	Label, Value string
	Part, Whole  int32
	// Total marks the sum of the others.
	Total bool
}

// Badge is a word that is lit once it is earned.
type Badge struct {
	Text string
	Lit  bool
}

func (m *Menu) drawMeter(buf *cells.Buffer, meter Meter, y int) {
	const labelCols, valueCols, pointsCols = 10, 21, len(" 100/100")
	label, bar := ink(pale), ember
	if meter.Total {
		label, bar = bold(white), amber
	} else if meter.Part == meter.Whole {
		bar = green
	}
	left, width := m.body.X+2, m.body.W-4
	l := m.line.reset().fit(meter.Label, labelCols, label)
	l.repeat(' ', labelCols-l.width, label).fit(meter.Value, min(valueCols, width-labelCols-pointsCols), bold(cream))
	if meter.Whole == 0 {
		l.draw(buf, left, y)
		return
	}
	l.repeat(' ', min(labelCols+valueCols+1, width-pointsCols)-l.width, label)
	l.gauge(max(width-pointsCols-l.width, 0), meter.Part, meter.Whole, bar).draw(buf, left, y)
	l = m.line.reset().number(meter.Part, bold(bar)).add("/", ink(muted)).number(meter.Whole, ink(muted))
	l.draw(buf, left+width-l.width, y)
}

// badges adds each badge after a gap, on a background. Lit and unlit ones differ in shape as well as colour.
func (l *line) badges(badges []Badge, gap int, background cells.Color) *line {
	for _, badge := range badges {
		star, style := "· ", cells.Style{FG: grey, BG: background}
		if badge.Lit {
			star, style = "★ ", cells.Style{FG: amber, BG: background, Bold: true}
		} else if background != panel {
			style.FG = rust
		}
		if l.width > 0 {
			l.repeat(' ', gap, style)
		}
		l.add(star, style).add(badge.Text, style)
	}
	return l
}

package ui

import (
	"math"
	"strings"
	"time"

	"ttyrant/frontend/cells"
)

// drawStage covers the screen with what lies behind a page OnStage.
func (m *Menu) drawStage(buf *cells.Buffer) {
	buf.Fill(cells.Rect{W: buf.Cols, H: buf.Rows}, ' ', ink(pale))
	drawEmbers(buf, m.Age)
	drawFire(buf, m.Age)
	if len(m.page.Credits) > 0 {
		m.drawCredits(buf)
	} else {
		buf.Fill(m.box, ' ', ink(pale))
	}
}

// drawEmbers draws sparks that drift up the screen, and cool as they go.
func drawEmbers(buf *cells.Buffer, age time.Duration) {
	for i := range buf.Cols * buf.Rows / 48 {
		rowsASecond := 1 + float64(noise(i, 0, 0)%100)/60
		risen := noise(i, 1, 0) + int(age.Seconds()*rowsASecond)
		height := risen % buf.Rows
		x := noise(i, 2, risen/buf.Rows)%buf.Cols + int(1.5*math.Sin(float64(height)/3+float64(i)))
		spark := '·'
		if height < buf.Rows/2 && i%3 == 0 {
			spark = '•'
		}
		buf.Put(x, buf.Rows-1-height, spark, ink(cells.Mix(amber, blood, 256*height/buf.Rows)))
	}
}

// drawFire draws flames along the bottom, tallest at the sides. They sink to a glow.
func drawFire(buf *cells.Buffer, age time.Duration) {
	const burnsFor = 20.0
	t := age.Seconds()
	tallest := float64(buf.Rows) * (0.45 + 0.55*math.Exp(-t/burnsFor))
	for x := range buf.Cols {
		across := 2*float64(x)/float64(buf.Cols) - 1
		tongues := 0.7 + 0.2*math.Sin(float64(x)*0.9+t*1.7) + 0.15*math.Sin(float64(x)*0.37-t*1.1)
		// height is in half rows.
		height := int(tallest * tongues * (0.15 + 0.85*across*across*across*across))
		for row := 0; 2*row < height; row++ {
			heat := 256 * (height - 2*row) / int(tallest)
			color := cells.Mix(blood, orange, min(heat, 256))
			buf.Put(x, buf.Rows-1-row, halfBlock(2*row+1 < height, true), ink(color))
		}
	}
}

// drawCredits rolls them up the rows above the items, until the last is in the middle.
func (m *Menu) drawCredits(buf *cells.Buffer) {
	const rowTime = 600 * time.Millisecond
	credits, rows := m.page.Credits, m.box.Y
	top := max(rows*2/3-int(m.Age/rowTime), rows/2-len(credits)+1)
	for i, text := range credits {
		y := top + i
		if y < 0 || y >= rows || text == "" {
			continue
		}
		l := m.line.reset().space()
		if heading, is := strings.CutPrefix(text, "# "); is {
			l.capitals(heading, buf.Cols-2, bold(amber))
		} else {
			l.fit(text, buf.Cols-2, ink(pale))
		}
		l.space().drawCentred(buf, cells.Rect{W: buf.Cols}, y)
	}
}

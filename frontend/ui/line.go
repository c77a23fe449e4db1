package ui

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"ttyrant/frontend/cells"
)

// line builds one row of styled text, so that it can be measured before it is
// placed. It reuses its memory.
type line struct {
	text  []byte
	spans []span
	width int
}

type span struct {
	end   int
	style cells.Style
}

// reserve empties the line and makes room for a full row, so that a longer text later allocates nothing.
func (l *line) reserve(cols int) {
	l.reset()
	l.text = slices.Grow(l.text, cols*utf8.UTFMax)
	l.spans = slices.Grow(l.spans, cols)
}

func (l *line) reset() *line {
	l.text, l.spans, l.width = l.text[:0], l.spans[:0], 0
	return l
}

func (l *line) end(width int, style cells.Style) *line {
	l.spans = append(l.spans, span{len(l.text), style})
	l.width += width
	return l
}

func (l *line) add(s string, style cells.Style) *line {
	l.text = append(l.text, s...)
	return l.end(cells.Width(s), style)
}

func (l *line) space() *line { return l.add(" ", ink(pale)) }

// fit adds as much of s as fits in width columns.
func (l *line) fit(s string, width int, style cells.Style) *line {
	if cells.Width(s) <= width {
		return l.add(s, style)
	}
	if width <= 0 {
		return l
	}
	return l.add(cells.Truncate(s, width-1), style).add("…", style)
}

// capitals is fit in upper case.
func (l *line) capitals(s string, width int, style cells.Style) *line {
	s = cells.Truncate(s, width)
	for _, r := range s {
		l.text = utf8.AppendRune(l.text, unicode.ToUpper(r))
	}
	return l.end(cells.Width(s), style)
}

func (l *line) number(n int32, style cells.Style) *line {
	start := len(l.text)
	l.text = strconv.AppendInt(l.text, int64(n), 10)
	return l.end(len(l.text)-start, style)
}

// repeat adds n copies of a symbol that is one column wide.
func (l *line) repeat(symbol rune, n int, style cells.Style) *line {
	for range n {
		l.text = utf8.AppendRune(l.text, symbol)
	}
	return l.end(max(n, 0), style)
}

// gauge adds a bar that is part/whole full. Its two sides differ in shape as well as colour.
func (l *line) gauge(width int, part, whole int32, color cells.Color) *line {
	full := share(width, part, whole)
	return l.repeat('━', full, bold(color)).repeat('·', width-full, ink(groove))
}

// keycap adds the name of a key, drawn as one.
func (l *line) keycap(key string) *line {
	style := inverse(pale)
	return l.add(" ", style).add(key, style).add(" ", style)
}

// tab starts the line afresh as a title.
func (l *line) tab(title string, width int) *line {
	return l.reset().add("  ", highlight).capitals(title, width-4, highlight).add("  ", highlight)
}

func (l *line) draw(buf *cells.Buffer, x, y int) {
	start := 0
	for _, s := range l.spans {
		x, start = buf.Bytes(x, y, l.text[start:s.end], s.style), s.end
	}
}

func (l *line) drawCentred(buf *cells.Buffer, area cells.Rect, y int) {
	l.draw(buf, area.X+(area.W-l.width)/2, y)
}

// share returns part/whole of n, rounded up so that the least remainder still shows.
func share(n int, part, whole int32) int {
	if whole <= 0 || part <= 0 {
		return 0
	}
	return int(min((int64(n)*int64(part)+int64(whole)-1)/int64(whole), int64(n)))
}

// cutLine splits off as many words as fit in width columns, up to a line end.
func cutLine(text string, width int) (first, rest string) {
	paragraph, after, _ := strings.Cut(text, "\n")
	first = cells.Truncate(paragraph, max(width, 2))
	if len(first) == len(paragraph) {
		return first, after
	}
	if gap := strings.LastIndexByte(paragraph[:len(first)+1], ' '); gap > 0 {
		return text[:gap], text[gap+1:]
	}
	return first, text[len(first):]
}

// Wrap breaks text into lines of at most width columns.
func Wrap(text string, width int) []string {
	var lines []string
	for text != "" {
		var first string
		first, text = cutLine(text, width)
		lines = append(lines, first)
	}
	return lines
}

func contains(r cells.Rect, x, y int) bool {
	return x >= r.X && x < r.X+r.W && y >= r.Y && y < r.Y+r.H
}

func overlap(a, b cells.Rect) bool { return a.Intersect(b) != cells.Rect{} }

// drawBox fills a panel and draws its border.
func drawBox(buf *cells.Buffer, r cells.Rect, border cells.Color) {
	style := ink(border)
	right, bottom := r.X+r.W-1, r.Y+r.H-1
	buf.Fill(r, '─', style)
	buf.Fill(cells.Rect{X: r.X, Y: r.Y + 1, W: r.W, H: r.H - 2}, '│', style)
	buf.Fill(cells.Rect{X: r.X + 1, Y: r.Y + 1, W: r.W - 2, H: r.H - 2}, ' ', style)
	buf.Put(r.X, r.Y, '┌', style)
	buf.Put(right, r.Y, '┐', style)
	buf.Put(r.X, bottom, '└', style)
	buf.Put(right, bottom, '┘', style)
}

package ui

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"ttyrant/frontend/cells"
	"ttyrant/frontend/input"
	"ttyrant/internal/plain"
)

// The console's limits: lines kept in the log and in the history, and characters in the line being typed.
const (
	consoleLines = 1000
	consoleInput = 2000
)

var errLongLine = fmt.Errorf("a line holds %d characters at most; the rest was left out", consoleInput)

// Console is the drop-down command line. What is written to it becomes its log.
type Console struct {
	// Run runs a line. Complete extends one, and lists the choices if there are several.
	Run      func(line string) error
	Complete func(line string) (completed string, choices []string)

	log     []logLine
	partial string
	// back is how many rows the log is scrolled up.
	back int

	typed   []rune
	cursor  int
	history []string
	// recalled counts back through the history; draft is what was typed before that.
	recalled int
	draft    string
}

type logLine struct {
	text  string
	color cells.Color
	// rows is the text as last wrapped, to width. The status of a large level is a very long line.
	rows  []string
	width int
}

// Write adds text to the log.
func (c *Console) Write(p []byte) (int, error) {
	c.partial += string(p)
	if end := strings.LastIndexByte(c.partial, '\n'); end >= 0 {
		c.print(c.partial[:end], pale)
		c.partial = c.partial[end+1:]
	}
	return len(p), nil
}

// Fail adds an error to the log.
func (c *Console) Fail(err error) { c.print(err.Error(), red) }

func (c *Console) print(text string, color cells.Color) {
	for line := range strings.SplitSeq(text, "\n") {
		c.log = append(c.log, logLine{text: plain.Text(line), color: color})
	}
	c.log, c.back = c.log[max(len(c.log)-consoleLines, 0):], 0
}

// Handle edits or runs the line. A pasted line end separates commands and runs nothing.
func (c *Console) Handle(e input.Event) {
	switch {
	case e.Kind == input.Paste && (e.Text == '\n' || e.Text == '\r'):
		if c.cursor > 0 && c.typed[c.cursor-1] != ';' {
			c.insert(';')
		}
	case e.Kind == input.Paste && e.Text == '\t':
		c.insert(' ')
	case e.Kind == input.Paste || e.Down() && e.Text != 0 && e.Key.IsChar():
		c.insert(e.Text)
	case e.Down() && e.Mods&input.ModCtrl != 0:
		c.control(e.Key)
	case e.Down():
		c.press(e.Key)
	}
}

func (c *Console) insert(r rune) {
	switch {
	case plain.Control(r):
	case len(c.typed) >= consoleInput:
		if len(c.log) == 0 || c.log[len(c.log)-1].text != errLongLine.Error() {
			c.Fail(errLongLine)
		}
	default:
		c.typed = slices.Insert(c.typed, c.cursor, r)
		c.cursor++
	}
}

func (c *Console) erase(from, to int) {
	from = max(from, 0)
	c.typed, c.cursor = slices.Delete(c.typed, from, min(to, len(c.typed))), from
}

func (c *Console) set(line string) {
	c.typed = []rune(line)
	c.cursor = len(c.typed)
}

func (c *Console) control(key input.Key) {
	switch key {
	case 'a':
		c.cursor = 0
	case 'e':
		c.cursor = len(c.typed)
	case 'u':
		c.erase(0, c.cursor)
	case 'k':
		c.erase(c.cursor, len(c.typed))
	case 'w':
		kept := strings.TrimRightFunc(strings.TrimRight(string(c.typed[:c.cursor]), " "), func(r rune) bool { return !unicode.IsSpace(r) })
		c.erase(len([]rune(kept)), c.cursor)
	case 'l':
		c.log = nil
	default:
	}
}

func (c *Console) press(key input.Key) {
	const page = 8
	switch key {
	case input.Enter:
		c.enter()
	case input.Tab:
		c.complete()
	case input.Backspace:
		c.erase(c.cursor-1, c.cursor)
	case input.Delete:
		c.erase(c.cursor, c.cursor+1)
	case input.Left:
		c.cursor = max(c.cursor-1, 0)
	case input.Right:
		c.cursor = min(c.cursor+1, len(c.typed))
	case input.Home:
		c.cursor = 0
	case input.End:
		c.cursor = len(c.typed)
	case input.Up:
		c.recall(c.recalled + 1)
	case input.Down:
		c.recall(c.recalled - 1)
	case input.PageUp, input.WheelUp:
		c.back += page
	case input.PageDown, input.WheelDown:
		c.back = max(c.back-page, 0)
	default:
	}
}

func (c *Console) enter() {
	line := strings.TrimSpace(string(c.typed))
	c.set("")
	c.recalled = 0
	if line == "" {
		return
	}
	c.history = append(slices.DeleteFunc(c.history, func(old string) bool { return old == line }), line)
	c.history = c.history[max(len(c.history)-consoleLines, 0):]
	c.print("> "+line, amber)
	if err := c.Run(line); err != nil {
		c.Fail(err)
	}
}

func (c *Console) complete() {
	completed, choices := c.Complete(string(c.typed[:c.cursor]))
	after := c.typed[c.cursor:]
	c.set(completed)
	c.typed = append(c.typed, after...)
	if len(choices) > 0 {
		c.print(strings.Join(choices, "  "), muted)
	}
}

func (c *Console) recall(depth int) {
	if depth < 0 || depth > len(c.history) {
		return
	}
	if c.recalled == 0 {
		c.draft = string(c.typed)
	}
	c.recalled = depth
	if depth == 0 {
		c.set(c.draft)
	} else {
		c.set(c.history[len(c.history)-depth])
	}
}

// Draw draws the console over the top rows of the screen.
func (c *Console) Draw(buf *cells.Buffer, height int) {
	height = max(height, 4)
	edge, prompt := height-1, height-2
	buf.Fill(cells.Rect{W: buf.Cols, H: height}, ' ', ink(pale))
	buf.Fill(cells.Rect{Y: edge, W: buf.Cols, H: 1}, '━', ink(blood))
	var l line
	l.hints([]Hint{
		{Keys: []string{"help"}, Text: "commands"}, {Keys: []string{"Tab"}, Text: "complete"},
		{Keys: []string{"↑"}, Text: "history"}, {Keys: []string{"PgUp"}, Text: "scroll"}, {Keys: []string{"Esc"}, Text: "close"},
	}, buf.Cols-2).draw(buf, buf.Cols-l.width-1, edge)

	total := 0
	for i := len(c.log) - 1; i >= 0 && total < c.back+prompt; i-- {
		total += len(c.log[i].wrapped(buf.Cols - 2))
	}
	c.back = min(c.back, max(total-prompt, 0))
	for i, y := len(c.log)-1, prompt-1+c.back; i >= 0 && y >= 0; i-- {
		for _, text := range slices.Backward(c.log[i].rows) {
			if y >= 0 && y < prompt {
				buf.Text(1, y, text, ink(c.log[i].color))
			}
			y--
		}
	}
	c.drawPrompt(buf, prompt)
}

func (l *logLine) wrapped(width int) []string {
	if l.rows == nil || l.width != width {
		l.rows, l.width = Wrap(l.text, width), width
	}
	return l.rows
}

// DrawLine draws only the line that is being typed, across row y.
func (c *Console) DrawLine(buf *cells.Buffer, y int) {
	buf.Fill(cells.Rect{Y: y, W: buf.Cols, H: 1}, ' ', ink(pale))
	c.drawPrompt(buf, y)
}

func (c *Console) drawPrompt(buf *cells.Buffer, y int) {
	// A line too long for the row loses its start.
	x := min(3, buf.Cols-3-cells.Width(string(c.typed[:c.cursor])))
	x = buf.Text(x, y, string(c.typed[:c.cursor]), bold(white))
	if c.cursor < len(c.typed) {
		x = buf.Put(x, y, c.typed[c.cursor], inverse(amber))
		buf.Text(x, y, string(c.typed[c.cursor+1:]), bold(white))
	} else {
		buf.Put(x, y, '█', ink(amber))
	}
	buf.Text(0, y, " > ", bold(amber))
}

package ui

import (
	"slices"

	"ttyrant/ecs/fixed"
	"ttyrant/frontend/cells"
	"ttyrant/world/scene"
)

// HUD draws the status bar and everything that is written over the picture.
// Its zero value is ready to use, and only the first frame of a size allocates.
//
// Nothing overlaps because each element claims its cells before it draws, in
// order of importance; one that finds no free place waits for a later frame.
type HUD struct {
	// Crosshair is the style at rest. Hit and kill markers show in every style.
	Crosshair CrosshairStyle
	// Figures adds the damage dealt to each wounded monster's health.
	Figures bool
	// Key returns the name of the key that runs a command, or "".
	Key func(command string) string
	// Footer is the number of rows to leave free under the status bar.
	Footer int
	// Best is the score to beat, in a game that keeps one.
	Best int32
	// Slim gives a maze's status bar a single row.
	Slim bool
	// Steady keeps a corrupted HUD still, for a player who has turned shaking off.
	Steady bool

	// Heading names the level, while it begins and over its map.
	Heading  string
	Notice   Notice
	Hint     Hint
	Captions []Caption
	// Readout is a block of figures at the left, such as the debug overlay.
	Readout []string
	// Scores shows a shared game's scoreboard, and Chat is what its players have lately said.
	Scores bool
	Chat   []Said

	buf     *cells.Buffer
	view    cells.Rect
	line    line
	claimed []cells.Rect
	// subtitled is set while lastBroadcast is shown without its panel.
	subtitled     bool
	lastBroadcast string
	// namedKeys is set once the keys of the prompts have been asked for.
	namedKeys bool
}

// usualClaims is more areas than a busy frame claims.
const usualClaims = 256

// Hint tells which keys do something.
type Hint struct {
	Keys []string
	Text string
	// Obeyed marks one that is about to go.
	Obeyed bool
}

// Caption is a sound in words.
type Caption struct {
	Text string
	// Bearing is where a Placed sound comes from, relative to the view.
	Placed  bool
	Bearing fixed.Angle
}

// Sight is what the HUD needs from the view that lies under it.
type Sight struct {
	// Project places a point of the world on the picture, as shares of its width
	// and height. It is nil in a view from above, which has no crosshair.
	Project func(scene.Point) (x, y float32, ok bool)
	// Minimap draws the map of the surroundings, or is nil for none.
	Minimap func(*cells.Buffer, cells.Rect, *scene.Scene)
	// Radar takes its place in a maze.
	Radar func(*cells.Buffer, cells.Rect, *scene.Scene)
}

// ViewArea returns the part of the screen that the status bar leaves to the picture.
func (h *HUD) ViewArea(buf *cells.Buffer) cells.Rect {
	return cells.Rect{W: buf.Cols, H: max(buf.Rows-h.barRows(buf)-h.Footer, 0)}
}

func (h *HUD) barRows(buf *cells.Buffer) int {
	if h.Slim {
		return 1
	}
	return barRows(buf)
}

// DrawBar draws the status bar alone.
func (h *HUD) DrawBar(buf *cells.Buffer, s *scene.Scene) {
	h.line.reserve(buf.Cols)
	if s.HUD.Arcade.On() {
		bar := arcadeBar{Arcade: &s.HUD.Arcade, buf: buf, line: &h.line, best: h.Best}
		if h.Key != nil {
			bar.viewKey = h.Key("map")
		}
		bar.draw(h.ViewArea(buf).H, h.barRows(buf))
		return
	}
	statusBar{&s.HUD, buf, &h.line, s.Camera.Vec}.draw(h.ViewArea(buf).H)
}

// Draw draws the status bar, and the rest over the picture in [HUD.ViewArea].
func (h *HUD) Draw(buf *cells.Buffer, s *scene.Scene, sight Sight) {
	h.DrawBar(buf, s)
	h.buf, h.view = buf, h.ViewArea(buf)
	h.claimed = slices.Grow(h.claimed[:0], usualClaims)
	facts := &s.HUD
	if facts.Story.Crash.On() {
		h.claim(h.view)
		h.drawCrash(facts.Story.Crash)
		h.corrupt(s.Tick)
		h.Notice.Draw(buf)
		return
	}
	h.drawStory(facts, h.minimapArea().X-1)
	if facts.Arcade.On() && sight.Project != nil {
		h.drawArcade(s, sight)
		sight.Minimap = nil
	} else if facts.Health > 0 && sight.Project != nil {
		h.drawCrosshair(facts.Crosshair, s.Hand.Muzzle != 0)
		h.drawPrompts(facts)
		h.drawArc(facts)
	}
	textWidth := h.view.W
	if sight.Minimap != nil {
		textWidth = h.drawMinimap(s, sight)
	}
	h.drawBoss(facts.Boss, textWidth)
	if facts.Match.Shared {
		h.drawMatch(&facts.Match, sight.Project == nil)
	}
	h.drawText(facts.Message, textWidth, mostMessageRows, bold(cream))
	noticeRows := h.view.H/2 - 1
	h.drawText(h.Notice.within(textWidth-textMargins, noticeRows), textWidth, noticeRows, h.Notice.style())
	h.drawPowers(facts)
	h.drawHeading(sight.Project != nil)
	h.drawHint()
	h.drawCaptions()
	if sight.Project != nil {
		h.drawNames(&facts.Match, sight)
		h.drawWounds(facts.Wounds, sight)
	}
	h.drawReadout()
	if facts.Story.Corrupt {
		h.corrupt(s.Tick)
	}
}

// claim reserves an area of the view, if it is free.
func (h *HUD) claim(area cells.Rect) bool {
	inside := area.X >= 0 && area.Y >= 0 && area.X+area.W <= h.view.W && area.Y+area.H <= h.view.H
	if !inside || slices.ContainsFunc(h.claimed, func(r cells.Rect) bool { return overlap(r, area) }) {
		return false
	}
	h.claimed = append(h.claimed, area)
	return true
}

// place draws the line at column x, in the first free row from first to last,
// which may run upward. It returns the row.
func (h *HUD) place(x, first, last int) (int, bool) {
	step := 1
	if last < first {
		step = -1
	}
	for y := first; y != last+step; y += step {
		if h.claim(cells.Rect{X: x, Y: y, W: h.line.width, H: 1}) {
			h.line.draw(h.buf, x, y)
			return y, true
		}
	}
	return last, false
}

func (h *HUD) placeCentred(first, last int) { h.place((h.view.W+1-h.line.width)/2, first, last) }

func (h *HUD) minimapArea() cells.Rect {
	rows := min(max(min(h.view.H/4, h.view.W/12), 5), 13) | 1 // odd, for a middle cell
	cols := 2*rows + 1
	return cells.Rect{X: h.view.W - cols, W: cols, H: rows}
}

// drawMinimap draws the map in the top right corner, and returns the columns that are free to its left.
func (h *HUD) drawMinimap(s *scene.Scene, sight Sight) int {
	area := h.minimapArea()
	cols, rows := area.W, area.H
	if h.claim(cells.Rect{X: area.X - 1, W: cols + 1, H: rows + 1}) {
		sight.Minimap(h.buf, area, s)
		edge := cells.Style{FG: panel, BG: cells.Clear}
		h.buf.Fill(cells.Rect{X: area.X - 1, W: 1, H: rows}, ' ', ink(pale))
		h.buf.Fill(cells.Rect{X: area.X - 1, Y: rows, W: cols + 1, H: 1}, '▀', edge)
	}
	return area.X - 1
}

// textMargins is the columns that drawText keeps for a space at each end and an ellipsis.
const textMargins = 3

// drawText wraps text at the top left.
func (h *HUD) drawText(text string, width, mostRows int, style cells.Style) {
	for row, y := 0, 0; text != "" && row < mostRows; row++ {
		var first string
		first, text = cutLine(text, width-textMargins)
		h.line.reset().add(" ", style).add(first, style)
		if text != "" && row == mostRows-1 {
			h.line.add("…", style)
		}
		h.line.add(" ", style)
		y, _ = h.place(0, y, h.view.H-1)
	}
}

func (h *HUD) drawHeading(firstPerson bool) {
	if h.Heading == "" {
		return
	}
	y := 0
	if firstPerson {
		y = h.view.H / 4
	}
	h.line.tab(h.Heading, h.view.W)
	h.placeCentred(y, h.view.H/2)
}

func (h *HUD) drawBoss(boss scene.Boss, free int) {
	if boss.Max <= 0 {
		return
	}
	// It is centred where that leaves the minimap clear.
	width := min(max(2*free-h.view.W, 26), 72)
	color := danger
	l := h.line.reset().space().capitals(boss.Name, width/3, bold(white)).space()
	switch {
	case boss.Shielded:
		color = blue
		l.add("SHIELDED ", bold(blue))
	case boss.ShieldDown:
		l.add(" FIRE! ", inverse(orange)).space()
	}
	l.gauge(width-l.width-1, boss.Health, boss.Max, color).space()
	h.place(min((h.view.W-width)/2, free-width), 0, h.view.H-1)
}

func (h *HUD) drawPowers(facts *scene.HUD) {
	bottom := h.view.H - 1
	for _, power := range facts.Powers {
		color := legible(power.Color)
		seconds := wholeSeconds(power.Left)
		h.line.reset().add(" ", inverse(color)).number(capped(seconds), inverse(color)).add(" ", inverse(color)).
			space().capitals(power.Name, h.view.W/2-8, bold(color)).space()
		h.place(0, bottom, 0)
	}
	if facts.Story.Checkpoint {
		h.line.reset().add(" ✓ ", inverse(green)).add(" CHECKPOINT ", bold(green))
		h.place(h.view.W-h.line.width, bottom, 0)
	}
	if facts.Streak >= 2 {
		h.line.reset().add(" ×", inverse(orange)).number(facts.Streak, inverse(orange)).add(" ", inverse(orange)).
			add(" STREAK ", bold(orange))
		h.place(h.view.W-h.line.width, bottom, 0)
	}
}

func (h *HUD) drawHint() {
	if h.Hint.Text == "" {
		return
	}
	l := h.line.reset()
	if h.Hint.Obeyed {
		l.add(" ✓ ", ink(green)).fit(h.Hint.Text, h.view.W-4, ink(muted)).space()
	} else {
		for _, key := range h.Hint.Keys {
			l.keycap(key).space()
		}
		l.fit(h.Hint.Text, h.view.W-l.width-1, ink(pale)).space()
	}
	h.placeCentred(h.view.H*3/4, h.view.H-1)
}

func (h *HUD) drawCaptions() {
	for _, caption := range h.Captions {
		l := h.line.reset().space().fit(caption.Text, h.view.W/2-6, ink(pale)).space()
		if caption.Placed {
			l.add(Arrow(caption.Bearing), bold(amber)).space()
		}
		h.place(h.view.W-l.width, h.view.H-1, 0)
	}
}

func (h *HUD) drawReadout() {
	width := 0
	for _, text := range h.Readout {
		width = max(width, cells.Width(text))
	}
	width = min(width, h.view.W/2-3)
	y := 0
	for _, text := range h.Readout {
		l := h.line.reset().space().fit(text, width, ink(green))
		l.repeat(' ', width+2-l.width, ink(green))
		var placed bool
		y, placed = h.place(0, y, h.view.H-1)
		if !placed {
			return
		}
	}
}

package paint

import (
	"math"

	"ttyrant/frontend/cells"
)

// Indices of the sixteen basic colours.
const (
	black = 0
	grey  = 8
	white = 15
	// The colours from firstBright on are the bright forms of those before.
	firstBright = 8
)

var basicColors = [16]cells.Color{
	0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
	0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
}

// PaletteColor returns one of xterm's 256 colours.
func PaletteColor(index uint8) cells.Color {
	const cube, greys = 16, 232
	switch {
	case index < cube:
		return basicColors[index]
	case index < greys:
		levels, i := [6]uint8{0, 95, 135, 175, 215, 255}, index-cube
		return cells.RGB(levels[i/36], levels[i/6%6], levels[i%6])
	default:
		return cells.Color(8+10*(index-greys)) * 0x010101
	}
}

// palette maps colours to the few that a terminal has. It finds each answer
// when it is first needed, so that it costs nothing at start-up.
type palette struct {
	depth Depth
	lift  float64
	// A block whose colours are within faint of each other is always blended, and one beyond strong never.
	faint, strong int
	// tones begins with the solid colours, and blends follow them.
	tones  []tone
	solids int
	// Each table holds, by slot, the place of a tone plus one, or zero until it is known.
	text, solid, blended *toneTable
}

type toneTable [slotCount]uint16

// tone is a colour that a cell can show: a solid colour, or a shade character in two.
type tone struct {
	lab    oklab
	seen   colorPoint
	fg, bg cells.Color
	index  uint8 // of the foreground
	shade  rune
}

func newPalette(depth Depth) *palette {
	if depth == TrueColor {
		return nil
	}
	p := &palette{depth: depth, lift: 0.92, faint: 80, strong: 160, text: new(toneTable), solid: new(toneTable), blended: new(toneTable)}
	first, last := 0, white
	if depth == Colors256 {
		first, last = 16, 255 // users' themes change the first sixteen
		p.lift, p.faint, p.strong = 0.88, 20, 96
	}
	for i := first; i <= last; i++ {
		c := PaletteColor(uint8(i))
		p.tones = append(p.tones, tone{lab: toOklab(c), seen: pointOf(c), fg: c, bg: c, index: uint8(i), shade: ' '})
		p.text[slot(c)] = uint16(len(p.tones))
	}
	p.solids = len(p.tones)
	if depth == Colors256 {
		p.addTints()
	} else {
		p.addBasicBlends()
	}
	return p
}

func (p *palette) addBasicBlends() {
	p.addBlends(basicColors[grey], basicColors[black])
	for _, dark := range basicColors[black+1 : firstBright] {
		p.addBlends(dark, basicColors[black])
		p.addBlends(basicColors[grey], dark)
	}
}

// addTints supplies the dim and muted colours that the 256 lack, and that most
// walls have. Each is one of the darker colours over a grey near enough to it
// in lightness that the shade's pattern hardly shows.
func (p *palette) addTints() {
	const (
		cubeColors, mostSpread = 216, 135
		// In Oklab lightness: the colour's limit, and how far from it the grey may be.
		lightest, below, above = 0.7, 0.25, 0.04
	)
	for _, tint := range p.tones[:cubeColors] {
		r, g, b := tint.fg.RGB()
		spread := max(r, g, b) - min(r, g, b)
		if spread == 0 || spread > mostSpread || tint.lab.l > lightest {
			continue
		}
		for i := cubeColors + 1; i < p.solids; i += 2 {
			under := p.tones[i]
			if under.lab.l > tint.lab.l-below && under.lab.l < tint.lab.l+above {
				p.addBlends(tint.fg, under.fg)
			}
		}
	}
}

func (p *palette) addBlends(fg, bg cells.Color) {
	for quarters := 1; quarters < len(shades)-1; quarters++ {
		c := shaded(fg, bg, quarters)
		p.tones = append(p.tones, tone{lab: toOklab(c), seen: pointOf(c), fg: fg, bg: bg, shade: shades[quarters]})
	}
}

const slotCount = 1 << 18

// slot is a colour's place in a look-up table: six bits of each channel.
func slot(c cells.Color) cells.Color { return c>>6&0x3f000 | c>>4&0xfc0 | c>>2&0x3f }

// slotColor is the one colour that stands for all those of a slot.
func slotColor(c cells.Color) cells.Color { return c&0xfcfcfc | c>>6&0x030303 }

// match returns the tone for c from one of the palette's tables.
func (p *palette) match(table *toneTable, c cells.Color) *tone {
	entry := &table[slot(c)]
	if *entry == 0 {
		p.learn(table, c)
	}
	return &p.tones[*entry-1]
}

func (p *palette) learn(table *toneTable, c cells.Color) {
	lab, among := toOklab(slotColor(c)), p.tones[:p.solids]
	if table == p.blended {
		among = p.tones
	}
	if table != p.text {
		lab = lab.lifted(p.lift)
	}
	table[slot(c)] = uint16(nearest(among, lab) + 1)
}

// index returns the terminal's number for the solid colour nearest to c.
func (p *palette) index(c cells.Color) uint8 { return p.match(p.text, c).index }

// lifted brightens the shadows of a picture, by a power of their lightness. The
// palettes have next to no dark colours but grey, so that a dim room would
// otherwise lose all its colour.
func (c oklab) lifted(power float64) oklab {
	gain := float32(math.Pow(float64(max(c.l, 0.01)), power-1))
	return oklab{c.l * gain, c.a * gain, c.b * gain}
}

// nearest counts a wrong tint for more than a wrong lightness.
func nearest(among []tone, c oklab) (best int) {
	const tintWeight = 3
	least := float32(math.MaxFloat32)
	for i := range among {
		lab := &among[i].lab
		dl, da, db := lab.l-c.l, lab.a-c.a, lab.b-c.b
		if d := dl*dl + tintWeight*(da*da+db*db); d < least {
			best, least = i, d
		}
	}
	return best
}

// convert appends row to out in the palette's colours.
func (p *palette) convert(out, row []cells.Cell) []cells.Cell {
	out = append(out, row...)
	for i := range out {
		c := &out[i]
		switch {
		case p.depth == NoColor:
			monochrome(c)
		case c.Kind != cells.Picture:
			p.convertText(c)
		default:
			p.convertBlock(c)
		}
		if p.depth == Colors16 && c.Kind == cells.Picture {
			p.avoidBrightBackground(c)
		}
	}
	return out
}

// convertBlock shows a block in two solid colours, or else as one blended tone.
func (p *palette) convertBlock(c *cells.Cell) {
	contrast := c.FG.Vector().To(c.BG.Vector())
	if contrast <= p.faint*p.faint {
		p.match(p.blended, c.Mean()).fill(c)
		return
	}
	fg, bg := p.match(p.solid, c.FG).fg, p.match(p.solid, c.BG).fg
	if contrast <= p.strong*p.strong {
		blend := p.match(p.blended, c.Mean())
		if blendIsTruer(c, blend, fg, bg) {
			blend.fill(c)
			return
		}
	}
	c.FG, c.BG = fg, bg
}

// blendIsTruer reports whether a block is nearer to one tone than to its shape
// in the colours fg and bg. Muted colours have no solid one near them, and a
// brick wall would turn to specks of pink and grey.
func blendIsTruer(c *cells.Cell, blend *tone, fg, bg cells.Color) bool {
	share, wantFG, wantBG := c.Shape.Coverage(), pointOf(c.FG), pointOf(c.BG)
	solidError := share*wantFG.to(pointOf(fg)) + (256-share)*wantBG.to(pointOf(bg))
	blendError := share*wantFG.to(blend.seen) + (256-share)*wantBG.to(blend.seen)
	return blendError < solidError
}

// fill makes a cell show the tone.
func (t *tone) fill(c *cells.Cell) {
	*c = cells.Cell{Rune: t.shade, FG: t.fg, BG: t.bg, Kind: cells.Shading}
	if t.fg == t.bg {
		c.Kind = cells.Picture
	}
}

// convertText converts a character's colours, and keeps them apart.
func (p *palette) convertText(c *cells.Cell) {
	fg, bg := p.match(p.text, c.FG).fg, p.match(p.text, c.BG).fg
	if p.depth == Colors16 {
		// The Linux console has no bright backgrounds, and its bold is just a bright colour.
		bg, c.Bold = p.darkForm(bg), false
	}
	if fg == bg && c.FG != c.BG && c.Kind == cells.Text {
		fg = p.match(p.text, basicColors[grey]).fg
		if fg == bg {
			fg = basicColors[white]
		}
	}
	c.FG, c.BG = fg, bg
}

// darkForm returns the one of the first eight basic colours that matches c.
func (p *palette) darkForm(c cells.Color) cells.Color { return basicColors[p.index(c)%firstBright] }

// avoidBrightBackground moves a block's bright colour to its foreground.
func (p *palette) avoidBrightBackground(c *cells.Cell) {
	switch {
	case c.BG == p.darkForm(c.BG):
		return
	case c.FG == c.BG:
		c.Shape = cells.Full
	case c.FG == p.darkForm(c.FG) && c.Shape.HasInverse():
		c.Shape, c.FG, c.BG = c.Shape.Inverse(), c.BG, c.FG
	}
	c.Rune, c.BG = c.Shape.Rune(), p.darkForm(c.BG)
}

func monochrome(c *cells.Cell) {
	if c.Kind == cells.Picture {
		*c = cells.Shade(c.FG, c.BG)
	}
	const bright = 96
	reversed := c.Kind != cells.Shading && c.BG.Luma() > max(c.FG.Luma(), bright)
	c.FG, c.BG = basicColors[white], basicColors[black]
	if reversed {
		c.FG, c.BG = c.BG, c.FG
	}
}

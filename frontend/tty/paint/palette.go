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
	// edge is the distance between a cell's two colours beyond which it is not blended.
	edge int
	// tones begins with the solid colours, and blends follow them.
	tones  []tone
	solids int
	// Each table holds, by slot, the place of a tone plus one, or zero until it is known.
	text, solid, blended *toneTable
}

type toneTable [1 << 18]uint16

// tone is a colour that a cell can show: ink alone, or a shade of ink on paper.
type tone struct {
	lab        oklab
	ink, paper cells.Color
	index      uint8 // of the ink
	shade      rune
}

func newPalette(depth Depth) *palette {
	if depth == TrueColor {
		return nil
	}
	p := &palette{depth: depth, lift: 0.92, edge: 80, text: new(toneTable), solid: new(toneTable), blended: new(toneTable)}
	first, last := 0, white
	if depth == Colors256 {
		first, last = 16, 255 // users' themes change the first sixteen
		p.lift, p.edge = 0.88, 48
	}
	for i := first; i <= last; i++ {
		c := PaletteColor(uint8(i))
		p.tones = append(p.tones, tone{lab: toOklab(c), ink: c, paper: c, index: uint8(i), shade: ' '})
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
	for _, paper := range [...]cells.Color{basicColors[black], basicColors[grey]} {
		for _, ink := range basicColors[black+1 : grey+1] {
			if ink != paper {
				p.addBlends(ink, paper)
			}
		}
	}
}

// addTints supplies the dim and muted colours that the 256 lack, and that most
// walls have. Each is one of the darker colours over a grey near enough to it
// in lightness that the shade's pattern hardly shows.
func (p *palette) addTints() {
	const (
		cubeColors, mostSpread = 216, 135
		// In Oklab lightness: the ink's limit, and how far from it the paper may be.
		lightest, below, above = 0.7, 0.25, 0.04
	)
	for _, ink := range p.tones[:cubeColors] {
		r, g, b := ink.ink.RGB()
		if spread := max(r, g, b) - min(r, g, b); spread == 0 || spread > mostSpread || ink.lab.l > lightest {
			continue
		}
		for i := cubeColors + 1; i < p.solids; i += 2 {
			if paper := p.tones[i]; paper.lab.l > ink.lab.l-below && paper.lab.l < ink.lab.l+above {
				p.addBlends(ink.ink, paper.ink)
			}
		}
	}
}

func (p *palette) addBlends(ink, paper cells.Color) {
	for quarters := 1; quarters < len(shades)-1; quarters++ {
		p.tones = append(p.tones, tone{lab: toOklab(shaded(ink, paper, quarters)), ink: ink, paper: paper, shade: shades[quarters]})
	}
}

// slot keeps six bits of each channel.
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

// Reduce turns a frame into what a terminal of this depth is sent.
func (d Depth) Reduce(frame *cells.Buffer) {
	if p := newPalette(d); p != nil {
		frame.Cells = p.convert(nil, frame.Cells)
	}
}

// convert appends row to out in the palette's colours.
func (p *palette) convert(out, row []cells.Cell) []cells.Cell {
	out = append(out, row...)
	for i := range out {
		switch c := &out[i]; {
		case p.depth == NoColor:
			monochrome(c)
		case c.Kind != cells.Picture:
			p.keepLegible(c)
		case !p.blend(c):
			c.FG, c.BG = p.match(p.solid, c.FG).ink, p.match(p.solid, c.BG).ink
		}
	}
	return out
}

// blend gives a cell one blended tone, unless it holds an edge.
func (p *palette) blend(c *cells.Cell) bool {
	if c.FG.Vector().To(c.BG.Vector()) > p.edge*p.edge {
		return false
	}
	t := p.match(p.blended, cells.Average(c.FG, c.BG))
	*c = cells.Cell{Rune: t.shade, FG: t.ink, BG: t.paper, Kind: cells.Shading}
	if t.ink == t.paper {
		c.Kind = cells.Picture
	}
	return true
}

// keepLegible converts a character's colours, and parts them if they fall together.
func (p *palette) keepLegible(c *cells.Cell) {
	ink, paper := p.match(p.text, c.FG).ink, p.match(p.text, c.BG).ink
	if ink == paper && c.FG != c.BG && c.Kind == cells.Text {
		ink = p.match(p.text, basicColors[grey]).ink
		if ink == paper {
			ink = basicColors[white]
		}
	}
	c.FG, c.BG = ink, paper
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

// oklab is a colour in Björn Ottosson's perceptual space.
type oklab struct{ l, a, b float32 }

func toOklab(c cells.Color) oklab {
	linear := func(v uint8) float64 {
		if v <= 10 {
			return float64(v) / 255 / 12.92
		}
		return math.Pow((float64(v)/255+0.055)/1.055, 2.4)
	}
	red, green, blue := c.RGB()
	r, g, b := linear(red), linear(green), linear(blue)
	l := math.Cbrt(0.4122214708*r + 0.5363325363*g + 0.0514459929*b)
	m := math.Cbrt(0.2119034982*r + 0.6806995451*g + 0.1073969566*b)
	s := math.Cbrt(0.0883024619*r + 0.2817188376*g + 0.6299787005*b)
	return oklab{
		l: float32(0.2104542553*l + 0.7936177850*m - 0.0040720468*s),
		a: float32(1.9779984951*l - 2.4285922050*m + 0.4505937099*s),
		b: float32(0.0259040371*l + 0.7827717662*m - 0.8086757660*s),
	}
}

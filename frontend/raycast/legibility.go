package raycast

import (
	"cmp"
	"math"

	c "ttyrant/components"
	"ttyrant/frontend/art"
	"ttyrant/frontend/cells"
	"ttyrant/world/scene"
)

// A dot is the least that a picture can show in a colour of its own: half a
// cell in text, however many samples a cell has, and a speck of a real image.
// These sizes are in dots, so they hold in every graphics mode.
const (
	dotsInRealImage = 220
	// A figure is at its most vivid up to smallFigure, and has its own colours from largeFigure.
	smallFigure, largeFigure = 9, 36
	largestOutlined          = 48
	// mostGrowth is how far a small body's head and feet may each be drawn from
	// where shots find them. With rounding, that stays within one dot.
	mostGrowth    = 0.45
	narrowestBody = 5.2
	// Missiles and pickups are never drawn smaller than these.
	smallestMissile, smallestHarmless, smallestPickup = 3.4, 2, 1.5
	// Scenery is dimmed most in a picture of fewDots, and not at all from manyDots.
	fewDots, manyDots = 48, 200
)

// legibility is how a picture is adapted to its number of dots.
type legibility struct {
	// dot is a dot's height in pixels.
	dot    float32
	detail art.Detail
	// dimming holds what to keep of a pixel of scenery, of 256, by its brightness.
	dimming [256]uint16
	// ceiling is the most that the brightness of scenery can be, from 0 to 1.
	ceiling float32
}

// dimmingKnee is the brightness above which scenery is dimmed.
const dimmingKnee = 28

func (l *legibility) fit(img *cells.Image, o Options) {
	const dimmest, mostCoarseDots = 0.5, 140
	dots := float32(2 * max(img.Rows, 1))
	if img.Mode.IsImage() {
		dots = dotsInRealImage
	}
	l.dot = max(float32(img.H)/dots, 1)
	l.detail = art.Fine
	if dots <= mostCoarseDots {
		l.detail = art.Coarse
	}
	ceiling := lerp(dimmest, 1, ramp(dots, fewDots, manyDots))
	ceiling = float32(math.Pow(float64(ceiling), 1/float64(clamp(o.Brightness, 1, 2))))
	if o.FullLight || img.Mode == cells.ASCII {
		ceiling = 1 // ASCII has its own, darker light
	}
	if ceiling == l.ceiling {
		return
	}
	l.ceiling = ceiling
	// The curve leaves the knee at a slope of 1, and takes 255 to the ceiling.
	const span = 255 - dimmingKnee
	bend := 1/(255*ceiling-dimmingKnee) - 1.0/span
	for brightness := range l.dimming {
		over := float32(max(brightness-dimmingKnee, 0))
		lost := over - over/(1+bend*over)
		l.dimming[brightness] = uint16(256.5 - 256*lost/float32(max(brightness, 1)))
	}
}

// dim keeps pixels of scenery under the ceiling, in their own hue. All that is
// brighter is then a monster, a missile or a pickup, whatever a theme's art and lights.
func (l *legibility) dim(pixels []cells.Color) {
	if l.ceiling == 1 {
		return
	}
	for i, pixel := range pixels {
		// Red and green weigh alike, or lava would stay as bright as a fireball.
		brightness := uint8((pixel>>16&0xff*7 + pixel>>8&0xff*7 + pixel&0xff*2) >> 4)
		pixels[i] = cells.Mix(0, pixel, int(l.dimming[brightness]))
	}
}

// texelSpan is the fewest pixels that a texel of scenery should cover. Finer patterns only flicker in a cell.
func (l *legibility) texelSpan() float32 {
	if l.ceiling == 1 {
		return 1
	}
	return max(l.dot*0.75, 1)
}

// ramp runs from 0 at from to 1 at to.
func ramp(v, from, to float32) float32 { return clamp((v-from)/(to-from), 0, 1) }

// smallness runs from 0, for a figure of so many pixels that needs no help, to 1.
func (l *legibility) smallness(tall float32) float32 {
	return ramp(tall/l.dot, largeFigure, smallFigure)
}

// enlarged returns how tall to draw a billboard that is truly so many pixels.
func (l *legibility) enlarged(b *scene.Billboard, tall float32) float32 {
	switch {
	case b.Role == scene.Missile && b.Harmless:
		return max(tall, smallestHarmless*l.dot)
	case b.Role == scene.Missile:
		return max(tall, smallestMissile*l.dot)
	case b.Role == scene.Pickup:
		return max(tall, smallestPickup*l.dot)
	case alive(b.Role):
		return tall + 2*mostGrowth*l.dot*ramp(tall/l.dot, 2*smallFigure, smallFigure)
	}
	return tall
}

// widening returns how much to stretch a far body, given its width and a tile's
// at its depth, in pixels. Shots connect across a whole tile, so it may fill that.
func (l *legibility) widening(wide, tile float32) float32 {
	return max(min(narrowestBody*l.dot, tile+2*mostGrowth*l.dot)/wide, 1)
}

// emphasis is how a role is set off from the rest of the picture when it is small.
type emphasis struct {
	// vivid runs from −256, which drains its colour, to 256, which makes it bright and pure.
	vivid int
	// dimmed is set for what is dimmed with the level.
	dimmed bool
	// outline is the colour round it, if its alpha is not 0.
	outline c.Color
}

func (l *legibility) emphasisOf(b *scene.Billboard) emphasis {
	const black, white, opaque = 0xff08060c, 0xffffffff, 0xff000000
	switch {
	case b.Breakable:
		return emphasis{}
	case b.Role == scene.Prop, b.Role == scene.Corpse:
		return emphasis{vivid: -110, dimmed: true}
	case b.Role == scene.Effect, b.Harmless, b.Shimmer > 0:
		return emphasis{}
	case b.Role == scene.Player:
		// From afar the outline is most of the figure, so it carries the player's colour.
		return emphasis{vivid: 128, outline: cmp.Or(b.Tint, white) | opaque}
	case b.Role == scene.Pickup:
		return emphasis{vivid: 40}
	case b.Role == scene.Missile && l.dot < 2:
		return emphasis{vivid: 256} // so coarse an outline would hide the monster that threw it
	}
	return emphasis{vivid: 256, outline: black}
}

// vivid brightens a colour and takes the grey out of it, as strength goes from 0
// to 256. Shrinking a figure mixes its lights and shadows into mud; this undoes that.
func vivid(color cells.Color, strength int) cells.Color {
	const white = 0xffffff
	r, g, b := color.RGB()
	peak := max(int(max(r, g, b)), 1)
	lacking := 255 - peak
	raised := 255 - (lacking*lacking*lacking*lacking)>>24
	// Each channel's share of the peak goes halfway to its square, which deepens the hue.
	gain := (raised << 16) / (2 * peak * peak)
	channel := func(v uint8) uint8 { return uint8((int(v) * (int(v) + peak) * gain) >> 16) }
	pure := cells.RGB(channel(r), channel(g), channel(b))
	// Blue and violet are dark even at their purest.
	pure = cells.Mix(pure, white, max(raised*2/5-pure.Luma(), 0))
	return cells.Mix(color, pure, strength)
}

// drained mixes a colour with grey, as strength goes from 0 to 256.
func drained(color cells.Color, strength int) cells.Color {
	return cells.Mix(color, cells.Color(color.Luma())*0x010101, strength)
}

// cutOutline lists a line round a figure that has just been cut, and is so many pixels tall.
func (r *Renderer) cutOutline(f *figure, color c.Color, tall float32) {
	dot := r.legibility.dot
	opacity := ramp(tall/dot, largestOutlined, largestOutlined/2)
	if color == 0 || opacity == 0 {
		return
	}
	// Where a cell has samples to spare, the line is finer than a dot.
	width := max(int(0.8*dot/f.texelH+0.5), 1)
	line := figure{depth: f.depth, z: f.z, mirrored: f.mirrored, flat: r.grade.apply(spread(uint32(color))), flatOpacity: int(opacity * 232)}
	cutout := r.sizer.Outline(f.cutout, width)
	line.place(r.img, cutout, f.left-float32(width)*f.texelW, f.top-float32(width)*f.texelH, float32(cutout.W)*f.texelW, float32(cutout.H)*f.texelH)
	r.cut(&line)
}

// cutCore lists the white centre that tells a small missile from a monster of the same colour.
func (r *Renderer) cutCore(f *figure, x, y, tall float32) {
	opacity := 256 * ramp(tall/r.legibility.dot, 4*smallestMissile, 2*smallestMissile)
	if opacity > 0 {
		radius := 0.36 * tall
		r.cutBlob(blob{x: x, y: y, z: f.z, depth: f.depth, rx: radius / r.img.Aspect, ry: radius, color: r.grade.apply(laneMax * grey), opacity: opacity, edge: 2.5})
	}
}

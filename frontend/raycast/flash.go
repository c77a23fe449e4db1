package raycast

import (
	"math"

	c "ttyrant/components"
	"ttyrant/frontend/art"
	"ttyrant/frontend/cells"
)

// The limit is three flashes a second over a quarter of the view, where a flash
// is a rise and a fall of a tenth of full luminance. The guard works from
// samples, so it is stricter than that in both swing and area.
const (
	flashesPerSecond = 3
	flashSwing       = 0.09
	mostStrobing     = zones / 5

	zonesWide, zonesHigh = 10, 6
	zones                = zonesWide * zonesHigh
	// taps is the samples along each edge of a zone.
	taps = 6
	// together is how close in time, in sixtieths of a second, the zones of one flash rise.
	together = 8
	// recovery is how fast a dimmed picture brightens again, in that time.
	recovery = 0.01
)

// flashGuard is the last word on flashes, whatever causes them: art, lights or
// washes. It watches the finished frames, and dims any that would be one flash
// too many. Dimming blends in no earlier frame, so it never smears.
//
// Scenery that sweeps past as the player turns is motion, not flashing, so each
// sample is compared with the last frame's in the same direction.
type flashGuard struct {
	zones [zones]zone
	// shown is the last frame as the player saw it, at a tick and a yaw.
	shown profile
	tick  c.Ticks
	yaw   float32
	// dimming is the share of the picture's brightness that is withheld.
	dimming float32
	// now is in sixtieths of a real second.
	now float64
}

// profile is a frame's luminance: in each sampled column, by row of zones.
type profile [zonesWide * taps][zonesHigh]float32

// zone follows the changes of luminance in one part of the view.
type zone struct {
	bright bool
	// swing is the change since its highest point if it is bright, or else its lowest.
	swing float32
	// expiries says when each of its latest rises stops counting, oldest first.
	expiries [flashesPerSecond]float64
	// excessUntil ends the flash in which it last went over the limit.
	excessUntil float64
}

func (z *zone) rises(change float32) bool { return !z.bright && z.swing+change >= flashSwing }

// strobes reports whether a change would make the zone part of a flash too many.
func (z *zone) strobes(change float32, now float64) bool {
	return now < z.excessUntil || now < z.expiries[0] && z.rises(change)
}

func (z *zone) show(change float32, now float64) {
	if z.rises(change) {
		if now < z.expiries[0] {
			z.excessUntil = now + together
		}
		copy(z.expiries[:], z.expiries[1:])
		z.bright, z.expiries[flashesPerSecond-1] = true, now+c.TicksPerSecond+1
	}
	z.swing += change
	if z.swing <= -flashSwing {
		z.bright = false
	}
	if z.bright == (z.swing > 0) {
		z.swing = 0
	}
}

func (g *flashGuard) limit(img *cells.Image, v *view, tick c.Ticks, speed float32) {
	// A frame takes real time even while the game's clock stands still.
	elapsed := max(float64(tick-g.tick), 1) / float64(max(speed, 1))
	g.tick, g.now = tick, g.now+elapsed
	g.dimming = max(g.dimming-recovery*float32(elapsed), 0)

	var drawn profile
	drawn.measure(img)
	before, after := g.compare(&drawn, v)
	var gain float32
	for ; ; g.dimming += 0.03 {
		gain = float32(math.Pow(float64(max(1-g.dimming, 0)), 2.1))
		strobing := 0
		for i := range g.zones {
			if g.zones[i].strobes(after[i]*gain-before[i], g.now) {
				strobing++
			}
		}
		if strobing <= mostStrobing || gain == 0 {
			break
		}
	}
	for i := range g.zones {
		g.zones[i].show(after[i]*gain-before[i], g.now)
	}
	for i := range drawn {
		for j, luminance := range &drawn[i] {
			g.shown[i][j] = luminance * gain
		}
	}
	g.yaw = v.yaw
	if g.dimming > 0 {
		img.Dim(int(max(1-g.dimming, 0) * 256))
	}
}

// compare returns the luminance of what is now in each zone, as last shown and as newly drawn.
func (g *flashGuard) compare(drawn *profile, v *view) (before, after [zones]float32) {
	const columns = float32(len(drawn))
	turned := float32(math.Tan(float64(v.yaw - g.yaw)))
	perSlope := v.focalX / v.w * columns
	for i := range drawn {
		slope := (float32(i) + 0.5 - columns/2) / perSlope
		// What has just come into view is compared with the edge that it came in by.
		was := clamp((slope+turned)/max(1-slope*turned, 0.01)*perSlope+columns/2-0.5, 0, columns-1.001)
		left, right := &g.shown[int(was)], &g.shown[int(was)+1]
		for j, luminance := range &drawn[i] {
			before[i/taps*zonesHigh+j] += lerp(left[j], right[j], was-float32(int(was))) / taps
			after[i/taps*zonesHigh+j] += luminance / taps
		}
	}
	return before, after
}

func (p *profile) measure(img *cells.Image) {
	linear := &art.SRGB().Linear
	var rows [zonesHigh * taps]int
	for j := range rows {
		rows[j] = (2*j + 1) * img.H / (2 * len(rows))
	}
	for i := range p {
		column := img.Column((2*i + 1) * img.W / (2 * len(p)))
		for j := range p[i] {
			var sum float32
			for _, y := range rows[j*taps:][:taps] {
				r, g, b := column[y].RGB()
				sum += 0.2126*linear[r] + 0.7152*linear[g] + 0.0722*linear[b]
			}
			p[i][j] = sum / taps
		}
	}
}

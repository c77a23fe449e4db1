package session

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"ttyrant/ecs"
	"ttyrant/game"
)

// debugPeriod is how often the overlay's figures change, so that they can be read.
const debugPeriod = 250 * time.Millisecond

// debugOverlay measures frames. It reads the real clock, which no rule depends on.
type debugOverlay struct {
	on     bool
	lines  []string
	since  time.Time
	frames int
	spent  time.Duration
}

// attach starts or stops timing a game's systems.
func (d *debugOverlay) attach(g *game.Game, _ int) {
	start := time.Now()
	g.Profile(d.on, func() time.Duration { return time.Since(start) })
	d.lines = d.lines[:0]
}

func (d *debugOverlay) timeFrame(draw func()) {
	start := time.Now()
	draw()
	d.frames++
	d.spent += time.Since(start)
}

func (d *debugOverlay) add(format string, values ...any) {
	d.lines = append(d.lines, fmt.Sprintf(format, values...))
}

func (d *debugOverlay) addCensus(census []ecs.Count) {
	for _, archetype := range census {
		d.add("%6d ×  %.24s", archetype.Entities, archetype.Name)
	}
}

// debugLines returns the overlay for the game of a mode.
func (v *view) debugLines(w *window, m mode) []string {
	d := &v.debug
	elapsed := w.now.Sub(d.since)
	if elapsed < debugPeriod && len(d.lines) > 0 && m.running() {
		return d.lines
	}
	d.lines = d.lines[:0]
	d.add("%3.0f fps   draw %5d us", float64(d.frames)/max(elapsed, debugPeriod).Seconds(), d.spent.Microseconds()/int64(max(d.frames, 1)))
	d.since, d.frames, d.spent = w.now, 0, 0
	if v.painter != nil {
		out := v.painter.Stats()
		d.add("%d B a frame, rtt %d ms", out.Bytes, out.RoundTrip.Milliseconds())
		d.add("%s %s ±%d", out.Mode, out.Depth, out.Tolerance)
	}
	camera := &v.scene.Camera
	d.add("%.2f, %.2f  %.2f rad", camera.X.Float(), camera.Y.Float(), camera.Angle.Float())
	d.add("tick %d", v.scene.Tick)

	var census []ecs.Count
	var timings []ecs.Timing
	_ = m.inspect(func(g *game.Game, _ int) { // only a mode with a game draws the overlay
		census, timings = slices.Clone(g.Census()), slices.Clone(g.Timings())
	})
	slices.SortStableFunc(census, func(x, y ecs.Count) int { return cmp.Compare(y.Entities, x.Entities) })
	slices.SortStableFunc(timings, func(x, y ecs.Timing) int { return cmp.Compare(y.Nanoseconds, x.Nanoseconds) })

	// Systems and archetypes share the rows that are left, the largest first.
	rows := max(v.renderer().HUD.ViewArea(&w.buf).H-len(d.lines)-2, 0)
	census = census[:min(len(census), rows/2)]
	for _, timing := range timings[:min(len(timings), rows-len(census))] {
		d.add("%6.1f us %s", float64(timing.Nanoseconds)/1000, timing.Name)
	}
	d.addCensus(census)
	return d.lines
}

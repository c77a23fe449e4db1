package app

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

func (d *debugOverlay) attach(g *game.Game) {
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

func (a *App) debugLines() []string {
	d := &a.debug
	elapsed := a.now.Sub(d.since)
	if elapsed < debugPeriod && len(d.lines) > 0 && a.running() {
		return d.lines
	}
	d.lines = d.lines[:0]
	add := func(format string, values ...any) { d.lines = append(d.lines, fmt.Sprintf(format, values...)) }
	add("%3.0f fps   draw %5d us", float64(d.frames)/max(elapsed, debugPeriod).Seconds(), d.spent.Microseconds()/int64(max(d.frames, 1)))
	d.since, d.frames, d.spent = a.now, 0, 0
	if a.Output != nil {
		out := a.Output()
		add("%d B a frame, rtt %d ms", out.Bytes, out.RoundTrip.Milliseconds())
		add("%s %s ±%d", out.Mode, out.Depth, out.Tolerance)
	}
	camera := &a.scene.Camera
	add("%.2f, %.2f  %.2f rad", camera.X.Float(), camera.Y.Float(), camera.Angle.Float())
	add("tick %d", a.scene.Tick)

	// Systems and archetypes share the rows that are left, the largest first.
	rows := max(a.renderer.HUD.ViewArea(&a.buf).H-len(d.lines)-2, 0)
	census := slices.SortedStableFunc(slices.Values(a.game.Census()), func(x, y ecs.Count) int { return cmp.Compare(y.Entities, x.Entities) })
	census = census[:min(len(census), rows/2)]
	timings := slices.SortedStableFunc(slices.Values(a.game.Timings()), func(x, y ecs.Timing) int { return cmp.Compare(y.Nanoseconds, x.Nanoseconds) })
	for _, timing := range timings[:min(len(timings), rows-len(census))] {
		add("%6.1f us %s", float64(timing.Nanoseconds)/1000, timing.Name)
	}
	for _, archetype := range census {
		add("%6d ×  %.24s", archetype.Entities, archetype.Name)
	}
	return d.lines
}

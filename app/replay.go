package app

import (
	"fmt"

	"ttyrant/app/record"
	"ttyrant/components"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/frame"
	"ttyrant/frontend/ui"
)

const (
	replayRows = 2
	seekTicks  = 5 * components.TicksPerSecond
	// The speed is a power of two, within these.
	slowest, fastest = -2, 3
)

// replay is the viewer of a recording.
type replay struct {
	*record.Player
	paused bool
	speed  int
	track  cells.Rect
}

func (r *replay) percent() int { return 25 << (r.speed - slowest) }

func (r *replay) changeSpeed(step int) { r.speed = min(max(r.speed+step, slowest), fastest) }

func (a *App) watch(path string) error {
	player, err := record.Open(path, a.packFor)
	if err != nil {
		return err
	}
	a.stage, a.replay = watching, &replay{Player: player}
	a.followReplay()
	a.notify(player.Notice())
	return nil
}

// followReplay keeps up with the recording, which has a new game after each load and seek.
func (a *App) followReplay() {
	if g := a.replay.Game(); g != a.game || g.Pack() != a.active {
		a.game = g
		a.use(g.Pack())
		a.debug.attach(g)
		if a.inLanes() || a.renderer.View == frame.Arcade {
			a.renderer.View = a.homeView()
		}
	}
	a.observe()
	a.stale = true
}

func (a *App) tickReplay() {
	more, err := a.replay.Step()
	a.followReplay()
	a.fail(err)
	if a.replay.paused = !more || err != nil; a.replay.speed <= 1 {
		a.hear()
	}
}

func (a *App) seek(tick int) {
	a.fail(a.replay.Seek(min(max(tick, 0), a.replay.Len())))
	a.play.captions = captions{}
	a.followReplay()
	a.clock.stop()
}

func (a *App) clickReplay(x, y int, pressed bool) {
	if track := a.replay.track; y >= track.Y && track.W > 1 {
		a.seek((x - track.X) * a.replay.Len() / (track.W - 1))
	} else if pressed {
		a.togglePause()
	}
}

func (a *App) drawReplay() {
	r, key := a.replay, a.controls.Hint
	state, toggle := "▶", "pause"
	if r.paused {
		state, toggle = "■", "play"
	}
	position := clockTime(components.Ticks(r.Tick())) + " / " + clockTime(components.Ticks(r.Len()))
	r.track = ui.DrawTimeline(&a.buf, a.buf.Rows-replayRows, fmt.Sprintf("%s ×%-4g", state, float64(r.percent())/100), position, r.Tick(), r.Len())
	ui.DrawKeys(&a.buf, a.buf.Rows-1, []ui.Hint{
		{Keys: []string{key("confirm")}, Text: toggle},
		{Keys: []string{key("menuleft"), key("menuright")}, Text: "seek"},
		{Keys: []string{key("menuup"), key("menudown")}, Text: "speed"},
		{Keys: []string{key("back")}, Text: "quit"},
	})
}

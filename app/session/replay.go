package session

import (
	"errors"
	"fmt"
	"time"

	"ttyrant/app/host"
	"ttyrant/app/record"
	"ttyrant/components"
	"ttyrant/frontend/audio"
	"ttyrant/frontend/binds"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/ui"
	"ttyrant/game"
)

const (
	replayRows = 2
	seekTicks  = 5 * components.TicksPerSecond
	// The speed is 2 to a power within these, and silent above fastestHeard.
	slowest, fastestHeard, fastest = -2, 1, 3
)

// replay is the mode that shows a recording. Its game is its own, and no host's.
type replay struct {
	idle
	player *record.Player
	leave  func()

	window   *window
	notices  *notices
	controls *binds.Controls
	view     *view
	sound    *sound
	media    *media

	game *game.Game
	// seat is whose view is wanted. The game may have no such seat yet.
	seat     int
	clock    host.Clock
	paused   bool
	speed    int
	timeline cells.Rect
}

func (r *replay) percent() int        { return 25 << (r.speed - slowest) }
func (r *replay) running() bool       { return !r.window.blocked() && !r.paused }
func (r *replay) due() int            { return r.clock.Due(r.window.now, r.percent()) }
func (r *replay) deadline() time.Time { return r.clock.Deadline() }
func (r *replay) stop()               { r.clock.Stop() }
func (r *replay) observe()            { r.game.Render(r.watched(), r.view.sceneToFill()) }

// follow keeps up with the recording, which has a new game after each load and seek.
func (r *replay) follow() {
	g := r.player.Game()
	if g != r.game || g.Pack() != r.media.pack {
		r.game = g
		r.notices.fail(r.media.use(g.Pack()))
		r.view.debug.attach(g, 0)
		r.view.arcade = g.Mode().Arcade
		if r.view.arcade {
			r.view.closeMap()
		}
	}
	r.observe()
	r.window.redraw()
}

func (r *replay) tick() {
	more, err := r.player.Step()
	r.follow()
	r.notices.fail(err)
	r.paused = !more || err != nil
	if r.speed <= fastestHeard {
		r.sound.hear(r.game.Cues(r.watched()), 1, &r.view.scene.Camera)
	}
}

func (r *replay) step() error {
	r.tick()
	r.paused = true
	return nil
}

func (r *replay) watched() int {
	if r.seat < r.game.Seats() {
		return r.seat
	}
	return 0
}

func (r *replay) spectate() error {
	r.seat = (r.watched() + 1) % r.game.Seats()
	return nil
}

func (r *replay) load(...string) error { return errors.New("a replay cannot load a game") }

func (r *replay) seek(tick int) {
	r.notices.fail(r.player.Seek(min(max(tick, 0), r.player.Len())))
	r.sound.captions = captions{}
	r.follow()
	r.clock.Stop()
}

func (r *replay) control(c control) {
	switch c {
	case controlUp:
		r.speed = min(r.speed+1, fastest)
	case controlDown:
		r.speed = max(r.speed-1, slowest)
	case controlLeft:
		r.seek(r.player.Tick() - seekTicks)
	case controlRight:
		r.seek(r.player.Tick() + seekTicks)
	case controlPause, controlConfirm:
		r.togglePause()
	case controlBack, controlAskQuit:
		r.leave()
	default:
	}
}

func (r *replay) togglePause() {
	if r.paused && r.player.Tick() >= r.player.Len() {
		r.seek(0)
	}
	r.paused = !r.paused
	r.window.redraw()
}

func (r *replay) suspend() {
	r.paused = true
	r.window.redraw()
}

func (r *replay) click(x, y int, pressed bool) {
	if y >= r.timeline.Y && r.timeline.W > 1 {
		r.seek((x - r.timeline.X) * r.player.Len() / (r.timeline.W - 1))
	} else if pressed {
		r.togglePause()
	}
}

func (r *replay) inspect(use func(*game.Game, int)) error {
	use(r.game, r.watched())
	return nil
}

func (r *replay) music() audio.State {
	return r.sound.ofLevel(&r.view.scene, r.game.Outcome(), r.running(), r.window.unfocused)
}

func (r *replay) draw() {
	r.observe()
	extras := hudExtras{notice: r.notices.current, captions: &r.sound.captions, inCampaign: r.game.Campaign() != nil, footerRows: replayRows}
	if r.view.debug.on {
		extras.readout = r.view.debugLines(r.window, r)
	}
	r.view.draw(r.window, extras)

	state, toggle := "▶", "pause"
	if r.paused {
		state, toggle = "■", "play"
	}
	buf, key := &r.window.buf, r.controls.Hint
	at, length := r.player.Tick(), r.player.Len()
	speed := fmt.Sprintf("%s ×%-4g", state, float64(r.percent())/100)
	position := game.ClockTime(components.Ticks(at)) + " / " + game.ClockTime(components.Ticks(length))
	r.timeline = ui.DrawTimeline(buf, buf.Rows-replayRows, speed, position, at, length)
	hints := []ui.Hint{
		{Keys: []string{key("confirm")}, Text: toggle},
		{Keys: []string{key("menuleft"), key("menuright")}, Text: "seek"},
		{Keys: []string{key("menuup"), key("menudown")}, Text: "speed"},
		{Keys: []string{key("back")}, Text: "quit"},
	}
	if r.game.Shared() {
		hints = append(hints, ui.Hint{Keys: []string{key("spectate")}, Text: r.game.Seat(r.watched()).Name})
	}
	ui.DrawKeys(buf, buf.Rows-1, hints)
}

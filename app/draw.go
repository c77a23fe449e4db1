package app

import (
	"ttyrant/frontend/binds"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/frame"
	"ttyrant/frontend/ui"
	"ttyrant/world/scene"
)

// How much the picture is darkened, of 256, under the title and under a menu.
const (
	titleDim = 30
	menuDim  = 130
)

// headingTicks is how long a level's name is shown as it begins.
const headingTicks = 150

// Resize says what the frames are drawn for. A window that is too small pauses the game.
func (a *App) Resize(terminal frame.Screen) {
	limit := func(size, most int) int {
		if most > 0 {
			return min(size, most)
		}
		return size
	}
	cols, rows := limit(terminal.Cols, a.settings.MaxCols), limit(terminal.Rows, a.settings.MaxRows)
	area := cells.Rect{X: (terminal.Cols - cols) / 2, Y: (terminal.Rows - rows) / 2, W: cols, H: rows}
	if terminal == a.terminal && area == a.area {
		return
	}
	a.terminal, a.area, a.stale = terminal, area, true
	if a.tooSmall() {
		a.Pause()
	}
}

// screen is the part of the terminal that the game takes.
func (a *App) screen() frame.Screen {
	return frame.Screen{Cols: a.area.W, Rows: a.area.H, Mode: a.terminal.Mode, Cell: a.terminal.Cell}
}

func (a *App) tooSmall() bool { return ui.TooSmall(a.area.W, a.area.H) }

// Draw returns the frame, which is good until the next call. It draws only if something has changed.
func (a *App) Draw() *cells.Buffer {
	if a.stale {
		a.stale = false
		a.debug.timeFrame(func() { a.draw(a.screen()) })
	}
	if a.area.W == a.terminal.Cols && a.area.H == a.terminal.Rows {
		return &a.buf
	}
	a.bordered.Reset(a.terminal.Cols, a.terminal.Rows, a.terminal.Mode)
	for y := range a.buf.Rows {
		copy(a.bordered.Row(a.area.Y + y)[a.area.X:], a.buf.Row(y))
	}
	a.bordered.Image, a.bordered.ImageArea = a.buf.Image, a.buf.ImageArea
	a.bordered.ImageArea.X += a.area.X
	a.bordered.ImageArea.Y += a.area.Y
	return &a.bordered
}

func (a *App) draw(screen frame.Screen) {
	if a.tooSmall() {
		a.buf.Reset(screen.Cols, screen.Rows, screen.Mode)
		ui.DrawTooSmall(&a.buf)
		return
	}
	if a.stage == atTitle {
		a.drawTitle(screen)
	} else {
		a.drawGame(screen)
	}
	if top := a.top(); top != nil {
		top.menu.Draw(&a.buf)
		a.notice.Draw(&a.buf)
	}
	if a.consoleOpen {
		height := screen.Rows * 3 / 5
		if a.renderer.View == frame.DebugMap {
			height = screen.Rows / 4 // clear of the player, who is in the middle
		}
		a.console.Draw(&a.buf, height)
	}
	if a.notice.Text != "" && a.noticeEnds.IsZero() && !a.now.IsZero() {
		a.noticeEnds = a.now.Add(noticeTime)
		if a.notice.Failure {
			a.noticeEnds = a.now.Add(failureTime)
		}
	}
}

func (a *App) drawTitle(screen frame.Screen) {
	a.buf.Reset(screen.Cols, screen.Rows, screen.Mode)
	covered := len(a.screens) > 1
	var picture *cells.Image
	if a.game == nil {
		picture = new(cells.Image)
		picture.Fit(screen.Mode, screen.Cols, screen.Rows, screen.Cell)
	} else {
		a.game.Render(0, &a.scene)
		a.scene.Hand, a.scene.Screen, a.scene.Camera.Shake = scene.Hand{}, scene.Screen{}, 0
		if a.renderer.Dim = titleDim; covered {
			a.renderer.Dim = menuDim
		}
		shown := min(a.play.backdropLeft, backdropTicks-a.play.backdropLeft, backdropFade)
		a.renderer.Dim = 256 - (256-a.renderer.Dim)*shown/backdropFade
		picture = a.renderer.Render(&a.scene, screen)
	}
	plain := !covered && !a.logo.Paint(picture)
	a.buf.Draw(picture, 0, 0)
	if plain {
		a.logo.DrawPlain(&a.buf)
	}
}

func (a *App) drawGame(screen frame.Screen) {
	r := a.renderer
	a.scene.Debug = r.View == frame.DebugMap
	a.game.Render(0, &a.scene)
	if r.Dim = 0; len(a.screens) > 0 && !a.top().showsPicture {
		r.Dim = menuDim
	}
	hud := &r.HUD
	hud.Crosshair, hud.Figures = crosshair(&a.settings.Settings, a.play.aimsByMouse), a.trial != nil
	hud.Notice, hud.Hint, hud.Readout = a.notice, a.hint(), a.readout()
	if len(a.screens) > 0 {
		hud.Notice, hud.Hint = ui.Notice{}, ui.Hint{}
	}
	hud.Heading = ""
	if r.View == frame.Map || a.scene.Tick < headingTicks && a.game.Campaign() != nil && r.View != frame.Arcade {
		hud.Heading = a.scene.Level.Name
	}
	hud.Captions = a.play.captions.shown(&a.scene.Camera, hud.Captions[:0])
	if hud.Footer = 0; a.stage == watching {
		hud.Footer = replayRows
	}
	r.Draw(&a.buf, &a.scene, screen)
	if a.stage == watching {
		a.drawReplay()
	}
	view := binds.View{Cols: a.terminal.Cols, Rows: a.terminal.Rows}
	view.YawPerCol, view.PitchPerRow = r.CellAngles()
	a.controls.View = view
}

func (a *App) readout() []string {
	switch {
	case a.debug.on:
		return a.debugLines()
	case a.trial != nil:
		return a.trial.lines
	}
	return nil
}

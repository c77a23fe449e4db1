package session

import (
	"ttyrant/app/settings"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/frame"
	"ttyrant/frontend/raycast"
	"ttyrant/frontend/tty/paint"
	"ttyrant/frontend/ui"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// How much the picture is darkened, of 256, under the title and under a menu.
const (
	titleDim = 30
	menuDim  = 130
)

// headingTicks is how long a level's name is shown as it begins.
const headingTicks = 150

// The size of a screenshot that is given none, where there is no terminal.
const offscreenCols, offscreenRows = 120, 40

// view is how the player looks at the world: the scene, and what draws it.
type view struct {
	settings *settings.Settings
	rules    *rules.Rules
	// frames is made when it is first needed, which in most scripts is never.
	frames *frame.Renderer
	// commons is what a server's sessions share, or nil.
	commons *raycast.Commons
	scene   scene.Scene
	debug   debugOverlay

	// overlay is the map that is open, or else FirstPerson.
	overlay frame.View
	// arcade is set in a game that is seen from above, and inside while the player prefers that in first person.
	arcade, inside bool
	// scores is set while a deathmatch's scoreboard is open.
	scores bool

	// keyHint names a command's key, if there are keys.
	keyHint func(command string) string
	// painter is nil without a terminal.
	painter *paint.Painter
}

func (v *view) setRules(content *rules.Rules) {
	v.rules = content
	if v.frames != nil {
		v.frames.SetRules(content)
	}
}

func (v *view) renderer() *frame.Renderer {
	if v.frames == nil {
		v.frames = frame.New(v.rules)
		v.frames.Share(v.commons)
		v.frames.HUD.Key = v.keyHint
	}
	return v.frames
}

// styled returns the renderer, set up by the settings and for the view that is shown.
func (v *view) styled() *frame.Renderer {
	r := v.renderer()
	v.settings.Style(r)
	r.View, r.Picture.FullLight = v.shown(), false
	r.HUD.Scores = v.scores && v.scene.HUD.Match.Versus
	return r
}

func (v *view) shown() frame.View {
	if v.overlay == frame.FirstPerson && v.arcade && !v.inside {
		return frame.Arcade
	}
	return v.overlay
}

func (v *view) closeMap() { v.overlay = frame.FirstPerson }

// toggle opens or closes a map. The map's key changes the view in an arcade game, and shows the scores in a deathmatch.
func (v *view) toggle(overlay frame.View) {
	switch {
	case overlay == frame.Map && v.arcade:
		v.inside = v.shown() == frame.Arcade
		v.closeMap()
	case overlay == frame.Map && v.scene.HUD.Match.Versus:
		v.scores = !v.scores
	case overlay == v.overlay:
		v.closeMap()
	default:
		v.overlay = overlay
	}
}

// sceneToFill returns the scene, asking for what the view needs.
func (v *view) sceneToFill() *scene.Scene {
	v.scene.Debug = v.overlay == frame.DebugMap
	return &v.scene
}

// hudExtras is what a mode adds to the frame of a game.
type hudExtras struct {
	dim                     bool
	notice                  ui.Notice
	hint                    ui.Hint
	readout                 []string
	chat                    []ui.Said
	captions                *captions
	inCampaign, aimsByMouse bool
	damageFigures           bool
	bestScore               int32
	footerRows              int
}

// draw draws the scene and its HUD into a window.
func (v *view) draw(w *window, extras hudExtras) {
	r := v.styled()
	r.Dim = 0
	if extras.dim {
		r.Dim = menuDim
	}
	hud := &r.HUD
	if hud.Crosshair == ui.NoCrosshair && v.settings.Mouse && extras.aimsByMouse {
		hud.Crosshair = ui.Dot
	}
	hud.Notice, hud.Hint, hud.Readout = extras.notice, extras.hint, extras.readout
	hud.Figures, hud.Best, hud.Footer = extras.damageFigures, extras.bestScore, extras.footerRows
	hud.Captions = extras.captions.shown(&v.scene.Camera, hud.Captions[:0])
	hud.Chat = extras.chat
	hud.Heading = ""
	beginning := v.scene.Tick < headingTicks && extras.inCampaign && r.View != frame.Arcade
	if beginning || r.View == frame.Map {
		hud.Heading = v.scene.Level.Name
	}
	r.Draw(&w.buf, &v.scene, w.screen())
}

// scenery returns the picture of the scene alone: no weapon in hand, and none of what a fight does to the screen.
// With no dimming it is there to be looked at, and gets its full light.
func (v *view) scenery(screen frame.Screen, dim int) *cells.Image {
	v.scene.Hand, v.scene.Screen, v.scene.Camera.Shake = scene.Hand{}, scene.Screen{}, 0
	r := v.styled()
	r.Dim, r.Picture.FullLight = dim, dim == 0
	return r.Render(&v.scene, screen)
}

// screenshot saves the scene as the settings have it now, which may be newer than the last frame.
func (v *view) screenshot(screen frame.Screen, args []string) error {
	choose := paint.ChooseOffscreen
	if v.painter != nil {
		choose = v.painter.Choose
	}
	if screen.Cols == 0 {
		screen.Cols, screen.Rows = offscreenCols, offscreenRows
	}
	depth, mode := choose(v.settings.Color, v.settings.Graphics)
	screen.Mode = mode
	r := v.styled()
	r.Dim = 0
	return r.Screenshot(&v.scene, screen, depth, args)
}

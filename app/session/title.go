package session

import (
	"time"

	"ttyrant/app/host"
	"ttyrant/app/save"
	"ttyrant/components"
	"ttyrant/content"
	"ttyrant/frontend/audio"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/frame"
	"ttyrant/frontend/ui"
	"ttyrant/game"
	"ttyrant/world/rules"
)

// portraitBackdrop is how much of the backdrop's light, of 256, is left behind a portrait.
const portraitBackdrop = 48

// title is the mode of the first screen: the logo and its menu, over a backdrop.
type title struct {
	idle
	host     *host.Host
	options  func(*content.Pack) (game.Options, error)
	begin    func(*game.Game) error
	loadGame func(name ...string) error
	// lobby is nil if no game can be shared.
	lobby   Lobby
	invite  func() error
	join    func(*host.Host) error
	visitor bool

	window  *window
	notices *notices
	prefs   *prefs
	menus   *menus
	view    *view
	media   *media
	pages   *pages

	// pack is nil while only the logo is shown, before the content has loaded.
	pack     *content.Pack
	theme    components.MusicID
	logo     ui.Logo
	backdrop backdrop
	clock    host.Clock
	// newcomer is set until the player has played a game, after which the hints are no news.
	newcomer bool
	ticks    int
}

func (t *title) open() {
	t.view.arcade = false
	t.view.closeMap()
	t.use(t.host.Pack())
	latest, anySaves := t.host.Saves().Latest()
	progress, _ := t.host.Progress() // the pages that need it say what is wrong
	t.newcomer = !anySaves && len(progress.Levels) == 0
	t.menus.open(t.mainPage(latest, anySaves)).fixed = true
}

func (t *title) use(pack *content.Pack) {
	t.pack = pack
	t.notices.fail(t.media.use(pack))
	t.theme, _ = rules.Find[components.MusicID](pack.Rules, "title")
}

// catchUp follows an edit of a mod. The backdrop goes on under the new content, if it can.
func (t *title) catchUp() {
	pack := t.host.Pack()
	if t.pack == nil || t.pack == pack {
		return
	}
	t.use(pack)
	if t.backdrop.game == nil {
		return
	}
	if err := t.backdrop.game.Reload(pack); err != nil {
		t.backdrop.drop()
	}
}

// changeMods follows the content that the Mods menu has loaded.
func (t *title) changeMods() {
	t.host.End()
	t.backdrop.drop()
	t.use(t.host.Pack())
}

func (t *title) running() bool             { return !t.window.blocked() && !t.window.unfocused }
func (t *title) due() int                  { return t.clock.Due(t.window.now, 100) }
func (t *title) deadline() time.Time       { return t.clock.Deadline() }
func (t *title) stop()                     { t.clock.Stop() }
func (t *title) music() audio.State        { return audio.State{Music: t.theme, Paused: t.window.unfocused} }
func (t *title) load(name ...string) error { return t.loadGame(name...) }

// tick gives the menu a moment to reach the screen, as loading the backdrop's level takes longer than all that comes before.
func (t *title) tick() {
	const menuFirst = 2
	t.ticks++
	if t.ticks > menuFirst {
		t.notices.fail(t.backdrop.tick(t.pack))
	}
}

func (t *title) control(c control) {
	if c == controlAskQuit {
		t.pages.leave.askQuit()
	}
}

func (t *title) draw() {
	w := t.window
	w.clear()
	covered := len(t.menus.stack) > 1
	picture := t.picture(covered)
	needsPlainLogo := false
	if !covered {
		needsPlainLogo = !t.logo.Paint(picture)
	}
	if top := t.menus.top(); covered && top.Page().Place == ui.BesidePortrait {
		picture.Dim(portraitBackdrop)
		t.view.renderer().Portrait(picture, ui.PortraitArea(picture.Cols, picture.Rows), showOff(top.Page().Portrait, t.view.scene.Tick))
	}
	w.buf.Draw(picture, 0, 0)
	if needsPlainLogo {
		t.logo.DrawPlain(&w.buf)
	}
	if !covered && t.newcomer && t.prefs.Hints {
		ui.Notice{Text: sharperPictureHint(w.terminal)}.Draw(&w.buf)
	}
}

// sharperPictureHint returns advice for a window with so few cells that the picture is coarse, or else "".
func sharperPictureHint(terminal frame.Screen) string {
	const (
		enoughCells = 120 * 30
		long        = "For a sharper picture, enlarge the window or shrink the font (often Ctrl -)."
		short       = "For a sharper picture, shrink the font"
	)
	switch {
	case terminal.Mode.IsImage() || terminal.Cols*terminal.Rows >= enoughCells:
		return ""
	case terminal.Cols < len(long)+2:
		return short
	default:
		return long
	}
}

func (t *title) picture(covered bool) *cells.Image {
	screen := t.window.screen()
	if t.backdrop.game == nil {
		black := new(cells.Image)
		black.Fit(screen.Mode, screen.Cols, screen.Rows, screen.Cell)
		return black
	}
	t.backdrop.game.Render(0, t.view.sceneToFill())
	dim := titleDim
	if covered {
		dim = menuDim
	}
	return t.view.scenery(screen, t.backdrop.faded(dim))
}

func (t *title) mainPage(latest *save.Entry, anySaves bool) func() page {
	saves := &t.pages.saves
	mods := modsPage{host: t.host, prefs: t.prefs, menus: t.menus, notices: t.notices, changed: t.changeMods}
	return func() page {
		var items []ui.Item
		if latest != nil {
			items = append(items, ui.Item{Label: "Continue", Help: saves.describe(*latest), Choose: func() { t.notices.fail(saves.load(*latest)) }})
		}
		items = append(items, t.menus.link("New game", "Choose a campaign and how hard it hits back.", func() page { return t.campaignPage(nil) }))
		if t.lobby != nil {
			items = append(items, t.menus.link("Play together", "Co-op or deathmatch. A friend needs nothing but ssh.", t.togetherPage))
		}
		if anySaves {
			items = append(items, ui.Item{Label: "Load", Help: "Saved games and autosaves.", Choose: saves.openLoad})
		}
		items = append(items, t.menus.link("Settings", "Video, sound, controls and comfort.", t.pages.settings.main))
		if !t.visitor {
			items = append(items, ui.Item{Label: "Mods", Help: "More weapons, other games, and your own.", Choose: mods.open}, t.pages.recordings.item())
		}
		return page{Place: ui.UnderLogo, Width: 22, Items: append(items,
			t.menus.link("Trophies", "Personal bests, and the bestiary.", t.trophiesPage),
			t.menus.link("Help", "The keys, and how to stay alive.", func() page { return helpPage(t.menus, situation{remote: t.visitor}) }),
			t.pages.leave.quitItem("Back to the shell."),
		)}
	}
}

// trophiesPage leads to what the player has to show for their games.
func (t *title) trophiesPage() page {
	return page{Title: "Trophies", Width: 52, Items: []ui.Item{
		{Label: "Personal bests", Help: "Your best time and rank in each level.", Choose: t.pages.saves.openBests},
		{Label: "Bestiary", Help: "The monsters you have met, and how to beat them.", Choose: t.openBestiary},
		t.menus.backItem(),
	}}
}

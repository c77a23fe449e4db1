package session

import (
	"errors"
	"fmt"
	"time"

	"ttyrant/app/host"
	"ttyrant/components"
	"ttyrant/content"
	"ttyrant/ecs/fixed"
	"ttyrant/frontend/audio"
	"ttyrant/frontend/binds"
	"ttyrant/frontend/frame"
	"ttyrant/frontend/input"
	"ttyrant/frontend/ui"
	"ttyrant/game"
	"ttyrant/internal/command"
	"ttyrant/world/rules"
)

// The most ticks for one wait, which holds up the screen, and for one bot, which does not.
const (
	mostWaitTicks = 10 * 60 * components.TicksPerSecond
	mostBotTicks  = 100 * mostWaitTicks
)

var errSharedClock = errors.New("a shared game keeps its own time")

// play is the mode in which the player's keys drive a seat of the host's game.
type play struct {
	idle
	seat     *host.Seat
	loadGame func(name ...string) error

	window   *window
	notices  *notices
	prefs    *prefs
	keys     *keys
	menus    *menus
	view     *view
	sound    *sound
	media    *media
	pads     *pads
	tutorial *tutorial
	chat     *chat
	pages    playPages
	// drill is nil except on the firing range.
	drill drill

	// info is the game as of the last catchUp, and pack the content that the drill and the menus have seen.
	info host.Info
	pack *content.Pack
	news host.News
	// halted stops the world with no menu over it, for stepping.
	halted bool
	// endingShown is set once a win or a death has its screen.
	endingShown bool
	// hitArc is the HUD's arc at the last tick. It rises only on a hit.
	hitArc fixed.Num
	// sceneAge is the ticks that have run since the scene was filled.
	sceneAge int
	haltKeys [1]string
}

// drill is what the firing range adds to play.
type drill interface {
	levelBegan() error
	reloaded() error
	ticked() error
	readout() []string
}

func (p *play) shared() bool { return p.seat.Host().Shared() }

// attending reports whether the player is at the controls, with nothing open over the game.
func (p *play) attending() bool { return !p.window.blocked() && !p.menus.isOpen() && !p.halted }

func (p *play) running() bool       { return p.attending() || p.shared() && !p.seat.Host().Waits() }
func (p *play) due() int            { return p.seat.Due(p.window.now, p.prefs.GameSpeed) }
func (p *play) deadline() time.Time { return p.seat.Deadline() }
func (p *play) stop()               { p.seat.Stop() }

func (p *play) tick() {
	intent := p.keys.controls.Intent(p.window.now)
	if p.shared() && !p.attending() {
		intent = components.Intent{}
	}
	if p.prefs.AutoReload {
		intent.Buttons |= components.AutoReload
	}
	if p.prefs.AimAssist && p.keys.usingPad() {
		intent.Buttons |= components.AimAssist
	}
	if intent.Buttons.Has(components.AttackPress) && p.view.scene.HUD.Match.Shared {
		p.seat.WatchNext()
	}
	p.seat.Play(intent)
	p.catchUp()
	if p.teaching() {
		p.tutorial.tick(intent, p.view.shown() == frame.Map, p.view.scene.HUD.Fighting())
	}
}

func (p *play) catchUp() {
	p.seat.SetAway(!p.attending())
	p.seat.Collect(&p.news)
	news := p.news // the drill runs commands, which call this again
	p.info = p.seat.Info()
	p.view.arcade = p.info.Mode.Arcade
	p.chat.hear(news.Said, p.menus.isOpen())

	for _, notice := range news.Notices {
		fmt.Fprintln(&p.notices.console, notice)
		p.notices.notify(notice)
		p.menus.refresh()
	}
	if news.Ticks > 0 {
		p.afterTicks(news)
	}
	if news.NewGame {
		p.enterGame()
	}
	if news.NewGame || news.NewLevel {
		p.resume()
	}
	if p.info.Pack != p.pack {
		p.afterReload()
	}
	switch {
	case p.drill == nil:
	case news.NewLevel:
		p.notices.fail(p.drill.levelBegan())
	case news.Ticks > 0:
		p.notices.fail(p.drill.ticked())
	}
	if p.info.Over && !p.endingShown {
		p.endingShown = true
		p.view.closeMap()
		p.menus.replaceAll(p.pages.ending(p.info))
		p.menus.top().ignoresFireKeys = p.shared()
	}
	if p.shared() && p.window.unfocused { // a level may have begun meanwhile, or the last guest left
		p.suspend()
	}
}

// afterTicks gives the sound and the rumble a scene that is at most a tick old, since frames may be skipped.
func (p *play) afterTicks(news host.News) {
	p.window.redraw()
	p.sceneAge += news.Ticks
	wanted := p.sceneAge > 1 || p.view.shown() == frame.Map       // which the first hit closes
	if wanted && (p.sound.speakers != nil || p.pads.hub != nil) { // a server's sessions have neither, and the last frame's will do
		p.observe()
	}
	if news.Pack == p.media.pack {
		p.sound.hear(news.Cues, news.Ticks, &p.view.scene.Camera)
	}
	arc := p.view.scene.HUD.Arc
	if arc > p.hitArc {
		p.feelHit()
	}
	p.hitArc = arc
}

func (p *play) feelHit() {
	// The map does not stop the world, so it gets out of the way of a fight.
	if p.view.shown() == frame.Map {
		p.view.closeMap()
	}
	if p.keys.usingPad() {
		p.pads.rumble()
	}
}

func (p *play) enterGame() {
	p.pack = p.info.Pack
	p.keys.binds.ClearMasks()
	p.notices.fail(p.media.use(p.pack))
	if p.view.debug.on {
		p.seat.With(p.view.debug.attach)
	}
}

// resume goes to live play from wherever the world has just jumped to.
func (p *play) resume() {
	p.menus.closeAll()
	p.halted, p.endingShown = false, false
	p.sound.captions = captions{}
	p.view.closeMap()
	p.observe()
	p.window.redraw()
}

func (p *play) afterReload() {
	p.pack = p.info.Pack
	p.observe()
	if p.drill != nil {
		p.notices.fail(p.drill.reloaded())
	}
	p.menus.refresh()
}

func (p *play) observe() {
	p.sceneAge = 0
	pack := p.seat.Render(p.view.sceneToFill())
	p.notices.fail(p.media.follow(pack))
}

func (p *play) draw() {
	p.observe()
	if p.menus.isOpen() && p.menus.stack[0].Page().Place == ui.UnderView {
		p.window.clear()
		p.window.buf.Draw(p.view.scenery(p.window.screen(), 0), 0, 0)
		return
	}
	extras := hudExtras{
		captions: &p.sound.captions, inCampaign: p.info.Campaign != nil, aimsByMouse: p.keys.aimsByMouse,
		damageFigures: p.drill != nil, bestScore: p.info.BestScore, chat: p.chat.recent(),
	}
	if p.menus.isOpen() {
		extras.dim = !p.menus.top().showsPicture
	} else {
		extras.notice, extras.hint = p.notices.current, p.hint()
	}
	if p.view.debug.on {
		extras.readout = p.view.debugLines(p.window, p)
	} else if p.drill != nil {
		extras.readout = p.drill.readout()
	}
	p.view.draw(p.window, extras)

	aim := binds.View{Cols: p.window.terminal.Cols, Rows: p.window.terminal.Rows}
	aim.YawPerCol, aim.PitchPerRow = p.view.renderer().CellAngles()
	p.keys.controls.View = aim
}

func (p *play) teaching() bool {
	if !p.tutorial.active() || p.info.Bot || p.info.Mode.Arcade {
		return false
	}
	return p.info.Outcome == game.Playing && p.view.scene.HUD.Health > 0 && !p.seat.Spectating()
}

func (p *play) hint() ui.Hint {
	switch {
	case p.halted:
		p.haltKeys[0] = p.keys.controls.Hint("pause")
		return ui.Hint{Keys: p.haltKeys[:], Text: "go on"}
	case p.teaching() && p.view.shown() == frame.FirstPerson:
		return p.tutorial.hint()
	}
	return ui.Hint{}
}

func (p *play) music() audio.State {
	state := p.sound.ofLevel(&p.view.scene, p.info.Outcome, p.running(), p.window.unfocused)
	if p.info.CampaignWon && !p.info.Mode.Arcade {
		state.Music, _ = rules.Find[components.MusicID](p.sound.rules, "victory")
	}
	return state
}

func (p *play) masks() masks {
	if p.info.Outcome == game.Dead {
		return masks{playing: true, level: p.info.Masks, state: "dead"}
	}
	return masks{playing: true, level: p.info.Masks, state: "alive", weapon: p.info.Weapon}
}

func (p *play) noteEvent(e input.Event) {
	if e.Kind == input.Press && p.attending() && !p.keys.controls.IsRepeat(e) {
		p.seat.Hurry()
	}
}

func (p *play) control(c control) {
	switch c {
	case controlMenu:
		p.toggleMenu()
	case controlPause, controlConfirm:
		if p.halted {
			p.halted = false
		} else if len(p.menus.stack) <= 1 {
			p.toggleMenu()
		}
	case controlAskQuit:
		p.pages.leave.askQuit()
	default:
	}
}

func (p *play) toggleMenu() {
	p.tutorial.sawMenu = true
	if !p.menus.isOpen() {
		p.halted = false
		p.menus.open(p.pages.pause)
	} else {
		p.menus.closeUnlessFixed()
	}
}

func (p *play) suspend() {
	alone := len(p.seat.Host().Guests()) == 0
	if alone && !p.menus.isOpen() && !p.window.typing && !p.halted {
		p.menus.open(p.pages.pause)
	}
}

func (p *play) inspect(use func(*game.Game, int)) error {
	p.seat.With(use)
	return nil
}

func (p *play) wait(call command.Call) error {
	if p.shared() {
		return errSharedClock
	}
	ticks, err := call.Int(0, 0, mostWaitTicks)
	for i := 0; i < ticks && !p.endingShown; i++ {
		p.tick()
	}
	return err
}

func (p *play) bot(call command.Call) error {
	if p.seat.Number() != 0 {
		return errors.New("the autopilot plays only the first seat")
	}
	ticks, err := botTicks(call, mostBotTicks)
	if err == nil {
		p.seat.Host().RunBot(ticks)
		p.catchUp()
	}
	return err
}

func (p *play) step() error {
	if p.shared() {
		return errSharedClock
	}
	p.halted = true
	p.tick()
	return nil
}

func (p *play) spectate() error {
	p.menus.closeUnlessFixed()
	return p.seat.Spectate()
}

func (p *play) load(name ...string) error { return p.loadGame(name...) }

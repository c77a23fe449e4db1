package session

import (
	"time"

	"ttyrant/app/host"
	"ttyrant/app/record"
	"ttyrant/app/save"
	"ttyrant/frontend/audio"
	"ttyrant/frontend/input"
	"ttyrant/game"
	"ttyrant/internal/command"
)

// mode is what lies under the menus: the title, play, the firing range, a replay or a script.
type mode interface {
	// running reports whether the world moves. While it does, due says how
	// often to call tick, and deadline when to ask again. Otherwise stop is called.
	running() bool
	due() int
	deadline() time.Time
	tick()
	stop()
	// catchUp follows whatever has changed at the host.
	catchUp()

	// observe brings the view's scene up to date, and draw fills the window.
	observe()
	draw()
	music() audio.State
	// masks returns the conditions for binds. Only a mode that plays a seat sets any.
	masks() masks

	// noteEvent sees each event before the binds do.
	noteEvent(e input.Event)
	// control takes a menu command that no open menu has taken, and click likewise the mouse.
	control(c control)
	click(x, y int, pressed bool)
	// suspend stops the world, if it can, since the player cannot see it.
	suspend()

	// inspect calls use with the game on the screen and the player's seat, if there is such a game.
	inspect(use func(g *game.Game, seat int)) error
	// These are the commands of the same names.
	wait(call command.Call) error
	bot(call command.Call) error
	step() error
	spectate() error
	load(name ...string) error
	quit() error
}

// control is a command that each mode takes in its own way.
type control uint8

const (
	controlMenu control = iota
	controlPause
	controlAskQuit
	controlUp
	controlDown
	controlLeft
	controlRight
	controlConfirm
	controlBack
)

// idle is a mode that does nothing. The others embed it, and define what they do.
type idle struct{}

func (idle) running() bool                       { return false }
func (idle) due() int                            { return 0 }
func (idle) deadline() time.Time                 { return time.Time{} }
func (idle) tick()                               {}
func (idle) stop()                               {}
func (idle) catchUp()                            {}
func (idle) observe()                            {}
func (idle) draw()                               {}
func (idle) music() audio.State                  { return audio.State{} }
func (idle) masks() masks                        { return masks{} }
func (idle) noteEvent(input.Event)               {}
func (idle) click(int, int, bool)                {}
func (idle) suspend()                            {}
func (idle) inspect(func(*game.Game, int)) error { return host.ErrNoGame }
func (idle) wait(command.Call) error             { return host.ErrNoGame }
func (idle) bot(command.Call) error              { return host.ErrNoGame }
func (idle) step() error                         { return host.ErrNoGame }
func (idle) spectate() error                     { return host.ErrNoGame }
func (idle) quit() error                         { return nil }

// The Session makes each mode from its parts, and switches among them.

func (s *Session) switchTo(next mode) {
	s.mode = next
	s.catchUp()
}

func (s *Session) newTitle() *title {
	return &title{
		host: s.seat.Home(), options: s.config.Options, begin: s.beginWithIntro, loadGame: s.load,
		lobby: s.config.Lobby, invite: s.invite, join: s.join, visitor: s.config.Visitor != nil,
		window: s.window, notices: s.notices, prefs: s.prefs, menus: s.menus, view: s.view, media: s.media, pages: s.pages,
	}
}

func (s *Session) toTitle() {
	s.menus.closeAll()
	s.keys.binds.ClearMasks()
	s.closeGame()
	if s.seat.Visiting() {
		s.seat.GoHome()
	}
	s.seat.Home().End()
	t := s.newTitle()
	t.open()
	s.switchTo(t)
}

func (s *Session) newPlay() *play {
	return &play{
		seat: s.seat, loadGame: s.load,
		window: s.window, notices: s.notices, prefs: s.prefs, keys: s.keys, menus: s.menus,
		view: s.view, sound: s.sound, media: s.media, pads: s.pads, tutorial: s.tutorial, chat: s.chat,
		pages: playPages{pages: s.pages, seat: s.seat, menus: s.menus, notices: s.notices, table: s.table, canInvite: s.config.Lobby != nil},
	}
}

// begin plays a new game.
func (s *Session) begin(g *game.Game) error {
	if err := s.seat.Host().Begin(g, false); err != nil {
		return err
	}
	s.switchTo(s.newPlay())
	return nil
}

// beginWithIntro is begin for a game that was chosen from a menu.
func (s *Session) beginWithIntro(g *game.Game) error {
	if err := s.begin(g); err != nil {
		return err
	}
	s.newPlay().pages.introduce()
	return nil
}

func (s *Session) tryWeapon(g *game.Game, weapon string) error {
	if err := s.seat.Host().Begin(g, true); err != nil {
		return err
	}
	s.switchTo(newFiringRange(s.newPlay(), s.table, weapon))
	return nil
}

// load plays a saved game. On an error the present mode goes on untouched.
func (s *Session) load(name ...string) error {
	if s.seat.Visiting() {
		return host.ErrOnlyOwner
	}
	return s.playLoaded(s.seat.Home().Load(name...))
}

func (s *Session) loadEntry(entry save.Entry) error {
	return s.playLoaded(s.seat.Home().LoadEntry(entry))
}

func (s *Session) playLoaded(loaded host.Loaded, err error) error {
	if err != nil {
		return err
	}
	s.switchTo(s.newPlay())
	s.notices.report(loaded.NotKept, loadedMessage(loaded))
	return nil
}

func loadedMessage(loaded host.Loaded) string {
	if loaded.EditedMod == "" {
		return "Loaded"
	}
	return "Loaded, with the mod " + loaded.EditedMod + " as it is now"
}

// watchFromTitle shows a recording, and then the list of them again.
func (s *Session) watchFromTitle(path string) error {
	return s.watch(path, func() {
		s.toTitle()
		s.pages.recordings.openAt(path)
	})
}

func (s *Session) watch(path string, leave func()) error {
	player, err := record.Open(path, s.seat.Host().PackFor)
	if err != nil {
		return err
	}
	r := &replay{
		player: player, seat: s.config.ReplaySeat, leave: leave,
		window: s.window, notices: s.notices, controls: s.keys.controls, view: s.view, sound: s.sound, media: s.media,
	}
	s.menus.closeAll()
	r.follow()
	s.switchTo(r)
	s.notices.notify(player.Notice())
	return nil
}

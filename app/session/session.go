// Package session is one player's side of a game: terminal, settings, binds, menus, picture and sound.
//
// A [Session] takes events ([Session.Handle]), moves on to a given time ([Session.Advance]) and draws
// into cells ([Session.Draw]), so tests play it on a clock of their own. [Serve] drives one on a terminal.
//
// The Session only builds its parts and passes events among them. What lies under the menus is a mode:
// the title, play, the firing range, a replay or a script. Each mode and page holds just the parts that it uses.
package session

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"time"

	"ttyrant/app/host"
	"ttyrant/app/save"
	"ttyrant/app/settings"
	"ttyrant/content"
	"ttyrant/frontend/audio"
	"ttyrant/frontend/binds"
	"ttyrant/frontend/gamepad"
	"ttyrant/game"
	"ttyrant/internal/command"
	"ttyrant/world/assets"
	"ttyrant/world/scene"
)

// Config says how a Session begins, and what it may use.
type Config struct {
	// ConfigDir holds the settings and binds. Without it they last as long as the Session.
	ConfigDir string
	// Overrides are settings, by name, for this run only.
	Overrides map[string]string
	// Options returns the options of each new game, once content is loaded.
	Options func(*content.Pack) (game.Options, error)

	// Play skips the title. Try names a weapon to try, and Replay a recording to watch, in its place.
	Play        bool
	Try, Replay string
	// Daily, with Play, makes the first game today's daily run.
	Daily bool
	// ReplaySeat is whose view a replay begins with.
	ReplaySeat int

	// Lobby, if set, lets the player share a game. Invite does so at the start, with Play.
	Lobby  Lobby
	Invite bool
	// Resume, with Play, takes up the latest co-op game, or else any save.
	Resume bool
	// Visitor is set for a player who is not this machine's user.
	Visitor *Visitor

	// Speakers and Pads open the sound and the controllers, if the player has any here.
	Speakers func(*assets.Library) *audio.Player
	Pads     func(gamepad.Options) *gamepad.Hub
	// Desktop, if set, tells when keys are let go. Only a player at this machine's own keyboard may be given one.
	Desktop binds.Desktop
	// OnLevel, if set, is called when another level has come on the screen.
	OnLevel func()
}

// SettingsPath returns the settings' file.
func (c Config) SettingsPath() string { return filepath.Join(c.ConfigDir, "settings.toml") }

// PadMappingsPath returns the file of SDL's mappings.
func (c Config) PadMappingsPath() string { return filepath.Join(c.ConfigDir, gamepad.MappingsFile) }

// StartsAtTitle reports whether the first screen is the title.
func (c Config) StartsAtTitle() bool { return !c.Play && c.Try == "" && c.Replay == "" }

// Session is one player. It belongs to one goroutine.
type Session struct {
	config Config
	seat   *host.Seat
	table  *command.Table
	mode   mode
	// first is the game that Load has made and Start begins.
	first *game.Game
	// invitation is set while the player's game is open, and farewell once they are sent away.
	invitation *Invitation
	farewell   error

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
	pages    *pages
}

// New returns a Session that has read its settings and can draw its logo. All else
// needs [Session.Load], then [Session.Start].
func New(seat *host.Seat, config Config) (*Session, error) {
	defaults, path := settings.Defaults(), ""
	if config.ConfigDir != "" {
		path = config.SettingsPath()
	}
	if config.Visitor != nil {
		defaults.Captions = true                      // ssh carries no sound
		_ = defaults.Set("name", config.Visitor.Name) // one that will not do is no name
	}
	file, broken := settings.OpenOver(defaults, path)
	for name, value := range config.Overrides {
		if err := file.Set(name, value); err != nil {
			return nil, err
		}
	}
	s := assemble(seat, config, file)
	s.notices.fail(broken)
	s.keys.binds.Warn = s.notices.fail
	s.view.keyHint = s.keys.controls.Hint
	s.mode = s.newTitle()
	return s, nil
}

// NewHeadless returns a Session without a terminal, in its host's game. Its commands
// print to out, and before each tick ask interrupted whether to fail.
func NewHeadless(seat *host.Seat, out io.Writer, warn func(string), interrupted func() error) (*Session, error) {
	s := assemble(seat, Config{}, settings.InMemory())
	s.table.Out = out
	mode := &script{seat: seat, prefs: s.prefs, keys: s.keys, view: s.view, media: s.media, warn: warn, interrupted: interrupted}
	s.mode = mode
	s.table.Add(command.Command{Name: "seat", Usage: "N", Help: "have the later commands act for that seat, counting from 0", Run: mode.moveTo})
	s.disableMenuCommands()
	return s, s.media.use(seat.Info().Pack)
}

// assemble builds the parts, each from those before it.
func assemble(seat *host.Seat, config Config, file *settings.File) *Session {
	s := &Session{config: config, seat: seat, window: &window{}}
	s.notices = &notices{window: s.window, censor: func(err error) error { return err }}
	if config.Visitor != nil {
		s.notices.censor = config.Visitor.censor(seat.Home().Saves().Dir, config.ConfigDir)
	}
	s.table = command.NewTable(&s.notices.console)
	s.notices.console.Run = func(line string) error {
		if err := s.table.Exec("", line); err != nil {
			return s.notices.censor(err)
		}
		return nil
	}
	s.notices.console.Complete = s.table.Complete
	s.prefs = &prefs{File: file, notices: s.notices, changed: s.settingChanged}
	s.keys = newKeys(s.table, s.findWeapon, config.Desktop)
	ofBinds := s.table.Names()
	s.sound = &sound{open: config.Speakers, settings: &file.Settings}
	s.view = &view{settings: &file.Settings}
	s.media = &media{view: s.view, sound: s.sound, binds: s.keys.binds, warn: s.notices.log}
	s.menus = &menus{window: s.window, keys: s.keys, sound: s.sound, closed: s.prefs.save}
	s.pads = &pads{settings: &file.Settings}
	s.tutorial = &tutorial{prefs: s.prefs, controls: s.keys.controls}
	s.chat = &chat{window: s.window, notices: s.notices}
	s.pages = &pages{
		saves:    savePages{host: seat.Host(), menus: s.menus, notices: s.notices, load: s.loadEntry},
		settings: settingsPages{prefs: s.prefs, keys: s.keys, menus: s.menus, notices: s.notices, visitor: config.Visitor != nil},
		leave:    leavePages{seat: seat, menus: s.menus, notices: s.notices, toTitle: func() { s.leaveGame(nil) }, quit: s.window.close},
	}
	s.pages.recordings = recordingPages{
		host: seat.Home(), window: s.window, menus: s.menus, notices: s.notices, watch: s.watchFromTitle, openLine: s.openLine,
		export: exportPages{host: seat.Home(), menus: s.menus, notices: s.notices},
	}
	s.addCommands()
	if config.Visitor != nil {
		s.view.commons = config.Visitor.Commons
		s.confine(ofBinds)
	}
	return s
}

// Load loads the content, unless the host has some, and checks all that the Config names. It writes nothing.
func (s *Session) Load() error {
	h := s.seat.Host()
	if err := s.loadContent(); err != nil {
		return err
	}
	if s.config.ConfigDir != "" {
		s.notices.fail(s.keys.binds.LoadUser(filepath.Join(s.config.ConfigDir, "binds.cfg")))
	}
	s.applySettings()

	switch {
	case s.config.Visitor != nil:
		return nil
	case s.config.Replay != "":
		return s.watch(s.config.Replay, s.window.close)
	case s.config.Try != "":
		if _, err := game.FindWeapon(h.Pack().Rules, s.config.Try); err != nil {
			return err
		}
	}
	options, err := s.config.Options(h.Pack())
	if err != nil {
		return err
	}
	if s.config.StartsAtTitle() {
		return options.Check(h.Pack()) // now, rather than at "New game"
	}
	s.first, err = game.New(h.Pack(), options)
	return err
}

// loadContent starts without the menu's mods if they are broken, so that the menu can be reached.
func (s *Session) loadContent() error {
	h := s.seat.Host()
	if h.Pack() != nil {
		return nil
	}
	err := h.LoadContent(s.prefs.Mods)
	if err != nil && len(s.prefs.Mods) > 0 {
		s.notices.fail(fmt.Errorf("the mods of the menu were left out: %w", err))
		return h.LoadContent(nil)
	}
	return err
}

// Start opens the first screen.
func (s *Session) Start(now time.Time) error {
	s.window.now = now
	first := s.first
	s.first = nil
	switch {
	case s.config.Visitor != nil && s.config.Visitor.Game != nil:
		if err := s.join(s.config.Visitor.Game); err != nil {
			return Farewell{err}
		}
	case s.config.Replay != "":
	case s.config.Try != "":
		return s.tryWeapon(first, s.config.Try)
	case s.config.Daily:
		daily, err := newDaily(s.seat.Host(), now)
		if err != nil {
			return err
		}
		return s.begin(daily)
	case s.config.Play:
		return s.playFirst(first)
	default:
		s.toTitle()
		if s.config.Visitor != nil && s.config.Visitor.Notice != "" {
			s.notices.fail(errors.New(s.config.Visitor.Notice))
		}
	}
	return nil
}

func (s *Session) playFirst(g *game.Game) (err error) {
	var latest *save.Entry
	if s.config.Resume {
		latest = s.seat.Home().Saves().LatestShared()
	}
	if latest != nil {
		err = s.loadEntry(*latest)
	} else {
		err = s.begin(g)
	}
	if err == nil && s.config.Invite {
		return s.invite()
	}
	return err
}

// Done reports whether the player has left.
func (s *Session) Done() bool { return s.window.closed }

// Commands returns the table that keys, the console and scripts share.
func (s *Session) Commands() *command.Table { return s.table }

// Scene returns what the player sees now. It is good until the next call.
func (s *Session) Scene() *scene.Scene {
	s.mode.observe()
	return &s.view.scene
}

// Close saves the settings, ends the sound and gives up the seat.
func (s *Session) Close() error {
	s.closeGame()
	s.seat.Leave()
	s.sound.close()
	s.pages.recordings.export.cancel()
	return s.prefs.Save()
}

func (s *Session) settingChanged(name string) {
	if name == "hints" && s.prefs.Hints {
		s.tutorial.restart()
	}
	s.applySettings()
}

func (s *Session) applySettings() {
	s.keys.configure(&s.prefs.Settings)
	s.seat.SetName(s.prefs.Name)
	s.seat.Home().RecordAutomatically(s.prefs.Record)
	s.Resize(s.window.terminal)
	s.window.redraw()
}

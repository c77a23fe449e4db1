package app

import (
	"errors"
	"path/filepath"
	"time"

	"ttyrant/app/record"
	"ttyrant/app/save"
	"ttyrant/app/settings"
	"ttyrant/components"
	"ttyrant/content"
	"ttyrant/frontend/audio"
	"ttyrant/frontend/binds"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/frame"
	"ttyrant/frontend/gamepad"
	"ttyrant/frontend/tty/paint"
	"ttyrant/frontend/ui"
	"ttyrant/game"
	"ttyrant/internal/command"
	"ttyrant/world/scene"
)

// Config is what the command line asks for.
type Config struct {
	// ConfigDir holds the settings and binds, and DataDir the saves and personal bests.
	ConfigDir, DataDir string
	// Overrides are settings, by name, for this run only.
	Overrides map[string]string
	// Mods are loaded after those that are switched on in the menu.
	Mods []string
	// Options returns the options of each new game, once content is loaded.
	Options func(*content.Pack) (game.Options, error)
	// Record is the file to record to, if any.
	Record string

	// Play skips the title. Try names a weapon to try, and Replay a recording to watch, in its place.
	Play        bool
	Try, Replay string
}

// SettingsPath returns the settings' file.
func (c Config) SettingsPath() string { return filepath.Join(c.ConfigDir, "settings.toml") }

func (c Config) startsAtTitle() bool { return !c.Play && c.Try == "" && c.Replay == "" }

// App is the running game. It belongs to one goroutine.
type App struct {
	config   Config
	settings *settings.File
	// settingsChanged is set until a change has been saved, or has failed to be.
	settingsChanged bool
	saves           save.Store
	now             time.Time
	// done ends the loop, and saved says that no last autosave is wanted.
	done, saved bool

	// pack is the content for new games. active is that of the game on the
	// screen, which differs when a save or a recording brought other mods.
	pack, active *content.Pack
	watcher      *content.Watcher

	// game is the game on the screen: the player's, the replay's, or the title's backdrop.
	game     *game.Game
	stage    stage
	play     play
	replay   *replay
	trial    *trial
	recorder *record.Recorder
	clock    clock

	table    *command.Table
	binds    *binds.Map
	controls *binds.Controls
	sound    *audio.Player
	// pads is nil without a real terminal.
	pads *gamepad.Hub

	screens     []*screen
	console     ui.Console
	consoleOpen bool
	notice      ui.Notice
	noticeEnds  time.Time
	debug       debugOverlay
	unfocused   bool
	dragging    bool

	renderer *frame.Renderer
	scene    scene.Scene
	logo     ui.Logo
	// terminal is the whole screen, and area the part of it that the game takes.
	terminal      frame.Screen
	area          cells.Rect
	buf, bordered cells.Buffer
	// stale is set when the next frame would differ from the last.
	stale bool

	// Output, if set, describes the terminal's link for the debug overlay.
	Output func() paint.Stats
	// chooseLook says what the terminal makes of the color and graphics settings.
	chooseLook func(color, graphics string) (paint.Depth, cells.Mode)
}

// stage is what lies under the menus.
type stage uint8

const (
	atTitle stage = iota
	playing
	watching
)

// New returns an App that has read its settings and can draw its logo. All else
// needs [App.Load], then [App.Start].
func New(config Config) (*App, error) {
	a := &App{config: config, saves: save.Store{Dir: filepath.Join(config.DataDir, "saves")}}
	a.chooseLook = paint.ChooseOffscreen
	var broken error
	a.settings, broken = settings.Open(config.SettingsPath())
	a.fail(broken)
	for name, value := range config.Overrides {
		if err := a.settings.Set(name, value); err != nil {
			return nil, err
		}
	}
	return a, nil
}

// Load loads the content and checks all that the command line names. It writes nothing.
func (a *App) Load() error {
	if err := a.loadContent(); err != nil {
		return err
	}
	a.renderer, a.sound = frame.New(a.pack.Rules), audio.New(&a.pack.Rules.Library)
	a.addCommands()
	a.renderer.HUD.Key = a.controls.Hint
	a.fail(a.binds.LoadUser(filepath.Join(a.config.ConfigDir, "binds.cfg")))
	a.applySettings()

	if a.config.Replay != "" {
		return a.watch(a.config.Replay)
	}
	if a.config.Try != "" {
		if _, err := game.FindWeapon(a.pack.Rules, a.config.Try); err != nil {
			return err
		}
		a.trial = &trial{weapon: a.config.Try}
	}
	options, err := a.config.Options(a.pack)
	if err != nil {
		return err
	}
	// The title drops this game, but a bad flag is found now rather than at "New game".
	a.game, err = game.New(a.pack, options)
	return err
}

// Start opens the first screen.
func (a *App) Start(now time.Time) (err error) {
	a.now = now
	if a.config.Record != "" {
		if a.recorder, err = record.Create(a.config.Record); err != nil {
			return err
		}
	}
	if a.config.startsAtTitle() {
		a.toTitle()
	} else if a.stage != watching {
		a.begin(a.game)
	}
	return nil
}

// Done reports whether the player has left.
func (a *App) Done() bool { return a.done }

// Close keeps whatever should outlive the program: the autosave, the recording and the settings.
func (a *App) Close() error {
	var recording error
	if a.recorder != nil {
		recording = a.recorder.Close()
	}
	err := errors.Join(recording, a.autosave(), a.settings.Save())
	if a.watcher != nil {
		a.watcher.Close()
	}
	if a.sound != nil {
		a.sound.Close()
	}
	return err
}

// How long a notice stays, counted from when it is first drawn.
const (
	noticeTime  = 2 * time.Second
	failureTime = 10 * time.Second
	// untilFixed is for the error in a mod that is being edited.
	untilFixed = time.Hour
)

func (a *App) notify(text string) {
	if !a.notice.Failure {
		a.notice, a.noticeEnds, a.stale = ui.Notice{Text: text}, time.Time{}, true
	}
}

// fail shows an error, if there is one. The console keeps it after it has left the screen.
func (a *App) fail(err error) {
	if err == nil {
		return
	}
	a.console.Fail(err)
	text := err.Error()
	if a.notice.Failure && a.noticeEnds.IsZero() && a.notice.Text != text {
		text = a.notice.Text + "\n" + text
	}
	a.notice, a.noticeEnds, a.stale = ui.Notice{Text: text, Failure: true}, time.Time{}, true
}

// report shows an error, or else that all went well, in place of any earlier error.
func (a *App) report(err error, success string) {
	a.notice = ui.Notice{}
	if a.fail(err); err == nil {
		a.notify(success)
	}
}

func (a *App) cue(sound components.SoundID) { a.sound.PlayUI(sound) }

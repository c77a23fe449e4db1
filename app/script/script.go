// Package script runs the game without a terminal, under the command language.
// Of the user's files it touches only those that a command names, and the index of mods.
package script

import (
	"encoding/json"
	"errors"
	"io"

	"ttyrant/app/modindex"
	"ttyrant/app/record"
	"ttyrant/app/settings"
	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/frontend/binds"
	"ttyrant/frontend/frame"
	"ttyrant/game"
	"ttyrant/internal/command"
	"ttyrant/world/scene"
)

const (
	// DefaultLevel is where a script runs, unless it is given a level or a mod brings a campaign.
	DefaultLevel = "range"
	botTicks     = 36_000
	mostTicks    = 100_000_000
)

var (
	errQuit        = errors.New("quit")
	errInterrupted = errors.New("interrupted")
)

// Runner is a game that scripts drive.
type Runner struct {
	// Interrupt, once closed, makes the command that is running ticks fail, or the wait for a line.
	Interrupt <-chan struct{}
	// Mods finds the mods that a save needs.
	Mods modindex.Index

	// pack is the content that the script began with.
	pack     *content.Pack
	game     *game.Game
	table    *command.Table
	actions  *binds.Actions
	masks    *binds.Map
	settings settings.Settings
	recorder *record.Recorder
	paused   bool
	// slots stand in for the user's, for as long as the Runner lasts.
	slots map[string]*game.State

	renderer *frame.Renderer
	scene    scene.Scene
	// view and debug are what the toggles have chosen for the next screenshot.
	view  frame.View
	debug bool
}

// New starts a game whose commands print to out.
func New(pack *content.Pack, options game.Options, out io.Writer) (*Runner, error) {
	if options.Level == "" && options.Campaign == "" && game.ModCampaign(pack) == "" {
		options.Level = DefaultLevel
	}
	g, err := game.New(pack, options)
	if err != nil {
		return nil, err
	}
	r := &Runner{pack: pack, game: g, table: command.NewTable(out), settings: settings.Defaults(), slots: map[string]*game.State{}}
	r.actions = binds.NewActions(r.table, func(name string) (c.WeaponID, error) { return game.FindWeapon(r.game.Pack().Rules, name) })
	game.AddCommands(r.table, func() (*game.Game, int) { return r.game, 0 })
	r.table.Add(
		command.Command{Name: "wait", Usage: "TICKS", Help: "run that many ticks", Run: r.wait},
		command.Command{Name: "step", Help: "run one tick, paused or not", Run: func(command.Call) error { return r.step() }},
		command.Command{Name: "bot", Usage: "[TICKS]", Help: "let the autopilot play until the level ends or the ticks run out", Run: r.bot},
		command.Command{Name: "status", Help: "print the state of the world as one line of JSON", Run: r.status},
		command.Command{Name: "pause", Help: "make wait and bot run no ticks, or run them again", Gameplay: true, Run: r.pause},
		command.Command{Name: "save", Usage: "[SLOT|FILE]", Help: "save to a file, or to a slot that lasts until the script ends", Run: r.save},
		command.Command{Name: "load", Usage: "[SLOT|FILE]", Help: "load a file, or a slot that this script saved", Run: r.load},
		command.Command{Name: "quit", Help: "end the script", Run: func(command.Call) error { return errQuit }},
		r.settings.Command(r.settings.Set),
	)
	r.addViewCommands()
	if err := r.addBinds(); err != nil {
		return nil, err
	}
	return r, nil
}

// addBinds adds the commands that change and list binds, and the binds that the mods bring.
func (r *Runner) addBinds() error {
	r.masks = binds.NewMap(r.table)
	list := r.table.Find("bindmasks")
	listMasks := list.Run
	list.Run = func(call command.Call) error { // with no keys to look up, only this needs them up to date
		r.masks.SetLevelMasks(r.game.Masks())
		return listMasks(call)
	}
	return r.loadModBinds()
}

func (r *Runner) loadModBinds() error {
	pack := r.game.Pack()
	r.masks.ClearMods()
	for _, name := range pack.Masks() {
		if err := r.masks.LoadMod(name, "", 1, ""); err != nil {
			return err
		}
	}
	for _, file := range pack.Binds {
		if err := r.masks.LoadMod(file.Mod, file.File, 1, file.Text); err != nil {
			return err
		}
	}
	return nil
}

// Game returns the game, which a load replaces.
func (r *Runner) Game() *game.Game { return r.game }

// Record writes all that follows to a recorder, which the caller closes.
func (r *Runner) Record(recorder *record.Recorder) {
	r.recorder = recorder
	r.Mods.Remember(r.pack.Mods)
	recorder.Follow(r.game)
}

// Run runs commands up to their end, their first error or a quit. source names them in errors.
func (r *Runner) Run(source, text string) error { return unlessQuit(r.table.Exec(source, text)) }

// Stream is Run for a script of any length, each line of which runs as soon as it has arrived.
func (r *Runner) Stream(source string, script io.Reader) error {
	// A read cannot be interrupted, so a goroutine waits for it in the runner's place.
	in, out := io.Pipe()
	defer in.Close()
	copied := make(chan error, 1)
	go func() {
		_, err := io.Copy(out, script)
		copied <- err
	}()
	go func() {
		select {
		case err := <-copied:
			out.CloseWithError(err)
		case <-r.Interrupt:
			out.CloseWithError(errInterrupted)
		}
	}()
	return unlessQuit(r.table.Stream(source, in))
}

func unlessQuit(err error) error {
	if errors.Is(err, errQuit) {
		return nil
	}
	return err
}

// Scene returns what the player sees now. It is good until the next call.
func (r *Runner) Scene() *scene.Scene {
	r.scene.Debug = r.view == frame.DebugMap
	r.game.Render(0, &r.scene)
	return &r.scene
}

func (r *Runner) step() error {
	select {
	case <-r.Interrupt:
		return errInterrupted
	default:
	}
	intent := r.actions.Intent()
	if r.settings.AutoReload {
		intent.Buttons |= c.AutoReload
	}
	r.game.Step(intent)
	return nil
}

func (r *Runner) wait(call command.Call) error {
	left, err := call.Int(0, 0, mostTicks)
	for ; err == nil && left > 0 && !r.paused; left-- {
		err = r.step()
	}
	return err
}

func (r *Runner) pause(command.Call) error {
	r.paused = !r.paused
	return nil
}

func (r *Runner) bot(call command.Call) (err error) {
	left := botTicks
	if len(call.Args) > 0 {
		left, err = call.Int(0, 0, mostTicks)
	}
	if err != nil || r.paused {
		return err
	}
	defer r.game.SetBot(r.game.Options().Bot)
	r.game.SetBot(true)
	for ; err == nil && left > 0 && r.game.Outcome() == game.Playing; left-- {
		err = r.step()
	}
	return err
}

func (r *Runner) status(call command.Call) error {
	return json.NewEncoder(call.Out).Encode(r.game.Status(0))
}

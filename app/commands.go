package app

import (
	"encoding/json"
	"errors"
	"fmt"

	"ttyrant/components"
	"ttyrant/frontend/binds"
	"ttyrant/frontend/frame"
	"ttyrant/game"
	"ttyrant/internal/command"
)

// mostTicks bounds the commands that run many ticks: ten minutes of play.
const mostTicks = 36000

func (a *App) addCommands() {
	a.table = command.NewTable(&a.console)
	a.console.Run = func(line string) error { return a.table.Exec("", line) }
	a.console.Complete = a.table.Complete
	actions := binds.NewActions(a.table, func(name string) (components.WeaponID, error) { return game.FindWeapon(a.active.Rules, name) })
	a.binds = binds.NewMap(a.table)
	a.binds.Warn = a.fail
	a.controls = binds.NewControls(a.binds, actions)
	a.addScreenCommands()
	a.addGameCommands()
	a.addFileCommands()
}

// simple is a command without arguments that cannot fail.
func simple(name, help string, act func()) command.Command {
	return command.Command{Name: name, Help: help, Run: func(command.Call) error { act(); return nil }}
}

func repeating(c command.Command) command.Command {
	c.Repeats = true
	return c
}

// atStartup lets a line of binds.cfg run a command.
func atStartup(c command.Command) command.Command {
	c.Startup = true
	return c
}

// forMods lets a mod bind a command that is no part of the world.
func forMods(c command.Command) command.Command {
	c.Gameplay, c.InMenus = true, true
	return c
}

func (a *App) addScreenCommands() {
	a.table.Add(
		simple("menu", "open or close the menu", a.toggleMenu),
		forMods(simple("pause", "pause, or go on", a.togglePause)),
		forMods(simple("map", "show or hide the full map", func() { a.toggleView(frame.Map) })),
		simple("debugmap", "show or hide bodies, paths and rays from above", func() { a.toggleView(frame.DebugMap) }),
		atStartup(simple("minimap", "show or hide the minimap", func() { a.toggle("minimap") })),
		atStartup(simple("mute", "switch sound on or off", func() { a.toggle("sound") })),
		atStartup(simple("debug", "show or hide the debug overlay", a.toggleDebug)),
		atStartup(simple("console", "open or close the console", a.toggleConsole)),
		simple("askquit", "quit, after asking", a.askQuit),
		simple("quit", "quit at once", func() { a.done = true }),
		repeating(simple("menuup", "in a menu, go up", func() { a.move(-1) })),
		repeating(simple("menudown", "in a menu, go down", func() { a.move(1) })),
		repeating(simple("menuleft", "in a menu, lower a value", func() { a.adjust(-1) })),
		repeating(simple("menuright", "in a menu, raise a value", func() { a.adjust(1) })),
		simple("confirm", "in a menu, choose", a.confirm),
		simple("back", "in a menu, go back", a.back),
	)
}

func (a *App) toggleMenu() {
	if a.play.tutorial.sawMenu = true; a.stage == playing && len(a.screens) == 0 {
		a.play.halted = false
		a.open(a.pausePage)
	} else if a.stage == playing && !a.screens[0].fixed {
		a.closeAll()
	}
}

func (a *App) togglePause() {
	switch {
	case a.stage == watching:
		if a.replay.paused && a.replay.Tick() >= a.replay.Len() {
			a.seek(0)
		}
		a.replay.paused, a.stale = !a.replay.paused, true
	case a.play.halted:
		a.play.halted = false
	case len(a.screens) <= 1:
		a.toggleMenu()
	}
}

func (a *App) toggleView(view frame.View) {
	if len(a.screens) > 0 {
		return
	}
	if view == frame.Map && a.inLanes() {
		a.play.insideMaze = a.renderer.View == frame.Arcade
		view = a.homeView()
	} else if a.renderer.View == view {
		view = a.homeView()
	}
	a.renderer.View = view
}

func (a *App) toggleDebug() {
	if a.debug.on = !a.debug.on; a.game != nil {
		a.debug.attach(a.game)
	}
}

func (a *App) toggleConsole() {
	if a.consoleOpen = !a.consoleOpen; a.consoleOpen {
		a.controls.ReleaseAll()
	}
	a.stale = true
}

func (a *App) toggle(name string) {
	option, err := a.settings.Find(name)
	if err == nil {
		err = a.change(name, option.Stepped(1))
		a.notify(option.Title + " " + option.String())
	}
	a.fail(err)
	a.saveSettings()
	a.refresh()
}

func (a *App) askQuit() {
	switch top := a.top(); {
	case a.stage == watching:
		a.done = true
	case top == nil || top.build().Title != a.quitPage().Title:
		a.interrupt(a.quitPage)
	}
}

// inGame makes a command refuse to run where the player has no game.
func (a *App) inGame(c command.Command) command.Command {
	run := c.Run
	c.Run = func(call command.Call) error {
		if a.stage != playing {
			return errNoGame
		}
		a.stale = true
		return run(call)
	}
	return c
}

func (a *App) addGameCommands() {
	world := command.NewTable(&a.console)
	game.AddCommands(world, func() (*game.Game, int) { return a.game, 0 })
	for _, name := range world.Names() {
		c := *world.Find(name)
		if name == "help" {
			continue
		}
		run := c.Run
		c.Run = func(call command.Call) error {
			if err := run(call); err != nil {
				return err
			}
			if name != "restart" {
				a.play.untouched = false
			}
			if name == "next" || name == "restart" {
				a.startLevel()
			}
			return nil
		}
		a.table.Add(a.inGame(c))
	}
	a.table.Add(
		a.inGame(command.Command{Name: "wait", Usage: "TICKS", Help: "run that many ticks at once", Run: a.wait}),
		a.inGame(command.Command{Name: "bot", Usage: "[TICKS]", Help: "let the autopilot play; 0 takes over again", Run: a.bot}),
		command.Command{Name: "step", Help: "stop the world and run one tick; pause goes on", Repeats: true, Run: a.step},
		command.Command{Name: "status", Help: "print the game's state as JSON", Run: a.status},
	)
}

func (a *App) wait(call command.Call) error {
	ticks, err := call.Int(0, 0, mostTicks)
	for i := 0; i < ticks && !a.play.ended; i++ {
		a.tickPlay()
	}
	return err
}

func (a *App) bot(call command.Call) error {
	ticks := mostTicks
	if len(call.Args) > 0 {
		var err error
		if ticks, err = call.Int(0, 0, 100*mostTicks); err != nil {
			return err
		}
	}
	a.play.botLeft = ticks
	a.game.SetBot(ticks > 0)
	if ticks > 0 {
		a.play.untouched = false
	}
	return nil
}

func (a *App) step(command.Call) error {
	switch a.stage {
	case atTitle:
		return errNoGame
	case playing:
		a.play.halted = true
		a.tick()
	case watching:
		a.tick()
		a.replay.paused = true
	}
	return nil
}

func (a *App) status(call command.Call) error {
	if a.stage == atTitle {
		return errNoGame
	}
	return json.NewEncoder(call.Out).Encode(a.game.Status(0))
}

func (a *App) addFileCommands() {
	a.table.Add(
		a.settings.Command(a.set),
		command.Command{Name: "save", Usage: "[SLOT|FILE]", Help: "save the game", Run: func(call command.Call) error {
			path, err := a.savePath(call.Args)
			if err != nil {
				return err
			}
			return a.saveFile(path)
		}},
		command.Command{Name: "load", Usage: "[SLOT|FILE]", Help: "load a saved game", Run: func(call command.Call) error {
			path, err := a.savePath(call.Args)
			if err != nil {
				return err
			}
			return a.load(path)
		}},
		command.Command{Name: "screenshot", Usage: "FILE.png [COLSxROWS]", Help: "save the frame as a picture", Run: a.screenshot},
	)
}

func (a *App) savePath(args []string) (string, error) {
	path, slot := a.saves.Path(args)
	if slot && a.trial != nil {
		return "", errors.New("the firing range has no save slots; name a file")
	}
	return path, nil
}

func (a *App) set(name, value string) error {
	if err := a.change(name, value); err != nil {
		return err
	}
	a.saveSettings()
	a.refresh()
	option, err := a.settings.Find(name)
	if err == nil {
		fmt.Fprintln(&a.console, option.Name, option)
	}
	return err
}

func (a *App) screenshot(call command.Call) error {
	if a.stage == atTitle {
		return errNoGame
	}
	a.observe()
	a.renderer.Dim, a.stale = 0, true
	// The settings may have changed since the last frame, as in "set color 256; screenshot a.png".
	depth, mode := a.chooseLook(a.settings.Color, a.settings.Graphics)
	screen := a.screen()
	screen.Mode = mode
	err := a.renderer.Screenshot(&a.scene, screen, depth, call.Args)
	if err == nil {
		a.report(nil, "Saved "+call.Args[0])
	}
	return err
}

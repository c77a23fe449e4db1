package session

import (
	"encoding/json"
	"errors"
	"fmt"

	"ttyrant/app/host"
	"ttyrant/components"
	"ttyrant/frontend/frame"
	"ttyrant/frontend/ui"
	"ttyrant/game"
	"ttyrant/internal/command"
)

// addCommands fills the one table that serves keys, the console, binds.cfg and scripts.
func (s *Session) addCommands() {
	s.addMenuCommands()
	s.addViewCommands()
	s.addWorldCommands()
	s.addFileCommands()
	s.addLobbyCommands()
	s.addTogetherCommands()
}

// simple is a command without arguments that cannot fail.
func simple(name, help string, act func()) command.Command {
	return command.Command{Name: name, Help: help, Run: func(command.Call) error {
		act()
		return nil
	}}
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

// controlCommand goes to the open menu, or else to the mode.
func (s *Session) controlCommand(name, help string, c control) command.Command {
	return simple(name, help, func() {
		taken := s.menus.control(c)
		if !taken {
			s.mode.control(c)
		}
	})
}

// menuCommands are those that need a terminal.
func (s *Session) menuCommands() []command.Command {
	return []command.Command{
		s.controlCommand("menu", "open or close the menu", controlMenu),
		s.controlCommand("askquit", "quit, after asking", controlAskQuit),
		repeating(s.controlCommand("menuup", "in a menu, go up", controlUp)),
		repeating(s.controlCommand("menudown", "in a menu, go down", controlDown)),
		repeating(s.controlCommand("menuleft", "in a menu, lower a value", controlLeft)),
		repeating(s.controlCommand("menuright", "in a menu, raise a value", controlRight)),
		s.controlCommand("confirm", "in a menu, choose", controlConfirm),
		s.controlCommand("back", "in a menu, go back", controlBack),
		atStartup(simple("console", "open or close the console", s.toggleConsole)),
		simple("chat", "type a line to the other players", s.openChat),
	}
}

func (s *Session) addMenuCommands() {
	s.table.Add(s.menuCommands()...)
	s.table.Add(
		forMods(s.controlCommand("pause", "pause, or go on", controlPause)),
		command.Command{Name: "quit", Help: "quit at once", Run: func(command.Call) error {
			s.window.close()
			return s.mode.quit()
		}},
	)
}

// disableMenuCommands leaves their names known, so that any binds.cfg runs as a script.
func (s *Session) disableMenuCommands() {
	for _, c := range s.menuCommands() {
		s.table.Add(command.Command{Name: c.Name, Run: func(command.Call) error { return errors.New(c.Name + " needs a terminal") }})
	}
}

func (s *Session) toggleConsole() {
	s.window.typing, s.window.line = !s.window.typing, nil
	if s.window.typing {
		s.keys.controls.ReleaseAll()
	}
	s.menus.refresh()
}

// openLine takes the keys for one line, at the foot of the screen.
func (s *Session) openLine(line *ui.Console) {
	s.toggleConsole()
	s.window.line = line
}

func (s *Session) addViewCommands() {
	s.table.Add(
		forMods(simple("map", "show or hide the full map", func() { s.toggleView(frame.Map) })),
		simple("debugmap", "show or hide bodies, paths and rays from above", func() { s.toggleView(frame.DebugMap) }),
		atStartup(simple("minimap", "show or hide the minimap", func() { s.toggleSetting("minimap") })),
		atStartup(simple("mute", "switch sound on or off", func() { s.toggleSetting("sound") })),
		atStartup(simple("debug", "show or hide the debug overlay", s.toggleDebug)),
	)
}

func (s *Session) toggleView(overlay frame.View) {
	if !s.menus.isOpen() {
		s.mode.observe()
		s.view.toggle(overlay)
	}
}

func (s *Session) toggleDebug() {
	s.view.debug.on = !s.view.debug.on
	_ = s.mode.inspect(s.view.debug.attach) // without a game, the next one is attached as it begins
}

func (s *Session) toggleSetting(name string) {
	option, err := s.prefs.Find(name)
	if err == nil {
		err = s.prefs.change(name, option.Stepped(1))
		s.notices.notify(option.Title + " " + option.String())
	}
	s.notices.fail(err)
	s.prefs.save()
	s.menus.refresh()
}

func (s *Session) addWorldCommands() {
	for _, c := range s.seat.Commands() {
		run := c.Run
		c.Run = func(call command.Call) error {
			err := run(call)
			s.window.redraw()
			s.catchUp()
			return err
		}
		s.table.Add(c)
	}
	s.table.Add(
		command.Command{Name: "wait", Usage: "TICKS", Help: "run that many ticks at once", Run: func(call command.Call) error {
			return s.mode.wait(call)
		}},
		command.Command{Name: "bot", Usage: "[TICKS]", Help: "let the autopilot play until the level ends or the ticks run out", Run: func(call command.Call) error {
			return s.mode.bot(call)
		}},
		command.Command{Name: "step", Help: "run one tick; in play, the world then waits for pause", Repeats: true, Run: func(command.Call) error {
			s.window.redraw()
			return s.mode.step()
		}},
		command.Command{Name: "status", Help: "print the state of the world as one line of JSON", Run: s.status},
	)
	// A script presses no keys, so nothing else brings the masks up to date for this list.
	list := s.table.Find("bindmasks")
	listMasks := list.Run
	list.Run = func(call command.Call) error {
		if current := s.mode.masks(); current.playing {
			s.keys.binds.SetLevelMasks(current.level)
		}
		return listMasks(call)
	}
}

// botTicks returns the argument of `bot`, which is ten minutes if left out.
func botTicks(call command.Call, most int) (int, error) {
	if len(call.Args) == 0 {
		return 10 * 60 * components.TicksPerSecond, nil
	}
	return call.Int(0, 0, most)
}

func (s *Session) status(call command.Call) error {
	var status game.Status
	if err := s.mode.inspect(func(g *game.Game, seat int) { status = g.Status(seat) }); err != nil {
		return err
	}
	return json.NewEncoder(call.Out).Encode(status)
}

func (s *Session) findWeapon(name string) (components.WeaponID, error) {
	s.catchUp()
	return game.FindWeapon(s.media.pack.Rules, name)
}

func (s *Session) addFileCommands() {
	s.table.Add(
		s.prefs.Command(s.set),
		command.Command{Name: "save", Usage: "[SLOT|FILE]", Help: "save the game", Run: func(call command.Call) error {
			if s.seat.Visiting() {
				return host.ErrOnlyOwner
			}
			return s.pages.saves.save(call.Args...)
		}},
		command.Command{Name: "load", Usage: "[SLOT|FILE]", Help: "load a saved game", Run: func(call command.Call) error {
			return s.mode.load(call.Args...)
		}},
		command.Command{Name: "screenshot", Usage: "FILE.png [COLSxROWS]", Help: "save the frame as a picture", Run: s.screenshot},
	)
}

func (s *Session) set(name, value string) error {
	if err := s.prefs.change(name, value); err != nil {
		return err
	}
	s.prefs.save()
	s.menus.refresh()
	option, err := s.prefs.Find(name)
	if err == nil {
		fmt.Fprintln(&s.notices.console, option.Name, option)
	}
	return err
}

func (s *Session) screenshot(call command.Call) error {
	if err := s.mode.inspect(func(*game.Game, int) {}); err != nil {
		return err
	}
	s.mode.observe()
	if err := s.view.screenshot(s.window.screen(), call.Args); err != nil {
		return err
	}
	s.notices.report(nil, "Saved "+call.Args[0])
	return nil
}

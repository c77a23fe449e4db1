package script

import (
	"errors"
	"fmt"

	"ttyrant/frontend/frame"
	"ttyrant/frontend/tty/paint"
	"ttyrant/internal/command"
)

// The size of a screenshot that is given none.
const usualCols, usualRows = 120, 40

// addViewCommands adds screenshot, and the toggles that change what it shows.
func (r *Runner) addViewCommands() {
	toggle := func(name, help string, flip func()) command.Command {
		return command.Command{Name: name, Help: help, Run: func(command.Call) error { flip(); return nil }}
	}
	fullMap := toggle("map", "show or hide the full map", func() { r.toggleView(frame.Map) })
	fullMap.Gameplay = true // a mod may bind it
	r.table.Add(
		command.Command{Name: "screenshot", Usage: "FILE.png [COLSxROWS]", Help: "save the frame as a terminal would show it", Run: r.screenshot},
		fullMap,
		toggle("debugmap", "show or hide bodies, paths and rays from above", func() { r.toggleView(frame.DebugMap) }),
		toggle("minimap", "show or hide the minimap", func() { r.settings.Minimap = !r.settings.Minimap }),
		toggle("debug", "show or hide the count of entities", func() { r.debug = !r.debug }),
		toggle("mute", "switch the sound setting on or off", func() { r.settings.Sound = !r.settings.Sound }),
	)
	// These can be bound, so that any binds.cfg runs as a script.
	for _, name := range []string{"menu", "console", "askquit", "menuup", "menudown", "menuleft", "menuright", "confirm", "back"} {
		r.table.Add(command.Command{Name: name, Run: func(command.Call) error { return errors.New(name + " needs a terminal") }})
	}
}

func (r *Runner) toggleView(view frame.View) {
	if r.view == view {
		view = frame.FirstPerson
	}
	r.view = view
}

// shownView is the chosen view, except that a maze is seen from above until map takes the viewer inside.
func (r *Runner) shownView() frame.View {
	switch {
	case !r.game.Mode().Arcade || r.view == frame.DebugMap:
		return r.view
	case r.view == frame.Map:
		return frame.FirstPerson
	}
	return frame.Arcade
}

func (r *Runner) screenshot(call command.Call) error {
	if r.renderer == nil {
		r.renderer = frame.New(r.game.Pack().Rules)
	}
	r.settings.Style(r.renderer)
	r.renderer.View, r.renderer.HUD.Readout = r.shownView(), nil
	if r.debug {
		for _, count := range r.game.Census() {
			r.renderer.HUD.Readout = append(r.renderer.HUD.Readout, fmt.Sprintf("%6d ×  %.24s", count.Entities, count.Name))
		}
	}
	depth, mode := paint.ChooseOffscreen(r.settings.Color, r.settings.Graphics)
	screen := frame.Screen{Cols: usualCols, Rows: usualRows, Mode: mode}
	return r.renderer.Screenshot(r.Scene(), screen, depth, call.Args)
}

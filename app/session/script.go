package session

import (
	"errors"

	"ttyrant/app/host"
	"ttyrant/components"
	"ttyrant/game"
	"ttyrant/internal/command"
)

// mostScriptTicks bounds one wait or bot of a script.
const mostScriptTicks = 100_000_000

// ErrQuit is how the command `quit` ends a script.
var ErrQuit = errors.New("quit")

// script is the mode of a Session without a terminal. Time passes only when a command says so.
type script struct {
	idle
	seat        *host.Seat
	prefs       *prefs
	keys        *keys
	view        *view
	media       *media
	interrupted func() error
	paused      bool
}

func (s *script) catchUp() {
	info := s.seat.Info()
	s.view.arcade = info.Mode.Arcade
	_ = s.media.follow(info.Pack) // the binds are checked as content is loaded
}

func (s *script) observe() {
	s.catchUp()
	s.seat.Render(s.view.sceneToFill())
	debug := &s.view.debug
	debug.lines = debug.lines[:0]
	if debug.on {
		s.seat.With(func(g *game.Game, _ int) { debug.addCensus(g.Census()) })
	}
	if debug.on || s.view.frames != nil {
		s.view.renderer().HUD.Readout = debug.lines
	}
}

func (s *script) masks() masks { return masks{playing: true, level: s.seat.Info().Masks} }

func (s *script) control(c control) {
	if c == controlPause {
		s.paused = !s.paused
	}
}

func (s *script) inspect(use func(*game.Game, int)) error {
	s.seat.With(use)
	return nil
}

func (s *script) step() error {
	if err := s.interrupted(); err != nil {
		return err
	}
	intent := s.keys.actions.Intent()
	if s.prefs.AutoReload {
		intent.Buttons |= components.AutoReload
	}
	s.seat.Play(intent)
	return nil
}

func (s *script) wait(call command.Call) error {
	left, err := call.Int(0, 0, mostScriptTicks)
	for ; err == nil && left > 0 && !s.paused; left-- {
		err = s.step()
	}
	return err
}

func (s *script) bot(call command.Call) error {
	left, err := botTicks(call, mostScriptTicks)
	if err != nil || s.paused {
		return err
	}
	defer s.setBot(s.seat.Info().Bot)
	s.setBot(true)
	for ; err == nil && left > 0 && s.seat.Info().Outcome == game.Playing; left-- {
		err = s.step()
	}
	return err
}

func (s *script) setBot(on bool) { s.seat.With(func(g *game.Game, _ int) { g.SetBot(on) }) }

func (s *script) load(name ...string) error {
	if _, err := s.seat.Host().Load(name...); err != nil {
		return err
	}
	err := s.media.follow(s.seat.Info().Pack)
	s.catchUp()
	return err
}

func (s *script) quit() error { return ErrQuit }

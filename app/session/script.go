package session

import (
	"errors"

	"ttyrant/app/host"
	"ttyrant/components"
	"ttyrant/frontend/binds"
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
	warn        func(string)
	paused      bool
	// held keeps, by seat, the keys that were down when the script left it, and others is what they ask for.
	held   map[int]*binds.Actions
	others [components.MostSeats]components.Intent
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
	for seat, actions := range s.held {
		s.others[seat] = s.intentOf(actions)
	}
	s.seat.Play(s.intentOf(s.keys.actions))
	return nil
}

func (s *script) intentOf(actions *binds.Actions) components.Intent {
	intent := actions.Intent()
	if s.prefs.AutoReload {
		intent.Buttons |= components.AutoReload
	}
	return intent
}

// moveTo is the command `seat`. Each seat's keys stay as they were left.
func (s *script) moveTo(call command.Call) error {
	var seats int
	s.seat.With(func(g *game.Game, _ int) { seats = g.Seats() })
	to, err := call.Int(0, 0, seats-1)
	if err != nil {
		return err
	}
	if s.held == nil {
		s.held = map[int]*binds.Actions{}
		s.seat.PlayOthers(s.others[:])
	}
	left := *s.keys.actions
	s.held[s.seat.Number()] = &left
	*s.keys.actions = binds.Actions{}
	if found := s.held[to]; found != nil {
		*s.keys.actions = *found
		delete(s.held, to)
	}
	s.seat.Move(to)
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
	defer s.setBot(s.seat.Info().Bot && s.seat.Number() == 0)
	s.setBot(true)
	for ; err == nil && left > 0 && s.seat.Info().Outcome == game.Playing; left-- {
		err = s.step()
	}
	return err
}

func (s *script) setBot(on bool) { s.seat.With(func(g *game.Game, seat int) { g.Lend(seat, on) }) }

func (s *script) load(name ...string) error {
	loaded, err := s.seat.Host().Load(name...)
	if err != nil {
		return err
	}
	if loaded.EditedMod != "" {
		s.warn(loadedMessage(loaded))
	}
	err = s.media.follow(s.seat.Info().Pack)
	s.catchUp()
	return err
}

func (s *script) quit() error { return ErrQuit }

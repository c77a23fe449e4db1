// Package desktop asks the window system which keys are down, for terminals that report
// no key releases: X11 through its socket, and macOS through CoreGraphics.
//
// It answers only about the key that it is asked about, and keeps nothing about any other.
package desktop

import (
	"errors"
	"os"
	"time"

	"ttyrant/frontend/input"
	"ttyrant/internal/crash"
)

// patience is how long a question may hold up the game.
const patience = 100 * time.Millisecond

var errNoAnswer = errors.New("the display does not answer")

// system is one window system. Its methods may block, and are called from one goroutine.
type system interface {
	// keysFor returns the places of the keys that type a character on the present layout, the likeliest first.
	keysFor(char rune) ([]input.Key, error)
	// firstDown returns the first of some places whose key is down, or 0.
	firstDown(places []input.Key) (input.Key, error)
	close()
}

type question struct {
	key input.Key
	// isPlace says that key is a place, and not what a key types.
	isPlace bool
}

type answer struct {
	place input.Key
	down  bool
	err   error
}

// Keyboard is the desktop's keyboard. It implements binds.Desktop, for one goroutine.
type Keyboard struct {
	questions chan question
	answers   chan answer
	timer     *time.Timer
	// overdue is set while an answer that came too late has yet to be thrown away.
	overdue bool
}

// Name is the window system that [Open] asks.
const Name = systemName

// Open returns the keyboard of the user who started this process, or says why there is none to ask.
// It connects at the first question.
func Open() (*Keyboard, error) {
	if os.Getenv("SSH_CONNECTION") != "" || os.Getenv("SSH_TTY") != "" {
		return nil, errors.New("over ssh your keyboard is on another machine")
	}
	connect, err := locate(os.Getenv("DISPLAY"))
	if err != nil {
		return nil, err
	}
	return newKeyboard(connect), nil
}

func newKeyboard(connect func() (system, error)) *Keyboard {
	k := &Keyboard{questions: make(chan question, 1), answers: make(chan answer, 1), timer: time.NewTimer(patience)}
	crash.Go(func() { k.serve(connect) })
	return k
}

// Close ends the connection. It does not wait.
func (k *Keyboard) Close() { close(k.questions) }

// Find returns the place of the key that a terminal has reported, or 0, and whether it is down.
func (k *Keyboard) Find(reported input.Key) (place input.Key, down bool, err error) {
	a := k.ask(question{key: reported, isPlace: !reported.IsChar()})
	return a.place, a.down, a.err
}

// Down reports whether the key at a place is down.
func (k *Keyboard) Down(place input.Key) (bool, error) {
	a := k.ask(question{key: place, isPlace: true})
	return a.down, a.err
}

func (k *Keyboard) ask(q question) answer {
	if k.overdue {
		select {
		case <-k.answers:
			k.overdue = false
		default:
			return answer{err: errNoAnswer}
		}
	}
	k.questions <- q
	k.timer.Reset(patience)
	select {
	case a := <-k.answers:
		return a
	case <-k.timer.C:
		k.overdue = true
		return answer{err: errNoAnswer}
	}
}

// serve answers questions until Close. It has a goroutine of its own, since a display can hang.
func (k *Keyboard) serve(connect func() (system, error)) {
	var connected system
	var err error
	for q := range k.questions {
		if connected == nil && err == nil {
			connected, err = connect()
		}
		if err != nil {
			k.answers <- answer{err: err}
			continue
		}
		a := q.putTo(connected)
		err = a.err
		k.answers <- a
	}
	if connected != nil {
		connected.close()
	}
}

func (q question) putTo(s system) answer {
	places := []input.Key{q.key}
	if !q.isPlace {
		var err error
		places, err = s.keysFor(rune(q.key))
		if err != nil || len(places) == 0 {
			return answer{err: err}
		}
	}
	down, err := s.firstDown(places)
	if down == 0 {
		return answer{place: places[0], err: err}
	}
	return answer{place: down, down: true}
}

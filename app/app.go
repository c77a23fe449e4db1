package app

import (
	"errors"
	"fmt"
	"time"

	"ttyrant/app/host"
	"ttyrant/app/modindex"
	"ttyrant/app/record"
	"ttyrant/app/session"
	"ttyrant/content"
	"ttyrant/frontend/audio"
	"ttyrant/frontend/desktop"
	"ttyrant/frontend/gamepad"
	"ttyrant/frontend/tty"
)

// Config is what the command line asks for.
type Config struct {
	session.Config
	// DataDir holds the saves and personal bests.
	DataDir string
	// Mods are loaded after those that are switched on in the menu.
	Mods []string
	// Record is the file to record to, if any.
	Record string
}

// Local is a lone host and the session of its one player.
type Local struct {
	*session.Session
	host   *host.Host
	record string
}

// New returns a game that has read its settings. Load and Start come next.
func New(config Config) (*Local, error) {
	h := host.New(host.Config{
		Mods: config.Mods, Check: session.CheckPack,
		DataDir: config.DataDir, Index: modindex.Index{Dir: config.DataDir},
	})
	s, err := session.New(h.Owner(), config.Config)
	if err != nil {
		return nil, err
	}
	return &Local{Session: s, host: h, record: config.Record}, nil
}

// Start begins the recording, if there is one, and opens the first screen.
func (l *Local) Start(now time.Time) error {
	if l.record != "" {
		recorder, err := record.Create(l.record)
		if err != nil {
			return err
		}
		l.host.Record(recorder)
	}
	return l.Session.Start(now)
}

// Close keeps whatever should outlive the program: the autosave, the recording and the settings.
func (l *Local) Close() error { return errors.Join(l.host.Close(), l.Session.Close()) }

// Run plays on this process's terminal until the player leaves or a signal ends it.
func Run(config Config) (err error) {
	memory := newSweeper()
	defer memory.stop()
	content.Prepare()
	config.Speakers, config.Pads, config.OnLevel = audio.New, gamepad.Open, memory.sweepSoon
	keyboard, err := desktop.Open()
	if err == nil { // doctor says why there is none
		defer keyboard.Close()
		config.Desktop = keyboard
	}
	l, err := New(config)
	if err != nil {
		return err
	}
	// The title loads its content behind the logo. All else loads first, so that
	// a mistake on the command line never flashes the screen.
	if !config.StartsAtTitle() {
		if err := l.Load(); err != nil {
			return err
		}
	}
	defer func() { // after the terminal is given back
		if line := l.Parting(); line != "" {
			fmt.Println(line)
		}
	}()
	term, err := tty.Open(l.TerminalOptions())
	if err != nil {
		return err
	}
	defer term.Close()
	screen := l.Attach(term)
	defer screen.Close()
	if config.StartsAtTitle() {
		if err := errors.Join(screen.Paint(time.Now()), l.Load()); err != nil {
			return err
		}
	}

	// The files are finished before any terminal is given back, a guest's too, which can take a while.
	closeHost := l.host.Abandon // until it is clear that nothing panicked
	defer func() { err = errors.Join(err, closeHost(), l.Session.Close()) }()
	err = l.Start(time.Now())
	if err == nil {
		err = screen.Run()
	}
	closeHost = l.host.Close
	return err
}

// Package script runs the game under the command language: a host, and a session without a terminal.
// Of the user's files it touches only those that a command names, and the index of mods.
package script

import (
	"errors"
	"fmt"
	"io"

	"ttyrant/app/host"
	"ttyrant/app/modindex"
	"ttyrant/app/record"
	"ttyrant/app/session"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/internal/plain"
	"ttyrant/world/scene"
)

// DefaultLevel is where a script runs, unless it is given a level or a mod brings a campaign.
const DefaultLevel = "range"

var errInterrupted = errors.New("interrupted")

// Runner is a game that scripts drive.
type Runner struct {
	// Interrupt, once closed, fails the command that is running ticks, or the wait for a line.
	Interrupt <-chan struct{}
	// Warnings, if set, receives what the user should know but no command was asked to print.
	Warnings io.Writer

	seat    *host.Seat
	session *session.Session
}

// New starts a game whose commands print to out.
func New(pack *content.Pack, options game.Options, out io.Writer) (*Runner, error) {
	return NewWithIndex(pack, options, out, modindex.Index{})
}

// NewWithIndex is New with an index, in which to find the mods that a save needs.
func NewWithIndex(pack *content.Pack, options game.Options, out io.Writer, index modindex.Index) (*Runner, error) {
	if options.Level == "" && options.Campaign == "" && options.Mode != game.Deathmatch && game.ModCampaign(pack) == "" {
		options.Level = DefaultLevel
	}
	g, err := game.New(pack, options)
	if err != nil {
		return nil, err
	}
	h := host.New(host.Config{Pack: pack, Index: index, Scripted: true})
	if err := h.Begin(g, false); err != nil {
		return nil, err
	}
	r := &Runner{seat: h.Owner()}
	r.session, err = session.NewHeadless(r.seat, out, r.warn, r.interrupted)
	return r, err
}

func (r *Runner) warn(text string) {
	if r.Warnings != nil {
		fmt.Fprintln(r.Warnings, plain.Text(text))
	}
}

func (r *Runner) interrupted() error {
	select {
	case <-r.Interrupt:
		return errInterrupted
	default:
		return nil
	}
}

// Game returns the game, which a load replaces.
func (r *Runner) Game() (current *game.Game) {
	r.seat.With(func(g *game.Game, _ int) { current = g })
	return current
}

// Scene returns what the player sees now. It is good until the next call.
func (r *Runner) Scene() *scene.Scene { return r.session.Scene() }

// Record writes all that follows to a recorder, which the caller closes.
func (r *Runner) Record(recorder *record.Recorder) { r.seat.Host().Record(recorder) }

// Run runs commands up to their end, their first error or a quit. source names them in errors.
func (r *Runner) Run(source, text string) error {
	return unlessQuit(r.session.Commands().Exec(source, text))
}

// Stream is Run for a script of any length, each line of which runs as soon as it has arrived.
func (r *Runner) Stream(source string, script io.Reader) error {
	if r.Interrupt == nil {
		return unlessQuit(r.session.Commands().Stream(source, script))
	}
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
	return unlessQuit(r.session.Commands().Stream(source, in))
}

func unlessQuit(err error) error {
	if errors.Is(err, session.ErrQuit) {
		return nil
	}
	return err
}

package record

import (
	c "ttyrant/components"
	"ttyrant/game"
)

// graceTicks keeps a mere glance at a level from pushing out a real recording.
const graceTicks = 5 * c.TicksPerSecond

// Automatic records each level that is played to a file of its own in a [Folder], with its deaths
// and loads. An arcade game is one file. It is the game's [game.Journal], and never makes it wait.
type Automatic struct {
	folder Folder
	// recorder and sink are nil between games.
	recorder *Recorder
	sink     *background
	// stage and level are where the game was when the file began.
	stage int
	level string
	// finished is closed once every recording that has ended is on the disk.
	finished chan struct{}
	problems chan error
}

// NewAutomatic returns an Automatic that follows no game yet.
func NewAutomatic(folder Folder) *Automatic {
	a := &Automatic{folder: folder, finished: make(chan struct{}), problems: make(chan error, 1)}
	close(a.finished)
	return a
}

// Follow records a game from now on, in place of any other.
func (a *Automatic) Follow(g *game.Game) {
	if a.recorder == nil || a.recorder.game.RunID() != g.RunID() || a.hasMovedOn(g) {
		a.End()
		a.sink = newBackground(a.folder, a.finished, a.report)
		a.recorder = &Recorder{sink: a.sink, grace: graceTicks}
		a.stage, a.level = g.Stage(), g.Level().ID
	}
	a.recorder.Follow(g)
	g.SetJournal(a)
}

func (a *Automatic) hasMovedOn(g *game.Game) bool {
	return !g.Mode().Arcade && (g.Stage() != a.stage || g.Level().ID != a.level)
}

// End ends the recording in hand, if there is one. It writes no last hash, as the world may be the next level's by now.
func (a *Automatic) End() {
	if a.recorder == nil {
		return
	}
	a.recorder.game.SetJournal(nil)
	a.recorder.writeIntents()
	a.sink.stop(nil)
	if a.sink.started {
		a.finished = a.sink.done
	}
	a.recorder, a.sink = nil, nil
}

// Finished is closed once the recordings that have ended so far are on the disk.
func (a *Automatic) Finished() <-chan struct{} { return a.finished }

func (a *Automatic) report(err error) {
	select {
	case a.problems <- err:
	default:
	}
}

// Problem returns why a recording has failed since the last call, or nil.
func (a *Automatic) Problem() error {
	select {
	case err := <-a.problems:
		return err
	default:
		return nil
	}
}

// Stepped implements game.Journal.
func (a *Automatic) Stepped(intents []c.Intent) { a.recorder.Stepped(intents) }

// Ran implements game.Journal.
func (a *Automatic) Ran(seat int, command string) { a.recorder.Ran(seat, command) }

// Replaced implements game.Journal.
func (a *Automatic) Replaced() {
	if g := a.recorder.game; a.hasMovedOn(g) {
		a.Follow(g)
	} else {
		a.recorder.Replaced()
	}
}

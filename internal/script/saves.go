package script

import (
	"errors"
	"fmt"

	"ttyrant/internal/command"
	"ttyrant/internal/game"
	"ttyrant/internal/record"
	"ttyrant/internal/save"
)

func (r *Runner) save(call command.Call) error {
	path, slot := save.Store{}.Path(call.Args)
	if !slot {
		return save.Write(path, r.game.Snapshot())
	}
	r.slots[path] = r.game.Snapshot()
	return nil
}

func (r *Runner) load(call command.Call) (err error) {
	path, slot := save.Store{}.Path(call.Args)
	state := r.slots[path]
	switch {
	case !slot:
		if state, err = record.ReadState(path); err != nil {
			return err
		}
	case state == nil:
		return errors.New("this script has saved nothing in that slot; to load one of yours, give its file")
	}
	g, err := game.Resume(r.game.Pack(), state)
	if err != nil {
		return fmt.Errorf("cannot load %s: %w", path, err)
	}
	g.SetBot(r.game.Options().Bot)
	if r.game = g; r.recorder != nil {
		r.recorder.Follow(g)
	}
	return nil
}

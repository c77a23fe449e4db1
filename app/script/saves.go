package script

import (
	"errors"
	"fmt"
	"slices"

	"ttyrant/app/record"
	"ttyrant/app/save"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/internal/command"
)

func (r *Runner) save(call command.Call) error {
	path, slot := save.Store{}.Path(call.Args)
	if !slot {
		r.Mods.Remember(r.game.Pack().Mods)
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
	pack, err := r.packFor(state.Mods)
	if err != nil {
		return fmt.Errorf("cannot load %s: %w", path, err)
	}
	g, err := game.Resume(pack, state)
	if err != nil {
		return fmt.Errorf("cannot load %s: %w", path, err)
	}
	g.SetBot(r.game.Options().Bot)
	before := r.game.Pack()
	r.game = g
	if r.recorder != nil {
		r.Mods.Remember(pack.Mods)
		r.recorder.Follow(g)
	}
	if pack == before {
		return nil
	}
	r.renderer = nil
	return r.loadModBinds()
}

// packFor finds a save's mods as play does. If the command line has them all,
// its other mods stay too, so that a mod can be tried on a save.
func (r *Runner) packFor(needed []content.Mod) (*content.Pack, error) {
	sources, err := r.Mods.Find(needed, r.pack.Mods)
	if err != nil {
		return nil, err
	}
	absent := func(source string) bool {
		return !slices.ContainsFunc(r.pack.Mods, func(mod content.Mod) bool { return mod.Source == source })
	}
	if !slices.ContainsFunc(sources, absent) {
		return r.pack, nil
	}
	return content.Load(sources...)
}

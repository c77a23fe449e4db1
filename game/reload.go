package game

import (
	"fmt"
	"reflect"
	"strings"

	"ttyrant/content"
	"ttyrant/world/grid"
)

// Reload switches to changed content between two ticks. An edited level begins again,
// around the player. Content that lacks something in play is an error, after which nothing changes.
func (g *Game) Reload(pack *content.Pack) error {
	next := &Game{pack: pack}
	missing, err := next.restore(g.Snapshot())
	if err != nil {
		return fmt.Errorf("the game in play cannot take the new content: %w", err)
	}
	edited, err := next.run.compile(pack)
	if err != nil {
		return err
	}
	levelChanged := !reflect.DeepEqual(edited, next.Level())
	if levelChanged {
		missing = g.missingGear(pack)
	}
	if len(missing) > 0 {
		return fmt.Errorf("the game in play needs what the new content lacks: %s", strings.Join(missing, ", "))
	}
	if levelChanged {
		if err := next.reenter(edited); err != nil {
			return err
		}
	}
	g.pack, g.run, g.strayWords, g.compiled, g.checkpoint = pack, next.run, nil, true, next.checkpoint
	g.adopt(next.sim)
	return nil
}

// reenter starts an edited level, with the player as it is, and where it is if there is still room.
// The old checkpoint is of a world that is gone, so a new one is taken.
func (g *Game) reenter(edited *grid.Level) error {
	old, run, hadCheckpoint := g.sim, g.run, g.checkpoint != nil
	if old.Clock().Outcome == Dead {
		return g.enter(run, edited)
	}
	asItIs := run
	asItIs.carry(old)
	if err := g.enter(asItIs, edited); err != nil {
		return err
	}
	g.run = run
	if hadCheckpoint {
		g.sim.Console().EarnCheckpoint(0)
	}
	for seat := range g.Seats() {
		at, facing := old.Console().Pose(seat)
		if g.sim.Console().Teleport(seat, at) == nil {
			g.sim.Console().Face(seat, facing)
		}
	}
	return nil
}

// missingGear lists what the run and the players' weapons need, and other content lacks.
func (g *Game) missingGear(pack *content.Pack) []string {
	names := newTranslation(pack.Rules, g.Snapshot().Names)
	translated(names, g.run)
	for seat := range g.Seats() {
		translated(names, g.sim.Loadout(seat))
	}
	return names.missing
}

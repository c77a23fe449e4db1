package main

import (
	"cmp"
	"fmt"

	c "ttyrant/components"
	"ttyrant/game"
	"ttyrant/systems/event"
	"ttyrant/systems/plugin"
	"ttyrant/world/scene"
)

const (
	// patience is how long a pilot may go without a find, a new view or a first kill before it counts as stuck.
	patience = 3 * 60 * c.TicksPerSecond
	// glance is a slow turn of the view.
	glance    = 100
	timeLimit = 90 * 60 * c.TicksPerSecond
)

// run is one seed of one level, over all its tries.
type run struct {
	level         string
	seed          uint64
	time          c.Ticks
	blows, damage int32
	// deaths says where each was, and failure why the level was not finished, if it was not.
	deaths  []string
	failure string
	// slain counts the monsters that died, by id.
	slain map[string]int
	lull  lull
}

// playLevel plays until the level is won, the pilot is stuck, or it has died more than mostDeaths times.
func playLevel(g *game.Game, fly newPilot, mostDeaths int) (run, error) {
	r := run{level: g.Level().ID, seed: g.Options().Seed, slain: map[string]int{}}
	watch := newWatch(g)
	for {
		r.try(g, fly, watch)
		r.lull = watch.longest
		switch {
		case g.Outcome() == game.Won:
			return r, nil
		case g.Outcome() == game.Playing:
			r.failure = "stuck at " + place(g, 0)
			return r, nil
		case len(r.deaths) > mostDeaths:
			r.failure = fmt.Sprintf("dead %d times, last by %s", len(r.deaths), r.deaths[len(r.deaths)-1])
			return r, nil
		}
		if err := g.Restart(); err != nil {
			return r, err
		}
		// The game and its pilots are deterministic, so a try that began at once would end as the last did.
		for range 3 * len(r.deaths) {
			g.Step(c.Intent{Turn: glance})
		}
	}
}

func (r *run) try(g *game.Game, fly newPilot, watch *watch) {
	pilots, intents := make([]plugin.Pilot, g.Seats()), make([]c.Intent, g.Seats())
	for seat := range pilots {
		pilots[seat] = fly(g)
	}
	watch.resume(r.time)
	for g.Outcome() == game.Playing && r.time < min(watch.progressAt+patience, timeLimit) {
		for seat, pilot := range pilots {
			intents[seat], _ = pilot.Next(g.Sim().Player(seat))
		}
		g.Step(intents...)
		r.time++
		watch.observe(r.time)
		r.countWounds(g)
	}
}

func (r *run) countWounds(g *game.Game) {
	for _, wound := range game.Events[event.Wound](g) {
		if wound.Killed && wound.Kind.Monster != 0 {
			r.slain[g.Pack().Rules.Monsters[wound.Kind.Monster].ID]++
		}
		for seat := range g.Seats() {
			if wound.Victim != g.Sim().Player(seat) || wound.Damage.Amount == 0 {
				continue
			}
			r.blows++
			r.damage += wound.Dealt
			if wound.Killed {
				var view scene.Scene
				g.Render(seat, &view)
				r.deaths = append(r.deaths, cmp.Or(view.HUD.Killer, "the level")+" at "+place(g, seat))
			}
		}
	}
}

func place(g *game.Game, seat int) string {
	player := g.Status(seat).Player
	return fmt.Sprintf("%.1f, %.1f", player.X, player.Y)
}

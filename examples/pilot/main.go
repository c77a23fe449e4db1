// Command pilot plays the horde with a pilot of its own, and counts its kills from the events.
package main

import (
	"fmt"
	"log"

	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/game"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
)

// turret stands still, turns to the nearest monster in sight, and fires when the crosshair is on it.
// As with a system, its fields say what it reads, and the game fills them in.
type turret struct {
	facing   ecs.Read[c.Facing]
	position ecs.Read[c.Position]
	aim      *shared.Aim
	targets  *shared.Targets
}

// Next returns what the player does in the next tick.
func (t *turret) Next(me ecs.Entity) (c.Intent, bool) {
	const sight = 12 * fixed.One
	intent := c.Intent{Buttons: c.AutoReload}
	at, shot := t.position.Of(me).Vec, t.aim.ShotFrom(me)
	if enemy, found := t.targets.Seek(&shot.Source, grid.Point{Vec: at, Z: shot.Height}, shared.Search{Range: sight}); found {
		turn := enemy.At.Sub(at).Angle() - t.facing.Of(me).Angle
		intent.Turn = int16(turn >> 16)
	}
	if t.aim.WouldConnect(me) {
		intent.Buttons |= c.AttackPress
	}
	return intent, true
}

func main() {
	pack, err := content.Load()
	if err != nil {
		log.Fatal(err)
	}
	g, err := game.New(pack, game.Options{Level: "horde", Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	game.Fly[turret](g, 0)

	kills := 0
	for g.Outcome() == game.Playing {
		g.Step()
		for _, death := range game.Events[event.Death](g) {
			if death.Kind.Monster != 0 {
				kills++
			}
		}
	}
	status := g.Status(0)
	fmt.Printf("%d kills, and dead in wave %d after %.0f seconds\n", kills, status.Wave, status.Tick.Seconds())
}

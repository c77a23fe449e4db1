// Command regeneration adds a component, its system and its key in mods, from outside the game.
package main

import (
	"encoding/json"
	"fmt"
	"log"

	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/ecs"
	"ttyrant/game"
	"ttyrant/systems/plugin"
	"ttyrant/world/rules"
)

// Regeneration is data: a mod gives it as `regeneration = { every = 2 }`.
type Regeneration struct {
	Amount int32   `default:"1" max:"1000"`
	Every  c.Ticks `default:"1" min:"0.1"`
}

// Healing is the state that goes with it. It is saved with the game.
type Healing struct{ Waited c.Ticks }

// regenerate is the system. Its fields are all that it can reach.
type regenerate struct {
	bodies       ecs.Filter[Regeneration]
	regeneration ecs.Read[Regeneration]
	healing      ecs.Write[Healing]
	life         ecs.Write[c.Life]
}

func (*regenerate) Declare(d *plugin.Declarations) {
	plugin.Key[Regeneration](d, "regeneration", rules.MonsterTable)
	plugin.Needs[Regeneration, Healing](d)
}

func (s *regenerate) Update() {
	for q := s.bodies.Query(); q.Next(); {
		plan, healing, life := s.regeneration.At(q), s.healing.At(q), s.life.At(q)
		if life.Health == life.Full {
			continue
		}
		healing.Waited++
		if healing.Waited >= plan.Every {
			healing.Waited = 0
			life.Health = min(life.Health+plan.Amount, life.Full)
		}
	}
}

var regeneration = plugin.Plugin{plugin.Tick[regenerate]("regenerate").After("status")}

const mod = `
[monster.troll]
health = { max = 10 }
regeneration = { every = 2 }

[level.bridge]
no_exit = true
legend.T = { monster = "troll" }
map = '''
########
#>....T#
########
'''
`

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	pack, err := content.LoadWith([]plugin.Plugin{regeneration}, content.FromText("trolls", mod))
	if err != nil {
		return err
	}
	g, err := game.New(pack, game.Options{Level: "bridge"})
	if err != nil {
		return err
	}
	g.Step(c.Intent{Buttons: c.AttackPress})
	waitThenPrint(g, 90, "shot")

	g, err = saveAndLoad(g)
	if err != nil {
		return err
	}
	waitThenPrint(g, 30, "two seconds later")
	return nil
}

func waitThenPrint(g *game.Game, ticks int, when string) {
	for range ticks {
		g.Step()
	}
	fmt.Printf("%s: %d health\n", when, g.Status(0).Monsters[0].Health)
}

func saveAndLoad(g *game.Game) (*game.Game, error) {
	saved, err := json.Marshal(g.Snapshot())
	if err != nil {
		return nil, err
	}
	var state game.State
	if err := json.Unmarshal(saved, &state); err != nil {
		return nil, err
	}
	return game.Resume(g.Pack(), &state)
}

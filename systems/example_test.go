package systems_test

import (
	"fmt"
	"log"
	"slices"

	"ttyrant/components"
	"ttyrant/content"
	"ttyrant/content/level"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems"
	"ttyrant/world/rules"
)

// Geyser is a new component: plain data, with no pointers.
type Geyser struct {
	Radius fixed.Num
	Every  components.Ticks
}

// geysers is a new system. It only queues hits, so armour, immunity, blood,
// sound and death all follow from the systems that are already there.
type geysers struct {
	*systems.World
	geyser ecs.Column[Geyser]
	all    ecs.Filter
}

func (s geysers) Update() {
	for q := s.all.Query(); q.Next(); {
		geyser, at := s.geyser.At(q), s.Position.At(q).Vec
		if s.Clock.Now%geyser.Every != 0 {
			continue
		}
		for body := range s.Crowd.Near(at, geyser.Radius) {
			if at.Within(body.At, geyser.Radius) {
				s.Hits.Push(systems.Hit{Victim: body.Entity, At: body.At, Damage: components.Damage{Amount: 2}, Way: systems.FromWithin})
			}
		}
	}
}

// This adds a component and a system, and puts a geyser under the player.
func Example() {
	pack, err := content.Load()
	if err != nil {
		log.Fatal(err)
	}
	id, _ := rules.Find[components.LevelID](pack.Rules, "range")
	normal, _ := rules.Find[components.DifficultyID](pack.Rules, "normal")
	hall, err := level.Compile(pack.Rules, id, 1, 0)
	if err != nil {
		log.Fatal(err)
	}

	var geyser ecs.Column[Geyser]
	sim := systems.New(systems.Setup{
		Rules: pack.Rules, Level: hall, Difficulty: normal,
		Extend: func(w *systems.World, stages []ecs.Stage) []ecs.Stage {
			geyser = ecs.Register[Geyser](w.World, ecs.Data)
			system := geysers{w, geyser, w.Filter(geyser, w.Position)}
			// Whatever queues hits must run before the damage system.
			damage := slices.IndexFunc(stages, func(stage ecs.Stage) bool { return stage.Name == "damage" })
			return slices.Insert(stages, damage, ecs.Stage{Name: "geysers", System: system})
		},
	})

	prefab := ecs.With(sim.NewPrefab("geyser", sim.Position), Geyser{Radius: fixed.One, Every: 90})
	sim.Position.In(sim.Spawn(prefab)).Vec = hall.Start
	for range 200 {
		sim.Step(components.Intent{})
	}
	fmt.Println("health:", sim.Life.Of(sim.Players[0]).Health)
	// Output: health: 6
}

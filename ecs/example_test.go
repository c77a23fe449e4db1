package ecs_test

import (
	"fmt"

	"ttyrant/ecs"
)

// Fuse is a component: plain data.
type Fuse struct{ Left int32 }

// Exploded is an event.
type Exploded struct{}

// countdown is a system. Its fields are all that it can reach.
type countdown struct {
	commands ecs.Commands
	burning  ecs.Filter[Fuse]
	fuse     ecs.Write[Fuse]
	exploded ecs.Send[Exploded]
}

func (s *countdown) Update() {
	for q := s.burning.Query(); q.Next(); {
		fuse := s.fuse.At(q)
		fuse.Left--
		if fuse.Left == 0 {
			s.commands.Despawn(q.Entity()) // safe in a query, since it is deferred
			s.exploded.Push(Exploded{})
		}
	}
}

func Example() {
	world := ecs.NewWorld()
	system := ecs.Bind[countdown](world)
	schedule := ecs.NewSchedule(world, []ecs.Stage{{Name: "countdown", System: system}})

	bomb := system.commands.NewPrefab("bomb", ecs.With(Fuse{Left: 2}))
	system.commands.Spawn(bomb)
	system.commands.Spawn(bomb)
	system.fuse.In(system.commands.Spawn(bomb)).Left = 1
	system.commands.Flush()

	for system.burning.Count() > 0 {
		world.ClearEvents()
		schedule.Run()
		fmt.Println(len(ecs.Events[Exploded](world)), "exploded")
	}
	// Output:
	// 1 exploded
	// 2 exploded
}

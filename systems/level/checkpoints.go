package level

import (
	"cmp"
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/systems/plugin"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/scene"
)

// Checkpoints takes a checkpoint after a key or one of the level's signals, as soon as the player who earned it stands safe.
type Checkpoints struct {
	facing     ecs.Read[c.Facing]
	key        ecs.Read[c.Key]
	position   ecs.Read[c.Position]
	pickups    ecs.Receive[event.Pickup]
	notices    ecs.Send[event.Notice]
	checkpoint *c.Checkpoint
	clock      *c.Clock
	mode       *scene.Mode
	terrain    *grid.Terrain
	footing    *shared.Footing
	muster     *shared.Muster
	players    *shared.Players
	post       *shared.Post
	prefabs    *shared.Prefabs
}

// Declare implements plugin.Declarer.
func (*Checkpoints) Declare(d *plugin.Declarations) { plugin.Resource[c.Checkpoint](d) }

// Update implements ecs.System.
func (s *Checkpoints) Update() {
	if s.mode.Versus || s.mode.Arcade || s.clock.Outcome != c.Playing {
		return
	}
	if s.post.Collect() {
		for _, word := range s.terrain.Checkpoints {
			if from, cued := s.post.Cued(word); cued && word != 0 {
				s.checkpoint.DueTo, _ = s.players.Nearest(cmp.Or(from, s.checkpoint.At))
			}
		}
	}
	for _, pickup := range s.pickups.All() {
		if s.key.For(s.prefabs.Item(pickup.Kind)) != nil {
			s.checkpoint.DueTo = pickup.Player
		}
	}
	player := s.checkpoint.DueTo
	// Each one is a copy of the world and an autosave, so a level cannot have them come faster.
	tooSoon := s.checkpoint.Number != 0 && s.clock.Before(s.checkpoint.TakenAt+c.TicksPerSecond)
	if player.IsZero() || tooSoon || !s.footing.Safe(player) {
		return
	}
	at := s.position.Of(player).Vec
	*s.checkpoint = c.Checkpoint{
		Number: s.checkpoint.Number + 1, At: at, Facing: s.muster.OpenView(at, s.facing.Of(player).Angle), TakenAt: s.clock.Now,
		Before: cmp.Or(s.checkpoint.At, s.terrain.Start),
	}
	s.notices.Push(event.Notice{Kind: event.CheckpointTaken, Who: player, At: s.checkpoint.At})
}

// Restore implements plugin.Restorer.
func (s *Checkpoints) Restore() error {
	inside := s.terrain.Inside(s.checkpoint.At) && s.terrain.Inside(cmp.Or(s.checkpoint.Before, s.terrain.Start))
	astray := s.checkpoint.Number != 0 && !inside
	dueToNobody := !s.checkpoint.DueTo.IsZero() && !slices.Contains(s.players.All(), s.checkpoint.DueTo)
	if astray || dueToNobody {
		return ecs.ErrDamaged
	}
	return nil
}

package match

import (
	"cmp"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
)

// checkpoints moves the party's checkpoint to whoever takes a key or throws a switch, or is nearest when the level sends a signal.
type checkpoints struct {
	key      ecs.Read[c.Key]
	position ecs.Read[c.Position]
	pickups  ecs.Receive[event.Pickup]
	signals  ecs.Receive[event.Signal]
	party    *Party
	setup    *shared.Setup
	terrain  *grid.Terrain
	players  *shared.Players
	prefabs  *shared.Prefabs
}

// Update implements ecs.System.
func (s *checkpoints) Update() {
	if !s.setup.Shared {
		return
	}
	for _, pickup := range s.pickups.All() {
		if s.key.For(s.prefabs.Item(pickup.Kind)) != nil {
			s.mark(s.position.Of(pickup.Player).Vec)
		}
	}
	for _, signal := range s.signals.All() {
		if !signal.Owner.IsZero() {
			continue
		}
		if player, at := s.players.Nearest(cmp.Or(signal.At, s.party.Checkpoint)); !player.IsZero() {
			s.mark(at)
		}
	}
}

// mark takes a place for the checkpoint, if it is safe to appear there.
func (s *checkpoints) mark(at fixed.Vec) {
	if tile := s.terrain.At(at.Tile()); tile.Hazard == 0 && tile.Shape == grid.Open && tile.Mover == 0 {
		s.party.Checkpoint = at
	}
}

package player

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
)

// Join gives each seat a player, with what it brings or else the level's gear.
type Join struct {
	trail     ecs.Read[c.Trail]
	joined    ecs.Send[event.Joined]
	setup     *shared.Setup
	outfitter *shared.Outfitter
	players   *shared.Players
}

// Update implements ecs.System.
func (s *Join) Update() {
	for seat := range max(s.setup.Players, 1) {
		player := s.outfitter.Spawn()
		if seat < len(s.setup.Loadouts) {
			s.outfitter.Equip(player, s.setup.Loadouts[seat])
		} else {
			s.outfitter.StartAfresh(player)
		}
		s.outfitter.TakeUpgrades(player, seat)
		if s.setup.Seat(seat).Absent {
			s.outfitter.Leave(player)
		} else {
			s.joined.Push(event.Joined{Player: player})
		}
	}
}

// Restore implements plugin.Restorer.
func (s *Join) Restore() error {
	if !s.players.Reindex() {
		return ecs.ErrDamaged
	}
	for _, player := range s.players.All() {
		if !s.setup.Level.Inside(s.trail.Of(player).Known) {
			return ecs.ErrDamaged
		}
	}
	return nil
}

package player

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/shared"
)

// Join gives each seat a player, with what it brings or else the level's gear.
type Join struct {
	commands ecs.Commands
	recovery ecs.Read[c.Recovery]
	stamina  ecs.Read[c.Stamina]
	breath   ecs.Write[c.Breath]
	facing   ecs.Write[c.Facing]
	life     ecs.Write[c.Life]
	player   ecs.Write[c.Player]
	score    ecs.Write[c.Score]
	tally    ecs.Write[c.Tally]
	trail    ecs.Write[c.Trail]
	weapon   ecs.Write[c.Weapon]
	setup    *shared.Setup
	equipper *shared.Equipper
	players  *shared.Players
	prefabs  *shared.Prefabs
	spawner  *shared.Spawner
	taker    *shared.Taker
}

// Update implements ecs.System.
func (s *Join) Update() {
	kind := c.Kind{Player: max(s.setup.Level.Player, 1)}
	for seat := range max(s.setup.Players, 1) {
		player := s.spawn(kind, seat)
		if seat < len(s.setup.Loadouts) {
			s.equip(player, s.setup.Loadouts[seat])
			continue
		}
		for i, id := range s.setup.Rules.Players[kind.Player].Weapons {
			weapon := s.equipper.Grant(player, id)
			if i == 0 {
				s.equipper.Hold(player, weapon)
			}
		}
		for _, gear := range s.setup.Level.Gear {
			s.taker.Consume(player, s.spawner.PlaceNow(gear, s.setup.Level.Start))
		}
	}
}

func (s *Join) spawn(kind c.Kind, seat int) ecs.Entity {
	level, prefab := s.setup.Level, s.prefabs.Of(kind)
	draft := s.spawner.At(prefab, level.Start)
	s.player.In(draft).Seat = uint8(seat)
	s.facing.In(draft).Angle = level.Facing
	s.trail.In(draft).Known = level.Start
	s.tally.In(draft).AllSecrets = int32(level.Secrets)
	if stamina := s.stamina.For(prefab); stamina != nil {
		s.breath.In(draft).Left = c.Sixtieths(stamina.Max)
	}
	player := s.commands.Flush()
	s.players.Reindex()
	return player
}

func (s *Join) equip(e ecs.Entity, loadout shared.Loadout) {
	for _, carried := range loadout.Weapons {
		if carried.Weapon == 0 {
			continue
		}
		granted := s.equipper.Grant(e, carried.Weapon)
		weapon := s.weapon.Of(granted)
		weapon.Magazine = min(carried.Magazine, weapon.Magazine)
		weapon.Reserve = carried.Reserve
		if carried.Weapon == loadout.Holding || s.player.Of(e).Holding.IsZero() {
			s.equipper.Hold(e, granted)
		}
	}
	player := s.player.Of(e)
	player.Armor = loadout.Armor
	player.Backpacks = loadout.Backpacks
	player.FadeAt = s.recovery.Of(e).Fade
	s.life.Of(e).Health = max(loadout.Health, 1)
	if score := s.score.Of(e); score != nil {
		score.Points, score.Lives = loadout.Points, loadout.Lives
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

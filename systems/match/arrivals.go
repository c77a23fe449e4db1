package match

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/event"
	"ttyrant/systems/plugin"
	"ttyrant/systems/shared"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// arrivals gives each player who has just joined a team and a place, and in co-op the party's weapons.
type arrivals struct {
	carried    ecs.Filter[c.Carried]
	kind       ecs.Read[c.Kind]
	player     ecs.Read[c.Player]
	respawn    ecs.Read[Respawn]
	allegiance ecs.Write[c.Allegiance]
	joined     ecs.Receive[event.Joined]
	mode       *scene.Mode
	setup      *shared.Setup
	tuning     *rules.Tuning
	equipper   *shared.Equipper
	muster     *shared.Muster
	players    *shared.Players
	spawns     *spawnPoints
}

// Declare implements plugin.Declarer.
func (*arrivals) Declare(d *plugin.Declarations) {
	plugin.Resource[Party](d)
	plugin.Key[Coop](d, "coop", rules.TuningTable)
	plugin.Key[Deathmatch](d, "deathmatch", rules.TuningTable)
}

// Init implements ecs.Initializer.
func (s *arrivals) Init() { s.mode.Versus = deathmatchOf(s.tuning) != nil }

// Update implements ecs.System.
func (s *arrivals) Update() {
	for _, joined := range s.joined.All() {
		player, seat := joined.Player, int(s.player.Of(joined.Player).Seat)
		// One who was away when the round began has yet to be given a team and a place.
		returning := joined.Returning && (!s.mode.Versus || s.allegiance.Of(player).Team >= firstTeam)
		if s.mode.Versus && !returning {
			s.allegiance.Of(player).Team = s.teamFor(player, seat)
		}
		switch {
		case returning && s.mode.Versus: // as they left, so that leaving is no cure
		case returning:
			s.shareWeapons(player)
		case s.respawn.Of(player) != nil:
			s.spawns.respawn(player)
		case s.setup.Shared || seat > 0:
			s.muster.ToCheckpoint(player)
			s.shareWeapons(player)
		}
	}
}

// teamFor returns a team of a seat's own, or the smaller of the two.
func (s *arrivals) teamFor(newcomer ecs.Entity, seat int) c.Team {
	if !s.setup.Teams {
		return firstTeam + c.Team(seat)
	}
	var sizes [teams]int
	for _, other := range s.players.All() {
		if team := s.allegiance.Of(other).Team - firstTeam; other != newcomer && team < teams && !s.player.Of(other).Absent {
			sizes[team]++
		}
	}
	if sizes[1] < sizes[0] {
		return firstTeam + 1
	}
	return firstTeam
}

// firstTeam is the first that a deathmatch gives out. Those who have yet to be given one are on c.PlayerTeam.
const firstTeam = c.PlayerTeam + 1

// shareWeapons gives a newcomer each weapon that the party has found.
func (s *arrivals) shareWeapons(player ecs.Entity) {
	var found []c.WeaponID
	for q := s.carried.Query(); q.Next(); {
		found = append(found, s.kind.At(q).Weapon)
	}
	slices.Sort(found)
	for _, id := range slices.Compact(found) {
		s.equipper.Grant(player, id)
	}
}

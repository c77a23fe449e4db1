package render

import (
	"cmp"
	"math"
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
	"ttyrant/world/status"
)

// StatusRequest is the status that is being filled, and whose it is.
type StatusRequest struct {
	ecs.Helper
	Status status.Status
	Player ecs.Entity
}

// Report fills in a status.
type Report struct {
	items      ecs.Filter[c.Item]
	missiles   ecs.Filter[c.Flight]
	monsters   ecs.Filter[c.Brain]
	brain      ecs.Read[c.Brain]
	breath     ecs.Read[c.Breath]
	facing     ecs.Read[c.Facing]
	kind       ecs.Read[c.Kind]
	life       ecs.Read[c.Life]
	player     ecs.Read[c.Player]
	position   ecs.Read[c.Position]
	tally      ecs.Read[c.Tally]
	weapon     ecs.Read[c.Weapon]
	checkpoint *c.Checkpoint
	clock      *c.Clock
	rules      *rules.Rules
	terrain    *grid.Terrain
	wave       *c.Wave
	players    *shared.Players
	request    *StatusRequest
	heights    *shared.Heights
}

// Update implements ecs.System.
func (s *Report) Update() {
	player := s.request.Player
	tally := s.tally.Of(player)
	s.request.Status = status.Status{
		Tick:        s.clock.Tick,
		Level:       s.terrain.ID,
		Outcome:     s.clock.Outcome.Choices()[s.clock.Outcome],
		Kills:       tally.Kills,
		Player:      s.describePlayer(player),
		Monsters:    s.describeMonsters(),
		Pickups:     s.describeItems(),
		Projectiles: s.missiles.Count(),
		Secrets:     tally.Secrets,
		Shots:       tally.Shots,
		Hits:        tally.Hits,
		Streak:      s.player.Of(player).Streak,
		Blows:       tally.Blows,
		DamageTaken: tally.DamageTaken,
		Deaths:      tally.Deaths,
		Checkpoint:  s.checkpoint.Number,
		Wave:        s.wave.Number,
	}
	for _, each := range s.players.All() {
		s.request.Status.Players = append(s.request.Status.Players, s.describePlayer(each))
	}
}

func (s *Report) describePlayer(e ecs.Entity) status.Player {
	at, facing, player := s.position.Of(e), s.facing.Of(e), s.player.Of(e)
	described := status.Player{
		X:      decimal(at.X.Float()),
		Y:      decimal(at.Y.Float()),
		Z:      s.feet(e),
		Angle:  decimal(facing.Angle.Float()),
		Pitch:  decimal(facing.Pitch.Float()),
		Health: s.life.Of(e).Health,
		Armor:  player.Armor,
		Frags:  s.tally.Of(e).Frags,
		Absent: player.Absent,
	}
	if breath := s.breath.Of(e); breath != nil {
		described.Stamina = decimal(float64(breath.Left) / c.TicksPerSecond / float64(fixed.One))
	}
	if weapon := s.weapon.Of(player.Holding); weapon != nil {
		described.Weapon = s.rules.Weapons[s.kind.Of(player.Holding).Weapon].ID
		described.Magazine = weapon.Magazine
		described.Reserve = weapon.Reserve
		described.Heat = decimal(weapon.Heat.Float())
	}
	return described
}

func (s *Report) describeMonsters() []status.Monster {
	monsters := make([]status.Monster, 0, s.monsters.Count())
	for q := s.monsters.Query(); q.Next(); {
		at, life, state := s.position.At(q), s.life.At(q), s.brain.At(q).State
		monsters = append(monsters, status.Monster{
			Kind:   s.rules.Monsters[s.kind.At(q).Monster].ID,
			X:      decimal(at.X.Float()),
			Y:      decimal(at.Y.Float()),
			Z:      s.feet(q.Entity()),
			Health: life.Health,
			State:  state.Choices()[state],
			Serial: life.Serial,
		})
	}
	slices.SortFunc(monsters, func(a, b status.Monster) int { return cmp.Compare(a.Serial, b.Serial) })
	return monsters
}

func (s *Report) describeItems() []status.Pickup {
	items := make([]status.Pickup, 0, s.items.Count())
	for q := s.items.Query(); q.Next(); {
		at, kind := s.position.At(q), s.kind.At(q)
		name := cmp.Or(s.rules.Pickups[kind.Pickup].ID, s.rules.Weapons[kind.Weapon].ID)
		items = append(items, status.Pickup{Kind: name, X: decimal(at.X.Float()), Y: decimal(at.Y.Float()), Z: decimal(s.heights.Z(q.Entity()).Float())})
	}
	return items
}

func (s *Report) feet(body ecs.Entity) float64 {
	feet, _ := s.heights.Drawn(body)
	return decimal(feet.Float())
}

// decimal rounds away the digits that are only the grain of fixed point. Adding 0 turns −0 into 0.
func decimal(f float64) float64 { return math.Round(f*1e4)/1e4 + 0 }

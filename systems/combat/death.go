package combat

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/plugin"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// Death replaces what was killed with its corpse, sends the signals of its death, and ends a level that nobody survives.
type Death struct {
	commands  ecs.Commands
	groups    ecs.Filter[c.Group]
	boss      ecs.Read[c.Boss]
	position  ecs.Read[c.Position]
	revivable ecs.Read[c.Revivable]
	signal    ecs.Read[c.Signal]
	altitude  ecs.Write[c.Altitude]
	corpse    ecs.Write[c.Corpse]
	expiry    ecs.Write[c.Expiry]
	facing    ecs.Write[c.Facing]
	group     ecs.Write[c.Group]
	origin    ecs.Write[c.Origin]
	deaths    ecs.Receive[event.Death]
	signals   ecs.Send[event.Signal]
	clock     *c.Clock
	terrain   *grid.Terrain
	tuning    *rules.Tuning
	clutter   *shared.Clutter
	players   *shared.Players
	prefabs   *shared.Prefabs
	spawner   *shared.Spawner

	// lost holds this tick's dead by group.
	lost map[c.Word]losses
}

// losses is how many of a group have died in one tick, and where the last did.
type losses struct {
	count  int32
	lastAt fixed.Vec
}

// Init implements ecs.Initializer.
func (s *Death) Init() { s.lost = map[c.Word]losses{} }

// Declare implements plugin.Declarer. Only a plug-in makes a player Revivable.
func (*Death) Declare(d *plugin.Declarations) { d.Provide(ecs.With(c.Revivable{})) }

// Update implements ecs.System.
func (s *Death) Update() {
	for _, death := range s.deaths.All() {
		e := death.Victim
		if death.Kind.Player != 0 {
			s.endIfNobodyLives(e)
			continue
		}
		if signal := s.signal.Of(e); signal != nil {
			s.signals.Push(event.Signal{Word: signal.Send, At: death.At})
		}
		if origin := s.origin.Of(e); origin != nil && origin.Group != 0 {
			s.lost[origin.Group] = losses{count: s.lost[origin.Group].count + 1, lastAt: death.At}
		}
		if s.boss.Of(e) != nil {
			s.clock.Respawning = false
		}
		if death.Kind.Prop != 0 {
			s.clutter.Vacate(s.position.Of(e).Vec)
		}
		s.leaveCorpse(e, death.Kind)
		s.commands.Despawn(e)
	}
	s.shrinkGroups()
}

func (s *Death) endIfNobodyLives(dead ecs.Entity) {
	if s.revivable.Of(dead) != nil {
		return
	}
	if survivor, _ := s.players.Nearest(s.terrain.Start); survivor.IsZero() && s.clock.Outcome == c.Playing {
		s.clock.Outcome = c.Dead
	}
}

// shrinkGroups takes the tick's dead from their groups, and sends the signal of each that has none left.
func (s *Death) shrinkGroups() {
	if len(s.lost) == 0 {
		return
	}
	for q := s.groups.Query(); q.Next(); {
		group := s.group.At(q)
		lost := s.lost[group.Signal]
		group.Left -= lost.count
		if lost.count > 0 && group.Left <= 0 {
			s.signals.Push(event.Signal{Word: group.Signal, At: lost.lastAt})
			s.commands.Despawn(q.Entity())
		}
	}
	clear(s.lost)
}

func (s *Death) leaveCorpse(e ecs.Entity, kind c.Kind) {
	// Where waves or summons never stop, corpses cannot last.
	const lastsAmongWaves = 20 * c.TicksPerSecond
	corpse := s.spawner.At(s.prefabs.Corpse(kind), s.position.Of(e).Vec)
	*s.altitude.In(corpse) = *s.altitude.Of(e)
	s.corpse.In(corpse).DiedAt = s.clock.Now
	summoned := kind.Monster != 0 && s.origin.Of(e).Home.IsZero()
	if s.terrain.Waves != nil || summoned {
		s.expiry.In(corpse).At = s.clock.After(lastsAmongWaves)
	}
	if kind.Monster == 0 {
		return
	}
	*s.facing.In(corpse) = *s.facing.Of(e)
	*s.origin.In(corpse) = c.Origin{Home: s.origin.Of(e).Home, Risen: true}
	if s.clock.Respawning && s.boss.Of(e) == nil && !summoned {
		spread := int(max(s.tuning.RespawnMax-s.tuning.RespawnMin, 0))
		s.corpse.In(corpse).RespawnAt = s.clock.After(s.tuning.RespawnMin + c.Ticks(s.clock.Rand.Below(spread+1)))
	}
}

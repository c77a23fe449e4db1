package render

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// Logs opens the log that a player uses. Using it again, firing, leaving it or being hurt puts it away.
type Logs struct {
	intent  ecs.Read[c.Intent]
	wounds  ecs.Receive[event.Wound]
	clock   *c.Clock
	terrain *grid.Terrain
	finder  *logFinder
	players *shared.Players
	screens *Screens
}

// reading is the log that a player has open, if any.
type reading struct {
	log   *grid.Log
	since c.Ticks
}

// repeatGap is the least time between two uses that count, or a held key's repeats would make a log flicker.
const repeatGap = c.TicksPerSecond / 5

// Update implements ecs.System.
func (s *Logs) Update() {
	if len(s.terrain.Logs) == 0 {
		return
	}
	for player := range s.players.Living {
		screen, buttons := s.screens.of(player), s.intent.Of(player).Buttons
		open := &screen.reading
		used := buttons.Has(c.Use) && !s.clock.Before(screen.repeatsUntil)
		if buttons.Has(c.Use) {
			screen.repeatsUntil = s.clock.After(repeatGap)
		}
		switch {
		case open.log == nil && used:
			*open = reading{s.finder.inReach(player), s.clock.Now}
		case open.log != nil && (used || buttons.Has(c.AttackPress|c.AltPress) || s.finder.hasLeft(player, open.log)):
			*open = reading{}
		}
	}
	for _, wound := range s.wounds.All() {
		if wound.Kind.Player != 0 && wound.Damage.Amount > 0 {
			s.screens.of(wound.Victim).reading = reading{}
		}
	}
}

// logFinder says where players stand to the level's logs.
type logFinder struct {
	ecs.Helper
	facing  ecs.Read[c.Facing]
	terrain *grid.Terrain
	tuning  *rules.Tuning
	heights *shared.Heights
}

// inReach returns a log that a player faces, or nil.
func (f *logFinder) inReach(player ecs.Entity) *grid.Log {
	const leeway = fixed.QuarterTurn / 2
	eye := f.heights.Eye(player)
	for i := range f.terrain.Logs {
		log := &f.terrain.Logs[i]
		if !f.before(player, log, f.tuning.UseRange+fixed.Half, leeway) {
			continue
		}
		centre := fixed.Centre(log.X, log.Y)
		wall := f.terrain.Trace(eye, grid.Point{Vec: centre, Z: eye.Z}, grid.Solid)
		onWall := wall.Blocked && wall.X == log.X && wall.Y == log.Y
		onProp := !wall.Blocked && (f.terrain.SpanAt(centre).Floor-f.heights.Z(player)).Abs() <= fixed.One
		if onWall || onProp {
			return log
		}
	}
	return nil
}

// hasLeft leaves room for a player whose keys report no release, and who so stops a little late.
func (f *logFinder) hasLeft(player ecs.Entity, log *grid.Log) bool {
	return !f.before(player, log, f.tuning.UseRange+2*fixed.One, fixed.QuarterTurn)
}

// before reports whether a log is within some distance of a player, and some angle of their view.
func (f *logFinder) before(player ecs.Entity, log *grid.Log, reach fixed.Num, leeway fixed.Angle) bool {
	eye, centre := f.heights.Eye(player).Vec, fixed.Centre(log.X, log.Y)
	return centre.Within(eye, reach) && centre.Sub(eye).Angle().Off(f.facing.Of(player).Angle) <= leeway
}

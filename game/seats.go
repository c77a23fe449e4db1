package game

import (
	"cmp"
	"reflect"
	"slices"

	c "ttyrant/components"
	"ttyrant/game/pilot"
	"ttyrant/systems/plugin"
	"ttyrant/world/scene"
	"ttyrant/world/status"
)

// Status is what the status command prints.
type Status = status.Status

// Seats returns the number of players. They count from 0.
func (g *Game) Seats() int { return g.sim.Seats() }

// Status describes the world, and a seat's player.
func (g *Game) Status(seat int) Status { return g.sim.Status(seat) }

// Render fills a Scene with what a seat sees. Drawing never changes play.
func (g *Game) Render(seat int, into *scene.Scene) { g.sim.Render(seat, into) }

// Cues returns the sounds of the last tick, as a seat hears them. They are good until the next call.
func (g *Game) Cues(seat int) []scene.Cue { return g.sim.Cues(seat) }

// WeaponInHand returns the id of a seat's weapon, or "" if there is none.
func (g *Game) WeaponInHand(seat int) string { return g.pack.Rules.Weapons[g.sim.InHand(seat)].ID }

// Score returns a seat's points: 0 in a game that keeps none.
func (g *Game) Score(seat int) int32 { return g.sim.Loadout(seat).Points }

// seat is who plays one, if not a person.
type seat struct {
	// pilot is the type that Fly was given, if any.
	pilot reflect.Type
	// lent is set while the autopilot stands in for a person.
	lent bool
	// pilots are bound to the present level, and asked in order.
	pilots []plugin.Pilot
}

// Fly has a pilot of type P play a seat from now on. Each level gets a new P. It is not saved, and counts as a cheat.
func Fly[P any, _ interface {
	*P
	plugin.Pilot
}](g *Game, number int) {
	*g.seat(number) = seat{pilot: reflect.TypeFor[P]()}
	g.run.cheat()
}

// Autopilot is a type of pilot. The zero Autopilot is the expert.
type Autopilot struct{ pilot reflect.Type }

// AutopilotOf returns the Autopilot that is a P.
func AutopilotOf[P any, _ interface {
	*P
	plugin.Pilot
}]() Autopilot {
	return Autopilot{reflect.TypeFor[P]()}
}

// SetAutopilot says who plays while the autopilot is on. A plug-in's own pilots still come first.
func (g *Game) SetAutopilot(autopilot Autopilot) {
	g.run.Options.Autopilot = autopilot
	g.seat(0).pilots = nil
}

// SetBot turns the autopilot of seat 0 on or off.
func (g *Game) SetBot(on bool) {
	g.run.Options.Bot = on
	if on {
		g.run.cheat()
	}
}

// Lend has the autopilot play any seat for a while. Only for seat 0 is that saved.
func (g *Game) Lend(number int, on bool) {
	if number == 0 {
		g.SetBot(on)
		return
	}
	g.seat(number).lent = on
	if on {
		g.run.cheat()
	}
}

// Ground stops every pilot, for a replay: their Intents are in the recording like anyone's.
func (g *Game) Ground() { g.grounded, g.run.Options.Bot = true, false }

func (g *Game) seat(number int) *seat {
	for len(g.seats) <= number {
		g.seats = append(g.seats, seat{})
	}
	return &g.seats[number]
}

// fly returns the Intent of a seat's pilot, if it has one.
func (g *Game) fly(number int) (c.Intent, bool) {
	seat := g.seat(number)
	autopilot := seat.lent || number == 0 && g.run.Options.Bot || g.Seat(number).Bot && !g.grounded
	if seat.pilot == nil && !autopilot || g.Seat(number).Absent || g.Outcome() != Playing {
		return c.Intent{}, false
	}
	if seat.pilots == nil {
		types := []reflect.Type{seat.pilot}
		if seat.pilot == nil {
			types = append(slices.Clone(g.pack.Systems.Pilots), cmp.Or(g.run.Options.Autopilot.pilot, reflect.TypeFor[pilot.Pilot]()))
		}
		for _, t := range types {
			seat.pilots = append(seat.pilots, g.sim.World().Bind(t).Interface().(plugin.Pilot))
		}
	}
	for _, pilot := range seat.pilots {
		if intent, flies := pilot.Next(g.sim.Player(number)); flies {
			return intent, true
		}
	}
	return c.Intent{}, false
}

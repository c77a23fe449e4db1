package weapon

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/event"
	"ttyrant/systems/plugin"
	"ttyrant/systems/shared"
)

// mostHitsATick stops further shots from looking for victims, so that no mod can bring the game to a halt.
const mostHitsATick = 16384

// striker queues shots' hits, and has shots remember their victims.
type striker struct {
	ecs.Helper
	commands ecs.Commands
	damage   ecs.Read[c.Damage]
	facing   ecs.Read[c.Facing]
	health   ecs.Read[c.Health]
	kind     ecs.Read[c.Kind]
	reflect  ecs.Read[c.Reflect]
	flight   ecs.Write[c.Flight]
	page     ecs.Write[c.StrikePage]
	shot     ecs.Write[c.Shot]
	hits     ecs.Send[event.Hit]
	soFar    ecs.Peek[event.Hit]
	prefabs  *shared.Prefabs
	targets  *shared.Targets
}

const pagePrefab = "strikes"

// Declare implements plugin.Declarer.
func (*striker) Declare(d *plugin.Declarations) { d.Prefab(pagePrefab, ecs.With(c.StrikePage{})) }

// strike queues a shot's hit on a body or a projectile.
func (s *striker) strike(shot ecs.Entity, victim shared.Target, along fixed.Angle, amount int32, way event.Way) {
	source := &s.shot.Of(shot).Source
	party := s.targets.PartyOf(source, victim.Entity)
	hit := event.Hit{Victim: victim.Entity, Owner: source.Owner, Shot: shot, At: victim.At, Along: along, Way: way}
	hit.Friendly = party == c.PartyOwner || party == c.PartyAlly
	hit.Blow = c.Blow{Victim: victim.Entity, Sort: s.kind.Of(victim.Entity).Sort(), Height: victim.Height}
	if health := s.health.Of(victim.Entity); health != nil {
		hit.Blow.MaxHealth = health.Max
	}
	if facing := s.facing.Of(victim.Entity); facing != nil {
		hit.Blow.Side = sideOf(facing.Angle, along)
	}
	if damage := s.damage.Of(shot); damage != nil {
		hit.Damage = *damage
	}
	hit.Damage.Amount = amount
	s.hits.Push(hit)
	if party == c.PartyShot {
		s.intercept(&hit)
	}
}

// sideOf returns where a body is struck by a blow that travels along some angle.
func sideOf(facing, along fixed.Angle) c.Side {
	const sixtyDegrees = fixed.HalfTurn / 3
	switch off := along.Off(facing); {
	case off <= sixtyDegrees:
		return c.InBack
	case off >= 2*sixtyDegrees:
		return c.InFront
	}
	return c.OnFlank
}

// intercept reflects or destroys the projectile that a hit is on.
func (s *striker) intercept(hit *event.Hit) {
	by, struck, reflect := s.shot.Of(hit.Shot), s.shot.Of(hit.Victim), s.reflect.Of(hit.Shot)
	switch {
	case reflect != nil && struck.Team != by.Team:
		sendBack(struck, s.flight.Of(hit.Victim), by, reflect)
	case reflect == nil && hit.Damage.Amount > 0:
		struck.Cause = c.ByShot
		struck.Blow.Type = hit.Damage.Type
	}
}

// sendBack turns a projectile round, and hands it to the owner of the shot that reflects it.
func sendBack(shot *c.Shot, flight *c.Flight, by *c.Shot, reflect *c.Reflect) {
	const fastest = 120 * fixed.One
	shot.Source = c.Source{
		Owner: by.Owner, Target: shot.Owner, Team: by.Team, Kin: by.Kin, ByPlayer: by.ByPlayer,
		Hits: shot.Hits, Number: by.Number, Generation: shot.Generation,
	}
	shot.Angle += fixed.HalfTurn
	if reflect.Forward {
		shot.Angle = by.Angle
	}
	flight.Speed = min(flight.Speed.Mul(reflect.Speed), fastest)
	flight.Rise = -flight.Rise
	flight.Quarry = ecs.Entity{}
	flight.LeftOwner = false
}

// fallOff returns what is left of some damage at a distance, when a share of it is lost at full reach.
func fallOff(amount int32, lost, distance, reach fixed.Num) int32 {
	if lost == 0 || reach == 0 {
		return amount
	}
	return (fixed.One - lost.Mul(min(distance, reach).Div(reach))).Scale(amount)
}

// amount returns a shot's damage, or 0 if it has none.
func (s *striker) amount(shot ecs.Entity) int32 {
	if damage := s.damage.Of(shot); damage != nil {
		return damage.Amount
	}
	return 0
}

// count returns the number of this tick's hits so far.
func (s *striker) count() int { return len(s.soFar.All()) }

func (s *striker) overBudget() bool { return s.count() >= mostHitsATick }

// rememberSince adds the victim of each hit from the nth on to its shot's list. No query may be open.
func (s *striker) rememberSince(n int) {
	for _, hit := range s.soFar.All()[n:] {
		shot := s.shot.Of(hit.Shot)
		if shot == nil {
			continue
		}
		if full := s.commands.Alive(shot.Struck[len(shot.Struck)-1]); full {
			*s.page.In(s.commands.Spawn(s.prefabs.Named(pagePrefab))) = c.StrikePage{Struck: shot.Struck, Earlier: shot.Earlier}
			page := s.commands.Flush()
			shot = s.shot.Of(hit.Shot)
			shot.Earlier = page
			clear(shot.Struck[:])
		}
		copy(shot.Struck[1:], shot.Struck[:])
		shot.Struck[0] = hit.Victim
		destroyedBy := shot.Blow.Type
		shot.Blow = hit.Blow
		shot.Blow.Type = destroyedBy
		shot.Chosen = shot.Chosen && hit.Victim != shot.Target
	}
}

// wayOf returns how the nth body that one shot strikes is hit.
func wayOf(n int) event.Way {
	if n == 0 {
		return event.Direct
	}
	return event.Grazing
}

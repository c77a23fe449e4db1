package weapon

import (
	"slices"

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
	page     ecs.Write[c.StrikePage]
	shot     ecs.Write[c.Shot]
	hits     ecs.Send[event.Hit]
	soFar    ecs.Peek[event.Hit]
	prefabs  *shared.Prefabs
}

const pagePrefab = "strikes"

// Declare implements plugin.Declarer.
func (*striker) Declare(d *plugin.Declarations) { d.Prefab(pagePrefab, ecs.With(c.StrikePage{})) }

// strike queues a shot's hit on a body.
func (s *striker) strike(shot ecs.Entity, victim shared.Target, along fixed.Angle, amount int32, way event.Way) {
	hit := event.Hit{Victim: victim.Entity, Owner: s.shot.Of(shot).Owner, Shot: shot, At: victim.At, Along: along, Way: way}
	if damage := s.damage.Of(shot); damage != nil {
		hit.Damage = *damage
	}
	hit.Damage.Amount = amount
	s.hits.Push(hit)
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

// struckSince reports whether a body is the victim of any hit from the nth on.
func (s *striker) struckSince(n int, body ecs.Entity) bool {
	return slices.ContainsFunc(s.soFar.All()[n:], func(hit event.Hit) bool { return hit.Victim == body })
}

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

package shared

import (
	"iter"
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
)

// lookBudget bounds the entities that one kind of search examines in a tick, so that no mod can bring the game to a halt.
type lookBudget struct {
	tick c.Ticks
	used int
}

// spent reports whether a tick's budget is used up.
func (b *lookBudget) spent(now c.Ticks) bool {
	const mostLooksATick = 1 << 18
	if b.tick != now {
		*b = lookBudget{tick: now}
	}
	return b.used >= mostLooksATick
}

// Candidates yields at least every body within reach of a line, and every such projectile if the shot strikes those.
func (t *Targets) Candidates(source *c.Source, from, to fixed.Vec, reach fixed.Num) iter.Seq[*grid.Member] {
	return t.among(t.crowd, source, from, to, reach)
}

// among is Candidates, with the bodies where a given crowd has them.
func (t *Targets) among(crowd *grid.Crowd, source *c.Source, from, to fixed.Vec, reach fixed.Num) iter.Seq[*grid.Member] {
	return func(yield func(*grid.Member) bool) {
		for body := range crowd.Along(from, to, reach) {
			if !yield(body) {
				return
			}
		}
		if source.Strikes(c.PartyShot) {
			t.yieldProjectiles(yield)
		}
	}
}

// yieldProjectiles yields them all. Few shots strike projectiles, so no index of them is kept.
func (t *Targets) yieldProjectiles(yield func(*grid.Member) bool) {
	if t.forProjectiles.spent(t.clock.Now) {
		return
	}
	for q := t.projectiles.Query(); q.Next(); {
		t.forProjectiles.used++
		t.passing = grid.Member{Entity: q.Entity(), At: t.position.At(q).Vec, Radius: t.projectile.At(q).Radius}
		if !yield(&t.passing) {
			q.Close()
			return
		}
	}
}

// CanStrike reports whether a shot can strike a body, which it and its descendants do only once.
func (t *Targets) CanStrike(source *c.Source, e ecs.Entity) bool {
	party := t.PartyOf(source, e)
	return party != c.PartyNone && source.Strikes(party) && !t.hasStruck(source, e)
}

// PartyOf returns what a body or a projectile is to a shot, or PartyNone if it cannot be struck.
func (t *Targets) PartyOf(source *c.Source, e ecs.Entity) c.Party {
	switch {
	case !t.life.Of(e).Alive():
		return partyOfShot(source, t.shot.Of(e))
	case source.Wild:
		return c.PartyEnemy
	case e == source.Owner:
		return c.PartyOwner
	}
	allegiance := t.allegiance.Of(e)
	if allegiance == nil || allegiance.Team != source.Team {
		return c.PartyEnemy
	}
	if source.Team == c.MonsterTeam && t.kind.Of(e).Monster != source.Kin {
		return c.PartyEnemy
	}
	return c.PartyAlly
}

// partyOfShot spares the shots of the same pull, or pellets would destroy one another.
func partyOfShot(source *c.Source, other *c.Shot) c.Party {
	if other == nil || other.Cause != c.AnyCause || other.Owner == source.Owner && other.Number == source.Number {
		return c.PartyNone
	}
	return c.PartyShot
}

func (t *Targets) hasStruck(source *c.Source, e ecs.Entity) bool {
	switch {
	case source.Chosen && e == source.Target:
		return false
	case slices.Contains(source.Struck[:], e):
		return true
	case source.Earlier.IsZero():
		return false
	}
	if t.pagedFrom != source.Earlier {
		t.readPages(source.Earlier)
	}
	return t.paged[e]
}

func (t *Targets) readPages(first ecs.Entity) {
	t.pagedFrom = first
	clear(t.paged)
	// Noting each page too ends the loop that a damaged save could hold.
	for e := first; t.page.Of(e) != nil && !t.paged[e]; e = t.page.Of(e).Earlier {
		t.paged[e] = true
		for _, body := range t.page.Of(e).Struck {
			t.paged[body] = true
		}
	}
}

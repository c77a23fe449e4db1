package shared

import (
	"math"
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
)

// Players finds the players by seat and by distance.
type Players struct {
	ecs.Helper
	all      ecs.Filter[c.Player]
	player   ecs.Read[c.Player]
	life     ecs.Read[c.Life]
	position ecs.Read[c.Position]

	// seats is an index of the filter, since every thinking monster may ask.
	seats []ecs.Entity
}

// Reindex looks the players up again. It reports whether their seats count up from 0.
func (p *Players) Reindex() bool {
	p.seats = make([]ecs.Entity, p.all.Count())
	for q := p.all.Query(); q.Next(); {
		if seat := int(p.player.At(q).Seat); seat < len(p.seats) {
			p.seats[seat] = q.Entity()
		}
	}
	return len(p.seats) > 0 && !slices.Contains(p.seats, ecs.Entity{})
}

// All returns the players by seat.
func (p *Players) All() []ecs.Entity { return p.seats }

// Living yields each player who is alive, by seat. Unlike a query, it leaves the world unlocked.
func (p *Players) Living(yield func(ecs.Entity) bool) {
	for _, player := range p.seats {
		if p.life.Of(player).Alive() && !yield(player) {
			return
		}
	}
}

// Nearest returns the living player nearest to a point, or the zero Entity.
func (p *Players) Nearest(to fixed.Vec) (nearest ecs.Entity, at fixed.Vec) {
	least := int64(math.MaxInt64)
	for player := range p.Living {
		there := p.position.Of(player).Vec
		if distance := there.Sub(to).LenSquared(); distance < least {
			nearest, at, least = player, there, distance
		}
	}
	return nearest, at
}

// Present counts the players who have not left, living or dead.
func (p *Players) Present() (count int32) {
	for _, player := range p.seats {
		if !p.player.Of(player).Absent {
			count++
		}
	}
	return count
}

package match

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
)

// vanguard finds who is ahead when a gate, a one-way lift or a fallen floor has split a party.
// One who has a way on is ahead of one who has none. Between two alike, it is the one in the later zone.
type vanguard struct {
	ecs.Helper
	position   ecs.Read[c.Position]
	checkpoint *c.Checkpoint
	terrain    *grid.Terrain
	footing    *shared.Footing
	guide      *shared.Guide
	muster     *shared.Muster
	players    *shared.Players

	compass    shared.Compass
	members    []member
	sought     []fixed.Vec
	stragglers []ecs.Entity
}

// zone is a part of the level, by where the ways to it lead from.
type zone uint8

const (
	unknown zone = iota
	// behind is reached from the checkpoint before, but not from the last.
	behind
	atCheckpoint
	// beyond is reached from neither.
	beyond
)

// member is a living player, and how far they have come.
type member struct {
	player ecs.Entity
	place
	// stuck is set for one who can reach nothing that leads on.
	stuck bool
}

// place is the same for players who are together.
type place struct {
	zone zone
	// pocket tells apart the parts into which gates have cut the zone beyond.
	pocket int
}

func (m member) aheadOf(other member) bool {
	if m.stuck != other.stuck {
		return other.stuck
	}
	return m.zone > other.zone
}

// split returns the foremost player who stands firm, and those in other places who are behind. The list is good until the next call.
func (v *vanguard) split() (ecs.Entity, []ecs.Entity) {
	v.findPlaces()
	apart := func(m member) bool { return m.place != v.members[0].place }
	if !slices.ContainsFunc(v.members, apart) {
		return ecs.Entity{}, nil
	}

	var leader *member
	for i := range v.members {
		m := &v.members[i]
		if !v.footing.Firm(m.player) {
			continue
		}
		v.compass.Expire()
		v.guide.Consult(&v.compass, m.player)
		m.stuck = !v.compass.LeadsOn()
		if leader == nil || m.aheadOf(*leader) {
			leader = m
		}
	}
	if leader == nil {
		return ecs.Entity{}, nil
	}

	v.stragglers = v.stragglers[:0]
	for _, m := range v.members {
		if m.place != leader.place && leader.aheadOf(m) {
			v.stragglers = append(v.stragglers, m.player)
		}
	}
	return leader.player, v.stragglers
}

func (v *vanguard) findPlaces() {
	v.members = v.members[:0]
	for player := range v.players.Living {
		v.members = append(v.members, member{player: player})
	}
	if len(v.members) < 2 {
		return
	}
	v.compass.Forget()
	last, _ := v.muster.Checkpoint()
	v.claim(place{zone: atCheckpoint}, last)
	if !v.checkpoint.Before.IsZero() {
		v.claim(place{zone: behind}, v.checkpoint.Before)
	}
	for i := range v.members {
		if m := &v.members[i]; m.unplaced() {
			m.place = place{zone: beyond, pocket: i}
			v.claim(m.place, v.position.Of(m.player).Vec)
		}
	}
}

func (m member) unplaced() bool { return m.zone == unknown }

// claim gives a place to each member who has none yet, and can be reached from a point.
func (v *vanguard) claim(p place, from fixed.Vec) {
	v.sought = v.sought[:0]
	for _, m := range v.members {
		if m.unplaced() {
			v.sought = append(v.sought, v.position.Of(m.player).Vec)
		}
	}
	if len(v.sought) == 0 {
		return
	}
	v.guide.Explore(&v.compass, v.members[0].player, v.terrain.Above(from, 0), v.sought...)
	for i, m := range v.members {
		if m.unplaced() && v.compass.Route.Cost(v.position.Of(m.player).Vec) != grid.Unreached {
			v.members[i].place = p
		}
	}
}

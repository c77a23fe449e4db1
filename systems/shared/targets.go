package shared

import (
	"cmp"
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
	"ttyrant/world/scene"
)

// Target is a body that a shot can strike.
type Target struct {
	Entity ecs.Entity
	At     fixed.Vec
	// Distance orders the targets of one search, and Serial breaks its ties.
	Distance int64
	Serial   uint32
}

// Nearest sorts targets, and returns the first few.
func Nearest(targets []Target, most int) []Target {
	slices.SortFunc(targets, func(a, b Target) int {
		return cmp.Or(cmp.Compare(a.Distance, b.Distance), cmp.Compare(a.Serial, b.Serial))
	})
	return targets[:min(most, len(targets))]
}

// Targets finds the bodies that shots can strike. Its lists are nearest first, and good until the next search.
type Targets struct {
	ecs.Helper
	allegiance ecs.Read[c.Allegiance]
	body       ecs.Read[c.Body]
	kind       ecs.Read[c.Kind]
	life       ecs.Read[c.Life]
	page       ecs.Read[c.StrikePage]
	position   ecs.Read[c.Position]
	crowd      *grid.Crowd
	terrain    *grid.Terrain
	players    *Players
	rewind     *Rewind

	found []Target
	// paged holds the bodies on the pages that pagedFrom leads to.
	paged     map[ecs.Entity]bool
	pagedFrom ecs.Entity
}

// Init implements ecs.Initializer.
func (t *Targets) Init() { t.paged = map[ecs.Entity]bool{} }

// InLine returns the bodies that a hitscan strikes, and where it meets a wall or runs out.
func (t *Targets) InLine(shot *c.Shot, from fixed.Vec, scan *c.Hitscan) ([]Target, fixed.Vec, grid.Impact) {
	ahead := shot.Angle.Unit()
	to := from.Add(ahead.Scale(scan.Range))
	wall := t.terrain.Cast(from, to, grid.Opaque)
	end, reach := wall.End(from, to), scan.Range.Mul(wall.Share)
	t.found = t.found[:0]
	for body := range t.rewind.Crowd(shot.Lag).Along(from, end, scan.Width) {
		offset := body.At.Sub(from)
		depth := offset.Dot(ahead)
		if depth <= 0 || depth > reach || offset.Dot(ahead.Right()).Abs() > scan.Width {
			continue
		}
		if t.CanStrike(&shot.Source, body.Entity) && t.underCrosshair(shot, body.Entity, depth) && t.reaches(from, body.At, scan.Width) {
			t.add(body, int64(depth))
		}
	}
	if scan.Pierce {
		return Nearest(t.found, len(t.found)), end, wall
	}
	return Nearest(t.found, 1), end, wall
}

// InCone returns the bodies that a cone strikes.
func (t *Targets) InCone(shot *c.Shot, from fixed.Vec, cone *c.Cone) []Target {
	const pi = fixed.One * 355 / 113
	ahead, halfAngle := shot.Angle.Unit(), fixed.Radians(min(cone.HalfAngle, pi))
	t.found = t.found[:0]
	for body := range t.rewind.Crowd(shot.Lag).Near(from, cone.Range) {
		offset := body.At.Sub(from)
		if !from.Within(body.At, cone.Range) || offset.Angle().Off(shot.Angle) > halfAngle {
			continue
		}
		if t.CanStrike(&shot.Source, body.Entity) && t.underCrosshair(shot, body.Entity, offset.Dot(ahead)) && t.terrain.Clear(from, body.At) {
			t.add(body, offset.LenSquared())
		}
	}
	return Nearest(t.found, int(cone.Targets))
}

// Touching returns the bodies that a projectile overlaps.
func (t *Targets) Touching(shot *c.Shot, at fixed.Vec, radius fixed.Num) []Target {
	t.found = t.found[:0]
	for other := range t.crowd.Near(at, radius+fixed.Half) {
		if !at.Within(other.At, radius+other.Radius) || !t.CanStrike(&shot.Source, other.Entity) || !t.reaches(at, other.At, radius) {
			continue
		}
		body := t.body.Of(other.Entity)
		if shot.Height+radius >= body.Hover && shot.Height-radius <= body.Hover+body.Height {
			t.add(other, other.At.Sub(at).LenSquared())
		}
	}
	if len(t.found) == 0 {
		return nil
	}
	return Nearest(t.found, len(t.found))
}

// NearestEnemy returns the nearest body in sight that a shot should seek, or with unhit the nearest that it has not struck.
func (t *Targets) NearestEnemy(source *c.Source, from fixed.Vec, reach fixed.Num, unhit bool) (best Target, found bool) {
	best.Distance = reach.Squared() + 1
	consider := func(e ecs.Entity, at fixed.Vec) {
		distance := at.Sub(from).LenSquared()
		if distance >= best.Distance || t.PartyOf(source, e) != c.PartyEnemy || t.kind.Of(e).Prop != 0 || unhit && t.hasStruck(source, e) {
			return
		}
		if t.terrain.Clear(from, at) {
			best, found = Target{Entity: e, At: at, Distance: distance}, true
		}
	}
	if source.Team != c.MonsterTeam {
		// Widening the search by stages keeps it short in a crowd.
		for ring := min(2*fixed.One, reach); ; ring = min(2*ring, reach) {
			for body := range t.crowd.Near(from, ring) {
				consider(body.Entity, body.At)
			}
			if ring == reach || best.Distance <= ring.Squared() {
				return best, found
			}
		}
	}
	// Monsters seek only their target and the players, though they may strike one another.
	if at := t.position.Of(source.Target); at != nil {
		consider(source.Target, at.Vec)
	}
	for player := range t.players.Living {
		consider(player, t.position.Of(player).Vec)
	}
	return best, found
}

// CanStrike reports whether a shot can strike a body, which it and its descendants do only once.
func (t *Targets) CanStrike(source *c.Source, e ecs.Entity) bool {
	party := t.PartyOf(source, e)
	return party != c.PartyNone && source.Strikes(party) && !t.hasStruck(source, e)
}

// PartyOf returns what a body is to a shot, or PartyNone if it is not alive.
func (t *Targets) PartyOf(source *c.Source, e ecs.Entity) c.Party {
	switch {
	case !t.life.Of(e).Alive():
		return c.PartyNone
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

// reaches reports whether no wall shields a body from a shot. Only a wide shot could reach through one.
func (t *Targets) reaches(from, to fixed.Vec, width fixed.Num) bool {
	return width <= fixed.Half || t.terrain.Clear(from, to)
}

// underCrosshair is the vertical half of aiming: the line through the crosshair must
// pass between the body's feet and head, at its depth along the view.
func (t *Targets) underCrosshair(shot *c.Shot, e ecs.Entity, depth fixed.Num) bool {
	if !shot.Aimed {
		return true
	}
	body, height := t.body.Of(e), SightHeight(shot.Pitch, depth)
	return height >= body.Hover && height <= body.Hover+body.Height
}

func (t *Targets) add(body *grid.Member, distance int64) {
	t.found = append(t.found, Target{body.Entity, body.At, distance, t.life.Of(body.Entity).Serial})
}

// SightHeight returns the height of the line through the crosshair at some depth.
func SightHeight(pitch, depth fixed.Num) fixed.Num {
	return scene.EyeHeight + pitch.Mul(scene.PitchSlope).Mul(depth)
}

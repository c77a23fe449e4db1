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
	// Z is where the shot meets it.
	Z fixed.Num
	// Distance orders the targets of one search, and Serial breaks its ties.
	Distance int64
	Serial   uint32
	// Height is where it is struck, from 0 at its feet to 1 at the top of its head.
	Height fixed.Num
}

// Point returns where the shot meets it.
func (t Target) Point() grid.Point { return grid.Point{Vec: t.At, Z: t.Z} }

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
	allegiance  ecs.Read[c.Allegiance]
	projectiles ecs.Filter[c.Flight]
	projectile  ecs.Read[c.Projectile]
	shot        ecs.Read[c.Shot]
	kind        ecs.Read[c.Kind]
	life        ecs.Read[c.Life]
	page        ecs.Read[c.StrikePage]
	position    ecs.Read[c.Position]
	clock       *c.Clock
	crowd       *grid.Crowd
	terrain     *grid.Terrain
	heights     *Heights
	players     *Players
	rewind      *Rewind
	statuses    *Statuses

	found                      []Target
	forProjectiles, forSeeking lookBudget
	// passing is the last projectile examined.
	passing grid.Member
	// paged holds the bodies on the pages that pagedFrom leads to.
	paged     map[ecs.Entity]bool
	pagedFrom ecs.Entity
}

// Init implements ecs.Initializer.
func (t *Targets) Init() { t.paged = map[ecs.Entity]bool{} }

// Line returns where an instant shot's line begins, where it ends within some range, and what it meets there.
// An aimed one runs through the crosshair, and any other level.
func (t *Targets) Line(shot *c.Shot, from fixed.Vec, length fixed.Num) (start, end grid.Point, wall grid.Impact) {
	start = grid.Point{Vec: from, Z: LineZ(shot, 0)}
	to := grid.Point{Vec: from.Add(shot.Angle.Unit().Scale(length)), Z: LineZ(shot, length)}
	wall = t.terrain.Trace(start, to, grid.Opaque)
	return start, t.terrain.EndOf(wall, start, to), wall
}

// InLine returns the bodies that a hitscan strikes, and where its line meets a wall or runs out.
func (t *Targets) InLine(shot *c.Shot, from fixed.Vec, scan *c.Hitscan) ([]Target, grid.Point, grid.Impact) {
	ahead := shot.Angle.Unit()
	_, end, wall := t.Line(shot, from, scan.Range)
	far, reach := end.Vec, scan.Range.Mul(wall.Share)
	if !shot.Aimed && wall.Blocked {
		// It finds its own way up or down to a body, so only a wall ends the search.
		to := from.Add(ahead.Scale(scan.Range))
		plan := t.terrain.Cast(from, to, grid.Opaque)
		far, reach = plan.End(from, to), scan.Range.Mul(plan.Share)
	}
	// Only a wide shot could reach through a wall.
	var walls grid.Flags
	if scan.Width > fixed.Half {
		walls = grid.Opaque
	}
	t.found = t.found[:0]
	for body := range t.among(t.rewind.Crowd(shot.Lag), &shot.Source, from, far, scan.Width) {
		offset := body.At.Sub(from)
		depth := offset.Dot(ahead)
		if depth <= 0 || depth > reach || offset.Dot(ahead.Right()).Abs() > scan.Width {
			continue
		}
		if z, meets := t.meets(shot, from, body, scan.Range, walls); meets {
			t.add(body, z, int64(depth))
		}
	}
	if scan.Pierce {
		return Nearest(t.found, len(t.found)), end, wall
	}
	return Nearest(t.found, 1), end, wall
}

// InCone returns the bodies that a cone strikes.
func (t *Targets) InCone(shot *c.Shot, from fixed.Vec, cone *c.Cone) []Target {
	halfAngle := halfWidth(cone.HalfAngle)
	t.found = t.found[:0]
	for body := range t.among(t.rewind.Crowd(shot.Lag), &shot.Source, from, from, cone.Range) {
		offset := body.At.Sub(from)
		if !from.Within(body.At, cone.Range) || offset.Angle().Off(shot.Angle) > halfAngle {
			continue
		}
		if z, meets := t.meets(shot, from, body, cone.Range, grid.Opaque); meets {
			t.add(body, z, offset.LenSquared())
		}
	}
	return Nearest(t.found, int(cone.Targets))
}

// Touching returns the bodies that a projectile overlaps.
func (t *Targets) Touching(shot *c.Shot, at fixed.Vec, radius fixed.Num) []Target {
	t.found = t.found[:0]
	for other := range t.Candidates(&shot.Source, at, at, radius+fixed.Half) {
		if !at.Within(other.At, radius+other.Radius) || !t.CanStrike(&shot.Source, other.Entity) || !t.edgeInSight(at, other.At, other.Radius) {
			continue
		}
		if feet, head := t.heights.Drawn(other.Entity); shot.Height+radius >= feet && shot.Height-radius <= head {
			t.add(other, shot.Height, other.At.Sub(at).LenSquared())
		}
	}
	if len(t.found) == 0 {
		return nil
	}
	return Nearest(t.found, len(t.found))
}

// edgeInSight reports whether no wall lies between a point and the nearest edge of a body.
// Even a small projectile can overlap one that is across the corner where two walls meet.
func (t *Targets) edgeInSight(from, centre fixed.Vec, radius fixed.Num) bool {
	edge := centre.Add(from.Sub(centre).Unit().Scale(radius))
	return from.Within(centre, radius) || t.terrain.Clear(from, edge)
}

// Search narrows what a shot seeks.
type Search struct {
	Range fixed.Num
	// Unhit leaves out the bodies that it has struck, and Status those without a status of that name.
	Unhit  bool
	Status c.Word
}

// Seek returns the nearest body in sight that a shot seeks.
func (t *Targets) Seek(source *c.Source, eye grid.Point, search Search) (best Target, found bool) {
	from, reach, sought := eye.Vec, search.Range, source.Seeks()
	best.Distance = reach.Squared() + 1
	consider := func(e ecs.Entity, at fixed.Vec) {
		distance := at.Sub(from).LenSquared()
		if distance >= best.Distance || !sought.Has(t.PartyOf(source, e)) || t.kind.Of(e).Prop != 0 {
			return
		}
		if search.Unhit && t.hasStruck(source, e) || search.Status != 0 && t.statuses.Stacks(e, search.Status) == 0 {
			return
		}
		if z, inReach := t.Within(eye, e, at, reach); inReach {
			best, found = Target{Entity: e, At: at, Z: z, Distance: distance}, true
		}
	}
	if source.Team != c.MonsterTeam || !sought.Has(c.PartyEnemy) {
		// Widening the search by stages keeps it short in a crowd. Once the budget is spent, it does not widen.
		spent := t.forSeeking.spent(t.clock.Now)
		for ring := min(2*fixed.One, reach); ; ring = min(2*ring, reach) {
			for body := range t.Candidates(source, from, from, ring) {
				t.forSeeking.used++
				consider(body.Entity, body.At)
			}
			if ring == reach || spent || best.Distance <= ring.Squared() {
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

// Within reports whether a body is in sight of a point, and no more than some reach above or below it. It returns the z that is in sight.
func (t *Targets) Within(from grid.Point, e ecs.Entity, at fixed.Vec, reach fixed.Num) (z fixed.Num, ok bool) {
	if t.heights.Gap(e, from.Z) > reach {
		return 0, false
	}
	return t.heights.Exposed(from, e, at, grid.Opaque)
}

// meets is the vertical half of an instant shot, and returns the z at which it strikes a body. The line through
// the crosshair must pass between the body's feet and head, at its depth along the view. A shot that is not aimed
// takes any clear line, to a body that is not more than half its range above or below.
func (t *Targets) meets(shot *c.Shot, from fixed.Vec, body *grid.Member, reach fixed.Num, walls grid.Flags) (z fixed.Num, ok bool) {
	if !t.CanStrike(&shot.Source, body.Entity) {
		return 0, false
	}
	start := grid.Point{Vec: from, Z: LineZ(shot, 0)}
	if !shot.Aimed {
		z, ok = t.heights.Exposed(start, body.Entity, body.At, walls)
		return z, ok && t.heights.Gap(body.Entity, start.Z) <= reach/2
	}
	feet, head := t.heights.Drawn(body.Entity)
	z = LineZ(shot, body.At.Sub(from).Dot(shot.Angle.Unit()))
	if walls != 0 && t.terrain.Trace(start, grid.Point{Vec: body.At, Z: z}, walls).Blocked {
		return 0, false
	}
	z += t.rewind.Risen(body.Entity, shot.Lag)
	return z, z >= feet && z <= head
}

// add notes a body that is struck at some z.
func (t *Targets) add(body *grid.Member, z fixed.Num, distance int64) {
	feet, head := t.heights.Drawn(body.Entity)
	target := Target{Entity: body.Entity, At: body.At, Z: z, Distance: distance, Height: (z - feet).Div(head - feet)}
	if life := t.life.Of(body.Entity); life != nil {
		target.Serial = life.Serial
	}
	t.found = append(t.found, target)
}

// halfWidth converts an angle to either side, which data may round up past a half turn.
func halfWidth(radians fixed.Num) fixed.Angle {
	const pi = fixed.One * 355 / 113
	return fixed.Radians(min(radians, pi))
}

// LineZ returns the z, at some depth, of the line of a shot that has just been fired.
func LineZ(shot *c.Shot, depth fixed.Num) fixed.Num {
	if !shot.Aimed {
		return shot.Height
	}
	return shot.Height - MuzzleHeight + SightHeight(shot.Pitch, depth)
}

// SightHeight returns the height of the line through the crosshair at some depth, above where the player stands.
func SightHeight(pitch, depth fixed.Num) fixed.Num {
	return scene.EyeHeight + pitch.Mul(scene.PitchSlope).Mul(depth)
}

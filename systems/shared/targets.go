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
	// Height is where it is struck, from 0 at its feet to 1 at the top of its head.
	Height fixed.Num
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
	allegiance  ecs.Read[c.Allegiance]
	body        ecs.Read[c.Body]
	projectiles ecs.Filter[c.Flight]
	condition   ecs.Read[c.Condition]
	projectile  ecs.Read[c.Projectile]
	shot        ecs.Read[c.Shot]
	kind        ecs.Read[c.Kind]
	life        ecs.Read[c.Life]
	page        ecs.Read[c.StrikePage]
	position    ecs.Read[c.Position]
	clock       *c.Clock
	crowd       *grid.Crowd
	terrain     *grid.Terrain
	players     *Players
	rewind      *Rewind
	statuses    *Statuses

	found []Target
	// looked counts the projectiles examined in the tick lookedAt, and passing is the last of them.
	looked   int
	lookedAt c.Ticks
	passing  grid.Member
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
	for body := range t.among(t.rewind.Crowd(shot.Lag), &shot.Source, from, end, scan.Width) {
		offset := body.At.Sub(from)
		depth := offset.Dot(ahead)
		if depth <= 0 || depth > reach || offset.Dot(ahead.Right()).Abs() > scan.Width {
			continue
		}
		if t.CanStrike(&shot.Source, body.Entity) && t.underCrosshair(shot, body.Entity, depth) && t.reaches(from, body.At, scan.Width) {
			t.add(body, int64(depth), heightAt(shot, depth))
		}
	}
	if scan.Pierce {
		return Nearest(t.found, len(t.found)), end, wall
	}
	return Nearest(t.found, 1), end, wall
}

// InCone returns the bodies that a cone strikes.
func (t *Targets) InCone(shot *c.Shot, from fixed.Vec, cone *c.Cone) []Target {
	ahead, halfAngle := shot.Angle.Unit(), halfWidth(cone.HalfAngle)
	t.found = t.found[:0]
	for body := range t.among(t.rewind.Crowd(shot.Lag), &shot.Source, from, from, cone.Range) {
		offset := body.At.Sub(from)
		if !from.Within(body.At, cone.Range) || offset.Angle().Off(shot.Angle) > halfAngle {
			continue
		}
		if t.CanStrike(&shot.Source, body.Entity) && t.underCrosshair(shot, body.Entity, offset.Dot(ahead)) && t.terrain.Clear(from, body.At) {
			t.add(body, offset.LenSquared(), heightAt(shot, offset.Dot(ahead)))
		}
	}
	return Nearest(t.found, int(cone.Targets))
}

// Touching returns the bodies that a projectile overlaps.
func (t *Targets) Touching(shot *c.Shot, at fixed.Vec, radius fixed.Num) []Target {
	t.found = t.found[:0]
	for other := range t.Candidates(&shot.Source, at, at, radius+fixed.Half) {
		if !at.Within(other.At, radius+other.Radius) || !t.CanStrike(&shot.Source, other.Entity) || !t.reaches(at, other.At, radius) {
			continue
		}
		bottom, top := t.Extent(other.Entity)
		if shot.Height+radius >= bottom && shot.Height-radius <= top {
			t.add(other, other.At.Sub(at).LenSquared(), shot.Height)
		}
	}
	if len(t.found) == 0 {
		return nil
	}
	return Nearest(t.found, len(t.found))
}

// Search narrows what a shot seeks.
type Search struct {
	Range fixed.Num
	// Unhit leaves out the bodies that it has struck, and Status those without a status of that name.
	Unhit  bool
	Status c.Word
}

// Seek returns the nearest body in sight that a shot seeks.
func (t *Targets) Seek(source *c.Source, from fixed.Vec, search Search) (best Target, found bool) {
	reach, sought := search.Range, source.Seeks()
	best.Distance = reach.Squared() + 1
	consider := func(e ecs.Entity, at fixed.Vec) {
		distance := at.Sub(from).LenSquared()
		if distance >= best.Distance || !sought.Has(t.PartyOf(source, e)) || t.kind.Of(e).Prop != 0 {
			return
		}
		if search.Unhit && t.hasStruck(source, e) || search.Status != 0 && t.statuses.Stacks(e, search.Status) == 0 {
			return
		}
		if t.terrain.Clear(from, at) {
			best, found = Target{Entity: e, At: at, Distance: distance}, true
		}
	}
	if source.Team != c.MonsterTeam || !sought.Has(c.PartyEnemy) {
		// Widening the search by stages keeps it short in a crowd.
		for ring := min(2*fixed.One, reach); ; ring = min(2*ring, reach) {
			for body := range t.Candidates(source, from, from, ring) {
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
	bottom, top := t.Extent(e)
	height := heightAt(shot, depth)
	return height >= bottom && height <= top
}

// Extent returns the heights between which a body or a projectile can be struck.
func (t *Targets) Extent(e ecs.Entity) (bottom, top fixed.Num) {
	body := t.body.Of(e)
	if body == nil {
		// A projectile is small and quick, so aiming at it is forgiving.
		height, reach := t.shot.Of(e).Height, t.projectile.Of(e).Radius+fixed.Half
		return height - reach, height + reach
	}
	return body.Hover, body.Hover + body.Height.Mul(t.condition.Of(e).Scale)
}

// add notes a body that is struck at some height.
func (t *Targets) add(body *grid.Member, distance int64, height fixed.Num) {
	bottom, top := t.Extent(body.Entity)
	target := Target{Entity: body.Entity, At: body.At, Distance: distance, Height: (height - bottom).Div(top - bottom)}
	if life := t.life.Of(body.Entity); life != nil {
		target.Serial = life.Serial
	}
	t.found = append(t.found, target)
}

// heightAt returns the height of an instant shot at some depth.
func heightAt(shot *c.Shot, depth fixed.Num) fixed.Num {
	if shot.Aimed {
		return SightHeight(shot.Pitch, depth)
	}
	return shot.Height
}

// halfWidth converts an angle to either side, which data may round up past a half turn.
func halfWidth(radians fixed.Num) fixed.Angle {
	const pi = fixed.One * 355 / 113
	return fixed.Radians(min(radians, pi))
}

// SightHeight returns the height of the line through the crosshair at some depth.
func SightHeight(pitch, depth fixed.Num) fixed.Num {
	return scene.EyeHeight + pitch.Mul(scene.PitchSlope).Mul(depth)
}

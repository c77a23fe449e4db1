package raycast

import "ttyrant/world/grid"

const (
	// leafThickness is half that of a door.
	leafThickness = 0.06
	// A secret wall spends the first part of its opening sinking back to this half thickness.
	secretSinking, secretThickness = 0.4, 0.15

	maxGrates, maxLintels = 4, 6
)

// column is what one ray met, as far as the sprites drawn later must know.
type column struct {
	// depth is that of the wall which ended the ray.
	depth float32
	// coverTop up to coverBottom is hidden by the figures cut so far.
	coverTop, coverBottom int
	// lintels are the steps in the ceiling, nearest first.
	lintels  [maxLintels]lintel
	nLintels int
	// grates are those not yet drawn, nearest first.
	grates  [maxGrates]face
	nGrates int
}

// lintel hides the rows above top from whatever is deeper than it.
type lintel struct {
	depth float32
	top   int
}

// topAt is the first row in which something at a depth can show.
func (c *column) topAt(depth float32) (top int) {
	for _, l := range c.lintels[:c.nLintels] {
		if l.depth < depth {
			top = l.top
		}
	}
	return top
}

// caster follows the ray of one column. It draws from the image's top and
// bottom inward, as the ceiling and the floor recede.
type caster struct {
	*Renderer
	walk
	screenX int
	ray     vec
	// Rows top up to bottom are not yet drawn.
	top, bottom int
	// here is the tile that the ray is in.
	here *tile
}

func (r *Renderer) cast(x int) {
	st, level := &r.stage, r.stage.level
	k := caster{Renderer: r, screenX: x, ray: r.view.ray(x), bottom: r.img.H}
	k.walk = newWalk(r.view.eye.vec, k.ray)
	k.here = st.at(k.x, k.y)
	col := &r.columns[x]
	col.nLintels, col.nGrates, col.coverTop, col.coverBottom = 0, 0, 0, 0
	if k.meetPanel(0, false) {
		return
	}
	for {
		depth, inX := k.step()
		if depth > farthest || !level.Contains(k.x, k.y) {
			k.end(k.boundary(depth, inX))
			return
		}
		next := &st.tiles[level.Cells[level.Index(k.x, k.y)]]
		if next == k.here && next.shape == grid.Open {
			continue
		}
		if next.shape == grid.Wall {
			k.meetWall(next, depth, inX)
			return
		}
		k.cross(next, depth, inX)
		if k.meetPanel(depth, inX) {
			return
		}
	}
}

// boundary is the face through which the ray has just left a tile.
func (k *caster) boundary(depth float32, inX bool) face {
	f := k.faceAt(depth, inX)
	f.onPatch, f.x, f.y = true, k.x, k.y
	if inX {
		f.x, f.surface = f.x-k.stepX, westSurface+surface(k.stepX+1)/2
	} else {
		f.y, f.surface = f.y-k.stepY, northSurface+surface(k.stepY+1)/2
	}
	f.height = k.stage.at(f.x, f.y).height
	return f
}

// faceAt is an upright face in the ray's tile, square to the x axis or else the y axis.
func (k *caster) faceAt(depth float32, inX bool) face {
	f := face{depth: clamp(depth, 0.01, farthest), at: k.view.eye.add(k.ray.scale(depth)), height: k.here.height}
	if inX {
		f.along, f.normal, f.flipped = f.at.y-float32(k.y), vec{x: float32(-k.stepX)}, k.stepX < 0
		f.slant = k.perX
	} else {
		f.along, f.normal, f.flipped = f.at.x-float32(k.x), vec{y: float32(-k.stepY)}, k.stepY > 0
		f.slant = k.perY
	}
	return f
}

func (k *caster) meetWall(wall *tile, depth float32, inX bool) {
	f := k.boundary(depth, inX)
	f.texture, f.upper = wall.wall, wall.upper
	switch {
	case k.here.shape == grid.Doorway:
		f.texture, f.upper = k.here.upper, k.here.upper
	case wall.switched:
		i, isSwitch := k.stage.switches[k.stage.level.Index(k.x, k.y)]
		if isSwitch && i < len(k.scene.Switches) && k.scene.Switches[i] && k.stage.pressed[i] != nil {
			f.texture = k.stage.pressed[i]
		}
	}
	k.end(f)
}

// end fills what is left of the column, up to and with a face.
func (k *caster) end(f face) {
	scale := k.view.focalY / f.depth
	k.floorTo(scale)
	k.ceilingTo(k.here.height, scale)
	k.drawFace(k.screenX, &f, k.top, k.bottom)
	k.claim(k.screenX, k.top, k.bottom, noPlane)
	k.columns[k.screenX].depth = f.depth
}

// cross moves into the next tile, and finishes whichever planes end here.
func (k *caster) cross(next *tile, depth float32, inX bool) {
	here := k.here
	scale := k.view.focalY / clamp(depth, 0.01, farthest)
	if next.floor != here.floor {
		k.floorTo(scale)
	}
	if next.ceiling != here.ceiling {
		// A building stands at least as high as its own ceiling.
		height := here.height
		if here.underSky() {
			height = max(height, next.height)
		}
		k.ceilingTo(height, scale)
		if next.height < height && !next.underSky() {
			f := k.boundary(depth, inX)
			f.texture, f.upper = next.upper, next.upper
			end := min(max(k.view.rowAt(next.height, scale), k.top), k.bottom)
			k.drawFace(k.screenX, &f, k.top, end)
			k.claim(k.screenX, k.top, end, noPlane)
			k.top = end
		}
		col := &k.columns[k.screenX]
		col.nLintels = min(col.nLintels+1, maxLintels)
		col.lintels[col.nLintels-1] = lintel{depth, k.top}
	}
	k.here = next
}

// floorTo gives the present floor the rows up to where a tile is scale pixels high.
func (k *caster) floorTo(scale float32) {
	start := min(max(k.view.rowAt(0, scale), k.top), k.bottom)
	k.claim(k.screenX, start, k.bottom, k.here.floor)
	k.bottom = start
}

// ceilingTo is floorTo for the ceiling or the sky.
func (k *caster) ceilingTo(height, scale float32) {
	end := min(max(k.view.rowAt(height, scale), k.top), k.bottom)
	k.claim(k.screenX, k.top, end, k.here.ceiling)
	if k.here.ceiling == noPlane {
		k.drawSky(k.screenX, k.top, end)
	}
	k.top = end
}

// meetPanel deals with a door or a grate in the tile that the ray entered at a
// depth, and reports whether it ended the ray.
func (k *caster) meetPanel(entry float32, inX bool) bool {
	switch k.here.shape {
	case grid.Doorway:
		return k.meetDoor(entry, inX)
	case grid.Grate:
		k.meetGrate(entry)
	case grid.Open, grid.Wall:
	}
	return false
}

func (k *caster) meetGrate(entry float32) {
	joins := func(dx, dy int) (n int) {
		for _, t := range [...]*tile{k.stage.at(k.x-dx, k.y-dy), k.stage.at(k.x+dx, k.y+dy)} {
			n += [...]int{grid.Wall: 2, grid.Grate: 3, grid.Doorway: 2}[t.shape]
		}
		return n
	}
	col := &k.columns[k.screenX]
	f, hit := k.slab(entry, joins(1, 0) >= joins(0, 1), 0, 0)
	if hit && col.nGrates < maxGrates {
		f.texture, f.upper, f.seeThrough = k.here.wall, k.here.wall, true
		col.grates[col.nGrates] = f
		col.nGrates++
	}
}

func (k *caster) meetDoor(entry float32, inX bool) bool {
	i, listed := k.stage.doors[k.stage.level.Index(k.x, k.y)]
	if !listed {
		return false
	}
	door, slid, thickness := &k.stage.level.Doors[i], float32(0), float32(leafThickness)
	if i < len(k.scene.Doors) {
		slid = share(k.scene.Doors[i].Open)
	}
	var f face
	hit := false
	switch {
	case door.Secret && slid == 0 && entry > 0:
		f, hit = k.boundary(entry, inX), true
	case door.Secret:
		thickness = lerp(0.5, secretThickness, min(slid/secretSinking, 1))
		slid = max(slid-secretSinking, 0) / (1 - secretSinking)
		fallthrough
	case slid < 1:
		f, hit = k.slab(entry, door.AlongX, thickness, slid)
	}
	if hit {
		f.texture, f.upper = k.here.wall, k.here.upper
		k.end(f)
	}
	return hit
}

// slab finds where the ray meets a panel across the middle of its tile, which
// has a half thickness and has slid part of the way into the wall.
func (k *caster) slab(entry float32, alongX bool, thickness, slid float32) (f face, hit bool) {
	// Seen with the panel running along x, and its tile's corner as the origin.
	from, ray := k.view.eye.sub(vec{float32(k.x), float32(k.y)}), k.ray
	if !alongX {
		from, ray = vec{from.y, from.x}, vec{ray.y, ray.x}
	}
	if ray.y == 0 || slid >= 1 {
		return f, false
	}
	middle, half := (0.5-from.y)/ray.y, thickness/abs(ray.y)
	front, exit := middle-half, min(k.nextX, k.nextY)
	if front >= entry-1e-4 && front <= exit && from.x+ray.x*front >= slid-1e-4 {
		f = k.faceAt(front, !alongX)
		f.along -= slid
		return f, true
	}
	if edge := (slid - from.x) / ray.x; slid > 0 && ray.x > 0 && edge >= entry && abs(edge-middle) < half {
		f = k.faceAt(edge, alongX)
		f.along = 0.02
		return f, true
	}
	return f, false
}

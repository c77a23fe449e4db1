package raycast

import "ttyrant/world/grid"

const (
	// leafThickness is half that of a door.
	leafThickness = 0.06
	// A secret wall spends the first part of its opening sinking back, until it has this half thickness.
	secretSinking, secretThickness = 0.4, 0.15
)

func (k *caster) meetGrate(entry float32) {
	// A grate lines up with other grates, or failing that with walls and doors.
	joins := func(dx, dy int) int {
		weights := [...]int{grid.Wall: 2, grid.Grate: 3, grid.Doorway: 2}
		return weights[k.stage.at(k.x-dx, k.y-dy).shape] + weights[k.stage.at(k.x+dx, k.y+dy).shape]
	}
	f := k.meetPanel(entry, joins(1, 0) >= joins(0, 1), 0, 0)
	if f == nil || k.column.nGrates == maxGrates {
		return
	}
	f.texture, f.upper, f.base, f.seeThrough = k.here.wall, k.here.wall, k.here.floor, true
	scale := k.view.focalY / f.depth
	k.column.grates[k.column.nGrates] = grate{*f, k.rowLeft(f.ceiling, scale), k.rowLeft(f.floor, scale)}
	k.column.nGrates++
}

// door returns the door in the ray's tile, if there is one, and how far it is open.
func (k *caster) door() (door *grid.Door, open float32) {
	i, listed := k.stage.doors[k.stage.level.Index(k.x, k.y)]
	if !listed {
		return nil, 0
	}
	if i < len(k.scene.Doors) {
		open = share(k.scene.Doors[i].Open)
	}
	return &k.stage.level.Doors[i], open
}

func (k *caster) isShutSecret() bool {
	door, open := k.door()
	return door != nil && door.Secret && open == 0
}

func (k *caster) meetDoor(entry float32) {
	door, open := k.door()
	if door == nil {
		return
	}
	thickness, slid := float32(leafThickness), open
	if door.Secret {
		thickness = lerp(0.5, secretThickness, min(open/secretSinking, 1))
		slid = max(open-secretSinking, 0) / (1 - secretSinking)
	}
	if f := k.meetPanel(entry, door.AlongX, thickness, slid); f != nil {
		f.texture, f.upper, f.base = k.here.wall, k.here.upper, k.here.floor
		k.endAt(f)
	}
}

// meetPanel returns where the ray meets a panel across the middle of its tile, or nil if it misses.
// The panel has a half thickness, and has slid a share of the way into the wall.
func (k *caster) meetPanel(entry float32, alongX bool, thickness, slid float32) *face {
	const rounding = 1e-4
	// Work with the panel running along x, and its tile's corner as the origin.
	from, ray := k.view.eye.sub(vec{float32(k.x), float32(k.y)}), k.ray
	if !alongX {
		from, ray = vec{from.y, from.x}, vec{ray.y, ray.x}
	}
	if ray.y == 0 || slid >= 1 {
		return nil
	}
	middle, half := (0.5-from.y)/ray.y, thickness/abs(ray.y)
	front, exit := middle-half, min(k.nextX, k.nextY)
	if front >= entry-rounding && front <= exit && from.x+ray.x*front >= slid-rounding {
		f := k.faceAt(front, !alongX)
		f.along -= slid
		return f
	}
	// Failing that, the ray may meet one of the panel's ends.
	end := (slid - from.x) / ray.x
	if ray.x < 0 {
		end = (1 - from.x) / ray.x
	}
	if end >= entry-rounding && end <= exit && abs(end-middle) < half {
		f := k.faceAt(end, alongX)
		f.along = 0.02 // it takes the colours of the picture's margin
		return f
	}
	return nil
}

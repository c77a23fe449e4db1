package raycast_test

import (
	"math"

	c "ttyrant/components"
	"ttyrant/frontend/cells"
	"ttyrant/world/grid"
	"ttyrant/world/scene"
)

// reference is a slow, plain caster that shares nothing with the real one. The
// level is a list of convex solids, and each pixel's ray is tried against all of them.
type reference struct {
	scene  *scene.Scene
	solids []solid
	img    *cells.Image
	// focal is the columns that a tile covers at a depth of one tile.
	focal float64
}

type xyz struct{ x, y, z float64 }

func (a xyz) dot(b xyz) float64         { return a.x*b.x + a.y*b.y + a.z*b.z }
func (a xyz) plus(b xyz, k float64) xyz { return xyz{a.x + b.x*k, a.y + b.y*k, a.z + b.z*k} }
func xyzOf(p scene.Point) xyz           { return xyz{p.X.Float(), p.Y.Float(), p.Z.Float()} }

// bound is one face of a solid, which lies where normal·p <= limit.
type bound struct {
	normal xyz
	limit  float64
}

type part int

const (
	wallPart part = iota
	leafPart
	floorPart
	ceilingPart
)

type solid struct {
	part   part
	tile   *grid.Tile
	bounds []bound
}

func box(x0, y0, x1, y1 float64, more ...bound) []bound {
	return append(more, bound{xyz{x: -1}, -x0}, bound{xyz{x: 1}, x1}, bound{xyz{y: -1}, -y0}, bound{xyz{y: 1}, y1})
}

func newReference(s *scene.Scene, img *cells.Image, pixelAngle float64) *reference {
	ref := &reference{scene: s, img: img, focal: 1 / math.Tan(pixelAngle)}
	for i := range s.Level.Cells {
		ref.addTile(i%s.Level.Width, i/s.Level.Width)
	}
	for i, door := range s.Level.Doors {
		const near, far = 0.44, 0.56
		x, y, open := float64(door.X), float64(door.Y), s.Doors[i].Open.Float()
		leaf := box(x+near, y+open, x+far, y+1)
		if door.AlongX {
			leaf = box(x+open, y+near, x+1, y+far)
		}
		ref.solids = append(ref.solids, solid{leafPart, s.Level.At(door.X, door.Y), leaf})
	}
	return ref
}

func (ref *reference) addTile(column, row int) {
	tile, x, y := ref.scene.Level.At(column, row), float64(column), float64(row)
	add := func(p part, more ...bound) {
		ref.solids = append(ref.solids, solid{p, tile, box(x, y, x+1, y+1, more...)})
	}
	if tile.Shape == grid.Wall {
		add(wallPart)
		return
	}
	if dx, dy := tile.Cut.Corner(); dx != 0 {
		normal := xyz{x: float64(-dx), y: float64(-dy)}
		add(wallPart, bound{normal, normal.dot(xyz{x: x + 0.5, y: y + 0.5})})
	}
	floor, ceiling := gapOf(ref.scene, tile)
	add(floorPart, bound{xyz{z: 1}, floor})
	add(ceilingPart, bound{xyz{z: -1}, -ceiling})
}

// gapOf returns where a tile's floor and ceiling are in a scene.
func gapOf(s *scene.Scene, tile *grid.Tile) (floor, ceiling float64) {
	var offset grid.Offset
	if tile.Mover != 0 {
		offset = s.Movers[tile.Mover-1]
	}
	floor = (tile.Elevation + offset.Floor).Float()
	return floor, max((tile.Height + offset.Ceiling).Float(), floor)
}

// hit is where a ray first meets a solid.
type hit struct {
	*solid
	depth      float64
	at, normal xyz
}

// ray returns the direction, one tile deep, through a place in the image.
func (ref *reference) ray(x, y float64) xyz {
	camera := &ref.scene.Camera
	sin, cos := math.Sincos(camera.Angle.Float())
	right := (x - float64(ref.img.W)/2) / ref.focal
	up := (float64(ref.img.H)/2-y)/(ref.focal*float64(ref.img.Aspect)) + camera.Pitch.Float()*scene.PitchSlope.Float()
	return xyz{cos - sin*right, sin + cos*right, up}
}

func (ref *reference) cast(x, y float64) hit {
	eye, ray := xyzOf(ref.scene.Camera.Point), ref.ray(x, y)
	first := hit{depth: math.Inf(1)}
	for i := range ref.solids {
		h, leaves := hit{solid: &ref.solids[i]}, math.Inf(1)
		for _, b := range h.bounds {
			speed := b.normal.dot(ray)
			depth := (b.limit - b.normal.dot(eye)) / speed
			if speed < 0 && depth > h.depth {
				h.depth, h.normal = depth, b.normal
			} else if speed >= 0 {
				leaves = min(leaves, depth)
			}
		}
		// Of two faces in one plane, the earlier in the list shows.
		if h.depth < leaves && h.depth < first.depth-1e-9 {
			first = h
		}
	}
	first.at = eye.plus(ray, first.depth)
	return first
}

// texture returns what covers a hit.
func (ref *reference) texture(h hit) c.TextureID {
	upright := h.normal.z == 0
	switch {
	case h.part == floorPart && upright:
		return h.tile.Side
	case h.part == floorPart:
		return h.tile.Floor
	case h.part == ceilingPart && upright:
		return h.tile.Upper
	case h.part == ceilingPart && h.tile.Ceiling == 0:
		return ref.scene.Level.Sky
	case h.part == ceilingPart:
		return h.tile.Ceiling
	default:
		return h.tile.Wall
	}
}

// texel returns how far across and down its picture a hit on a wall, a floor or a ceiling is, each from 0 to 1.
func (ref *reference) texel(h hit) (across, down float64) {
	fraction := func(v float64) float64 { return v - math.Floor(v) }
	if h.normal.z != 0 {
		return fraction(h.at.x), fraction(h.at.y)
	}
	across = h.at.x * h.normal.y
	if h.normal.y == 0 {
		across = -h.at.y * h.normal.x
	}
	before := h.at.plus(h.normal, 1e-6)
	base := ref.scene.Level.At(int(before.x), int(before.y)).Elevation.Float()
	floor, ceiling := gapOf(ref.scene, h.tile)
	switch h.part {
	case floorPart:
		base = floor
	case ceilingPart:
		base += ceiling - h.tile.Height.Float()
	case wallPart, leafPart:
	}
	return fraction(across), fraction((base - h.at.z) / 1.5)
}

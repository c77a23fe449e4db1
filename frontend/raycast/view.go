package raycast

import (
	"math"

	"ttyrant/ecs/fixed"
	"ttyrant/frontend/cells"
	"ttyrant/world/scene"
)

const (
	// Nothing is drawn nearer or farther than these, in tiles.
	nearest  = 0.12
	farthest = 128

	// The automatic field of view keeps the focal length at this many image
	// heights, so that a wider window shows more, within these degrees across.
	autoFocal                 = 1.15
	autoNarrowest, autoWidest = 75, 100

	// eyeMargin is the nearest that the eye comes to a floor or a ceiling, in tiles.
	eyeMargin = 0.05

	bobHeight = 0.014 // tiles
	shakeSize = 0.03  // image heights
)

// vec is a place or a direction on the map, in tiles.
type vec struct{ x, y float32 }

func (v vec) add(w vec) vec        { return vec{v.x + w.x, v.y + w.y} }
func (v vec) sub(w vec) vec        { return vec{v.x - w.x, v.y - w.y} }
func (v vec) scale(k float32) vec  { return vec{v.x * k, v.y * k} }
func (v vec) dot(w vec) float32    { return v.x*w.x + v.y*w.y }
func (v vec) length() float32      { return sqrt(v.dot(v)) }
func (v vec) right() vec           { return vec{-v.y, v.x} }
func (v vec) tile() (x, y int)     { return int(v.x), int(v.y) }
func (v vec) at(z float32) point   { return point{v, z} }
func vecOf(v fixed.Vec) vec        { return vec{float(v.X), float(v.Y)} }
func centreOf(x, y int) vec        { return vec{float32(x) + 0.5, float32(y) + 0.5} }
func pointOf(p scene.Point) point  { return point{vecOf(p.Vec), float(p.Z)} }
func float(n fixed.Num) float32    { return float32(n) * (1 / float32(fixed.One)) }
func share(n fixed.Num) float32    { return float(n.Clamp(0, fixed.One)) }
func sqrt(v float32) float32       { return float32(math.Sqrt(float64(v))) }
func abs(v float32) float32        { return math.Float32frombits(math.Float32bits(v) &^ (1 << 31)) }
func sin(v float32) float32        { return float32(math.Sin(float64(v))) }
func lerp(a, b, t float32) float32 { return a + (b-a)*t }

// clamp is quicker than min and max, which must care for NaN and negative zero.
func clamp(v, lo, hi float32) float32 {
	if v < lo {
		return lo
	}
	if v > hi {
		return hi
	}
	return v
}

// firstPixel is the first of n pixels whose centre is at or past an edge.
func firstPixel(edge float32, n int) int { return min(max(int(edge+0.5), 0), n) }

// point is a place at a height.
type point struct {
	vec
	z float32
}

// view is the camera of one frame. Pitch shears it, so walls stay upright.
type view struct {
	eye     point
	forward vec
	yaw     float32
	w, h    float32
	// focalX and focalY are the pixels that a tile covers at a depth of one tile.
	focalX, focalY float32
	// centre and horizon are where straight ahead lies in the image.
	centre, horizon float32
}

func newView(img *cells.Image, s *scene.Scene, o Options) view {
	camera := &s.Camera
	sine, cosine := math.Sincos(camera.Angle.Float())
	v := view{
		eye: pointOf(camera.Point), forward: vec{float32(cosine), float32(sine)}, yaw: float32(camera.Angle.Float()),
		w: float32(img.W), h: float32(img.H),
	}
	v.eye.x = clamp(v.eye.x, 1, float32(s.Level.Width)-1.001)
	v.eye.y = clamp(v.eye.y, 1, float32(s.Level.Height)-1.001)
	v.eye.z += o.Bob * bobHeight * share(camera.Pace) * float((2 * camera.Stride).Sin())

	focalFor := func(degrees float32) float32 { return v.w / 2 / float32(math.Tan(float64(degrees)*math.Pi/360)) }
	v.focalX = clamp(autoFocal*v.h/img.Aspect, focalFor(autoWidest), focalFor(autoNarrowest))
	if o.FieldOfView > 0 {
		v.focalX = focalFor(clamp(o.FieldOfView, 20, 150))
	}
	v.focalX *= max(float(camera.Zoom), 1)
	v.focalY = v.focalX * img.Aspect

	// Squared, so that a blast jolts the view but a gun only stirs it.
	shake, beat := o.Shake*share(camera.Shake)*share(camera.Shake)*shakeSize*v.h, float32(s.Tick%3600)
	v.centre = v.w/2 + shake*sin(beat*1.9)/img.Aspect
	v.horizon = v.h/2 + shake*sin(beat*1.3+1) + float(camera.Pitch)*float(scene.PitchSlope)*v.focalY
	return v
}

// ray is the direction through the middle of column x, one tile deep.
func (v *view) ray(x int) vec {
	return v.forward.add(v.forward.right().scale((float32(x) + 0.5 - v.centre) / v.focalX))
}

// project finds a point in the image. Only depth means anything if it is under nearest.
func (v *view) project(p point) (x, y, depth float32) {
	to := p.sub(v.eye.vec)
	depth = to.dot(v.forward)
	inverse := 1 / depth
	return v.centre + to.dot(v.forward.right())*v.focalX*inverse, v.horizon - (p.z-v.eye.z)*v.focalY*inverse, depth
}

// rowAt is the first row below height z, where a tile is scale pixels high.
func (v *view) rowAt(z, scale float32) int {
	return int(clamp(v.horizon-(z-v.eye.z)*scale+0.5, 0, v.h))
}

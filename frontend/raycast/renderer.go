package raycast

import (
	"cmp"
	"math"
	"slices"
	"sync"

	c "ttyrant/components"
	"ttyrant/frontend/art"
	"ttyrant/frontend/cells"
	"ttyrant/internal/crash"
	"ttyrant/world/assets"
	"ttyrant/world/grid"
	"ttyrant/world/scene"
)

// Options are the player's preferences. Start from [DefaultOptions].
type Options struct {
	// FieldOfView is in degrees across. At 0 it follows the window's shape.
	FieldOfView float32
	// Brightness is 1 for normal, and runs from 0.5 to 2.
	Brightness float32
	// HighContrast dims the surroundings and lights monsters and pickups fully.
	HighContrast bool
	// Shake and Bob scale the camera's and the weapon's motion, from 0 to 1.
	Shake, Bob float32
	// GameSpeed is the ticks that pass in a sixtieth of a real second. The flash limit is in real time.
	GameSpeed float32
	// NoFlashLimit lets the picture flash as often as the scene does.
	NoFlashLimit bool
	// FullLight is for a view with no fight in it: scenery is not dimmed to make figures stand out.
	FullLight bool
}

// DefaultOptions returns the settings that a new player has.
func DefaultOptions() Options { return Options{Brightness: 1, Shake: 1, Bob: 1, GameSpeed: 1} }

// Renderer draws one viewer's frames. Once it has met a level and an image
// size, a frame allocates nothing.
type Renderer struct {
	// Absent, if set, returns the sprites that a level is not likely to show. They are not decoded in advance.
	Absent func(*grid.Level) map[c.SpriteID]bool

	art *art.Store
	// commons is nil for a viewer who shares nothing.
	commons   *Commons
	preloaded sync.WaitGroup
	stage     stage

	// The frame being drawn.
	img     *cells.Image
	scene   *scene.Scene
	options Options
	view    view
	sky     sky
	lights  []movingLight
	*workspace

	// What carries over from frame to frame.
	feedback   feedback
	grade      grade
	legibility legibility
	guard      flashGuard
}

// workspace is the memory that a frame is drawn with. Any viewer's next frame may have it.
type workspace struct {
	sizer    art.Sizer
	columns  []column
	openings []opening
	edges    []edge
	rows     rows
	overlay  overlay
	texels   []art.Texel
	shaded   []cells.Color
	// face and panelLight are scratch space for the face being drawn.
	face       face
	panelLight [knots]light
}

// New returns a renderer that takes its art from lib. It decodes nothing yet.
func New(lib *assets.Library) *Renderer {
	r := &Renderer{lights: make([]movingLight, 0, maxLights), workspace: new(workspace)}
	r.SetLibrary(lib)
	return r
}

// SetLibrary swaps the art, as after a live reload.
func (r *Renderer) SetLibrary(lib *assets.Library) {
	store := art.NewStore(lib)
	store.Inherit(r.art)
	r.art, r.stage = store, stage{}
}

// Share has the renderer use what others have decoded and baked. commons may be nil.
func (r *Renderer) Share(commons *Commons) {
	if commons != nil {
		r.commons = commons
		r.art.Inherit(commons.art)
	}
}

// Problems delivers the reason for each picture that could not be decoded.
func (r *Renderer) Problems() <-chan error { return r.art.Problems() }

// Wait blocks until the sprites, which a level's first frame sets decoding in the
// background, are all ready. Only measurements need it.
func (r *Renderer) Wait() { r.preloaded.Wait() }

// Render draws s into img. The crosshair is the image's centre.
func (r *Renderer) Render(img *cells.Image, s *scene.Scene, o Options) {
	if img.W == 0 || img.H == 0 || s.Level == nil {
		img.Fill(0)
		return
	}
	r.borrowWorkspace()
	defer r.returnWorkspace()
	o.FullLight = o.FullLight || s.FullLight
	r.img, r.scene, r.options = img, s, o
	r.legibility.fit(img, o)
	if s.Level != r.stage.level {
		r.preload()
		r.art.Age(func() { r.stage = newStage(s.Level, r.art, r.commons.lightOf(s.Level)) })
	}
	r.columns = resized(r.columns, img.W)
	r.reserve(max(img.H, maxSpan))

	r.stage.placeMovers(s.Movers)
	r.stage.switchLamps(s.Lit)
	r.view = newView(img, s, o)
	r.view.eye.z = r.stage.at(r.view.eye.tile()).headroom().keepInside(r.view.eye.z, eyeMargin)
	r.feedback.follow(s)
	r.grade.set(o, r.feedback.wash(s))
	r.sizer.Begin(len(img.Pix))
	r.sky.set(r.art.Backdrop(s.Level.Sky, s.Tick, r.legibility.texelSpan()/(skyTurn*r.view.focalX)))
	r.gatherLights()
	r.drawLevel()
	r.drawOverlay()
	r.drawHand()
	r.drawLowHealth()
	r.drawBlood()
	if !o.NoFlashLimit {
		r.guard.limit(img, &r.view, s.Tick, o.GameSpeed)
	}
}

// borrowWorkspace takes scratch memory from the commons, if there are any. Otherwise the Renderer has its own.
func (r *Renderer) borrowWorkspace() {
	if r.commons != nil {
		r.workspace = r.commons.workspaces.Get().(*workspace)
	}
}

func (r *Renderer) returnWorkspace() {
	if r.commons != nil {
		r.commons.workspaces.Put(r.workspace)
		r.workspace = nil
	}
}

// preload has the sprites decoded in the background, first those that this frame is likeliest to need.
func (r *Renderer) preload() {
	distance := func(b scene.Billboard) float32 { return vecOf(b.Vec).sub(vecOf(r.scene.Camera.Vec)).length() }
	byDistance := func(a, b scene.Billboard) int { return cmp.Compare(distance(a), distance(b)) }
	first := []c.SpriteID{r.scene.Hand.Sprite}
	for _, b := range slices.SortedFunc(slices.Values(r.scene.Billboards), byDistance) {
		first = append(first, b.Sprite)
	}
	var absent map[c.SpriteID]bool
	if r.Absent != nil {
		absent = r.Absent(r.scene.Level)
	}
	store, detail := r.art, r.legibility.detail
	// A sprite whose decoding panics does so again when it is drawn, on the goroutine of the one who sees it.
	ignore := crash.Handler(func(error) {})
	r.preloaded.Go(func() { ignore.Guard(func() { store.Preload(detail, first, absent) }) })
}

func (r *Renderer) drawLevel() {
	// This is room for a long flight of stairs in every column.
	const stepsInView = 32
	r.openings = slices.Grow(r.openings[:0], stepsInView*r.img.W)
	r.edges = slices.Grow(r.edges, stepsInView*maxSpan)
	r.rows.reset(r.img.H)
	for start := 0; start < r.img.W; start += maxSpan {
		end := min(start+maxSpan, r.img.W)
		for x := start; x < end; x++ {
			r.castColumn(x)
			r.endColumn(x)
		}
		r.drawOpenRuns(end)
		r.legibility.dim(r.img.Pix[start*r.img.H : end*r.img.H])
		r.drawEdges()
	}
}

// Project finds a point in the last frame, as shares of the image's width and
// height. It is not ok if the point is behind the camera or off the picture.
func (r *Renderer) Project(p scene.Point) (x, y float32, ok bool) {
	x, y, depth := r.view.project(pointOf(p))
	if depth < nearest {
		return 0, 0, false
	}
	x, y = x/r.view.w, y/r.view.h
	return x, y, x >= 0 && x < 1 && y >= 0 && y < 1
}

// PixelAngle is the yaw, in radians, of the last frame's centre column.
func (r *Renderer) PixelAngle() float64 {
	if r.view.focalX == 0 {
		return 0
	}
	return math.Atan(1 / float64(r.view.focalX))
}

// reserve makes the scratch buffers hold n pixels or more.
func (r *Renderer) reserve(n int) {
	if len(r.texels) < n {
		n = max(n, 512)
		r.texels, r.shaded = make([]art.Texel, n), make([]cells.Color, n)
	}
}

// resized returns n elements, in the same memory if they fit.
func resized[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, n)
	}
	return s[:n]
}

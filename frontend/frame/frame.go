// Package frame draws one whole frame: a scene as a picture, the picture as
// cells, and the HUD over them. It needs no terminal, so the game's loop,
// screenshots and benchmarks all draw the same way.
package frame

import (
	"image"

	"ttyrant/frontend/cells"
	"ttyrant/frontend/raycast"
	"ttyrant/frontend/topdown"
	"ttyrant/frontend/ui"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// Screen is what a frame is drawn for.
type Screen struct {
	Cols, Rows int
	Mode       cells.Mode
	Cell       cells.CellSize
}

// View is a way to look at the world.
type View uint8

// The views. DebugMap needs a scene that was filled with Debug set.
const (
	FirstPerson View = iota
	Map
	DebugMap
	Arcade
)

// Renderer draws the frames of one viewer. Its fields may change between frames.
type Renderer struct {
	View    View
	Picture raycast.Options
	HUD     ui.HUD
	Minimap bool
	// Dim darkens the picture, from 0 to 256, for a menu. Of the HUD only the bar is then drawn.
	Dim int

	raycaster *raycast.Renderer
	topdown   topdown.View
	sight     ui.Sight
	image     cells.Image
}

// New returns a Renderer with the default look.
func New(content *rules.Rules) *Renderer {
	r := &Renderer{Picture: raycast.DefaultOptions(), Minimap: true, raycaster: raycast.New(&content.Library)}
	r.expect(content)
	r.sight = ui.Sight{Project: r.raycaster.Project, Minimap: r.topdown.Minimap, Radar: r.topdown.Radar}
	return r
}

// SetRules changes the art that scenes refer to.
func (r *Renderer) SetRules(content *rules.Rules) {
	r.raycaster.SetLibrary(&content.Library)
	r.expect(content)
}

// Share has the renderer use what others have decoded and baked. commons may be nil.
func (r *Renderer) Share(commons *raycast.Commons) { r.raycaster.Share(commons) }

// Problems delivers the reason for each picture that could not be decoded.
func (r *Renderer) Problems() <-chan error { return r.raycaster.Problems() }

// Wait blocks until the art that is decoded in the background is ready. Only measurements need it.
func (r *Renderer) Wait() { r.raycaster.Wait() }

// Draw replaces what is in buf with the scene and its HUD. A steady frame allocates nothing.
func (r *Renderer) Draw(buf *cells.Buffer, s *scene.Scene, screen Screen) {
	buf.Reset(screen.Cols, screen.Rows, screen.Mode)
	// A maze needs every row where tmux has taken one of the usual 24.
	r.HUD.Slim = s.HUD.Arcade.On() && screen.Rows < 24
	area := r.HUD.ViewArea(buf)
	r.topdown.Mode, r.topdown.Cell, r.topdown.Dim = screen.Mode, screen.Cell, r.Dim
	if screen.Mode.IsFitted() {
		r.topdown.Mode = cells.Half // a map is drawn on the grid, and needs each pixel's own colour
	}
	var sight ui.Sight
	switch r.View {
	case FirstPerson:
		screen.Rows = area.H
		buf.Draw(r.Render(s, screen), 0, 0)
		sight = r.sight
		if !r.Minimap {
			sight.Minimap, sight.Radar = nil, nil
		}
	case Map:
		r.topdown.Map(buf, area, s)
	case DebugMap:
		r.topdown.Debug(buf, area, s)
	case Arcade:
		r.topdown.Arcade(buf, area, s)
	}
	if r.Dim > 0 {
		r.HUD.DrawBar(buf, s)
		return
	}
	r.HUD.Draw(buf, s, sight)
}

// Render returns the first-person picture alone, covering the screen. It is
// good until the next frame.
func (r *Renderer) Render(s *scene.Scene, screen Screen) *cells.Image {
	r.image.Fit(screen.Mode, screen.Cols, screen.Rows, screen.Cell)
	r.raycaster.Render(&r.image, s, r.Picture)
	if r.Dim > 0 {
		r.image.Dim(256 - r.Dim)
	}
	return &r.image
}

// Portrait draws a figure over some cells of a picture.
func (r *Renderer) Portrait(img *cells.Image, area cells.Rect, picture scene.Picture) {
	cell := img.PerCell()
	r.raycaster.Portrait(img, image.Rect(area.X*cell.W, area.Y*cell.H, (area.X+area.W)*cell.W, (area.Y+area.H)*cell.H), picture)
}

// CellAngles returns what one cell at the centre of the last picture stands
// for: the radians of yaw in a column, and the pitch in a row.
func (r *Renderer) CellAngles() (yaw, pitch float64) {
	img := &r.image
	if img.Cols == 0 || img.Rows == 0 {
		return 0, 0
	}
	pixel := r.raycaster.PixelAngle()
	slope := pixel / float64(img.Aspect) * float64(img.H/img.Rows)
	return pixel * float64(img.W/img.Cols), slope / scene.PitchSlope.Float()
}

package raycast_test

import (
	"image"
	"slices"
	"sync"
	"testing"

	"ttyrant/frontend/cells"
	"ttyrant/frontend/raycast"
	"ttyrant/world/scene"
)

// The viewers are in one level, but in games of their own, each with its lamps and movers elsewhere.
func TestViewersWhoShareSeeWhatTheyWouldAlone(t *testing.T) {
	lib, level := library(), stand(everything).Level
	level.Sky = 0 // which commons shrink in other steps
	commons := raycast.NewCommons(lib)
	corner := image.Rect(0, 0, 20, 20)
	var viewers sync.WaitGroup
	for viewer := range 4 {
		viewers.Go(func() {
			s := stand(everything)
			s.Level, s.Billboards = level, []scene.Billboard{monster(5.5, 3, 0)}
			s.Camera.Point, s.Camera.Angle = point(4.2, 1.2, 1), degrees(50)
			alone, sharing := raycast.New(lib), raycast.New(lib)
			defer alone.Wait()
			defer sharing.Wait()
			sharing.Share(commons)
			want, got := cells.NewImage(120, 64), cells.NewImage(120, 64)
			for step := viewer; step < viewer+6; step++ {
				s.Lit[0] = step%2 == 0
				moveMovers(s, float64(step%3)/2)
				alone.Render(want, s, unlimited())
				sharing.Render(got, s, unlimited())
				alone.Portrait(want, corner, s.Billboards[0].Picture)
				sharing.Portrait(got, corner, s.Billboards[0].Picture)
				if !slices.Equal(got.Pix, want.Pix) {
					t.Errorf("viewer %d sees another picture at step %d", viewer, step)
				}
			}
		})
	}
	viewers.Wait()
}

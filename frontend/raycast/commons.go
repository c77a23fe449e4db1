package raycast

import (
	"sync"

	"ttyrant/frontend/art"
	"ttyrant/internal/memo"
	"ttyrant/world/assets"
	"ttyrant/world/grid"
)

// Commons is what the renderers of many viewers can share, on any goroutines: decoded art,
// baked light, and the memory that a frame is drawn with. It changes nothing in their pictures.
type Commons struct {
	art        *art.Store
	lights     memo.Weak[*grid.Level, bakedLight]
	workspaces sync.Pool
}

// NewCommons decodes nothing yet.
func NewCommons(lib *assets.Library) *Commons {
	// viewers is about how many take turns with one processor.
	const viewers = 32
	c := &Commons{art: art.NewCommons(lib)}
	c.workspaces.New = func() any { return &workspace{sizer: art.Sizer{Viewers: viewers}} }
	return c
}

// lightOf returns the light that has been baked for a level, or nil if there are no commons.
func (c *Commons) lightOf(level *grid.Level) *bakedLight {
	if c == nil {
		return nil
	}
	baked, _ := c.lights.Get(level, func() (*bakedLight, error) { return &bakedLight{patches: map[patchKey]*patch{}}, nil })
	return baked
}

// bakedLight holds the patches that any viewer of one level has baked.
type bakedLight struct {
	mu      sync.Mutex
	patches map[patchKey]*patch
}

// patchKey is all that a patch depends on. Games of one level differ in their movers and lamps.
type patchKey struct {
	cell    int
	surface surface
	litAt   grid.Offset
	// darkLamps is a hash of those nearby that are off.
	darkLamps uint64
}

// fill copies a patch into p, or else has bake make it there, and keeps that.
func (b *bakedLight) fill(p *patch, key patchKey, bake func()) {
	b.mu.Lock()
	known := b.patches[key]
	b.mu.Unlock()
	if known != nil {
		*p = *known
		return
	}
	bake()
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.patches) == 4*maxPatches {
		clear(b.patches)
	}
	b.patches[key] = new(*p)
}

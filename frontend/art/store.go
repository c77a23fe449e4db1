// Package art decodes sprites and textures, each on first use, and keeps them
// with their mip-maps in the form that the raycaster reads.
package art

import (
	"fmt"
	"reflect"
	"slices"
	"sync"

	c "ttyrant/components"
	"ttyrant/internal/memo"
	"ttyrant/internal/parallel"
	"ttyrant/world/assets"
)

// preloadTexels bounds Preload, so that a huge mod costs memory only for what is seen.
const preloadTexels = 32 << 20

// mostProblems is how many can wait to be read. Any more are dropped.
const mostProblems = 16

// Store holds the decoded art of one library. A picture that cannot be read
// comes back as a magenta chequer; [Store.Problems] says what is wrong with it.
type Store struct {
	lib     *assets.Library
	sprites [][Coarse + 1]func() *Sprite
	// Textures last only while a level needs them: see [Store.Age].
	textures, stale []*Texture
	// common holds, for each texture that comes from [NewCommons], the way to it.
	common   []func() *Texture
	backdrop backdrop
	problems chan error
}

// NewStore decodes nothing yet.
func NewStore(lib *assets.Library) *Store {
	s := &Store{lib: lib, textures: make([]*Texture, len(lib.Textures)), stale: make([]*Texture, len(lib.Textures))}
	s.problems, s.common = make(chan error, mostProblems), make([]func() *Texture, len(lib.Textures))
	for _, def := range lib.Sprites {
		s.sprites = append(s.sprites, [...]func() *Sprite{
			Fine:   sync.OnceValue(func() *Sprite { return s.loadSprite(def, Fine) }),
			Coarse: sync.OnceValue(func() *Sprite { return s.loadSprite(def, Coarse) }),
		})
	}
	return s
}

// NewCommons returns a Store for many others to inherit from, on any goroutines,
// so that each picture is decoded once for them all. A texture lasts while any of them has it.
func NewCommons(lib *assets.Library) *Store {
	s := NewStore(lib)
	var inUse memo.Weak[int, Texture]
	for id, def := range lib.Textures {
		s.common[id] = func() *Texture {
			texture, _ := inUse.Get(id, func() (*Texture, error) { return s.loadTexture(def, mipsOf), nil })
			return texture
		}
	}
	return s
}

// Problems delivers the reason for each picture that was wanted and could not be decoded.
func (s *Store) Problems() <-chan error { return s.problems }

func (s *Store) report(problem error) {
	select {
	case s.problems <- problem:
	default:
	}
}

// Inherit takes over the pictures that old has in common with s, so that a live
// reload decodes only what a mod on disk brings.
func (s *Store) Inherit(old *Store) {
	if old == nil {
		return
	}
	s.problems = old.problems // where the sprites taken over report to
	for id := range min(len(s.sprites), len(old.sprites)) {
		if same(s.lib.Sprites[id], old.lib.Sprites[id]) {
			s.sprites[id] = old.sprites[id]
		}
	}
	for id := range min(len(s.textures), len(old.textures)) {
		if same(s.lib.Textures[id], old.lib.Textures[id]) {
			s.textures[id], s.common[id] = old.textures[id], old.common[id]
		}
	}
}

// same is ==, but for a file system that cannot be compared, such as a map.
func same[T comparable](a, b T) bool { return reflect.ValueOf(a).Comparable() && a == b }

// Sprite returns a sprite, or nil if id names none. It may be called from any goroutine.
func (s *Store) Sprite(id c.SpriteID, detail Detail) *Sprite {
	if id == 0 || int(id) >= len(s.sprites) {
		return nil
	}
	return s.sprites[id][detail]()
}

// Preload decodes the sprites before they are needed, some of them first and some not at all.
// It may run on a goroutine of its own.
func (s *Store) Preload(detail Detail, first []c.SpriteID, skipped map[c.SpriteID]bool) {
	order := slices.Clone(first)
	for id := range c.SpriteID(len(s.sprites)) {
		if !skipped[id] {
			order = append(order, id)
		}
	}
	decoded, texels := map[*Sprite]bool{nil: true}, 0
	for _, id := range order {
		if sprite := s.Sprite(id, detail); !decoded[sprite] {
			decoded[sprite] = true
			texels += sprite.W * sprite.H * len(sprite.frames)
		}
		if texels >= preloadTexels {
			return
		}
	}
}

// Texture returns a texture, or nil if id names none.
func (s *Store) Texture(id c.TextureID) *Texture {
	if id == 0 || int(id) >= len(s.textures) {
		return nil
	}
	switch {
	case s.textures[id] != nil:
	case s.stale[id] != nil:
		s.textures[id] = s.stale[id]
	case s.common[id] != nil:
		s.textures[id] = s.common[id]()
	default:
		s.textures[id] = s.loadTexture(s.lib.Textures[id], mipsOf)
	}
	return s.textures[id]
}

// Decode makes some textures ready, side by side.
func (s *Store) Decode(ids []c.TextureID) {
	parallel.Map(slices.Compact(slices.Sorted(slices.Values(ids))), s.Texture)
}

// Age calls use, and then frees every texture that it did not ask for.
func (s *Store) Age(use func()) {
	s.textures, s.stale = s.stale, s.textures
	use()
	clear(s.stale)
}

// Check decodes every picture of a library, and reports those that are
// unreadable, too large, or too small for their frames.
func Check(lib *assets.Library) (problems []error) {
	for _, def := range lib.Sprites[min(1, len(lib.Sprites)):] {
		if _, err := openSprite(def); err != nil {
			problems = append(problems, spriteProblem(def, err))
		}
	}
	for _, def := range lib.Textures[min(1, len(lib.Textures)):] {
		if _, err := openTexture(def); err != nil {
			problems = append(problems, textureProblem(def, err))
		}
	}
	return problems
}

func spriteProblem(def assets.Sprite, err error) error {
	return fmt.Errorf("sprite %s: %w", def.ID, err)
}

func textureProblem(def assets.Texture, err error) error {
	return fmt.Errorf("texture %s: %w", def.ID, err)
}

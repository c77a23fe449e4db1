package art

import (
	"math"
	"slices"
)

// sizes is how many mip-maps a picture can have: enough to take the largest down to a few texels.
const sizes = 22

// levelsAnOctave is how many sizes a sprite has between one and its half.
const levelsAnOctave = 4

// Sizer makes the mip-maps and outlines of sprite frames as they are asked for, in memory
// that it reuses. Play needs few of them at a time, and all of them together
// would be several times the size of the sprites.
type Sizer struct {
	// Viewers, if set, is how many take turns with it. It keeps what it makes that many times as long.
	Viewers int

	made    map[sized]*Cutout
	cutouts []Cutout
	pool    pool
	// age is the number of pictures since the memory was last emptied.
	age      int
	from, to Bitmap
}

type sized struct {
	frame          *Cutout
	level, outline int
}

// Begin starts a picture of so many pixels. Cutouts from before it may no longer be used.
func (s *Sizer) Begin(pixels int) {
	const (
		cutouts      = 1024
		largestFrame = 32 << 10
		// If the memory fills sooner than this, it is too small, and is left to grow.
		leastAge = 120
	)
	if s.made == nil {
		s.made, s.cutouts = make(map[sized]*Cutout, cutouts), make([]Cutout, 0, cutouts)
		s.from.Pix, s.to.Pix = slices.Grow(s.from.Pix, largestFrame), slices.Grow(s.to.Pix, largestFrame)
	}
	if texels := min(48<<10+2*pixels, 384<<10); cap(s.pool.texels) < texels {
		clear(s.made)
		s.pool, s.cutouts = pool{make([]Post, 0, texels/12), make([]Texel, 0, texels)}, s.cutouts[:0]
	}
	s.age++
	if s.age > leastAge*max(s.Viewers, 1) && (nearlyFull(s.cutouts) || nearlyFull(s.pool.posts) || nearlyFull(s.pool.texels)) {
		clear(s.made)
		s.pool.reset()
		s.cutouts, s.age = s.cutouts[:0], 0
	}
}

func nearlyFull[T any](s []T) bool { return len(s) > cap(s)*3/4 }

// For returns the version of a frame to draw when it is this many pixels high.
func (s *Sizer) For(frame *Cutout, pixels float32) *Cutout {
	// It errs small, so that a texel seldom falls between pixels.
	level := int(math.Log2(float64(float32(frame.H)/pixels))*levelsAnOctave + 0.75)
	return s.shrunk(frame, min(max(level, 0), sizes*levelsAnOctave/2))
}

func (s *Sizer) shrunk(frame *Cutout, level int) *Cutout {
	if level == 0 {
		return frame
	}
	key := sized{frame: frame, level: level}
	if made := s.made[key]; made != nil {
		return made
	}
	// The many small sizes are made from one of middle size, which is quicker to read.
	const middle = 2 * levelsAnOctave
	source := frame
	if level >= middle+levelsAnOctave {
		source = s.shrunk(frame, middle)
	}
	scale := math.Exp2(-float64(level) / levelsAnOctave)
	source.expand(&s.from)
	s.to.blank(max(int(float64(frame.W)*scale+0.5), 1), max(int(float64(frame.H)*scale+0.5), 1))
	shrink(&s.to, &s.from, source.Bounds)
	s.to.harden()
	return s.keep(key)
}

// Outline returns a frame's silhouette in white, grown by some texels on every side.
func (s *Sizer) Outline(frame *Cutout, width int) *Cutout {
	const white Texel = colorBits
	key := sized{frame: frame, outline: width}
	if made := s.made[key]; made != nil {
		return made
	}
	frame.expand(&s.from)
	s.to.blank(frame.W+2*width, frame.H+2*width)
	for x := frame.Bounds.Min.X; x < frame.Bounds.Max.X; x++ {
		for y, t := range s.from.Column(x) {
			if t.Clear() > Full/2 {
				continue
			}
			for dx := -width; dx <= width; dx++ {
				reach := min(width, width*3/2-max(dx, -dx)) // cuts the corners
				run := s.to.Column(x + width + dx)[y+width-reach : y+width+reach+1]
				for i := range run {
					run[i] = white
				}
			}
		}
	}
	return s.keep(key)
}

// keep stores the bitmap that was just made.
func (s *Sizer) keep(key sized) *Cutout {
	s.cutouts = append(s.cutouts, s.pool.trim(&s.to))
	s.made[key] = &s.cutouts[len(s.cutouts)-1]
	return s.made[key]
}

// harden makes a soft edge crisp and a little fuller, so that thin limbs survive shrinking.
func (b *Bitmap) harden() {
	const faintest = 2
	for i, t := range b.Pix {
		cover := max(Full-t.Clear(), faintest) - faintest
		b.Pix[i] = t.withCover(min(cover*4, Full))
	}
}

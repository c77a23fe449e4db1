package render

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// ambienceReach is the distance in tiles at which a looping sound has faded out.
const ambienceReach = 12

// Ambience adds the looping sounds of tiles and movers. Each is heard from its nearest point on
// the viewer's left and on their right, so a lake is two sources at most.
type Ambience struct {
	movers  ecs.Filter[c.Travel]
	travel  ecs.Read[c.Travel]
	clock   *c.Clock
	terrain *grid.Terrain
	tuning  *rules.Tuning
	frame   *Frame

	anyTiles bool
	right    fixed.Vec
	sources  []ambientSource
}

type ambientSource struct {
	sound   c.SoundID
	onRight bool
	// offset leads to it from the viewer, and distance is the square of that length.
	offset   fixed.Vec
	distance fixed.Num
}

// Init looks whether the level has any tile to listen for.
func (s *Ambience) Init() {
	s.anyTiles = slices.ContainsFunc(s.terrain.Tiles, func(tile grid.Tile) bool { return tile.Ambience != 0 })
}

// Update implements ecs.System.
func (s *Ambience) Update() {
	s.sources = s.sources[:0]
	s.right = s.frame.Scene.Camera.Angle.Unit().Right()
	s.findMovers()
	if s.anyTiles {
		s.findTiles()
	}
	slices.SortFunc(s.sources, func(a, b ambientSource) int { return int(a.distance - b.distance) })
	heard := &s.frame.Scene.Ambience
	for i, source := range s.sources[:min(len(s.sources), len(heard))] {
		heard[i] = s.cue(source)
	}
}

func (s *Ambience) findMovers() {
	for q := s.movers.Query(); q.Next(); {
		travel := s.travel.At(q)
		underWay := travel.Leg == c.Outbound || travel.Leg == c.Homeward
		if underWay && !s.clock.Before(travel.RestUntil) && s.clock.Outcome == c.Playing {
			first, last := s.terrain.Bounds(int(travel.Index))
			s.consider(s.tuning.Cues.Moving, first, last)
		}
	}
}

func (s *Ambience) findTiles() {
	level := s.terrain.Level
	eyeX, eyeY := s.frame.Eye.Tile()
	for y := max(eyeY-ambienceReach, 0); y <= min(eyeY+ambienceReach, level.Height-1); y++ {
		for x := max(eyeX-ambienceReach, 0); x <= min(eyeX+ambienceReach, level.Width-1); x++ {
			if sound := level.At(x, y).Ambience; sound != 0 {
				s.consider(sound, fixed.Centre(x, y), fixed.Centre(x, y))
			}
		}
	}
}

// consider keeps the nearest point of a box of tiles, given by the centres of two corners, if none of that sound and side is nearer.
func (s *Ambience) consider(sound c.SoundID, first, last fixed.Vec) {
	const margin = fixed.Half + fixed.One/16 // just outside, so that a wall does not hide its own sound
	eye := s.frame.Eye.Vec
	offset := fixed.Vec{X: eye.X.Clamp(first.X-margin, last.X+margin), Y: eye.Y.Clamp(first.Y-margin, last.Y+margin)}.Sub(eye)
	if !offset.Within(fixed.Vec{}, ambienceReach*fixed.One) {
		return
	}
	found := ambientSource{sound: sound, onRight: s.right.Dot(offset) > 0, offset: offset, distance: offset.Dot(offset)}
	for i, known := range s.sources {
		if known.sound == sound && known.onRight == found.onRight {
			if found.distance < known.distance {
				s.sources[i] = found
			}
			return
		}
	}
	s.sources = append(s.sources, found)
}

func (s *Ambience) cue(source ambientSource) scene.Cue {
	const throughWall = fixed.One * 2 / 5
	eye := s.frame.Eye.Vec
	cue := scene.Cue{Sound: source.sound, Placed: true, At: eye.Add(source.offset), Volume: fixed.One - source.offset.Len()/ambienceReach}
	if !s.terrain.Clear(eye, cue.At) {
		cue.Volume = cue.Volume.Mul(throughWall)
	}
	return cue
}

package assets

import "cmp"

// MaxSide is the most pixels that a picture may have on a side.
const MaxSide = 4096

// GlowAlpha is the alpha value that marks a pixel of a sprite or texture as
// opaque and self-lit: shadow and fog leave it bright.
const GlowAlpha = 254

// UntintedAlpha is the alpha value that marks a pixel of a sprite as opaque and
// left alone by a tint, such as the hand on a weapon.
const UntintedAlpha = 253

// Sprite is a PNG sheet of equal frames, numbered from 0, left to right and then down.
type Sprite struct {
	ID string `key:"-"`
	// File is the sheet.
	File File `required:"true"`
	// Frame is the width and height of one frame in pixels; the whole sheet if left out.
	Frame [2]int32 `max:"4096"`
	// Stands is the figure's height in pixels from the frame's bottom edge; the
	// frame's height if left out. Whatever is above is room for raised arms and flames.
	Stands int32 `max:"4096"`
	// Bright makes every pixel self-lit.
	Bright bool
	// Idle plays at rest, and in place of any animation that is left out.
	Idle Animation
	// Walk plays while moving.
	Walk Animation
	// Windup plays once across an attack's warning.
	Windup Animation
	// Attack plays once as a monster strikes or a weapon in hand fires.
	Attack Animation
	// Reload plays once across a reload.
	Reload Animation
	// Pain plays while flinching or stunned.
	Pain Animation
	// Die plays once; its last frame is the corpse.
	Die Animation
}

// FrameSize returns the size of one frame on a sheet of some size. A side that is left out is the sheet's.
func (s *Sprite) FrameSize(sheetWidth, sheetHeight int) (width, height int) {
	return cmp.Or(int(s.Frame[0]), sheetWidth), cmp.Or(int(s.Frame[1]), sheetHeight)
}

// Animation is a run of frames: all those of the first facing, then those of the next.
type Animation struct {
	// First is the number of its first frame.
	First int32 `max:"65535"`
	// Frames is how many frames each facing has.
	Frames int32 `default:"1" min:"1" max:"256"`
	// Facings is 1, or the number of views from the front round to the back, with
	// the figure turning toward the picture's right. The other side is mirrored.
	Facings int32 `default:"1" min:"1" max:"9"`
	// Rate is the frames a second of an animation that loops.
	Rate int32 `default:"8" min:"1" max:"60"`
}

// Texture is a PNG for a surface. On a floor or ceiling it covers one tile. On a
// wall it covers a tile's width and 1.5 tiles of height, and repeats upward. As a
// sky it stands on the horizon and goes round twice. Clear pixels make a grate.
type Texture struct {
	ID string `key:"-"`
	// File is the picture, with any frames side by side.
	File File `required:"true"`
	// Frames is the number of frames.
	Frames int32 `default:"1" min:"1" max:"64"`
	// Rate is the frames a second.
	Rate int32 `default:"4" min:"1" max:"60"`
}

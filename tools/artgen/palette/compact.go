package palette

import (
	"image"
	"image/color"
)

const (
	// artColors is the size of a sprite's or a texture's palette.
	artColors = 96
	// To save storing a pixel, the picture's error may grow by this many times
	// the mean error that the palette causes anyway.
	worthOfMeanError = 3
	// repeatCost is about how many pixels a repeat takes to store.
	repeatCost = 3
	// mostHarm is the most error that a repeat may add to one pixel, in worths.
	mostHarm      = 4
	longestRepeat = 32
	// Repeats are sought this many rows up, and this many columns to each side.
	reachUp, reachAcross = 3, 4
)

// Tolerance is the squared error that passes unseen in a kind of picture.
type Tolerance int

const (
	// Surface is for textures, which are seen enlarged, and whose faint stains matter.
	Surface Tolerance = 8
	// Figure is for sprites, whose strong shading hides more.
	Figure Tolerance = 30
)

// Compact reduces an image to a palette, as the game ships it. Where a run of
// pixels nearly repeats one close by, it is made to repeat it exactly, which PNG
// stores in a few bits. That saves more for less error than a smaller palette would.
func Compact(img *image.NRGBA, tolerance Tolerance) *image.Paletted {
	out := Quantize(img, artColors)
	r := repeater{wanted: pixelsOf(img), chosen: out.Pix}
	for _, c := range out.Palette {
		r.colors = append(r.colors, c.(color.NRGBA))
	}
	r.worth = int(tolerance) + worthOfMeanError*r.meanError()
	offsets := nearbyOffsets(out.Stride)
	for at := 0; at < len(out.Pix); {
		best := r.bestRepeat(at, offsets)
		for i := at; i < at+best.length; i++ {
			out.Pix[i] = out.Pix[i-best.offset]
		}
		at += max(best.length, 1)
	}
	return out
}

// nearbyOffsets lists how far back the pixel to the left and those above are.
func nearbyOffsets(stride int) []int {
	offsets := []int{1}
	for up := 1; up <= reachUp; up++ {
		for across := -reachAcross; across <= reachAcross; across++ {
			if offset := up*stride + across; offset > 1 {
				offsets = append(offsets, offset)
			}
		}
	}
	return offsets
}

// repeater finds repeats in an image's pixels, taken row after row.
type repeater struct {
	wanted []color.NRGBA
	// chosen holds each pixel's index in colors.
	chosen []uint8
	colors []color.NRGBA
	worth  int
}

// repeat is a run of pixels that copies those an offset before it.
type repeat struct{ offset, length, gain int }

func (r *repeater) errorAt(at int, index uint8) int { return distance(r.wanted[at], r.colors[index]) }

// meanError is the average over all that is drawn.
func (r *repeater) meanError() int {
	sum, drawn := 0, 0
	for at, c := range r.wanted {
		if c.A > 0 {
			sum += r.errorAt(at, r.chosen[at])
			drawn++
		}
	}
	return sum / max(drawn, 1)
}

// bestRepeat returns the repeat from a pixel that gains most, or one of no length.
func (r *repeater) bestRepeat(at int, offsets []int) repeat {
	var best repeat
	for _, offset := range offsets {
		if offset > at {
			continue
		}
		gain := -repeatCost * r.worth
		// Clear pixels pack well as they are.
		for n := 0; n < longestRepeat && at+n < len(r.wanted) && r.wanted[at+n].A > 0; n++ {
			copied := r.chosen[at-offset+n%offset]
			harm := r.errorAt(at+n, copied) - r.errorAt(at+n, r.chosen[at+n])
			if harm > mostHarm*r.worth {
				break
			}
			gain += r.worth - harm
			if gain > best.gain {
				best = repeat{offset, n + 1, gain}
			}
		}
	}
	return best
}

package main

import (
	"image"
	"image/color"
	"math"

	"ttyrant/world/assets"
)

func (c *canvas) heightAt(i, j int) float64 {
	w, h := c.w*fine, c.h*fine
	return c.spots[(j%h+h)%h*w+(i%w+w)%w].height
}

// lit returns the colour of sample i, j under a light from the upper left. A flat surface keeps its colour.
func (c *canvas) lit(i, j int) rgb {
	s := &c.spots[j*c.w*fine+i]
	if s.glows {
		return s.color
	}
	slope := func(rise float64) float64 { return min(max(rise*fine/2, -2), 2) }
	nx, ny := slope(c.heightAt(i-1, j)-c.heightAt(i+1, j)), slope(c.heightAt(i, j-1)-c.heightAt(i, j+1))
	facing := func(x, y, z float64) float64 {
		return max(nx*x+ny*y+z, 0) / math.Sqrt((nx*nx+ny*ny+1)*(x*x+y*y+z*z))
	}
	var shadow, crowding float64
	for step := 1; step <= 6*fine; step++ {
		shadow = max(shadow, unit((c.heightAt(i-step/2, j-step)-s.height-float64(step)/fine*0.8)/1.5))
	}
	for _, d := range [][2]int{{3, 0}, {-3, 0}, {0, 3}, {0, -3}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}} {
		crowding += unit((c.heightAt(i+d[0]*fine, j+d[1]*fine)-s.height)/4) / 8
	}
	key := facing(-0.4, -0.75, 0.75) / 0.662 * (1 - 0.75*shadow)
	// Shade is a little cool and light a little warm, which reads as depth.
	light := rgb{0.42, 0.43, 0.48}.scale(1 - 0.75*crowding).add(rgb{0.58, 0.57, 0.52}.scale(key)).add(s.spill.scale(1.3))
	highlight := s.gloss * math.Pow(facing(-0.25, -0.47, 1), 26) * (1 - shadow) * 0.5
	return rgb{s.color[0] * light[0], s.color[1] * light[1], s.color[2] * light[2]}.
		add(rgb{1, 0.97, 0.9}.scale(highlight)).add(s.spill.scale(0.16))
}

// develop lights the canvas and averages it into pixels of img, from column left on.
func (c *canvas) develop(img *image.NRGBA, left int) {
	for y := range c.h {
		for x := range c.w {
			var sum rgb
			var solid, glowing float64
			for k := range fine * fine {
				i, j := x*fine+k%fine, y*fine+k/fine
				s := &c.spots[j*c.w*fine+i]
				if s.hole {
					continue
				}
				sum, solid = sum.add(c.lit(i, j)), solid+1
				if s.glows {
					glowing++
				}
			}
			if solid < fine*fine/2 {
				continue
			}
			channel := func(i int) uint8 { return uint8(unit(sum[i]/solid)*255 + 0.5) }
			pixel := color.NRGBA{R: channel(0), G: channel(1), B: channel(2), A: 255}
			if glowing >= solid/2 {
				pixel.A = assets.GlowAlpha
			}
			img.SetNRGBA(left+x, y, pixel)
		}
	}
}

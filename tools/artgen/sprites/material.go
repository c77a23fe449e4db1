package main

import "math"

// material is how a surface takes light.
type material struct {
	color vec
	gloss float64 // strength of highlights
	metal float64 // how much it mirrors the sky
	glow  float64 // 1 is self-lit
	grain float64 // blotches and bumps
	veins vec     // colour of glowing cracks, if any
	// untinted keeps its colour when the game tints the sprite.
	untinted bool
}

func hide(c uint32) material  { return material{color: hex(c), gloss: .45, grain: .65} }
func cloth(c uint32) material { return material{color: hex(c), grain: .35} }
func stone(c uint32) material { return material{color: hex(c), gloss: .05, grain: 1} }
func shiny(c uint32) material { return material{color: hex(c), gloss: .8, metal: .35, grain: .35} }
func metal(c uint32) material { return material{color: hex(c), gloss: 1, metal: .85, grain: .35} }
func light(c uint32) material { return material{color: hex(c), glow: 1} }

func (m material) veined(c uint32) material { m.veins = hex(c); return m }
func (m material) withoutTint() material    { m.untinted = true; return m }

// Materials that many figures share.
var (
	bone    = material{color: hex(0xf0dcb0), gloss: .3, grain: .45}
	void    = material{color: hex(0x120810)}
	blood   = material{color: hex(0xa00c14), gloss: .6}
	gold    = metal(0xf5b82e)
	brass   = metal(0xd89a3a)
	copper  = metal(0xd8703c)
	steel   = metal(0xb4c0d0)
	iron    = metal(0x646c80)
	soot    = shiny(0x30323e)
	wood    = hide(0xa85a26)
	leather = hide(0x6e4028)
	hazard  = shiny(0xffc81e)
)

// blotch is the surface's relief at a point, from -1 to 1.
func blotch(p vec) float64 { return noise(p.times(13))*.6 + noise(p.times(31))*.4 }

// vein is 1 on a crack and 0 away from one.
func vein(p vec) float64 { return ease(.13, .04, math.Abs(noise(p.times(8)))) }

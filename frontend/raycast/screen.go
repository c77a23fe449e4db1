package raycast

import (
	"math"

	c "ttyrant/components"
	"ttyrant/frontend/cells"
	"ttyrant/world/scene"
)

// envelope turns pulses into a glow that fades. Pulses that come faster than
// the flash limit allows merge into one steady glow.
type envelope struct {
	level float32
	// quiet is the ticks since the last pulse, and hold how long its level lasts.
	quiet, hold c.Ticks
}

const (
	fadeTicks = 7
	// steadyTicks is the shortest gap between pulses that may show as two.
	steadyTicks = c.TicksPerSecond/flashesPerSecond + 1
)

func (e *envelope) follow(pulse float32, elapsed c.Ticks) {
	e.quiet = min(e.quiet+elapsed, c.TicksPerSecond)
	if e.quiet > e.hold {
		e.level = max(e.level-float32(elapsed)/fadeTicks, 0)
	}
	if pulse == 0 {
		return
	}
	if e.quiet > elapsed {
		e.hold = 0
		if e.quiet < steadyTicks {
			e.hold = e.quiet + 2
		}
	}
	e.level, e.quiet = max(e.level, pulse), 0
}

// feedback is the part of the screen's effects that outlasts a tick.
type feedback struct {
	tick                 c.Ticks
	muzzle, hurt, pickup envelope
	muzzleColor          c.Color
}

func (f *feedback) follow(s *scene.Scene) {
	elapsed := s.Tick - f.tick
	if elapsed < 0 || elapsed > c.TicksPerSecond || f.tick == 0 {
		rested := envelope{quiet: c.TicksPerSecond}
		*f, elapsed = feedback{muzzle: rested, hurt: rested, pickup: rested}, 0
	}
	f.tick = s.Tick
	var firing float32
	if s.Hand.Muzzle != 0 {
		firing, f.muzzleColor = 1, s.Hand.Muzzle
	}
	f.muzzle.follow(firing, elapsed)
	f.hurt.follow(share(s.Screen.Hurt), elapsed)
	f.pickup.follow(share(s.Screen.Pickup), elapsed)
}

// wash is the colour over the whole view.
func (f *feedback) wash(s *scene.Scene) wash {
	w := noWash()
	if tint := s.Screen.Tint; tint != 0 {
		strength := float32(tint>>24) / 255
		w = w.filtered(rgbOf(tint).scale(1.3), 0.3*strength).toward(rgbOf(tint), 0.06*strength)
	}
	death := share(s.Screen.Death)
	return w.toward(rgb{1, 0.85, 0.45}, 0.1*f.pickup.level).
		toward(rgb{0.45, 0, 0}, 0.4*f.hurt.level).
		filtered(rgb{0.8, 0.25, 0.22}, death).toward(rgb{0.2, 0, 0}, 0.25*death)
}

// drawLowHealth rims the view in red while the viewer is near death. The rim beats once a second.
func (r *Renderer) drawLowHealth() {
	const color, deepest = 0xa00010, 0.2
	if !r.scene.HUD.LowHealth() {
		return
	}
	img := r.img
	beat := sin(float32(r.scene.Tick%c.TicksPerSecond) / c.TicksPerSecond * 2 * math.Pi)
	reach := deepest * r.view.h * (1 + 0.15*beat)
	for x := range img.W {
		column := img.Column(x)
		across := max(1-(float32(min(x, img.W-1-x))+0.5)*img.Aspect/reach, 0)
		for top, bottom := 0, img.H-1; top < bottom; top, bottom = top+1, bottom-1 {
			down := max(1-(float32(top)+0.5)/reach, 0)
			opacity := int(200 * min(across*across+down*down, 1))
			if opacity == 0 {
				break
			}
			column[top], column[bottom] = cells.Mix(column[top], color, opacity), cells.Mix(column[bottom], color, opacity)
		}
	}
}

// drawBlood stains the edge of the view on the side that was hit.
func (r *Renderer) drawBlood() {
	const color, deepest = 0xb00808, 0.3
	amount, side, img := share(r.scene.Screen.Blood), r.scene.Screen.BloodSide, r.img
	if amount == 0 {
		return
	}
	length, reach := img.W, deepest*r.view.h*0.8
	if side == scene.Left || side == scene.Right {
		length, reach = img.H, deepest*r.view.h/img.Aspect
	}
	for along := range length {
		t := (float32(along) + 0.5) / float32(length)
		ragged := 0.8 + 0.12*sin(t*23) + 0.08*sin(t*57+2)
		deep := reach * ragged * (0.45 + 2.2*t*(1-t)) * (0.5 + 0.5*amount)
		for in := range int(deep) {
			x, y := along, in
			switch side {
			case scene.Back:
				y = img.H - 1 - in
			case scene.Left:
				x, y = in, along
			case scene.Right:
				x, y = img.W-1-in, along
			case scene.Front:
			}
			if uint(x) < uint(img.W) {
				img.Set(x, y, cells.Mix(img.At(x, y), color, int(amount*215*(1-float32(in)/deep))))
			}
		}
	}
}

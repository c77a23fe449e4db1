package raycast

import "ttyrant/ecs/fixed"

// The weapon's size and motions, in image heights.
const (
	handHeight = 0.5
	handSway   = 0.03
	handDip    = 0.022
	handKick   = 0.035
	handShiver = 0.004
)

// drawHand draws the weapon in hand. At rest its frame hangs from the crosshair.
func (r *Renderer) drawHand() {
	hand, camera, v := &r.scene.Hand, &r.scene.Camera, &r.view
	sprite := r.art.Sprite(hand.Sprite, r.legibility.detail)
	if sprite == nil {
		return
	}
	kick, charge := share(hand.Kick), share(hand.Charge)
	pace := r.options.Bob * float(camera.Pace.Clamp(0, fixed.One*3/2))
	swing := float(camera.Stride.Sin())
	shiver := r.options.Shake * charge * handShiver * sin(float32(r.scene.Tick%3600)*2.1)
	// It only ever moves down from rest, so the frame's lower edge never shows.
	right := pace*handSway*swing + shiver
	down := pace*handDip*(1-swing*swing) + kick*handKick + (share(hand.Lowered)+share(r.scene.Screen.Death))*handHeight

	h := handHeight * v.h * (1 + 0.06*kick)
	w := h * float32(sprite.W) / float32(sprite.H) / r.img.Aspect
	lit := r.lightAt(v.eye).mix(270*grey, 110).atLeast(200) + light(charge*60)*grey
	r.overlay.figures = append(r.overlay.figures[:0], figure{tint: hand.Tint, light: lit, fog: haze{keep: 256}})
	r.overlay.shadedPost.figure = nil
	f := &r.overlay.figures[0]
	frame, _ := sprite.Frame(hand.Picture, 0)
	f.place(r.img, frame, (v.w-w)/2+right*v.h/r.img.Aspect, v.h*(1+down)-h, w, h)
	f.shrink(&r.sizer, 1)
	for x := f.bounds.Min.X; x < f.bounds.Max.X; x++ {
		if s, shows := f.stripAt(x); shows {
			r.drawStrip(f, s)
		}
	}
}

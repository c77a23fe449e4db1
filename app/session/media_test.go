package session

import (
	"bytes"
	"image"
	"image/png"
	"testing"
	"time"

	"ttyrant/game"
	"ttyrant/internal/must"
)

func TestPlaySaysWhyAPictureCannotBeDrawn(t *testing.T) {
	var picture bytes.Buffer
	must.Do(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 8, 8))))
	h := newHome(t)
	h.art = nil // any who share it may be the one to hear of the problem
	h.write("cut.png", picture.String()[:45])
	mod := h.write("m.toml", "[sprite.gun]\nfile = 'cut.png'\n[weapon.pistol]\nlook.sprite = 'gun'")
	p := h.start(launch{Mods: []string{mod}}, game.Options{Level: "range"})
	p.pass(100 * time.Millisecond)
	p.view.renderer().Wait()
	p.pass(100 * time.Millisecond)
	p.sees("sprite gun: cut.png is not a readable PNG")
}

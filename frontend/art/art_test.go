package art_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"weak"

	"pgregory.net/rapid"

	"ttyrant/content"
	"ttyrant/ecs/fixed"
	"ttyrant/frontend/art"
	"ttyrant/world/assets"
	"ttyrant/world/scene"
)

func fileOf(img image.Image) assets.File {
	var data bytes.Buffer
	if err := png.Encode(&data, img); err != nil {
		panic(err)
	}
	return assets.File{FS: fstest.MapFS{"a.png": {Data: data.Bytes()}}, Path: "a.png"}
}

func picture(w, h int, at func(x, y int) color.NRGBA) assets.File {
	img := image.NewNRGBA(image.Rect(0, 0, w, h))
	for i := range w * h {
		img.SetNRGBA(i%w, i/w, at(i%w, i/w))
	}
	return fileOf(img)
}

func texture(def assets.Texture) *art.Texture {
	return art.NewStore(&assets.Library{Textures: []assets.Texture{1: def}}).Texture(1)
}

func sprite(def assets.Sprite) *art.Sprite {
	return art.NewStore(&assets.Library{Sprites: []assets.Sprite{1: def}}).Sprite(1, art.Fine)
}

func smallest(first, second color.NRGBA) art.Texel {
	mips := texture(assets.Texture{File: picture(16, 16, func(x, y int) color.NRGBA { return []color.NRGBA{first, second}[(x+y)%2] })}).At(0)
	return mips.For(1).Pix[0]
}

func TestMipsAverageInLinearLight(t *testing.T) {
	// Half of full light is 188 in sRGB, not 128.
	if got := smallest(color.NRGBA{A: 255}, color.NRGBA{R: 255, G: 255, B: 255, A: 255}); got != 0xbcbcbc {
		t.Errorf("black and white average to %08x", got)
	}
}

func TestClearPixelsLendNoColour(t *testing.T) {
	got := smallest(color.NRGBA{G: 255}, color.NRGBA{R: 200, A: assets.GlowAlpha})
	if got&0xffffff != 200<<16 || got.Clear() < 7 || got.Clear() > 8 || got.Glow() != art.Full {
		t.Errorf("glowing red and clear green average to %08x", got)
	}
}

func TestPlainPictureIsPlainAtEverySize(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := rapid.Uint8().Draw(t, "grey")
		file := picture(rapid.IntRange(1, 70).Draw(t, "w"), rapid.IntRange(1, 70).Draw(t, "h"), func(int, int) color.NRGBA {
			return color.NRGBA{R: v, G: v, B: v, A: 255}
		})
		for _, mip := range texture(assets.Texture{File: file}).At(0) {
			if want := art.Texel(v) * 0x010101; slices.Min(mip.Pix) != want || slices.Max(mip.Pix) != want {
				t.Fatalf("at %dx%d it is %06x", mip.W, mip.H, mip.Pix)
			}
		}
	})
}

// texels lists a cutout's columns in full.
func texels(c *art.Cutout) []art.Texel {
	all := slices.Repeat([]art.Texel{art.Invisible}, c.W*c.H)
	for i, p := range c.Posts {
		c.Read(p, all[(c.Bounds.Min.X+i)*c.H+int(p.Top):])
	}
	return all
}

func TestSpritesKeepTheirPixelsInEitherFormat(t *testing.T) {
	colors := color.Palette{color.NRGBA{}, color.NRGBA{R: 255, A: 255}, color.NRGBA{B: 90, A: assets.GlowAlpha}, color.NRGBA{G: 255, A: 119}}
	want := []art.Texel{art.Invisible, 0x00ff0000, 0xf000005a, 0x0800ff00}
	rapid.Check(t, func(t *rapid.T) {
		w, h := rapid.IntRange(1, 9).Draw(t, "w"), rapid.IntRange(1, 9).Draw(t, "h")
		indexed := image.NewPaletted(image.Rect(0, 0, w, h), colors)
		indexed.Pix = rapid.SliceOfN(rapid.Uint8Max(3), w*h, w*h).Draw(t, "pixels")
		direct := picture(w, h, func(x, y int) color.NRGBA { c, _ := indexed.At(x, y).(color.NRGBA); return c })
		for _, file := range []assets.File{fileOf(indexed), direct} {
			frame, _ := sprite(assets.Sprite{File: file}).Frame(scene.Picture{}, 0)
			for i, got := range texels(frame) {
				if got != want[indexed.ColorIndexAt(i/h, i%h)] {
					t.Fatalf("pixel %d, %d is %08x", i/h, i%h, got)
				}
			}
		}
	})
}

func TestFrameFollowsPoseTimeAndFacing(t *testing.T) {
	s := sprite(assets.Sprite{
		File:  picture(5, 2, func(x, y int) color.NRGBA { return color.NRGBA{B: uint8(y*5 + x), A: 255} }),
		Frame: [2]int32{1, 1},
		Walk:  assets.Animation{First: 1, Frames: 2, Facings: 3, Rate: 6},
		Die:   assets.Animation{First: 7, Frames: 3, Facings: 1},
	})
	for name, c := range map[string]struct {
		picture  scene.Picture
		turned   float32
		frame    art.Texel
		mirrored bool
	}{
		"left out":    {scene.Picture{Pose: scene.Pain}, 2, 0, false},
		"second step": {scene.Picture{Pose: scene.Walk, Age: 10}, 0, 2, false},
		"looped":      {scene.Picture{Pose: scene.Walk, Age: 20}, -0.2, 1, false},
		"right":       {scene.Picture{Pose: scene.Walk}, 1.5, 3, false},
		"left":        {scene.Picture{Pose: scene.Walk}, -1.5, 3, true},
		"back":        {scene.Picture{Pose: scene.Walk}, -math.Pi, 5, false},
		"dying":       {scene.Picture{Pose: scene.Die, Once: true, Progress: fixed.Half}, 0, 8, false},
		"corpse":      {scene.Picture{Pose: scene.Die, Once: true, Progress: fixed.One}, 0, 9, false},
	} {
		if frame, mirrored := s.Frame(c.picture, c.turned); texels(frame)[0] != c.frame || mirrored != c.mirrored {
			t.Errorf("%s: frame %d, mirrored %v", name, texels(frame)[0], mirrored)
		}
	}
}

func TestSizerGivesTheSameWhateverItHasForgotten(t *testing.T) {
	const frames = 400
	s := sprite(assets.Sprite{
		File:  picture(32*20, 32*20, func(x, y int) color.NRGBA { return color.NRGBA{R: uint8(x), G: uint8(y), A: uint8(x * y)} }),
		Frame: [2]int32{32, 32}, Idle: assets.Animation{Frames: frames, Facings: 1},
	})
	var busy art.Sizer
	first := map[int][]art.Texel{}
	for i := range 4 * frames {
		busy.Begin(200 * 100)
		frame, _ := s.Frame(scene.Picture{Once: true, Progress: fixed.Ratio(2*(i%frames)+1, 2*frames)}, 0)
		small := busy.For(frame, 22)
		if i < frames {
			first[i] = texels(small)
		}
		if small.H != 23 || !slices.Equal(texels(small), first[i%frames]) {
			t.Fatalf("request %d gave another picture, %d high", i, small.H)
		}
	}
}

func TestCoarseDetailHalvesLargeFramesAndKeepsTheirFeet(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, h := rapid.IntRange(1, 9).Draw(t, "w"), rapid.IntRange(112, 140).Draw(t, "h")
		sheet := image.NewPaletted(image.Rect(0, 0, 2*w, h), color.Palette{color.NRGBA{}, color.NRGBA{R: 255, A: 255}})
		for x := w; x < 2*w; x++ {
			sheet.SetColorIndex(x, h-1, 1)
		}
		def := assets.Sprite{File: fileOf(sheet), Frame: [2]int32{int32(w), int32(h)}, Idle: assets.Animation{First: 1, Frames: 1, Facings: 1}}
		s := art.NewStore(&assets.Library{Sprites: []assets.Sprite{1: def}}).Sprite(1, art.Coarse)
		frame, _ := s.Frame(scene.Picture{}, 0)
		if s.H != (h+1)/2 || s.Stands != s.H || frame.Bounds != image.Rect(0, s.H-1, s.W, s.H) || texels(frame)[s.H-1] != 0xff0000 {
			t.Fatalf("it is %d high, stands %d and fills %v", s.H, s.Stands, frame.Bounds)
		}
	})
}

func TestAFrameWithOnlyAWidthIsAsHighAsItsSheet(t *testing.T) {
	strip := picture(12, 5, func(x, _ int) color.NRGBA { return color.NRGBA{R: uint8(x / 4), A: 255} })
	s := sprite(assets.Sprite{File: strip, Frame: [2]int32{4}, Idle: assets.Animation{First: 2, Frames: 1}})
	frame, _ := s.Frame(scene.Picture{}, 0)
	if s.W != 4 || s.H != 5 || texels(frame)[0] != 0x020000 {
		t.Errorf("it is %dx%d, and begins with %06x", s.W, s.H, texels(frame)[0])
	}
}

func TestSmallTexturesAreCalmButKeepWhatGlows(t *testing.T) {
	bands := []color.NRGBA{{A: 255}, {R: 200, G: 200, B: 200, A: 255}, {R: 250, A: assets.GlowAlpha}, {A: 255}}
	mips := texture(assets.Texture{File: picture(64, 64, func(x, _ int) color.NRGBA { return bands[x/16] })}).At(0)
	contrast := func(b *art.Bitmap) int { return b.Column(b.W * 3 / 8)[0].Color().Luma() - b.Pix[0].Color().Luma() }
	small := mips.For(1.0 / 8)
	if lamp := small.Column(small.W * 5 / 8)[0].Color(); contrast(&mips[0]) != 200 || contrast(small) > 150 || lamp != 250<<16 {
		t.Errorf("the contrast goes from %d to %d, and the lamp is %06x", contrast(&mips[0]), contrast(small), lamp)
	}
}

func TestBackdropFollowsTheSizeAskedFor(t *testing.T) {
	store := art.NewStore(&assets.Library{Textures: []assets.Texture{1: {File: fileOf(image.NewGray(image.Rect(0, 0, 64, 16)))}}})
	for _, width := range []int{16, 64, 8} {
		if got := store.Backdrop(1, 0, 1/float32(width)); got.W != width || got != store.Backdrop(1, 9, 1/float32(width)) {
			t.Errorf("asked for %d wide, and got %d or a second copy", width, got.W)
		}
	}
}

func TestAgeFreesOnlyUnusedTextures(t *testing.T) {
	def := assets.Texture{File: fileOf(image.NewGray(image.Rect(0, 0, 2, 2)))}
	store := art.NewStore(&assets.Library{Textures: []assets.Texture{1: def, 2: def}})
	kept, freed := store.Texture(1), store.Texture(2)
	store.Age(func() { store.Texture(1) })
	if store.Texture(1) != kept || store.Texture(2) == freed {
		t.Error("the wrong textures were kept")
	}
}

func TestCommonsShareATextureOnlyWhileAStoreHasIt(t *testing.T) {
	file := fileOf(image.NewGray(image.Rect(0, 0, 2, 2)))
	file.FS = new(file.FS.(fstest.MapFS)) // only files that can be compared are inherited
	lib := &assets.Library{Textures: []assets.Texture{1: {File: file}}}
	commons, first, second := art.NewCommons(lib), art.NewStore(lib), art.NewStore(lib)
	first.Inherit(commons)
	second.Inherit(commons)
	shared := weak.Make(first.Texture(1))
	runtime.GC()
	if second.Texture(1) != shared.Value() {
		t.Error("it was decoded twice")
	}
	first.Age(func() {})
	second.Age(func() {})
	runtime.GC()
	if shared.Value() != nil {
		t.Error("it was kept")
	}
	if first.Texture(1) == nil {
		t.Error("it did not come back")
	}
}

func TestBadPicturesAreNamedAndStillDrawn(t *testing.T) {
	small := fileOf(image.NewGray(image.Rect(0, 0, 10, 8)))
	lib := &assets.Library{
		Sprites: []assets.Sprite{
			1: {ID: "text", File: assets.File{FS: fstest.MapFS{"b.png": {Data: []byte("not a picture")}}, Path: "b.png"}},
			2: {ID: "short", File: small, Frame: [2]int32{5, 8}, Walk: assets.Animation{First: 1, Frames: 2, Facings: 1}},
			3: {ID: "huge", File: fileOf(image.NewGray(image.Rect(0, 0, assets.MaxSide+1, 1)))},
		},
		Textures: []assets.Texture{1: {ID: "uneven", File: small, Frames: 3}},
	}
	want := []string{
		"sprite text: b.png is not a readable PNG", "sprite short: a.png is 10x8 pixels and so holds 2 frames of 5x8, but the animations need 3",
		"sprite huge: a.png is 4097x1 pixels", "texture uneven: a.png is 10 pixels wide, which is not 3 equal frames",
	}
	if got := art.Check(lib); !slices.EqualFunc(got, want, func(err error, text string) bool { return strings.HasPrefix(err.Error(), text) }) {
		t.Errorf("got %q", got)
	}
	const magenta = 0xf0ff00ff
	store := art.NewStore(lib)
	frame, _ := store.Sprite(2, art.Fine).Frame(scene.Picture{Pose: scene.Walk, Age: 30}, 0)
	if texels(frame)[0] != magenta || store.Texture(1).At(99)[0].Pix[0] != magenta {
		t.Error("a bad picture is not drawn in magenta")
	}
}

func TestBaseArtIsSound(t *testing.T) {
	pack, err := content.Load()
	if err != nil {
		t.Fatal(err)
	}
	for _, err := range art.Check(&pack.Rules.Library) {
		t.Error(err)
	}
}

// Command textures draws the base game's textures. Each is a height map, built
// from distance-field shapes and lit once, saved as a paletted PNG. See
// docs/rendering.md.
package main

import (
	"flag"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/image/draw"

	"ttyrant/tools/artgen/palette"
)

//go:generate go run . -out ../../../content/base/textures -contact ../../../docs/images/textures.png
//go:generate go run . -maze ../../../content/maze/textures

const paletteSize = 96

// design is the recipe of one texture.
type design struct {
	name         string
	w, h         int
	frames, rate int
	paint        func(*canvas)
}

func wall(name string, paint func(*canvas)) design {
	return design{name, side, wallHeight, 1, 0, paint}
}
func flat(name string, paint func(*canvas)) design { return design{name, side, side, 1, 0, paint} }
func sky(paint func(*canvas)) design               { return design{"sky", skyWidth, skyHeight, 1, 0, paint} }

func (d design) animated(frames, rate int) design {
	d.frames, d.rate = frames, rate
	return d
}

// themed names a theme's textures, and adds those made from its plain wall:
// the secret one with its cue, and a switch on a plate of some colour.
func themed(theme string, plain, cue func(*canvas), plate hex, others ...design) []design {
	all := append([]design{
		wall("wall", plain),
		wall("secret", func(c *canvas) { plain(c); cue(c) }),
		wall("switch", func(c *canvas) { plain(c); c.lever(plate, false) }),
		wall("switch_on", func(c *canvas) { plain(c); c.lever(plate, true) }),
	}, others...)
	for i := range all {
		all[i].name = theme + "_" + all[i].name
	}
	return all
}

func families() [][]design {
	return [][]design{foundry(), sewer(), crypt(), hell(), shared(), works(), depths(), underworld()}
}

// draw returns the texture, with its frames side by side.
func (d design) draw() *image.Paletted {
	img := image.NewNRGBA(image.Rect(0, 0, d.w*d.frames, d.h))
	for i := range d.frames {
		c := newCanvas(d.w, d.h, float64(i)/float64(d.frames))
		d.paint(c)
		c.develop(img, i*d.w)
	}
	return palette.Quantize(img, paletteSize)
}

// manifest is the data file that defines the textures.
func manifest(designs []design) string {
	var text strings.Builder
	text.WriteString("# Written by go generate, from tools/artgen/textures.\n")
	for _, d := range designs {
		fmt.Fprintf(&text, "\n[texture.%s]\nfile = \"%[1]s.png\"\n", d.name)
		if d.frames > 1 {
			fmt.Fprintf(&text, "frames = %d\nrate = %d\n", d.frames, d.rate)
		}
	}
	return text.String()
}

// generate writes every texture, and a contact sheet with a family on each row and its sky beneath.
func generate(out, contact string) error {
	const gap, across = 4, 16
	sheet := image.NewNRGBA(image.Rect(0, 0, across*(side+gap)+gap, 4096))
	draw.Draw(sheet, sheet.Rect, image.Black, image.Point{}, draw.Src)
	top := gap
	for _, family := range families() {
		at, bottom := image.Pt(gap, top), top
		for _, d := range family {
			img := d.draw()
			if err := palette.WritePNG(filepath.Join(out, d.name+".png"), img); err != nil {
				return err
			}
			if at.X+d.w > sheet.Rect.Dx() {
				at = image.Pt(gap, bottom)
			}
			draw.Draw(sheet, image.Rect(0, 0, d.w, d.h).Add(at), img, image.Point{}, draw.Over)
			at.X, bottom = at.X+d.w+gap, max(bottom, at.Y+d.h+gap)
		}
		top = bottom
	}
	sheet.Rect.Max.Y, sheet.Pix = top, sheet.Pix[:top*sheet.Stride]
	if err := palette.WritePNG(contact, palette.Quantize(sheet, 256)); err != nil {
		return err
	}
	return writeManifest(out, slices.Concat(families()...))
}

func writeManifest(out string, designs []design) error {
	return os.WriteFile(filepath.Join(out, "textures.toml"), []byte(manifest(designs)), 0o644)
}

func generateMaze(out string) error {
	for _, d := range mazeTextures() {
		if err := palette.WritePNG(filepath.Join(out, d.name+".png"), d.draw()); err != nil {
			return err
		}
	}
	return writeManifest(out, mazeTextures())
}

func main() {
	out := flag.String("out", "content/base/textures", "`folder` for the textures and textures.toml")
	contact := flag.String("contact", "docs/images/textures.png", "`file` for the contact sheet")
	maze := flag.String("maze", "", "draw the maze's textures instead, into this `folder`")
	flag.Parse()
	var err error
	if *maze != "" {
		err = generateMaze(*maze)
	} else {
		err = generate(*out, *contact)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "textures:", err)
		os.Exit(1)
	}
}

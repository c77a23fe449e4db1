// Command textures draws the base game's textures. Each is a height map, built
// from distance-field shapes and lit once, saved as a paletted PNG. See
// docs/rendering.md.
package main

import (
	"flag"
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"ttyrant/tools/artgen/contact"
	"ttyrant/tools/artgen/palette"
)

//go:generate go run . -out ../../../content/base/textures -contact ../../../docs/images/textures.png
//go:generate go run . -maze ../../../content/maze/textures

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
func sky(name string, paint func(*canvas)) design {
	return design{name, skyWidth, skyHeight, 1, 0, paint}
}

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
	return palette.Compact(img, palette.Surface)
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

// write saves families of textures and their manifest in a folder. It returns the first frame of each.
func write(out string, families ...[]design) ([][]image.Image, error) {
	firstFrames := make([][]image.Image, len(families))
	for i, family := range families {
		for _, d := range family {
			img := d.draw()
			if err := palette.WritePNG(filepath.Join(out, d.name+".png"), img); err != nil {
				return nil, err
			}
			firstFrames[i] = append(firstFrames[i], img.SubImage(image.Rect(0, 0, d.w, d.h)))
		}
	}
	text := manifest(slices.Concat(families...))
	return firstFrames, os.WriteFile(filepath.Join(out, "textures.toml"), []byte(text), 0o644)
}

// generate writes the base game's textures, and their contact sheet.
func generate(out, contactSheet string) error {
	const gap, across = 4, 16
	firstFrames, err := write(out, families()...)
	if err != nil {
		return err
	}
	layout := contact.Layout{Width: across*(side+gap) + gap, Gap: gap, Backdrop: color.Black}
	return layout.Write(contactSheet, firstFrames...)
}

func main() {
	out := flag.String("out", "content/base/textures", "`folder` for the textures and textures.toml")
	contactSheet := flag.String("contact", "docs/images/textures.png", "`file` for the contact sheet")
	maze := flag.String("maze", "", "draw the maze's textures instead, into this `folder`")
	flag.Parse()
	var err error
	if *maze != "" {
		_, err = write(*maze, mazeTextures())
	} else {
		err = generate(*out, *contactSheet)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "textures:", err)
		os.Exit(1)
	}
}

// Command templates draws the blank sheets that docs/art.md offers to paint over.
package main

import (
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"os"
	"path/filepath"

	"ttyrant/tools/artgen/palette"
)

//go:generate go run . -out ../../../docs/images

// template is a row of equal frames, each with a grey block where the drawing goes.
type template struct {
	name     string
	frame    image.Point
	backdrop color.Color
	blocks   []image.Rectangle
}

var (
	figure, raised, corpse = image.Rect(16, 16, 48, 80), image.Rect(8, 2, 56, 80), image.Rect(6, 66, 58, 80)
	atRest, firing         = image.Rect(120, 128, 200, 240), image.Rect(110, 90, 210, 240)

	templates = []template{
		{"monster", image.Pt(64, 80), color.Transparent, []image.Rectangle{figure, figure, figure, raised, figure, figure, corpse}},
		{"weapon", image.Pt(320, 240), color.Transparent, []image.Rectangle{atRest, firing, atRest}},
		// The block is the bottom tile of the wall.
		{"wall", image.Pt(64, 96), color.Gray{0x60}, []image.Rectangle{image.Rect(0, 32, 64, 96)}},
	}
)

func (t template) draw() *image.Paletted {
	greys := []color.Color{color.Gray{0x90}, color.Gray{0xb0}}
	sheet := image.NewPaletted(image.Rect(0, 0, t.frame.X*len(t.blocks), t.frame.Y), append(color.Palette{t.backdrop}, greys...))
	for i, block := range t.blocks {
		draw.Draw(sheet, block.Add(image.Pt(i*t.frame.X, 0)), image.NewUniform(greys[i%len(greys)]), image.Point{}, draw.Src)
	}
	return sheet
}

func main() {
	out := flag.String("out", "docs/images", "`folder` for the templates")
	flag.Parse()
	for _, t := range templates {
		if err := palette.WritePNG(filepath.Join(*out, "template-"+t.name+".png"), t.draw()); err != nil {
			fmt.Fprintln(os.Stderr, "templates:", err)
			os.Exit(1)
		}
	}
}

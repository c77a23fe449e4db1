// Package contact lays out the contact sheets that show the art in the docs.
package contact

import (
	"image"
	"image/color"
	"image/draw"

	"ttyrant/tools/artgen/palette"
)

// Layout is how pictures are set on a sheet.
type Layout struct {
	// Width is where rows wrap. A wider picture widens the sheet.
	Width    int
	Gap      int
	Backdrop color.Color
}

// Write saves a sheet on which pictures run in rows. Each group begins a new row.
func (l Layout) Write(path string, groups ...[]image.Image) error {
	var pictures []image.Image
	var places []image.Rectangle
	width, bottom := l.Width, l.Gap
	for _, group := range groups {
		at := image.Pt(l.Gap, bottom)
		for _, picture := range group {
			size := picture.Bounds().Size()
			if at.X+size.X > l.Width {
				at = image.Pt(l.Gap, bottom)
			}
			place := image.Rectangle{Min: at, Max: at.Add(size)}
			pictures, places = append(pictures, picture), append(places, place)
			at.X = place.Max.X + l.Gap
			width, bottom = max(width, at.X), max(bottom, place.Max.Y+l.Gap)
		}
	}
	sheet := image.NewNRGBA(image.Rect(0, 0, width, bottom))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(l.Backdrop), image.Point{}, draw.Src)
	for i, picture := range pictures {
		draw.Draw(sheet, places[i], picture, picture.Bounds().Min, draw.Over)
	}
	return palette.WritePNG(path, palette.Quantize(sheet, 256))
}

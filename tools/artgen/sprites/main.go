// Command sprites draws the base game's sprites. Each is a model built from
// signed-distance shapes, posed, and ray-marched under one lighting rig into a
// paletted PNG sheet. See docs/art.md.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"ttyrant/tools/artgen/palette"
)

//go:generate go run . -out ../../../content/base/sprites -contact ../../../docs/images
//go:generate go run . -maze ../../../content/maze/sprites
//go:generate go run . -arsenal ../../../content/arsenal/sprites

// family is the sprites that share a contact sheet.
type family struct {
	name    string
	designs []design
}

func families() []family {
	return []family{
		{"monsters", monsters()},
		{"weapons", weapons()},
		{"things", slices.Concat(pickups(), props(), relics(), missiles(), effects())},
	}
}

func main() {
	out := flag.String("out", "content/base/sprites", "`folder` for the sheets and "+manifestName)
	contact := flag.String("contact", "docs/images", "`folder` for the contact sheets")
	maze := flag.String("maze", "", "draw the maze's sprites instead, into this `folder`")
	arsenal := flag.String("arsenal", "", "draw the arsenal's sprites instead, into this `folder`")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: sprites [flags] [sprite or family ...]")
		flag.PrintDefaults()
	}
	flag.Parse()
	var err error
	switch {
	case (*maze != "" || *arsenal != "") && flag.NArg() > 0:
		err = errors.New("-maze and -arsenal draw all their sprites, and take no names")
	case *maze != "":
		_, err = redraw(*maze, mazeSprites())
	case *arsenal != "":
		_, err = redraw(*arsenal, arsenalSprites())
	default:
		err = generate(*out, *contact, flag.Args())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "sprites:", err)
		os.Exit(1)
	}
}

// choose finds the sprites that names ask for: all of them if there are no names.
func choose(names []string) ([]design, error) {
	var chosen []design
	known := map[string]bool{}
	for _, f := range families() {
		for _, d := range f.designs {
			known[f.name], known[d.name] = true, true
			if len(names) == 0 || slices.Contains(names, f.name) || slices.Contains(names, d.name) {
				chosen = append(chosen, d)
			}
		}
	}
	for _, name := range names {
		if !known[name] {
			return nil, fmt.Errorf("no sprite or family is named %q", name)
		}
	}
	return chosen, nil
}

// generate redraws the named sprites and leaves the others as they are.
func generate(out, contact string, names []string) error {
	designs, err := choose(names)
	if err != nil {
		return err
	}
	m, err := redraw(out, designs)
	if err != nil {
		return err
	}
	for _, f := range families() {
		drawn := slices.DeleteFunc(f.designs, func(d design) bool { return m.Sprites[d.name].Frame[0] == 0 })
		if len(drawn) == 0 {
			continue
		}
		if err := writeContactSheet(filepath.Join(contact, "sprites-"+f.name+".png"), out, m, drawn); err != nil {
			return err
		}
	}
	return nil
}

// redraw writes sheets into a folder, and adds them to its manifest.
func redraw(out string, designs []design) (manifest, error) {
	m, err := readManifest(out)
	if err != nil {
		return m, err
	}
	for _, d := range designs {
		sheet, e := d.sheet()
		m.Sprites[d.name] = e
		if err := palette.WritePNG(filepath.Join(out, e.File), sheet); err != nil {
			return m, err
		}
	}
	return m, m.write(out)
}

// Package assets describes the art and sound that content brings. It decodes
// nothing: each frontend opens the files that it needs, when it needs them.
package assets

import "io/fs"

// File is a file inside a mod. Data gives its path from the data file's folder.
type File struct {
	FS   fs.FS
	Path string
}

// Library holds every picture and sound, each table indexed by its ID type in
// package components. Entry 0 of a table is blank.
type Library struct {
	Sprites  []Sprite  `key:"sprite"`
	Textures []Texture `key:"texture"`
	Sounds   []Sound   `key:"sound"`
	Music    []Music   `key:"music"`
}

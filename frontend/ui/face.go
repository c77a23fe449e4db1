package ui

import "ttyrant/frontend/cells"

// face is one look of a speaker's screen, in pixels that are half a cell high, and in plain characters.
type face struct {
	pixels [2 * faceRows]string
	plain  [faceRows]string
}

// The size of a face, in cells.
const faceCols, faceRows = 11, 3

var (
	grinning = face{
		[...]string{"##.......##", ".###...###.", "...........", "#..#...#..#", ".#########.", "...#.#.#..."},
		[...]string{` \\     // `, `  O     O  `, ` \/\/V\/\/ `},
	}
	talking = face{
		[...]string{"##.......##", ".###...###.", "...........", "###########", ".#.#...#.#.", "..#######.."},
		[...]string{` \\     // `, `  O     O  `, ` (VVVVVVV) `},
	}
	pleading = face{
		[...]string{"..##...##..", "###.....###", "...........", "....###....", "...#...#...", "....###...."},
		[...]string{` //     \\ `, `  o     o  `, `    ( )    `},
	}
	// Any speaker but the Tyrant is a voice, shown as its wave.
	voice = face{
		[...]string{"....#......", "..#.#...#..", "#.#.#.#.#.#", "#.#.#.#.#.#", "..#.#...#..", "....#......"},
		[...]string{`  . |   .  `, `|-|-|-|-|-|`, `  ' |   '  `},
	}
	quietVoice = face{
		[...]string{"...........", "...........", "#.#.#.#.#.#", "#.#.#.#.#.#", "...........", "..........."},
		[...]string{`           `, `-----------`, `           `},
	}
	dismayed = face{
		[...]string{"..##...##..", "###.....###", "...........", "...........", "..#######..", ".#.......#."},
		[...]string{` //     \\ `, `  o     o  `, `  /-----\  `},
	}
)

// draw draws it at some times its size. It is made of shapes, so it needs no colour.
func (f *face) draw(buf *cells.Buffer, x, y, scale int, style cells.Style) {
	if buf.ASCIIOnly && scale == 1 {
		for row, text := range f.plain {
			buf.Text(x, y+row, text, style)
		}
		return
	}
	for row := range faceRows * scale {
		for col := range faceCols * scale {
			top, bottom := f.pixels[2*row/scale][col/scale], f.pixels[(2*row+1)/scale][col/scale]
			buf.Put(x+col, y+row, halfBlock(top == '#', bottom == '#'), style)
		}
	}
}

func halfBlock(top, bottom bool) rune {
	switch {
	case top && bottom:
		return '█'
	case top:
		return '▀'
	case bottom:
		return '▄'
	}
	return ' '
}
